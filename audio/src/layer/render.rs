//! Turns layers into samples.

use fearless_simd::{Level, dispatch};
use seedkiln_core::{Random, Seed};

use super::material::{Mode, modes};
use super::{Layer, Timbre};
use crate::Wave;
use crate::dsp::svf::{Svf, Tuning};
use crate::dsp::wavetable::Wavetables;
use crate::dsp::{cycles, noise, peak, phase_step, sine, smooth_step};

/// Frames between updates of pitch and filters.
const STRIDE: usize = 16;

/// A decay falls by this many nepers (45 dB), and is then bent down to zero.
const DECAY_DEPTH: f64 = 5.2;

/// Semitones by which a `scatter` of 1 can move a hit.
const SCATTER_SEMITONES: f64 = 7.0;

/// The sum of the layers. It starts and ends at zero, and its mean is zero.
pub(crate) fn mix(layers: &[Layer], sample_rate: u32, seed: Seed) -> Vec<f32> {
    let rate = f64::from(sample_rate);
    let mut sum = vec![0.0; super::frames(layers, sample_rate)];
    let mut part = sum.clone();
    for (at, layer) in (0..).zip(layers) {
        part.fill(0.0);
        render(layer, rate, seed.nth(at), &mut part);
        // A layer that the sample rate has all but removed must not be raised back up.
        let scale = layer.gain as f32 / peak(&part).max(0.02);
        sum.iter_mut().zip(&part).for_each(|(sum, sample)| *sum += sample * scale);
    }
    centre(&mut sum, rate);
    sum
}

/// Removes rumble, and then what is left of the mean in a way that leaves both ends at zero.
fn centre(samples: &mut [f32], rate: f64) {
    let (mut filter, tuning) = (Svf::default(), Tuning::new(22.0 / rate, 0.6));
    let last = samples.len() - 1;
    let fade_frames = (0.01 * rate as f32).min(last as f32 / 4.0);
    for run in samples.chunks_mut(STRIDE) {
        run.iter_mut().for_each(|sample| *sample = filter.highpass(*sample, tuning));
        filter.flush();
    }
    for (left, sample) in (0..=fade_frames as i32).zip(samples.iter_mut().rev()) {
        *sample *= smooth_step(left as f32 / fade_frames);
    }
    let (total, last) = (samples.iter().map(|&sample| f64::from(sample)).sum::<f64>(), last as f64);
    let scale = total / (last * (last * last - 1.0) / 6.0).max(1.0);
    let arch = |at: i32| f64::from(at) * (last - f64::from(at));
    (0..).zip(samples).for_each(|(at, sample)| *sample -= (scale * arch(at)) as f32);
}

fn render(layer: &Layer, rate: f64, seed: Seed, out: &mut [f32]) {
    let mut oscillator = Oscillator::new(layer, rate, seed.child("noise").random());
    let mut random = seed.random();
    for hit in 0..layer.hits {
        let [early, detune, weaken] = [0; 3].map(|_| layer.scatter * random.between(-1.0, 1.0));
        let turn = f64::from(hit) + if hit > 0 { early / 2.0 } else { 0.0 };
        let step = layer.steps.get(hit as usize % layer.steps.len().max(1)).unwrap_or(&0.0);
        let along = f64::from(hit) / f64::from((layer.hits - 1).max(1));
        let level = libm::pow(layer.last_gain, along) * (1.0 - 0.8 * weaken.abs());
        let first_frame = (((layer.start + turn * layer.every) * rate) as usize).min(out.len());
        let frames = ((layer.hit_seconds() * rate) as usize).min(out.len() - first_frame);
        let semitones = step + SCATTER_SEMITONES * detune;
        let out = &mut out[first_frame..][..frames];
        dispatch!(Level::new(), _ => render_hit(layer, &mut oscillator, semitones, level as f32, out));
    }
}

