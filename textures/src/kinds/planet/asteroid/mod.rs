//! A lumpy, cratered rock that turns about its axis.

mod rock;

use self::rock::Rock;
use super::body::{Body, Brief};
use super::stage::{Stage, band};
use crate::color::oklch::{CLEAR, Oklch, Rgba, oklch};
use crate::draw::dice::Dice;
use crate::draw::geometry::{Point, at};
use crate::draw::normals::{dot, unit};
use crate::draw::turns::ease;

/// Stones, each with the ore that may run through it.
const STONES: [(Oklch, Oklch); 7] = [
    (oklch(0.63, 0.05, 275.0), oklch(0.8, 0.15, 82.0)),
    (oklch(0.6, 0.03, 60.0), oklch(0.74, 0.12, 175.0)),
    (oklch(0.59, 0.11, 42.0), oklch(0.78, 0.1, 75.0)),
    (oklch(0.66, 0.07, 68.0), oklch(0.74, 0.14, 160.0)),
    (oklch(0.69, 0.09, 235.0), oklch(0.88, 0.08, 205.0)),
    (oklch(0.57, 0.06, 305.0), oklch(0.72, 0.17, 335.0)),
    (oklch(0.57, 0.05, 250.0), oklch(0.78, 0.13, 205.0)),
];

pub(super) struct Asteroid {
    stage: Stage,
    rock: Rock,
    /// How far the axis tips toward the viewer, and how far it leans, as headings.
    tip: Point,
    lean: Point,
    stone: [Rgba; 6],
    ore: [Rgba; 6],
    /// Half the width of a vein of ore, in levels of its noise.
    veins: f32,
}

/// The picture's three axes, as the rock sees them.
#[derive(Clone, Copy)]
struct Pose([[f32; 3]; 3]);

impl Pose {
    #[inline]
    fn to_picture(self, vector: [f32; 3]) -> [f32; 3] {
        self.0.map(|axis| dot(axis, vector))
    }

    #[inline]
    fn to_rock(self, vector: [f32; 3]) -> [f32; 3] {
        [0, 1, 2].map(|part: usize| dot(self.0.map(|axis| axis[part]), vector))
    }
}

impl Asteroid {
    pub(super) fn new(brief: &Brief<'_>) -> Self {
        let mut dice = Dice::new(brief.seed.child("color"));
        let (stone, ore) = dice.pick(STONES);
        let stone = brief.color.unwrap_or(stone.turned(dice.within(10.0)));
        let has_ore = dice.chance(0.35) && brief.size >= 32;
        let shadow = stone.shade(-2.4);
        let stone = brief.palette.shades(stone, [-2.9, -2.0, -1.0, 0.1, 1.1, 2.1]);
        let ore = [-3.4, -2.4, -1.3, -0.4, 0.3, 1.2].map(|steps| ore.shade(steps));
        // Ore sinks into the stone's own shadow, or it would seem to glow at night.
        let ore = std::array::from_fn(|at| ore[at].mix(shadow, [0.7, 0.4, 0.1, 0.0, 0.0, 0.0][at]));
        let (sin, cos) = libm::sincosf(brief.tilt);
        let rock = Rock::new(brief.seed, brief.size);
        Self {
            stage: Stage::holding(brief, [1.0; 2]),
            rock,
            tip: Point::heading(Dice::new(brief.seed.child("tip")).between(0.04, 0.09)),
            lean: at(cos, -sin),
            stone,
            ore: brief.palette.fit(ore, &[&stone]),
            veins: if has_ore { 0.028 + 0.8 / brief.size as f32 } else { 0.0 },
        }
    }

    fn pose(&self, phase: f32) -> Pose {
        let spin = Point::heading(phase);
        Pose([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|[x, y, z]| {
            let Point { x, y } = at(x, y).turned_by(self.lean);
            let Point { x: z, y } = at(z, y).turned_by(self.tip.reversed());
            let Point { x, y: z } = at(x, z).turned_by(spin);
            [x, y, z]
        }))
    }

