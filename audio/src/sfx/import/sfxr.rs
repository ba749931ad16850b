//! Makes the samples of an sfxr sound, as the program that it came from does. The oscillator and filters run at 8 steps a frame.

use seedkiln_core::Random;

use super::sfxr_text::{Parameters, Program};
use crate::dsp::phasor::turned;
use crate::dsp::{KEEP_NORMAL, noise, sine};

const STEPS: usize = 8;
const FLANGER_STEPS: usize = 1024;

type Steps = [f32; STEPS];

/// `speed` multiplies the pitch.
pub(super) fn render(parameters: &Parameters, speed: f64, random: &mut Random) -> Vec<f32> {
    let [
        attack,
        sustain,
        punch,
        decay,
        base,
        limit,
        ramp,
        ramp_change,
        vibrato_depth,
        vibrato_speed,
        leap,
        leap_speed,
        duty,
        duty_ramp,
        repeat_speed,
        flange,
        flange_ramp,
        cutoff,
        cutoff_ramp,
        resonance,
        low_cut,
        low_cut_ramp,
    ] = parameters.sliders;
    let program = parameters.program;
    // Only in jsfxr does the duty shape a saw.
    let (duty, duty_ramp) = if program != Program::Jsfxr && parameters.wave == 1 {
        (1.0, 0.0)
    } else {
        (duty, duty_ramp)
    };
    let period_of = |slider: f64| 100.0 / (slider * slider + 0.001) / speed;
    let frames_of = |speed: f64| ((1.0 - speed) * (1.0 - speed) * 20_000.0 + 32.0) as usize;
    let start = Course {
        period: period_of(base),
        growth: 1.0 - ramp * ramp * ramp * 0.01,
        duty: 0.5 - duty * 0.5,
        leap_at: if leap_speed == 1.0 { usize::MAX } else { frames_of(leap_speed) },
    };
    let (longest_period, growth_change) =
        (period_of(limit), -(ramp_change * ramp_change * ramp_change) * 1e-6);
    let leap = 1.0 + leap * leap * if leap >= 0.0 { -0.9 } else { 10.0 };
    let repeat_frames = if repeat_speed == 0.0 { usize::MAX } else { frames_of(repeat_speed) };
    let mut vibrato = Turning::new(vibrato_speed * vibrato_speed * 0.01);

    let mut oscillator = Oscillator { wave: parameters.wave, step: 0, levels: [0.0; 32], random };
    oscillator.renew_noise();
    let mut lowpass = (cutoff != 1.0).then(|| Lowpass::new(cutoff, cutoff_ramp, resonance));
    let mut highpass = Highpass {
        leak: low_cut * low_cut * 0.1,
        growth: 1.0 + low_cut_ramp * 0.0003,
        least_leak: if program == Program::As3sfxr && cutoff == 1.0 && low_cut == 0.0 {
            0.0
        } else {
            1e-5
        },
        ..Highpass::default()
    };
    let mut flanger = Flanger {
        lag: flange * flange.abs() * 1020.0,
        drift: match program {
            Program::As3sfxr => flange_ramp * flange_ramp * flange_ramp * 0.2,
            _ => flange_ramp * flange_ramp.abs(),
        },
        totals: [0.0; FLANGER_STEPS * 2],
        step: 0,
    };

    let gain = gain(parameters, flange != 0.0 || flange_ramp != 0.0) / STEPS as f64;
    let [attack, sustain, decay] = stage_frames(program, [attack, sustain, decay]);
    // Each stage as its frames, its first level and its change. A stage of no length, where jsfxr
    // divides 0 by 0, stays at its first level.
    let stages = [
        (1..attack + 1, 0.0, 1.0),
        (0..sustain + 1, 1.0 + 2.0 * punch, -2.0 * punch),
        (0..decay + 1, 1.0, -1.0),
    ];
    let (mut samples, mut course, mut to_repeat) =
        (Vec::with_capacity(attack + sustain + decay + 2), start, repeat_frames);
    for (frames, first_level, change) in stages {
        let slope = change / (frames.end - 1).max(1) as f64;
        for frame in frames {
            to_repeat -= 1;
            if to_repeat == 0 {
                (course, to_repeat) = (start, repeat_frames);
                // jsfxr times the leap from the sound's start, and the others from the repeat's.
                if program != Program::Jsfxr {
                    course.leap_at = start.leap_at.saturating_add(samples.len());
                }
            }
            if samples.len() >= course.leap_at {
                (course.period, course.leap_at) = (course.period * leap, usize::MAX);
            }
            course.growth += growth_change;
            course.period *= course.growth;
            if course.period > longest_period {
                if limit > 0.0 {
                    return samples;
                }
                course.period = longest_period;
            }
            course.duty = (course.duty - duty_ramp * 0.000_05).clamp(0.0, 0.5);
            let waver = if vibrato_depth > 0.0 {
                1.0 + vibrato.next() * (vibrato_depth * 0.5)
            } else {
                1.0
            };

            let mut steps =
                oscillator.frame(((course.period * waver) as i32).max(STEPS as i32), course.duty);
            if let Some(lowpass) = &mut lowpass {
                lowpass.filter(&mut steps);
            }
            let sum = flanger.sum(highpass.filter(steps));
            samples.push((sum * (first_level + slope * f64::from(frame as i32)) * gain) as f32);
        }
    }
    samples
}

