//! Soft clipping, done at eight times the sample rate so that its new harmonics do not alias.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::{Effect, Situation};
use crate::dsp::sinc::{TAPS, kernel};
use crate::dsp::{RUN, peak};
use crate::synth::{BLOCK, Block};

const FACTOR: usize = 8;

#[derive(Clone)]
pub(super) struct Drive {
    boost: f32,
    makeup: f32,
    /// The kernel, as one row for each fine step within a frame.
    up: [[f32; TAPS]; FACTOR],
    down: [[f32; TAPS]; FACTOR],
    sides: Vec<Side>,
}

/// History, followed by the present block.
type Recent = [f32; TAPS + BLOCK];

#[derive(Clone)]
struct Side {
    input: Recent,
    /// One row for each fine step.
    clipped: [Recent; FACTOR],
}

#[inline(always)]
fn clip(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

impl Drive {
    pub(super) fn new(amount: f64, situation: &Situation) -> Self {
        let boost = (0.3 + 2.0 * amount + 8.0 * amount * amount) as f32 / situation.usual_peak;
        // A sample of typical size comes out as it went in, so that drive is no volume knob.
        let typical = 0.5 * situation.usual_peak;
        let weight = |fine: usize| kernel(fine as f64 / FACTOR as f64 - (TAPS / 2) as f64) as f32;
        let side = Side { input: [0.0; TAPS + BLOCK], clipped: [[0.0; TAPS + BLOCK]; FACTOR] };
        Self {
            boost,
            makeup: typical / clip(typical * boost),
            up: std::array::from_fn(|step| {
                std::array::from_fn(|tap| weight((tap + 1) * FACTOR - step))
            }),
            down: std::array::from_fn(|step| {
                std::array::from_fn(|tap| weight(tap * FACTOR + step) / FACTOR as f32)
            }),
            sides: vec![side; situation.channels],
        }
    }

    #[inline(always)]
    fn process_with<S: Simd>(&mut self, simd: S, block: &mut Block) {
        for (Side { input, clipped }, samples) in self.sides.iter_mut().zip(block) {
            // After a silent block, nothing is left in either kernel.
            if peak(input).max(peak(samples)) == 0.0 {
                continue;
            }
            input.copy_within(BLOCK.., 0);
            input[TAPS..].copy_from_slice(samples);
            *samples = [0.0; BLOCK];
            for ((clipped, up), down) in clipped.iter_mut().zip(&self.up).zip(&self.down) {
                clipped.copy_within(BLOCK.., 0);
                for (clipped, fine) in clipped[TAPS..].iter_mut().zip(convolved(simd, input, up)) {
                    *clipped = clip(fine * self.boost);
                }
                for (sample, share) in samples.iter_mut().zip(convolved(simd, clipped, down)) {
                    *sample += self.makeup * share;
                }
            }
        }
    }
}

#[inline(always)]
fn convolved<S: Simd>(simd: S, recent: &Recent, weights: &[f32; TAPS]) -> [f32; BLOCK] {
    let mut sums = [f32x16::splat(simd, 0.0); BLOCK / RUN];
    for (tap, &weight) in weights.iter().enumerate() {
        for (run, sum) in sums.iter_mut().enumerate() {
            *sum += f32x16::from_slice(simd, &recent[run * RUN + tap + 1..][..RUN]) * weight;
        }
    }
    let mut block = [0.0; BLOCK];
    for (sum, run) in sums.iter().zip(block.as_chunks_mut::<RUN>().0) {
        sum.store_slice(run);
    }
    block
}

impl Effect for Drive {
    fn process(&mut self, block: &mut Block) {
        dispatch!(Level::new(), simd => self.process_with(simd, block));
    }
}
