//! A square of tones and heights that wraps on both axes.

use std::f32::consts::TAU;

use super::colors::{BASE, Tone};
use crate::color::oklch::Rgba;
use crate::draw::normals::normal_pixel;

pub(super) struct Patch {
    pub(super) size: i32,
    /// How much larger marks are than on a 32 px tile. A larger tile also has more of them.
    pub(super) zoom: f32,
    /// Heights are in pixels.
    texels: Vec<(Tone, f32)>,
}

impl Patch {
    pub(super) fn new(size: u32) -> Self {
        let texels = vec![(BASE, 0.0); (size * size) as usize];
        Self { size: size as i32, zoom: zoom(size as i32), texels }
    }

    /// A length given for a 32 px tile, in this one's whole pixels.
    pub(super) fn pixels(&self, length: f32) -> i32 {
        ((length * self.zoom).round() as i32).max(1)
    }

    /// How many things fit along a side, if `usual` do on a 32 px tile.
    pub(super) fn across(&self, usual: f32) -> i32 {
        ((usual * self.size as f32 / 32.0 / self.zoom).round() as i32).max(1)
    }

    /// How many marks cover it as densely as `usual` cover a 32 px tile.
    pub(super) fn count(&self, usual: f32) -> usize {
        let side = self.size as f32 / 32.0 / self.zoom;
        (usual * side * side).round() as usize
    }

    pub(super) fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        places(self.size)
    }

    pub(super) fn tones(&self) -> impl Iterator<Item = Tone> {
        self.texels.iter().map(|texel| texel.0)
    }

    pub(super) fn tone(&self, x: i32, y: i32) -> Tone {
        self.texels[self.index(x, y)].0
    }

    pub(super) fn height(&self, x: i32, y: i32) -> f32 {
        self.texels[self.index(x, y)].1
    }

    pub(super) fn set(&mut self, x: i32, y: i32, tone: Tone, height: f32) {
        let at = self.index(x, y);
        self.texels[at] = (tone, height);
    }

    /// The rise for each pixel to the right and down.
    pub(super) fn slope(&self, x: i32, y: i32) -> [f32; 2] {
        [(1, 0), (0, 1)]
            .map(|(dx, dy)| (self.height(x + dx, y + dy) - self.height(x - dx, y - dy)) / 2.0)
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y.rem_euclid(self.size) * self.size + x.rem_euclid(self.size)) as usize
    }
}

pub(super) fn zoom(size: i32) -> f32 {
    libm::powf(size as f32 / 32.0, if size < 32 { 0.4 } else { 0.6 })
}

/// Every pixel of a tile, row by row.
pub(super) fn places(size: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..size * size).map(move |at| (at % size, at / size))
}

pub(super) fn normal([right, down]: [f32; 2], flip_green: bool) -> Rgba {
    normal_pixel([-right, -down, 1.0], flip_green)
}

/// The sine of a number of whole turns.
pub(super) fn wave(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}
