use std::fmt;
use std::str::FromStr;

use seedkiln_core::internal::{find_word, quoted};
use seedkiln_core::{Random, SettingError};

use super::pitch::{CLASS_NAMES, split_note_name};

/// Each mode's semitones above the tonic.
const MODES: [(&str, &[i32]); 10] = [
    ("major", &[0, 2, 4, 5, 7, 9, 11]),
    ("minor", &[0, 2, 3, 5, 7, 8, 10]),
    ("dorian", &[0, 2, 3, 5, 7, 9, 10]),
    ("phrygian", &[0, 1, 3, 5, 7, 8, 10]),
    ("lydian", &[0, 2, 4, 6, 7, 9, 11]),
    ("mixolydian", &[0, 2, 4, 5, 7, 9, 10]),
    ("locrian", &[0, 1, 3, 5, 6, 8, 10]),
    ("harmonic minor", &[0, 2, 3, 5, 7, 8, 11]),
    ("major pentatonic", &[0, 2, 4, 7, 9]),
    ("minor pentatonic", &[0, 3, 5, 7, 10]),
];

/// A tonic and a mode, parsed from text such as `"D dorian"`, `"F# minor"`, `"Am"` or `"C"`.
///
/// The modes are major (ionian), minor (aeolian), dorian, phrygian, lydian, mixolydian, locrian,
/// harmonic minor, major pentatonic and minor pentatonic.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    tonic: i32,
    mode: usize,
}

impl Key {
    /// Any tonic, in major, minor, dorian, lydian or mixolydian.
    pub(crate) fn random(random: &mut Random) -> Self {
        Self::in_one_of(&["major", "minor", "dorian", "lydian", "mixolydian"], random)
    }

    /// Any tonic, in one of these modes.
    pub(crate) fn in_one_of(modes: &[&str], random: &mut Random) -> Self {
        let (tonic, mode) = (random.whole(0..=11) as i32, random.pick(modes));
        Self { tonic, mode: MODES.iter().position(|(name, _)| Some(name) == mode).unwrap_or(0) }
    }

    /// Every major and minor key, and then every key in the next plainest modes.
    pub(crate) fn plainest() -> impl Iterator<Item = Self> {
        (0..6).flat_map(|mode| (0..12).map(move |tonic| Self { tonic, mode }))
    }

    /// Semitones above C, from 0 to 11.
    pub(crate) fn tonic(self) -> i32 {
        self.tonic
    }

    /// The scale, in semitones above the tonic.
    pub(crate) fn steps(self) -> &'static [i32] {
        MODES[self.mode].1
    }
}

impl FromStr for Key {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let (tonic, mode) = split_note_name(text.trim()).ok_or_else(|| {
            let help = "write a note and a mode, such as \"D dorian\" or \"F# minor\"";
            SettingError::new(format!("{} is not a key", quoted(text)), help)
        })?;
        let joiners = [' ', '-', '_'];
        let lower_case = mode.trim_start_matches(joiners).to_lowercase();
        let (shift, name) = [("flat", -1), ("sharp", 1)]
            .into_iter()
            .find_map(|(word, shift)| Some((shift, lower_case.strip_prefix(word)?)))
            .unwrap_or((0, &lower_case));
        let name = match name.trim_start_matches(joiners) {
            "m" if mode.ends_with('M') => "major",
            "" | "maj" | "ionian" => "major",
            "m" | "min" | "aeolian" | "natural minor" => "minor",
            "pentatonic" => "major pentatonic",
            other => other,
        };
        let mode = find_word(name, &MODES.map(|(name, _)| name), "a mode")?;
        Ok(Self { tonic: (tonic + shift).rem_euclid(12), mode })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", CLASS_NAMES[self.tonic as usize], MODES[self.mode].0)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

seedkiln_core::hashed_setting!(Key);
seedkiln_core::written_as_text!(Key, "title": "key, such as \"D dorian\"");
