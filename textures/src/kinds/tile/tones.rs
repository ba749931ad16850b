//! The cells that tiles are drawn in: the tones of a main material, and three of a second one, which
//! is pebbles, soil, mortar, nails, foam or crust.

use crate::color::inks::{Material, Tone};
use crate::draw::canvas::Cell;

pub(crate) const LINE: Cell = Cell::new(Material::FIRST, Tone::LINE);
pub(crate) const DEEP: Cell = Cell::new(Material::FIRST, Tone::DEEP);
pub(crate) const SHADE: Cell = Cell::new(Material::FIRST, Tone::SHADE);
pub(crate) const BASE: Cell = Cell::new(Material::FIRST, Tone::BASE);
pub(crate) const LIT: Cell = Cell::new(Material::FIRST, Tone::LIT);
pub(crate) const GLINT: Cell = Cell::new(Material::FIRST, Tone::GLINT);
pub(crate) const SECOND_SHADE: Cell = Cell::new(Material::SECOND, Tone::SHADE);
pub(crate) const SECOND: Cell = Cell::new(Material::SECOND, Tone::BASE);
pub(crate) const SECOND_LIT: Cell = Cell::new(Material::SECOND, Tone::LIT);

/// The same cell in a cast shadow.
pub(crate) fn shadowed(cell: Cell) -> Cell {
    if cell.material == Material::SECOND { SECOND_SHADE } else { cell.shifted(-2) }
}
