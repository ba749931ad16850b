//! Held tones: band-limited oscillators, a moving low-pass filter, vibrato and breath.

use std::f64::consts::PI;
use std::sync::Arc;

use seedkiln_core::{Random, Seed};

use super::{Engine, Instrument, Patch, USUAL_VELOCITY};
use crate::dsp::svf::{Svf, Tuning};
use crate::dsp::wavetable::Wavetables;
use crate::dsp::{noise, phase_step, sine, smooth_step};
use crate::synth::BLOCK;
use crate::theory::hz;

/// How far vibrato and detuning can take a pitch, as a ratio.
const PITCH_REACH: f64 = 1.03;

/// The flat oscillator of an ensemble is this much louder than the sharp one, and nearer to the
/// pitch by its square. They balance, but their beats do not line up into a tremolo.
const LOPSIDED: f64 = 1.27;

/// What makes one of these instruments itself.
#[derive(Clone, Copy)]
struct Design {
    /// The amplitude of each harmonic, by its number, and how many there are.
    harmonic: fn(f64) -> f64,
    harmonics: usize,
    /// The level of two more oscillators, and the cents by which they lie apart from middle C.
    ensemble: Option<(f32, f64)>,
    filter: Option<Filter>,
    /// The level that a note settles to, and the seconds that it takes to get most of the way.
    sustain: (f64, f64),
    /// Its depth in cents, and the seconds before it is fully there.
    vibrato: (f64, f64),
    /// The level of noise around the second harmonic.
    breath: f32,
}

#[derive(Clone, Copy)]
struct Filter {
    /// It settles at `hz` plus this many times the note's frequency.
    hz: f64,
    tracking: f64,
    /// It starts this many octaves away, and takes `seconds` to get most of the way back.
    octaves: f64,
    seconds: f64,
    q: f64,
}

fn sawtooth(number: f64) -> f64 {
    1.0 / number
}

fn design(instrument: Instrument) -> Design {
    let plain = Design {
        harmonic: sawtooth,
        harmonics: 256,
        ensemble: None,
        filter: None,
        sustain: (1.0, 1.0),
        vibrato: (0.0, 1.0),
        breath: 0.0,
    };
    let filter =
        |hz, tracking, octaves, seconds, q| Some(Filter { hz, tracking, octaves, seconds, q });
    match instrument {
        Instrument::Pad => Design {
            harmonic: |number| (if number % 2.0 == 0.0 { 0.6 } else { 1.0 }) / number,
            ensemble: Some((0.42, 12.0)),
            filter: filter(650.0, 1.6, -0.7, 0.9, 0.8),
            vibrato: (3.0, 0.5),
            ..plain
        },
        Instrument::Bass => Design {
            harmonic: |number| if number == 1.0 { 1.25 } else { 1.0 / number },
            filter: filter(220.0, 2.6, 2.2, 0.085, 1.15),
            sustain: (0.6, 0.35),
            ..plain
        },
        Instrument::Lead => Design {
            // A pulse that is a little off square, with some sawtooth.
            harmonic: |number| (0.35 + libm::sin(0.42 * PI * number).abs()) / number,
            ensemble: Some((0.2, 7.0)),
            filter: filter(1700.0, 2.5, 1.1, 0.18, 1.1),
            sustain: (0.75, 0.25),
            vibrato: (14.0, 0.55),
            ..plain
        },
        Instrument::Flute => Design {
            harmonic: |number| [1.0, 0.32, 0.17, 0.05, 0.035, 0.012, 0.008][number as usize - 1],
            harmonics: 7,
            filter: filter(1800.0, 2.5, -0.8, 0.07, 0.7),
            sustain: (0.88, 0.3),
            vibrato: (11.0, 0.5),
            breath: 0.1,
            ..plain
        },
        Instrument::Strings => Design {
            // A bow a seventh of the way along the string weakens every seventh harmonic.
            harmonic: |number| (0.45 + 0.55 * libm::sin(PI * number / 7.0).abs()) / number,
            ensemble: Some((0.5, 8.0)),
            filter: filter(2600.0, 2.0, -0.9, 0.14, 0.75),
            vibrato: (9.0, 0.3),
            breath: 0.02,
            ..plain
        },
        Instrument::Organ => Design {
            harmonic: |number| [1.0, 0.1, 0.2, 0.5][number as usize - 1],
            harmonics: 4,
            ..plain
        },
        _ => Design {
            harmonic: |number| libm::sin(PI * number / 4.0) / number,
            sustain: (0.6, 0.22),
            vibrato: (10.0, 0.6),
            ..plain
        },
    }
}

