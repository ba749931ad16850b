//! Held tones: band-limited oscillators, a moving low-pass filter, vibrato and breath.

use std::f32::consts::LN_2;
use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use seedkiln_core::{Random, Seed};

use super::held::{Ensemble, Filter, Held};
use super::{Engine, Patch, USUAL_VELOCITY};
use crate::dsp::cascade::{Cascade, band};
use crate::dsp::pitched::{MOST_BEND, PitchedWave};
use crate::dsp::svf::{Svf, Tuning};
use crate::dsp::wavetable::Wavetables;
use crate::dsp::{noise, sine, smooth_step};
use crate::synth::BLOCK;
use crate::theory::hz;

/// The flat oscillator of an ensemble is this much louder than the sharp one, and nearer to the
/// pitch by its square. They balance, but their beats do not line up into a tremolo.
const LOPSIDED: f32 = 1.27;

/// The filter is tuned this many blocks ahead, and glides there.
const GLIDE_BLOCKS: u32 = 4;

/// For so few cents, a pitch rises in a straight line.
const BEND_PER_CENT: f32 = LN_2 / 1200.0;

#[derive(Clone)]
pub(super) struct Analog {
    design: Held,
    /// The widest vectors that the processor has. All widths give the same bits.
    lanes: Level,
    /// By pitch, in order.
    waves: Arc<[Pitched]>,
    rate: f64,
    /// Octaves by which the brightness moves the filter.
    opening: f64,
    /// What is left of the filter's sweep after each glide.
    sweep_decay: f64,
    /// What each block multiplies the note's `fading` by.
    block_decays: [f32; 2],
    /// The share of the vibrato's onset that passes in a block.
    block_onset: f32,
    /// The most that vibrato's phase strays in a block, where 2^32 is a cycle.
    block_stray: f32,
    note: Note,
}

/// What is worked out ahead for one pitch.
struct Pitched {
    pitch: i32,
    wave: PitchedWave,
    breath: Option<Cascade>,
}

#[derive(Clone)]
struct Note {
    wave: Option<usize>,
    blocks: u32,
    /// How much is left of the level's first fall and the first puff of breath.
    fading: [f32; 2],
    phases: [u64; 3],
    levels: [f32; 3],
    /// For each oscillator, and one more to fill a vector: its cents off the pitch, the phase of
    /// its vibrato where 2^32 is a cycle, that phase's step, and its bend in the coming block.
    detunes: [f32; 4],
    wavers: [u32; 4],
    waver_steps: [u32; 4],
    bends: [f32; 4],
    /// Where the level stands, and where it goes in the coming block.
    level: [f32; 2],
    filter: MovingFilter,
    breath: Option<Cascade>,
    random: Random,
}

#[derive(Clone, Default)]
struct MovingFilter {
    state: Svf,
    /// In cycles per frame, once it has settled.
    cutoff: f64,
    sweep_left: f64,
    glide: [Tuning; 2],
}

impl MovingFilter {
    fn tuning(&self, filter: &Filter) -> Tuning {
        let cutoff = self.cutoff * libm::exp2(filter.octaves * self.sweep_left);
        Tuning::new(cutoff.min(0.45), filter.q)
    }

    fn start_glide(&mut self, filter: &Filter, decay: f64) {
        self.glide[0] = self.glide[1];
        if self.sweep_left > 1e-3 {
            self.sweep_left *= decay;
            self.glide[1] = self.tuning(filter);
        }
    }
}

impl Analog {
    pub(super) fn bytes(design: &Held, patch: &Patch, pitch: i32) -> f64 {
        let cycles_per_frame = hz(pitch.into()) / f64::from(patch.sample_rate);
        PitchedWave::bytes(design.harmonics as f64, cycles_per_frame)
    }

