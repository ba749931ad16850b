//! A stiff string as the sum of its modes, each dying at its own rate: plucked, or hit by a hammer.
//!
//! Unlike a delay-line string, it is exactly in tune at any pitch and sample rate, and has no DC.

use std::f64::consts::PI;

use seedkiln_core::Seed;

use super::{Engine, Instrument, Patch, USUAL_VELOCITY};
use crate::dsp::phasor::Phasor;
use crate::synth::BLOCK;
use crate::theory::hz;

const MOST_MODES: usize = 48;

/// A mode with less power than this, about 75 dB under a fresh note, is dropped.
const FAINT: f64 = 2e-9;

#[derive(Clone, Copy)]
struct Design {
    /// Where along the string it is set moving.
    point: f64,
    /// How far stiffness stretches the overtones of middle C.
    stiffness: f64,
    /// Above this frequency, the finger or hammer is too soft to excite much.
    softness_hz: f64,
    /// Seconds for middle C's fundamental to fall by 60 dB.
    seconds: f64,
    /// A mode at this frequency loses a further 60 dB each second.
    damping_hz: f64,
    /// How many of the lowest modes have a twin that is a little sharp and rings longer, as the
    /// other strings of a piano's note or the other plane of a guitar string's swing do.
    twins: usize,
}

const PLUCK: Design = Design {
    point: 0.17,
    stiffness: 2e-5,
    softness_hz: 3200.0,
    seconds: 3.0,
    damping_hz: 2100.0,
    twins: 2,
};
const KEYS: Design = Design {
    point: 0.122,
    stiffness: 3e-4,
    softness_hz: 1150.0,
    seconds: 4.2,
    damping_hz: 2900.0,
    twins: 5,
};

#[derive(Clone)]
pub(super) struct StruckString {
    design: Design,
    brightness: f64,
    rate: f64,
    /// The first `ringing` of them are in use. A `Vec` would lose its room when cloned.
    modes: Box<[Phasor]>,
    ringing: usize,
}

impl StruckString {
    pub(super) fn new(patch: &Patch) -> Self {
        Self {
            design: if patch.instrument == Instrument::Pluck { PLUCK } else { KEYS },
            brightness: patch.brightness,
            rate: patch.sample_rate.into(),
            modes: vec![Phasor::new(0.0, 0.0, 0.0, 0.0); MOST_MODES].into(),
            ringing: 0,
        }
    }

    /// `loss` is in multiples of 60 dB per second.
    fn add_mode(&mut self, hz: f64, phase: f64, amplitude: f64, loss: f64) {
        if self.ringing < MOST_MODES
            && hz < 0.49 * self.rate
            && amplitude * amplitude > 100.0 * FAINT
        {
            let decay = libm::exp10(-3.0 * loss / self.rate);
            self.modes[self.ringing] = Phasor::new(hz / self.rate, phase, amplitude, decay);
            self.ringing += 1;
        }
    }
}

impl Engine for StruckString {
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed) {
        let (design, fundamental) = (self.design, hz(pitch.into()));
        let mut random = seed.random();
        let above_middle_c = fundamental / 261.6;
        let point = design.point * random.between(0.94, 1.06);
        let stiffness = design.stiffness * above_middle_c.clamp(0.5, 8.0);
        let octaves = 3.0 * (self.brightness - 0.5) + 2.2 * f64::from(velocity - USUAL_VELOCITY);
        let softness_hz = (design.softness_hz + fundamental) * libm::exp2(octaves);
        let least_loss = libm::pow(above_middle_c, 0.45) / design.seconds;

        self.ringing = 0;
        for number in (1..=MOST_MODES).map(|number| number as f64) {
            let stretch = ((1.0 + stiffness * number * number) / (1.0 + stiffness)).sqrt();
            let mode_hz = fundamental * number * stretch;
            let roll_off = 1.0 / (1.0 + (mode_hz / softness_hz) * (mode_hz / softness_hz));
            let shape = libm::sin(PI * number * point) / libm::sin(PI * point);
            let amplitude =
                0.3 * shape * roll_off / libm::pow(number, 1.55 - 0.4 * self.brightness);
            // Damping counts from the fundamental, so that high notes still sing.
            let above = (mode_hz - 0.8 * fundamental) / design.damping_hz;
            let loss = least_loss * (0.88 + 0.12 * number) + above * above;
            // Spread phases keep the modes from piling up into one tall spike.
            let phase = 0.04 * number * (number - 1.0);
            if number as usize <= design.twins {
                self.add_mode(mode_hz, phase, 0.72 * amplitude, 1.5 * loss);
                self.add_mode(mode_hz * 1.000_6, phase, 0.28 * amplitude, 0.55 * loss);
            } else {
                self.add_mode(mode_hz, phase, amplitude, loss);
            }
        }
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        self.modes[..self.ringing].iter_mut().for_each(|mode| mode.add_to(out));
        // The highest die first.
        while self.ringing > 0 && self.modes[self.ringing - 1].power() < FAINT {
            self.ringing -= 1;
        }
        self.ringing > 0
    }
}
