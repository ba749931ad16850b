//! The standard dialect: notes as musicians type them, where a typo is an error.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::clock::ticks;
use super::notes::{Note, Reading, Span};
use crate::theory::{hz, parse_pitch};

const LENGTH_HELP: &str =
    "a length is w, h, q, e, s or t, perhaps dotted, or a number of beats such as 0.75 or 1/3";

pub(super) fn read(text: Span<'_>, reading: &mut Reading) -> Result<(), SettingError> {
    for entry in text.entries() {
        let mut words = entry.split(char::is_whitespace);
        while let Some(pitch) = words.next() {
            let hz = match pitch.text {
                "-" | "_" | "r" | "R" => 0.0,
                name => hz(parse_pitch(name).map_err(|e| e.in_text(pitch.range()))?.into()),
            };
            let length = words.next().ok_or_else(|| {
                let message = format!("{} has no length", quoted(pitch.text));
                SettingError::new(message, LENGTH_HELP).in_text(pitch.range())
            })?;
            let after = &text.text[length.range().end - text.start..];
            let ticks = parse_length(length.text, after).map_err(|e| e.in_text(length.range()))?;
            reading.push(Note { hz, ticks }, pitch);
        }
    }
    Ok(())
}

fn parse_length(text: &str, after: &str) -> Result<u64, SettingError> {
    let error = |help: &str| SettingError::new(format!("{} is not a length", quoted(text)), help);
    let beats = match text.split_once('/') {
        Some((top, bottom)) => decimal(top).zip(decimal(bottom)).map(|(top, bottom)| top / bottom),
        None => decimal(text).or_else(|| lettered(text)),
    };
    if decimal(text).is_some() && matches!(after.as_bytes(), [b',', b'0'..=b'9', ..]) {
        let help = "a comma separates notes, so write decimals with a point, as in 0.5";
        return Err(SettingError::new("this length has a decimal comma", help));
    }
    match beats.filter(|beats| beats.is_finite()).map(ticks) {
        Some(0) => Err(error("a note lasts more than 0 beats")),
        Some(ticks) => Ok(ticks),
        None => Err(error(LENGTH_HELP)),
    }
}

fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')))
}

/// Adds up letters. A dot adds half of the letter or dot before it.
fn lettered(text: &str) -> Option<f64> {
    let (mut total, mut last) = (0.0, None);
    for mark in text.chars() {
        let beats = match mark {
            '.' => last? / 2.0,
            't' | 'T' => 0.125,
            letter => letter_beats(letter)?,
        };
        total += beats;
        last = Some(beats);
    }
    Some(total)
}

/// The length letters that both dialects know.
pub(super) fn letter_beats(letter: char) -> Option<f64> {
    "whqes".find(letter.to_ascii_lowercase()).map(|halvings| 4.0 / f64::from(1 << halvings))
}
