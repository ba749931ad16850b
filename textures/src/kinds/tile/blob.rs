//! The 47 ways that a square's eight neighbours can matter.

/// Steps to each neighbour, clockwise from north. Neighbour `n` is bit `n` of a mask.
pub(crate) const NEIGHBOURS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The 47, and the one with no inner material.
pub(crate) const TILES: u32 = 48;

/// Drops each corner that lacks one of the sides next to it.
fn reduced(mask: u8) -> u8 {
    const SIDES: u8 = 0b0101_0101;
    mask & (SIDES | mask.rotate_left(1) & mask.rotate_right(1))
}

/// The 47 masks in rising order, which is the sheet's.
pub(crate) fn masks() -> impl Iterator<Item = u8> {
    (0..=u8::MAX).filter(|&mask| reduced(mask) == mask)
}

pub(crate) fn tile_of(mask: u8) -> usize {
    masks().take_while(|&other| other < reduced(mask)).count()
}

pub(crate) fn has(mask: u8, step: (i32, i32)) -> bool {
    (0..).zip(NEIGHBOURS).any(|(bit, other)| other == step && mask >> bit & 1 == 1)
}

/// The mask to draw a pixel with, given the border that it lies on, or `(0, 0)` for none. It keeps
/// only what the tile across that border knows too, so both draw the same straight edge there.
/// `None` next to an outer square, which a plain tile may fill.
pub(crate) fn seen_from_border(mask: u8, border: (i32, i32)) -> Option<u8> {
    let Some(bit) = NEIGHBOURS.iter().position(|&step| step == border) else { return Some(mask) };
    // Turned so that the border is bit 0, with the corners at its ends in bits 1 and 7.
    let turned = reduced(mask).rotate_right(bit as u32);
    let flank = |corner: u8, bits: u8| if turned & corner != 0 { bits } else { 0 };
    let straight = 0b0001_0001 | flank(0b10, 0b0000_1110) | flank(0b1000_0000, 0b1110_0000);
    let is_corner = bit % 2 == 1;
    (turned & 1 == 1).then_some(if is_corner { u8::MAX } else { straight.rotate_left(bit as u32) })
}
