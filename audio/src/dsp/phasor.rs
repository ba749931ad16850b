//! A sine of fixed pitch, steady or dying away, that is fast and does not drift.
//!
//! Its phase is a vector in `f64`, turned once per block. Within a block, the angle-sum identity
//! gives every sample from two small tables, in a plain loop that vectorises.

use std::f64::consts::TAU;

use crate::synth::BLOCK;

/// A sine and a cosine, scaled alike.
type Vector = (f64, f64);

fn unit(cycles: f64) -> Vector {
    libm::sincos(TAU * cycles.fract())
}

#[inline]
pub(crate) fn turned((sin, cos): Vector, (turn_sin, turn_cos): Vector) -> Vector {
    (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin)
}

#[derive(Clone)]
pub(crate) struct Phasor {
    cycles_per_frame: f64,
    vector: Vector,
    block_turn: Vector,
    /// The turn to each frame of a block.
    sines: [f32; BLOCK],
    cosines: [f32; BLOCK],
}

impl Phasor {
    /// `phase` is in cycles. The amplitude is multiplied by `decay` at each frame.
    pub(crate) fn new(cycles_per_frame: f64, phase: f64, amplitude: f64, decay: f64) -> Self {
        let scaled = |(sin, cos): Vector, scale: f64| (sin * scale, cos * scale);
        let frame_turn = scaled(unit(cycles_per_frame), decay);
        let (mut sines, mut cosines, mut turn) = ([0.0; BLOCK], [0.0; BLOCK], (0.0, 1.0));
        for (sine, cosine) in sines.iter_mut().zip(&mut cosines) {
            (*sine, *cosine) = (turn.0 as f32, turn.1 as f32);
            turn = turned(turn, frame_turn);
        }
        let vector = scaled(unit(phase), amplitude);
        Self { cycles_per_frame, vector, block_turn: turn, sines, cosines }
    }

    pub(crate) fn add_to(&mut self, out: &mut [f32; BLOCK]) {
        let (sin, cos) = (self.vector.0 as f32, self.vector.1 as f32);
        for ((out, cosine), sine) in out.iter_mut().zip(&self.cosines).zip(&self.sines) {
            *out += sin * cosine + cos * sine;
        }
        self.vector = turned(self.vector, self.block_turn);
    }

    /// Moves a steady sine on.
    pub(crate) fn skip(&mut self, frames: u64) {
        self.vector = turned(self.vector, unit(self.cycles_per_frame * frames as f64));
    }

    /// The square of its amplitude.
    pub(crate) fn power(&self) -> f64 {
        self.vector.0 * self.vector.0 + self.vector.1 * self.vector.1
    }
}
