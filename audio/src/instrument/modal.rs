//! Something plucked or struck as the sum of its modes, each dying at its own rate.
//!
//! Unlike a delay-line string, it is exactly in tune at any pitch and sample rate, and has no DC.

use std::f64::consts::PI;

use fearless_simd::{Level, Simd, dispatch};
use seedkiln_core::{Random, Seed};

use super::{Engine, Patch, USUAL_VELOCITY};
use crate::dsp::HIGHEST_CUTOFF;
use crate::dsp::cascade::{Cascade, Section, band};
use crate::dsp::phasor::{self, Phasor};
use crate::synth::BLOCK;
use crate::theory::hz;

const MOST_MODES: usize = 48;
const MIDDLE_C_HZ: f64 = 261.6;
/// The amplitude of a fundamental.
const LEVEL: f64 = 0.3;

/// A mode with less power than this, about 75 dB under a fresh note, is dropped.
const FAINT: f64 = 2e-9;

#[derive(Clone, Copy)]
pub(super) struct Struck {
    pub(super) modes: Modes,
    /// Above this frequency, the finger or hammer is too soft to excite much.
    pub(super) softness_hz: f64,
    /// Seconds for middle C's fundamental to fall by 60 dB.
    pub(super) seconds: f64,
    /// The sound of the finger or hammer itself.
    pub(super) knock: Option<Knock>,
}

