//! A feedback delay network (Jot and Chaigne, 1991) behind a diffuser of the kind that Geraint Luff
//! describes in "Let's Write a Reverb".
//!
//! Every feedback path is longer than a block, so it works on whole blocks, which vectorise. It has
//! no modulation, which would keep a loop from coming round.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use seedkiln_core::{Random, Seed};

use super::{Effect, RING_DECIBELS, Situation};
use crate::dsp::cascade::{Cascade, Section};
use crate::dsp::delay::Delay;
use crate::dsp::{KEEP_NORMAL, RUN};
use crate::synth::{BLOCK, Block};

const LINES: usize = 16;

/// The longest delay of each diffusing stage, in seconds. Each multiplies the echoes by 16.
const DIFFUSION_SECONDS: [f64; 3] = [0.007, 0.019, 0.043];

/// Treble at this frequency dies this many times as fast as the rest, as it does in air.
const DAMPING: (f64, f64) = (5000.0, 2.2);

/// Aligned so that no vector straddles two cache lines.
#[repr(align(64))]
struct Channels([[f32; BLOCK]; LINES]);

/// Seconds for the tail to fall by 60 dB.
fn decay_seconds(amount: f64) -> f64 {
    0.8 + 1.5 * amount + 2.7 * amount * amount
}

pub(super) fn ring_seconds(amount: f64) -> f64 {
    decay_seconds(amount) * RING_DECIBELS / 60.0 + 0.15
}

#[derive(Clone)]
pub(super) struct Reverb {
    dry: f32,
    wet: f32,
    /// Keeps the bass out of the tail.
    low_cut: [Cascade; 2],
    diffuser: [Stage<1>; 3],
    /// The sum of each line's two nearby taps is a gentle low-pass.
    feedback: Stage<2>,
}

#[derive(Clone, Copy)]
struct Tap {
    /// Behind the newest block of its line.
    frames: usize,
    gain: f32,
}

/// Delays each channel by its own amount, and then scatters them.
#[derive(Clone)]
struct Stage<const TAPS: usize> {
    /// One for each input. Where there are fewer than channels, the channels take turns.
    lines: Vec<Delay>,
    taps: Vec<[Tap; TAPS]>,
}

impl<const TAPS: usize> Stage<TAPS> {
    fn new(inputs: usize, taps: Vec<[Tap; TAPS]>) -> Self {
        let line = |input: usize| {
            let lags = taps[input..].iter().step_by(inputs).flatten().map(|tap| tap.frames);
            Delay::new(lags.max().unwrap_or(0))
        };
        Self { lines: (0..inputs).map(line).collect(), taps }
    }

    #[inline(always)]
    fn write(&mut self, inputs: &[[f32; BLOCK]]) {
        for (line, input) in self.lines.iter_mut().zip(inputs) {
            line.push(input);
        }
    }

    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, channels: &mut Channels) {
        for ((out, taps), line) in
            channels.0.iter_mut().zip(&self.taps).zip(self.lines.iter().cycle())
        {
            for (number, tap) in taps.iter().enumerate() {
                let runs = line.back(tap.frames).as_chunks::<RUN>().0;
                for (out, run) in out.as_chunks_mut::<RUN>().0.iter_mut().zip(runs) {
                    let tapped = f32x16::from_slice(simd, run) * tap.gain;
                    let sum =
                        if number == 0 { tapped } else { f32x16::from_slice(simd, out) + tapped };
                    sum.store_slice(out);
                }
            }
        }
        scatter(simd, channels);
    }
}

/// Mixes every channel into every other (a Hadamard transform), and makes them 4 times as large.
#[inline(always)]
fn scatter<S: Simd>(simd: S, Channels(channels): &mut Channels) {
    for start in (0..BLOCK).step_by(RUN) {
        for apart in [1, 4] {
            for group in 0..4 {
                let lines = [0, 1, 2, 3].map(|at| group * 4 / apart + at * apart);
                let a = f32x16::from_slice(simd, &channels[lines[0]][start..][..RUN]);
                let b = f32x16::from_slice(simd, &channels[lines[1]][start..][..RUN]);
                let c = f32x16::from_slice(simd, &channels[lines[2]][start..][..RUN]);
                let d = f32x16::from_slice(simd, &channels[lines[3]][start..][..RUN]);
                let (a, b, c, d) = (a + b, a - b, c + d, c - d);
                for (line, mixed) in lines.into_iter().zip([a + c, b + d, a - c, b - d]) {
                    mixed.store_slice(&mut channels[line][start..][..RUN]);
                }
            }
        }
    }
}

