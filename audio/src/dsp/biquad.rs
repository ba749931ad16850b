//! Second-order filters, from Robert Bristow-Johnson's "Audio EQ Cookbook".

use std::f64::consts::TAU;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8};

use crate::effects::Effect;
use crate::synth::{BLOCK, Block};

/// Far below hearing, and far above the subnormal numbers that slow some processors down.
const NEGLIGIBLE: f64 = 1e-25;

/// How many samples are filtered at once.
const STRIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Biquad {
    numerator: [f64; 3],
    denominator: [f64; 2],
}

impl Biquad {
    /// Boosts or cuts around `cycles_per_frame`, which is below one half.
    pub(crate) fn peaking(cycles_per_frame: f64, q: f64, decibels: f64) -> Self {
        let amplitude = libm::exp10(decibels / 40.0);
        let (sin, cos) = libm::sincos(TAU * cycles_per_frame);
        let alpha = sin / (2.0 * q);
        Self::new(
            [1.0 + alpha * amplitude, -2.0 * cos, 1.0 - alpha * amplitude],
            [1.0 + alpha / amplitude, -2.0 * cos, 1.0 - alpha / amplitude],
        )
    }

    fn new(numerator: [f64; 3], [scale, first, second]: [f64; 3]) -> Self {
        Self {
            numerator: numerator.map(|b| b / scale),
            denominator: [first / scale, second / scale],
        }
    }

    /// The state after a sample, in transposed direct form II.
    #[inline(always)]
    fn after(&self, far: f64, input: f64, output: f64) -> [f64; 2] {
        let ([_, b1, b2], [a1, a2]) = (self.numerator, self.denominator);
        [(b1 * input + far) - a1 * output, b2 * input - a2 * output]
    }

    fn filter(&self, state: &mut [f64; 2], input: f64) -> f64 {
        let output = self.numerator[0] * input + state[0];
        *state = self.after(state[1], input, output);
        output
    }

    /// How many frames its ringing takes to fall by 120 dB.
    pub(crate) fn ring_frames(&self) -> f64 {
        let [a1, a2] = self.denominator;
        let discriminant = a1 * a1 - 4.0 * a2;
        let slowest_pole =
            if discriminant < 0.0 { a2.sqrt() } else { (a1.abs() + discriminant.sqrt()) / 2.0 };
        -6.0 / libm::log10(slowest_pole.min(1.0 - 1e-12))
    }
}

/// A filter that takes a stride at a time. One sample at a time, each output would wait for the
/// last; but a stride's outputs are a weighted sum of its inputs and the state before it.
#[derive(Clone)]
struct Striding {
    filter: Biquad,
    from_input: [[f64; STRIDE]; STRIDE],
    from_state: [[f64; STRIDE]; 2],
    /// What each half of the state has become a stride later.
    carried: [[f64; 2]; 2],
    state: [f64; 2],
}

impl Striding {
    fn new(filter: Biquad) -> Self {
        let run = |mut state: [f64; 2], impulse_at: Option<usize>| {
            let output = |at| filter.filter(&mut state, (Some(at) == impulse_at).into());
            (std::array::from_fn(output), state)
        };
        let [near, far] = [[1.0, 0.0], [0.0, 1.0]].map(|state| run(state, None));
        Self {
            filter,
            from_input: std::array::from_fn(|at| run([0.0; 2], Some(at)).0),
            from_state: [near.0, far.0],
            carried: [near.1, far.1],
            state: [0.0; 2],
        }
    }

    #[inline(always)]
    fn process<S: Simd>(&mut self, simd: S, samples: &mut [f64; STRIDE]) {
        let scaled = |response: [f64; STRIDE], by: f64| f64x8::simd_from(simd, response) * by;
        let mut from_rest = scaled(self.from_input[0], samples[0]);
        for (&response, &sample) in self.from_input[1..].iter().zip(&samples[1..]) {
            from_rest += scaled(response, sample);
        }
        let [_, left] = self.filter.after(0.0, samples[STRIDE - 2], from_rest[STRIDE - 2]);
        let left = self.filter.after(left, samples[STRIDE - 1], from_rest[STRIDE - 1]);
        let ([near, far], [of_near, of_far]) = (self.state, self.carried);
        self.state = [0, 1].map(|at| left[at] + of_near[at] * near + of_far[at] * far);
        *samples =
            (from_rest + scaled(self.from_state[0], near) + scaled(self.from_state[1], far)).into();
    }
}

/// Filters a mono sound through each of some filters in turn.
#[derive(Clone)]
pub(crate) struct Equalizer(Vec<Striding>);

impl Equalizer {
    pub(crate) fn new(filters: &[Biquad]) -> Self {
        Self(filters.iter().copied().map(Striding::new).collect())
    }

    #[inline(always)]
    fn filter<S: Simd>(&mut self, simd: S, samples: &mut [f32; BLOCK]) {
        let mut precise = [0.0; BLOCK];
        for at in 0..BLOCK {
            precise[at] = samples[at].into();
        }
        for filter in &mut self.0 {
            for stride in precise.as_chunks_mut().0 {
                filter.process(simd, stride);
            }
            if filter.state[0].abs() + filter.state[1].abs() < NEGLIGIBLE {
                filter.state = [0.0; 2];
            }
        }
        for at in 0..BLOCK {
            samples[at] = precise[at] as f32;
        }
    }
}

impl Effect for Equalizer {
    fn process(&mut self, [samples, _]: &mut Block) {
        dispatch!(Level::new(), simd => self.filter(simd, samples));
    }
}

#[cfg(test)]
mod tests {
    use seedkiln_core::Seed;

    use super::*;

    #[test]
    fn strides_give_what_single_samples_do_in_lanes_of_any_width() {
        let filters = [(20.0 / 192_000.0, 18.0, 24.0), (0.02, 1.0, -6.0), (0.49, 0.1, 12.0)]
            .map(|(cycles, q, decibels)| Biquad::peaking(cycles, q, decibels));
        let (mut wide, mut narrow) = (Equalizer::new(&filters), Equalizer::new(&filters));
        let (mut states, mut random) = ([[0.0; 2]; 3], Seed::from(1).random());
        for _ in 0..5000 {
            let input: [f32; BLOCK] = std::array::from_fn(|_| random.between(-1.0, 1.0) as f32);
            let (mut block, mut same) = ([input; 2], input);
            wide.process(&mut block);
            dispatch!(Level::baseline(), simd => narrow.filter(simd, &mut same));
            assert_eq!(block[0], same);
            for (input, output) in input.into_iter().zip(same) {
                let chain = filters.iter().zip(&mut states);
                let exact = chain.fold(input.into(), |x, (filter, state)| filter.filter(state, x));
                assert!((exact - f64::from(output)).abs() < 1e-6, "{exact} {output}");
            }
        }
    }
}
