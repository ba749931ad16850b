//! Clumps of leaves. Each leaf takes one tone, and light leaves lie over dark ones.

use std::f32::consts::TAU;

use super::canvas::Material::{Accent, Main, Snow};
use super::canvas::{Canvas, Ink, Point, length, snapped};
use super::scene::Scene;
use crate::draw::dice::Dice;

/// A dome of clumps.
pub(super) struct Crown {
    pub(super) center: Point,
    pub(super) radii: Point,
    /// The radius of a clump.
    pub(super) clump: f32,
    /// Half the length of a leaf.
    pub(super) leaf: f32,
    /// The heights at which wind starts to move it, and moves it most.
    pub(super) bend: [f32; 2],
    /// How far down its clumps may lie, as a share of its radius. Less gives a flatter underside.
    pub(super) hem: f32,
    /// Fruits or blossoms on each clump.
    pub(super) fruits: u32,
}

impl Crown {
    pub(super) fn draw(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        let room = self.radii.map(|radius| (radius - self.clump * 0.85).max(self.clump * 0.2));
        canvas.ellipse(self.center, room, |_| Main.tone(1));
        // The rim goes first and the middle last, as they lie from far to near.
        for (ring, gap) in [(1.0, 1.3), (0.46, 1.65)] {
            let girth = ring * TAU * (room[0] + room[1]) / 2.0;
            let count = (girth / (self.clump * gap) + 0.3).round().max(1.0);
            let start = dice.between(0.0, 1.0);
            let mut place = |number: u32| {
                let (sin, cos) =
                    libm::sincosf(TAU * (number as f32 + start + dice.within(0.2)) / count);
                let out = ring * dice.between(0.82, 1.12);
                [cos * out, (sin * out).min(self.hem) - (1.0 - ring) * 0.2]
            };
            let mut places: Vec<Point> = (0..count as u32).map(&mut place).collect();
            places.sort_by(|a, b| a[1].total_cmp(&b[1]));
            for [x, y] in places {
                let rest = snapped([self.center[0] + x * room[0], self.center[1] + y * room[1]]);
                let freedom = (rest[1] - self.bend[0]) / (self.bend[1] - self.bend[0]);
                let moved = scene.wind(freedom, 0.1 * x + dice.within(0.08)).round();
                let light = 2.95 - 0.45 * x - 0.6 * y + 0.1 * (1.0 - ring);
                self.draw_clump(scene, canvas, [rest[0] + moved, rest[1]], light, &mut dice.fork());
            }
        }
    }

    fn draw_clump(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        center: Point,
        light: f32,
        dice: &mut Dice,
    ) {
        let radius = self.clump * dice.between(0.88, 1.15);
        let radii = [radius, radius * 0.82];
        canvas.shadow([center[0] + radius * 0.15, center[1] + radius * 0.35], radii);
        canvas.shadow(center, radii.map(|radius| radius + self.leaf * 0.6));
        let tone = |[x, y]: Point| light + 0.6 - 0.85 * x - 1.75 * y - 0.8 * (x * x + y * y);
        canvas.ellipse(center, radii.map(|radius| radius * 0.9), |at| Main.lit(tone(at) - 0.6));

        let (mut fruit_dice, gap) = (dice.fork(), self.leaf * 1.3);
        let (most, mut leaves) = ((radius / gap).ceil() as i32 + 1, Vec::new());
        for (column, row) in
            (-most..=most).flat_map(|row| (-most..=most).map(move |column| (column, row)))
        {
            let x = (column as f32 + 0.5 * (row & 1) as f32 + dice.within(0.25)) * gap;
            let y = (row as f32 + dice.within(0.25)) * gap * 0.85;
            let at = [x / radii[0], y / radii[1]];
            if length(at) < 0.93 {
                let tone = tone(at) + dice.within(0.3);
                let is_snowy = scene.snow && at[1] + 0.2 * at[0] < 0.3 * light - 1.05;
                let ink = if is_snowy { Snow.lit(tone + 0.6) } else { Main.lit(tone) };
                leaves.push(([x.round(), y.round()], ink));
            }
        }
        leaves.sort_by_key(|(_, ink)| (ink.material == Snow, ink.tone));
        for ([x, y], ink) in leaves {
            let outward = [x, y + radius * 0.55];
            leaf(canvas, [center[0] + x, center[1] + y], outward, self.leaf, ink);
        }
        for _ in 0..self.fruits {
            let [x, y] = radii.map(|radius| (fruit_dice.within(0.65) * radius).round());
            let size = (self.leaf * 0.6).max(0.8);
            let place = [center[0] + x + 0.5, center[1] + y + 0.5];
            canvas.shadow([place[0] + 0.5, place[1] + 1.0], [size * 1.2; 2]);
            canvas.ellipse(place, [size; 2], |[x, y]| Accent.lit(3.2 - 1.3 * (x + y)));
        }
    }
}

/// A pointed leaf. Its direction is one of eight, so that small leaves have tidy shapes.
pub(super) fn leaf(canvas: &mut Canvas, center: Point, toward: Point, half: f32, ink: Ink) {
    let eighth = TAU / 8.0;
    let (sin, cos) = libm::sincosf((libm::atan2f(toward[1], toward[0]) / eighth).round() * eighth);
    canvas.area(center, [half; 2], |[x, y], _| {
        let (along, across) = ((x * cos + y * sin) / half, (y * cos - x * sin) / half);
        (across.abs() < 0.6 * (1.0 - along * along)).then_some(ink)
    });
}
