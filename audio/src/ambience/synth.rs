//! Plays a scene. Every random choice depends only on its place in the loop, so the loop meets itself.

use std::sync::Arc;

use seedkiln_core::{Random, Seed};

use super::scene::{Bed, Grains, Scene};
use crate::dsp::ramp::Ramp;
use crate::dsp::svf::{Svf, Tuning};
use crate::dsp::{amplitude, noise, pan_gains, peak, smooth_step};
use crate::layer;
use crate::source::Layout;
use crate::synth::{BLOCK, Block, Control, SILENCE, Synth};

/// Grains that can sound at once. Past that, the rain is too thick for one more drop to be missed.
const MOST_GRAINS: usize = 96;

/// For an ambience that does not loop.
const FADE_SECONDS: f64 = 0.4;

struct Shared {
    scene: Scene,
    /// For each kind of grain, its clips at a peak of 1.
    clips: Vec<Vec<Vec<f32>>>,
    layout: Layout,
    /// In frames.
    period: Option<u64>,
    seed: Seed,
}

/// It works in cells of a block's length, counted from the loop's start; the last may be shorter.
#[derive(Clone)]
pub(super) struct Soundscape {
    shared: Arc<Shared>,
    intensity: Ramp,
    frame: u64,
    cell: Block,
    unread: std::ops::Range<usize>,
    /// For each bed, its last gain and two filters on each side.
    beds: Vec<(f32, [[Svf; 2]; 2])>,
    /// For each kind of grain, the rounds of its rhythm that have passed.
    rounds: Vec<f64>,
    grains: [Grain; MOST_GRAINS],
    sounding: usize,
}

#[derive(Clone, Copy, Default)]
struct Grain {
    clip: (usize, usize),
    /// Negative until it starts.
    age: isize,
    gains: [f32; 2],
}

fn blend([low, high]: [f64; 2], intensity: f64) -> f64 {
    low + (high - low) * intensity
}

fn blend_rate([low, high]: [f64; 2], intensity: f64) -> f64 {
    low * libm::pow(high / low, intensity)
}

impl Shared {
    /// A rate per frame that is near `hz` and comes round with the loop, and its count per loop.
    fn fitted(&self, hz: f64, least: f64) -> (f64, i64) {
        let free = hz / f64::from(self.layout.sample_rate);
        self.period.map_or((free, i64::MAX), |period| {
            let count = (free * period as f64).round().max(least);
            (count / period as f64, count as i64)
        })
    }

    /// A smooth random curve from about -1 to 1: a slow wave with a quicker one on it.
    fn sway(&self, bed: &Bed, frame: u64) -> f64 {
        let wave = |octave: i64, hz: f64| {
            let (per_frame, knots) = self.fitted(hz, 2.0);
            let place = per_frame * frame as f64;
            // Knots lean up and down by turns, so that no stretch of it is flat.
            let knot = |at: i64| {
                let lean = if at % knots % 2 == 0 { 0.35 } else { -0.35 };
                lean + self
                    .seed
                    .nth(bed.sway.curve)
                    .at(octave, at % knots)
                    .random()
                    .between(-0.8, 0.8)
            };
            blend(
                [knot(place as i64), knot(place as i64 + 1)],
                smooth_step(place.fract() as f32).into(),
            )
        };
        0.75 * wave(0, bed.sway.hz * 2.0) + 0.25 * wave(1, bed.sway.hz * 7.3)
    }
}

impl Soundscape {
    pub(super) fn new(
        scene: Scene,
        layout: Layout,
        period: Option<u64>,
        intensity: f32,
        seed: Seed,
    ) -> Self {
        let clips_of = |(kind, grains): (i64, &Grains)| {
            let clip = |(at, layers): (i64, &Vec<layer::Layer>)| {
                let samples = layer::mix(layers, layout.sample_rate, seed.at(kind, at));
                let top = peak(&samples).max(0.1);
                samples.into_iter().map(|sample| sample / top).collect()
            };
            (0..).zip(&grains.clips).map(clip).collect()
        };
        let clips = (0..).zip(&scene.grains).map(clips_of).collect();
        Self {
            intensity: Ramp::at(intensity),
            frame: 0,
            cell: SILENCE,
            unread: 0..0,
            beds: vec![Default::default(); scene.beds.len()],
            rounds: vec![0.0; scene.grains.len()],
            grains: [Grain::default(); MOST_GRAINS],
            sounding: 0,
            shared: Arc::new(Shared { scene, clips, layout, period, seed }),
        }
    }

    fn place(&self) -> u64 {
        self.shared.period.map_or(self.frame, |period| self.frame % period)
    }

    fn render_cell(&mut self) {
        let place = self.place();
        let to_loop_end = self.shared.period.map_or(u64::MAX, |period| period - place);
        let frames = (BLOCK as u64 - place % BLOCK as u64).min(to_loop_end) as usize;
        let intensity = f64::from(self.intensity.value());
        let mut random = self.shared.seed.at(-1, place as i64).random();
        self.cell = SILENCE;
        self.add_beds(place, frames, intensity, &mut random);
        (0..self.rounds.len())
            .for_each(|kind| self.start_grains(kind, frames, intensity, &mut random));
        self.add_grains(frames);

        let Layout { frames: length, loop_start, sample_rate, .. } = self.shared.layout;
        if loop_start.is_none() {
            let fade_frames = (FADE_SECONDS * f64::from(sample_rate)) as f32;
            for side in &mut self.cell {
                for (frame, sample) in (self.frame..).zip(side) {
                    *sample *= smooth_step(
                        frame.min(length.saturating_sub(frame + 1)) as f32 / fade_frames,
                    );
                }
            }
        }
        self.intensity.advance(frames);
        self.frame += frames as u64;
        self.unread = 0..frames;
    }