#[derive(Clone, Copy)]
pub(super) enum Modes {
    String(StiffString),
    /// Those of a bar, a tine or a drumhead.
    Listed(&'static [Mode]),
}

#[derive(Clone, Copy)]
pub(super) struct StiffString {
    /// Where along it it is set moving, from 0 to 0.5.
    pub(super) point: f64,
    /// How far stiffness stretches the overtones of middle C.
    pub(super) stiffness: f64,
    /// The power of its number by which a mode is weaker than the first.
    pub(super) slope: f64,
    /// A mode at this frequency loses a further 60 dB each second.
    pub(super) damping_hz: f64,
    /// How many of the lowest modes have a twin that is a little sharp and rings longer, as the
    /// other strings of a piano's note or the other plane of a guitar string's swing do.
    pub(super) twins: usize,
}

/// Each is relative to the fundamental's.
#[derive(Clone, Copy)]
pub(super) struct Mode {
    pub(super) ratio: f64,
    pub(super) level: f64,
    pub(super) lasting: f64,
}

/// A burst of noise in a band.
#[derive(Clone, Copy)]
pub(super) struct Knock {
    pub(super) level: f32,
    pub(super) hz: f64,
    /// To fall by 60 dB.
    pub(super) seconds: f64,
}

#[derive(Clone)]
pub(super) struct Modal {
    design: Struck,
    brightness: f64,
    rate: f64,
    /// The first `ringing` of them are in use. A `Vec` would lose its room when cloned.
    modes: Box<[Phasor]>,
    ringing: usize,
    knock: Burst,
}

#[derive(Clone)]
struct Burst {
    level: f32,
    block_decay: f32,
    /// A band-pass, and a low-pass that keeps its hiss out.
    filters: Cascade,
    random: Random,
}

impl Burst {
    #[inline(always)]
    fn add_to<S: Simd>(&mut self, simd: S, out: &mut [f32; BLOCK]) {
        let noise = self.filters.noise(simd, &mut self.random);
        let slope = self.level * (self.block_decay - 1.0) / BLOCK as f32;
        for (at, (out, noise)) in out.iter_mut().zip(noise).enumerate() {
            *out += (self.level + slope * at as i32 as f32) * noise;
        }
        self.level *= self.block_decay;
    }
}

impl Modal {
    pub(super) fn new(design: Struck, patch: &Patch) -> Self {
        let rate = f64::from(patch.sample_rate);
        let Knock { hz, seconds, .. } =
            design.knock.unwrap_or(Knock { level: 0.0, hz: 1.0, seconds: 1.0 });
        let hz = (hz * libm::exp2(1.5 * (patch.brightness - 0.5))).min(HIGHEST_CUTOFF * rate);
        Self {
            design,
            brightness: patch.brightness,
            rate,
            modes: vec![Phasor::new(0.0, 0.0, 0.0, 0.0); MOST_MODES].into(),
            ringing: 0,
            knock: Burst {
                level: 0.0,
                block_decay: libm::exp10(-3.0 * BLOCK as f64 / (seconds * rate)) as f32,
                filters: Cascade::new(&[band(rate, hz, 0.8), Section::lowpass(rate, hz, 0.8)]),
                random: Seed::default().random(),
            },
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

impl Engine for Modal {
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed) {
        let (design, fundamental) = (self.design, hz(pitch.into()));
        let mut random = seed.random();
        let above_middle_c = fundamental / MIDDLE_C_HZ;
        let octaves = 3.0 * (self.brightness - 0.5) + 2.2 * f64::from(velocity - USUAL_VELOCITY);
        let softness_hz = (design.softness_hz + fundamental) * libm::exp2(octaves);
        let roll_off = |hz: f64| 1.0 / (1.0 + (hz / softness_hz) * (hz / softness_hz));
        let least_loss = libm::pow(above_middle_c, 0.45) / design.seconds;

        self.ringing = 0;
        match design.modes {
            Modes::Listed(modes) => {
                for &Mode { ratio, level, lasting } in modes {
                    let tilt = libm::pow(ratio, self.brightness - 0.5);
                    let amplitude = LEVEL * level * tilt * roll_off(fundamental * ratio);
                    self.add_mode(fundamental * ratio, 0.0, amplitude, least_loss / lasting);
                }
            }
            Modes::String(string) => {
                let point = string.point * random.between(0.94, 1.06);
                let stiffness = string.stiffness * above_middle_c.clamp(0.5, 8.0);
                let slope = string.slope - 0.4 * (self.brightness - 0.5);
                for number in (1..=MOST_MODES).map(|number| number as f64) {
                    let stretch = ((1.0 + stiffness * number * number) / (1.0 + stiffness)).sqrt();
                    let mode_hz = fundamental * number * stretch;
                    let shape = libm::sin(PI * number * point) / libm::sin(PI * point);
                    let amplitude = LEVEL * shape * roll_off(mode_hz) / libm::pow(number, slope);
                    // Damping counts from the fundamental, so that high notes still sing.
                    let above = (mode_hz - 0.8 * fundamental) / string.damping_hz;
                    let loss = least_loss * (0.88 + 0.12 * number) + above * above;
                    // Spread phases keep the modes from piling up into one tall spike.
                    let phase = 0.04 * number * (number - 1.0);
                    if number as usize <= string.twins {
                        self.add_mode(mode_hz, phase, 0.72 * amplitude, 1.5 * loss);
                        self.add_mode(mode_hz * 1.000_6, phase, 0.28 * amplitude, 0.55 * loss);
                    } else {
                        self.add_mode(mode_hz, phase, amplitude, loss);
                    }
                }
            }
        }
        // The scale keeps the noise in its band the same at any rate.
        let scale = (LEVEL * (self.rate / 44_100.0).sqrt()) as f32;
        let level = design.knock.map_or(0.0, |knock| knock.level * scale);
        (self.knock.level, self.knock.random) = (level, random);
        self.knock.filters.reset();
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        phasor::add_all(&mut self.modes[..self.ringing], out);
        // The highest die first.
        while self.ringing > 0 && self.modes[self.ringing - 1].power() < FAINT {
            self.ringing -= 1;
        }
        if f64::from(self.knock.level * self.knock.level) > FAINT {
            dispatch!(Level::new(), simd => self.knock.add_to(simd, out));
        }
        self.ringing > 0
    }
}
