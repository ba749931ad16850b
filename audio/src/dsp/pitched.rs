//! A wave laid out for one pitch, which is read several times faster than a plain table.
//!
//! A plain table is read at scattered places. Near one known pitch, a run of frames lies almost
//! exactly a frame apart, so the cubics for a run can be stored side by side and read as vectors.

use std::f64::consts::FRAC_1_SQRT_2;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::wavetable::Table;
use super::{RUN, phase_step};
use crate::synth::BLOCK;

/// From the first frame of a run to its middle.
const HALF_RUN: f64 = (RUN - 1) as f64 / 2.0;

/// The same from each frame.
const FROM_MIDDLE: [f32; RUN] =
    [-7.5, -6.5, -5.5, -4.5, -3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5];

/// How far from its own pitch a wave may be played, as a share of it: 24 cents.
pub(crate) const MOST_BEND: f64 = 0.014;

pub(crate) struct PitchedWave {
    /// For each starting point within a frame, each of a cubic's four terms for every frame.
    terms: Vec<f32>,
    frames: usize,
    start_bits: u32,
    step: u64,
    /// Places count starts, with 32 bits of fraction.
    places_per_cycle: u64,
    frames_per_place: f32,
}

impl PitchedWave {
    /// For a wave whose top partial has this many cycles per frame.
    fn starts(top: f64) -> usize {
        ((8.0 * top) as usize).next_power_of_two()
    }

    pub(crate) fn bytes(partials: f64, cycles_per_frame: f64) -> f64 {
        let starts = Self::starts((partials * cycles_per_frame).min(0.5));
        (starts * 4 * size_of::<f32>()) as f64 / cycles_per_frame
    }

    pub(crate) fn new(table: &Table, cycles_per_frame: f64) -> Self {
        let starts = Self::starts(cycles_per_frame * table.partials() as f64);
        let frames = (1.0 / cycles_per_frame) as usize + 1 + RUN;
        // Through the Chebyshev nodes of all the distance that a cubic may be asked to cover.
        let reach = 0.5 / starts as f64 + HALF_RUN * MOST_BEND;
        let [near, far] = [-1.0, 1.0].map(|side| reach * (0.5 + side * FRAC_1_SQRT_2 / 2.0).sqrt());
        let mut terms = vec![0.0; starts * 4 * frames];
        for (start, terms) in terms.chunks_mut(4 * frames).enumerate() {
            for frame in 0..frames {
                let middle = frame as f64 + (start as f64 + 0.5) / starts as f64 - HALF_RUN;
                let at = |offset: f64| {
                    let cycles = (middle + offset) * cycles_per_frame;
                    f64::from(table.at(phase_step(cycles - cycles as i64 as f64)))
                };
                let even_and_odd = |node: f64| {
                    let (before, after) = (at(-node), at(node));
                    [(after + before) / 2.0, (after - before) / (2.0 * node)]
                };
                let (inner, outer) = (even_and_odd(near), even_and_odd(far));
                for term in 0..2 {
                    let higher = (outer[term] - inner[term]) / (far * far - near * near);
                    terms[term * frames + frame] = (inner[term] - higher * near * near) as f32;
                    terms[(term + 2) * frames + frame] = higher as f32;
                }
            }
        }
        let places_per_frame = ((starts as u64) << 32) as f64;
        Self {
            terms,
            frames,
            start_bits: starts.ilog2(),
            step: phase_step(cycles_per_frame),
            places_per_cycle: (places_per_frame / cycles_per_frame) as u64,
            frames_per_place: (1.0 / places_per_frame) as f32,
        }
    }

    /// Adds a block of the wave, `bend` sharp as a share of its pitch, and moves `phase` on.
    #[inline(always)]
    pub(crate) fn add_to<S: Simd>(
        &self,
        simd: S,
        out: &mut [f32; BLOCK],
        phase: &mut u64,
        bend: f32,
        level: f32,
    ) {
        let step = self.step.wrapping_add_signed((self.step as f32 * bend) as i64);
        let mut middle = phase.wrapping_add((step / 2).wrapping_mul(RUN as u64 - 1));
        *phase = phase.wrapping_add(step.wrapping_mul(BLOCK as u64));
        let drift = f32x16::from_slice(simd, &FROM_MIDDLE) * bend;
        for run in out.as_chunks_mut::<RUN>().0 {
            let place = ((u128::from(middle) * u128::from(self.places_per_cycle)) >> 64) as u64;
            middle = middle.wrapping_add(step.wrapping_mul(RUN as u64));
            let whole = (place >> 32) as usize;
            let (frame, start) = (whole >> self.start_bits, whole & ((1 << self.start_bits) - 1));
            let x = drift + (place as u32 ^ (1 << 31)) as i32 as f32 * self.frames_per_place;
            let first = start * 4 * self.frames + frame;
            let a = f32x16::from_slice(simd, &self.terms[first..][..RUN]);
            let b = f32x16::from_slice(simd, &self.terms[first + self.frames..][..RUN]);
            let c = f32x16::from_slice(simd, &self.terms[first + 2 * self.frames..][..RUN]);
            let d = f32x16::from_slice(simd, &self.terms[first + 3 * self.frames..][..RUN]);
            let wave = (a + x * b) + x * x * (c + x * d);
            (f32x16::from_slice(simd, run) + wave * level).store_slice(run);
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::dsp::wavetable::Wavetables;

    #[test]
    fn it_is_close_to_the_plain_table_at_any_pitch_and_bend() {
        for hz in [16.4, 55.0, 261.6, 1046.5, 4186.0, 15_000.0] {
            let saw = (1..=256).map(|number| [0.0, 1.0 / f64::from(number)]).collect();
            let mut tables = Wavetables::new(saw, 44_100.0);
            tables.prepare(hz * 1.03, hz * 1.03);
            let table = tables.table(hz * 1.03).unwrap();
            let wave = PitchedWave::new(table, hz / 44_100.0);
            for bend in [-MOST_BEND as f32, 0.0, 0.003, MOST_BEND as f32] {
                let step = phase_step(hz / 44_100.0 * (1.0 + f64::from(bend)));
                let (mut phase, mut error, mut power) = (1 << 61, 0.0, 0.0);
                for _ in 0..200 {
                    let (first, mut block, mut narrow) = (phase, [0.0; BLOCK], [0.0; BLOCK]);
                    dispatch!(Level::baseline(), simd => wave.add_to(simd, &mut narrow, &mut { first }, bend, 1.0));
                    dispatch!(Level::new(), simd => wave.add_to(simd, &mut block, &mut phase, bend, 1.0));
                    assert_eq!(block, narrow, "every width of vector gives the same bits");
                    for (at, sample) in (0..).zip(block) {
                        let exact = table.at(first.wrapping_add(step.wrapping_mul(at)));
                        error += (sample - exact) * (sample - exact);
                        power += exact * exact;
                    }
                }
                // 70 dB down across a piano's range, and 55 dB far above it.
                let most = if hz < 4200.0 { 1e-7 } else { 3e-6 };
                assert!(error < most * power, "{hz} Hz, {bend}: {}", error / power);
            }
        }
    }
}
