//! Makes the samples of a sound from the ZzFX of 2019: one cosine, with nine parameters.

use std::f64::consts::{PI, TAU};

use seedkiln_core::Random;

const RATE: f64 = super::RATE as f64;
const MASTER_VOLUME: f64 = 0.5;
const LONGEST_SECONDS: f64 = 10.0;

/// `speed` multiplies the pitch.
pub(super) fn render(parameters: [f64; 9], speed: f64, random: &mut Random) -> Vec<f32> {
    let [volume, randomness, hz, seconds, attack, slide, noise, modulation, phase] = parameters;
    let frames = (seconds.min(LONGEST_SECONDS) * RATE).floor().max(1.0);
    let rise = attack * frames;
    let mut step = speed * hz * (1.0 + randomness * random.between(-1.0, 1.0)) * TAU / RATE;
    let slope = speed * slide * 500.0 * TAU / (RATE * RATE);
    // Noise makes the carrier's and the modulator's clocks run unevenly.
    let (mut carrier_time, mut modulator_time) = (0.0, 0.0);
    let sample = |frame: u32| {
        let frame = f64::from(frame);
        let level =
            if frame < rise { frame / rise } else { 1.0 - (frame - rise) / (frames - rise) };
        let bend = libm::cos(modulator_time * modulation * TAU / RATE + phase * PI);
        let wave = libm::cos(carrier_time * step * bend);
        carrier_time += 1.0 + noise * random.between(-1.0, 1.0);
        modulator_time += 1.0 + noise * random.between(-1.0, 1.0);
        step += slope;
        (volume * MASTER_VOLUME * level * wave) as f32
    };
    (0..frames as u32).map(sample).collect()
}
