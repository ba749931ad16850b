//! What each key of a recipe takes and means, as `settings!` declares it.

mod declared;

use serde::{Deserialize, Serialize};

pub(crate) use self::declared::Description;

/// One key of a [`Kind`](crate::Kind) or of the theme: all that a manual or a form needs.
///
/// It serialises as `seedkiln list --json` shows it.
#[derive(Clone, Debug, Serialize)]
pub struct KeyInfo {
    name: String,
    #[serde(flatten)]
    value_type: KeyType,
    takes: String,
    range: Option<[f64; 2]>,
    unit: Option<String>,
    default: Option<serde_json::Value>,
    #[serde(skip)]
    default_toml: Option<String>,
    meaning: String,
    pub(crate) inherits: Option<&'static str>,
    file: Option<String>,
    main: bool,
    #[serde(skip)]
    flags: Vec<Flag>,
}

/// What may follow `is` in `settings!`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Flag {
    /// One of the few keys that a newcomer needs.
    Main,
    /// Its choices are plainly different things, so the default is likely not what a name meant.
    Subject,
    /// A colour that is used as written, so an asset that has one takes no palette from the theme.
    /// Any other colour is fitted to that palette.
    ExactColor,
}

/// The type of a key's value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum KeyType {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Whole,
    /// Any number.
    Number,
    /// Text.
    Text,
    /// A CSS colour.
    Color,
    /// One of some words.
    #[non_exhaustive]
    Choice {
        /// The words.
        choices: Vec<KeyChoice>,
    },
    /// A list.
    #[non_exhaustive]
    List {
        /// The type of each item.
        item: Box<KeyType>,
        /// How many items there are, if that is fixed.
        length: Option<usize>,
    },
    /// A table whose names the user chooses.
    #[non_exhaustive]
    Map {
        /// The type of each value.
        item: Box<KeyType>,
    },
    /// A table of further keys, which are listed after this one, as in `voices.gain`.
    Table,
    /// A value that can be written in several forms.
    #[non_exhaustive]
    Either {
        /// The forms, the most usual first.
        forms: Vec<KeyType>,
    },
}

/// One of the words that a key takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KeyChoice {
    /// As a recipe writes it.
    pub word: String,
    /// What it gives. May be empty.
    pub meaning: String,
    /// Other words that are read as this one.
    #[serde(skip)]
    pub(crate) synonyms: Vec<String>,
}

impl KeyInfo {
    /// Its name. A key of a nested table comes after that table's, as in `voices.gain`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The type of its value.
    pub fn value_type(&self) -> &KeyType {
        &self.value_type
    }

    /// Its type and range, or its choices, in words for people.
    pub fn takes(&self) -> &str {
        &self.takes
    }

    /// The least and greatest that any number in it may be.
    pub fn range(&self) -> Option<[f64; 2]> {
        self.range
    }

    /// What its numbers measure, such as `px`, `s` or `Hz`.
    pub fn unit(&self) -> Option<&str> {
        self.unit.as_deref()
    }

    /// The words that it takes, whether or not it has other forms too.
    pub fn choices(&self) -> &[KeyChoice] {
        self.value_type.choices()
    }

    /// Its value when not given, as TOML, if it has a fixed one.
    pub fn default(&self) -> Option<&str> {
        self.default_toml.as_deref()
    }

    /// What it does.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }

    /// The key, such as `theme.key`, that it is taken from when the asset does not give it.
    pub fn inherits(&self) -> Option<&str> {
        self.inherits
    }

    /// What a file that it names must hold, such as `palette` or `svg`. `None` if it takes no file.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Whether it is one of the few keys to show first. The others are advanced.
    pub fn is_main(&self) -> bool {
        self.main
    }

    pub(crate) fn is(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }
}

impl KeyType {
    /// Whether the numbers in such a value are whole. Frozen draws depend on this.
    pub(crate) fn has_whole_numbers(&self) -> bool {
        match self {
            Self::Whole => true,
            Self::List { item, .. } | Self::Map { item } => item.has_whole_numbers(),
            Self::Either { forms } => forms.iter().any(Self::has_whole_numbers),
            _ => false,
        }
    }

    fn choices(&self) -> &[KeyChoice] {
        match self {
            Self::Choice { choices } => choices,
            Self::List { item, .. } => item.choices(),
            Self::Either { forms } => {
                forms.iter().map(Self::choices).find(|words| !words.is_empty()).unwrap_or(&[])
            }
            _ => &[],
        }
    }
}

/// The key of this name.
pub(crate) fn find<'a>(keys: &'a [KeyInfo], name: &str) -> Option<&'a KeyInfo> {
    keys.iter().find(|key| key.name == name)
}
