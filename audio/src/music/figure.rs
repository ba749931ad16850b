//! A bar of accompaniment, written a character to a sixteenth with a space between beats.
//!
//! | Character | Meaning |
//! |---|---|
//! | `.`, `-` | a rest; the note before goes on |
//! | `x`, `m` | the chord, or a drum; the same, softly |
//! | `a` to `e` | the chord's notes from low to high, just under the tune |
//! | `1` | the bass note |
//! | `3`, `5`, `8`, `T`, `W` | the chord's third, fifth, octave, tenth and twelfth above it |
//! | `2`, `4`, `6`, `7` | the scale's notes between those |
//! | `>`, `^` | a step, or a semitone, from the next bass note |
//!
//! Four beats are 4/4, three are 3/4 and two are 6/8. A list with none for a meter adapts its 4/4.

use seedkiln_core::Random;

use super::Brief;
use super::grid::{Grid, Slot};

/// How far from its energy's place in a list a figure may be taken.
const REACH: f64 = 0.36;

/// A character for each step.
#[derive(Clone, Default)]
pub(super) struct Figure(Vec<char>);

impl Figure {
    /// One of a list that runs from sparse to busy. An empty list gives silence.
    pub(super) fn choose(brief: &Brief, list: &[&str], energy: f64, random: &mut Random) -> Self {
        let written_in = |grid: Grid| -> Vec<Vec<char>> {
            let bars =
                list.iter().filter(|bar| bar.split(' ').count() == grid.bar() / grid.pulse());
            bars.map(|bar| bar.chars().filter(|&c| c != ' ').collect()).collect()
        };
        let mut bars = written_in(brief.grid);
        if bars.is_empty() {
            let steps = match brief.grid {
                Grid::SixEight => [0, 1, 2, 3, 10, 11, 4, 5, 6, 7, 14, 15],
                _ => [0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15],
            };
            let adapted = |bar: Vec<char>| Vec::from_iter(steps.map(|step| bar[step]));
            // A figure may have lost its only note with the steps that were left out.
            let sounds = |bar: &Vec<char>| bar.iter().copied().any(is_struck);
            bars = written_in(Grid::FourFour).into_iter().map(adapted).filter(sounds).collect();
        }
        let middle = energy.clamp(0.0, 1.0);
        let place = random.between((middle - REACH).max(0.0), (middle + REACH).min(1.0));
        let mut bar = bars.get((place * bars.len() as f64) as usize).cloned().unwrap_or_default();
        // Swing has no sixteenths, and at speed they blur.
        if brief.swing > 0.0 || brief.tempo > 165.0 {
            for pair in bar.chunks_mut(2).filter(|pair| is_struck(pair[1])) {
                pair[1] = '-';
            }
        }
        Self(bar)
    }

    /// One note, all bar long.
    pub(super) fn held(symbol: char, grid: Grid) -> Self {
        Self([symbol].into_iter().chain(vec!['-'; grid.bar() - 1]).collect())
    }

    /// With one more note, unless there is one at that step already.
    pub(super) fn with(mut self, step: usize, symbol: char) -> Self {
        if !self.strikes(step) && step + 1 < self.0.len() {
            self.0[step] = symbol;
            if self.0[step + 1] == '.' {
                self.0[step + 1] = '-';
            }
        }
        self
    }

    pub(super) fn strikes(&self, step: usize) -> bool {
        self.0.get(step).copied().is_some_and(is_struck)
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = (Slot, char)> {
        let note = |start: usize| {
            let steps = 1 + self.0[start + 1..].iter().take_while(|&&c| c == '-').count();
            (Slot { start, steps }, self.0[start])
        };
        (0..self.0.len()).filter(|&step| self.strikes(step)).map(note)
    }
}

fn is_struck(symbol: char) -> bool {
    !matches!(symbol, '.' | '-')
}
