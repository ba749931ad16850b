//! Reads all of a song's voices, and settles how long its parts are.

mod warnings;

use std::collections::BTreeMap;

use seedkiln_core::internal::{quoted, suggest};
use seedkiln_core::{SettingError, Warning};

use self::warnings::{shown, uneven};
use super::clock::{BODY, INTRO, TICKS_PER_BEAT, beats, ticks};
use super::line::{self, Line, MOST_NOTES, Manner, Piece, is_separator, too_many_notes};
use super::{Dialect, Notes, Order, Song, Voice};
use crate::plan::LONGEST_SECONDS;

const MOST_VOICES: usize = 256;

/// On average, in one voice. Any more are no longer notes, and a loop of them takes an age to render.
const MOST_NOTES_PER_SECOND: f64 = 4000.0;

pub(super) struct Score {
    /// Each voice's intro and body. Either may be empty. In a loop, a short body repeats.
    pub(super) lines: Vec<[Line; 2]>,
    /// In ticks. A song that does not loop has its intro at the start of its body.
    pub(super) intro: u64,
    pub(super) body: u64,
}

/// What one voice has written.
struct Written {
    notes: Option<Line>,
    patterns: BTreeMap<String, Line>,
}

/// A pattern's name and length.
type Section<'a> = (&'a str, u64);

/// Reads one song, counting its notes against the limit as they are written out.
struct Reading<'a> {
    song: &'a Song,
    warnings: &'a mut Vec<Warning>,
    notes_left: u64,
}

impl Score {
    pub(super) fn read(song: &Song, warnings: &mut Vec<Warning>) -> Result<Self, SettingError> {
        if !(1..=MOST_VOICES).contains(&song.voices.len()) {
            let message = format!("the song has {} voices", song.voices.len());
            let help = format!(
                "give it 1 to {MOST_VOICES}, as in voices = [{{ notes = \"C4 q, E4 q\" }}]"
            );
            return Err(SettingError::new(message, help).in_key("voices"));
        }
        let mut reading = Reading { song, warnings, notes_left: MOST_NOTES };
        let written =
            (0..song.voices.len()).map(|at| reading.voice(at)).collect::<Result<Vec<_>, _>>()?;
        let intro = sections(&song.intro, &written).map_err(|error| error.in_key("intro"))?;
        let order = sections(&song.order, &written).map_err(|error| error.in_key("order"))?;
        reading.warn_of_patterns(&written, &[&intro[..], &order].concat());
        reading.warn_of_cut_notes(&written, &order);

        reading.notes_left = MOST_NOTES;
        let mut lines = Vec::new();
        for (at, voice) in written.iter().enumerate() {
            let intro = reading.join(at, voice, &intro, None)?;
            let body = match order.is_empty() {
                true => voice.notes.clone().unwrap_or_default(),
                false => reading.join(at, voice, &order, voice.notes.as_ref())?,
            };
            lines.push([intro, body]);
        }
        if lines.iter().all(|line| line[BODY].ticks == 0) {
            let help = "name the patterns in the order in which they play, as in order = \"a a b\"";
            return Err(
                SettingError::new("the song has patterns but no order", help).in_key("order")
            );
        }
        if song.looping { reading.as_loop(lines) } else { reading.as_one_shot(lines) }
    }

    /// The pitch class of the lowest of the notes that the voices open with.
    pub(super) fn root(&self, voices: &[Voice]) -> i32 {
        let opening =
            |line: &Line| line.steps().find_map(|step| step.iter().filter_map(|n| n.pitch).min());
        let pitched = self.lines.iter().zip(voices).filter(|(_, voice)| !voice.is_drums());
        pitched.filter_map(|(lines, _)| opening(&lines[BODY])).min().unwrap_or(0).rem_euclid(12)
    }
}