/// One place from each of 16 even slices of 0 to 1, in a random order, each with a random sign
/// that also undoes the gain of `scatter`.
fn spread_out(random: &mut Random) -> Vec<(f64, f64)> {
    let mut place = |slice: usize| {
        (
            (slice as f64 + random.unit()) / LINES as f64,
            if random.chance(0.5) { 0.25 } else { -0.25 },
        )
    };
    let mut places: Vec<(f64, f64)> = (0..LINES).map(&mut place).collect();
    random.shuffle(&mut places);
    places
}

impl Reverb {
    pub(super) fn new(amount: f64, situation: &Situation) -> Self {
        let (rate, decay) = (situation.sample_rate, decay_seconds(amount));
        let mut random = Seed::from("one room for every sound").random();
        // A short gap before the first reflection keeps attacks clear.
        let (mut gap, mut inputs) = (0.006 + 0.016 * amount, 2);
        let diffuser = DIFFUSION_SECONDS.map(|longest| {
            let gap = std::mem::take(&mut gap);
            let tap = |(place, sign): (f64, f64)| {
                [Tap { frames: ((gap + place * longest) * rate) as usize, gain: sign as f32 }]
            };
            let taps = spread_out(&mut random).into_iter().map(tap).collect();
            Stage::new(std::mem::replace(&mut inputs, LINES), taps)
        });

        let shortest = 0.034 + 0.04 * amount;
        let loss_over = |seconds: f64| libm::exp10(-3.0 * seconds / decay);
        let spacing = (rate / 24_000.0).round().max(1.0);
        let turn = libm::cos(std::f64::consts::TAU * (DAMPING.0 * spacing / rate).min(0.5));
        let line = |(place, sign): (f64, f64)| {
            let seconds = shortest * libm::pow(2.4, place);
            let treble = loss_over(seconds * (DAMPING.1 - 1.0));
            // Taps of 1 - d and d pass a power of 1 - 2 d (1 - d) (1 - cos w).
            let product = ((1.0 - treble * treble) / (2.0 * (1.0 - turn))).min(0.25);
            let far_share = 0.5 - (0.25 - product).sqrt();
            let (frames, gain) = ((seconds * rate) as usize, sign * loss_over(seconds));
            let taps = [(frames, 1.0 - far_share), (frames + spacing as usize, far_share)];
            // It is read before the present block is written.
            taps.map(|(frames, share)| Tap { frames: frames - BLOCK, gain: (gain * share) as f32 })
        };
        // A longer tail holds more energy; this evens that out.
        let mean_loss = loss_over(1.6 * shortest);
        let evened = (1.0 - mean_loss * mean_loss).sqrt();
        Self {
            dry: (1.0 - 0.35 * amount * amount) as f32,
            wet: (0.85 * libm::pow(amount, 0.85) * evened) as f32,
            low_cut: [(); 2].map(|()| Cascade::new(&[Section::highpass(rate, 170.0, 0.6)])),
            diffuser,
            feedback: Stage::new(LINES, spread_out(&mut random).into_iter().map(line).collect()),
        }
    }

    #[inline(always)]
    fn process_with<S: Simd>(&mut self, simd: S, block: &mut Block) {
        let mut channels = Channels([[0.0; BLOCK]; LINES]);
        for ((filter, channel), side) in self.low_cut.iter_mut().zip(&mut channels.0).zip(&*block) {
            *channel = *side;
            filter.process(simd, channel);
            for sample in channel {
                *sample += KEEP_NORMAL;
            }
        }
        for stage in &mut self.diffuser {
            stage.write(&channels.0);
            stage.read(simd, &mut channels);
        }
        let mut returned = Channels([[0.0; BLOCK]; LINES]);
        self.feedback.read(simd, &mut returned);
        for (sum, sample) in channels.0.as_flattened_mut().iter_mut().zip(returned.0.as_flattened())
        {
            *sum += sample;
        }
        self.feedback.write(&channels.0);
        // Each channel already holds some of every path, and no two are alike.
        for (side, tail) in block.iter_mut().zip([&channels.0[5], &channels.0[10]]) {
            for (sample, tail) in side.iter_mut().zip(tail) {
                *sample = self.dry * *sample + self.wet * tail;
            }
        }
    }
}

impl Effect for Reverb {
    fn process(&mut self, block: &mut Block) {
        dispatch!(Level::new(), simd => self.process_with(simd, block));
    }
}
