//! Lays a line of notes out in time.

use super::clock::{beats, swung, ticks};
use super::line::{Line, Note};
use super::{Dialect, Song, Voice};
use crate::instrument::velocity_gain;
use crate::theory::hz;

/// A sounding note. Times are in beats, and in a loop may lie before its start or past its end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub(super) start: f64,
    /// From here to the end, a plain wave moves linearly from `hz` to `slide_hz`.
    pub(super) slide: f64,
    pub(super) end: f64,
    pub(super) pitch: i32,
    pub(super) velocity: f32,
    pub(super) hz: f64,
    pub(super) slide_hz: f64,
    /// The unbroken run of tones that this is part of. Only its two ends fade.
    pub(super) stretch: [f64; 2],
    /// The level of the tone that it follows without a break, else its own.
    pub(super) level_before: f32,
    /// Whether the oscillator starts afresh here, as it does each time through the line.
    pub(super) restarts: bool,
}

impl Tone {
    fn retimed(self, move_beat: impl Fn(f64) -> f64) -> Self {
        let [start, slide, end] = [self.start, self.slide, self.end].map(&move_beat);
        Self { start, slide, end, stretch: self.stretch.map(move_beat), ..self }
    }
}

/// How one voice's lines are laid out.
pub(super) struct Arranger<'a> {
    pub(super) song: &'a Song,
    pub(super) voice: &'a Voice,
}

impl Arranger<'_> {
    /// The tones of a part of `length` ticks, in lanes that each hold one tone at a time.
    ///
    /// In a loop, the line repeats to fill it, and what the voice's offset pushes past the end
    /// comes round to the start; a tone that straddles the end is there on both sides.
    pub(super) fn lanes(&self, line: &Line, length: u64, looping: bool) -> Vec<Vec<Tone>> {
        let widest = line.steps().map(<[Note]>::len).max().unwrap_or(0);
        let lane = |lane: usize| {
            let note =
                |step: &[Note]| step.get(lane).copied().unwrap_or(Note { pitch: None, ..step[0] });
            let notes: Vec<Note> = line.steps().map(note).collect();
            let tones = match looping {
                true => self.round(&notes, line.ticks, length),
                false => self.delayed(&notes, false, ticks(self.voice.offset), length),
            };
            tones
                .into_iter()
                .map(|tone| tone.retimed(|beat| swung(beat, self.song.swing)))
                .collect()
        };
        (0..widest).map(lane).collect()
    }

    fn round(&self, notes: &[Note], line_ticks: u64, length: u64) -> Vec<Tone> {
        let offset = ticks(self.voice.offset) % length;
        let starts = (0..length.div_ceil(line_ticks)).map(|time| time * line_ticks + offset);
        let tones: Vec<Tone> =
            starts.flat_map(|start| self.delayed(notes, true, start, length + offset)).collect();
        let end = beats(length);
        let wrapped =
            tones.iter().filter(|tone| tone.end > end).map(|tone| tone.retimed(|beat| beat - end));
        wrapped.chain(tones.iter().copied().filter(|tone| tone.start < end)).collect()
    }

    /// One time through the notes from tick `first`, cut off at tick `limit`.
    fn delayed(&self, notes: &[Note], looping: bool, first: u64, limit: u64) -> Vec<Tone> {
        let highest_hz = f64::from(self.song.sample_rate) / 2.0;
        let hz_of = |note: &Note| note.pitch.map_or(0.0, |pitch| hz(pitch.into()).min(highest_hz));
        let mut tones: Vec<Tone> = Vec::new();
        let mut next_start = first;
        for (at, note) in notes.iter().enumerate() {
            let start = next_start;
            next_start += note.ticks;
            let sounding =
                note.ticks - ((note.ticks as f64 * self.voice.staccato) as u64).min(note.ticks);
            let sounds = sounding > 0 && start < limit && self.voice.staccato < 1.0;
            let Some(pitch) = note.pitch.filter(|_| sounds) else { continue };
            let next = &notes[(at + 1) % notes.len()];
            // TinyMusic dives into a rest, and slides from the last note to the first even at the end.
            let has_next = next.pitch.is_some() && (looping || at + 1 < notes.len());
            let slides = has_next || self.song.dialect == Dialect::TinyMusic;
            let slide = if slides { ticks(self.voice.smoothing).min(sounding) } else { 0 };
            let end = (start + sounding).min(limit);
            tones.push(Tone {
                start: beats(start),
                slide: beats((start + sounding - slide).min(end)),
                end: beats(end),
                pitch,
                velocity: note.velocity,
                hz: hz_of(note),
                slide_hz: hz_of(if slide > 0 { next } else { note }),
                stretch: [0.0; 2],
                level_before: 0.0,
                restarts: tones.is_empty(),
            });
        }
        for run in tones.chunk_by_mut(|tone, next| tone.end == next.start) {
            let stretch = [run[0].start, run[run.len() - 1].end];
            let mut velocity = run[0].velocity;
            for tone in run {
                (tone.stretch, tone.level_before) = (stretch, velocity_gain(velocity));
                velocity = tone.velocity;
            }
        }
        tones
    }
}
