//! The atmosphere: a rim that is bright toward the sun, and a halo outside it.

use super::view::View;
use crate::color::oklch::Rgba;
use crate::draw::dither::checker;

pub(super) struct Air {
    colors: [Rgba; 3],
    pixels: Vec<AirPixel>,
}

struct AirPixel {
    index: u32,
    outward: [f32; 2],
    /// The sunlight, from -1 to 1, that it needs to show each colour.
    needs: [f32; 3],
}

/// How far the halo reaches past the ground of a picture of this size, in pixels.
pub(super) fn halo(size: usize) -> f32 {
    if size < 40 { 0.0 } else { (size as f32 / 56.0).round() }
}

impl Air {
    pub(super) fn new(view: &View, colors: [Rgba; 3]) -> Self {
        const NEVER: f32 = 9.0;
        let halo = halo((2.0 * view.radius) as usize + 2).min(0.5 * view.size as f32 - view.radius);
        let rim = (view.radius / 70.0).max(1.0);
        let mut pixels = Vec::new();
        for row in 0..view.size {
            let y = view.offset(row);
            let hollow = (1.0 - 3.0 * rim / view.radius).max(0.0);
            let hollow = ((hollow * hollow - y * y).max(0.0).sqrt() * view.radius) as usize;
            for column in (0..view.size / 2 - hollow).chain(view.size / 2 + hollow..view.size) {
                let x = view.offset(column);
                let distance = (x * x + y * y + 1e-9).sqrt();
                let height = (distance - 1.0) * view.radius;
                let check = checker(column as i32, row as i32);
                // Each layer thins away toward the night, so that the outline has no step.
                let (out, depth) = (height / halo, -height / rim);
                let needs = match height {
                    _ if height >= halo || depth > 2.4 => continue,
                    0.0.. => [1.3 * out * out - 0.75, 0.1 + 1.5 * out, NEVER],
                    _ if halo == 0.0 && depth <= 1.0 => [NEVER, NEVER, 0.75],
                    _ if depth <= 1.0 => [-1.1, 0.4 * depth - 0.45, 0.1 + 0.6 * depth]
                        .map(|need| need + check * 1.5 / view.radius),
                    _ if check > 0.0 && view.radius > 24.0 => [NEVER, NEVER, 0.6 + 0.2 * depth],
                    _ => continue,
                };
                pixels.push(AirPixel {
                    index: (row * view.size + column) as u32,
                    outward: [x / distance, y / distance],
                    needs,
                });
            }
        }
        Self { colors, pixels }
    }

    pub(super) fn draw(&self, light: [f32; 3], picture: &mut [Rgba]) {
        for AirPixel { index, outward: [x, y], needs } in &self.pixels {
            // Air glows in light from behind as well as from the front.
            let sunlight = x * light[0] + y * light[1] + 0.4 * light[2] * light[2];
            if let Some(step) = needs.iter().rposition(|&need| sunlight > need) {
                picture[*index as usize] = self.colors[step];
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }
}
