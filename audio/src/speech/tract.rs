//! A buzz and some breath through moving formants.

use std::f64::consts::TAU;

use seedkiln_core::Random;

use super::phones::{Consonant, Formants};
use super::prosody::Utterance;
use super::speaker::Speaker;
use crate::dsp::svf::{Svf, Tuning};
use crate::dsp::{noise, sine, smooth_step};

/// Pitch and formants move once in this many frames.
const STRIDE: usize = 32;
const BANDWIDTHS_HZ: [f64; 3] = [110.0, 140.0, 200.0];
/// Neighbours have opposite signs, or they would cancel between their peaks.
const FORMANT_LEVELS: [f32; 3] = [1.0, -1.3, 0.9];
const ATTACK_SECONDS: f64 = 0.008;
const QUAVER_HZ: f64 = 8.0;
/// A robot's voice is multiplied by a sine this many times its own pitch.
const RING_RATIO: f64 = 0.5;
/// The root mean square of a syllable at full level.
const LEVEL: f32 = 0.1;

pub(super) fn frames(utterances: &[Utterance], rate: u32) -> usize {
    let end = utterances.last().map_or(0.0, |last| last.start + last.seconds);
    (end * f64::from(rate)) as usize + 2
}

pub(super) fn render(utterances: &[Utterance], speaker: &Speaker, rate: u32) -> Vec<f32> {
    let mut samples = vec![0.0; frames(utterances, rate)];
    let mut random = speaker.seed.child("noise").random();
    for utterance in utterances {
        let frame = |seconds: f64| (seconds * f64::from(rate)) as usize;
        let out = &mut samples[frame(utterance.start)..frame(utterance.start + utterance.seconds)];
        Tract::default().sound(utterance, speaker, rate.into(), &mut random, out);
        // A harmonic that falls on a formant would otherwise make one syllable shout.
        let power = out.iter().map(|sample| sample * sample).sum::<f32>() / out.len() as f32;
        let gain = LEVEL * utterance.level as f32 / power.sqrt().max(1e-6);
        out.iter_mut().for_each(|sample| *sample *= gain);
    }
    samples
}

#[derive(Default)]
struct Tract {
    /// Of the voice and of a robot's ring, in cycles.
    phase: f64,
    ring_phase: f64,
    /// How much the present pulse is weaker and slower than the usual one.
    falter: f64,
    edge: Svf,
    formants: [Svf; 3],
    hiss: Svf,
}

impl Tract {
    fn sound(
        &mut self,
        it: &Utterance,
        speaker: &Speaker,
        rate: f64,
        random: &mut Random,
        out: &mut [f32],
    ) {
        let onset = onset_seconds(it.phones.onset).min(0.35 * it.seconds);
        let edge = Tuning::new(speaker.edge_hz / rate, 0.5);
        // The scale keeps noise the same at any rate.
        let noise_scale = (rate / 44_100.0).sqrt() as f32;
        let (hiss_level, hiss_hz) = match it.phones.onset {
            Some(Consonant::Stop(hz)) => (0.22, hz),
            Some(Consonant::Fricative(hz)) => (0.09, hz),
            _ => (0.0, 1000.0),
        };
        let hiss = Tuning::new((hiss_hz * speaker.formant_scale / rate).min(0.42), 1.8);
        let last = out.len() as f64 - 1.0;
        for (stride, samples) in out.chunks_mut(STRIDE).enumerate() {
            let now = (stride * STRIDE) as f64 / rate;
            let step = pitch_hz(it, speaker, now) / rate;
            let formants = formants_at(it, now, onset);
            let tunings: [Tuning; 3] = std::array::from_fn(|at| {
                let hz = formants[at] * speaker.formant_scale;
                Tuning::new(hz / rate, hz / (BANDWIDTHS_HZ[at] + 0.25 * step * rate))
            });
            for (frame, sample) in (stride * STRIDE..).zip(samples) {
                let time = frame as f64 / rate;
                let opened = smooth_step(((time - 0.7 * onset) / (0.5 * onset)) as f32);
                let (voicing, breath) = match it.phones.onset {
                    None => (1.0, 0.0),
                    Some(Consonant::Glide(_)) => (0.5 + 0.5 * opened, 0.0),
                    Some(Consonant::Breath) => (opened, 0.6 * (1.0 - opened)),
                    Some(_) => (opened, 0.0),
                };
                let air = noise(random) * noise_scale;
                let buzz = self.buzz(step, speaker, random);
                let source =
                    voicing * (self.edge.lowpass(buzz, edge) + air * speaker.breath as f32);
                let mut sum = hiss_level * (1.0 - opened) * self.hiss.bandpass(air, hiss);
                for at in 0..3 {
                    let formant = self.formants[at].bandpass(source + breath * air, tunings[at]);
                    sum += FORMANT_LEVELS[at] * formant;
                }
                let fade = smooth_step((3.0 * (last - frame as f64) / last) as f32);
                *sample = sum * smooth_step((time / ATTACK_SECONDS) as f32) * fade;
            }
        }
    }

    /// A sawtooth whose step is rounded off so that it hardly aliases.
    fn buzz(&mut self, step: f64, speaker: &Speaker, random: &mut Random) -> f32 {
        self.phase += step * (1.0 - 0.25 * self.falter);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.falter = speaker.roughness * random.between(-1.0, 1.0);
        }
        let near = |distance: f64| (1.0 - distance / step).max(0.0);
        let (after, before) = (near(self.phase), near(1.0 - self.phase));
        let wave = (2.0 * self.phase - 1.0 + after * after - before * before) * (1.0 - self.falter);
        if !speaker.is_mechanical {
            return wave as f32;
        }
        self.ring_phase = (self.ring_phase + RING_RATIO * step).fract();
        wave as f32 * (0.4 + sine(self.ring_phase as f32))
    }
}

fn onset_seconds(onset: Option<Consonant>) -> f64 {
    match onset {
        None | Some(Consonant::Stop(_)) => 0.018,
        Some(Consonant::Glide(_) | Consonant::Breath) => 0.035,
        Some(Consonant::Fricative(_)) => 0.05,
    }
}

fn pitch_hz(it: &Utterance, speaker: &Speaker, now: f64) -> f64 {
    let ([start, middle, end], share) = (it.tune, 2.0 * now / it.seconds);
    let semitones = match share {
        // A robot has two steps to a syllable, on a whole-tone scale.
        _ if speaker.is_mechanical => 2.0 * (if share < 1.0 { middle } else { end } / 2.0).round(),
        ..1.0 => start + (middle - start) * share,
        _ => middle + (end - middle) * (share - 1.0),
    };
    let quaver = speaker.quaver * libm::sin(TAU * QUAVER_HZ * (it.start + now));
    speaker.hz * libm::exp2((semitones + quaver) / 12.0)
}

fn formants_at(it: &Utterance, now: f64, onset: f64) -> Formants {
    let between = |from: Formants, to: Formants, share: f64| -> Formants {
        let share = f64::from(smooth_step(share as f32));
        std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share)
    };
    let [first, second] = it.phones.vowels;
    let vowel = between(first, second, 2.0 * now / it.seconds - 0.7);
    match it.phones.onset {
        Some(Consonant::Glide(from)) => between(from, vowel, now / onset - 0.6),
        // The mouth opens after a closure, which raises the first formant.
        Some(Consonant::Stop(_)) => between([300.0, vowel[1], vowel[2]], vowel, now / onset / 2.5),
        _ => vowel,
    }
}
