//! Reads the left half of a ship from text.
//!
//! The idea of a half mask with cells left to chance is from Dave Bollinger's Pixel Spaceships.

use std::ops::Range;

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use crate::draw::dice::Dice;
use crate::draw::raster::SIDES;

const MOST_COLUMNS: usize = 32;
const MOST_ROWS: usize = 64;
const LEGEND: &str = "use `.` or a space for empty, `#` hull, `?` maybe hull, `W` wing, `A` accent, \
                      `C` cockpit, `E` engine and `G` gun";

/// From the lowest to the highest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Symbol {
    Empty,
    Gun,
    Wing,
    Engine,
    Maybe,
    Hull,
    Accent,
    Cockpit,
}

/// A design in one piece. Column 0 is the one beside the axis, which the text has last.
pub(super) struct Mask {
    pub(super) columns: i32,
    pub(super) rows: i32,
    symbols: Vec<Symbol>,
}

/// A line without its indentation or the space at its end.
struct Line<'a> {
    text: &'a str,
    /// In bytes from the start of the mask.
    start: usize,
}

impl Mask {
    pub(super) fn parse(text: &str) -> Result<Self, SettingError> {
        let lines = lines(text);
        let columns = lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(0);
        if columns > MOST_COLUMNS || lines.len() > MOST_ROWS {
            let message = format!("the mask is {columns} wide and {} tall", lines.len());
            let help =
                format!("the limit is {MOST_COLUMNS} by {MOST_ROWS}; write only the left half");
            return Err(SettingError::new(message, help));
        }
        let mut symbols = vec![Symbol::Empty; columns * lines.len()];
        for (row, line) in lines.iter().enumerate() {
            // Every symbol is one byte, so up to the first fault a byte is a column.
            for (column, letter) in line.text.char_indices() {
                symbols[(row + 1) * columns - 1 - column] = symbol(letter).ok_or_else(|| {
                    let shown = quoted(&letter.to_string());
                    let message =
                        format!("{shown} at {} is not a mask symbol", position(row, column));
                    let start = line.start + column;
                    SettingError::new(message, LEGEND).in_text(start..start + letter.len_utf8())
                })?;
            }
        }
        let mask = Self { columns: columns as i32, rows: lines.len() as i32, symbols };
        mask.check_whole(&lines)?;
        Ok(mask)
    }

    /// Negative columns are the mirror image.
    pub(super) fn get(&self, x: i32, y: i32) -> Symbol {
        let x = if x < 0 { -x - 1 } else { x };
        let is_inside = x < self.columns && (0..self.rows).contains(&y);
        if is_inside { self.symbols[(y * self.columns + x) as usize] } else { Symbol::Empty }
    }

    pub(super) fn is_nozzle(&self, x: i32, y: i32) -> bool {
        self.get(x, y) == Symbol::Engine && self.get(x, y + 1) == Symbol::Empty
    }

    pub(super) fn is_muzzle(&self, x: i32, y: i32) -> bool {
        self.get(x, y) == Symbol::Gun && self.get(x, y - 1) != Symbol::Gun
    }

    pub(super) fn has_engine(&self) -> bool {
        self.symbols.contains(&Symbol::Engine)
    }

    /// The runs of neighbouring columns that are wanted.
    pub(super) fn runs(&self, is_wanted: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
        let starts = (0..self.columns).filter(|&x| is_wanted(x) && (x == 0 || !is_wanted(x - 1)));
        let end =
            |start: i32| (start..self.columns).find(|&x| !is_wanted(x)).unwrap_or(self.columns);
        starts.map(|start| start..end(start)).collect()
    }

