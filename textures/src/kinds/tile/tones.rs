//! The cells that tiles are drawn in: the tones of a main material, and three of a second one, which
//! is pebbles, soil, mortar, nails, foam or crust.

use crate::color::inks::{Material, Tone};
use crate::draw::canvas::Cell;

pub(super) const LINE: Cell = Cell::new(Material::FIRST, Tone::LINE);
pub(super) const DEEP: Cell = Cell::new(Material::FIRST, Tone::DEEP);
pub(super) const SHADE: Cell = Cell::new(Material::FIRST, Tone::SHADE);
pub(super) const BASE: Cell = Cell::new(Material::FIRST, Tone::BASE);
pub(super) const LIT: Cell = Cell::new(Material::FIRST, Tone::LIT);
pub(super) const GLINT: Cell = Cell::new(Material::FIRST, Tone::GLINT);
pub(super) const SECOND_SHADE: Cell = Cell::new(Material::SECOND, Tone::SHADE);
pub(super) const SECOND: Cell = Cell::new(Material::SECOND, Tone::BASE);
pub(super) const SECOND_LIT: Cell = Cell::new(Material::SECOND, Tone::LIT);

/// The same cell in a cast shadow.
pub(super) fn shadowed(cell: Cell) -> Cell {
    if cell.material == Material::SECOND { SECOND_SHADE } else { cell.shifted(-2) }
}
