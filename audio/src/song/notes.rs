//! A voice's notes: as written, and as read.

use std::ops::Range;

use seedkiln_core::SettingError;

use super::{Dialect, notation, tinymusic};

/// In one song, with every repeat written out.
pub(super) const MOST_NOTES: u64 = 1_000_000;

pub(super) fn too_many_notes() -> SettingError {
    let help = format!("a song has at most {MOST_NOTES}, counting repeats");
    SettingError::new("there are too many notes", help)
}

/// The notes of a [`Voice`](crate::Voice): one text such as `"G3 q, E4 q | C4 h"`, or a list such
/// as `["G3 q", "E4 q", "C4 h"]`.
///
/// Each note is a pitch and a length:
///
/// - A pitch is a letter, any sharps or flats, and an octave: `C4`, `f#3`, `B♭2`. A rest is `-`,
///   `_` or `r`.
/// - A length is in beats: `w` (4), `h` (2), `q` (1), `e` (1/2), `s` (1/4) or `t` (1/8), dotted as
///   in `q.`, added up as in `hq`, or a number such as `0.75` or `1/3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    texts: Vec<String>,
    is_list: bool,
}

/// One entry of a voice. A rest has a frequency of 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub(super) hz: f64,
    pub(super) ticks: u64,
}

/// A voice's notes in order, and their total length.
#[derive(Default)]
pub(super) struct Line {
    pub(super) notes: Vec<Note>,
    pub(super) ticks: u64,
}

/// A piece of a text, and where in it the piece starts.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Span<'a> {
    pub(super) fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The pieces between separators, leaving out blank ones.
    pub(super) fn split(self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Span<'a>> {
        let pieces = self.text.split(is_separator).map(str::trim).filter(|piece| !piece.is_empty());
        pieces.map(move |text| Span {
            text,
            start: self.start + text.as_ptr().addr() - self.text.as_ptr().addr(),
        })
    }

    /// The entries of a text: what lies between commas, bar lines and line ends.
    pub(super) fn entries(self) -> impl Iterator<Item = Span<'a>> {
        self.split(|c| matches!(c, ',' | '|' | ';' | '\n' | '\r'))
    }
}

/// Collects a line, and doubts about it, as a dialect reads it.
pub(super) struct Reading {
    line: Line,
    highest_hz: f64,
    /// Which item of a list is being read.
    item: Option<usize>,
    /// The first doubt of each kind, and how many more there were.
    doubts: Vec<(SettingError, usize)>,
}

impl Reading {
    pub(super) fn push(&mut self, note: Note, place: Span<'_>) {
        if note.hz >= self.highest_hz {
            let help = "use a lower octave, or raise `sample_rate`";
            self.doubt(place, "this note is too high for the sample rate and is silent", help);
        }
        self.line.notes.push(Note { hz: note.hz.min(self.highest_hz), ..note });
        self.line.ticks = self.line.ticks.saturating_add(note.ticks);
    }

    /// Notes something suspect. Doubts with the same `help` are of one kind.
    pub(super) fn doubt(&mut self, place: Span<'_>, message: &str, help: &str) {
        match self.doubts.iter_mut().find(|(first, _)| first.help() == help) {
            Some((_, more)) => *more += 1,
            None => {
                let doubt = self.in_item(SettingError::new(message, help).in_text(place.range()));
                self.doubts.push((doubt, 0));
            }
        }
    }

    fn in_item(&self, error: SettingError) -> SettingError {
        match self.item {
            Some(item) => error.in_item(item),
            None => error,
        }
    }
}

impl Notes {
    /// Reads the notes. Those from `highest_hz` up are silent.
    pub(super) fn read(
        &self,
        dialect: Dialect,
        highest_hz: f64,
    ) -> Result<(Line, Vec<SettingError>), SettingError> {
        let mut reading =
            Reading { line: Line::default(), highest_hz, item: None, doubts: Vec::new() };
        for (item, text) in self.texts.iter().enumerate() {
            reading.item = self.is_list.then_some(item);
            let whole = Span { text, start: 0 };
            match dialect {
                Dialect::Standard => notation::read(whole, &mut reading),
                Dialect::TinyMusic if self.is_list => tinymusic::read(whole, &mut reading),
                Dialect::TinyMusic => {
                    whole.entries().try_for_each(|entry| tinymusic::read(entry, &mut reading))
                }
            }
            .map_err(|error| reading.in_item(error))?;
        }
        if reading.line.ticks == 0 {
            let help = "write a pitch and a length for each, as in \"C4 q, E4 q | G4 h\"";
            return Err(SettingError::new("the voice has no notes that take any time", help));
        }
        let doubts = reading.doubts.into_iter().map(|(doubt, more)| match more {
            0 => doubt,
            _ => doubt.with_remark(&format!("and {more} more like it")),
        });
        Ok((reading.line, doubts.collect()))
    }
}

impl From<String> for Notes {
    fn from(text: String) -> Self {
        Self { texts: vec![text], is_list: false }
    }
}

impl From<&str> for Notes {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: AsRef<str>> From<&[T]> for Notes {
    fn from(list: &[T]) -> Self {
        Self { texts: list.iter().map(|text| text.as_ref().to_owned()).collect(), is_list: true }
    }
}

impl<T: AsRef<str>, const N: usize> From<[T; N]> for Notes {
    fn from(list: [T; N]) -> Self {
        list.as_slice().into()
    }
}

impl<T: AsRef<str>> From<Vec<T>> for Notes {
    fn from(list: Vec<T>) -> Self {
        list.as_slice().into()
    }
}

seedkiln_core::hashed_setting!(Notes);
seedkiln_core::schema!(Notes, |_| {
    "title": "text, or list of texts",
    "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }],
});

#[cfg(feature = "serde")]
mod written {
    use serde::de::value::SeqAccessDeserializer;
    use serde::de::{Error, SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Notes;

    impl Serialize for Notes {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if self.is_list {
                self.texts.serialize(serializer)
            } else {
                self.texts.concat().serialize(serializer)
            }
        }
    }

    impl<'de> Deserialize<'de> for Notes {
        fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
            reader.deserialize_any(NotesVisitor)
        }
    }

    struct NotesVisitor;

    impl<'de> Visitor<'de> for NotesVisitor {
        type Value = Notes;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("notes, as in \"C4 q, E4 q\" or [\"C4 q\", \"E4 q\"]")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Notes, E> {
            Ok(text.into())
        }

        fn visit_seq<A: SeqAccess<'de>>(self, texts: A) -> Result<Notes, A::Error> {
            Ok(Notes { texts: Vec::deserialize(SeqAccessDeserializer::new(texts))?, is_list: true })
        }
    }
}
