//! Scatters the stars of one layer over cells, and gives each its shape.

use seedkiln_core::Seed;

use super::Starfield;
use crate::color::oklch::{Rgba, oklch};
use crate::{Size, Texture};

/// How far the largest sparkle reaches from its middle.
pub(super) const LONGEST_ARM: i64 = 6;
/// At this density every cell holds a star. Usually most are empty, which hides their grid.
const FULL_DENSITY: f64 = 4.0;
/// Chroma and hue. Real stars run from blue through white to orange, and are never green.
const TINTS: [(f32, f32); 5] =
    [(0.09, 255.0), (0.07, 225.0), (0.04, 280.0), (0.09, 80.0), (0.1, 30.0)];

/// A star of [`EndlessStars`](crate::EndlessStars).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FieldStar {
    /// Its middle pixel, right and down from the view's top left corner.
    pub position: [f64; 2],
    /// Its width and height in pixels: an odd number from 1 to 13.
    pub size: u32,
    /// The red, green, blue and alpha of its middle.
    pub color: [u8; 4],
    /// The number of its layer, as in the part's name: 2 is the farthest.
    pub layer: u32,
    /// The colours of its arms, from their tips inward.
    arms: [Rgba; 3],
}

impl FieldStar {
    /// The pixels of its sparkle: each one's offset from `position`, and its colour.
    pub fn pixels(&self) -> impl Iterator<Item = ([i32; 2], [u8; 4])> + use<> {
        let Self { color, arms: [faint, middle, bright], .. } = *self;
        let arm = self.size as i32 / 2;
        let color_at = move |x: i32, y: i32| match (x.abs().min(y.abs()), x.abs().max(y.abs())) {
            (0, 0) => Some(color),
            (0, 1) if arm == 1 => Some(middle),
            (0, 1) if arm > 3 => Some(color),
            (0, out) if out == arm || 4 * out > 3 * arm => Some(faint),
            (0, out) if 2 * out > arm => Some(middle),
            (0, _) => Some(bright),
            (1, 1) if arm > 3 => Some(middle),
            (1, 1) if arm == 3 => Some(faint),
            (2, 2) if arm > 4 => Some(faint),
            _ => None,
        };
        (-arm..=arm)
            .flat_map(move |y| (-arm..=arm).filter_map(move |x| Some(([x, y], color_at(x, y)?))))
    }

    pub(super) fn draw_wrapped(&self, tile: &mut Texture) {
        let [left, top] = self.position.map(|place| place as i32);
        let [width, height] = [tile.width() as i32, tile.height() as i32];
        for ([x, y], color) in self.pixels() {
            tile.set((left + x).rem_euclid(width), (top + y).rem_euclid(height), color);
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct StarLayer {
    /// How far it moves for each pixel that the camera does.
    pub(super) scroll: f64,
    /// The side of a cell, in pixels.
    pub(super) cell: i64,
    number: u32,
    /// The range of its sparkles' arms, in pixels before rounding down.
    arms: [f64; 2],
    chance: f64,
    seed: Seed,
    /// For each tint, its colours from dark to light.
    ramps: [[Rgba; 4]; TINTS.len()],
}

impl StarLayer {
    pub(super) fn new(sky: &Starfield, number: u32, seed: Seed) -> Self {
        let (count, is_alone) = (f64::from(sky.layers - 1), sky.layers == 2);
        let nearness = if is_alone { 0.5 } else { f64::from(number - 2) / (count - 1.0) };
        // More layers share the same stars out, so that the sky is about as full.
        let pixels_per_star =
            if is_alone { 900.0 } else { 330.0 * count * libm::pow(11.0, nearness) };
        let longest_arm = (LONGEST_ARM as f64 + 0.9) * nearness * (0.3 + 0.7 * nearness);
        let peak = 0.62 + 0.35 * nearness.sqrt() as f32;
        let ramp = |(chroma, hue): (f32, f32)| {
            let shades =
                [(0.5, 1.0), (0.66, 1.15), (0.85, 1.0), (1.0, 0.8 - 0.55 * nearness as f32)];
            sky.palette
                .fit(shades.map(|(light, tint)| oklch(peak * light, chroma * tint, hue)), &[])
        };
        Self {
            scroll: (100.0 * libm::pow(5.0, nearness)).round() / 1000.0,
            cell: (pixels_per_star / FULL_DENSITY).sqrt().round() as i64,
            number,
            arms: if is_alone { [0.0, 3.0] } else { [nearness, longest_arm] },
            chance: sky.density / FULL_DENSITY,
            seed: seed.nth(number.into()),
            ramps: TINTS.map(ramp),
        }
    }

    /// The star of a cell, if it has one, placed as if the cell's top left were at `corner`.
    pub(super) fn star(&self, [column, row]: [i64; 2], corner: [f64; 2]) -> Option<FieldStar> {
        let mut random = self.seed.at(column, row).random();
        if !random.chance(self.chance) {
            return None;
        }
        let position = corner.map(|edge| edge + random.whole(0..=self.cell - 1) as f64);
        let [faint, middle, bright, core] = *random.pick(&self.ramps)?;
        // Cubing makes the largest sparkles rare.
        let (luck, [shortest, longest]) = (random.unit(), self.arms);
        let arm = (shortest + (longest - shortest) * luck * luck * luck) as u32;
        let color = if arm == 0 && random.chance(0.5) { bright } else { core };
        let arms = [faint, middle, bright];
        Some(FieldStar { position, size: 2 * arm + 1, color, layer: self.number, arms })
    }

    /// The stars whose middles lie in a tile at the origin.
    pub(super) fn in_tile(&self, size: Size) -> impl Iterator<Item = FieldStar> {
        let [width, height] = [size.width, size.height].map(i64::from);
        (0..=height / self.cell)
            .flat_map(move |row| (0..=width / self.cell).map(move |column| [column, row]))
            .filter_map(|cell| self.star(cell, cell.map(|count| (count * self.cell) as f64)))
            .filter(move |star| star.position[0] < width as f64 && star.position[1] < height as f64)
    }
}
