//! Musical time. Lengths add up as whole ticks, so no rounding builds up along a song.

use std::ops::Range;

use crate::synth::Position;

/// Divisible by every number up to 16 and by a million, so tuplets and decimals are exact.
pub(super) const TICKS_PER_BEAT: u64 = 1024 * 27 * 15_625 * 7 * 11 * 13;

/// Keeps an instant that falls exactly on a frame from being rounded up to the next.
const FRAME_SLACK: f64 = 1e-5;

/// A song's two parts, as indices.
pub(super) const INTRO: usize = 0;
pub(super) const BODY: usize = 1;

/// Saturates at about 42 million beats, far past the longest sound.
pub(super) fn ticks(beats: f64) -> u64 {
    (beats * TICKS_PER_BEAT as f64).round() as u64
}

pub(super) fn beats(ticks: u64) -> f64 {
    ticks as f64 / TICKS_PER_BEAT as f64
}

/// Stretches the first half of each beat and squeezes the second.
pub(super) fn swung(beat: f64, swing: f64) -> f64 {
    let within = beat - beat.floor();
    beat + swing / 3.0 * within.min(1.0 - within)
}

/// Turns the beats of one part of a song into frames since that part began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    frames_per_beat: f64,
    /// Where beat 0 would have been at the present tempo.
    origin: f64,
}

impl Clock {
    /// The instant of `beat`, which may lie between frames.
    pub(super) fn instant_of(&self, beat: f64) -> f64 {
        self.origin + beat * self.frames_per_beat
    }

    /// The first frame at or after `beat`.
    pub(super) fn frame_of(&self, beat: f64) -> i64 {
        // Baseline x86-64 has no instruction for `ceil`.
        let instant = self.instant_of(beat) - FRAME_SLACK;
        (instant as i64).saturating_add(i64::from((instant as i64 as f64) < instant))
    }
}

/// Some frames that lie within one part.
pub(super) struct Span {
    pub(super) part: usize,
    pub(super) clock: Clock,
    pub(super) frames: Range<i64>,
}

/// Moves through a song's intro and round its loop.
#[derive(Clone, Copy)]
pub(super) struct Transport {
    part_beats: [f64; 2],
    looping: bool,
    sample_rate: f64,
    part: usize,
    clock: Clock,
    frame: i64,
}

impl Transport {
    pub(super) fn new(part_beats: [f64; 2], looping: bool, tempo: f64, sample_rate: u32) -> Self {
        let sample_rate = f64::from(sample_rate);
        let clock = Clock { frames_per_beat: 60.0 * sample_rate / tempo, origin: 0.0 };
        let part = if part_beats[INTRO] > 0.0 { INTRO } else { BODY };
        Self { part_beats, looping, sample_rate, part, clock, frame: 0 }
    }

    /// The length of the intro and of the body, at the starting tempo.
    pub(super) fn frames(&self) -> [u64; 2] {
        self.part_beats.map(|beats| self.clock.frame_of(beats).max(i64::from(beats > 0.0)) as u64)
    }

    pub(super) fn frames_per_beat(&self) -> f64 {
        self.clock.frames_per_beat
    }

    /// Moves on by `frames`, or to the end of the part if that is sooner.
    pub(super) fn next_span(&mut self, frames: u64) -> Span {
        let is_last = self.part == BODY && !self.looping;
        let end = self.clock.frame_of(self.part_beats[self.part]).max(self.frame + 1);
        let until = (self.frame + frames as i64).min(if is_last { i64::MAX } else { end });
        let span = Span { part: self.part, clock: self.clock, frames: self.frame..until };
        self.frame = until;
        if until == end && !is_last {
            (self.part, self.frame, self.clock.origin) = (BODY, 0, 0.0);
        }
        span
    }

    /// Returns how many times longer everything now takes.
    pub(super) fn set_tempo(&mut self, tempo: f64) -> f64 {
        let (before, frames_per_beat) = (self.position(), 60.0 * self.sample_rate / tempo);
        self.clock =
            Clock { frames_per_beat, origin: self.frame as f64 - before.beat * frames_per_beat };
        frames_per_beat / before.frames_per_beat
    }

    pub(super) fn position(&self) -> Position {
        let Clock { frames_per_beat, origin } = self.clock;
        Position {
            part_start: self.part_beats[..self.part].iter().sum(),
            part_beats: self.part_beats[self.part],
            beat: (self.frame as f64 - origin) / frames_per_beat,
            frames_per_beat,
        }
    }
}
