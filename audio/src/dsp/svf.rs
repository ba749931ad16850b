//! A two-pole filter whose cutoff can move without clicks: Andrew Simper's trapezoidal
//! state-variable filter, with its update multiplied out so that less of it waits on the last sample.

use std::f64::consts::PI;

use wide::f32x4;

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
        let g = libm::tan(PI * cycles_per_frame.clamp(1e-5, 0.48));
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

    /// The same for a run of even length, two samples at a step, which halves the waiting.
    #[inline]
    pub(crate) fn lowpass_run(&mut self, samples: &mut [f32], tuning: Tuning) {
        // What two steps make of each input and state: two outputs and the next state.
        let response = |first: f32, second: f32, mut filter: Self| {
            let outputs = [filter.lowpass(first, tuning), filter.lowpass(second, tuning)];
            f32x4::from([outputs[0], outputs[1], filter.band, filter.low])
        };
        let (of_first, of_second) =
            (response(1.0, 0.0, Self::default()), response(0.0, 1.0, Self::default()));
        let of_band = response(0.0, 0.0, Self { band: 1.0, low: 0.0 });
        let of_low = response(0.0, 0.0, Self { band: 0.0, low: 1.0 });
        let Self { mut band, mut low } = *self;
        for [first, second] in samples.as_chunks_mut::<2>().0 {
            let fed = of_first * f32x4::splat(*first) + of_second * f32x4::splat(*second);
            let sum = (fed + of_band * f32x4::splat(band)) + of_low * f32x4::splat(low);
            [*first, *second, band, low] = sum.to_array();
        }
        *self = Self { band, low };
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
