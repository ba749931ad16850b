//! What every type of planet is built from, and what it can then do.

use seedkiln_core::Seed;

use crate::Palette;
use crate::color::oklch::{Oklch, Rgba};

/// The settings, with what the seed decides filled in.
pub(super) struct Brief<'a> {
    pub(super) seed: Seed,
    /// The side of the picture in pixels.
    pub(super) size: usize,
    /// How far the axis leans clockwise from upright, in radians.
    pub(super) tilt: f32,
    /// The main colour, if one is written.
    pub(super) color: Option<Oklch>,
    pub(super) palette: &'a Palette,
    pub(super) land: Option<f32>,
    pub(super) clouds: Option<f32>,
}

/// A body that is ready to draw. Pictures are `size` by `size`, and start out clear.
pub(super) trait Body: Send + Sync {
    /// Draws it without allocating. `phase` runs from 0 up to 1, where it joins 0 again.
    /// `light` is a unit vector toward the sun: x right, y down, z toward the viewer.
    fn draw(&self, phase: f32, light: [f32; 3], picture: &mut [Rgba]);

    /// Which way the surface faces at each pixel that `draw` fills, on the same axes.
    /// `None` for a body that only shines, whose normal map is flat.
    fn normals(&self, _phase: f32) -> Option<Vec<[f32; 3]>> {
        None
    }

    /// The radius in pixels of its solid middle, which is what a ship would hit.
    fn radius(&self) -> f32;

    /// The heap memory that it holds.
    fn bytes(&self) -> usize;
}
