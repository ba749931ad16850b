//! Periodic waves that hold no partial above half the sample rate.

use std::f64::consts::TAU;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use wide::f32x4;

use crate::synth::BLOCK;

/// The most partials in a wave, as in Web Audio.
pub(crate) const MOST_PARTIALS: usize = 2047;

/// Lower pitches, which only slides reach, share this one's table.
const LOWEST_HZ: f64 = 16.0;

/// The cosine and sine amplitude of each harmonic, from the fundamental up.
pub(crate) type Spectrum = Vec<[f64; 2]>;

/// One cycle, as a cubic for each step. Exact slopes keep the error over 100 dB down.
pub(crate) struct Table {
    cubics: Box<[[f32; 4]]>,
    index_bits: u32,
    partials: usize,
    peak: f64,
}

impl Table {
    fn new(spectrum: &[[f64; 2]]) -> Self {
        let size = table_size(spectrum);
        let values = one_cycle(spectrum, size);
        let per_step = |harmonic: usize| TAU * harmonic as f64 / size as f64;
        let slope_spectrum: Spectrum = (1..)
            .zip(spectrum)
            .map(|(harmonic, [cos, sin])| [sin * per_step(harmonic), -cos * per_step(harmonic)])
            .collect();
        let slopes = one_cycle(&slope_spectrum, size);
        let cubic = |at: usize| {
            let next = (at + 1) % size;
            let (rise, from, to) = (values[next] - values[at], slopes[at], slopes[next]);
            [values[at], from, 3.0 * rise - 2.0 * from - to, from + to - 2.0 * rise]
                .map(|coefficient| coefficient as f32)
        };
        // The crest may lie between two steps.
        let peak = peak_of(&values) * 1.02;
        let cubics = (0..size).map(cubic).collect();
        Self { cubics, index_bits: size.ilog2(), partials: spectrum.len(), peak }
    }

    pub(crate) fn partials(&self) -> usize {
        self.partials
    }

    /// The wave at `phase`, where 2^64 is a whole cycle.
    #[inline]
    pub(crate) fn at(&self, phase: u64) -> f32 {
        let [a, b, c, d] = self.cubics[(phase >> (64 - self.index_bits)) as usize];
        let x = ((phase << self.index_bits) >> 40) as i32 as f32 / (1 << 24) as f32;
        a + x * (b + x * (c + x * d))
    }

    /// Adds up to a block of the wave at a steady pitch, and moves `phase` on.
    pub(crate) fn add_to(&self, out: &mut [f32], phase: &mut u64, step: u64, level: f32) {
        dispatch!(Level::new(), _ => self.add_in_fours(out, phase, step, level));
    }

    #[inline(always)]
    fn add_in_fours(&self, out: &mut [f32], phase: &mut u64, step: u64, level: f32) {
        // Within a block 32 bits of phase are plenty, and four fit in a vector.
        let (mut now, short_step) =
            ((*phase >> 32) as u32, (step.wrapping_add(1 << 31) >> 32) as u32);
        *phase = phase.wrapping_add(step.wrapping_mul(out.len() as u64));
        let (mut indices, mut within) = ([0; BLOCK], [0.0; BLOCK]);
        for (index, within) in indices.iter_mut().zip(&mut within) {
            *index = now >> (32 - self.index_bits);
            *within = ((now << self.index_bits) >> 8) as i32 as f32 / (1 << 24) as f32;
            now = now.wrapping_add(short_step);
        }
        // The mask changes no index, but spares a bounds check for each.
        let mask = (1 << self.index_bits) - 1;
        let cubics = &self.cubics[..=mask];
        let row = |index: u32| f32x4::from(cubics[index as usize & mask]);
        let four = |&[i, j, k, l]: &[u32; 4], x: &[f32; 4]| {
            let ([a, b, c, d], x) =
                (f32x4::transpose([row(i), row(j), row(k), row(l)]), f32x4::from(*x));
            f32x4::splat(level) * (a + x * (b + x * (c + x * d)))
        };
        let (indices, within) = (indices.as_chunks::<4>().0, within.as_chunks::<4>().0);
        let (fours, rest) = out.as_chunks_mut::<4>();
        for ((out, indices), within) in fours.iter_mut().zip(indices).zip(within) {
            *out = (f32x4::from(*out) + four(indices, within)).to_array();
        }
        if !rest.is_empty() {
            let last = four(&indices[fours.len()], &within[fours.len()]).to_array();
            rest.iter_mut().zip(last).for_each(|(out, sample)| *out += sample);
        }
    }
}

