//! Passes that set a canvas's parts apart. They leave fixed pixels alone. The lamp is above and to
//! the left, which on a mirrored canvas is toward the axis.

use super::canvas::{Canvas, Cell};
use super::raster::SIDES;
use crate::color::inks::Tone;

impl Canvas {
    /// 0 where nothing is drawn.
    #[inline]
    pub(crate) fn part_at(&self, x: i32, y: i32) -> u16 {
        self.get(x, y).map_or(0, |cell| cell.part)
    }

    /// Gives a pixel the tone that `tone` finds for it, if it finds one.
    pub(crate) fn retone(&mut self, tone: impl Fn(&Self, i32, i32, Cell) -> Option<Tone>) {
        let columns = self.columns();
        for y in self.rows() {
            for x in columns.clone() {
                if let Some(cell) = self.get(x, y).filter(|cell| !cell.is_fixed)
                    && let Some(tone) = tone(self, x, y, cell)
                {
                    self.put(x, y, Cell { tone, ..cell });
                }
            }
        }
    }

    /// Lightens the top edge of each part, and darkens its bottom edge.
    pub(crate) fn light_edges(&mut self) {
        self.retone(|canvas, x, y, Cell { part, tone, .. }| {
            if canvas.part_at(x, y - 1) < part {
                return Some(tone.max(Tone::BASE).shifted(1));
            }
            (canvas.part_at(x, y + 1) < part).then(|| tone.shifted(-1))
        });
    }

    /// Lets each part shade those behind it, from 2 pixels away up to `reach`.
    pub(crate) fn cast_shadows(&mut self, reach: i32) {
        self.retone(|canvas, x, y, Cell { part, tone, .. }| {
            let is_shaded = (2..=reach).any(|step| canvas.part_at(x - step / 2, y - step) > part);
            is_shaded.then(|| tone.shifted(-1).clamp(Tone::DEEP, Tone::SHADE))
        });
    }

    /// Draws a line round each part, on the parts behind it. It has the tone `shaded` on the sides
    /// away from the lamp, and `lit` on the others, if that is given.
    pub(crate) fn line_parts(&mut self, shaded: Tone, lit: Option<Tone>) {
        self.retone(|canvas, x, y, cell| {
            let [above, left, right, below] =
                SIDES.map(|[dx, dy]| canvas.part_at(x + dx, y + dy) > cell.part);
            (above || left).then_some(shaded).or(lit.filter(|_| right || below))
        });
    }
}
