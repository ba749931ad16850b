//! Clusters of prisms that grow from rubble.

use super::rock::{Boulder, STONES};
use super::scene::Scene;
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::prelude::*;

const COLORS: [Oklch; 6] = [
    oklch(0.62, 0.19, 305.0),
    oklch(0.7, 0.13, 215.0),
    oklch(0.68, 0.16, 160.0),
    oklch(0.61, 0.2, 12.0),
    oklch(0.75, 0.15, 72.0),
    oklch(0.61, 0.17, 258.0),
];

/// A place in the cluster.
struct Slot {
    /// How far to the side it stands and leans.
    out: f32,
    /// Its share of the tallest prism's size.
    share: f32,
    chance: f64,
}

/// From back to front.
const CLUSTER: &[Slot] = &[
    Slot { out: 0.6, share: 0.8, chance: 0.6 },
    Slot { out: -0.75, share: 0.68, chance: 1.0 },
    Slot { out: 0.0, share: 1.0, chance: 1.0 },
    Slot { out: 1.15, share: 0.5, chance: 1.0 },
    Slot { out: -1.3, share: 0.38, chance: 0.6 },
    Slot { out: 0.3, share: 0.36, chance: 0.6 },
];
const FLAT_CLUSTER: &[Slot] = &[
    Slot { out: -1.1, share: 0.66, chance: 1.0 },
    Slot { out: 1.3, share: 0.52, chance: 0.8 },
    Slot { out: 0.0, share: 1.0, chance: 1.0 },
];

/// Lengths are pixels.
struct Prism {
    foot: Point,
    /// In radians.
    lean: f32,
    half_width: f32,
    height: f32,
}

pub(super) fn crystal(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let gem = scene.main(inks, Role::Glass, tints.tint(COLORS));
    let stone = inks.apart_from(STONE.colored(tints.tint(STONES).shade(-0.7)), &[gem]);
    let (height, half) = (dice.between(0.62, 0.78) * unit, dice.between(0.105, 0.145) * unit);
    let (height, half) = if scene.is_flat { (height * 1.12, half * 1.35) } else { (height, half) };
    let mut rubble = |canvas: &mut Canvas, foot: Point, size: Point| {
        Boulder { foot, size, material: stone, cover: None }.draw(scene, canvas, &mut dice);
    };
    rubble(canvas, Point::ORIGIN, at(if scene.is_flat { 0.24 } else { 0.3 }, 0.1));
    let (mut dice, mut corners) = (scene.dice("prisms"), Vec::new());
    let side = dice.pick([-1.0, 1.0]);
    for &Slot { out, share, chance } in if scene.is_flat { FLAT_CLUSTER } else { CLUSTER } {
        let prism = Prism {
            foot: at(side * out * 0.12, (0.6 - share) * 0.1 * f32::from(!scene.is_flat)) * unit,
            // An upright prism has clean edges, which a small one needs.
            lean: side * out * 0.5 + dice.within(0.13) * f32::from(!scene.is_flat || out != 0.0),
            half_width: half * (0.4 + 0.6 * share),
            height: height * share * dice.between(0.9, 1.05),
        };
        if dice.chance(chance) {
            corners.push(prism.draw(scene, canvas, gem));
        }
    }
    if !scene.is_flat {
        rubble(canvas, at(side * -0.13, 0.08), at(0.1, 0.09));
        rubble(canvas, at(side * 0.2, 0.07), at(0.08, 0.07));
    }
    if scene.is_flat {
        corners.drain(..corners.len() - 1);
    }
    let white = inks.of(WHITE).toned(Tone::GLINT).bare();
    for (number, corner) in corners.iter().enumerate() {
        // Each corner sparkles in its turn. A small still has no sparkle to hide it.
        let start = if scene.is_flat { 0.7 } else { 0.2 };
        let age = (scene.phase + number as f32 / corners.len() as f32 + start).fract();
        let strength = if scene.is_trial { 1.0 } else { 1.0 - (age - 0.2).abs() * 5.0 };
        let (middle, ray) = (corner.snapped(), (strength * unit * 0.07).round());
        if strength > 0.1 {
            canvas.line(middle - at(ray, 0.0), middle + at(ray, 0.0), white);
            canvas.line(middle - at(0.0, ray), middle + at(0.0, ray), white);
        }
    }
    0.3 * unit
}

impl Prism {
    /// Draws its faces and their point, and gives the corner that catches the light.
    fn draw(&self, scene: &Scene, canvas: &mut Canvas, gem: Material) -> Point {
        let Self { foot, lean, half_width: half, height } = *self;
        let (sin, cos) = libm::sincosf(lean);
        let point = (half * 1.5).min(height * 0.45);
        canvas.area(foot, at(1.0, 1.0) * (height + half + 1.0), |Point { x, y }, under| {
            let (across, up) = (x * cos + y * sin, x * sin - y * cos);
            let width = half * (0.72 + 0.28 * up / (height - point)).min((height - up) / point);
            if across.abs() > width || up < 0.0 {
                let is_beside = up > 0.0 && across.abs() < width + 1.0;
                let line = gem.toned(if scene.is_flat { Tone::DEEP } else { Tone::LINE });
                return under.filter(|cell| is_beside && cell.material == gem).map(|_| line);
            }
            let turn = across / width.max(0.01);
            let shoulder = height - point - half * 0.35 * (1.0 - turn.abs()).min(0.6) / 0.6;
            if scene.is_flat {
                let level = if across < 0.0 { 4.0 } else { 2.0 };
                return Some(gem.lit(level + f32::from(up > shoulder && half > 2.0)));
            }
            let face = u8::from(turn > -0.4) + u8::from(turn > 0.4);
            let is_edge = face == 1 && (across + 0.4 * width < 0.9 || (up - shoulder).abs() < 0.5);
            let sheen = ((up + across * 1.2) / height - 0.4 - scene.phase * 2.0).rem_euclid(2.0);
            let is_low = up < height * 0.27 + across * 0.8;
            Some(gem.lit(match up > shoulder {
                _ if is_edge && half > 2.5 && up > height * 0.3 => 5.0,
                true => 5.0 - f32::from(face),
                false => 4.0 - f32::from(face) - f32::from(is_low) + f32::from(sheen < 0.13),
            }))
        });
        foot + at(-0.4 * half, point + half * 0.3 - height).turned(lean.to_degrees())
    }
}
