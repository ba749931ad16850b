//! Makes the samples of a ZzFX 1.3.2 sound, a block at a time: phases, then the wave, then its level.

use std::f64::consts::TAU;

use seedkiln_core::{Random, Seed, SettingError};

use super::maths::{cube, floor, power, sine, tangent};
use super::zzfx_text::Parameters;
use crate::dsp::phasor::Phasor;
use crate::dsp::{self, peak};
use crate::synth::BLOCK;

const RATE: f64 = super::RATE as f64;
const MASTER_VOLUME: f64 = 0.3;

/// A sound this many times its own volume has been blown up by feedback.
const RUNAWAY: f32 = 1e5;

pub(super) fn render(
    parameters: &Parameters,
    speed: f64,
    random: &mut Random,
) -> Result<Vec<f32>, SettingError> {
    let [
        volume,
        randomness,
        hz,
        attack,
        sustain,
        release,
        shape,
        curve,
        slide,
        delta_slide,
        jump_hz,
        jump_time,
        repeat_time,
        noise,
        modulation,
        crush,
        delay,
        sustain_level,
        decay,
        tremolo,
        filter,
    ] = *parameters;
    if volume == 0.0 && delay > 0.0 {
        return Err(SettingError::new(
            "a volume of 0 with a delay divides by zero",
            "raise volume",
        ));
    }
    let attack = if attack == 0.0 { 9.0 } else { attack * RATE };
    let [decay, sustain, release, delay] =
        [decay, sustain, release, delay].map(|seconds| seconds * RATE);
    let frames = (attack + decay + sustain + release + delay) as usize;
    let repeat = (repeat_time * RATE) as i64;

    let step = speed * hz * ((1.0 + randomness * random.between(-1.0, 1.0)) * TAU / RATE);
    let slope = speed * slide * (500.0 * TAU / RATE / RATE);
    let mut pitch = Pitch {
        phase: 0.0,
        step,
        slope,
        first: (step, slope),
        bend: speed * delta_slide * (500.0 * TAU / (RATE * RATE * RATE)),
        jump: speed * jump_hz * (TAU / RATE),
        jump_frames: (jump_time * RATE).max(1.0) as u64,
        to_jump: (jump_time * RATE).max(1.0) as u64,
        repeat_frames: repeat.unsigned_abs(),
        to_repeat: repeat.unsigned_abs(),
    };
    let modulation = (modulation != 0.0).then_some(modulation * (TAU / RATE));
    let mut jitter = Seed::from("zzfx noise").random();
    let envelope =
        Envelope { attack, decay, sustain, release, sustain_level, end: frames as f64 - delay };
    let mut waver = (repeat != 0 && tremolo != 0.0)
        .then(|| Phasor::new(1.0 / repeat as f64, 0.0, tremolo, 1.0));

    let mut samples = Vec::with_capacity(frames + BLOCK);
    while samples.len() < frames {
        let first_frame = samples.len();
        let mut scales = [1.0; BLOCK];
        if let Some(per_frame) = modulation {
            // To the last bit, since the noise shape magnifies any error in the phase.
            (first_frame..)
                .zip(&mut scales)
                .for_each(|(frame, scale)| *scale = libm::cos(per_frame * frame as f64));
        }
        if noise != 0.0 {
            // ZzFX's sin(i^5) differs from one JavaScript engine to the next; this is as random.
            let mut turns = [0.0; BLOCK];
            turns.fill_with(|| dsp::noise(&mut jitter));
            scales
                .iter_mut()
                .zip(turns)
                .for_each(|(scale, turn)| *scale *= 1.0 + noise * f64::from(dsp::sine(turn)));
        }
        let mut block = wave(shape, curve, &pitch.phases(&scales));
        envelope.apply(first_frame, &mut block);
        if let Some(waver) = &mut waver {
            let mut levels = [(1.0 - tremolo) as f32; BLOCK];
            waver.add_to(&mut levels);
            block.iter_mut().zip(levels).for_each(|(sample, level)| *sample *= level);
        }
        samples.extend_from_slice(&block);
    }
    samples.truncate(frames);

    let hold = ((crush * 100.0) as i64).unsigned_abs() as usize;
    if hold > 1 || delay > 0.0 || filter != 0.0 {
        hold_echo_and_filter(&mut samples, hold.max(1), delay, filter);
    }
    if !(0.0..RUNAWAY).contains(&peak(&samples)) {
        let help = "its ringing feeds back through the delay, so change filter or delay";
        return Err(SettingError::new("the filter blows up", help));
    }
    samples.iter_mut().for_each(|sample| *sample *= (volume * MASTER_VOLUME) as f32);
    Ok(samples)
}

/// Angles are in radians, and are added up in ZzFX's own order, so that they round alike.
struct Pitch {
    phase: f64,
    step: f64,
    slope: f64,
    /// The step and slope that a repeat goes back to.
    first: (f64, f64),
    bend: f64,
    jump: f64,
    jump_frames: u64,
    repeat_frames: u64,
    /// Frames until each is due; 0 if it is not coming.
    to_jump: u64,
    to_repeat: u64,
}

