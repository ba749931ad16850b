//! A bell by frequency modulation, after John Chowning: the clang of the sidebands dies first and
//! leaves the pitch.

use seedkiln_core::Seed;

use super::{Engine, Patch, USUAL_VELOCITY};
use crate::dsp::phasor::{self, Phasor};
use crate::dsp::{cycles, phase_step, sine};
use crate::synth::BLOCK;
use crate::theory::hz;

/// The modulator's frequency over the carrier's. Being no whole number makes it a bell.
const RATIO: f64 = 3.5;

#[derive(Clone)]
pub(super) struct Bell {
    brightness: f64,
    rate: f64,
    carrier: (u64, u64),
    /// Its amplitude is the depth of modulation, in cycles.
    modulator: Phasor,
    level: f32,
    block_decay: f32,
    /// A twin of the carrier that beats with it, and an octave.
    hums: [Phasor; 2],
}

impl Bell {
    pub(super) fn new(patch: &Patch) -> Self {
        let silent = Phasor::new(0.0, 0.0, 0.0, 0.0);
        Self {
            brightness: patch.brightness,
            rate: patch.sample_rate.into(),
            carrier: (0, 0),
            modulator: silent.clone(),
            level: 0.0,
            block_decay: 0.0,
            hums: [silent.clone(), silent],
        }
    }
}

/// The largest modulation index that keeps every sideband past half the rate 80 dB down.
/// Sideband n has an amplitude below (index / 2)^n / n!.
fn largest_index(cycles_per_frame: f64) -> f64 {
    let first_too_high = ((0.5 / cycles_per_frame - 1.0) / RATIO).floor().clamp(0.0, 30.0) + 1.0;
    2.0 * libm::exp((libm::lgamma(first_too_high + 1.0) + libm::log(1e-4)) / first_too_high)
}

impl Engine for Bell {
    fn start(&mut self, pitch: i32, velocity: f32, _: Seed) {
        let fundamental = hz(pitch.into());
        let per_frame = fundamental / self.rate;
        let seconds = 5.0 / libm::pow(fundamental / 261.6, 0.35);
        let decay = |seconds: f64| libm::exp10(-3.0 / (seconds * self.rate));
        let hardness = 2.4 * (self.brightness - 0.5) + 1.5 * f64::from(velocity - USUAL_VELOCITY);
        let index = 1.5 * libm::exp2(hardness) / libm::pow(fundamental / 523.0, 0.3);
        let depth = index.min(largest_index(per_frame)) / std::f64::consts::TAU;

        self.carrier = (0, phase_step(per_frame));
        self.modulator = Phasor::new(RATIO * per_frame, 0.0, depth, decay(0.7 * seconds));
        self.level = 0.3;
        self.block_decay = libm::pow(decay(seconds), BLOCK as f64) as f32;
        self.hums = [(1.0015, 0.07, 1.1), (2.0, 0.09, 0.6)].map(|(ratio, level, lasting)| {
            let level = if ratio * per_frame < 0.49 { level } else { 0.0 };
            Phasor::new(ratio * per_frame, 0.0, level, decay(lasting * seconds))
        });
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        self.modulator.add_to(out);
        let (phase, step) = self.carrier;
        let (first, per_frame) = (cycles(phase), cycles(step));
        let slope = self.level * (self.block_decay - 1.0) / BLOCK as f32;
        for (at, sample) in (0..).zip(out.iter_mut()) {
            *sample =
                (self.level + slope * at as f32) * sine(first + per_frame * at as f32 + *sample);
        }
        self.carrier.0 = phase.wrapping_add(step.wrapping_mul(BLOCK as u64));
        self.level *= self.block_decay;
        phasor::add_all(&mut self.hums, out);
        self.level > 3e-5
    }
}
