//! What finishes a canvas. Every sprite gets the same outline.

use super::canvas::{Canvas, Cell};
use super::raster::{AROUND, SIDES};
use crate::color::inks::Inks;

impl Canvas {
    /// Rings all that is drawn with one pixel of ink.
    pub(crate) fn outline(&mut self) {
        *self = self.map(|x, y| {
            self.get(x, y).or_else(|| {
                let mut beside = SIDES.iter().filter_map(|[dx, dy]| self.get(x + dx, y + dy));
                let edge = beside.find(|cell| cell.is_outlined)?;
                Some(Cell::INK.in_part(edge.part).bare())
            })
        });
    }

    /// Drops stray pixels, such as a point's tip, and all on the border, where the outline goes.
    pub(crate) fn tidy(&mut self) {
        let (columns, rows) = (self.columns(), self.rows());
        for (x, y) in self.places() {
            let is_on_border =
                x == columns.start || x == columns.end - 1 || y == rows.start || y == rows.end - 1;
            let is_stray = || !AROUND.iter().any(|[dx, dy]| self.is_drawn(x + dx, y + dy));
            if self.get(x, y).is_some_and(|cell| is_on_border || !cell.is_fixed && is_stray()) {
                self.set(x, y, None);
            }
        }
    }

    /// Gives each pixel with no neighbour of its colour the commonest colour round it, of its own
    /// material if it can. A small sprite then drops detail instead of turning to noise.
    pub(crate) fn despeckle(&mut self, inks: &Inks) {
        let color = |cell: &Cell| inks.color(cell.material, cell.tone);
        for (x, y) in self.places() {
            let Some(cell) = self.get(x, y).filter(|cell| !cell.is_fixed) else { continue };
            let neighbour = |[dx, dy]: [i32; 2]| self.get(x + dx, y + dy);
            if AROUND.into_iter().filter_map(neighbour).any(|it| color(&it) == color(&cell)) {
                continue;
            }
            let around = AROUND.map(neighbour);
            let count =
                |of: &Cell| around.iter().flatten().filter(|it| color(it) == color(of)).count();
            let rank = |other: &&Cell| (other.material == cell.material, count(other));
            if let Some(&Cell { material, tone, .. }) =
                around.iter().flatten().rev().max_by_key(rank)
            {
                self.put(x, y, Cell { material, tone, ..cell });
            }
        }
    }
}
