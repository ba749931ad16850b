//! Shapes as signed distances, so that one design can be lit at any size.
//!
//! The distances to a segment, a box and a polygon follow Inigo Quilez's well-known formulas.

use std::rc::Rc;

pub(crate) type Point = [f32; 2];

/// The distance from a point to a shape's edge, below 0 inside. `y` runs down.
#[derive(Clone)]
pub(crate) struct Shape {
    /// Also takes the width of a pixel, which keeps thin lines whole.
    distance: Rc<dyn Fn(Point, f32) -> f32>,
    /// The corners of a box that holds it.
    pub(super) bounds: [Point; 2],
}

pub(crate) fn disc(x: f32, y: f32, radius: f32) -> Shape {
    slab([x - radius, y - radius, x + radius, y + radius], radius)
}

pub(crate) fn oval(x: f32, y: f32, across: f32, down: f32) -> Shape {
    let least = across.min(down);
    Shape::new([[x - across, y - down], [x + across, y + down]], move |[px, py], _| {
        (length([(px - x) / across, (py - y) / down]) - 1.0) * least
    })
}

/// A rectangle with round corners.
pub(crate) fn slab([left, top, right, bottom]: [f32; 4], radius: f32) -> Shape {
    Shape::new([[left, top], [right, bottom]], move |[x, y], _| {
        let out = [(left - x).max(x - right) + radius, (top - y).max(y - bottom) + radius];
        length(out.map(|side| side.max(0.0))) + out[0].max(out[1]).min(0.0) - radius
    })
}

/// A closed outline, written as points `x,y`. A point after `~` is a curve's control point.
pub(crate) fn outline(path: &str) -> Shape {
    polygon(points(path))
}

/// The same, from the right half of a symmetric outline.
pub(crate) fn symmetric(path: &str) -> Shape {
    let half = points(path);
    polygon(half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [-x, y])).collect())
}

/// A line along a path, never thinner than a pixel.
pub(crate) fn stroke(path: &str, radius: f32) -> Shape {
    let points = points(path);
    Shape::new(bounds_of(&points, radius), move |at, pixel| {
        let gaps = points.windows(2).map(|pair| to_segment(at, pair[0], pair[1]));
        gaps.fold(f32::MAX, f32::min) - radius.max(0.53 * pixel)
    })
}

/// A star with one point straight up.
pub(crate) fn starburst(count: u32, outer: f32, inner: f32) -> Shape {
    let corner = |at: u32| {
        let radius = if at.is_multiple_of(2) { outer } else { inner };
        turn([0.0, -radius], at as f32 * 180.0 / count as f32)
    };
    polygon((0..2 * count).map(corner).collect())
}

fn polygon(corners: Vec<Point>) -> Shape {
    Shape::new(bounds_of(&corners, 0.0), move |at, _| {
        let (mut nearest, mut is_inside) = (f32::MAX, false);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            nearest = nearest.min(to_segment(at, from, to));
            is_inside ^= (from[1] > at[1]) != (to[1] > at[1])
                && at[0] < from[0] + (at[1] - from[1]) / (to[1] - from[1]) * (to[0] - from[0]);
        }
        if is_inside { -nearest } else { nearest }
    })
}

impl Shape {
    fn new(bounds: [Point; 2], distance: impl Fn(Point, f32) -> f32 + 'static) -> Self {
        Self { distance: Rc::new(distance), bounds }
    }

    pub(crate) fn distance(&self, at: Point, pixel: f32) -> f32 {
        (self.distance)(at, pixel)
    }

    pub(crate) fn and(self, other: Self) -> Self {
        let bounds = bounds_of(&[self.bounds, other.bounds].concat(), 0.0);
        Self::new(bounds, move |at, pixel| self.distance(at, pixel).min(other.distance(at, pixel)))
    }

    pub(crate) fn without(self, hole: Self) -> Self {
        Self::new(self.bounds, move |at, pixel| {
            self.distance(at, pixel).max(-hole.distance(at, pixel))
        })
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self::new(self.bounds, move |at, pixel| {
            self.distance(at, pixel).max(other.distance(at, pixel))
        })
    }

    /// With its reflection across `x = 0`.
    pub(crate) fn paired(self) -> Self {
        self.clone().and(self.flipped())
    }

    pub(crate) fn flipped(self) -> Self {
        let bounds = bounds_of(&self.bounds.map(|[x, y]| [-x, y]), 0.0);
        Self::new(bounds, move |[x, y], pixel| self.distance([-x, y], pixel))
    }

    pub(crate) fn shrunk(self, by: f32) -> Self {
        let bounds = bounds_of(&self.bounds, (-by).max(0.0));
        Self::new(bounds, move |at, pixel| self.distance(at, pixel) + by)
    }

    /// A line along its edge, never thinner than a pixel.
    pub(crate) fn rim(self, radius: f32) -> Self {
        Self::new(bounds_of(&self.bounds, radius), move |at, pixel| {
            self.distance(at, pixel).abs() - radius.max(0.5 * pixel)
        })
    }

    /// Scaled about the origin, then moved.
    pub(crate) fn placed(self, x: f32, y: f32, scale: f32) -> Self {
        let bounds = self.bounds.map(|[px, py]| [px * scale + x, py * scale + y]);
        Self::new(bounds, move |[px, py], pixel| {
            self.distance([(px - x) / scale, (py - y) / scale], pixel / scale) * scale
        })
    }

    /// Clockwise about the origin.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        let [[left, top], [right, bottom]] = self.bounds;
        let corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        Self::new(bounds_of(&corners.map(|at| turn(at, degrees)), 0.0), move |[x, y], pixel| {
            self.distance([x * cos + y * sin, y * cos - x * sin], pixel)
        })
    }

    /// `count` copies round the origin.
    pub(crate) fn around(self, count: u32) -> Self {
        let copies = (1..count).map(|at| self.clone().turned(at as f32 * 360.0 / count as f32));
        copies.fold(self.clone(), Self::and)
    }
}

pub(crate) fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

fn turn([x, y]: Point, degrees: f32) -> Point {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    [x * cos - y * sin, x * sin + y * cos]
}

fn to_segment(at: Point, from: Point, to: Point) -> f32 {
    let ([x, y], [dx, dy]) =
        ([at[0] - from[0], at[1] - from[1]], [to[0] - from[0], to[1] - from[1]]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
    length([x - dx * along, y - dy * along])
}

fn bounds_of(points: &[Point], margin: f32) -> [Point; 2] {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    [
        [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - margin),
        [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + margin),
    ]
}

fn points(path: &str) -> Vec<Point> {
    const STEPS: u8 = 6;
    let (mut points, mut control) = (Vec::<Point>::new(), None::<Point>);
    for word in path.split_whitespace() {
        let (x, y) = word.trim_start_matches('~').split_once(',').expect("a design has pairs");
        let point = [x, y].map(|number| number.parse().expect("a design has numbers"));
        match (control.take(), points.last()) {
            _ if word.starts_with('~') => control = Some(point),
            (Some(bend), Some(&from)) => points.extend((1..=STEPS).map(|step| {
                let gone = f32::from(step) / f32::from(STEPS);
                let left = 1.0 - gone;
                [0, 1].map(|axis: usize| {
                    left * (left * from[axis] + 2.0 * gone * bend[axis]) + gone * gone * point[axis]
                })
            })),
            _ => points.push(point),
        }
    }
    points
}
