//! Marks on a frame, placed by their offset from the effect's origin.

use crate::Texture;
use crate::color::oklch::{CLEAR, Rgba};

pub(super) struct Brush<'a> {
    picture: &'a mut Texture,
    origin: [f64; 2],
}

/// A pixel near a mark.
pub(super) struct Spot {
    /// Its index in the frame.
    pub(super) index: usize,
    /// Its middle, from the mark's middle.
    pub(super) offset: [f64; 2],
}

impl<'a> Brush<'a> {
    pub(super) fn new(picture: &'a mut Texture, origin: [f64; 2]) -> Self {
        Self { picture, origin }
    }

    pub(super) fn pixels(&mut self) -> &mut [Rgba] {
        self.picture.pixels_mut()
    }

    /// The pixels in the square round a circle. The frame's border is left out, to stay clear.
    pub(super) fn around(
        &self,
        place: [f64; 2],
        radius: f64,
    ) -> impl Iterator<Item = Spot> + use<> {
        let [x, y] = [self.origin[0] + place[0], self.origin[1] + place[1]];
        let [width, height] = [self.picture.width() as usize, self.picture.height() as usize];
        let span = move |middle: f64, side: usize| {
            ((middle - radius) as usize).max(1)..=((middle + radius) as usize).min(side - 2)
        };
        span(y, height).flat_map(move |row| {
            span(x, width).map(move |column| Spot {
                index: row * width + column,
                offset: [column as f64 + 0.5 - x, row as f64 + 0.5 - y],
            })
        })
    }

    /// A disc, of one pixel at least.
    pub(super) fn dot(&mut self, place: [f64; 2], radius: f64, color: Rgba) {
        for Spot { index, offset: [x, y] } in self.around(place, radius) {
            if x * x + y * y < radius * radius || x.abs().max(y.abs()) <= 0.5 {
                self.pixels()[index] = color;
            }
        }
    }

    /// A four-pointed star, on a whole pixel so that its arms match.
    pub(super) fn star(
        &mut self,
        place: [f64; 2],
        arm: f64,
        is_diagonal: bool,
        [tip, body, core]: [Rgba; 3],
    ) {
        for Spot { index, offset: [x, y] } in self.around(place.map(f64::round), arm) {
            let [x, y] = if is_diagonal { [(x + y) * 0.7, (x - y) * 0.7] } else { [x, y] };
            let (along, aside) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
            // The sides curve inward, which keeps the points one pixel fine.
            let out = (along + 1.7 * (along * aside).sqrt() + aside) / arm.max(0.5);
            self.pixels()[index] = match out {
                ..0.42 => core,
                ..0.78 => body,
                ..=1.0 => tip,
                _ => continue,
            };
        }
    }

    /// Clears pixels that touch at most one other, which worn shapes leave behind as grit.
    pub(super) fn sweep(&mut self) {
        let width = self.picture.width() as usize;
        let pixels = self.pixels();
        for at in width..pixels.len() - width {
            let beside = [at - width, at - 1, at + 1, at + width];
            if pixels[at] != CLEAR && beside.iter().filter(|&&at| pixels[at] != CLEAR).count() < 2 {
                pixels[at] = CLEAR;
            }
        }
    }
}
