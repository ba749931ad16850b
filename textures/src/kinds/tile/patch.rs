//! A square canvas that wraps on both axes, with a height for each pixel.

use super::tones::BASE;
use crate::color::oklch::Rgba;
use crate::draw::canvas::{Canvas, Cell};
use crate::draw::normals::normal_pixel;
use crate::draw::raster::{Edges, Raster};

/// The size of tile that marks are measured for, in pixels.
pub(super) const USUAL_SIZE: u32 = 32;

pub(crate) struct Patch {
    pub(super) size: i32,
    /// How much larger marks are than on a 32 px tile. A larger tile also has more of them.
    pub(super) zoom: f32,
    /// How far a liquid is through its loop, from 0 to 1.
    pub(crate) phase: f32,
    pub(crate) canvas: Canvas,
    /// In pixels.
    heights: Raster<f32>,
}

impl Patch {
    pub(super) fn new(size: u32, phase: f32) -> Self {
        let heights = Raster::new(size, size).with_edges(Edges::Wrap);
        let canvas = heights.filled(Some(BASE));
        Self { size: size as i32, zoom: zoom(size as i32), phase, canvas, heights }
    }

    /// A length given for a 32 px tile, in this one's whole pixels.
    pub(super) fn pixels(&self, length: f32) -> i32 {
        ((length * self.zoom).round() as i32).max(1)
    }

    /// How many things fit along a side, if `usual` do on a 32 px tile.
    pub(super) fn across(&self, usual: f32) -> i32 {
        ((usual * self.size as f32 / USUAL_SIZE as f32 / self.zoom).round() as i32).max(1)
    }

    /// How many marks cover it as densely as `usual` cover a 32 px tile.
    pub(super) fn count(&self, usual: f32) -> usize {
        let side = self.size as f32 / USUAL_SIZE as f32 / self.zoom;
        (usual * side * side).round() as usize
    }

    pub(super) fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        self.canvas.places()
    }

    pub(super) fn cell(&self, x: i32, y: i32) -> Cell {
        self.canvas.get(x, y).unwrap_or(BASE)
    }

    pub(super) fn height(&self, x: i32, y: i32) -> f32 {
        self.heights.get(x, y)
    }

    #[inline]
    pub(super) fn set(&mut self, x: i32, y: i32, cell: Cell, height: f32) {
        self.canvas.put(x, y, cell);
        self.heights.set(x, y, height);
    }

    /// The rise for each pixel to the right and down.
    pub(super) fn slope(&self, x: i32, y: i32) -> [f32; 2] {
        [(1, 0), (0, 1)]
            .map(|(dx, dy)| (self.height(x + dx, y + dy) - self.height(x - dx, y - dy)) / 2.0)
    }
}

pub(super) fn zoom(size: i32) -> f32 {
    libm::powf(size as f32 / USUAL_SIZE as f32, if size < USUAL_SIZE as i32 { 0.4 } else { 0.6 })
}

/// Every pixel of a tile, row by row.
pub(super) fn places(size: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..size * size).map(move |at| (at % size, at / size))
}

pub(super) fn normal([right, down]: [f32; 2], flip_green: bool) -> Rgba {
    normal_pixel([-right, -down, 1.0], flip_green)
}
