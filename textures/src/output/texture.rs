use std::fmt;
use std::iter::repeat_n;

use crate::color::oklch::{CLEAR, Rgba};
use crate::{Area, Size};

/// A picture: rows from the top, 8-bit sRGB with straight alpha.
#[derive(Clone, PartialEq, Eq)]
pub struct Texture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Texture {
    pub(crate) fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Self {
        debug_assert_eq!(pixels.len(), width as usize * height as usize);
        Self { width, height, pixels }
    }

    /// Width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Four bytes per pixel (red, green, blue, alpha), with no padding between rows.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The bytes of [`rgba`](Self::rgba), without copying.
    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }

    /// The pixel `x` from the left and `y` from the top; `None` outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> Option<[u8; 4]> {
        (x < self.width && y < self.height).then(|| self.pixels[self.index(x, y)])
    }

    pub(crate) fn clear(width: u32, height: u32) -> Self {
        Self::new(width, height, vec![CLEAR; width as usize * height as usize])
    }

    pub(crate) fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub(crate) fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [Rgba] {
        &mut self.pixels
    }

    /// Sets a pixel, unless it lies outside the picture.
    pub(crate) fn set(&mut self, x: i32, y: i32, color: Rgba) {
        if (x as u32) < self.width && (y as u32) < self.height {
            self.pixels[y as usize * self.width as usize + x as usize] = color;
        }
    }

    pub(crate) fn enlarged(self, times: u32) -> Self {
        if times == 1 {
            return self;
        }
        let repeats = times as usize;
        let mut pixels = Vec::with_capacity(self.pixels.len() * repeats * repeats);
        for row in self.pixels.chunks(self.width as usize) {
            let start = pixels.len();
            pixels.extend(row.iter().flat_map(|&pixel| repeat_n(pixel, repeats)));
            for _ in 1..times {
                pixels.extend_from_within(start..start + row.len() * repeats);
            }
        }
        Self::new(self.width * times, self.height * times, pixels)
    }

    /// Replaces the pixels from `corner` on. Both rectangles must lie inside their pictures.
    pub(crate) fn copy_from(&mut self, source: &Self, area: Area, corner: [u32; 2]) {
        for row in 0..area.height {
            let from = source.index(area.x, area.y + row);
            let to = self.index(corner[0], corner[1] + row);
            let width = area.width as usize;
            self.pixels[to..to + width].copy_from_slice(&source.pixels[from..from + width]);
        }
    }

    /// Repeats the edge of `area` outward by `margin` pixels, which must lie inside the picture.
    pub(crate) fn extrude(&mut self, area: Area, margin: u32) {
        let (right, bottom) = (area.x + area.width, area.y + area.height);
        for y in area.y - margin..bottom + margin {
            let is_beside = (area.y..bottom).contains(&y);
            let middle = if is_beside { 0..0 } else { area.x..right };
            for x in (area.x - margin..area.x).chain(middle).chain(right..right + margin) {
                let from = self.index(x.clamp(area.x, right - 1), y.clamp(area.y, bottom - 1));
                let to = self.index(x, y);
                self.pixels[to] = self.pixels[from];
            }
        }
    }

    fn index(&self, x: u32, y: u32) -> usize {
        y as usize * self.width as usize + x as usize
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Texture({} x {})", self.width, self.height)
    }
}
