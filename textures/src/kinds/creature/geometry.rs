//! Points, curves and the two-bone solver. X runs forward and y up from the ground; angles are
//! degrees anticlockwise.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// Straight pieces in each span of a curve.
const PIECES: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, times: f32) -> Self {
        at(self.x * times, self.y * times)
    }
}

impl Point {
    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(super) fn with_length(self, length: f32) -> Self {
        self * (length / self.length().max(1e-6))
    }

    pub(super) fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        at(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The turn from this direction to another.
    pub(super) fn angle_to(self, other: Self) -> f32 {
        libm::atan2f(self.cross(other), self.x * other.x + self.y * other.y).to_degrees()
    }
}

/// Where a rigid part is, and how it is turned and scaled.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) origin: Point,
    pub(super) angle: f32,
    pub(super) scale: f32,
}

impl Place {
    pub(super) fn new(origin: Point, angle: f32) -> Self {
        Self { origin, angle, scale: 1.0 }
    }

    pub(super) fn at(self, x: f32, y: f32) -> Point {
        self.origin + at(x, y).turned(self.angle) * self.scale
    }

    pub(super) fn all(self, points: &[[f32; 2]]) -> Vec<Point> {
        points.iter().map(|&[x, y]| self.at(x, y)).collect()
    }

    pub(super) fn oval(self, [x, y]: [f32; 2], [across, up]: [f32; 2]) -> Vec<Point> {
        let rim = |turn: f32| self.at(x + across * wave(turn), y + up * wave(turn - 0.25));
        (0..14).map(|step| rim(step as f32 / 14.0)).collect()
    }
}

/// A cosine that peaks at every whole number.
pub(super) fn wave(turns: f32) -> f32 {
    libm::cosf(turns * TAU)
}

/// From 0 up to 1 and back to 0, as `share` goes from 0 to 1.
pub(super) fn arch(share: f32) -> f32 {
    wave(share.clamp(0.0, 1.0) / 2.0 - 0.25).max(0.0)
}

pub(super) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 at `from` to 1 at `to`.
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn catmull_rom([before, from, to, after]: [Point; 4], share: f32) -> Point {
    let square = before * 2.0 - from * 5.0 + to * 4.0 - after;
    let cube = (from - to) * 3.0 + after - before;
    from + ((to - before) + (square + cube * share) * share) * (share / 2.0)
}

/// The point `share` of the way along a smooth curve through the landmarks.
pub(super) fn along(landmarks: &[Point], share: f32) -> Point {
    let last = landmarks.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    let span = (place as usize).min(last - 1);
    let four = [span.saturating_sub(1), span, span + 1, (span + 2).min(last)];
    catmull_rom(four.map(|index| landmarks[index]), place - span as f32)
}

pub(super) fn curve(landmarks: &[Point]) -> Vec<Point> {
    let count = (landmarks.len() - 1) * PIECES;
    (0..=count).map(|step| along(landmarks, step as f32 / count as f32)).collect()
}

/// A smooth closed outline through the landmarks.
pub(super) fn rounded(landmarks: &[Point]) -> Vec<Point> {
    let count = landmarks.len();
    let point = |step: usize| {
        let four = [count - 1, 0, 1, 2].map(|next| landmarks[(step / PIECES + next) % count]);
        catmull_rom(four, (step % PIECES) as f32 / PIECES as f32)
    };
    (0..count * PIECES).map(point).collect()
}

/// The joint between two bones that reach from `root` to `end`. With `side` 1 it lies in front of
/// a hanging limb, and with -1 behind.
pub(super) fn joint(root: Point, end: Point, [upper, lower]: [f32; 2], side: f32) -> Point {
    let reach = (end - root).length().clamp((upper - lower).abs() + 0.01, upper + lower);
    let cos = (upper * upper + reach * reach - lower * lower) / (2.0 * upper * reach);
    let bend = libm::acosf(cos.clamp(-1.0, 1.0)).to_degrees();
    root + (end - root).with_length(upper).turned(side * bend)
}

/// The part of any polygon inside a convex, anticlockwise one (Sutherland and Hodgman, 1974).
pub(super) fn clipped(polygon: &[Point], window: &[Point]) -> Vec<Point> {
    let mut kept = polygon.to_vec();
    for (&start, &end) in window.iter().zip(window.iter().cycle().skip(1)) {
        let depth = |point: Point| (end - start).cross(point - start);
        let whole = std::mem::take(&mut kept);
        for (&from, &to) in whole.iter().zip(whole.iter().cycle().skip(1)) {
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

/// A form between two curves, such as back and belly. Shading is a band along it, and so can
/// never stray outside it.
pub(super) struct Tube([Vec<Point>; 2]);

impl Tube {
    /// Through pairs of facing landmarks, held at least `thinnest` apart.
    pub(super) fn new(ribs: impl IntoIterator<Item = [Point; 2]>, thinnest: f32) -> Self {
        let widened = ribs.into_iter().map(|[from, to]| {
            let more = (to - from).with_length((thinnest - (to - from).length()).max(0.0) / 2.0);
            (from - more, to + more)
        });
        let (first, second): (Vec<_>, Vec<_>) = widened.unzip();
        Self([first, second])
    }

    /// Round a line of points, each with its width. Going down, the first side is the back.
    pub(super) fn round(spine: &[(Point, f32)], thinnest: f32) -> Self {
        let rib = |(index, &(middle, width)): (usize, &(Point, f32))| {
            let after = spine[(index + 1).min(spine.len() - 1)].0 - middle;
            let before = middle - spine[index.saturating_sub(1)].0;
            let heading = before.with_length(1.0) + after.with_length(1.0);
            let out = at(-heading.y, heading.x).with_length(width / 2.0);
            [middle - out, middle + out]
        };
        Self::new(spine.iter().enumerate().map(rib), thinnest)
    }

    pub(super) fn at(&self, down: f32, across: f32) -> Point {
        along(&self.0[0], down).toward(along(&self.0[1], down), across)
    }

    pub(super) fn outline(&self) -> Vec<Point> {
        self.band([0.0, 1.0], [0.0, 1.0])
    }

    pub(super) fn band(&self, length: [f32; 2], across: [f32; 2]) -> Vec<Point> {
        self.shaped(length, |_| across)
    }

    /// A band that swells from the line `edge` to the line `most`, and dies away again.
    pub(super) fn crescent(&self, length: [f32; 2], edge: f32, most: f32) -> Vec<Point> {
        self.shaped(length, |share| [edge, mix(edge, most, arch(share).sqrt())])
    }

    /// A band with two pointed ends.
    pub(super) fn lens(&self, length: [f32; 2], middle: f32, half: f32) -> Vec<Point> {
        self.shaped(length, |share| [-half, half].map(|out| middle + out * arch(share)))
    }

    /// A band whose two edges are given for each share of its length.
    pub(super) fn shaped(&self, length: [f32; 2], edges: impl Fn(f32) -> [f32; 2]) -> Vec<Point> {
        let spans = (self.0[0].len() - 1) as f32 * (length[1] - length[0]);
        let count = (spans.ceil() as usize * PIECES).max(6);
        let point = |step: usize, side: usize| {
            let share = step as f32 / count as f32;
            self.at(mix(length[0], length[1], share), edges(share)[side])
        };
        let back = (0..=count).rev().map(|step| point(step, 1));
        (0..=count).map(|step| point(step, 0)).chain(back).collect()
    }
}
