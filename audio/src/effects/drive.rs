//! Soft clipping, done at eight times the sample rate so that its new harmonics do not alias.

use super::{Effect, Situation};
use crate::dsp::dot;
use crate::dsp::sinc::{TAPS, kernel};
use crate::synth::{BLOCK, Block};

const FACTOR: usize = 8;

#[derive(Clone)]
pub(super) struct Drive {
    boost: f32,
    makeup: f32,
    /// The kernel, as one row for each fine step and as a whole.
    up: [[f32; TAPS]; FACTOR],
    down: [f32; TAPS * FACTOR],
    sides: Vec<Side>,
}

/// History, followed by the present block.
#[derive(Clone)]
struct Side {
    input: [f32; TAPS + BLOCK],
    clipped: [f32; (TAPS + BLOCK) * FACTOR],
}

fn clip(sample: f32) -> f32 {
    sample / (1.0 + sample * sample).sqrt()
}

impl Drive {
    pub(super) fn new(amount: f64, situation: &Situation) -> Self {
        let boost = (0.3 + 2.0 * amount + 8.0 * amount * amount) as f32 / situation.usual_peak;
        // A sample of typical size comes out as it went in, so that drive is no volume knob.
        let typical = 0.5 * situation.usual_peak;
        let weight = |fine: usize| kernel(fine as f64 / FACTOR as f64 - (TAPS / 2) as f64) as f32;
        let side = Side { input: [0.0; TAPS + BLOCK], clipped: [0.0; (TAPS + BLOCK) * FACTOR] };
        Self {
            boost,
            makeup: typical / clip(typical * boost),
            up: std::array::from_fn(|step| {
                std::array::from_fn(|tap| weight((tap + 1) * FACTOR - step))
            }),
            down: std::array::from_fn(|fine| weight(fine) / FACTOR as f32),
            sides: vec![side; situation.channels],
        }
    }
}

impl Effect for Drive {
    fn process(&mut self, block: &mut Block) {
        for (Side { input, clipped }, samples) in self.sides.iter_mut().zip(block) {
            input.copy_within(BLOCK.., 0);
            input[TAPS..].copy_from_slice(samples);
            clipped.copy_within(BLOCK * FACTOR.., 0);
            let fresh = &mut clipped[TAPS * FACTOR..];
            for (at, fine) in fresh.iter_mut().enumerate() {
                *fine = dot(&input[at / FACTOR + 1..][..TAPS], &self.up[at % FACTOR]);
            }
            fresh.iter_mut().for_each(|fine| *fine = clip(*fine * self.boost));
            for (at, sample) in samples.iter_mut().enumerate() {
                *sample =
                    self.makeup * dot(&clipped[(at + 1) * FACTOR..][..TAPS * FACTOR], &self.down);
            }
        }
    }
}