#[inline(always)]
fn render_hit(
    layer: &Layer,
    oscillator: &mut Oscillator,
    semitones: f64,
    level: f32,
    out: &mut [f32],
) {
    let rate = oscillator.rate;
    let q = 0.707 * libm::exp2(4.0 * layer.resonance);
    let mut envelope = Envelope::new(layer, rate);
    let mut filters = [[Svf::default(); 2]; 2];
    let (length, steady_shift) = (out.len() as f64, libm::exp2(semitones / 12.0));
    oscillator.restart(length);
    let mut tunings = [None; 2];
    for (first_frame, out) in (0..).step_by(STRIDE).zip(out.chunks_mut(STRIDE)) {
        let share = f64::from(first_frame) / length;
        let along =
            if layer.curve == 1.0 { share } else { 1.0 - libm::pow(1.0 - share, layer.curve) };
        let waver = |frame: u32| sine((f64::from(frame) * layer.waver_hz / rate).fract() as f32);
        let shift = if layer.vibrato > 0.0 {
            libm::exp2((semitones + layer.vibrato * f64::from(waver(first_frame))) / 12.0)
        } else {
            steady_shift
        };

        let samples = &mut [0.0; STRIDE];
        oscillator.render(layer.hz.at(along).unwrap_or(440.0) * shift, samples);
        // Two filters in a row: noise needs steep edges to have any character.
        for (tunings, sweep) in tunings.iter_mut().zip([&layer.highpass, &layer.lowpass]) {
            if first_frame == 0 || sweep.moves() || layer.vibrato > 0.0 {
                *tunings =
                    sweep.at(along).map(|hz| Tuning::for_each_q(hz * shift / rate, [0.707, q]));
            }
        }
        // One loop for all four, so that each works while the others wait on their last sample.
        let [[high, higher], [low, lower]] = &mut filters;
        for x in samples.iter_mut() {
            if let Some([plain, ringing]) = tunings[0] {
                *x = higher.highpass(high.highpass(*x, plain), ringing);
            }
            if let Some([plain, ringing]) = tunings[1] {
                *x = lower.lowpass(low.lowpass(*x, plain), ringing);
            }
        }
        filters.as_flattened_mut().iter_mut().for_each(Svf::flush);
        if layer.tremolo > 0.0 {
            let dip = |frame: u32| layer.tremolo as f32 * (0.5 - 0.5 * waver(frame));
            (first_frame..).zip(samples.iter_mut()).for_each(|(frame, x)| *x *= 1.0 - dip(frame));
        }
        let shaped = samples.iter().zip(envelope.next_stride());
        out.iter_mut().zip(shaped).for_each(|(out, (x, gain))| *out += x * level * gain);
    }
}

struct Envelope {
    frame: f32,
    attack_frames: f32,
    decay_start: f32,
    falling: f64,
    /// What each frame of a stride multiplies `falling` by.
    falls: [f64; STRIDE],
    floor: f64,
}

impl Envelope {
    fn new(layer: &Layer, rate: f64) -> Self {
        Self {
            frame: 0.0,
            attack_frames: (layer.attack * rate).max(2.0) as f32,
            decay_start: ((layer.attack + layer.hold) * rate) as f32,
            falling: 1.0,
            falls: std::array::from_fn(|at| {
                libm::exp(-DECAY_DEPTH * (at + 1) as f64 / (layer.decay * rate))
            }),
            floor: libm::exp(-DECAY_DEPTH),
        }
    }

    #[inline(always)]
    fn next_stride(&mut self) -> [f32; STRIDE] {
        let mut gains = [0.0; STRIDE];
        if self.frame < self.decay_start.max(self.attack_frames) {
            gains.fill_with(|| self.next());
            return gains;
        }
        let (falling, floor) = (self.falling as f32, self.floor as f32);
        gains
            .iter_mut()
            .zip(self.falls)
            .for_each(|(gain, fall)| *gain = (falling * fall as f32 - floor).max(0.0));
        self.falling *= self.falls[STRIDE - 1];
        gains
    }

    fn next(&mut self) -> f32 {
        let rising = smooth_step(self.frame / self.attack_frames);
        self.frame += 1.0;
        if self.frame > self.decay_start {
            self.falling *= self.falls[0];
        }
        rising * (self.falling - self.floor).max(0.0) as f32
    }
}

/// A layer's raw sound.
struct Oscillator {
    timbre: Timbre,
    rate: f64,
    tables: Option<Wavetables>,
    modes: &'static [Mode],
    /// Each mode's level, and what a stride multiplies that by.
    ringing: Vec<[f64; 2]>,
    /// One for each mode, or just one.
    phases: Vec<u64>,
    random: Random,
    /// For static: the present level, and what its last change leaves for the next frame.
    held: f32,
    carry: f32,
}

