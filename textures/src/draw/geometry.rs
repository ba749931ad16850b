//! Points, boxes and curves. Angles are degrees from `x` toward `y`: clockwise on the screen.

use std::ops::{Add, Div, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[inline]
pub(crate) const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, times: f32) -> Self {
        at(self.x * times, self.y * times)
    }
}

impl Div<f32> for Point {
    type Output = Self;
    #[inline]
    fn div(self, by: f32) -> Self {
        at(self.x / by, self.y / by)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        at(-self.x, -self.y)
    }
}

impl Point {
    pub(crate) const ORIGIN: Self = at(0.0, 0.0);

    /// The middle of a pixel.
    #[inline]
    pub(crate) fn of_pixel(x: i32, y: i32) -> Self {
        at(x as f32 + 0.5, y as f32 + 0.5)
    }

    /// The pixel that holds it.
    #[inline]
    pub(crate) fn pixel(self) -> [i32; 2] {
        [self.x.floor() as i32, self.y.floor() as i32]
    }

    /// The middle of the pixel that holds it.
    pub(crate) fn snapped(self) -> Self {
        at(self.x.floor() + 0.5, self.y.floor() + 0.5)
    }

    /// The nearest corner between pixels.
    pub(crate) fn rounded(self) -> Self {
        at(self.x.round(), self.y.round())
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn with_length(self, length: f32) -> Self {
        self * (length / self.length().max(1e-6))
    }

    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The turn from this direction to another.
    pub(crate) fn angle_to(self, other: Self) -> f32 {
        libm::atan2f(self.cross(other), self.dot(other)).to_degrees()
    }

    /// About the origin.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        at(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// `share` of the way to `other`.
    #[inline]
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Each part multiplied by its own factor.
    pub(crate) fn stretched(self, by: Self) -> Self {
        at(self.x * by.x, self.y * by.y)
    }
}

/// A box with upright sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

impl Bounds {
    pub(crate) fn of(points: &[Point]) -> Self {
        let empty = Self { min: at(f32::MAX, f32::MAX), max: at(f32::MIN, f32::MIN) };
        points.iter().fold(empty, |Self { min, max }, point| Self {
            min: at(min.x.min(point.x), min.y.min(point.y)),
            max: at(max.x.max(point.x), max.y.max(point.y)),
        })
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { min: self.min - at(by, by), max: self.max + at(by, by) }
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        [self.min, at(self.max.x, self.min.y), self.max, at(self.min.x, self.max.y)]
    }
}

/// A change of place, size or direction, about the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    Moved(Point),
    /// Across and down, both above 0.
    Scaled(Point),
    Turned(f32),
    /// Left for right.
    Flipped,
}

impl Transform {
    pub(crate) fn apply(self, point: Point) -> Point {
        match self {
            Self::Moved(by) => point + by,
            Self::Scaled(by) => point.stretched(by),
            Self::Turned(degrees) => point.turned(degrees),
            Self::Flipped => at(-point.x, point.y),
        }
    }
}

/// A point on a quadratic Bézier curve.
pub(crate) fn bezier([start, control, end]: [Point; 3], share: f32) -> Point {
    let rest = 1.0 - share;
    (start * rest + control * (2.0 * share)) * rest + end * (share * share)
}

/// Each side of a closed polygon.
pub(crate) fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let after = |at: usize| corners[if at + 1 < corners.len() { at + 1 } else { 0 }];
    corners.iter().enumerate().map(move |(at, &corner)| (corner, after(at)))
}

/// By the even-odd rule.
pub(crate) fn polygon_holds(corners: &[Point], point: Point) -> bool {
    sides(corners).fold(false, |is_inside, (from, to)| {
        is_inside
            ^ ((from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x))
    })
}

/// The part of any polygon inside a convex one, whose corners run from `x` toward `y`
/// (Sutherland and Hodgman, 1974).
pub(crate) fn clipped(polygon: &[Point], window: &[Point]) -> Vec<Point> {
    let mut kept = polygon.to_vec();
    for (start, end) in sides(window) {
        let depth = |point: Point| (end - start).cross(point - start);
        for (from, to) in sides(&std::mem::take(&mut kept)) {
            if depth(from) >= 0.0 {
                kept.push(from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(from.toward(to, depth(from) / (depth(from) - depth(to))));
            }
        }
    }
    kept
}
