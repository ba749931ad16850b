//! Hand-placed pixels that are drawn for a 16 px tile, and fit any other.

use crate::color::inks::{Material, Tone};
use crate::draw::canvas::Cell;
use crate::draw::data::Line;
use crate::draw::raster::{Edges, Raster};

/// The size of tile that motifs are drawn for, in pixels.
pub(crate) const DRAWN_SIZE: i32 = 16;
/// The letter that leaves a pixel as it is.
pub(crate) const BLANK: u8 = b'.';

/// A grid of letters that repeats.
#[derive(Clone)]
pub(crate) struct Motif(Raster<u8>);

impl Motif {
    /// The grids that stand side by side in these rows.
    pub(super) fn side_by_side(rows: &[Line]) -> Vec<Self> {
        let rows =
            Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.text.split_whitespace())));
        let motif = |(at, first): (usize, &&str)| {
            let grid = Raster::<u8>::new(first.len() as u32, rows.len() as u32);
            let is_even =
                rows.iter().all(|row| row.get(at).is_some_and(|it| it.len() == first.len()));
            assert!(is_even, "the grid that starts `{first}` is ragged");
            Self(
                grid.with_edges(Edges::Wrap)
                    .map(|x, y| rows[y as usize][at].as_bytes()[x as usize]),
            )
        };
        rows.first().map_or_else(Vec::new, |first| first.iter().enumerate().map(motif).collect())
    }

    pub(crate) fn size(&self) -> [i32; 2] {
        [self.0.width, self.0.height]
    }

    /// The letter at a pixel, when `letters` across and down are stretched over `pixels`.
    ///
    /// Enlarging cuts the corners of steps, as Eric Johnston's EPX does, so slants stay smooth.
    pub(crate) fn stretched(&self, place: [i32; 2], letters: [i32; 2], pixels: i32) -> u8 {
        let halves = [0, 1].map(|axis| (2 * place[axis] + 1) * letters[axis]);
        let [x, y] = halves.map(|at| at.div_euclid(2 * pixels));
        let [across, down] = halves.map(|at| at.rem_euclid(2 * pixels) - pixels);
        let near = |dx: i32, dy: i32| self.0.get(x + dx, y + dy);
        let (dx, dy) = (across.signum(), down.signum());
        let beside = near(dx, 0);
        let is_step = beside == near(0, dy) && beside != near(-dx, 0) && beside != near(0, -dy);
        let is_corner = pixels > letters[0] && across.abs() + down.abs() >= pixels;
        if is_step && is_corner { beside } else { near(0, 0) }
    }

    /// The letter at a pixel of a tile of this size. It repeats sideways, and is blank below.
    pub(crate) fn strip(&self, along: i32, depth: i32, size: i32) -> u8 {
        if depth >= self.depth(size) {
            return BLANK;
        }
        self.stretched([along, depth], [DRAWN_SIZE; 2], size)
    }

    /// Its height on a tile of this size, in pixels.
    pub(crate) fn depth(&self, size: i32) -> i32 {
        scaled(self.0.height, size)
    }
}

/// A length on a 16 px tile, in the whole pixels of another.
pub(crate) fn scaled(length: i32, size: i32) -> i32 {
    ((length * size + DRAWN_SIZE / 2 - 1) / DRAWN_SIZE).max(1)
}

/// What a letter makes of the cell under it. `surface.rs` lists the letters.
pub(crate) fn painted(letter: u8, under: Cell) -> Cell {
    let tone = |material, first: u8| Cell::new(material, Tone::at(letter - first));
    match letter {
        b'0'..=b'5' => tone(Material::FIRST, b'0'),
        b'a'..=b'f' => tone(Material::SECOND, b'a'),
        b'A'..=b'F' => tone(Material::THIRD, b'A'),
        b'#' => Cell::INK,
        b'-' => under.shifted(-1),
        b'=' => under.shifted(-2),
        b'+' => under.shifted(1),
        _ => under,
    }
}
