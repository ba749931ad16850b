//! The contract between generators and the [`Source`](crate::Source) that plays them.

use dyn_clone::DynClone;

/// Synths always render this many frames at once, so that no result depends on a caller's buffer.
pub(crate) const BLOCK: usize = 64;

/// Left and right. A mono sound uses only the left.
pub(crate) type Block = [[f32; BLOCK]; 2];

pub(crate) const SILENCE: Block = [[0.0; BLOCK]; 2];

/// A running sound. It claims all its memory when built, and none while it plays.
pub(crate) trait Synth: DynClone + Send + Sync {
    /// Writes the next frames into a silent block.
    fn render(&mut self, block: &mut Block);

    /// Moves on without rendering. Whatever would have been left ringing may be missing after.
    fn skip(&mut self, frames: u64);

    /// A level that no sample passes, if one is known without rendering.
    fn peak_bound(&self) -> Option<f64>;
}

dyn_clone::clone_trait_object!(Synth);
