//! Crowns of leaves: clumps of single leaves, or in a small frame three scalloped masses.

use std::f32::consts::TAU;

use super::scene::{SNOW, Scene};
use crate::color::inks::Material;
use crate::draw::light::LAMP;
use crate::draw::prelude::*;

/// Pixels from one tooth of a shadow's edge to the next.
const TOOTH: f32 = 6.0;
/// The least radius, in pixels, at which a lobe still looks round.
const SMALLEST_LOBE: f32 = 2.4;
/// From one lobe to the next, in radii.
const LOBE_GAP: f32 = 1.75;

/// One tone of a flat crown. Lengths are shares of the crown's radii.
struct Mass {
    tone: Tone,
    radius: f32,
    toward_lamp: f32,
    /// The radius of its lobes, as a share of a clump's.
    lobe: f32,
}

const MASSES: [Mass; 3] = [
    Mass { tone: Tone::SHADE, radius: 1.0, toward_lamp: 0.0, lobe: 0.85 },
    Mass { tone: Tone::BASE, radius: 0.86, toward_lamp: 0.22, lobe: 0.55 },
    Mass { tone: Tone::LIT, radius: 0.54, toward_lamp: 0.48, lobe: 0.36 },
];
const SNOW_CAP: Mass = Mass { tone: Tone::LIT, radius: 0.7, toward_lamp: 0.55, lobe: 0.5 };

#[derive(Clone, Copy)]
pub(super) struct Foliage {
    leaves: Material,
    fruit: Option<Material>,
    snow: Option<Material>,
}

impl Foliage {
    pub(super) fn new(
        scene: &Scene,
        inks: &mut Inks,
        leaves: Material,
        fruit: Option<Paint>,
    ) -> Self {
        let fruit = fruit.map(|paint| inks.apart_from(paint, &[leaves]));
        Self { leaves, fruit, snow: scene.snow.then(|| inks.of(SNOW)) }
    }
}

/// A dome of leaves.
pub(super) struct Crown {
    pub(super) center: Point,
    pub(super) radii: Point,
    /// The radius of a clump.
    pub(super) clump: f32,
    /// Half the length of a leaf.
    pub(super) leaf: f32,
    /// From the height at which wind starts to move it, to where it moves most.
    pub(super) bend: std::ops::Range<f32>,
    /// How far down its clumps may lie, as a share of its radius. Less gives a flatter underside.
    pub(super) hem: f32,
    pub(super) foliage: Foliage,
}

impl Crown {
    pub(super) fn draw(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        if scene.is_flat {
            return self.draw_flat(scene, canvas, dice);
        }
        let room = inset(self.radii, self.clump);
        canvas.ellipse(self.center, room, |_| self.foliage.leaves.toned(Tone::DEEP));
        // The rim goes first and the middle last, as they lie from far to near.
        for (ring, gap) in [(1.0, 1.3), (0.46, 1.65)] {
            let girth = ring * TAU * (room.x + room.y) / 2.0;
            let count = (girth / (self.clump * gap) + 0.3).round().max(1.0);
            for place in self.ring(ring, count, dice) {
                let lag = 0.1 * place.x + dice.within(0.08);
                let center =
                    self.swayed(scene, (self.center + place.stretched(room)).snapped(), lag);
                let light = 2.95 + 0.75 * LAMP.dot(place) + 0.1 * (1.0 - ring);
                self.draw_clump(canvas, center, light, &mut dice.fork());
            }
        }
    }

    /// Uneven places on a ring, in radii, from the top down.
    fn ring(&self, radius: f32, count: f32, dice: &mut Dice) -> Vec<Point> {
        let start = dice.between(0.0, 1.0);
        let mut places = Vec::from_iter((0..count as u32).map(|number| {
            let (sin, cos) =
                libm::sincosf(TAU * (number as f32 + start + dice.within(0.2)) / count);
            let out = radius * dice.between(0.82, 1.12);
            at(cos * out, (sin * out).min(self.hem) - (1.0 - radius) * 0.2)
        }));
        places.sort_by(|a, b| a.y.total_cmp(&b.y));
        places
    }

    fn swayed(&self, scene: &Scene, rest: Point, lag: f32) -> Point {
        let freedom = (rest.y - self.bend.start) / (self.bend.end - self.bend.start);
        rest + at(scene.wind(freedom, lag).round(), 0.0)
    }

    fn draw_flat(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        let Foliage { leaves, fruit, snow } = self.foliage;
        let [shade, base, lit] = MASSES;
        let top = snow.map_or((leaves, lit), |snow| (snow, SNOW_CAP));
        for (material, mass) in [(leaves, shade), (leaves, base), top] {
            let lobe = (self.clump * mass.lobe).max(SMALLEST_LOBE * mass.lobe.sqrt());
            let lobe = lobe.min(0.7 * self.radii.y);
            let toward_lamp = LAMP.stretched(at(0.6 * self.radii.x, self.radii.y));
            let center = self.center + toward_lamp * mass.toward_lamp;
            let room = inset(self.radii * mass.radius, lobe);
            let count = (TAU * (room.x + room.y) / (LOBE_GAP * 2.0 * lobe)).round().max(5.0);
            let cell = material.toned(mass.tone);
            let core = at(room.x, room.y * (1.0 + self.hem) / 2.0);
            canvas.ellipse(center - at(0.0, room.y - core.y), core, |_| cell);
            for place in self.ring(1.0, count, dice) {
                let rest = (center + place.stretched(room)).rounded();
                let radii = at(lobe, lobe * 0.92);
                canvas.ellipse(self.swayed(scene, rest, 0.1 * place.x), radii, |_| cell);
            }
        }
        self.draw_ticks(scene, canvas, dice);
        let Some(fruit) = fruit else { return };
        let count = (self.radii.x * 0.5).floor().min(6.0);
        for place in self.ring(0.5, count, dice) {
            let rest = (self.center + place.stretched(self.radii)).rounded();
            canvas
                .ellipse(self.swayed(scene, rest, 0.0), at(1.0, 1.0), |_| fruit.toned(Tone::BASE));
        }
    }

