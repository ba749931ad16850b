//! Notes once they are read, and what both dialects share in reading them.

use std::ops::Range;

use seedkiln_core::SettingError;

use super::{Dialect, Notes, notation, tinymusic};
use crate::instrument::USUAL_VELOCITY;
use crate::theory::hz;

/// In one song, with every repeat written out.
pub(super) const MOST_NOTES: u64 = 500_000;

pub(super) fn too_many_notes() -> SettingError {
    let help = format!("a song has at most {MOST_NOTES}, counting repeats");
    SettingError::new("there are too many notes", help)
}

/// A rest, a note, or one note of a chord.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    /// `None` for a rest.
    pub(super) pitch: Option<i32>,
    pub(super) ticks: u64,
    pub(super) velocity: f32,
    /// Whether it sounds together with the note before.
    pub(super) in_chord: bool,
}

/// Notes in order, and their total length.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub(super) notes: Vec<Note>,
    pub(super) ticks: u64,
}

impl Line {
    /// Each rest, note or chord.
    pub(super) fn steps(&self) -> impl Iterator<Item = &[Note]> {
        self.notes.chunk_by(|_, next| next.in_chord)
    }

    pub(super) fn rest(&mut self, ticks: u64) {
        if ticks > 0 {
            self.notes.push(Note { pitch: None, ticks, velocity: USUAL_VELOCITY, in_chord: false });
            self.ticks = self.ticks.saturating_add(ticks);
        }
    }

    /// Adds `other`, which has some length, again and again for exactly `ticks`.
    pub(super) fn fill_with(&mut self, other: &Self, ticks: u64) {
        let mut left = ticks;
        for step in std::iter::repeat_with(|| other.steps()).flatten() {
            if left == 0 {
                break;
            }
            let length = step[0].ticks.min(left);
            self.notes.extend(step.iter().map(|note| Note { ticks: length, ..*note }));
            left -= length;
        }
        self.ticks = self.ticks.saturating_add(ticks);
    }

    /// How many notes it takes to fill `ticks`, at most.
    pub(super) fn notes_to_fill(&self, ticks: u64) -> u64 {
        (self.notes.len() as u64).saturating_mul(ticks.div_ceil(self.ticks.max(1)))
    }
}

/// A piece of a text, and where in it the piece starts.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Piece<'a> {
    pub(super) fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The pieces between separators, leaving out blank ones.
    pub(super) fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Piece<'a>> {
        let pieces = self.text.split(is_separator).map(str::trim).filter(|piece| !piece.is_empty());
        pieces.map(move |text| Piece {
            text,
            start: self.start + text.as_ptr().addr() - self.text.as_ptr().addr(),
        })
    }

    pub(super) fn error(self, message: impl Into<String>, help: &str) -> SettingError {
        SettingError::new(message, help).in_text(self.range())
    }
}

/// Whether a character ends a note.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | '|' | ';' | '\n' | '\r')
}

/// Whether a character opens or closes a string, in code or after a word processor.
pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '\'' | '"' | '`' | '‘' | '’' | '“' | '”' | '„')
}

/// How a voice's notes are to be read.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) dialect: Dialect,
    pub(super) is_drums: bool,
    pub(super) transpose: i32,
    /// Notes from here up are silent.
    pub(super) highest_hz: f64,
}

/// Collects a line, and doubts about it, as a dialect reads it.
pub(super) struct Reading {
    pub(super) line: Line,
    pub(super) manner: Manner,
    /// Which item of a list is being read.
    item: Option<usize>,
    /// The first doubt of each kind, and how many more there were.
    doubts: Vec<(SettingError, usize)>,
}

impl Reading {
    pub(super) fn transposed(&self, pitch: i32) -> i32 {
        if self.manner.is_drums { pitch } else { pitch + self.manner.transpose }
    }

    /// Adds a chord, a note, or with no pitches a rest.
    pub(super) fn push(
        &mut self,
        pitches: &[i32],
        ticks: u64,
        velocity: f32,
        place: Piece<'_>,
    ) -> Result<(), SettingError> {
        for at in 0..pitches.len().max(1) {
            let pitch = pitches.get(at).map(|&pitch| self.transposed(pitch));
            if pitch.is_some_and(|pitch| hz(pitch.into()) >= self.manner.highest_hz) {
                let help = "use a lower octave, or raise `sample_rate`";
                self.doubt(place, "this note is too high for the sample rate and is silent", help);
            }
            self.line.notes.push(Note { pitch, ticks, velocity, in_chord: at > 0 });
        }
        self.line.ticks = self.line.ticks.saturating_add(ticks);
        if self.line.notes.len() as u64 > MOST_NOTES {
            return Err(too_many_notes().in_text(place.range()));
        }
        Ok(())
    }

    /// Notes something suspect. Doubts with the same `help` are of one kind.
    pub(super) fn doubt(&mut self, place: Piece<'_>, message: &str, help: &str) {
        match self.doubts.iter_mut().find(|(first, _)| first.help() == help) {
            Some((_, more)) => *more += 1,
            None => self.doubts.push((self.in_item(place.error(message, help)), 0)),
        }
    }

    pub(super) fn in_item(&self, error: SettingError) -> SettingError {
        match self.item {
            Some(item) => error.in_item(item),
            None => error,
        }
    }
}

/// The line, which has some length, and what is suspect in it.
pub(super) fn read(
    notes: &Notes,
    manner: Manner,
) -> Result<(Line, Vec<SettingError>), SettingError> {
    let mut reading = Reading { line: Line::default(), manner, item: None, doubts: Vec::new() };
    let mut standard = notation::Reader::default();
    for (item, text) in notes.texts.iter().enumerate() {
        reading.item = notes.is_list.then_some(item);
        let whole = Piece { text, start: 0 };
        match manner.dialect {
            Dialect::TinyMusic if !manner.is_drums => {
                tinymusic::read_text(text, notes.is_list, &mut reading)
            }
            _ => standard.read(whole, &mut reading),
        }
        .map_err(|error| reading.in_item(error))?;
    }
    standard.finish()?;
    if reading.line.ticks == 0 {
        let help = "write a pitch and a length for each, as in \"C4 q, E4 q | G4 h\"";
        return Err(SettingError::new("there are no notes that take any time", help));
    }
    let doubts = reading.doubts.into_iter().map(|(doubt, more)| match more {
        0 => doubt,
        _ => doubt.with_remark(&format!("and {more} more like it")),
    });
    Ok((reading.line, doubts.collect()))
}
