//! Impact craters: flat floors, steep walls and raised rims.

use super::design::{Studio, Texel};
use super::points::{Points, compass, place_at};
use crate::draw::normals::dot;

/// A smaller crater would be a stray pixel.
const LEAST_RADIUS_PX: f32 = 1.6;

struct Crater {
    centre: [f32; 3],
    radius: f32,
}

pub(super) struct Craters {
    craters: Vec<Crater>,
    pixel: f32,
}

impl Craters {
    /// Up to `count`, each smaller than the last, from a radius of `largest`.
    pub(super) fn new(studio: &Studio<'_>, count: u32, largest: f32) -> Self {
        let mut dice = studio.dice("craters");
        let (mut craters, pixel) = (Vec::<Crater>::new(), 1.0 / studio.radius);
        for number in 0..count {
            let radius =
                largest * dice.between(0.85, 1.15) * libm::powf(1.0 + number as f32 / 5.0, -0.68);
            // The first few stand evenly round the globe, so that every view has a large one.
            let centre = match number {
                0..4 => place_at(
                    (number as f32 + dice.between(-0.35, 0.25)) / 4.0,
                    dice.between(-0.3, 0.7),
                ),
                _ => place_at(dice.between(0.0, 1.0), dice.within(1.0)),
            };
            let is_apart =
                |other: &Crater| distance(centre, other.centre) > other.radius + 0.8 * radius;
            if radius >= LEAST_RADIUS_PX * pixel && craters.iter().all(is_apart) {
                craters.push(Crater { centre, radius });
            }
        }
        Self { craters, pixel }
    }

    /// Digs the craters into `ground`. `floor` gives a floor's material from the one that was there.
    pub(super) fn dig(&self, points: &Points, ground: &mut [Texel], floor: impl Fn(u8) -> u8) {
        let span = |(low, high): (f32, f32), &y: &f32| (low.min(y), high.max(y));
        let (south, north) = points.y.iter().fold((1.0, -1.0), span);
        for &Crater { centre, radius } in &self.craters {
            let reach = radius + (0.16 * radius).max(self.pixel);
            if centre[1] + reach < south || centre[1] - reach > north {
                continue;
            }
            let least_closeness = 1.0 - reach * reach / 2.0;
            for (place, texel) in points.iter().zip(&mut *ground) {
                if dot(place, centre) < least_closeness {
                    continue;
                }
                let out = distance(place, centre) + 1e-6;
                let outward = compass(place).map(|way| -dot(centre, way) / out);
                *texel = if out > radius {
                    texel.sloped(outward, -1.9)
                } else {
                    let steepness = 2.6 * (out / radius) * (out / radius);
                    Texel { materials: floor(texel.materials & 15) * 17, ..*texel }
                        .sloped(outward, steepness)
                };
            }
        }
    }
}

fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    (2.0 - 2.0 * dot(a, b)).max(0.0).sqrt()
}
