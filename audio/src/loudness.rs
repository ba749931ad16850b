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
    "anyOf": [
        { "enum": ["auto", "off"], "x-meanings": ["What suits the sound's role.", "As its gains make it."] },
        { "type": "number" },
    ],
});

#[cfg(feature = "serde")]
mod written {
    use seedkiln_core::internal::{find_word, misfit};
    use serde::{Serialize, Serializer};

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

    const EXPECTED: &str = "a number of LUFS such as -18, or \"off\"";

    seedkiln_core::read_from! {
        Loudness, EXPECTED,
        number: |lufs| Some(lufs.into()),
        text: |word| match find_word(word, &["auto", "off"], "a loudness") {
            Ok(at) => Ok([Loudness::Auto, Loudness::Off][at]),
            Err(_) => Err(misfit(word, EXPECTED)),
        },
    }
}