    /// `pitches` are in order.
    pub(super) fn new(design: Held, patch: &Patch, pitches: &[i32]) -> Self {
        let rate = f64::from(patch.sample_rate);
        let tilt = (patch.brightness - 0.5) * if design.filter.is_some() { 0.5 } else { 1.4 };
        let term = |number: f64| {
            let amplitude = 0.3 * (design.harmonic)(number) * libm::pow(number, tilt);
            if design.is_cosines { [amplitude, 0.0] } else { [0.0, amplitude] }
        };
        let mut tables =
            Wavetables::new((1..=design.harmonics).map(|n| term(n as f64)).collect(), rate);
        let wave = |&pitch: &i32| {
            let highest = hz(pitch.into()) * (1.0 + MOST_BEND);
            tables.prepare(highest, highest);
            let table = tables.table(highest).filter(|table| table.partials() > 0)?;
            let breath_hz = (2.0 * hz(pitch.into()) + 600.0).min(0.35 * rate);
            let breath = (design.breath > 0.0).then(|| Cascade::new(&[band(rate, breath_hz, 1.1)]));
            Some(Pitched { pitch, wave: PitchedWave::new(table, hz(pitch.into()) / rate), breath })
        };
        let block_seconds = BLOCK as f64 / rate;
        let sweep_seconds = design.filter.map_or(1.0, |filter| filter.seconds);
        Self {
            design,
            lanes: Level::new(),
            waves: pitches.iter().filter_map(wave).collect(),
            rate,
            opening: (patch.brightness - 0.5) * 3.5,
            sweep_decay: libm::exp(-f64::from(GLIDE_BLOCKS) * block_seconds / sweep_seconds),
            block_decays: [design.sustain.seconds, 0.05]
                .map(|s| libm::exp(-block_seconds / s) as f32),
            block_onset: (block_seconds / design.vibrato.seconds) as f32,
            block_stray: design.unsteadiness
                * ((30.0 * block_seconds).sqrt() * (1u64 << 32) as f64) as f32,
            note: Note::new(&design, 440.0, 0.0, rate, Seed::default()),
        }
    }

    #[inline(always)]
    fn render_with<S: Simd>(&mut self, simd: S, out: &mut [f32; BLOCK]) -> bool {
        let Self { design, note, .. } = self;
        let Some(Pitched { wave, .. }) = note.wave.map(|at| &self.waves[at]) else { return false };
        for ((phase, &bend), &level) in note.phases.iter_mut().zip(&note.bends).zip(&note.levels) {
            if level > 0.0 {
                wave.add_to(simd, out, phase, bend, level);
            }
        }
        if let Some(filter) = &mut note.breath {
            // A puff as the note speaks, then a steady hiss. The scale keeps it the same at any rate.
            let puff = 1.0 + 2.5 * note.fading[1];
            let level = design.breath * 0.3 * puff * (self.rate / 44_100.0).sqrt() as f32;
            for (out, noise) in out.iter_mut().zip(filter.noise(simd, &mut note.random)) {
                *out += level * noise;
            }
        }
        if let Some(filter) = &design.filter {
            let block = note.blocks % GLIDE_BLOCKS;
            if block == 0 {
                note.filter.start_glide(filter, self.sweep_decay);
            }
            let [from, to] = note.filter.glide;
            let after = |blocks: u32| from.toward(to, blocks as f32 / GLIDE_BLOCKS as f32);
            note.filter.state.lowpass_block(simd, out, after(block), after(block + 1));
        }
        let [last, next] = note.level;
        let slope = (next - last) / BLOCK as f32;
        for (at, sample) in out.iter_mut().enumerate() {
            *sample *= last + slope * (at as i32 + 1) as f32;
        }
        note.blocks += 1;
        self.look_ahead();
        true
    }

