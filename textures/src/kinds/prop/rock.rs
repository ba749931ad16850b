//! Boulders. Each is a solid cut by planes, so that its facets meet and catch light as real ones do.

use std::f32::consts::TAU;

use super::scene::{SNOW, Scene};
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::geometry::bezier;
use crate::draw::light::LAMP;
use crate::draw::normals::dot;
use crate::draw::prelude::*;

pub(super) const STONES: [Oklch; 4] = [
    oklch(0.6, 0.02, 265.0),
    oklch(0.62, 0.025, 75.0),
    oklch(0.56, 0.03, 250.0),
    oklch(0.62, 0.05, 60.0),
];
const MOSS: Oklch = oklch(0.6, 0.125, 130.0);
/// Of the angle that the ground is seen from.
const VIEW_SIN: f32 = 0.45;
const VIEW_COS: f32 = 0.893;
/// Toward the lamp: right, up, and toward the viewer.
const LIGHT: [f32; 3] = [LAMP.x, -LAMP.y * 0.92, 0.24];

/// A ring of faces.
struct Belt {
    faces: u8,
    /// How far they tilt up, in radians.
    rise: f32,
    /// How far out they lie, as a share of the stone's size.
    reach: f32,
}

const BELTS: [Belt; 3] = [
    Belt { faces: 7, rise: 0.05, reach: 0.95 },
    Belt { faces: 5, rise: 0.7, reach: 1.0 },
    Belt { faces: 1, rise: 1.38, reach: 0.85 },
];

struct Plane {
    /// Outward, of length 1.
    normal: [f32; 3],
    /// From the foot.
    distance: f32,
}

/// What grows or lies on top of a stone.
#[derive(Clone, Copy)]
pub(super) struct Cover {
    material: Material,
    /// About how much of the stone it hides.
    share: f32,
}

/// Lengths are shares of the scene's unit.
pub(super) struct Boulder {
    pub(super) foot: Point,
    /// Half its width, and its height.
    pub(super) size: Point,
    pub(super) material: Material,
    pub(super) cover: Option<Cover>,
}

impl Boulder {
    pub(super) fn draw(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        let (foot, Point { x: half, y: height }) = (self.foot * scene.unit, self.size * scene.unit);
        let planes = planes(half, height, dice);
        let face = |x: f32, y: f32| nearest_face(&planes, at(x, y));
        let brightness = |face: &Plane| 2.3 + 2.5 * dot(face.normal, LIGHT);
        canvas.area(foot, at(half * 1.5, height * 1.3 + half), |Point { x, y }, under| {
            let Some(here) = face(x, y) else {
                let is_beside =
                    || face(x - 1.0, y).or(face(x + 1.0, y)).or(face(x, y + 1.0)).is_some();
                return under.filter(|_| is_beside()).map(|cell| cell.material.toned(Tone::DEEP));
            };
            let (level, grain) = (brightness(here), scene.grain(x / 2.2 + 40.0, y / 1.5));
            let lie = || {
                let patches = scene.noise((x + foot.x) / scene.unit * 6.0, y / scene.unit * 8.0);
                let patches = if scene.is_flat { 0.25 + 0.5 * patches } else { patches };
                0.22 * here.normal[1] - 0.42 * y / height + 0.55 * patches + 0.15 * grain
            };
            if let Some(Cover { material, .. }) = self.cover.filter(|it| lie() > 1.0 - it.share) {
                let level = if scene.is_flat { level.max(3.0) } else { level };
                return Some(
                    scene.lit(material, level + if scene.snow { 0.6 } else { 1.4 * grain - 1.2 }),
                );
            }
            if scene.is_flat {
                return Some(scene.lit(self.material, level + 0.3));
            }
            let mut beyond = [face(x + 1.0, y), face(x, y + 1.0)].into_iter().flatten();
            Some(self.material.lit(if beyond.any(|next| brightness(next) < level - 0.6) {
                level + 1.0
            } else if grain > 0.88 || face(x, y + 1.0 + height * 0.06).is_none() {
                level - 0.8
            } else {
                level
            }))
        });
    }
}