#[derive(Clone)]
pub(super) struct Analog {
    design: Design,
    tables: Arc<Wavetables>,
    rate: f64,
    /// Octaves by which the brightness moves the filter.
    opening: f64,
    /// What each block multiplies the note's `fading` by.
    block_decays: [f64; 3],
    note: Note,
}

#[derive(Clone)]
struct Note {
    hz: f64,
    cutoff: f64,
    seconds: f64,
    /// How much is left of the filter's sweep, the level's first fall and the first puff of breath.
    fading: [f64; 3],
    phases: [u64; 3],
    /// The rate in Hz and the phase of each oscillator's vibrato.
    wavers: [(f64, f64); 3],
    detune: f64,
    ensemble_level: f32,
    level: f32,
    filter: (Svf, Tuning),
    breath: (Svf, Tuning),
    random: Random,
}

impl Analog {
    pub(super) fn new(patch: &Patch, pitches: &[i32]) -> Self {
        let design = design(patch.instrument);
        let rate = f64::from(patch.sample_rate);
        let tilt = (patch.brightness - 0.5) * if design.filter.is_some() { 0.5 } else { 1.4 };
        let term = |number: f64| {
            let amplitude = 0.3 * (design.harmonic)(number) * libm::pow(number, tilt);
            // A pulse is a sum of cosines; the others are of sines.
            if patch.instrument == Instrument::Chip { [amplitude, 0.0] } else { [0.0, amplitude] }
        };
        let mut tables =
            Wavetables::new((1..=design.harmonics).map(|n| term(n as f64)).collect(), rate);
        for top in pitches.iter().map(|&pitch| hz(pitch.into()) * PITCH_REACH) {
            tables.prepare(top, top);
        }
        let opening = (patch.brightness - 0.5) * 3.5;
        let note = Note::new(&design, 440.0, 0.0, rate, Seed::default());
        let time_constants =
            [design.filter.map_or(1.0, |filter| filter.seconds), design.sustain.1, 0.05];
        let block_decays =
            time_constants.map(|seconds| libm::exp(-(BLOCK as f64) / (seconds * rate)));
        Self { design, tables: Arc::new(tables), rate, opening, block_decays, note }
    }
}

impl Note {
    fn new(design: &Design, hz: f64, opening: f64, rate: f64, seed: Seed) -> Self {
        let mut random = seed.random();
        let cutoff = design.filter.map_or(0.0, |f| (f.hz + f.tracking * hz) * libm::exp2(opening));
        let mut note = Self {
            hz,
            cutoff,
            seconds: 0.0,
            fading: [1.0; 3],
            // The outer oscillators start opposite each other, so that no note begins thin or loud.
            phases: {
                let turn = random.bits();
                [0, turn, turn.wrapping_add(1 << 63)]
            },
            wavers: [5.3, 4.6, 5.9].map(|hz| (hz * random.between(0.94, 1.06), random.unit())),
            // High notes would otherwise beat fast enough to flutter.
            detune: design
                .ensemble
                .map_or(0.0, |(_, cents)| cents * libm::pow(261.6 / hz, 0.4).min(1.0)),
            ensemble_level: design.ensemble.map_or(0.0, |(level, _)| level),
            level: 1.0,
            filter: Default::default(),
            breath: (Svf::default(), Tuning::new((2.0 * hz + 600.0).min(0.35 * rate) / rate, 1.1)),
            random,
        };
        note.filter.1 =
            design.filter.map_or(Tuning::default(), |filter| note.tuning(&filter, rate));
        note
    }