    /// Marks like a `v`, which tell leaves from a smooth ball. Each keeps to one tone's mass.
    fn draw_ticks(&self, scene: &Scene, canvas: &mut Canvas, dice: &mut Dice) {
        const TICK: [Point; 3] = [at(-1.0, 0.0), at(0.0, 1.0), at(1.0, 0.0)];
        for ring in [0.62, 0.25] {
            let count = (ring * (self.radii.x + self.radii.y - 7.0) * 0.7).round();
            for place in self.ring(ring, count, dice) {
                let middle = self.swayed(scene, self.center + place.stretched(self.radii), 0.0);
                let under = canvas.under(middle).filter(|it| it.material == self.foliage.leaves);
                let is_clear = TICK.iter().all(|&step| canvas.under(middle + step) == under);
                if let Some(cell) = under.filter(|_| is_clear) {
                    let tone = cell.tone.shifted(if cell.tone == Tone::SHADE { 1 } else { -1 });
                    TICK.iter().for_each(|&step| canvas.dot(middle + step, Cell { tone, ..cell }));
                }
            }
        }
    }

    /// Each leaf takes one tone, and light leaves lie over dark ones.
    fn draw_clump(&self, canvas: &mut Canvas, center: Point, light: f32, dice: &mut Dice) {
        let Foliage { leaves: green, fruit, snow } = self.foliage;
        let radius = self.clump * dice.between(0.88, 1.15);
        let radii = at(radius, radius * 0.82);
        leafy_shadow(canvas, center + at(0.15, 0.35) * radius, radii);
        leafy_shadow(canvas, center, radii + at(0.6, 0.6) * self.leaf);
        let level = |place: Point| light + 0.6 + 1.9 * LAMP.dot(place) - 0.8 * place.dot(place);
        canvas.ellipse(center, radii * 0.9, |place| green.lit(level(place) - 0.6));

        let (mut fruit_dice, gap) = (dice.fork(), self.leaf * 1.3);
        let (most, mut leaves) = ((radius / gap).ceil() as i32 + 1, Vec::new());
        for (column, row) in
            (-most..=most).flat_map(|row| (-most..=most).map(move |column| (column, row)))
        {
            let x = (column as f32 + 0.5 * (row & 1) as f32 + dice.within(0.25)) * gap;
            let y = (row as f32 + dice.within(0.25)) * gap * 0.85;
            let place = at(x / radii.x, y / radii.y);
            if place.length() < 0.93 {
                let level = level(place) + dice.within(0.3);
                let snow = snow.filter(|_| place.y + 0.2 * place.x < 0.3 * light - 1.05);
                // Leaves are matt, so only the very brightest glint.
                let matt = level.min(4.0).max(level - 0.4);
                let cell = snow.map_or(green.lit(matt), |snow| snow.lit(level + 0.6));
                leaves.push((at(x, y).rounded(), cell));
            }
        }
        leaves.sort_by_key(|(_, cell)| (cell.material != green, cell.tone));
        for (offset, cell) in leaves {
            leaf(canvas, center + offset, offset + at(0.0, radius * 0.55), self.leaf, cell);
        }
        if let Some(fruit) = fruit {
            let offset = at(fruit_dice.within(0.65), fruit_dice.within(0.65)).stretched(radii);
            let radii = at(1.0, 1.0) * (self.leaf * 0.6).max(0.8);
            let place = center + offset.rounded() + at(0.5, 0.5);
            leafy_shadow(canvas, place + at(0.5, 1.0), radii * 1.2);
            canvas.ellipse(place, radii, |offset| fruit.lit(3.2 + 1.8 * LAMP.dot(offset)));
        }
    }
}

/// The radii within which the middles of clumps lie.
fn inset(radii: Point, clump: f32) -> Point {
    let inner = |radius: f32| (radius - clump * 0.85).max(clump * 0.2);
    at(inner(radii.x), inner(radii.y))
}

/// Darkens what is already drawn inside an ellipse, whose edge is toothed like leaves.
pub(super) fn leafy_shadow(canvas: &mut Canvas, center: Point, radii: Point) {
    let depth = (radii.x * 0.17 - 1.0).clamp(0.0, 3.5);
    canvas.area(center, radii, |Point { x, y }, under| {
        let cell = under.filter(|cell| cell.tone > Tone::DEEP)?;
        let tooth = ((x + 0.7 * y) / TOOTH).rem_euclid(1.0) * depth;
        let out = at(x / (radii.x - tooth), y / (radii.y - tooth)).length();
        (out <= 1.0).then(|| cell.shifted(-1))
    });
}

/// A pointed leaf. Its direction is one of eight, so that small leaves have tidy shapes.
fn leaf(canvas: &mut Canvas, center: Point, toward: Point, half: f32, cell: Cell) {
    let eighth = TAU / 8.0;
    let (sin, cos) = libm::sincosf((libm::atan2f(toward.y, toward.x) / eighth).round() * eighth);
    canvas.area(center, at(half, half), |Point { x, y }, _| {
        let (along, across) = ((x * cos + y * sin) / half, (y * cos - x * sin) / half);
        (across.abs() < 0.6 * (1.0 - along * along)).then_some(cell)
    });
}
