use std::fmt;
use std::str::FromStr;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{quoted, suggest};

use super::pitch::{CLASS_NAMES, parse_pitch, split_note_name};

const MOST_NOTES: usize = 32;

/// Each chord symbol's ending, and its tones in semitones above the root.
const QUALITIES: [(&str, &[i32]); 19] = [
    ("maj", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("5", &[0, 7]),
    ("dim", &[0, 3, 6]),
    ("aug", &[0, 4, 8]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m7", &[0, 3, 7, 10]),
    ("m7b5", &[0, 3, 6, 10]),
    ("7sus4", &[0, 5, 7, 10]),
    ("add9", &[0, 2, 4, 7]),
    ("madd9", &[0, 2, 3, 7]),
    ("9", &[0, 2, 4, 7, 10]),
    ("maj9", &[0, 2, 4, 7, 11]),
    ("m9", &[0, 2, 3, 7, 10]),
];

/// A chord, parsed from a symbol such as `"Am7"` or from two or more notes such as `"A2 E3 C4"`.
///
/// A symbol is a note name followed by nothing, `m`, `5`, `dim`, `aug`, `sus2`, `sus4`, `6`, `m6`,
/// `7`, `maj7`, `m7`, `m7b5`, `7sus4`, `add9`, `madd9`, `9`, `maj9` or `m9`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chord(Spelling);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Spelling {
    Symbol { root: i32, quality: usize },
    Notes { pitches: Vec<i32>, text: String },
}

impl Chord {
    pub(crate) fn open_fifth(root: i32) -> Self {
        let quality = QUALITIES.iter().position(|(ending, _)| *ending == "5").unwrap_or(0);
        Self(Spelling::Symbol { root, quality })
    }

    /// A symbol's root (0 to 11), and its tones in semitones above that.
    pub(crate) fn symbol(&self) -> Option<(i32, &'static [i32])> {
        match self.0 {
            Spelling::Symbol { root, quality } => Some((root, QUALITIES[quality].1)),
            Spelling::Notes { .. } => None,
        }
    }

    /// Its pitches. `voice` spreads a symbol's root (0 to 11) and tones over the octaves.
    pub(crate) fn pitches(&self, voice: impl FnOnce(i32, &[i32]) -> Vec<i32>) -> Vec<i32> {
        match &self.0 {
            Spelling::Symbol { root, quality } => voice(*root, QUALITIES[*quality].1),
            Spelling::Notes { pitches, .. } => pitches.clone(),
        }
    }
}

impl FromStr for Chord {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let error =
            |help: &str| SettingError::new(format!("{} is not a chord", quoted(text)), help);
        let words: Vec<&str> = text.split([' ', ',', '+']).filter(|w| !w.is_empty()).collect();
        let general = "write a symbol such as \"Am7\", or 2 to 32 notes such as \"A2 E3 C4\"";
        let is_symbol = words.get(1).is_none_or(|second| parse_pitch(second).is_err());
        if !is_symbol {
            if words.len() > MOST_NOTES {
                return Err(error(general));
            }
            let pitches = words.iter().map(|word| parse_pitch(word)).collect::<Result<_, _>>()?;
            return Ok(Self(Spelling::Notes { pitches, text: words.join(" ") }));
        }

        let symbol = words.concat();
        let (root, ending) = split_note_name(&symbol).ok_or_else(|| error(general))?;
        // Only here does case matter: CM7 is major and Cm7 minor.
        let ending = match ending {
            "" | "M" => "maj".to_owned(),
            "M7" | "M9" => ending.replace('M', "maj"),
            _ => ending
                .to_lowercase()
                .replace("major", "maj")
                .replace("minor", "m")
                .replace("min", "m"),
        };
        let endings = QUALITIES.map(|(ending, _)| ending);
        let quality = endings.iter().position(|known| *known == ending);
        let quality = quality.ok_or_else(|| error(&suggest(&ending, &endings)))?;
        Ok(Self(Spelling::Symbol { root: root.rem_euclid(12), quality }))
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Spelling::Symbol { root, quality } => {
                write!(f, "{}{}", CLASS_NAMES[*root as usize], QUALITIES[*quality].0)
            }
            Spelling::Notes { text, .. } => f.write_str(text),
        }
    }
}

seedkiln_core::hashed_setting!(Chord);
seedkiln_core::written_as_text!(Chord, "title": "chord, such as \"Am7\" or \"A2 E3 C4\"");
