//! Echoes on the beat that bounce from side to side, each a little darker.

use seedkiln_core::SettingError;

use super::{Effect, RING_DECIBELS, Situation};
use crate::dsp::delay::Delay;
use crate::dsp::svf::{Svf, Tuning};
use crate::synth::Block;

const LONGEST_SECONDS: f64 = 4.0;

/// After a change of tempo the old delay fades into the new, since sliding it would bend the pitch.
const RETIME_FRAMES: u32 = 2048;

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
    echoes * beats * 60.0 / situation.tempo + 0.02
}

/// The lines leave room for a game to slow the tempo to a quarter.
fn longest_frames(beats: f64, situation: &Situation) -> usize {
    let rate = situation.sample_rate;
    ((4.0 * (beats * 60.0 * rate) / situation.tempo).min(LONGEST_SECONDS * rate) as usize).max(1)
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
    tone: [(Svf, Tuning); 2],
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
            frames: [1; 3],
            retime_left: 0,
            lines: [0; 2].map(|_| Delay::new(longest)),
            tone: [140.0, 4500.0].map(|hz| (Svf::default(), Tuning::new(hz / rate, 0.6))),
        };
        echo.set_tempo(situation.tempo);
        echo.frames = [echo.frames[2]; 3];
        echo
    }
}

impl Effect for Echo {
    fn process(&mut self, [left, right]: &mut Block) {
        if self.retime_left == 0 && self.frames[2] != self.frames[1] {
            self.frames = [self.frames[1], self.frames[2], self.frames[2]];
            self.retime_left = RETIME_FRAMES;
        }
        let [(high, high_tuning), (low, low_tuning)] = &mut self.tone;
        for (left, right) in left.iter_mut().zip(right) {
            let old_share = self.retime_left as f32 / RETIME_FRAMES as f32;
            self.retime_left = self.retime_left.saturating_sub(1);
            let tap = |line: &Delay| {
                let (old, new) = (line.back(self.frames[0] - 1), line.back(self.frames[1] - 1));
                new + (old - new) * old_share
            };
            let (first, second) = (tap(&self.lines[0]), tap(&self.lines[1]));
            let input = 0.5 * (*left + *right) + self.feedback * second;
            self.lines[0].push(low.lowpass(high.highpass(input, *high_tuning), *low_tuning));
            self.lines[1].push(self.feedback * first);
            *left += self.wet * (first + 0.3 * second);
            *right += self.wet * (second + 0.3 * first);
        }
        high.flush();
        low.flush();
    }

    fn set_tempo(&mut self, tempo: f64) {
        self.frames[2] =
            ((self.frames_at_unit_tempo / tempo).round() as usize).clamp(1, self.longest);
    }
}
