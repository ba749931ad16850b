//! Turns layers into samples.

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
    for (at, sample) in samples.iter_mut().enumerate() {
        *sample = filter.highpass(*sample, tuning) * smooth_step((last - at) as f32 / fade_frames);
        filter.flush();
    }
    let arch = |at: usize| (at * (last - at)) as f64;
    let total: f64 = samples.iter().map(|&sample| f64::from(sample)).sum();
    let scale = total / (0..=last).map(arch).sum::<f64>().max(1.0);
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
        render_hit(
            layer,
            &mut oscillator,
            semitones,
            level as f32,
            &mut out[first_frame..][..frames],
        );
    }
}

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
    let length = out.len() as f64;
    oscillator.restart();
    for (first_frame, out) in (0..).step_by(STRIDE).zip(out.chunks_mut(STRIDE)) {
        let share = f64::from(first_frame) / length;
        let along = 1.0 - libm::pow(1.0 - share, layer.curve);
        let waver = |frame: u32| sine((f64::from(frame) * layer.waver_hz / rate).fract() as f32);
        let shift = libm::exp2((semitones + layer.vibrato * f64::from(waver(first_frame))) / 12.0);

        let samples = &mut [0.0; STRIDE][..out.len()];
        oscillator.render(layer.hz.at(along).unwrap_or(440.0) * shift, share, samples);
        // Two filters in a row: noise needs steep edges to have any character.
        let tunings = |hz: f64| [0.707, q].map(|q| Tuning::new(hz * shift / rate, q));
        if let Some([plain, ringing]) = layer.highpass.at(along).map(tunings) {
            let [first, second] = &mut filters[0];
            samples
                .iter_mut()
                .for_each(|x| *x = second.highpass(first.highpass(*x, plain), ringing));
        }
        if let Some([plain, ringing]) = layer.lowpass.at(along).map(tunings) {
            let [first, second] = &mut filters[1];
            samples.iter_mut().for_each(|x| *x = second.lowpass(first.lowpass(*x, plain), ringing));
        }
        filters.as_flattened_mut().iter_mut().for_each(Svf::flush);
        for ((frame, out), sample) in (first_frame..).zip(out).zip(samples) {
            let dip = if layer.tremolo > 0.0 {
                layer.tremolo as f32 * (0.5 - 0.5 * waver(frame))
            } else {
                0.0
            };
            *out += *sample * level * envelope.next() * (1.0 - dip);
        }
    }
}

struct Envelope {
    frame: f32,
    attack_frames: f32,
    decay_start: f32,
    falling: f64,
    fall: f64,
    floor: f64,
}

impl Envelope {
    fn new(layer: &Layer, rate: f64) -> Self {
        Self {
            frame: 0.0,
            attack_frames: (layer.attack * rate).max(2.0) as f32,
            decay_start: ((layer.attack + layer.hold) * rate) as f32,
            falling: 1.0,
            fall: libm::exp(-DECAY_DEPTH / (layer.decay * rate)),
            floor: libm::exp(-DECAY_DEPTH),
        }
    }

    fn next(&mut self) -> f32 {
        let rising = smooth_step(self.frame / self.attack_frames);
        self.frame += 1.0;
        if self.frame > self.decay_start {
            self.falling *= self.fall;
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
        Self { timbre: layer.timbre, rate, tables, modes, phases, random, held: 0.0, carry: 0.0 }
    }

    fn restart(&mut self) {
        self.phases.fill(0);
    }

    /// `share` is how much of the hit is over.
    fn render(&mut self, hz: f64, share: f64, out: &mut [f32]) {
        let cycles_per_frame = hz / self.rate;
        if let Some(table) = self.tables.as_ref().and_then(|tables| tables.table(hz)) {
            table.add_to(out, &mut self.phases[0], phase_step(cycles_per_frame.min(0.5)), 1.0);
        }
        for (&(ratio, level, damping), phase) in self.modes.iter().zip(&mut self.phases) {
            // A mode fades out as it nears half the sample rate.
            let headroom = smooth_step((0.48 - ratio * cycles_per_frame) as f32 * 20.0);
            let level = level * headroom * libm::exp(-damping * share) as f32;
            if level > 1e-4 {
                let step = phase_step(ratio * cycles_per_frame);
                let (first, per_frame) = (cycles(*phase), cycles(step));
                (0..)
                    .zip(out.iter_mut())
                    .for_each(|(at, x)| *x += level * sine(first + at as f32 * per_frame));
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
