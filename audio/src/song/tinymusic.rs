//! Reads a note as TinyMusic 1.0.0 does, and points out where that is not what it looks like.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::clock::ticks;
use super::line::{Piece, Reading, is_quote, is_separator};
use super::notation::letter_beats;
use crate::comments::without_comments;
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

/// Reads one item of a list, or a whole text. Either may still be in its JavaScript.
pub(super) fn read_text(
    text: &str,
    is_item: bool,
    reading: &mut Reading,
) -> Result<(), SettingError> {
    let code = without_comments(text);
    let whole = Piece { text: &code, start: 0 };
    let has_strings = code.matches(is_quote).count().is_multiple_of(2)
        && code.find(is_quote).is_some_and(|first| !code[..first].ends_with(char::is_alphanumeric));
    if !has_strings {
        return match is_item && code == text {
            true => read(whole, reading),
            false => whole.split(is_separator).try_for_each(|entry| read(entry, reading)),
        };
    }
    for (at, text) in code.split(is_quote).enumerate() {
        let part = Piece { text, start: text.as_ptr().addr() - code.as_ptr().addr() };
        for entry in part.split(is_separator) {
            if at % 2 == 1 || looks_like_a_note(entry.text) {
                read(entry, reading)?;
            } else if entry.text.contains(char::is_alphabetic)
                && !entry.text.contains(['[', '(', '='])
            {
                let message = format!("{} is not a note, and is left out", quoted(entry.text));
                reading.doubt(
                    entry,
                    &message,
                    "JavaScript is not run here, so write out every note",
                );
            }
        }
    }
    Ok(())
}

fn looks_like_a_note(text: &str) -> bool {
    let mut is_plain = !text.contains(['[', '(', '=']);
    let Some((pitch, _)) = text.split_once(char::is_whitespace) else { return false };
    parse_pitch(pitch, &mut |_, _| is_plain = false);
    is_plain
}

fn read(entry: Piece<'_>, reading: &mut Reading) -> Result<(), SettingError> {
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
