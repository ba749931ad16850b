//! Draws smoke and fireballs as balls that sink into each other, so that a cloud has one outline
//! with creases inside it.

use std::f64::consts::TAU;

use super::brush::{Brush, Spot};
use super::colors::Tones;
use super::motion::{Mote, Motion};
use crate::color::oklch::Rgba;

/// Right, down and toward the viewer.
const TOWARD_LIGHT: [f64; 3] = [-0.48, -0.6, 0.64];
/// A puff of less than this radius has too few pixels to show lobes.
const LOBED_RADIUS: f64 = 7.5;
const LOBES: usize = 5;
/// How far through the colours fire has become smoke.
const BURNT_OUT: f64 = 0.8;

/// Part of a puff, measured in the puff's radii from its middle.
#[derive(Clone, Copy)]
struct Ball {
    middle: [f64; 2],
    radius: f64,
}

impl Ball {
    /// The height of its surface over a place, and the normal there.
    fn surface(&self, [x, y]: [f64; 2]) -> Option<(f64, [f64; 3])> {
        let [x, y] = [(x - self.middle[0]) / self.radius, (y - self.middle[1]) / self.radius];
        let z = (1.0 - x * x - y * y).max(0.0).sqrt();
        (z > 0.0).then_some((z * self.radius, [x, y, z]))
    }
}

pub(super) fn draw<'a>(
    brush: &mut Brush,
    motion: &Motion,
    tones: &Tones,
    puffs: impl Iterator<Item = (&'a Mote, f64)>,
) {
    let mut heights = vec![f64::MIN; brush.pixels().len()];
    for (mote, age) in puffs {
        let (place, radius) = (motion.place(mote, age), motion.radius(mote, age));
        let progress = age / mote.life;
        let (balls, hole) =
            (balls(mote, progress, radius), hole(mote, place, motion.faded(mote, age)));
        // The slow heart of a burst stands before its edge.
        let lift =
            if motion.is_stream { 0.3 * libm::sin(mote.phase) } else { 1.2 * (1.0 - mote.pace) };
        for Spot { index, offset } in brush.around(place, radius) {
            let within = offset.map(|part| part / radius);
            let surfaces = balls.iter().filter_map(|ball| ball.surface(within));
            let Some((height, normal)) = surfaces.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                continue;
            };
            let height = (height + lift) * radius;
            if height > heights[index] && hole.surface(within).is_none() {
                heights[index] = height;
                brush.pixels()[index] = match motion.has_flash {
                    true => fire(tones, progress * (0.95 + 0.65 * mote.pace), normal),
                    false => smoke(tones, progress, normal),
                };
            }
        }
    }
}

/// A core, and lobes that roll round it and stand out more as the puff grows.
fn balls(mote: &Mote, progress: f64, radius: f64) -> [Ball; LOBES + 1] {
    let lobing = (radius / LOBED_RADIUS - 1.0).clamp(0.0, 1.0);
    let roll = mote.phase + progress * 1.5_f64.copysign(mote.velocity[0]);
    std::array::from_fn(|number| {
        if number == LOBES {
            return Ball { middle: [0.0; 2], radius: 1.0 - 0.3 * lobing };
        }
        let radius = 0.44 + 0.1 * libm::sin(3.0 * mote.phase + 2.4 * number as f64);
        let (sin, cos) = libm::sincos(roll + TAU * number as f64 / LOBES as f64);
        Ball { middle: [cos, sin].map(|part| part * (1.0 - radius)), radius }
    })
}

/// Opens on the side that trails, and wears the puff to a crescent.
fn hole(mote: &Mote, [x, y]: [f64; 2], faded: f64) -> Ball {
    let (sin, cos) = libm::sincos(libm::atan2(y, x) + 0.7 * libm::sin(mote.phase));
    Ball { middle: [cos, sin].map(|part| -part * (1.0 - 0.35 * faded)), radius: 0.85 * faded }
}

fn light(normal: [f64; 3]) -> f64 {
    normal.iter().zip(TOWARD_LIGHT).map(|(normal, light)| normal * light).sum()
}

/// Fire cools from the edge of each ball inward.
fn fire(tones: &Tones, cooling: f64, normal: [f64; 3]) -> Rgba {
    let cooled = cooling + 0.36 * (0.68 - 0.5 * normal[2] - 0.6 * light(normal));
    if cooled < BURNT_OUT {
        return tones.plain(cooled);
    }
    tones.lit_stage(cooled)[usize::from(light(normal) > 0.5)]
}

fn smoke(tones: &Tones, progress: f64, normal: [f64; 3]) -> Rgba {
    let tone = usize::from(light(normal) > 0.25) + usize::from(light(normal) > 0.76);
    tones.lit_stage(progress)[tone]
}