fn gain(parameters: &Parameters, is_flanged: bool) -> f64 {
    let volume = parameters.volume;
    match parameters.program {
        Program::Jsfxr => libm::expm1(volume),
        // That of the WAV files that it exports.
        Program::Sfxr => 0.4 * volume,
        // It leaves out an idle flanger, which in the others doubles the sound.
        Program::As3sfxr => volume * volume * if is_flanged { 1.0 } else { 0.5 },
    }
}

/// From the sliders for attack, sustain and decay.
fn stage_frames(program: Program, [attack, sustain, decay]: [f64; 3]) -> [usize; 3] {
    let frames = |slider: f64| (slider * slider * 100_000.0) as usize;
    if program != Program::As3sfxr {
        return [attack, sustain, decay].map(frames);
    }
    // It stretches a very short sound, and lengthens every decay a little.
    let sliders = [attack.abs(), sustain.max(0.01), decay.abs()];
    let stretch = (0.18 / sliders.iter().sum::<f64>()).max(1.0);
    let [attack, sustain, decay] = sliders.map(|slider| frames(slider * stretch));
    [attack, sustain, decay + 12]
}

/// What starts afresh at each repeat.
#[derive(Clone, Copy)]
struct Course {
    /// In steps.
    period: f64,
    growth: f64,
    duty: f64,
    /// The frame of the sound from which the pitch leaps.
    leap_at: usize,
}

/// A sine, by rotation.
struct Turning {
    turn: (f64, f64),
    at: (f64, f64),
}

impl Turning {
    fn new(radians_per_frame: f64) -> Self {
        Self { turn: libm::sincos(radians_per_frame), at: (0.0, 1.0) }
    }

    fn next(&mut self) -> f64 {
        self.at = turned(self.at, self.turn);
        self.at.0
    }
}

struct Oscillator<'a> {
    wave: u8,
    step: i32,
    /// The noise of one period.
    levels: [f32; 32],
    random: &'a mut Random,
}

impl Oscillator<'_> {
    fn renew_noise(&mut self) {
        if self.wave == 3 {
            self.levels.fill_with(|| noise(self.random));
        }
    }

    #[inline(always)]
    fn frame(&mut self, period: i32, duty: f64) -> Steps {
        if self.step >= period {
            // The period has shrunk past the phase.
            self.step = (self.step + 1) % period - 1;
            self.renew_noise();
        }
        // A period is at least a frame long, so the phase wraps at most once.
        let wrap = |step: i32| (step - if step >= period { period } else { 0 }) as f32;
        let mut steps: Steps = [0.0; STEPS];
        (1..).zip(&mut steps).for_each(|(ahead, step)| *step = wrap(self.step + ahead));
        let wraps_at = (period - self.step - 1) as usize;
        self.step = steps[STEPS - 1] as i32;

        let (edge, per_step) = ((duty * f64::from(period)) as f32, 1.0 / period as f32);
        match self.wave {
            0 => steps.iter_mut().for_each(|x| *x = if *x < edge { 0.5 } else { -0.5 }),
            1 => {
                let (rise, fall) = (2.0 / edge, 2.0 / (period as f32 - edge));
                steps.iter_mut().for_each(|x| {
                    *x = if *x < edge { *x * rise - 1.0 } else { 1.0 - (*x - edge) * fall }
                });
            }
            2 => steps.iter_mut().for_each(|x| *x = sine(*x * per_step)),
            _ => {
                for (at, step) in steps.iter_mut().enumerate() {
                    if at == wraps_at {
                        self.renew_noise();
                    }
                    *step = self.levels[(*step * per_step * 32.0) as u8 as usize % 32];
                }
            }
        }
        steps
    }
}

