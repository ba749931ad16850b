//! Chords that were given, in place of a style's progressions.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::harmony::Harmony;
use super::scale::Scale;
use crate::{Chord, Key};

const MOST_BARS: usize = 64;

pub(super) struct Chart {
    pub(super) key: Key,
    /// Two for each bar.
    chords: Vec<Harmony>,
}

/// A chord as it is named, in semitones above C.
#[derive(Clone, Copy)]
struct Named {
    root: i32,
    intervals: &'static [i32],
    bass: i32,
}

impl Chart {
    /// Blank text is no chart. The key is `wanted` if the chords fit no other better.
    pub(super) fn read(text: &str, wanted: Option<Key>) -> Result<Option<Self>, SettingError> {
        let bars: Vec<Vec<&str>> = match text.contains('|') {
            true => text.split(['|', '\n']).map(words).filter(|bar| !bar.is_empty()).collect(),
            false => words(text).into_iter().map(|word| vec![word]).collect(),
        };
        if bars.len() > MOST_BARS {
            let help = format!("write at most {MOST_BARS} bars, which are repeated");
            return Err(SettingError::new("there are too many chords", help));
        }
        let mut named = Vec::new();
        for bar in bars {
            if bar.len() > 2 {
                let message =
                    format!("the bar {} has {} chords", quoted(&bar.join(" ")), bar.len());
                return Err(SettingError::new(message, "put one or two between bar lines"));
            }
            named.extend([Named::read(bar[0])?, Named::read(bar[bar.len() - 1])?]);
        }
        let Some(first) = named.first() else { return Ok(None) };
        let misfit = |key: &Key| {
            let tones =
                named.iter().flat_map(|chord| chord.intervals.iter().map(|up| chord.root + up));
            let strays =
                tones.filter(|tone| !key.steps().contains(&(tone - key.tonic()).rem_euclid(12)));
            // A few borrowed notes are likelier than a first chord that is not home.
            let is_likely = key.tonic() == first.root || Some(*key) == wanted;
            strays.count() + if is_likely { 0 } else { named.len() / 4 + 1 }
        };
        let key = wanted.into_iter().chain(Key::plainest()).min_by_key(misfit);
        Ok(key
            .map(|key| Self { key, chords: named.iter().map(|chord| chord.in_key(key)).collect() }))
    }

    /// The chords of some bars of a piece that goes round and round the chart.
    pub(super) fn bars(&self, first: usize, count: usize) -> Vec<Harmony> {
        (2 * first..2 * (first + count)).map(|at| self.chords[at % self.chords.len()]).collect()
    }

    /// The number of phrases nearest to `phrases` in which the chart comes out even.
    pub(super) fn whole_rounds(&self, phrases: usize) -> usize {
        let is_even = |count: &usize| (8 * count).is_multiple_of(self.chords.len());
        (1..=16).filter(is_even).min_by_key(|count| count.abs_diff(phrases)).unwrap_or(phrases)
    }
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–');
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

impl Named {
    fn read(word: &str) -> Result<Self, SettingError> {
        let symbol = |text: &str| {
            let help = "write symbols, as in \"Am F C/E G7\"";
            let error = || SettingError::new(format!("{} is not a chord", quoted(word)), help);
            let is_named = text.starts_with(|c: char| matches!(c, 'A'..='G' | 'a'..='g'));
            if is_named { text.parse::<Chord>()?.symbol().ok_or_else(error) } else { Err(error()) }
        };
        let (chord, bass) = word.split_once('/').unwrap_or((word, word));
        let (root, intervals) = symbol(chord)?;
        Ok(Self { root, intervals, bass: symbol(bass)?.0 })
    }

    fn in_key(self, key: Key) -> Harmony {
        let first_of =
            |wanted: &[i32]| wanted.iter().copied().find(|up| self.intervals.contains(up));
        let (root, third) = ((self.root - key.tonic()).rem_euclid(12), first_of(&[4, 3, 5, 2]));
        let added = first_of(&[10, 11, 9, 2]).filter(|&added| Some(added) != third);
        let chord = Harmony::new(root, third, first_of(&[7, 6, 8]).unwrap_or(7));
        let scale = Scale::new(key);
        let is_raised = scale.has(root) && chord.is_major() && !scale.has(root + 4);
        Harmony {
            added: added.map(|added| root + added),
            bass: (self.bass - key.tonic()).rem_euclid(12),
            lean: if is_raised { 1 } else { -1 },
            ..chord
        }
    }
}
