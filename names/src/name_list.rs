use std::sync::Arc;

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use crate::learnt::Learnt;

pub(crate) const LONGEST_ENTRY: usize = 64;

/// A text setting of [`Names`](crate::Names), made from a `&str` or a `String`. Unset by default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NameText {
    text: Option<Arc<str>>,
    pub(crate) learnt: Learnt,
}

impl NameText {
    pub(crate) fn get(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

impl<T: Into<String>> From<T> for NameText {
    fn from(text: T) -> Self {
        Self { text: Some(text.into().into()), learnt: Learnt::default() }
    }
}

seedkiln_core::hashed_setting!(NameText);
seedkiln_core::schema!(NameText, |_| { "type": ["string", "null"] });

/// Names or parts of names: a list, or one text with an entry on each line.
///
/// Commas also divide entries. An entry has up to 64 characters. Space around it, blank lines and
/// comments that start with `#` are ignored. Clones share the entries, and what is learnt from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NameList {
    texts: Arc<[String]>,
    is_list: bool,
    pub(crate) learnt: Learnt,
}

impl NameList {
    pub(crate) fn is_given(&self) -> bool {
        !self.texts.is_empty()
    }

    /// The entries, if they are printable and there are at most `most`.
    pub(crate) fn checked(&self, most: usize) -> Result<Vec<&str>, SettingError> {
        self.entries(most, false)
    }

    /// Likewise, but spaces divide entries too.
    pub(crate) fn checked_words(&self, most: usize) -> Result<Vec<&str>, SettingError> {
        self.entries(most, true)
    }

    fn entries(&self, most: usize, are_words: bool) -> Result<Vec<&str>, SettingError> {
        let divides = |c: char| c == ',' || are_words && c.is_whitespace();
        let mut entries = Vec::new();
        for (item, text) in self.texts.iter().enumerate() {
            let uncommented =
                lines(text).map(|(_, line)| line.split_once(" #").map_or(line, |parts| parts.0));
            for entry in uncommented.flat_map(|line| line.split(divides)).map(str::trim) {
                if entry.is_empty() {
                    continue;
                }
                let error = if entries.len() == most {
                    SettingError::new("there are too many entries", format!("give at most {most}"))
                } else if entry.chars().count() > LONGEST_ENTRY {
                    let help = format!("give one a line, of at most {LONGEST_ENTRY} characters");
                    SettingError::new(format!("{} is too long", quoted(entry)), help)
                } else if entry.to_lowercase().ends_with(".txt") {
                    let help = "write the entries here; in a recipe, `examples`, `banned` and \
                                `reserved` also take one file's name in place of a list";
                    SettingError::new(format!("{} is a file's name", quoted(entry)), help)
                } else if entry.contains(char::is_control) {
                    let message = format!("{} holds a control character", quoted(entry));
                    SettingError::new(message, "give one entry a line")
                } else {
                    entries.push(entry);
                    continue;
                };
                let start = entry.as_ptr().addr() - text.as_ptr().addr();
                let error = error.in_text(start..start + entry.len());
                return Err(if self.is_list { error.in_item(item) } else { error });
            }
        }
        Ok(entries)
    }
}

/// Each line that is neither blank nor a comment, trimmed, after the byte at which it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |line| {
        end += line.len();
        let rest = line.trim_start_matches('\u{feff}').trim_start();
        (!rest.is_empty() && !rest.starts_with('#')).then(|| (end - rest.len(), rest.trim_end()))
    })
}

impl From<String> for NameList {
    fn from(text: String) -> Self {
        Self { texts: [text].into(), is_list: false, learnt: Learnt::default() }
    }
}

impl From<&str> for NameList {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: AsRef<str>> From<&[T]> for NameList {
    fn from(list: &[T]) -> Self {
        let texts = list.iter().map(|text| text.as_ref().to_owned()).collect();
        Self { texts, is_list: true, learnt: Learnt::default() }
    }
}

impl<T: AsRef<str>, const N: usize> From<[T; N]> for NameList {
    fn from(list: [T; N]) -> Self {
        list.as_slice().into()
    }
}

impl<T: AsRef<str>> From<Vec<T>> for NameList {
    fn from(list: Vec<T>) -> Self {
        list.as_slice().into()
    }
}

seedkiln_core::hashed_setting!(NameList);
seedkiln_core::schema!(NameList, |_| {
    "title": "list of texts, or text with one a line",
    "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }],
});

#[cfg(feature = "serde")]
mod written {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{NameList, NameText};

    impl Serialize for NameText {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.get().serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for NameText {
        fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
            Ok(Option::<String>::deserialize(reader)?.map(Self::from).unwrap_or_default())
        }
    }

    impl Serialize for NameList {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match &self.texts[..] {
                [text] if !self.is_list => text.serialize(serializer),
                texts => texts.serialize(serializer),
            }
        }
    }

    seedkiln_core::read_from! {
        NameList, "a list of texts in quotes, or one text with an entry on each line",
        text: |text| Ok(text.into()),
        list: |texts: Vec<String>| Ok(texts.into()),
    }
}
