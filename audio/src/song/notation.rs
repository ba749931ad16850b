//! The standard dialect: notes as musicians type them, where a typo is an error.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::clock::ticks;
use super::line::{MOST_NOTES, Piece, Reading, is_quote, is_separator, too_many_notes};
use crate::instrument::{USUAL_VELOCITY, drum_pitch, parse_drum};
use crate::theory::parse_pitch;

const LENGTH_HELP: &str =
    "a length is w, h, q, e, s or t, perhaps dotted, or a number of beats such as 0.75 or 1/3";
const MOST_CHORD_NOTES: usize = 16;
const DEEPEST_REPEAT: usize = 32;
const DYNAMICS: [(&str, f32); 6] =
    [("pp", 0.35), ("p", 0.5), ("mp", 0.65), ("mf", USUAL_VELOCITY), ("f", 0.9), ("ff", 1.0)];

/// What carries over from one note, and one item of a list, to the next.
#[derive(Default)]
pub(super) struct Reader {
    dynamic: Option<f32>,
    /// For a tie that waits for its second note: where its first begins, and the error if none comes.
    tie: Option<(usize, SettingError)>,
    /// Likewise for each repeat that has not been closed.
    open_repeats: Vec<(usize, SettingError)>,
    /// Where a repeat with no opening sign goes back to.
    last_repeat_end: usize,
}

impl Reader {
    pub(super) fn read(
        &mut self,
        text: Piece<'_>,
        reading: &mut Reading,
    ) -> Result<(), SettingError> {
        let mut words = words(text).peekable();
        while let Some(word) = words.next() {
            if word.text.starts_with(':') && word.text.len() > 1 {
                self.close_repeat(word, reading)?;
            }
            if word.text.ends_with("|:") {
                self.open_repeat(word, reading)?;
            }
            if word.text.starts_with('@') {
                self.dynamic = Some(parse_velocity(word)?);
            } else if !is_mark(word) {
                let pitches = parse_chord(word, reading.manner.is_drums)?;
                let length =
                    words.next_if(|next| !is_mark(*next) && !next.text.starts_with(['@', '~']));
                let length = length.ok_or_else(|| {
                    word.error(format!("{} has no length", quoted(word.text)), LENGTH_HELP)
                })?;
                let after = &text.text[length.range().end..];
                let ticks =
                    parse_length(length.text, after).map_err(|e| e.in_text(length.range()))?;
                let mut tie = words.next_if(|next| next.text == "~");
                let velocity = words
                    .next_if(|next| next.text.starts_with('@'))
                    .map(parse_velocity)
                    .transpose()?;
                tie = tie.or_else(|| words.next_if(|next| next.text == "~"));

                let start = self.add(&pitches, ticks, velocity, word, reading)?;
                let help = "follow it with the same pitch, or remove the ~";
                self.tie = tie
                    .map(|tie| (start, reading.in_item(tie.error("this tie leads nowhere", help))));
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), SettingError> {
        self.tie.or(self.open_repeats.pop()).map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Adds a step, or lengthens the one that is tied to it. Returns where that step begins.
    fn add(
        &mut self,
        pitches: &[i32],
        ticks: u64,
        velocity: Option<f32>,
        place: Piece<'_>,
        reading: &mut Reading,
    ) -> Result<usize, SettingError> {
        let Some((start, _)) = self.tie.take() else {
            let start = reading.line.notes.len();
            reading.push(
                pitches,
                ticks,
                velocity.or(self.dynamic).unwrap_or(USUAL_VELOCITY),
                place,
            )?;
            return Ok(start);
        };
        let held = reading.line.notes[start..].iter().filter_map(|note| note.pitch);
        if !held.eq(pitches.iter().map(|&pitch| reading.transposed(pitch))) {
            let message = format!("{} is tied to another pitch", quoted(place.text));
            return Err(place.error(message, "a ~ joins two notes of the same pitch"));
        }
        reading.line.notes[start..]
            .iter_mut()
            .for_each(|note| note.ticks = note.ticks.saturating_add(ticks));
        reading.line.ticks = reading.line.ticks.saturating_add(ticks);
        Ok(start)
    }

    fn open_repeat(&mut self, sign: Piece<'_>, reading: &Reading) -> Result<(), SettingError> {
        self.refuse_tie_across(sign)?;
        if self.open_repeats.len() == DEEPEST_REPEAT {
            return Err(sign.error(
                "repeats are nested too deeply",
                &format!("the limit is {DEEPEST_REPEAT}"),
            ));
        }
        let unclosed = reading.in_item(sign.error("this repeat is never closed", "end it with :|"));
        self.open_repeats.push((reading.line.notes.len(), unclosed));
        Ok(())
    }

    fn close_repeat(&mut self, sign: Piece<'_>, reading: &mut Reading) -> Result<(), SettingError> {
        self.refuse_tie_across(sign)?;
        let times = match sign.text.split_once(['x', 'X', '×']) {
            None => 2,
            Some((_, digits)) => {
                digits.parse::<u64>().ok().filter(|&times| times > 0).ok_or_else(|| {
                    sign.error(
                        format!("{} is not a repeat", quoted(sign.text)),
                        "write :| or, for 3 times, :|x3",
                    )
                })?
            }
        };
        let line = &mut reading.line;
        let start = self.open_repeats.pop().map_or(self.last_repeat_end, |(start, _)| start);
        let repeated = start..line.notes.len();
        if repeated.is_empty() {
            return Err(sign.error("there is nothing to repeat", "put notes between |: and :|"));
        }
        if (repeated.len() as u64).saturating_mul(times) > MOST_NOTES.saturating_sub(start as u64) {
            return Err(too_many_notes().in_text(sign.range()));
        }
        let steps = line.notes[repeated.clone()].iter().filter(|note| !note.in_chord);
        let ticks = steps.fold(0, |sum: u64, note| sum.saturating_add(note.ticks));
        (1..times).for_each(|_| line.notes.extend_from_within(repeated.clone()));
        line.ticks = line.ticks.saturating_add(ticks.saturating_mul(times - 1));
        self.last_repeat_end = line.notes.len();
        Ok(())
    }

    fn refuse_tie_across(&self, sign: Piece<'_>) -> Result<(), SettingError> {
        let error = || sign.error("a tie cannot cross a repeat sign", "write the repeat out");
        self.tie.as_ref().map_or(Ok(()), |_| Err(error()))
    }
}

/// Whether a word is a separator or a repeat sign.
fn is_mark(word: Piece<'_>) -> bool {
    word.text.starts_with(is_separator) || word.text.starts_with(":|")
}

/// Cuts a text into pitches, lengths, velocities, ties, separators and repeat signs.
fn words(text: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = text.text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() && !is_separator(c));
        let first = rest.chars().next()?;
        let word_end = |from: usize| {
            let ends =
                |c: char| c.is_whitespace() || is_separator(c) || matches!(c, ':' | '@' | '~');
            rest[from..].find(ends).map_or(rest.len(), |at| from + at)
        };
        let length = match rest.strip_prefix(":|") {
            Some(after) if after.starts_with(':') => 3,
            Some(after) if after.trim_start_matches(' ').starts_with(['x', 'X', '×']) => {
                word_end(rest.len() - after.trim_start_matches(' ').len())
            }
            Some(_) => 2,
            None if rest.starts_with("|:") => 2,
            None if is_separator(first) || matches!(first, ':' | '~') => 1,
            None => word_end(first.len_utf8()),
        };
        let word = Piece { text: &rest[..length], start: text.text.len() - rest.len() };
        rest = &rest[length..];
        Some(word)
    })
}

