//! Posing: rigid parts and two-bone limbs. Angles run from `x` toward `y`, whichever way is up.

use super::geometry::{Point, at};
use super::turns::cosine;

/// Straight pieces round an oval.
const OVAL_SIDES: u8 = 14;

/// Where a rigid part is, and how it is turned and scaled.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) origin: Point,
    pub(crate) angle: f32,
    pub(crate) scale: f32,
}

impl Place {
    pub(crate) fn new(origin: Point, angle: f32) -> Self {
        Self { origin, angle, scale: 1.0 }
    }

    pub(crate) fn at(self, x: f32, y: f32) -> Point {
        self.origin + at(x, y).turned(self.angle) * self.scale
    }

    pub(crate) fn all(self, points: &[[f32; 2]]) -> Vec<Point> {
        points.iter().map(|&[x, y]| self.at(x, y)).collect()
    }

    pub(crate) fn oval(self, [x, y]: [f32; 2], [across, up]: [f32; 2]) -> Vec<Point> {
        let rim = |turn: f32| self.at(x + across * cosine(turn), y + up * cosine(turn - 0.25));
        (0..OVAL_SIDES).map(|step| rim(f32::from(step) / f32::from(OVAL_SIDES))).collect()
    }
}

/// The joint between two bones that reach from `root` to `end`. With `side` 1 it is turned
/// toward `y` from the straight line, and with -1 away.
pub(crate) fn joint(root: Point, end: Point, [upper, lower]: [f32; 2], side: f32) -> Point {
    let reach = (end - root).length().clamp((upper - lower).abs() + 0.01, upper + lower);
    let cos = (upper * upper + reach * reach - lower * lower) / (2.0 * upper * reach);
    let bend = libm::acosf(cos.clamp(-1.0, 1.0)).to_degrees();
    root + (end - root).with_length(upper).turned(side * bend)
}
