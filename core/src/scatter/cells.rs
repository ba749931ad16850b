//! Which cells a rectangle covers, and walks over them.

use std::iter::FusedIterator;
use std::ops::Range;

use crate::SettingError;

/// This far out, an `f64` still tells 4,096 places apart along a cell's side.
const FURTHEST_CELL: i64 = 1 << 40;
const MOST_CELLS: i64 = 1 << 26;

/// Where a cell starts. Every other function agrees with this one's rounding.
pub(super) fn edge(side: f64, cell: i64) -> f64 {
    cell as f64 * side
}

pub(super) fn cell_at(side: f64, place: f64) -> i64 {
    let guess = (place / side).floor() as i64;
    guess - i64::from(place < edge(side, guess)) + i64::from(place >= edge(side, guess + 1))
}

/// A rectangle of cells, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    start: [i64; 2],
    end: [i64; 2],
}

impl Block {
    pub(super) fn covering(
        side: f64,
        x: &Range<f64>,
        y: &Range<f64>,
    ) -> Result<Self, SettingError> {
        let world = -edge(side, FURTHEST_CELL)..=edge(side, FURTHEST_CELL);
        for (key, place) in [("x", x.start), ("x", x.end), ("y", y.start), ("y", y.end)] {
            if !world.contains(&place) {
                return Err(outside_world(&format!("{place:e}")).in_key(key));
            }
        }
        if x.is_empty() || y.is_empty() {
            return Ok(Self::default());
        }
        let start = [x, y].map(|range| cell_at(side, range.start));
        let end = [x, y].map(|range| cell_at(side, range.end.next_down()) + 1);
        let [width, height] = [end[0] - start[0], end[1] - start[1]];
        if width.saturating_mul(height) > MOST_CELLS {
            return Err(SettingError::new(
                format!("the rectangle covers {width} by {height} cells"),
                format!(
                    "the limit is {MOST_CELLS} in all, so ask for it in parts or use larger cells"
                ),
            ));
        }
        Ok(Self { start, end })
    }

    pub(super) fn single(cell: [i64; 2]) -> Result<Self, SettingError> {
        if !cell.iter().all(|along| (-FURTHEST_CELL..FURTHEST_CELL).contains(along)) {
            return Err(outside_world(&format!("cell {cell:?}")));
        }
        Ok(Self { start: cell, end: cell.map(|along| along + 1) })
    }

    pub(super) fn cells(self) -> ScatterCells {
        self.without(Self::default())
    }

    /// Its cells that are not in `hole`: the strips before, on each side of, and after the hole.
    pub(super) fn without(self, hole: Self) -> ScatterCells {
        let Self { start: [left, top], end: [right, bottom] } = self;
        let inside = |[x, y]: [i64; 2]| [x.clamp(left, right), y.clamp(top, bottom)];
        let ([hole_left, hole_top], [hole_right, hole_bottom]) =
            (inside(hole.start), inside(hole.end));
        let mut strips = [
            Self { start: [left, top], end: [right, hole_top] },
            Self { start: [left, hole_top], end: [hole_left, hole_bottom] },
            Self { start: [hole_right, hole_top], end: [right, hole_bottom] },
            Self { start: [left, hole_bottom], end: [right, bottom] },
        ];
        if hole_left == hole_right || hole_top == hole_bottom {
            strips = [self, Self::default(), Self::default(), Self::default()];
        }
        ScatterCells { strips, given: 0 }
    }

    fn width(self) -> i64 {
        self.end[0] - self.start[0]
    }

    fn count(self) -> i64 {
        self.width() * (self.end[1] - self.start[1])
    }
}

fn outside_world(what: &str) -> SettingError {
    SettingError::new(
        format!("{what} is not in the world"),
        "it reaches 2^40 cells from the origin",
    )
}

/// Some cells of a [`Scatter`](super::Scatter), each as `[column, row]`.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScatterCells {
    strips: [Block; 4],
    given: i64,
}

impl Iterator for ScatterCells {
    type Item = [i64; 2];

    fn next(&mut self) -> Option<[i64; 2]> {
        let mut at = self.given;
        for strip in &self.strips {
            if at < strip.count() {
                self.given += 1;
                return Some([
                    strip.start[0] + at % strip.width(),
                    strip.start[1] + at / strip.width(),
                ]);
            }
            at -= strip.count();
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let rest =
            (self.strips.iter().map(|strip| strip.count()).sum::<i64>() - self.given) as usize;
        (rest, Some(rest))
    }
}

impl ExactSizeIterator for ScatterCells {}
impl FusedIterator for ScatterCells {}
