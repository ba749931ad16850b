//! Boulders. Each is a solid cut by planes, so that its facets meet and catch light as real ones do.

use std::f32::consts::TAU;

use super::canvas::Material::{Accent, Main, Snow};
use super::canvas::{Canvas, Material, Point, curve};
use super::scene::{BARK, Drawn, Scene};
use crate::color::oklch::{Oklch, oklch};
use crate::draw::dice::Dice;

pub(super) const STONES: [Oklch; 4] = [
    oklch(0.6, 0.02, 265.0),
    oklch(0.62, 0.025, 75.0),
    oklch(0.56, 0.03, 250.0),
    oklch(0.62, 0.05, 60.0),
];
const MOSS: Oklch = oklch(0.6, 0.125, 130.0);
/// The sine and cosine of the angle that the ground is seen from.
const VIEW: [f32; 2] = [0.45, 0.893];
/// Toward the light: right, up, and toward the viewer.
const LIGHT: [f32; 3] = [-0.66, 0.71, 0.24];

pub(super) struct Stone {
    pub(super) foot: Point,
    /// Half its width, and its height.
    pub(super) size: Point,
    pub(super) material: Material,
    /// What grows or lies on top, and about what share it covers.
    pub(super) cover: (Material, f32),
}

impl Stone {
    pub(super) fn draw(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        let ([half, height], planes) = (self.size, self.planes(dice));
        let face = |x: f32, y: f32| nearest_face(&planes, [x, y]);
        let brightness = |face: usize| {
            let (normal, _) = planes[face];
            2.3 + 2.5 * (0..3).map(|axis| normal[axis] * LIGHT[axis]).sum::<f32>()
        };
        canvas.area(self.foot, [half * 1.5, height * 1.3 + half], |[x, y], under| {
            let Some(here) = face(x, y) else {
                let is_beside =
                    face(x - 1.0, y).or(face(x + 1.0, y)).or(face(x, y + 1.0)).is_some();
                return under.filter(|_| is_beside).map(|ink| ink.material.tone(1));
            };
            let mut tone = brightness(here);
            let patches =
                scene.noise([(x + self.foot[0]) / scene.unit * 6.0, y / scene.unit * 8.0]);
            let grain = scene.noise([x / 2.2 + 40.0, y / 1.5]);
            let lie = 0.22 * planes[here].0[1] - 0.42 * y / height + 0.55 * patches + 0.15 * grain;
            if self.cover.1 > 0.0 && lie > 1.0 - self.cover.1 {
                let lift = if self.cover.0 == Snow { 0.6 } else { 1.4 * grain - 1.2 };
                return Some(self.cover.0.lit(tone + lift));
            }
            let is_ridge = [face(x + 1.0, y), face(x, y + 1.0)]
                .into_iter()
                .flatten()
                .any(|next| brightness(next) < tone - 0.6);
            if is_ridge {
                tone += 1.0;
            } else if grain > 0.88 || face(x, y + 1.0 + height * 0.06).is_none() {
                tone -= 0.8;
            }
            Some(self.material.lit(tone))
        });
    }

    /// Each plane is an outward unit normal, and a distance from the foot.
    fn planes(&self, dice: &mut Dice) -> Vec<([f32; 3], f32)> {
        let [half, height] = self.size;
        let mut planes = vec![([0.0, -1.0, 0.0], 0.0)];
        for (count, rise, reach) in [(7, 0.05, 0.95), (5, 0.7, 1.0), (1, 1.38, 0.85)] {
            let start = dice.between(0.0, TAU);
            for number in 0..count {
                let (sin, cos) =
                    libm::sincosf(start + TAU * (number as f32 + dice.within(0.25)) / count as f32);
                let (up, out) = libm::sincosf(rise + dice.within(0.17));
                let normal = [cos * out / half, up / height, sin * out / (half * 0.85)];
                let scale = normal.iter().map(|part| part * part).sum::<f32>().sqrt();
                planes.push((
                    normal.map(|part| part / scale),
                    reach * dice.between(0.88, 1.05) / scale,
                ));
            }
        }
        planes
    }
}

/// The face that the line of sight through a point meets first.
fn nearest_face(planes: &[([f32; 3], f32)], [x, y]: Point) -> Option<usize> {
    let [sin, cos] = VIEW;
    let (mut front, mut back, mut face) = (f32::MAX, f32::MIN, 0);
    for (number, ([right, up, near], distance)) in planes.iter().enumerate() {
        let slope = up * sin + near * cos;
        let depth = (distance - right * x + y * (up * cos - near * sin)) / slope;
        if slope < 0.0 {
            back = back.max(depth);
        } else if depth < front {
            (front, face) = (depth, number);
        }
    }
    (front > back).then_some(face)
}

pub(super) fn rock(scene: &Scene, canvas: &mut Canvas) -> Drawn {
    let (unit, mut dice, mut tints) = (scene.unit, scene.dice("shape"), scene.dice("colors"));
    let moss = tints.pick([0.0, 0.24, 0.3, 0.36]);
    let cover = if scene.snow { (Snow, 0.42) } else { (Accent, moss) };
    let (half, height) = (dice.between(0.27, 0.4), dice.between(0.4, 0.7));
    let side = dice.pick([-1.0, 1.0]);
    let mut stone = |canvas: &mut Canvas, foot: Point, size: Point, chance: f64| {
        let [foot, size] = [foot, size].map(|pair| pair.map(|share| share * unit));
        if dice.chance(chance) {
            Stone { foot, size, material: Main, cover }.draw(scene, canvas, &mut dice);
        }
    };
    stone(canvas, [side * -0.22, -0.04], [0.2, height * 0.6], 0.4);
    stone(canvas, [0.0, 0.0], [half, height], 1.0);
    crack(scene, canvas, [half * unit, height * unit]);
    stone(canvas, [side * 0.28, 0.12], [0.14, 0.17], 0.7);
    stone(canvas, [side * -0.24, 0.16], [0.09, 0.1], 0.5);
    Drawn { colors: [tints.tint(STONES), BARK, tints.tint([MOSS])], foot_radius: half * unit }
}

fn crack(scene: &Scene, canvas: &mut Canvas, [half, height]: Point) {
    let mut dice = scene.dice("crack");
    let start = dice.within(0.4) * half;
    let path = [0.55, 0.3, 0.0].map(|up| [start + dice.within(0.35) * half, -up * height]);
    let rows = (height * 0.55).max(1.0);
    for row in 0..rows as u32 {
        let point = curve(path, row as f32 / rows);
        if let Some(ink) = canvas.get(point).filter(|ink| ink.material == Main) {
            canvas.dot(point, Main.lit(f32::from(ink.tone) - 1.0));
        }
    }
}