    /// Settles each `?`. One that the ship would fall apart without stays.
    pub(super) fn rolled(mut self, dice: &mut Dice) -> Self {
        // Tips go first, which frees the cells that held them on.
        let mut maybes =
            Vec::from_iter((0..self.symbols.len()).filter(|&at| self.symbols[at] == Symbol::Maybe));
        maybes.sort_by_key(|&at| -(at as i32 % self.columns));
        for at in maybes {
            self.symbols[at] = Symbol::Empty;
            if dice.chance(0.5) || self.keel().is_none_or(|keel| self.loose_from(keel).is_some()) {
                self.symbols[at] = Symbol::Hull;
            }
        }
        self
    }

    fn check_whole(&self, lines: &[Line]) -> Result<(), SettingError> {
        let pointing = |[x, y]: [i32; 2], fault: &str, help: &str| {
            let (row, column) = (y as usize, (self.columns - 1 - x) as usize);
            let start = lines[row].start + column;
            let message = format!("the piece at {} {fault}", position(row, column));
            SettingError::new(message, help).in_text(start..start + 1)
        };
        let Some(keel) = self.keel() else {
            return Err(match self.filled().min() {
                None => SettingError::new("the mask is empty", LEGEND),
                Some(place) => pointing(
                    place,
                    "does not reach its mirror image",
                    "write the left half, so that the last column is the middle of the ship",
                ),
            });
        };
        self.loose_from(keel).map_or(Ok(()), |place| {
            Err(pointing(place, "is not joined to the rest", "cells must share an edge, not just a corner; short rows are filled out on the right"))
        })
    }

    fn filled(&self) -> impl Iterator<Item = [i32; 2]> {
        let places = (0..self.rows).flat_map(|y| (0..self.columns).rev().map(move |x| [x, y]));
        places.filter(|&[x, y]| self.get(x, y) != Symbol::Empty)
    }

    /// A cell in the longest stretch along the axis, which is taken for the ship proper.
    fn keel(&self) -> Option<[i32; 2]> {
        let length = |&top: &i32| (top..).take_while(|&y| self.get(0, y) != Symbol::Empty).count();
        (0..self.rows).rev().max_by_key(length).filter(|top| length(top) > 0).map(|y| [0, y])
    }

    /// The first cell, in reading order, that cannot be reached from `keel`.
    fn loose_from(&self, keel: [i32; 2]) -> Option<[i32; 2]> {
        let index = |[x, y]: [i32; 2]| (y * self.columns + x) as usize;
        let (mut reached, mut stack) = (vec![false; self.symbols.len()], vec![keel]);
        while let Some([x, y]) = stack.pop() {
            if x >= 0 && self.get(x, y) != Symbol::Empty && !reached[index([x, y])] {
                reached[index([x, y])] = true;
                stack.extend(SIDES.map(|[dx, dy]| [x + dx, y + dy]));
            }
        }
        self.filled().find(|&place| !reached[index(place)])
    }
}

fn symbol(letter: char) -> Option<Symbol> {
    Some(match letter.to_ascii_uppercase() {
        '.' | ' ' => Symbol::Empty,
        '#' => Symbol::Hull,
        '?' => Symbol::Maybe,
        'W' => Symbol::Wing,
        'A' => Symbol::Accent,
        'C' => Symbol::Cockpit,
        'E' => Symbol::Engine,
        'G' => Symbol::Gun,
        _ => return None,
    })
}

fn position(row: usize, column: usize) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

/// The lines from the first that is not blank to the last, less the indentation that they share.
fn lines(text: &str) -> Vec<Line<'_>> {
    let body = text.trim_start_matches('\u{feff}').trim_end();
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    let all = body.split_inclusive('\n').map(|line| {
        start += line.len();
        Line { text: line.trim_end(), start: start - line.len() }
    });
    let lines: Vec<Line> = all.skip_while(|line| line.text.is_empty()).collect();
    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
    let shared = lines.iter().filter(|line| !line.text.is_empty()).map(indent).min().unwrap_or(0);
    let outdented = lines.into_iter().map(|Line { text, start }| Line {
        text: text.get(shared..).unwrap_or(""),
        start: start + shared,
    });
    outdented.collect()
}
