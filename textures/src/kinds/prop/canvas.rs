//! A drawing in materials and tones. Places are pixels from the foot, with y pointing down.

use crate::Texture;
use crate::color::oklch::Rgba;

/// Pixels from one tooth of a shadow's edge to the next.
const TOOTH: f32 = 6.0;

pub(super) type Point = [f32; 2];
/// The outline's colour, then five tones from dark to light.
pub(super) type Ramp = [Rgba; 6];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Material {
    /// What the key `color` sets.
    Main,
    /// Wood, stems, or the stone under a crystal.
    Support,
    /// Fruit, moss, trim or a flower's eye.
    Accent,
    Snow,
}

impl Material {
    pub(super) fn tone(self, tone: i32) -> Ink {
        Ink { material: self, tone: tone.clamp(0, 5) as u8, is_outlined: true }
    }

    /// The nearest tone that is not the outline's.
    pub(super) fn lit(self, tone: f32) -> Ink {
        self.tone((tone.round() as i32).max(1))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ink {
    pub(super) material: Material,
    pub(super) tone: u8,
    is_outlined: bool,
}

impl Ink {
    /// For thin things, which an outline would swamp.
    pub(super) fn bare(self) -> Self {
        Self { is_outlined: false, ..self }
    }
}

pub(super) fn lerp(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis: usize| from[axis] + (to[axis] - from[axis]) * share)
}

/// A point on a quadratic Bézier curve.
pub(super) fn curve([start, pull, end]: [Point; 3], share: f32) -> Point {
    lerp(lerp(start, pull, share), lerp(pull, end, share), share)
}

pub(super) fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The middle of the pixel that holds a point.
pub(super) fn snapped(point: Point) -> Point {
    point.map(|along| along.floor() + 0.5)
}

pub(super) struct Canvas {
    side: i32,
    foot: [i32; 2],
    inks: Vec<Option<Ink>>,
    /// The least and greatest pixel drawn, outline included, even beyond the frame.
    bounds: [[i32; 2]; 2],
}

impl Canvas {
    pub(super) fn new(side: u32, foot: [u32; 2]) -> Self {
        let inks = vec![None; (side * side) as usize];
        let foot = foot.map(|along| along as i32);
        Self { side: side as i32, foot, inks, bounds: [foot; 2] }
    }

    pub(super) fn leaves_margin(&self, sideways: i32) -> bool {
        let [[left, top], [right, bottom]] = self.bounds;
        left >= sideways && right < self.side - sideways && top >= 0 && bottom < self.side
    }

    pub(super) fn get(&self, point: Point) -> Option<Ink> {
        self.inks[self.index(self.pixel(point))?]
    }

    /// Counts the pixels within `reach` of a point as drawn, so that the frame must hold them.
    pub(super) fn reserve(&mut self, point: Point, reach: i32) {
        for (axis, along) in self.pixel(point).into_iter().enumerate() {
            self.bounds[0][axis] = self.bounds[0][axis].min(along - reach);
            self.bounds[1][axis] = self.bounds[1][axis].max(along + reach);
        }
    }

    pub(super) fn dot(&mut self, point: Point, ink: Ink) {
        self.reserve(point, i32::from(ink.is_outlined));
        if let Some(at) = self.index(self.pixel(point)) {
            self.inks[at] = Some(ink);
        }
    }

    /// Asks `paint` about each pixel within `reach` of `center`, given its offset and present ink.
    pub(super) fn area(
        &mut self,
        center: Point,
        reach: Point,
        mut paint: impl FnMut(Point, Option<Ink>) -> Option<Ink>,
    ) {
        let span = |axis: usize| {
            (center[axis] - reach[axis]).floor() as i32
                ..=(center[axis] + reach[axis]).floor() as i32
        };
        for y in span(1) {
            for x in span(0) {
                let point = [x as f32 + 0.5, y as f32 + 0.5];
                if let Some(ink) =
                    paint([point[0] - center[0], point[1] - center[1]], self.get(point))
                {
                    self.dot(point, ink);
                }
            }
        }
    }

    /// `paint` is given the offset from the middle, in radii.
    pub(super) fn ellipse(&mut self, center: Point, radii: Point, paint: impl Fn(Point) -> Ink) {
        self.area(center, radii, |[x, y], _| {
            let offset = [x / radii[0], y / radii[1]];
            (length(offset) <= 1.0).then(|| paint(offset))
        });
    }