fn planes(half: f32, height: f32, dice: &mut Dice) -> Vec<Plane> {
    let mut planes = vec![Plane { normal: [0.0, -1.0, 0.0], distance: 0.0 }];
    for Belt { faces, rise, reach } in BELTS {
        let start = dice.between(0.0, TAU);
        for number in 0..faces {
            let turn = TAU * (f32::from(number) + dice.within(0.25)) / f32::from(faces);
            let (sin, cos) = libm::sincosf(start + turn);
            let (up, out) = libm::sincosf(rise + dice.within(0.17));
            let normal = [cos * out / half, up / height, sin * out / (half * 0.85)];
            let scale = dot(normal, normal).sqrt();
            let distance = reach * dice.between(0.88, 1.05) / scale;
            planes.push(Plane { normal: normal.map(|part| part / scale), distance });
        }
    }
    planes
}

/// The face that the line of sight through a point meets first.
fn nearest_face(planes: &[Plane], Point { x, y }: Point) -> Option<&Plane> {
    let (mut front, mut back, mut face) = (f32::MAX, f32::MIN, None);
    for plane in planes {
        let [right, up, near] = plane.normal;
        let slope = up * VIEW_SIN + near * VIEW_COS;
        let depth = (plane.distance - right * x + y * (up * VIEW_COS - near * VIEW_SIN)) / slope;
        if slope < 0.0 {
            back = back.max(depth);
        } else if depth < front {
            (front, face) = (depth, Some(plane));
        }
    }
    face.filter(|_| front > back)
}

pub(super) fn rock(scene: &Scene, canvas: &mut Canvas, inks: &mut Inks) -> f32 {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let moss = tints.pick([None, Some(0.24), Some(0.3), Some(0.36)]);
    let material = scene.main(inks, Role::Stone, tints.tint(STONES));
    let mut cover = |paint, share| Cover { material: inks.apart_from(paint, &[material]), share };
    let cover = match scene.snow {
        true => Some(cover(SNOW, 0.42)),
        false => moss.map(|share| cover(LEAF.colored(tints.tint([MOSS])), share)),
    };
    let size = at(dice.between(0.27, 0.4), dice.between(0.4, 0.7));
    let side = dice.pick([-1.0, 1.0]);
    let mut boulder = |canvas: &mut Canvas, foot: Point, size: Point, chance: f64| {
        if dice.chance(chance) {
            Boulder { foot, size, material, cover }.draw(scene, canvas, &mut dice);
        }
    };
    if scene.is_flat {
        let size = size.toward(at(0.44, 0.62), 0.5);
        boulder(canvas, Point::ORIGIN, size, 1.0);
        boulder(canvas, at(side * 0.24, 0.08), at(0.17, 0.22), 0.4);
        return size.x * unit;
    }
    boulder(canvas, at(side * -0.22, -0.04), at(0.2, size.y * 0.6), 0.4);
    boulder(canvas, Point::ORIGIN, size, 1.0);
    crack(scene, canvas, size * unit, material);
    boulder(canvas, at(side * 0.28, 0.12), at(0.14, 0.17), 0.7);
    boulder(canvas, at(side * -0.24, 0.16), at(0.09, 0.1), 0.5);
    size.x * unit
}

fn crack(scene: &Scene, canvas: &mut Canvas, size: Point, stone: Material) {
    let mut dice = scene.dice("crack");
    let start = dice.within(0.4);
    let path = [0.55, 0.3, 0.0].map(|up| at(start + dice.within(0.35), -up).stretched(size));
    let rows = (size.y * 0.55).max(1.0);
    for row in 0..rows as u32 {
        let point = bezier(path, row as f32 / rows);
        if let Some(cell) = canvas.under(point).filter(|cell| cell.material == stone) {
            canvas.dot(point, cell.shifted(-1));
        }
    }
}