    fn add_beds(&mut self, place: u64, frames: usize, intensity: f64, random: &mut Random) {
        let Layout { sample_rate, channels, .. } = self.shared.layout;
        for (bed, (last_gain, filters)) in self.shared.scene.beds.iter().zip(&mut self.beds) {
            let sway = self.shared.sway(bed, place);
            let centre = blend_rate(bed.hz, intensity) * libm::exp2(sway * bed.sway.octaves)
                / f64::from(sample_rate);
            let tuning = Tuning::new(centre.min(0.4), bed.q);
            // Two band-passes in a row let through this share of white noise, whose power is 1/3.
            let share = (std::f64::consts::FRAC_PI_2 * centre / bed.q).min(1.0);
            let gain = (amplitude(blend(bed.level, intensity) + sway * bed.sway.decibels)
                * (3.0 / share).sqrt()) as f32;
            let (from, slope) = (*last_gain, (gain - *last_gain) / frames as f32);
            for (side, [first, second]) in self.cell.iter_mut().zip(filters).take(channels.into()) {
                for (at, out) in (1..).zip(&mut side[..frames]) {
                    let band = second.bandpass(first.bandpass(noise(random), tuning), tuning);
                    *out += band * (from + slope * at as f32);
                }
            }
            *last_gain = gain;
        }
    }

    fn start_grains(&mut self, kind: usize, frames: usize, intensity: f64, random: &mut Random) {
        let Self { shared, grains: slots, sounding, rounds, .. } = self;
        let grains = &shared.scene.grains[kind];
        let mut start = |delay: f64, gain: f64, random: &mut Random| {
            // Most grains are far away and faint.
            let level = gain
                * amplitude(
                    blend(grains.level, intensity) - grains.unevenness * random.unit().sqrt(),
                );
            let pan = if shared.layout.channels == 2 { random.between(-0.9, 0.9) } else { 0.0 };
            let clip = (kind, random.whole(0..=grains.clips.len() as i64 - 1) as usize);
            if let Some(slot) = slots.get_mut(*sounding) {
                *slot = Grain {
                    clip,
                    age: -(delay as isize),
                    gains: pan_gains(pan).map(|side| side * level as f32),
                };
                *sounding += 1;
            }
        };
        let per_second = blend_rate(grains.per_second, intensity);
        if grains.rhythm.is_empty() {
            let mean_gap = f64::from(shared.layout.sample_rate) / per_second;
            let mut delay = 0.0;
            loop {
                delay -= mean_gap * libm::log(1.0 - random.unit());
                if delay >= frames as f64 {
                    return;
                }
                start(delay, 1.0, random);
            }
        }
        let (per_frame, rounds_per_loop) = shared.fitted(per_second, 1.0);
        let (from, to) = (rounds[kind], rounds[kind] + per_frame * frames as f64);
        for round in from as i64..=to as i64 {
            for (beat, &(places, gain)) in (0..).zip(&grains.rhythm) {
                let mut own = shared.seed.child("beat").at(round % rounds_per_loop, beat).random();
                // Nothing alive or mechanical keeps perfect time.
                let time = round as f64 + blend(places, intensity) + own.between(0.002, 0.012);
                if (from..to).contains(&time) {
                    start((time - from) / per_frame, gain, &mut own);
                }
            }
        }
        rounds[kind] = to;
    }

    fn add_grains(&mut self, frames: usize) {
        let mut at = 0;
        while at < self.sounding {
            let grain = &mut self.grains[at];
            let clip = &self.shared.clips[grain.clip.0][grain.clip.1];
            let (wait, played) = ((-grain.age).max(0) as usize, grain.age.max(0) as usize);
            for (side, gain) in self.cell.iter_mut().zip(grain.gains) {
                side[wait.min(frames)..frames]
                    .iter_mut()
                    .zip(&clip[played..])
                    .for_each(|(out, x)| *out += x * gain);
            }
            grain.age += frames as isize;
            if grain.age >= clip.len() as isize {
                self.grains.copy_within(at + 1..self.sounding, at);
                self.sounding -= 1;
            } else {
                at += 1;
            }
        }
    }
}

impl Synth for Soundscape {
    fn render(&mut self, block: &mut Block) {
        let mut done = 0;
        while done < BLOCK {
            if self.unread.is_empty() {
                self.render_cell();
            }
            let count = self.unread.len().min(BLOCK - done);
            for (out, cell) in block.iter_mut().zip(&self.cell) {
                out[done..][..count].copy_from_slice(&cell[self.unread.start..][..count]);
            }
            self.unread.start += count;
            done += count;
        }
    }

    fn skip(&mut self, frames: u64) {
        self.frame += frames;
        for (rounds, grains) in self.rounds.iter_mut().zip(&self.shared.scene.grains) {
            let per_second = blend_rate(grains.per_second, self.intensity.value().into());
            *rounds += self.shared.fitted(per_second, 1.0).0 * frames as f64;
        }
    }

    fn control(&mut self, control: Control) {
        if let Control::Intensity { intensity, frames } = control {
            self.intensity.glide(intensity, frames);
        }
    }
}