    fn tuning(&self, filter: &Filter, rate: f64) -> Tuning {
        let octaves = filter.octaves * self.fading[0];
        Tuning::new((self.cutoff * libm::exp2(octaves) / rate).min(0.45), filter.q)
    }
}

impl Engine for Analog {
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed) {
        let opening = self.opening + 1.6 * f64::from(velocity - USUAL_VELOCITY);
        self.note = Note::new(&self.design, hz(pitch.into()), opening, self.rate, seed);
    }

    /// The ensemble's slow beating would sway a short measurement, so its share is worked out.
    fn start_for_measuring(&mut self, pitch: i32) -> f64 {
        self.start(pitch, USUAL_VELOCITY, Seed::from_bits(0));
        let level = f64::from(std::mem::take(&mut self.note.ensemble_level));
        -10.0 * libm::log10(1.0 + (1.0 + LOPSIDED * LOPSIDED) * level * level)
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        let Self { design, note, rate, .. } = self;
        let Some(table) = self.tables.table(note.hz * PITCH_REACH) else { return false };
        let depth =
            design.vibrato.0 * f64::from(smooth_step((note.seconds / design.vibrato.1) as f32));
        let (detune, level) = (note.detune, note.ensemble_level);
        let oscillators = [
            (0.0, 1.0),
            (detune, level),
            (-detune / (LOPSIDED * LOPSIDED), level * LOPSIDED as f32),
        ];
        let mut first_waver = None;
        for (((cents, level), phase), (waver_hz, lag)) in
            oscillators.into_iter().zip(&mut note.phases).zip(note.wavers)
        {
            if level == 0.0 {
                break;
            }
            let waver = f64::from(sine((note.seconds * waver_hz + lag).fract() as f32));
            first_waver.get_or_insert(waver);
            // For so few cents, the ratio is a straight line.
            let ratio = 1.0 + (cents + depth * waver) * (std::f64::consts::LN_2 / 1200.0);
            table.add_to(out, phase, phase_step(note.hz * ratio / *rate), level);
        }
        if design.breath > 0.0 {
            // A puff as the note speaks, then a steady hiss. The scale keeps it the same at any rate.
            let puff = 1.0 + 2.5 * note.fading[2];
            let level = design.breath * (0.3 * puff * (*rate / 44_100.0).sqrt()) as f32;
            let (filter, tuning) = &mut note.breath;
            out.iter_mut()
                .for_each(|x| *x += level * filter.bandpass(noise(&mut note.random), *tuning));
        }

        note.seconds += BLOCK as f64 / *rate;
        for (left, decay) in note.fading.iter_mut().zip(self.block_decays) {
            *left = if *left > 1e-4 { *left * decay } else { 0.0 };
        }
        let share = |at: i32| at as f32 / BLOCK as f32;
        if let Some(filter) = &design.filter {
            let (mut state, last) = note.filter;
            let next = if note.fading[0] > 0.0 { note.tuning(filter, *rate) } else { last };
            // A quick sweep is taken in smaller steps, which keeps it from buzzing.
            let steps = if note.fading[0] * (1.0 - self.block_decays[0]) > 0.003 { 4 } else { 1 };
            for (step, samples) in (1..).zip(out.chunks_mut(BLOCK / steps)) {
                state.lowpass_run(samples, last.toward(next, step as f32 / steps as f32));
            }
            note.filter = (state, next);
        }
        let sustain = design.sustain.0;
        // Vibrato sways the level a little too, as it does on a real instrument.
        let sway = 1.0 + 0.006 * depth * first_waver.unwrap_or(0.0);
        let next = ((sustain + (1.0 - sustain) * note.fading[1]) * sway) as f32;
        let last = std::mem::replace(&mut note.level, next);
        (1..).zip(out).for_each(|(at, sample)| *sample *= last + (next - last) * share(at));
        true
    }
}
