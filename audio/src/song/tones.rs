//! Lays a line of notes out in time, as the pitches that one oscillator moves through.

use super::clock::{beats, ticks};
use super::notes::Line;
use super::{Dialect, Voice};

/// A sounding note. Times are in beats, and in a loop may lie before its start or past its end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub(super) start: f64,
    /// From here to the end, the pitch moves linearly from `hz` to `slide_hz`.
    pub(super) slide: f64,
    pub(super) end: f64,
    pub(super) hz: f64,
    pub(super) slide_hz: f64,
    /// The unbroken run of tones that this is part of. Only its two ends fade.
    pub(super) stretch: [f64; 2],
    /// Whether the oscillator starts afresh here, as it does each time through the line.
    pub(super) restarts: bool,
}

impl Tone {
    fn moved(self, beats: f64) -> Self {
        Self {
            start: self.start + beats,
            slide: self.slide + beats,
            end: self.end + beats,
            stretch: self.stretch.map(|beat| beat + beats),
            ..self
        }
    }
}

/// The tones of a voice in order. In a loop of `loop_ticks`, the line repeats to fill it, and what
/// the voice's offset pushes past the end comes round to the start.
pub(super) fn arrange(
    line: &Line,
    voice: &Voice,
    dialect: Dialect,
    loop_ticks: Option<u64>,
) -> Vec<Tone> {
    let Some(loop_ticks) = loop_ticks else {
        let tones = once_through(line, voice, dialect, false, line.ticks);
        return tones.into_iter().map(|tone| tone.moved(voice.offset)).collect();
    };
    let offset = ticks(voice.offset) % loop_ticks;
    let mut tones = Vec::new();
    for start in (0..loop_ticks.div_ceil(line.ticks)).map(|time| time * line.ticks) {
        let once = once_through(line, voice, dialect, true, loop_ticks - start);
        tones.extend(once.into_iter().map(|tone| tone.moved(beats(start + offset))));
    }
    let length = beats(loop_ticks);
    let wrapped = tones.iter().filter(|tone| tone.end > length).map(|tone| tone.moved(-length));
    wrapped.chain(tones.iter().copied().filter(|tone| tone.start < length)).collect()
}

/// One time through the line, cut off at `limit` ticks.
fn once_through(
    line: &Line,
    voice: &Voice,
    dialect: Dialect,
    looping: bool,
    limit: u64,
) -> Vec<Tone> {
    let mut tones: Vec<Tone> = Vec::new();
    let mut next_start = 0;
    for (at, note) in line.notes.iter().enumerate() {
        let start = next_start;
        next_start += note.ticks;
        let sounding = note.ticks - ((note.ticks as f64 * voice.staccato) as u64).min(note.ticks);
        if note.hz == 0.0 || sounding == 0 || start >= limit || voice.staccato == 1.0 {
            continue;
        }
        let next = line.notes[(at + 1) % line.notes.len()];
        // TinyMusic dives into a rest, and slides from the last note to the first even at the end.
        let has_next = next.hz > 0.0 && (looping || at + 1 < line.notes.len());
        let slides = has_next || dialect == Dialect::TinyMusic;
        let slide = if slides { ticks(voice.smoothing).min(sounding) } else { 0 };
        let end = (start + sounding).min(limit);
        tones.push(Tone {
            start: beats(start),
            slide: beats((start + sounding - slide).min(end)),
            end: beats(end),
            hz: note.hz,
            slide_hz: if slide > 0 { next.hz } else { note.hz },
            stretch: [0.0; 2],
            restarts: tones.is_empty(),
        });
    }
    for run in tones.chunk_by_mut(|tone, next| tone.end == next.start) {
        let stretch = [run[0].start, run[run.len() - 1].end];
        run.iter_mut().for_each(|tone| tone.stretch = stretch);
    }
    tones
}
