//! One character's pixels, and the ways to make a glyph from others.

use std::collections::BTreeSet;
use std::ops::Range;

/// `x` runs right from the pen. `y` runs down from the baseline, so letters stand on row -1.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Glyph {
    pub(crate) pixels: BTreeSet<[i32; 2]>,
    /// How far the pen moves, without the pixel that parts letters.
    pub(crate) width: i32,
}

impl Glyph {
    /// A glyph that is as wide as its pixels, which are moved to start at the pen.
    pub(super) fn new(pixels: impl IntoIterator<Item = [i32; 2]>) -> Self {
        let loose = Self { pixels: pixels.into_iter().collect(), width: 0 };
        let columns = loose.columns();
        Self { pixels: loose.moved(-columns.start, 0).collect(), width: columns.len() as i32 }
    }

    /// The hollow box that stands for a missing glyph.
    pub(super) fn hollow_box(width: i32, height: i32) -> Self {
        let all = (0..width).flat_map(|x| (-height..0).map(move |y| [x, y]));
        Self::new(all.filter(|&[x, y]| x == 0 || x == width - 1 || y == -height || y == -1))
    }

    pub(crate) fn has(&self, x: i32, y: i32) -> bool {
        self.pixels.contains(&[x, y])
    }

    pub(crate) fn columns(&self) -> Range<i32> {
        span(self.pixels.iter().map(|&[x, _]| x))
    }

    pub(crate) fn rows(&self) -> Range<i32> {
        span(self.pixels.iter().map(|&[_, y]| y))
    }

    pub(super) fn row(&self, row: i32) -> Range<i32> {
        span(self.pixels.iter().filter(|&&[_, y]| y == row).map(|&[x, _]| x))
    }

    pub(super) fn moved(&self, across: i32, down: i32) -> impl Iterator<Item = [i32; 2]> {
        self.pixels.iter().map(move |[x, y]| [x + across, y + down])
    }

    pub(super) fn mapped(&self, place: impl Fn([i32; 2]) -> [i32; 2]) -> Self {
        Self::new(self.pixels.iter().copied().map(place))
    }

    pub(super) fn with(&self, more: impl IntoIterator<Item = [i32; 2]>) -> Self {
        Self::new(self.pixels.iter().copied().chain(more))
    }

    /// In the middle of a cell.
    pub(super) fn centered(&self, width: i32) -> Self {
        Self { pixels: self.moved((width - self.width) / 2, 0).collect(), width }
    }

    /// With each column that holds a stem drawn twice.
    pub(super) fn emboldened(&self) -> Self {
        let is_stem = |column: i32| {
            let length = if column == 0 || column == self.width - 1 { 2 } else { 3 };
            self.rows().any(|top| (top..top + length).all(|y| self.has(column, y)))
        };
        let stems = Vec::from_iter(self.columns().filter(|&column| is_stem(column)));
        Self::new(self.pixels.iter().flat_map(|&[x, y]| {
            let left = x + stems.partition_point(|&stem| stem < x) as i32;
            [[left, y], [left + i32::from(stems.contains(&x)), y]]
        }))
    }

    /// Whether `next` could stand a pixel closer without touching it, even at a corner.
    pub(super) fn nests_with(&self, next: &Self) -> bool {
        let mut edge = self.pixels.range([self.width - 1, i32::MIN]..);
        edge.all(|&[_, y]| (y - 1..=y + 1).all(|row| !next.has(0, row)))
    }
}

fn span(places: impl Iterator<Item = i32> + Clone) -> Range<i32> {
    places.clone().min().unwrap_or(0)..places.max().map_or(0, |last| last + 1)
}
