//! Draws piles of shapes as lit, outlined pixel art. Light comes from the top left.

mod canvas;
mod materials;
mod shape;

pub(super) use self::Relief::*;
pub(super) use self::canvas::{Canvas, Cell};
pub(super) use self::materials::*;
pub(super) use self::shape::*;
use crate::color::oklch::Oklch;

/// The entries of a ramp.
pub(super) const LINE: u8 = 0;
pub(super) const DEEP: u8 = 1;
pub(super) const SHADE: u8 = 2;
pub(super) const BASE: u8 = 3;
pub(super) const LIT: u8 = 4;
pub(super) const GLINT: u8 = 5;

/// How a piece takes the light. Depths are in the shape's own units.
#[derive(Clone, Copy)]
pub(super) enum Relief {
    /// A flat top with an edge that slopes for this far.
    Bevel(f32),
    /// The same, pressed in.
    Sunk(f32),
    /// A cushion that curves for this far.
    Round(f32),
    /// Slopes that meet in ridges, as on a blade or a cut stone.
    Ridge,
    /// One entry of the ramp, casting no shadow.
    Flat(u8),
    /// Colours what lies under it, and keeps that shading.
    Dye,
    /// Moves what lies under it along its own ramp. The piece's colour is not used.
    Carve(i8),
}

#[derive(Clone)]
struct Piece {
    shape: Shape,
    color: Oklch,
    relief: Relief,
    is_detail: bool,
}

/// Pieces from back to front. A charge's lie within 100 units of the origin.
#[derive(Clone, Default)]
pub(super) struct Figure(Vec<Piece>);

impl Figure {
    pub(super) fn add(&mut self, shape: Shape, color: Oklch, relief: Relief) {
        self.0.push(Piece { shape, color, relief, is_detail: false });
    }

    /// Adds a piece that is left out where it would be only noise.
    pub(super) fn detail(&mut self, shape: Shape, color: Oklch, relief: Relief) {
        self.0.push(Piece { shape, color, relief, is_detail: true });
    }

    /// Adds a fine line or patch that is `steps` lighter than what it lies on.
    pub(super) fn carve(&mut self, shape: Shape, steps: i8) {
        self.detail(shape, NIGHT, Carve(steps));
    }

    /// Adds a round, polished stone.
    pub(super) fn gem(&mut self, x: f32, y: f32, radius: f32, color: Oklch) {
        self.add(disc(x, y, radius), color, Round(radius));
        self.detail(disc(x - 0.3 * radius, y - 0.3 * radius, 0.3 * radius), color, Flat(GLINT));
    }

    pub(super) fn map(self, change: impl Fn(Shape) -> Shape) -> Self {
        Self(
            self.0.into_iter().map(|piece| Piece { shape: change(piece.shape), ..piece }).collect(),
        )
    }
}