    /// Leaves the depth of the nearest surface in each pixel's four bytes, as a number above 0.
    /// The picture is the only room there is for a depth buffer.
    fn write_depths(&self, pose: Pose, picture: &mut [Rgba]) {
        let Stage { size, scale, .. } = self.stage;
        let middle = (size - 1) as f32 / 2.0;
        self.rock.each_patch(|corners| {
            let [a, b, c, d] = corners.map(|corner| {
                let [x, y, z] = pose.to_picture(corner);
                [x * scale + middle, y * scale + middle, z + 2.0]
            });
            write_triangle([a, b, c], size, picture);
            write_triangle([a, c, d], size, picture);
        });
    }

    /// The point on the rock that a pixel shows, given what `write_depths` left there.
    #[inline]
    fn seen(&self, pose: Pose, pixel: [i32; 2], depth: Rgba) -> [f32; 3] {
        let [x, y] =
            pixel.map(|at| (at as f32 - (self.stage.size - 1) as f32 / 2.0) / self.stage.scale);
        pose.to_rock([x, y, f32::from_le_bytes(depth) - 2.0])
    }
}

/// Keeps the nearer depth at each pixel of a triangle, if it faces the viewer.
#[inline]
fn write_triangle([a, b, c]: [[f32; 3]; 3], size: usize, picture: &mut [Rgba]) {
    let side = |from: [f32; 3], to: [f32; 3], x: f32, y: f32| {
        (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0])
    };
    let area = side(a, b, c[0], c[1]);
    if area <= 1e-4 {
        return;
    }
    let span = |axis: usize| {
        let (low, high) = (a[axis].min(b[axis]).min(c[axis]), a[axis].max(b[axis]).max(c[axis]));
        (low + 0.99) as usize..size.min((high + 1.01) as usize)
    };
    for y in span(1) {
        for x in span(0) {
            let weights =
                [(b, c), (c, a), (a, b)].map(|(from, to)| side(from, to, x as f32, y as f32));
            // The slack keeps rounding from opening a pinhole between two triangles.
            if weights.iter().all(|&weight| weight >= -1e-3 * area) {
                let depth = dot(weights, [a[2], b[2], c[2]]) / area;
                let pixel = &mut picture[y * size + x];
                *pixel = depth.max(f32::from_le_bytes(*pixel)).to_le_bytes();
            }
        }
    }
}

impl Body for Asteroid {
    fn draw(&self, phase: f32, light: [f32; 3], picture: &mut [Rgba]) {
        let pose = self.pose(phase);
        self.write_depths(pose, picture);
        let light = pose.to_rock(light);
        let dither = 0.13 * ease(12.0, 48.0, self.stage.size as f32);
        for (pixel, color) in self.stage.pixels().zip(picture).filter(|(_, depth)| **depth != CLEAR)
        {
            let point = self.seen(pose, pixel, *color);
            let [x, y, z, shade, vein] = self.rock.ground(point);
            // Some of the whole rock's roundness keeps its day and night sides apart.
            let lit = 0.72 * dot([x, y, z], light) + 0.28 * dot(unit(point), light);
            // Starlight from behind picks out the edge of the night side.
            let level = (1.7 + 3.9 * lit).max(0.6 + 1.1 * ease(-0.45, -0.85, lit)) + shade;
            let ramp = if vein.abs() < self.veins { &self.ore } else { &self.stone };
            *color = band(ramp, level, dither * ease(5.0, 2.5, level), pixel);
        }
    }

    fn normals(&self, phase: f32) -> Option<Vec<[f32; 3]>> {
        let (pose, mut depths) = (self.pose(phase), vec![CLEAR; self.stage.size * self.stage.size]);
        self.write_depths(pose, &mut depths);
        let normal = |(pixel, depth)| {
            let [x, y, z, ..] = self.rock.ground(self.seen(pose, pixel, depth));
            let [x, y, z] = pose.to_picture([x, y, z]);
            unit([x, y, z.max(0.0)])
        };
        Some(self.stage.pixels().zip(depths).map(normal).collect())
    }

    fn radius(&self) -> f32 {
        self.rock.radius() * self.stage.scale
    }

    fn bytes(&self) -> usize {
        self.rock.bytes()
    }
}
