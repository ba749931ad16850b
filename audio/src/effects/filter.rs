//! Low- and high-pass filters of 12 dB per octave, with no peak.

use std::f64::consts::FRAC_1_SQRT_2;

use fundsp::prelude64::{AudioUnit, highpass_hz, lowpass_hz};

use super::{Effect, Situation};
use crate::dsp::KEEP_NORMAL;
use crate::synth::Block;

#[derive(Clone, Copy)]
pub(super) enum Pass {
    Low,
    High,
}

pub(super) fn ring_seconds(hz: f64) -> f64 {
    2.5 / hz
}

#[derive(Clone)]
pub(super) struct Filter {
    sides: Vec<Box<dyn AudioUnit>>,
}

impl Filter {
    pub(super) fn new(pass: Pass, hz: f64, situation: &Situation) -> Self {
        let (hz, q) = (hz.min(0.49 * situation.sample_rate) as f32, FRAC_1_SQRT_2 as f32);
        let mut unit: Box<dyn AudioUnit> = match pass {
            Pass::Low => Box::new(lowpass_hz(hz, q)),
            Pass::High => Box::new(highpass_hz(hz, q)),
        };
        unit.set_sample_rate(situation.sample_rate);
        Self { sides: vec![unit; situation.channels] }
    }
}

impl Effect for Filter {
    fn process(&mut self, block: &mut Block) {
        for (unit, side) in self.sides.iter_mut().zip(block) {
            // A constant alone would leave one of the filter's states to die away.
            side[0] += KEEP_NORMAL;
            for sample in side {
                unit.tick(&[*sample + KEEP_NORMAL], std::slice::from_mut(sample));
            }
        }
    }
}