impl Oscillator {
    fn new(layer: &Layer, rate: f64, random: Random) -> Self {
        let wave = match layer.timbre {
            Timbre::Sine => Some(Wave::Sine),
            Timbre::Triangle => Some(Wave::Triangle),
            Timbre::Square => Some(Wave::Square),
            Timbre::Sawtooth => Some(Wave::Sawtooth),
            _ => None,
        };
        let tables = wave.map(|wave| {
            let reach = layer.vibrato + SCATTER_SEMITONES * layer.scatter + 0.01;
            let bound = |hz: Option<f64>, pick: fn(f64, f64) -> f64, reach: f64| {
                let step = layer.steps.iter().copied().reduce(pick).unwrap_or(0.0);
                hz.unwrap_or(440.0) * libm::exp2((step + reach) / 12.0)
            };
            let mut tables = Wavetables::new(wave.spectrum(), rate);
            // Lower sweeps borrow this table, whose partials still reach far above them.
            let lowest = bound(layer.hz.lowest(), f64::min, -reach).max(60.0);
            tables.prepare(lowest, bound(layer.hz.highest(), f64::max, reach));
            tables
        });
        let modes = modes(layer.timbre);
        let phases = vec![0; modes.len().max(1)];
        let ringing = vec![[0.0; 2]; modes.len()];
        Self {
            timbre: layer.timbre,
            rate,
            tables,
            modes,
            ringing,
            phases,
            random,
            held: 0.0,
            carry: 0.0,
        }
    }

    /// Begins a hit of so many frames.
    fn restart(&mut self, frames: f64) {
        for (ringing, &(_, level, damping)) in self.ringing.iter_mut().zip(self.modes) {
            *ringing = [level.into(), libm::exp(-damping * STRIDE as f64 / frames)];
        }
        self.phases.fill(0);
    }

    /// Renders the next stride.
    #[inline(always)]
    fn render(&mut self, hz: f64, out: &mut [f32; STRIDE]) {
        let cycles_per_frame = hz / self.rate;
        if let Some(table) = self.tables.as_ref().and_then(|tables| tables.table(hz)) {
            table.add_to(out, &mut self.phases[0], phase_step(cycles_per_frame.min(0.5)), 1.0);
        }
        let modes = self.modes.iter().zip(&mut self.ringing).zip(&mut self.phases);
        for ((&(ratio, ..), [left, decay]), phase) in modes {
            // A mode fades out as it nears half the sample rate.
            let headroom = smooth_step((0.48 - ratio * cycles_per_frame) as f32 * 20.0);
            let level = *left as f32 * headroom;
            *left = if *left > 1e-4 { *left * *decay } else { 0.0 };
            if level > 1e-4 {
                let step = phase_step(ratio * cycles_per_frame);
                let (first, per_frame) = (cycles(*phase), cycles(step));
                for (at, sample) in out.iter_mut().enumerate() {
                    *sample += level * sine(first + at as f32 * per_frame);
                }
                *phase = phase.wrapping_add(step.wrapping_mul(out.len() as u64));
            }
        }
        match self.timbre {
            Timbre::Noise => out.fill_with(|| noise(&mut self.random)),
            Timbre::Static => {
                self.render_static(phase_step(cycles_per_frame.min(0.99)).max(1), out)
            }
            _ => {}
        }
    }

    /// Each change of level is spread over two frames (a "polyBLEP"), to soften its aliasing.
    fn render_static(&mut self, step: u64, out: &mut [f32]) {
        for sample in out {
            *sample = self.held + std::mem::take(&mut self.carry);
            let (phase, has_wrapped) = self.phases[0].overflowing_add(step);
            self.phases[0] = phase;
            if has_wrapped {
                let next = noise(&mut self.random);
                let (jump, since) = (next - self.held, phase as f32 / step as f32);
                *sample += 0.5 * jump * since * since;
                self.carry = -0.5 * jump * (1.0 - since) * (1.0 - since);
                self.held = next;
            }
        }
    }
}
