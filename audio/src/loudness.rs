use std::hash::{Hash, Hasher};

use seedkiln_core::SettingError;
use seedkiln_core::internal::{Ranged, Setting};

/// How loud a sound is made. A number converts to [`Lufs`](Self::Lufs).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Loudness {
    /// What suits the kind: off where gains are written, else a level for the sound's role.
    Auto,
    /// Leave the level as the gains make it.
    Off,
    /// Integrated loudness by EBU R128.
    Lufs(f64),
}

impl Loudness {
    fn lufs(self) -> Option<f64> {
        if let Self::Lufs(lufs) = self { Some(lufs) } else { None }
    }
}

impl From<f64> for Loudness {
    fn from(lufs: f64) -> Self {
        Self::Lufs(lufs)
    }
}

impl Setting for Loudness {
    fn hash_setting<H: Hasher>(&self, hasher: &mut H) {
        std::mem::discriminant(self).hash(hasher);
        self.lufs().hash_setting(hasher);
    }
}

impl Ranged for Loudness {
    fn check_range(&self, min: f64, max: f64) -> Result<(), SettingError> {
        self.lufs().check_range(min, max)
    }
}

seedkiln_core::schema!(Loudness, |_| {
    "title": "auto, off, or a number",
    "anyOf": [{ "enum": ["auto", "off"] }, { "type": "number" }],
});

#[cfg(feature = "serde")]
mod written {
    use seedkiln_core::internal::find_word;
    use serde::de::{Error, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Loudness;

    impl Serialize for Loudness {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            match self {
                Self::Auto => "auto".serialize(serializer),
                Self::Off => "off".serialize(serializer),
                Self::Lufs(lufs) => lufs.serialize(serializer),
            }
        }
    }

    impl<'de> Deserialize<'de> for Loudness {
        fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
            reader.deserialize_any(LoudnessVisitor)
        }
    }

    struct LoudnessVisitor;

    impl Visitor<'_> for LoudnessVisitor {
        type Value = Loudness;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a number of LUFS such as -18, or \"off\"")
        }

        fn visit_f64<E: Error>(self, lufs: f64) -> Result<Loudness, E> {
            Ok(lufs.into())
        }

        fn visit_i64<E: Error>(self, lufs: i64) -> Result<Loudness, E> {
            self.visit_f64(lufs as f64)
        }

        fn visit_u64<E: Error>(self, lufs: u64) -> Result<Loudness, E> {
            self.visit_f64(lufs as f64)
        }

        fn visit_str<E: Error>(self, word: &str) -> Result<Loudness, E> {
            let at = find_word(word, &["auto", "off"], "a loudness");
            let at = at.map_err(|_| E::invalid_value(serde::de::Unexpected::Str(word), &self))?;
            Ok([Loudness::Auto, Loudness::Off][at])
        }
    }
}
