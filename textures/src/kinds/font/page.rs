//! Where each glyph lies on a font's sheet.

use super::Font;
use super::glyph::Glyph;
use crate::{Area, Size};

const WIDTH: u32 = 256;
/// Keeps an engine that filters from picking up a neighbour.
pub(super) const SPACING: u32 = 1;

/// Lengths are before enlargement.
pub(super) struct Page {
    pub(super) size: Size,
    pub(super) slots: Vec<Slot>,
}

pub(super) struct Slot {
    pub(super) character: char,
    pub(super) glyph: &'static Glyph,
    /// With its outline and shadow.
    pub(super) area: Area,
    /// The area's top left corner, from where the pen meets the baseline.
    pub(super) offset: [i32; 2],
}

impl Slot {
    /// Where the pen meets the baseline on the sheet.
    pub(super) fn origin(&self) -> [i32; 2] {
        [self.area.x as i32 - self.offset[0], self.area.y as i32 - self.offset[1]]
    }
}

impl Page {
    /// Rows of glyphs in Unicode's order, so that a person can find one. The box comes last.
    pub(super) fn of(font: &Font) -> Self {
        let (face, margin) = (font.kind.face(), font.margin());
        let row_height = font.line_height() as u32 + SPACING;
        let [mut x, mut y] = [SPACING; 2];
        let mut slots = Vec::new();
        for (&character, glyph) in
            face.glyphs.iter().chain([(&char::REPLACEMENT_CHARACTER, &face.missing)])
        {
            let (columns, rows) = (glyph.columns(), glyph.rows());
            // Some engines skip a glyph with no area, and then the pen does not move.
            let width = columns.len().max(1) as u32 + margin.width;
            let height = rows.len().max(1) as u32 + margin.height;
            if x + width + SPACING > WIDTH {
                [x, y] = [SPACING, y + row_height];
            }
            let area = Area { x, y: y + (face.metrics.ascent + rows.start) as u32, width, height };
            let offset = [columns.start - font.inset(), rows.start - font.inset()];
            slots.push(Slot { character, glyph, area, offset });
            x += width + SPACING;
        }
        Self { size: Size { width: WIDTH, height: y + row_height }, slots }
    }
}