    /// Darkens what is already drawn inside an ellipse, whose edge is toothed like leaves.
    pub(super) fn shadow(&mut self, center: Point, radii: Point) {
        self.area(center, radii, |[x, y], under| {
            let tooth =
                ((x + 0.7 * y) / TOOTH).rem_euclid(1.0) * (radii[0] * 0.17 - 1.0).clamp(0.0, 3.5);
            let out = length([x / (radii[0] - tooth), y / (radii[1] - tooth)]);
            let ink = under.filter(|ink| ink.tone > 1 && out <= 1.0)?;
            Some(Ink { tone: ink.tone - 1, ..ink })
        });
    }

    pub(super) fn polygon(&mut self, corners: &[Point], paint: impl Fn(Point) -> Ink) {
        let extent = |axis: usize, most: fn(f32, f32) -> f32| {
            corners.iter().map(|corner| corner[axis]).reduce(most).unwrap_or(0.0)
        };
        for row in extent(1, f32::min).floor() as i32..=extent(1, f32::max) as i32 {
            for column in extent(0, f32::min).floor() as i32..=extent(0, f32::max) as i32 {
                let [x, y] = [column as f32 + 0.5, row as f32 + 0.5];
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossed = edges.filter(|(from, to)| {
                    (from[1] > y) != (to[1] > y)
                        && x < from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
                });
                if crossed.count() % 2 == 1 {
                    self.dot([x, y], paint([x, y]));
                }
            }
        }
    }

    pub(super) fn line(&mut self, from: Point, to: Point, ink: Ink) {
        let (from, to) = (snapped(from), snapped(to));
        let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1.0);
        for step in 0..=steps as u32 {
            self.dot(lerp(from, to, step as f32 / steps), ink);
        }
    }

    /// A curve of changing thickness. `paint` is given the share of the way along, how much that
    /// side faces the light (-1 to 1), and the place.
    pub(super) fn stroke(
        &mut self,
        path: [Point; 3],
        radius: impl Fn(f32) -> f32,
        paint: impl Fn(f32, f32, Point) -> Ink,
    ) {
        let leg = |from: Point, to: Point| length([to[0] - from[0], to[1] - from[1]]);
        let steps = (2.0 * (leg(path[0], path[1]) + leg(path[1], path[2]))).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let along = step as f32 / steps;
            let (center, radius) = (curve(path, along), radius(along).max(0.01));
            let (behind, ahead) = (lerp(path[0], path[1], along), lerp(path[1], path[2], along));
            let normal = [ahead[1] - behind[1], behind[0] - ahead[0]];
            let scale = (radius * length(normal).max(0.001)).copysign(-normal[0] - 0.8 * normal[1]);
            self.dot(center, paint(along, 0.0, snapped(center)));
            self.area(center, [radius; 2], |[x, y], _| {
                let facing = (x * normal[0] + y * normal[1]) / scale;
                (length([x, y]) <= radius)
                    .then(|| paint(along, facing, [center[0] + x, center[1] + y]))
            });
        }
    }

    /// Colours the drawing and outlines it, each material in its own darkest shade.
    pub(super) fn develop(&self, ramps: &[Ramp; 4], picture: &mut Texture) {
        let ink = |x: i32, y: i32| self.inks[self.index([x, y])?];
        for (x, y) in (0..self.side).flat_map(|y| (0..self.side).map(move |x| (x, y))) {
            let beside = [ink(x, y - 1), ink(x - 1, y), ink(x + 1, y), ink(x, y + 1)];
            let outline = beside.into_iter().flatten().find(|ink| ink.is_outlined);
            if let Some(ink) = ink(x, y).or(outline.map(|ink| Ink { tone: 0, ..ink })) {
                picture.set(x, y, ramps[ink.material as usize][usize::from(ink.tone)]);
            }
        }
    }

    fn pixel(&self, point: Point) -> [i32; 2] {
        [0, 1].map(|axis: usize| point[axis].floor() as i32 + self.foot[axis])
    }

    fn index(&self, [x, y]: [i32; 2]) -> Option<usize> {
        ((0..self.side).contains(&x) && (0..self.side).contains(&y))
            .then(|| (y * self.side + x) as usize)
    }
}