    /// Works out the bends and level of the coming block. Doing so a block ahead keeps the
    /// oscillators from waiting on it.
    #[inline(always)]
    fn look_ahead(&mut self) {
        let Self { design, note, .. } = self;
        let depth =
            design.vibrato.cents as f32 * smooth_step(note.blocks as f32 * self.block_onset);
        let mut cents = [0.0; 4];
        for (at, cents) in cents.iter_mut().enumerate() {
            *cents = depth * sine(note.wavers[at] as i32 as f32 / (1u64 << 32) as f32);
            note.bends[at] = (note.detunes[at] + *cents) * BEND_PER_CENT;
            note.wavers[at] = note.wavers[at].wrapping_add(note.waver_steps[at]);
        }
        if design.unsteadiness > 0.0 {
            for waver in &mut note.wavers {
                *waver =
                    waver.wrapping_add_signed((self.block_stray * noise(&mut note.random)) as i32);
            }
        }
        for (left, decay) in note.fading.iter_mut().zip(self.block_decays) {
            *left = if *left > 1e-4 { *left * decay } else { 0.0 };
        }
        let sustain = design.sustain.level as f32;
        // Vibrato sways the level a little too, as it does on a real instrument.
        let sway = 1.0 + 0.006 * cents[0];
        note.level = [note.level[1], (sustain + (1.0 - sustain) * note.fading[0]) * sway];
    }
}

impl Note {
    fn new(design: &Held, hz: f64, opening: f64, rate: f64, seed: Seed) -> Self {
        let mut random = seed.random();
        let Ensemble { level, cents } = design.ensemble;
        // High notes would otherwise beat fast enough to flutter.
        let detune = (cents * libm::pow(261.6 / hz, 0.4).min(1.0)) as f32;
        let turn = random.bits();
        let waver_step = |hz: f64| {
            (hz * random.between(0.94, 1.06) * BLOCK as f64 / rate * (1u64 << 32) as f64) as u32
        };
        let filter = design.filter.map_or(MovingFilter::default(), |filter| {
            let cutoff = (filter.hz + filter.tracking * hz) * libm::exp2(opening) / rate;
            let moving = MovingFilter { cutoff, sweep_left: 1.0, ..MovingFilter::default() };
            MovingFilter { glide: [moving.tuning(&filter); 2], ..moving }
        });
        Self {
            wave: None,
            blocks: 0,
            fading: [1.0; 2],
            // The outer oscillators start opposite each other, so that no note begins thin or loud.
            phases: [0, turn, turn.wrapping_add(1 << 63)],
            levels: [1.0, level, level * LOPSIDED],
            detunes: [0.0, detune, -detune / (LOPSIDED * LOPSIDED), 0.0],
            waver_steps: [5.3, 4.6, 5.9, 0.0].map(waver_step),
            wavers: [(); 4].map(|()| random.bits() as u32),
            bends: [0.0; 4],
            level: [1.0; 2],
            filter,
            breath: None,
            random,
        }
    }
}

impl Engine for Analog {
    fn start(&mut self, pitch: i32, velocity: f32, seed: Seed) {
        let opening = self.opening + 1.6 * f64::from(velocity - USUAL_VELOCITY);
        self.note = Note::new(&self.design, hz(pitch.into()), opening, self.rate, seed);
        self.note.wave = self.waves.binary_search_by_key(&pitch, |it| it.pitch).ok();
        self.note.breath = self.note.wave.and_then(|at| self.waves[at].breath.clone());
        self.look_ahead();
    }

    /// The ensemble's slow beating would sway a short measurement, so its share is worked out.
    fn start_for_measuring(&mut self, pitch: i32) -> f64 {
        self.start(pitch, USUAL_VELOCITY, Seed::from_bits(0));
        let levels = std::mem::replace(&mut self.note.levels, [1.0, 0.0, 0.0]);
        -10.0 * libm::log10(levels.iter().map(|&level| f64::from(level * level)).sum())
    }

    fn render(&mut self, out: &mut [f32; BLOCK]) -> bool {
        dispatch!(self.lanes, simd => self.render_with(simd, out))
    }
}
