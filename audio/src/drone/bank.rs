//! Many steady sines.

use crate::dsp::phasor::{self, Phasor};
use crate::dsp::smooth_step;
use crate::synth::{BLOCK, Block, Synth};

#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub(super) cycles_per_frame: f64,
    /// In cycles, at frame 0.
    pub(super) phase: f64,
    /// On the left and on the right.
    pub(super) amplitudes: [f64; 2],
}

#[derive(Clone)]
pub(super) struct SineBank {
    /// One list for each channel.
    sides: Vec<Vec<Phasor>>,
    frame: u64,
    frames: u64,
    fade_frames: u64,
}

impl SineBank {
    /// Fades in over the first `fade_frames`, and out over the last of `frames`. Then it is silent.
    pub(super) fn new(partials: &[Partial], channels: u16, frames: u64, fade_frames: u64) -> Self {
        let side = |side: usize| {
            let phasor =
                |p: &Partial| Phasor::new(p.cycles_per_frame, p.phase, p.amplitudes[side], 1.0);
            partials.iter().map(phasor).collect()
        };
        Self { sides: (0..channels.into()).map(side).collect(), frame: 0, frames, fade_frames }
    }

    fn fade(&self, out: &mut [f32; BLOCK]) {
        out[self.frames.saturating_sub(self.frame).min(BLOCK as u64) as usize..].fill(0.0);
        let from_edge = |frame: u64| frame.min(self.frames.saturating_sub(frame + 1));
        if from_edge(self.frame).min(from_edge(self.frame + BLOCK as u64)) < self.fade_frames {
            for (frame, sample) in (self.frame..).zip(out) {
                *sample *= smooth_step(from_edge(frame) as f32 / self.fade_frames as f32);
            }
        }
    }
}

impl Synth for SineBank {
    fn render(&mut self, block: &mut Block) {
        for (side, out) in block.iter_mut().enumerate().take(self.sides.len()) {
            phasor::add_all(&mut self.sides[side], out);
            self.fade(out);
        }
        self.frame += BLOCK as u64;
    }

    fn skip(&mut self, frames: u64) {
        self.frame += frames;
        self.sides.iter_mut().flatten().for_each(|phasor| phasor.skip(frames));
    }

    fn peak_bound(&self) -> Option<f64> {
        let sum = |side: &Vec<Phasor>| side.iter().map(|phasor| phasor.power().sqrt()).sum::<f64>();
        // With room for rounding in single precision.
        Some(1.000_1 * self.sides.iter().map(sum).fold(0.0, f64::max))
    }
}
