//! Bodies and limbs as polygons between two smooth curves.

use super::curves::{PIECES, along};
use super::geometry::{Point, at};
use super::turns::{arch, mix};

/// A form between two curves, such as back and belly. Shading is a band along it, and so can
/// never stray outside it.
pub(crate) struct Tube([Vec<Point>; 2]);

impl Tube {
    /// Through pairs of facing landmarks, held at least `thinnest` apart.
    pub(crate) fn new(ribs: impl IntoIterator<Item = [Point; 2]>, thinnest: f32) -> Self {
        let widened = ribs.into_iter().map(|[from, to]| {
            let more = (to - from).with_length((thinnest - (to - from).length()).max(0.0) / 2.0);
            (from - more, to + more)
        });
        let (first, second): (Vec<_>, Vec<_>) = widened.unzip();
        Self([first, second])
    }

    /// Round a line of points, each with its width. The second side is a quarter turn from its heading.
    pub(crate) fn round(spine: &[(Point, f32)], thinnest: f32) -> Self {
        let rib = |(index, &(middle, width)): (usize, &(Point, f32))| {
            let after = spine[(index + 1).min(spine.len() - 1)].0 - middle;
            let before = middle - spine[index.saturating_sub(1)].0;
            let heading = before.with_length(1.0) + after.with_length(1.0);
            let out = at(-heading.y, heading.x).with_length(width / 2.0);
            [middle - out, middle + out]
        };
        Self::new(spine.iter().enumerate().map(rib), thinnest)
    }

    pub(crate) fn at(&self, down: f32, across: f32) -> Point {
        along(&self.0[0], down).toward(along(&self.0[1], down), across)
    }

    pub(crate) fn outline(&self) -> Vec<Point> {
        self.band([0.0, 1.0], [0.0, 1.0])
    }

    pub(crate) fn band(&self, length: [f32; 2], across: [f32; 2]) -> Vec<Point> {
        self.shaped(length, |_| across)
    }

    /// A band that swells from the line `edge` to the line `most`, and dies away again.
    pub(crate) fn crescent(&self, length: [f32; 2], edge: f32, most: f32) -> Vec<Point> {
        self.shaped(length, |share| [edge, mix(edge, most, arch(share).sqrt())])
    }

    /// A band with two pointed ends.
    pub(crate) fn lens(&self, length: [f32; 2], middle: f32, half: f32) -> Vec<Point> {
        self.shaped(length, |share| [-half, half].map(|out| middle + out * arch(share)))
    }

    /// A band whose two edges are given for each share of its length.
    pub(crate) fn shaped(&self, length: [f32; 2], edges: impl Fn(f32) -> [f32; 2]) -> Vec<Point> {
        let spans = (self.0[0].len() - 1) as f32 * (length[1] - length[0]);
        let count = (spans.ceil() as usize * PIECES).max(6);
        let point = |step: usize, side: usize| {
            let share = step as f32 / count as f32;
            self.at(mix(length[0], length[1], share), edges(share)[side])
        };
        let back = (0..=count).rev().map(|step| point(step, 1));
        (0..=count).map(|step| point(step, 0)).chain(back).collect()
    }
}