/// The smallest size at which interpolation errs by under -112 dB. The error that a harmonic
/// causes grows with the fourth power of its number.
fn table_size(spectrum: &[[f64; 2]]) -> usize {
    let eighth_power = |x: f64| (0..3).fold(x, |x, _| x * x);
    let (mut power, mut error_power) = (0.0, 0.0);
    for (harmonic, [cos, sin]) in (1..).map(f64::from).zip(spectrum) {
        power += cos * cos + sin * sin;
        error_power += (cos * cos + sin * sin) * 9.0 * eighth_power(harmonic);
    }
    let mut size = (4 * spectrum.len()).next_power_of_two().max(128);
    while error_power > power * 6e-12 * eighth_power(size as f64) {
        size *= 2;
    }
    size
}

fn peak_of(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |peak, value| value.abs().max(peak))
}

/// The highest point of a wave, found as Web Audio finds it.
pub(crate) fn peak(spectrum: &[[f64; 2]]) -> f64 {
    peak_of(&one_cycle(spectrum, 4096))
}

/// Sums harmonics by an inverse FFT. FFT crates pick their arithmetic by processor, which would
/// change the last bit from one machine to another.
fn one_cycle(spectrum: &[[f64; 2]], size: usize) -> Vec<f64> {
    let mut points = vec![[0.0; 2]; size];
    for (harmonic, [cos, sin]) in (1usize..).zip(spectrum) {
        points[harmonic.reverse_bits() >> (usize::BITS - size.ilog2())] = [*cos, -sin];
    }
    let turns: Vec<(f64, f64)> =
        (0..size / 2).map(|at| libm::sincos(TAU * at as f64 / size as f64)).collect();
    for half in (0..size.ilog2()).map(|stage| 1 << stage) {
        for group in points.chunks_mut(2 * half) {
            let (lows, highs) = group.split_at_mut(half);
            let turns = turns.iter().step_by(size / (2 * half));
            for ((low, high), (sin, cos)) in lows.iter_mut().zip(highs).zip(turns) {
                let turned = [high[0] * cos - high[1] * sin, high[0] * sin + high[1] * cos];
                *high = [low[0] - turned[0], low[1] - turned[1]];
                *low = [low[0] + turned[0], low[1] + turned[1]];
            }
        }
    }
    points.into_iter().map(|[real, _]| real).collect()
}

/// The tables of one wave, for the pitches that a sound uses. Clones share those built so far.
#[derive(Clone)]
pub(crate) struct Wavetables {
    spectrum: Arc<Spectrum>,
    sample_rate: f64,
    /// In order of their number of partials.
    tables: Vec<Arc<Table>>,
}

impl Wavetables {
    pub(crate) fn new(spectrum: Spectrum, sample_rate: f64) -> Self {
        Self { spectrum: Arc::new(spectrum), sample_rate, tables: Vec::new() }
    }

    /// Builds whatever is missing for the pitches between these two.
    pub(crate) fn prepare(&mut self, one_hz: f64, other_hz: f64) {
        let fewest = self.partials(one_hz.max(other_hz));
        let most = self.partials(one_hz.min(other_hz));
        for count in rungs().map(|rung| rung.min(self.spectrum.len())) {
            if count >= fewest
                && let Err(at) = self.tables.binary_search_by_key(&count, |table| table.partials)
            {
                self.tables.insert(at, Arc::new(Table::new(&self.spectrum[..count])));
            }
            if count >= most {
                break;
            }
        }
    }

    /// The fullest prepared table that does not alias at `hz`.
    #[inline]
    pub(crate) fn table(&self, hz: f64) -> Option<&Arc<Table>> {
        let fit = self.partials_that_fit(hz);
        self.tables[..self.tables.partition_point(|table| table.partials <= fit)].last()
    }

    pub(crate) fn sample_rate(&self) -> f64 {
        self.sample_rate
    }

    pub(crate) fn peak(&self) -> f64 {
        self.tables.iter().fold(0.0, |peak, table| table.peak.max(peak))
    }

    fn partials_that_fit(&self, hz: f64) -> usize {
        (0.499_99 * self.sample_rate / hz.max(LOWEST_HZ)) as usize
    }

    /// The partials of the table meant for `hz`.
    fn partials(&self, hz: f64) -> usize {
        let fit = self.partials_that_fit(hz);
        if fit >= self.spectrum.len() {
            return self.spectrum.len();
        }
        rungs().take_while(|&rung| rung <= fit).last().unwrap_or(0)
    }
}

/// The partial counts that tables come in: close enough that a note keeps 6/7 of the band.
fn rungs() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(0), |&rung| Some(rung + (rung / 6).max(1)))
}
