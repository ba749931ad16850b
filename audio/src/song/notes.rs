//! A voice's notes and a song's order, as they are written.

/// The notes of a [`Voice`](crate::Voice): one text such as `"G3 q, E4 q | C4 h"`, or a list such
/// as `["G3 q", "E4 q", "C4 h"]`.
///
/// Each note is a pitch and a length:
///
/// - A pitch is a letter, any sharps or flats, and an octave: `C4`, `f#3`, `B♭2`. A rest is `-`,
///   `_` or `r`. Pitches joined by `+` are a chord. On drums, a pitch is a drum's name.
/// - A length is in beats: `w` (4), `h` (2), `q` (1), `e` (1/2), `s` (1/4) or `t` (1/8), dotted as
///   in `q.`, added up as in `hq`, or a number such as `0.75` or `1/3`. A `~` after it ties the
///   note to the next.
/// - `@pp` to `@ff`, or `@0.5`, gives the velocity of the note before it; standing alone between
///   commas or bar lines, that of all the notes after it.
/// - `|:` and `:|` enclose a repeat, and `:|x4` plays it four times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes {
    pub(super) texts: Vec<String>,
    pub(super) is_list: bool,
}

impl Notes {
    pub(super) fn is_empty(&self) -> bool {
        self.texts.iter().all(String::is_empty)
    }
}

/// Names of patterns: one text such as `"verse verse chorus"`, or a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
pub struct Order(pub(super) Notes);

impl<T: Into<Notes>> From<T> for Order {
    fn from(names: T) -> Self {
        Self(names.into())
    }
}

seedkiln_core::hashed_setting!(Order);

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
    use serde::{Serialize, Serializer};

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

    seedkiln_core::read_from! {
        Notes, "text in quotes, or a list of such texts",
        text: |text| Ok(text.into()),
        list: |texts: Vec<String>| Ok(Notes { texts, is_list: true }),
    }
}
