//! The contract between generators and the [`Source`](crate::Source) that plays them.

use dyn_clone::DynClone;

/// Synths always render this many frames at once, so that no result depends on a caller's buffer.
pub(crate) const BLOCK: usize = 64;

/// Left and right. A mono sound uses only the left.
pub(crate) type Block = [[f32; BLOCK]; 2];

pub(crate) const SILENCE: Block = [[0.0; BLOCK]; 2];

/// A change to a sound while it plays.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Control {
    /// In beats per minute.
    Tempo(f64),

    /// Brings in the voices whose threshold this reaches, and takes the others out.
    Voices {
        intensity: f32,
        waits_for_bar: bool,
    },
    Intensity {
        intensity: f32,
        frames: u32,
    },
    Layer {
        index: usize,
        gain: f32,
        frames: u32,
    },
}

/// Where a sound that has beats will be at its next frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    /// Beats from the start of the piece to the start of this part: the intro, or the rest.
    pub(crate) part_start: f64,
    pub(crate) part_beats: f64,
    /// Beats into the part.
    pub(crate) beat: f64,
    pub(crate) frames_per_beat: f64,
}

impl Position {
    /// Frames until the next multiple of `beats` in this part, or its end if that is sooner.
    pub(crate) fn frames_to_next(&self, beats: f64) -> f64 {
        let multiple =
            if beats.is_finite() { (self.beat / beats - 1e-9).ceil() * beats } else { beats };
        let next = multiple.min(self.part_beats);
        (next - self.beat).max(0.0) * self.frames_per_beat
    }
}

/// A running sound. It claims all its memory when built, and none while it plays.
pub(crate) trait Synth: DynClone + Send + Sync {
    /// Writes the next frames into a silent block.
    fn render(&mut self, block: &mut Block);

    /// Moves on without rendering. Whatever would have been left ringing may be missing after.
    fn skip(&mut self, frames: u64);

    /// A level that no sample passes, if one is known without rendering.
    fn peak_bound(&self) -> Option<f64> {
        None
    }

    fn control(&mut self, _: Control) {}

    fn position(&self) -> Option<Position> {
        None
    }
}

dyn_clone::clone_trait_object!(Synth);
