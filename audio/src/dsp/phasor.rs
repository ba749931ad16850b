//! A sine of fixed pitch, steady or dying away, that is fast and does not drift.
//!
//! Its phase is a vector in `f64`, turned once per block. Within a block, the angle-sum identity
//! gives every sample from two small tables, which are read as vectors.

use std::f64::consts::TAU;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::RUN;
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

/// Laid out so that no vector of its tables straddles two cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Phasor {
    /// The turn to each frame of a block.
    sines: [f32; BLOCK],
    cosines: [f32; BLOCK],
    cycles_per_frame: f64,
    vector: Vector,
    block_turn: Vector,
}

/// Adds a block of each in turn, and moves them on.
pub(crate) fn add_all(phasors: &mut [Phasor], out: &mut [f32; BLOCK]) {
    dispatch!(Level::new(), simd => add_all_with(simd, phasors, out));
}

#[inline(always)]
fn add_all_with<S: Simd>(simd: S, phasors: &mut [Phasor], out: &mut [f32; BLOCK]) {
    let runs = out.as_chunks_mut::<RUN>().0;
    let mut sums = [f32x16::splat(simd, 0.0); BLOCK / RUN];
    for (sum, run) in sums.iter_mut().zip(&*runs) {
        *sum = f32x16::from_slice(simd, run);
    }
    for phasor in phasors {
        let (sin, cos) = (phasor.vector.0 as f32, phasor.vector.1 as f32);
        for (run, sum) in sums.iter_mut().enumerate() {
            *sum += f32x16::from_slice(simd, &phasor.cosines[run * RUN..][..RUN]) * sin
                + f32x16::from_slice(simd, &phasor.sines[run * RUN..][..RUN]) * cos;
        }
        phasor.vector = turned(phasor.vector, phasor.block_turn);
    }
    for (sum, run) in sums.iter().zip(runs) {
        sum.store_slice(run);
    }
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
        add_all(std::slice::from_mut(self), out);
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