/// A mass on a spring.
struct Lowpass {
    stiffness: f64,
    /// Of the stiffness, at each frame.
    growth: f64,
    kept: f32,
    position: f32,
    speed: f32,
}

impl Lowpass {
    fn new(cutoff: f64, ramp: f64, resonance: f64) -> Self {
        let stiffness = cutoff * cutoff * cutoff * 0.1;
        let damping =
            (5.0 / (1.0 + resonance * resonance * 20.0) * (0.01 + stiffness)).clamp(0.0, 0.8);
        let step_growth = 1.0 + ramp * 0.0001;
        Self {
            // The stiffness of a frame's middle stands for all its steps.
            stiffness: stiffness.clamp(0.0, 0.1) * libm::pow(step_growth, -3.5),
            growth: libm::pow(step_growth, STEPS as f64),
            kept: (1.0 - damping) as f32,
            position: 0.0,
            speed: 0.0,
        }
    }

    #[inline(always)]
    fn filter(&mut self, steps: &mut Steps) {
        self.stiffness = (self.stiffness * self.growth).clamp(1e-12, 0.1);
        let pull = self.stiffness as f32 * self.kept;
        let (mut position, mut speed) = (self.position, self.speed);
        for step in steps {
            let driven = speed * self.kept + (*step * pull + KEEP_NORMAL);
            (position, speed) = (position * (1.0 - pull) + driven, driven - position * pull);
            *step = position;
        }
        (self.position, self.speed) = (position, speed);
    }
}

#[derive(Default)]
struct Highpass {
    leak: f64,
    growth: f64,
    least_leak: f64,
    /// What the filter has let leak away: the input less the output.
    lost: f32,
}

impl Highpass {
    #[inline(always)]
    fn filter(&mut self, steps: Steps) -> Steps {
        self.leak = (self.leak * self.growth).clamp(self.least_leak, 0.1);
        let leak = self.leak as f32;
        // What the frame's own input loses does not wait on the frame before.
        let (mut fresh, mut remaining, mut out) = (0.0, 1.0, steps);
        for step in &mut out {
            fresh = fresh * (1.0 - leak) + *step * leak;
            remaining *= 1.0 - leak;
            *step -= fresh + remaining * self.lost;
        }
        self.lost = fresh + remaining * self.lost;
        out
    }
}

/// Adds a delayed copy. Only each frame's sum is needed, which running totals give at once.
struct Flanger {
    lag: f64,
    drift: f64,
    totals: [f64; FLANGER_STEPS * 2],
    step: usize,
}

impl Flanger {
    #[inline(always)]
    fn sum(&mut self, steps: Steps) -> f64 {
        if self.lag == 0.0 && self.drift == 0.0 && self.step == 0 {
            let [a, b, c, d, e, f, g, h] = steps;
            return 2.0 * f64::from(((a + e) + (b + f)) + ((c + g) + (d + h)));
        }
        const RING: usize = FLANGER_STEPS * 2;
        self.lag += self.drift;
        let whole = self.lag as i32;
        let lag = ((whole - i32::from(f64::from(whole) > self.lag)).unsigned_abs() as usize)
            .min(FLANGER_STEPS - 1);
        let (before, mut sum) = (self.totals[self.step % RING], 0.0);
        for step in steps {
            sum += step;
            self.step += 1;
            self.totals[self.step % RING] = before + f64::from(sum);
        }
        let total = |back: usize| self.totals[self.step.wrapping_sub(back) % RING];
        f64::from(sum) + (total(lag) - total(lag + STEPS))
    }
}