/// The pitches of a note or chord; none for a rest.
fn parse_chord(word: Piece<'_>, is_drums: bool) -> Result<Vec<i32>, SettingError> {
    if matches!(word.text, "-" | "_" | "r" | "R") {
        return Ok(Vec::new());
    }
    if word.text.starts_with(|c| is_quote(c) || c == '[') {
        let help = "inside one text, write notes without quotes or brackets: \"C4 q, E4 q\"";
        return Err(word.error(format!("{} is not a note", quoted(word.text)), help));
    }
    if word.text.starts_with(['#', '/']) {
        let help = "a comment goes outside the quotes, and starts with #";
        return Err(word.error(format!("{} is not a note", quoted(word.text)), help));
    }
    let parse = |name: Piece<'_>| {
        let pitch = if is_drums { parse_drum(name.text) } else { parse_pitch(name.text) };
        pitch.map_err(|error| match drum_pitch(name.text) {
            Some(_) => name.error(error.message(), "for drums, set `instrument = \"drums\"`"),
            None => error.in_text(name.range()),
        })
    };
    let pitches = word.split(|c| c == '+').map(parse).collect::<Result<Vec<_>, _>>()?;
    if pitches.len() != word.text.split('+').count() || pitches.len() > MOST_CHORD_NOTES {
        let help =
            format!("join up to {MOST_CHORD_NOTES} pitches with + and no spaces, as in C4+E4+G4");
        return Err(word.error(format!("{} is not a chord", quoted(word.text)), &help));
    }
    Ok(pitches)
}

fn parse_velocity(word: Piece<'_>) -> Result<f32, SettingError> {
    let mark = &word.text[1..];
    let named = DYNAMICS.iter().find(|(name, _)| name.eq_ignore_ascii_case(mark));
    let number =
        || decimal(mark).filter(|&velocity| velocity <= 1.0).map(|velocity| velocity as f32);
    named.map(|&(_, velocity)| velocity).or_else(number).ok_or_else(|| {
        let help = "write @pp, @p, @mp, @mf, @f or @ff, or a number from @0 to @1";
        word.error(format!("{} is not a velocity", quoted(word.text)), help)
    })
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
        None if text.starts_with(|letter| ('A'..='G').contains(&letter))
            && text.ends_with(|digit: char| digit.is_ascii_digit()) =>
        {
            Err(error("give each note a length, and put commas between them: \"C4 q, D4 e\""))
        }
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
