//! Many steady sines, fast and without drift.
//!
//! Each keeps its phase as a unit vector in `f64`, turned once per block. Within a block, the
//! angle-sum identity gives every sample from two small tables, in plain loops that vectorise.

use std::f64::consts::TAU;

use crate::synth::{BLOCK, Block, Synth};

#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub(super) cycles_per_frame: f64,
    /// In cycles, at frame 0.
    pub(super) phase: f64,
    pub(super) amplitude: f64,
}

impl Partial {
    /// The sine and cosine of the angle that it turns through in `frames`, from `phase`.
    fn turn(&self, phase: f64, frames: u64) -> (f64, f64) {
        libm::sincos(TAU * (phase + self.cycles_per_frame * frames as f64).fract())
    }
}

#[derive(Clone)]
struct Oscillator {
    partial: Partial,
    angle: (f64, f64),
    block_turn: (f64, f64),
    /// The turn to each frame of a block, scaled by the amplitude.
    sines: [f32; BLOCK],
    cosines: [f32; BLOCK],
}

impl Oscillator {
    fn new(partial: Partial) -> Self {
        let turns: [(f64, f64); BLOCK] = std::array::from_fn(|at| partial.turn(0.0, at as u64));
        Self {
            partial,
            angle: partial.turn(partial.phase, 0),
            block_turn: partial.turn(0.0, BLOCK as u64),
            sines: turns.map(|(sin, _)| (sin * partial.amplitude) as f32),
            cosines: turns.map(|(_, cos)| (cos * partial.amplitude) as f32),
        }
    }

    fn add_to(&mut self, out: &mut [f32; BLOCK]) {
        let ((sin, cos), (turn_sin, turn_cos)) = (self.angle, self.block_turn);
        for ((out, cosine), sine) in out.iter_mut().zip(&self.cosines).zip(&self.sines) {
            *out += sin as f32 * cosine + cos as f32 * sine;
        }
        self.angle = (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin);
    }
}

#[derive(Clone)]
pub(super) struct SineBank {
    oscillators: Vec<Oscillator>,
    frame: u64,
    frames: u64,
    fade_frames: u64,
}

impl SineBank {
    /// Fades in over the first `fade_frames`, and out over the last of `frames`.
    pub(super) fn new(partials: &[Partial], frames: u64, fade_frames: u64) -> Self {
        let oscillators = partials.iter().copied().map(Oscillator::new).collect();
        Self { oscillators, frame: 0, frames, fade_frames }
    }

    fn fade(&self, out: &mut [f32; BLOCK]) {
        let from_edge = |frame: u64| frame.min(self.frames.saturating_sub(frame + 1));
        if from_edge(self.frame).min(from_edge(self.frame + BLOCK as u64)) >= self.fade_frames {
            return;
        }
        for (frame, sample) in (self.frame..).zip(out) {
            let x = (from_edge(frame) as f32 / self.fade_frames as f32).min(1.0);
            *sample *= x * x * (3.0 - 2.0 * x);
        }
    }
}

impl Synth for SineBank {
    fn render(&mut self, [out, _]: &mut Block) {
        self.oscillators.iter_mut().for_each(|oscillator| oscillator.add_to(out));
        self.fade(out);
        self.frame += BLOCK as u64;
    }

    fn skip(&mut self, frames: u64) {
        self.frame += frames;
        for Oscillator { partial, angle, .. } in &mut self.oscillators {
            *angle = partial.turn(partial.phase, self.frame);
        }
    }

    fn peak_bound(&self) -> Option<f64> {
        // With room for rounding in single precision.
        Some(1.000_1 * self.oscillators.iter().map(|o| o.partial.amplitude).sum::<f64>())
    }
}
