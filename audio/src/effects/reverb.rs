//! A feedback delay network (Jot and Chaigne, 1991) behind a diffuser of the kind that Geraint Luff
//! describes in "Let's Write a Reverb".
//!
//! Every feedback path is longer than a block, so it works on whole blocks, which vectorise. It has
//! no modulation, which would keep a loop from coming round.

use seedkiln_core::{Random, Seed};

use super::{Effect, RING_DECIBELS, Situation};
use crate::dsp::KEEP_NORMAL;
use crate::dsp::svf::{Svf, Tuning};
use crate::synth::{BLOCK, Block};

const LINES: usize = 16;

/// The longest delay of each diffusing stage, in seconds. Each multiplies the echoes by 16.
const DIFFUSION_SECONDS: [f64; 3] = [0.007, 0.019, 0.043];

/// Treble at this frequency dies this many times as fast as the rest, as it does in air.
const DAMPING: (f64, f64) = (5000.0, 2.2);

type Channels = [[f32; BLOCK]; LINES];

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
    low_cut: ([Svf; 2], Tuning),
    diffuser: Vec<Vec<Line>>,
    feedback: Vec<Line>,
}

/// A delay, read at two nearby taps whose sum is a gentle low-pass.
#[derive(Clone)]
struct Line {
    /// A ring, followed by a copy of its first block so that any block of it can be read whole.
    samples: Box<[f32]>,
    write_at: usize,
    taps: [(usize, f32); 2],
}

impl Line {
    fn new(taps: [(usize, f32); 2]) -> Self {
        let ring = taps[0].0.max(taps[1].0).next_multiple_of(BLOCK) + BLOCK;
        Self { samples: vec![0.0; ring + BLOCK].into(), write_at: 0, taps }
    }

    /// Stores the present block.
    fn write(&mut self, block: &[f32; BLOCK]) {
        let ring = self.samples.len() - BLOCK;
        self.samples[self.write_at..][..BLOCK].copy_from_slice(block);
        if self.write_at == 0 {
            self.samples[ring..].copy_from_slice(block);
        }
    }

    /// The present block's output. If a tap is under a block long, write first.
    fn read(&self, out: &mut [f32; BLOCK]) {
        let ring = self.samples.len() - BLOCK;
        let tap = |delay: usize| &self.samples[(self.write_at + ring - delay) % ring..][..BLOCK];
        let [(near, near_gain), (far, far_gain)] = self.taps;
        for ((out, near), far) in out.iter_mut().zip(tap(near)).zip(tap(far)) {
            *out = near * near_gain + far * far_gain;
        }
    }

    fn advance(&mut self) {
        self.write_at = (self.write_at + BLOCK) % (self.samples.len() - BLOCK);
    }
}

/// Mixes every channel into every other (a Hadamard transform), and makes them 4 times as large.
fn scatter(channels: &mut Channels) {
    for half in [1, 2, 4, 8] {
        for group in channels.chunks_mut(2 * half) {
            let (firsts, seconds) = group.split_at_mut(half);
            for (a, b) in firsts.as_flattened_mut().iter_mut().zip(seconds.as_flattened_mut()) {
                (*a, *b) = (*a + *b, *a - *b);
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
        let mut gap = 0.006 + 0.016 * amount;
        let diffuser = DIFFUSION_SECONDS.map(|longest| {
            let gap = std::mem::take(&mut gap);
            let line = |(place, sign): (f64, f64)| {
                Line::new([(((gap + place * longest) * rate) as usize, sign as f32), (0, 0.0)])
            };
            spread_out(&mut random).into_iter().map(line).collect()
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
            Line::new(taps.map(|(frames, share)| (frames, (gain * share) as f32)))
        };
        // A longer tail holds more energy; this evens that out.
        let mean_loss = loss_over(1.6 * shortest);
        let evened = (1.0 - mean_loss * mean_loss).sqrt();
        Self {
            dry: (1.0 - 0.35 * amount * amount) as f32,
            wet: (0.85 * libm::pow(amount, 0.85) * evened) as f32,
            low_cut: ([Svf::default(); 2], Tuning::new(170.0 / rate, 0.6)),
            diffuser: diffuser.into(),
            feedback: spread_out(&mut random).into_iter().map(line).collect(),
        }
    }
}

impl Effect for Reverb {
    fn process(&mut self, block: &mut Block) {
        let mut channels: Channels = [[0.0; BLOCK]; LINES];
        let (filters, tuning) = &mut self.low_cut;
        for frame in 0..BLOCK {
            for side in 0..2 {
                channels[side][frame] =
                    filters[side].highpass(block[side][frame], *tuning) + KEEP_NORMAL;
            }
        }
        filters.iter_mut().for_each(Svf::flush);
        (2..LINES).for_each(|line| channels[line] = channels[line % 2]);
        for stage in &mut self.diffuser {
            for (line, channel) in stage.iter_mut().zip(&mut channels) {
                line.write(channel);
                line.read(channel);
                line.advance();
            }
            scatter(&mut channels);
        }

        let mut returned: Channels = [[0.0; BLOCK]; LINES];
        self.feedback.iter().zip(&mut returned).for_each(|(line, out)| line.read(out));
        scatter(&mut returned);
        channels
            .as_flattened_mut()
            .iter_mut()
            .zip(returned.as_flattened())
            .for_each(|(sum, x)| *sum += x);
        for (line, channel) in self.feedback.iter_mut().zip(&channels) {
            line.write(channel);
            line.advance();
        }
        // Each channel already holds some of every path, and no two are alike.
        for (side, tail) in block.iter_mut().zip([&channels[5], &channels[10]]) {
            side.iter_mut()
                .zip(tail)
                .for_each(|(sample, tail)| *sample = self.dry * *sample + self.wet * tail);
        }
    }
}
