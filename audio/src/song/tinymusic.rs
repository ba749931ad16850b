//! Reads a note as TinyMusic 1.0.0 does, and points out where that is not what it looks like.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::clock::ticks;
use super::line::{Piece, Reading};
use super::notation::letter_beats;
use crate::instrument::USUAL_VELOCITY;

/// The only names that it knows, by semitone.
const NAMES: [&[&str]; 12] = [
    &["C", "B#"],
    &["C#", "Db"],
    &["D"],
    &["D#", "Eb"],
    &["E", "Fb"],
    &["F", "E#"],
    &["F#", "Gb"],
    &["G"],
    &["G#", "Ab"],
    &["A"],
    &["A#", "Bb"],
    &["B", "Cb"],
];

pub(super) fn read(entry: Piece<'_>, reading: &mut Reading) -> Result<(), SettingError> {
    let Some((pitch, rest)) = entry.text.split_once(char::is_whitespace) else {
        let message = format!("{} has no length", quoted(entry.text));
        let help = "write a pitch, a space and a length, as in \"A4 q\"";
        return Err(SettingError::new(message, help).in_text(entry.range()));
    };
    let mut fields = rest.split_whitespace();
    let length = fields.next().unwrap_or("");

    let mut doubt = |what: &str, help: &str| {
        reading.doubt(entry, &format!("TinyMusic {what} in {}", quoted(entry.text)), help);
    };
    let pitch = parse_pitch(pitch, &mut doubt);
    let beats = beats(length, &mut doubt);
    if fields.next().is_some() {
        doubt("ignores what follows the length", "give each note an entry of its own");
    }
    reading.push(pitch.as_slice(), ticks(beats), USUAL_VELOCITY, entry)
}

/// `None` is a rest.
fn parse_pitch(pitch: &str, doubt: &mut impl FnMut(&str, &str)) -> Option<i32> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (name, digits) = pitch.split_at(pitch.find(is_digit).unwrap_or(pitch.len()));
    let (octave, dropped) = digits.split_at(digits.find(|c| !is_digit(c)).unwrap_or(digits.len()));
    let Some(semitone) = NAMES.iter().position(|names| names.contains(&name)) else {
        if !matches!(name, "-" | "_" | "r" | "R") {
            let help = "it knows only capital letters with one # or b, and \"-\" says rest plainly";
            doubt("plays a rest for the pitch", help);
        }
        return None;
    };
    if matches!(name, "B#" | "Cb") {
        let help = "it puts B#3 on C3 and Cb4 on B4, so write the plain note that you mean";
        doubt("is an octave away from standard notation", help);
    }
    if !dropped.is_empty() {
        doubt("ignores what follows the octave", "put a sharp or flat before the octave");
    }
    Some(12 * (octave.parse().unwrap_or(4f64).min(99.0) as i32 + 1) + semitone as i32)
}

fn beats(length: &str, doubt: &mut impl FnMut(&str, &str)) -> f64 {
    let (beats, is_all_read) = if length.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        let second_point = length.match_indices('.').nth(1).map(|(at, _)| at);
        let number = length[..second_point.unwrap_or(length.len())].parse();
        (number.unwrap_or(0.0), second_point.is_none())
    } else {
        let beats = length.chars().filter_map(letter_beats).sum();
        (beats, length.chars().all(|letter| letter_beats(letter).is_some()))
    };
    if beats == 0.0 {
        doubt("gives no time to the note", "it reads only w, h, q, e, s and decimal numbers");
    } else if !is_all_read {
        doubt("ignores part of the length", "it has no dotted lengths, so write \"qe\" or 1.5");
    }
    beats
}
