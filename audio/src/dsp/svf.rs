//! A two-pole filter whose cutoff can move without clicks: Andrew Simper's trapezoidal
//! state-variable filter, with its update multiplied out so that less of it waits on the last sample.

use std::f64::consts::PI;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::HIGHEST_CUTOFF;
use crate::synth::BLOCK;

/// A filter's coefficients.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tuning {
    keep: f32,
    cross: f32,
    feed: f32,
    damping: f32,
}

impl Tuning {
    /// A `q` of 0.707 has no peak. The cutoff is held below half the sample rate.
    pub(crate) fn new(cycles_per_frame: f64, q: f64) -> Self {
        Self::for_each_q(cycles_per_frame, [q])[0]
    }

    /// Tunings with one cutoff, for the price of one.
    pub(crate) fn for_each_q<const N: usize>(cycles_per_frame: f64, qs: [f64; N]) -> [Self; N] {
        let g = libm::tan(PI * cycles_per_frame.clamp(1e-5, HIGHEST_CUTOFF));
        qs.map(|q| Self::from_gain(g, q))
    }

    fn from_gain(g: f64, q: f64) -> Self {
        let scale = 2.0 / (1.0 + g * (g + 1.0 / q));
        Self {
            keep: (scale - 1.0) as f32,
            cross: (g * scale) as f32,
            feed: (g * g * scale) as f32,
            damping: (1.0 / q) as f32,
        }
    }

    /// The tuning a `share` of the way to `other`.
    #[inline]
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            keep: self.keep + (other.keep - self.keep) * share,
            cross: self.cross + (other.cross - self.cross) * share,
            feed: self.feed + (other.feed - self.feed) * share,
            damping: other.damping,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Svf {
    band: f32,
    low: f32,
}

impl Svf {
    /// The band-pass and low-pass outputs.
    #[inline]
    fn step(&mut self, input: f32, tuning: Tuning) -> (f32, f32) {
        let Self { band, low } = *self;
        self.band = (tuning.keep * band + tuning.cross * input) - tuning.cross * low;
        self.low = (tuning.cross * band + tuning.feed * input) + (low - tuning.feed * low);
        (0.5 * (band + self.band), 0.5 * (low + self.low))
    }

    #[inline]
    pub(crate) fn lowpass(&mut self, input: f32, tuning: Tuning) -> f32 {
        self.step(input, tuning).1
    }

    /// The same for a block, over which the tuning glides from one to the other.
    ///
    /// A filter mostly waits on its last sample. So the block's eight stretches are filtered side
    /// by side as if from rest, and what each inherits from those before it is added afterwards.
    #[inline(always)]
    pub(crate) fn lowpass_block<S: Simd>(
        &mut self,
        simd: S,
        block: &mut [f32; BLOCK],
        from: Tuning,
        to: Tuning,
    ) {
        let shares = f32x8::from_slice(simd, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]) * 0.125;
        let keep = shares * (to.keep - from.keep) + from.keep;
        let cross = shares * (to.cross - from.cross) + from.cross;
        let feed = shares * (to.feed - from.feed) + from.feed;
        let (zero, hold) = (f32x8::splat(simd, 0.0), -feed + 1.0);

        let (stretches, mut samples) = (block.as_chunks_mut::<8>().0, [zero; 8]);
        for at in 0..8 {
            samples[at] = f32x8::from_slice(simd, &stretches[at]);
        }
        samples = transposed(samples);
        let (mut band, mut low) = (zero, zero);
        for sample in &mut samples {
            let next_low = (cross * band + feed * *sample) + hold * low;
            band = (keep * band + cross * *sample) - cross * low;
            *sample = low + next_low;
            low = next_low;
        }

        // Eight steps with no input, by squaring one step's matrix three times.
        let (mut keeps, mut crosses, mut holds) = (keep, cross, hold);
        for _ in 0..3 {
            let lost = crosses * crosses;
            crosses *= keeps + holds;
            (keeps, holds) = (keeps * keeps - lost, holds * holds - lost);
        }
        let (keeps, crosses, holds) = (keeps.to_array(), crosses.to_array(), holds.to_array());
        let (mut bands, mut lows) = (band.to_array(), low.to_array());
        for at in 0..8 {
            let Self { band, low } = *self;
            self.band = (keeps[at] * band + bands[at]) - crosses[at] * low;
            self.low = (crosses[at] * band + lows[at]) + holds[at] * low;
            (bands[at], lows[at]) = (band, low);
        }

        let (band, low) = (f32x8::from_slice(simd, &bands), f32x8::from_slice(simd, &lows));
        let (mut of_band, mut of_low) = (cross, hold + 1.0);
        for sample in &mut samples {
            *sample = (*sample + (of_band * band + of_low * low)) * 0.5;
            (of_band, of_low) = (of_band * keep + of_low * cross, of_low * hold - of_band * cross);
        }
        for (stretch, samples) in stretches.iter_mut().zip(transposed(samples)) {
            samples.store_slice(stretch);
        }
    }

    /// With a gain of 1 at the cutoff.
    #[inline]
    pub(crate) fn bandpass(&mut self, input: f32, tuning: Tuning) -> f32 {
        self.step(input, tuning).0 * tuning.damping
    }

    #[inline]
    pub(crate) fn highpass(&mut self, input: f32, tuning: Tuning) -> f32 {
        let (band, low) = self.step(input, tuning);
        input - tuning.damping * band - low
    }

    /// Call now and then when the input may be silent, before the state turns subnormal.
    pub(crate) fn flush(&mut self) {
        for state in [&mut self.band, &mut self.low] {
            if state.abs() < 1e-15 {
                *state = 0.0;
            }
        }
    }
}

/// Three perfect shuffles turn eight rows into eight columns.
#[inline(always)]
fn transposed<S: Simd>(mut rows: [f32x8<S>; 8]) -> [f32x8<S>; 8] {
    for _ in 0..3 {
        let before = rows;
        for at in 0..4 {
            (rows[2 * at], rows[2 * at + 1]) = before[at].interleave(before[at + 4]);
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use seedkiln_core::Seed;

    use super::*;

    #[test]
    fn a_block_at_once_is_the_same_filter() {
        let mut random = Seed::from(1).random();
        let (mut quick, mut plain) = (Svf::default(), Svf::default());
        let tunings = [0.001, 0.002, 0.04, 0.04, 0.3, 0.45].map(|cutoff| Tuning::new(cutoff, 1.15));
        for &[from, to] in tunings.array_windows() {
            let input: [f32; BLOCK] = std::array::from_fn(|_| crate::dsp::noise(&mut random));
            let (mut output, mut narrow_output, mut narrow) = (input, input, quick);
            dispatch!(Level::baseline(), simd => narrow.lowpass_block(simd, &mut narrow_output, from, to));
            dispatch!(Level::new(), simd => quick.lowpass_block(simd, &mut output, from, to));
            assert_eq!(output, narrow_output, "every width of vector gives the same bits");
            for (at, (input, output)) in input.into_iter().zip(output).enumerate() {
                let tuning = from.toward(to, (at / 8 + 1) as f32 / 8.0);
                assert!((plain.lowpass(input, tuning) - output).abs() < 1e-5);
            }
        }
    }
}
