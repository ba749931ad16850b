//! Pixels as materials and tones. They get their colours last, so recolouring costs nothing.

use super::raster::Raster;
use crate::color::inks::{Inks, Material, Tone};
use crate::color::oklch::{CLEAR, Rgba};
use crate::{Area, Texture};

pub(crate) type Canvas = Raster<Option<Cell>>;

/// One drawn pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub(crate) material: Material,
    pub(crate) tone: Tone,
    /// Which piece of the drawing it belongs to. Higher parts lie in front.
    pub(crate) part: u16,
    /// False for thin or glowing things, which an outline would swamp.
    pub(crate) is_outlined: bool,
    /// Placed by hand, as an eye is, so that no pass tidies it away.
    pub(crate) is_fixed: bool,
}

impl Cell {
    /// A pixel of the outline.
    pub(crate) const INK: Self = Self::new(Material::INK, Tone::BASE);

    pub(crate) const fn new(material: Material, tone: Tone) -> Self {
        Self { material, tone, part: 0, is_outlined: true, is_fixed: false }
    }

    pub(crate) fn in_part(self, part: u16) -> Self {
        Self { part, ..self }
    }

    /// Lighter by `steps` tones, or darker.
    pub(crate) fn shifted(self, steps: i8) -> Self {
        Self { tone: self.tone.shifted(steps), ..self }
    }

    /// With no outline.
    pub(crate) fn bare(self) -> Self {
        Self { is_outlined: false, ..self }
    }
}

impl Canvas {
    #[inline]
    pub(crate) fn put(&mut self, x: i32, y: i32, cell: Cell) {
        self.set(x, y, Some(cell));
    }

    #[inline]
    pub(crate) fn is_drawn(&self, x: i32, y: i32) -> bool {
        self.get(x, y).is_some()
    }

    /// The first and the last column and row that are drawn, as left, top, right and bottom.
    pub(crate) fn drawn_span(&self) -> Option<[i32; 4]> {
        let drawn = self.places().zip(self.values()).filter(|(_, cell)| cell.is_some());
        drawn
            .map(|((x, y), _)| [x, y, x, y])
            .reduce(|[left, top, right, _], [x, y, ..]| [left.min(x), top, right.max(x), y])
    }

    /// Lightens what is there by `steps` tones, or darkens it.
    pub(crate) fn shift(&mut self, x: i32, y: i32, steps: i8) {
        if let Some(cell) = self.get(x, y) {
            self.put(x, y, Cell { tone: cell.tone.shifted(steps), ..cell });
        }
    }

    /// Lays another canvas over this one, with its origin at `x` and `y`.
    pub(crate) fn overlay(&mut self, top: &Self, x: i32, y: i32) {
        for ((across, down), cell) in top.places().zip(top.values()) {
            if let Some(cell) = cell {
                self.put(x + across, y + down, *cell);
            }
        }
    }

    /// Makes an area plain, in the colour of its middle, and gives that colour.
    pub(crate) fn flatten(&mut self, area: Area, inks: &Inks) -> Rgba {
        let cell = self.get((area.x + area.width / 2) as i32, (area.y + area.height / 2) as i32);
        for y in area.y..area.y + area.height {
            (area.x..area.x + area.width).for_each(|x| self.set(x as i32, y as i32, cell));
        }
        color_of(cell, inks)
    }

    #[inline]
    pub(crate) fn color(&self, x: i32, y: i32, inks: &Inks) -> Rgba {
        color_of(self.get(x, y), inks)
    }

    pub(crate) fn texture(&self, inks: &Inks) -> Texture {
        let pixels = self.values().iter().map(|&cell| color_of(cell, inks)).collect();
        Texture::new(self.width as u32, self.height as u32, pixels)
    }
}

#[inline]
fn color_of(cell: Option<Cell>, inks: &Inks) -> Rgba {
    cell.map_or(CLEAR, |cell| inks.color(cell.material, cell.tone))
}
