//! Second-order filters, from Robert Bristow-Johnson's "Audio EQ Cookbook".

use std::f64::consts::TAU;

use crate::effects::Effect;
use crate::synth::Block;

/// Far below hearing, and far above the subnormal numbers that slow some processors down.
const NEGLIGIBLE: f64 = 1e-25;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Biquad {
    numerator: [f64; 3],
    denominator: [f64; 2],
    state: [f64; 2],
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
            state: [0.0; 2],
        }
    }

    #[inline(always)]
    fn filter(&mut self, sample: f32) -> f32 {
        let ([b0, b1, b2], [a1, a2]) = (self.numerator, self.denominator);
        let ([near, far], input) = (self.state, f64::from(sample));
        let output = b0 * input + near;
        self.state = [(b1 * input + far) - a1 * output, b2 * input - a2 * output];
        output as f32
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

/// Filters a mono sound through each in turn.
pub(crate) fn in_series(filters: &[Biquad]) -> Vec<Box<dyn Effect>> {
    let stage = |filters: &[Biquad]| -> Box<dyn Effect> {
        match *filters {
            [a, b, c] => Box::new([a, b, c]),
            [a, b] => Box::new([a, b]),
            _ => Box::new([filters[0]]),
        }
    };
    filters.chunks(3).map(stage).collect()
}

/// A filter mostly waits on its own last output, so three in one loop cost little more than one.
impl<const N: usize> Effect for [Biquad; N] {
    fn process(&mut self, [samples, _]: &mut Block) {
        let mut filters = *self;
        for sample in samples {
            *sample = filters.iter_mut().fold(*sample, |sample, filter| filter.filter(sample));
        }
        for Biquad { state, .. } in &mut filters {
            if state[0].abs() + state[1].abs() < NEGLIGIBLE {
                *state = [0.0; 2];
            }
        }
        *self = filters;
    }
}
