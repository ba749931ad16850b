//! Echoes on the beat that bounce from side to side, each a little darker.

use fearless_simd::{Level, Simd, dispatch};
use seedkiln_core::SettingError;

use super::{Effect, RING_DECIBELS, Situation};
use crate::dsp::cascade::{Cascade, Section};
use crate::dsp::delay::Delay;
use crate::dsp::{HIGHEST_CUTOFF, KEEP_NORMAL};
use crate::synth::{BLOCK, Block};

const LONGEST_SECONDS: f64 = 4.0;

/// A block is worked on whole, so it cannot echo within itself.
const SHORTEST_FRAMES: usize = BLOCK;

/// After a change of tempo the old delay fades into the new, since sliding it would bend the pitch.
const RETIME_FRAMES: u32 = 32 * BLOCK as u32;

pub(super) fn check(beats: f64, situation: &Situation) -> Result<(), SettingError> {
    let seconds = beats * 60.0 / situation.tempo;
    if seconds <= LONGEST_SECONDS {
        return Ok(());
    }
    let help = format!("use fewer beats, for at most {LONGEST_SECONDS} seconds");
    Err(SettingError::new(format!("the echoes would be {seconds:.1} seconds apart"), help))
}

/// The level of each echo relative to the one before.
fn feedback(amount: f64) -> f64 {
    0.25 + 0.4 * amount
}

pub(super) fn ring_seconds(amount: f64, beats: f64, situation: &Situation) -> f64 {
    let echoes = RING_DECIBELS / (-20.0 * libm::log10(feedback(amount)));
    let shortest = SHORTEST_FRAMES as f64 / situation.sample_rate;
    echoes * (beats * 60.0 / situation.tempo).max(shortest) + 0.02
}

/// The lines leave room for a game to slow the tempo to a quarter.
fn longest_frames(beats: f64, situation: &Situation) -> usize {
    let rate = situation.sample_rate;
    ((4.0 * (beats * 60.0 * rate) / situation.tempo).min(LONGEST_SECONDS * rate) as usize)
        .max(SHORTEST_FRAMES)
}

pub(super) fn bytes(beats: f64, situation: &Situation) -> f64 {
    (2 * Delay::room(longest_frames(beats, situation)) * size_of::<f32>()) as f64
}

#[derive(Clone)]
pub(super) struct Echo {
    wet: f32,
    feedback: f32,
    /// The delay in frames at one beat a minute, and the most that the lines hold.
    frames_at_unit_tempo: f64,
    longest: usize,
    /// The delay that is fading out, the one fading in, and the one to go to after that.
    frames: [usize; 3],
    retime_left: u32,
    lines: [Delay; 2],
    tone: Cascade,
}

impl Echo {
    pub(super) fn new(amount: f64, beats: f64, situation: &Situation) -> Self {
        let rate = situation.sample_rate;
        let frames_at_unit_tempo = beats * 60.0 * rate;
        let longest = longest_frames(beats, situation);
        let mut echo = Self {
            wet: 0.75 * amount as f32,
            feedback: feedback(amount) as f32,
            frames_at_unit_tempo,
            longest,
            frames: [SHORTEST_FRAMES; 3],
            retime_left: 0,
            lines: [0; 2].map(|_| Delay::new(longest)),
            tone: Cascade::new(&[
                Section::highpass(rate, 140.0, 0.6),
                Section::lowpass(rate, f64::min(4500.0, HIGHEST_CUTOFF * rate), 0.6),
            ]),
        };
        echo.set_tempo(situation.tempo);
        echo.frames = [echo.frames[2]; 3];
        echo
    }

    /// What a line gives for the coming block.
    #[inline(always)]
    fn tap(&self, line: &Delay) -> [f32; BLOCK] {
        let mut block = *line.back(self.frames[1] - BLOCK);
        if self.retime_left > 0 {
            let old = line.back(self.frames[0] - BLOCK);
            for ((at, new), old) in (0..).zip(&mut block).zip(old) {
                *new += (old - *new) * ((self.retime_left - at) as f32 / RETIME_FRAMES as f32);
            }
        }
        block
    }

    #[inline(always)]
    fn process_with<S: Simd>(&mut self, simd: S, [left, right]: &mut Block) {
        let (first, second) = (self.tap(&self.lines[0]), self.tap(&self.lines[1]));
        let (mut input, mut passed_on) = ([0.0; BLOCK], [0.0; BLOCK]);
        for at in 0..BLOCK {
            input[at] = 0.5 * (left[at] + right[at]) + self.feedback * second[at] + KEEP_NORMAL;
            passed_on[at] = self.feedback * first[at];
            left[at] += self.wet * (first[at] + 0.3 * second[at]);
            right[at] += self.wet * (second[at] + 0.3 * first[at]);
        }
        self.tone.process(simd, &mut input);
        self.lines[0].push(&input);
        self.lines[1].push(&passed_on);
    }
}

impl Effect for Echo {
    fn process(&mut self, block: &mut Block) {
        if self.retime_left == 0 && self.frames[2] != self.frames[1] {
            self.frames = [self.frames[1], self.frames[2], self.frames[2]];
            self.retime_left = RETIME_FRAMES;
        }
        dispatch!(Level::new(), simd => self.process_with(simd, block));
        self.retime_left = self.retime_left.saturating_sub(BLOCK as u32);
    }

    fn set_tempo(&mut self, tempo: f64) {
        self.frames[2] = ((self.frames_at_unit_tempo / tempo).round() as usize)
            .clamp(SHORTEST_FRAMES, self.longest);
    }
}
