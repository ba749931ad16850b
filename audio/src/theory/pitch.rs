//! A pitch is a MIDI note number: middle C, or C4, is 60.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

/// How each pitch class is printed.
pub(super) const CLASS_NAMES: [&str; 12] =
    ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];

pub(crate) fn hz(pitch: f64) -> f64 {
    440.0 * libm::exp2((pitch - 69.0) / 12.0)
}

pub(crate) fn pitch_name(pitch: i32) -> String {
    format!("{}{}", CLASS_NAMES[pitch.rem_euclid(12) as usize], pitch.div_euclid(12) - 1)
}

/// Reads a letter and its accidentals as semitones above C, which for Cb is -1 and for B# is 12.
/// Returns the text after them too.
pub(super) fn split_note_name(text: &str) -> Option<(i32, &str)> {
    let mut letters = text.chars();
    let natural = "C D EF G A B"
        .find(letters.next().filter(char::is_ascii_alphabetic)?.to_ascii_uppercase())?;
    let rest = letters.as_str();
    const ACCIDENTALS: [(&[&str], i32); 5] = [
        (&["##", "♯♯", "x", "X", "𝄪"], 2),
        (&["bb", "BB", "♭♭", "𝄫"], -2),
        (&["#", "♯"], 1),
        (&["b", "B", "♭"], -1),
        (&["♮", ""], 0),
    ];
    ACCIDENTALS.iter().find_map(|(marks, shift)| {
        let after = marks.iter().find_map(|mark| rest.strip_prefix(mark))?;
        Some((natural as i32 + shift, after))
    })
}

/// Reads a pitch such as `F#3`. Without a digit the octave is 4.
pub(crate) fn parse_pitch(text: &str) -> Result<i32, SettingError> {
    let error = |help: &str| SettingError::new(format!("{} is not a note", quoted(text)), help);
    let general = "a note is a letter from A to G, any sharps or flats, and an octave from 0 to 9";
    let (semitones, octave) = split_note_name(text).ok_or_else(|| error(general))?;
    let octave = match octave.as_bytes() {
        [] => 4,
        [digit @ b'0'..=b'9'] => i32::from(digit - b'0'),
        [b'0'..=b'9', b'#' | b'b'] => return Err(error("put the sharp or flat before the octave")),
        [b'0'..=b'9', b'w' | b'h' | b'q' | b'e' | b's', ..] => {
            return Err(error("put a space between the note and its length"));
        }
        _ => return Err(error(general)),
    };
    Ok(12 * (octave + 1) + semitones)
}