impl Reading<'_> {
    fn voice(&mut self, at: usize) -> Result<Written, SettingError> {
        let voice = &self.song.voices[at];
        let manner = Manner {
            dialect: self.song.dialect,
            is_drums: voice.is_drums(),
            transpose: self.song.transpose + voice.transpose,
            highest_hz: f64::from(self.song.sample_rate) / 2.0,
        };
        let mut read = |notes: &Notes, pattern: Option<&str>| {
            let (line, doubts) =
                line::read(notes, manner).map_err(|error| in_voice(error, at, pattern))?;
            self.warnings
                .extend(doubts.into_iter().map(|doubt| Warning(in_voice(doubt, at, pattern))));
            if line.notes.len() as f64
                > MOST_NOTES_PER_SECOND * beats(line.ticks) * 60.0 / self.song.tempo
            {
                let help = format!("a voice plays at most {MOST_NOTES_PER_SECOND} a second");
                return Err(in_voice(
                    SettingError::new("the notes are too short", help),
                    at,
                    pattern,
                ));
            }
            self.count(line.notes.len() as u64, at, pattern)?;
            Ok(line)
        };
        let has_notes = !voice.notes.is_empty() || voice.patterns.is_empty();
        let notes = has_notes.then(|| read(&voice.notes, None)).transpose()?;
        let patterns =
            voice.patterns.iter().map(|(name, notes)| Ok((name.clone(), read(notes, Some(name))?)));
        Ok(Written { notes, patterns: patterns.collect::<Result<_, SettingError>>()? })
    }

    fn count(
        &mut self,
        notes: u64,
        voice: usize,
        pattern: Option<&str>,
    ) -> Result<(), SettingError> {
        let left = self.notes_left.checked_sub(notes);
        self.notes_left = left.ok_or_else(|| in_voice(too_many_notes(), voice, pattern))?;
        Ok(())
    }

    /// A voice's patterns end to end. Where it has none, it plays `otherwise`, or rests.
    fn join(
        &mut self,
        at: usize,
        voice: &Written,
        sections: &[Section<'_>],
        otherwise: Option<&Line>,
    ) -> Result<Line, SettingError> {
        let mut joined = Line::default();
        for &(name, length) in sections {
            let line = voice.patterns.get(name).or(otherwise);
            self.count(line.map_or(1, |line| line.notes_to_fill(length)), at, Some(name))?;
            match line {
                Some(line) => joined.fill_with(line, length),
                None => joined.rest(length),
            }
        }
        Ok(joined)
    }

    fn as_one_shot(&mut self, mut lines: Vec<[Line; 2]>) -> Result<Score, SettingError> {
        for parts in &mut lines {
            let [mut whole, body] = std::mem::take(parts);
            whole.notes.extend(body.notes);
            whole.ticks = whole.ticks.saturating_add(body.ticks);
            parts[BODY] = whole;
        }
        let end = |(parts, voice): (&[Line; 2], &Voice)| {
            parts[BODY].ticks.saturating_add(ticks(voice.offset))
        };
        let (body, longest) =
            lines.iter().zip(&self.song.voices).map(end).zip(0..).max().unwrap_or_default();
        self.check_duration(body, longest)?;
        Ok(Score { lines, intro: 0, body })
    }

    fn as_loop(&mut self, mut lines: Vec<[Line; 2]>) -> Result<Score, SettingError> {
        let intro = lines[0][INTRO].ticks;
        let (written, longest) =
            lines.iter().map(|parts| parts[BODY].ticks).zip(0..).max().unwrap_or_default();
        self.check_duration(written.saturating_add(intro), longest)?;

        // A loop is a whole number of beats: 7/8 goes round twice, and anything odder gets a rest.
        let mut totals = (1..=4).map(|times| written * times);
        let whole = match self.song.dialect {
            Dialect::TinyMusic => Some(written),
            Dialect::Standard => totals.find(|total| total.is_multiple_of(TICKS_PER_BEAT)),
        };
        let body = whole.unwrap_or(written.next_multiple_of(TICKS_PER_BEAT));
        self.check_duration(body + intro, longest)?;
        if whole.is_none() {
            let message = format!(
                "the loop has {} beats, so a rest makes it up to {}",
                shown(written),
                shown(body)
            );
            let warning = SettingError::new(message, "check the lengths, and write thirds as 1/3");
            self.warnings.push(Warning(in_voice(warning, longest, None)));
        }

        self.notes_left = MOST_NOTES;
        for (at, [intro, line]) in
            lines.iter_mut().enumerate().filter(|(_, parts)| parts[BODY].ticks > 0)
        {
            if line.ticks != written {
                self.warnings.push(Warning(in_voice(
                    uneven(line.ticks, written, "loop"),
                    at,
                    None,
                )));
            }
            self.count(
                line.notes_to_fill(body).saturating_add(intro.notes.len() as u64),
                at,
                None,
            )?;
            if body != written {
                let once = std::mem::take(line);
                line.fill_with(&once, written);
                line.rest(if whole.is_none() { body - written } else { 0 });
            }
        }
        Ok(Score { lines, intro, body })
    }

    fn check_duration(&self, ticks: u64, voice: usize) -> Result<(), SettingError> {
        let seconds = beats(ticks) * 60.0 / self.song.tempo;
        if seconds <= LONGEST_SECONDS + 1e-9 {
            return Ok(());
        }
        let help = format!("a sound is at most one hour ({LONGEST_SECONDS} seconds)");
        let message = format!("the voice lasts {seconds:.0} seconds or more");
        Err(in_voice(SettingError::new(message, help), voice, None))
    }
}

/// Each pattern that an order names, with the length of its longest voice.
fn sections<'a>(order: &'a Order, written: &[Written]) -> Result<Vec<Section<'a>>, SettingError> {
    let mut lengths: BTreeMap<&str, u64> = BTreeMap::new();
    for (name, line) in written.iter().flat_map(|voice| &voice.patterns) {
        let length = lengths.entry(name).or_default();
        *length = line.ticks.max(*length);
    }
    let mut sections = Vec::new();
    for (item, text) in order.0.texts.iter().enumerate() {
        let whole = Piece { text, start: 0 };
        // A listed name may hold spaces.
        let splits: fn(char) -> bool = if lengths.contains_key(text.as_str()) {
            |_| false
        } else {
            |c| c.is_whitespace() || is_separator(c)
        };
        for name in whole.split(splits) {
            let Some(&length) = lengths.get(name.text) else {
                let known: Vec<&str> = lengths.into_keys().collect();
                let message = format!("no voice has a pattern {}", quoted(name.text));
                let error = name.error(message, &suggest(name.text, &known));
                return Err(if order.0.is_list { error.in_item(item) } else { error });
            };
            sections.push((name.text, length));
        }
    }
    Ok(sections)
}

fn in_voice(error: SettingError, voice: usize, pattern: Option<&str>) -> SettingError {
    let error = match pattern {
        Some(name) => error.in_key(name).in_key("patterns"),
        None => error.in_key("notes"),
    };
    error.in_item(voice).in_key("voices")
}
