//! Musical time. Lengths add up as whole ticks, so no rounding builds up along a song.

/// Divisible by every number up to 16 and by a million, so tuplets and decimals are exact.
const TICKS_PER_BEAT: f64 = (1024u64 * 27 * 15_625 * 7 * 11 * 13) as f64;

/// Keeps an instant that falls exactly on a frame from being rounded up to the next.
const FRAME_SLACK: f64 = 1e-5;

/// Saturates at about 42 million beats, far past the longest sound.
pub(super) fn ticks(beats: f64) -> u64 {
    (beats * TICKS_PER_BEAT).round() as u64
}

pub(super) fn beats(ticks: u64) -> f64 {
    ticks as f64 / TICKS_PER_BEAT
}

/// Turns beats into frames.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    frames_per_beat: f64,
}

impl Clock {
    pub(super) fn new(tempo: f64, sample_rate: f64) -> Self {
        Self { frames_per_beat: 60.0 * sample_rate / tempo }
    }

    /// The instant of `beat`, which may lie between frames.
    pub(super) fn instant_of(&self, beat: f64) -> f64 {
        beat * self.frames_per_beat
    }

    /// The first frame at or after `beat`.
    pub(super) fn frame_of(&self, beat: f64) -> i64 {
        (self.instant_of(beat) - FRAME_SLACK).ceil() as i64
    }
}
