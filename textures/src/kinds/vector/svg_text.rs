//! An SVG's text as a setting.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use seedkiln_core::SettingError;

use super::VectorDrawing;

/// The text of an SVG. It is read once, when first needed; clones share it and what was read.
#[derive(Clone, Default)]
pub struct VectorSvg(Option<Arc<Shared>>);

struct Shared {
    text: String,
    hash: u64,
    /// As frames, and flattened.
    readings: [OnceLock<Result<Reading, SettingError>>; 2],
}

pub(super) struct Reading {
    pub(super) drawing: VectorDrawing,
    /// What the file uses that is not drawn as it says: a message and its help.
    pub(super) ignored: Vec<(&'static str, &'static str)>,
    /// Whether it was cut into frames that are more likely the parts of one picture.
    pub(super) looks_still: bool,
}

impl VectorSvg {
    /// `None` if there is no text.
    pub(super) fn reading(&self, flatten: bool) -> Result<Option<&Reading>, SettingError> {
        let Some(shared) = &self.0 else { return Ok(None) };
        let reading = shared.readings[usize::from(flatten)].get_or_init(|| {
            #[cfg(feature = "svg")]
            return super::svg::read(&shared.text, flatten);
            #[cfg(not(feature = "svg"))]
            Err(SettingError::new("this build cannot read SVG", "turn on the feature `svg`"))
        });
        reading.as_ref().map(Some).map_err(|error| error.clone().in_key("svg"))
    }

    fn text(&self) -> &str {
        self.0.as_ref().map_or("", |shared| &shared.text)
    }

    fn text_hash(&self) -> u64 {
        self.0.as_ref().map_or(0, |shared| shared.hash)
    }
}

impl From<String> for VectorSvg {
    fn from(text: String) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let (is_given, hash) = (!text.is_empty(), hasher.finish());
        Self(is_given.then(|| Arc::new(Shared { text, hash, readings: Default::default() })))
    }
}

impl From<&str> for VectorSvg {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl FromStr for VectorSvg {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.into())
    }
}

impl fmt::Display for VectorSvg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl fmt::Debug for VectorSvg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VectorSvg({} bytes)", self.text().len())
    }
}

impl PartialEq for VectorSvg {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.text(), other.text())
            || (self.text_hash() == other.text_hash() && self.text() == other.text())
    }
}

impl Hash for VectorSvg {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.text_hash());
    }
}

seedkiln_core::hashed_setting!(VectorSvg);
seedkiln_core::written_as_text!(VectorSvg, "title": "SVG text, or a file");