impl Pitch {
    fn phases(&mut self, scales: &[f64; BLOCK]) -> [f64; BLOCK] {
        let mut phases = [0.0; BLOCK];
        let mut done = 0;
        while done < BLOCK {
            let due = [self.to_jump, self.to_repeat].into_iter().filter(|&frames| frames > 0);
            let count = due.fold((BLOCK - done) as u64, u64::min);
            let (mut phase, mut step, mut slope) = (self.phase, self.step, self.slope);
            for (out, scale) in phases[done..][..count as usize].iter_mut().zip(&scales[done..]) {
                *out = phase;
                slope += self.bend;
                step += slope;
                phase += step * scale;
            }
            (self.phase, self.step, self.slope) = (phase, step, slope);
            done += count as usize;

            if self.to_jump == count {
                self.step += self.jump;
                self.first.0 += self.jump;
            }
            self.to_jump = self.to_jump.saturating_sub(count);
            if self.to_repeat == count {
                (self.step, self.slope) = self.first;
                self.to_repeat += self.repeat_frames;
                self.to_jump = if self.to_jump == 0 { self.jump_frames } else { self.to_jump };
            }
            self.to_repeat = self.to_repeat.saturating_sub(count);
        }
        phases
    }
}

fn wave(shape: f64, curve: f64, phases: &[f64; BLOCK]) -> [f32; BLOCK] {
    #[inline(always)]
    fn each(phases: &[f64; BLOCK], wave: impl Fn(f64) -> f64) -> [f32; BLOCK] {
        let mut block = [0.0; BLOCK];
        // Absurd phases leave nonsense in these formulas, but never nonsense outside the range.
        let bounded = |x: f32| if x.abs() <= 1.0 { x } else { 1f32.copysign(x) };
        block.iter_mut().zip(phases).for_each(|(out, &phase)| *out = bounded(wave(phase) as f32));
        block
    }
    let mut block = match shape {
        0.0 => each(phases, sine),
        ..=1.0 => each(phases, |phase| 1.0 - 4.0 * (floor(phase / TAU + 0.5) - phase / TAU).abs()),
        ..=2.0 => each(phases, |phase| 1.0 - 2.0 * (phase / TAU - floor(phase / TAU))),
        ..=3.0 => each(phases, tangent),
        ..=4.0 => each(phases, |phase| sine(cube(phase))),
        _ => {
            // The remainder keeps its sign, as JavaScript's does.
            let remainder = |turns: f64| (turns.abs() - floor(turns.abs())).copysign(turns);
            return each(
                phases,
                |phase| if remainder(phase / TAU) < curve / 2.0 { 1.0 } else { -1.0 },
            );
        }
    };
    if curve == 0.0 {
        block.iter_mut().for_each(|x| *x = if *x < 0.0 { -1.0 } else { 1.0 });
    } else if curve != 1.0 {
        block.iter_mut().for_each(|x| *x = power(x.abs(), curve as f32).copysign(*x));
    }
    block
}

/// Times are in frames.
struct Envelope {
    attack: f64,
    decay: f64,
    sustain: f64,
    release: f64,
    sustain_level: f64,
    end: f64,
}

impl Envelope {
    fn apply(&self, first_frame: usize, block: &mut [f32; BLOCK]) {
        let Self { attack, decay, sustain, release, sustain_level: level, end } = *self;
        let mut done = 0;
        while done < BLOCK {
            // The straight line that this frame is on: where it stops, its level here, and its slope.
            let frame = (first_frame + done) as f64;
            let (until, here, slope) = if frame < attack {
                (attack, frame / attack, 1.0 / attack)
            } else if frame < attack + decay {
                (
                    attack + decay,
                    1.0 - (frame - attack) / decay * (1.0 - level),
                    (level - 1.0) / decay,
                )
            } else if frame < attack + decay + sustain {
                (attack + decay + sustain, level, 0.0)
            } else if frame < end && release > 0.0 {
                (end, (end - frame) / release * level, -level / release)
            } else {
                (f64::INFINITY, 0.0, 0.0)
            };
            let count = ((until - frame).min(BLOCK as f64).ceil() as usize).clamp(1, BLOCK - done);
            let slope = slope.clamp(-1e6, 1e6) as f32;
            (0..)
                .zip(&mut block[done..][..count])
                .for_each(|(at, x)| *x *= here as f32 + slope * at as f32);
            done += count;
        }
    }
}

/// The steps in which a sample depends on those before it. The echo feeds back through the filter.
fn hold_echo_and_filter(samples: &mut [f32], hold: usize, delay: f64, filter: f64) {
    let (sin, cos) = libm::sincos(TAU * 2.0 * filter.abs() / RATE);
    let (scale, sign) = (1.0 / (1.0 + sin / 4.0), filter.signum());
    let (outer, middle) = ((1.0 + sign * cos) / 2.0 * scale, -(sign + cos) * scale);
    let (first, second) = (-2.0 * cos * scale, (1.0 - sin / 4.0) * scale);
    let (frames, per_delay) = (samples.len(), 1.0 / delay);

    let (mut inputs, mut outputs) = ([0.0; 2], [0.0; 2]);
    samples[..(hold - 1).min(frames)].fill(0.0);
    for frame in (hold - 1..frames).step_by(hold) {
        let mut value = f64::from(samples[frame]);
        if delay > 0.0 {
            let earlier = f64::from(frame as i32) - delay;
            let echo =
                if earlier < 0.0 { 0.0 } else { f64::from(samples[earlier as i32 as usize]) };
            let fading = (frames - frame) as i32 as f64 * per_delay;
            value = 0.5 * (value + echo * if fading < 1.0 { fading } else { 1.0 });
        }
        if filter != 0.0 {
            let fed =
                outer * (value + inputs[1]) + middle * inputs[0] + f64::from(dsp::KEEP_NORMAL);
            inputs = [value, inputs[0]];
            value = (fed - second * outputs[1]) - first * outputs[0];
            outputs = [value, outputs[0]];
        }
        samples[frame] = value as f32;
        if hold > 1 {
            samples[frame..(frame + hold).min(frames)].fill(value as f32);
        }
    }
}
