//! Shapes as signed distances, so that one design can be lit at any size.
//!
//! The distances to a segment, a box and a polygon follow Inigo Quilez's well-known formulas.

use std::rc::Rc;
use std::sync::Arc;

use super::geometry::{Bounds, Point, Transform, at, bezier, polygon_holds, sides};

/// Straight pieces in each curve of a path.
const CURVE_STEPS: u8 = 6;
/// The least radius of a stroke, in pixels, that leaves no gap on a diagonal.
const THINNEST_STROKE: f32 = 0.53;

#[derive(Clone)]
pub(crate) struct Shape {
    form: Rc<Form>,
    pub(crate) bounds: Bounds,
}

enum Form {
    Slab { sides: Bounds, radius: f32 },
    Oval { center: Point, radii: Point },
    Polygon(Arc<[Point]>),
    Stroke { path: Arc<[Point]>, radius: f32 },
    Union(Shape, Shape),
    Difference(Shape, Shape),
    Intersection(Shape, Shape),
    Shrunk { shape: Shape, by: f32 },
    Rim { shape: Shape, radius: f32 },
    Placed { shape: Shape, offset: Point, scale: Point },
    Turned { shape: Shape, sin: f32, cos: f32 },
    Flipped(Shape),
}

pub(crate) fn disc(x: f32, y: f32, radius: f32) -> Shape {
    slab([x - radius, y - radius, x + radius, y + radius], radius)
}

pub(crate) fn oval(x: f32, y: f32, across: f32, down: f32) -> Shape {
    let (center, radii) = (at(x, y), at(across, down));
    Shape::new(Form::Oval { center, radii }, Bounds { min: center - radii, max: center + radii })
}

/// A rectangle with round corners.
pub(crate) fn slab([left, top, right, bottom]: [f32; 4], radius: f32) -> Shape {
    let sides = Bounds { min: at(left, top), max: at(right, bottom) };
    Shape::new(Form::Slab { sides, radius }, sides)
}

pub(crate) fn polygon(corners: impl Into<Arc<[Point]>>) -> Shape {
    let corners = corners.into();
    let bounds = Bounds::of(&corners);
    Shape::new(Form::Polygon(corners), bounds)
}

/// A line along a path, never thinner than a pixel.
pub(crate) fn stroke(path: impl Into<Arc<[Point]>>, radius: f32) -> Shape {
    let path = path.into();
    let bounds = Bounds::of(&path).grown(radius);
    Shape::new(Form::Stroke { path, radius }, bounds)
}

/// A star with one point straight up.
pub(crate) fn starburst(count: u32, outer: f32, inner: f32) -> Shape {
    let corner = |number: u32| {
        let radius = if number.is_multiple_of(2) { outer } else { inner };
        at(0.0, -radius).turned(number as f32 * 180.0 / count as f32)
    };
    polygon(Vec::from_iter((0..2 * count).map(corner)))
}

/// Adds a quadratic curve from the end of a path.
pub(crate) fn curve_to(path: &mut Vec<Point>, control: Point, end: Point) {
    let start = path.last().copied().unwrap_or(end);
    let point = |step: u8| bezier([start, control, end], f32::from(step) / f32::from(CURVE_STEPS));
    path.extend((1..=CURVE_STEPS).map(point));
}

/// A whole outline from its right half.
pub(crate) fn mirrored(half: &[Point]) -> Vec<Point> {
    let left = half.iter().rev().map(|&point| Transform::Flipped.apply(point));
    half.iter().copied().chain(left).collect()
}

impl Shape {
    fn new(form: Form, bounds: Bounds) -> Self {
        Self { form: Rc::new(form), bounds }
    }

    /// From a point to the edge, below 0 inside. The width of a pixel keeps thin lines whole.
    pub(crate) fn distance(&self, point: Point, pixel: f32) -> f32 {
        match &*self.form {
            Form::Slab { sides: Bounds { min, max }, radius } => {
                let x = (min.x - point.x).max(point.x - max.x) + radius;
                let y = (min.y - point.y).max(point.y - max.y) + radius;
                at(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
            }
            Form::Oval { center, radii } => {
                let offset = point - *center;
                (at(offset.x / radii.x, offset.y / radii.y).length() - 1.0) * radii.x.min(radii.y)
            }
            Form::Polygon(corners) => {
                let gap = to_nearest(point, sides(corners));
                if polygon_holds(corners, point) { -gap } else { gap }
            }
            Form::Stroke { path, radius } => {
                let segments = path.windows(2).map(|pair| (pair[0], pair[1]));
                to_nearest(point, segments) - radius.max(THINNEST_STROKE * pixel)
            }
            Form::Union(a, b) => a.distance(point, pixel).min(b.distance(point, pixel)),
            Form::Difference(a, b) => a.distance(point, pixel).max(-b.distance(point, pixel)),
            Form::Intersection(a, b) => a.distance(point, pixel).max(b.distance(point, pixel)),
            Form::Shrunk { shape, by } => shape.distance(point, pixel) + by,
            Form::Rim { shape, radius } => {
                shape.distance(point, pixel).abs() - radius.max(0.5 * pixel)
            }
            Form::Placed { shape, offset, scale } => {
                let (moved, least) = (point - *offset, scale.x.min(scale.y));
                shape.distance(at(moved.x / scale.x, moved.y / scale.y), pixel / least) * least
            }
            Form::Turned { shape, sin, cos } => {
                let Point { x, y } = point;
                shape.distance(at(x * cos + y * sin, y * cos - x * sin), pixel)
            }
            Form::Flipped(shape) => shape.distance(at(-point.x, point.y), pixel),
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        let (a, b) = (self.bounds, other.bounds);
        Self::new(Form::Union(self, other), Bounds::of(&[a.min, a.max, b.min, b.max]))
    }

    pub(crate) fn without(self, hole: Self) -> Self {
        let bounds = self.bounds;
        Self::new(Form::Difference(self, hole), bounds)
    }

    pub(crate) fn within(self, other: Self) -> Self {
        let bounds = self.bounds;
        Self::new(Form::Intersection(self, other), bounds)
    }

    /// With its reflection across `x = 0`.
    pub(crate) fn paired(self) -> Self {
        self.clone().and(self.transformed(Transform::Flipped))
    }

    pub(crate) fn shrunk(self, by: f32) -> Self {
        let bounds = self.bounds.grown((-by).max(0.0));
        Self::new(Form::Shrunk { shape: self, by }, bounds)
    }

    /// A line along its edge, never thinner than a pixel.
    pub(crate) fn rim(self, radius: f32) -> Self {
        let bounds = self.bounds.grown(radius);
        Self::new(Form::Rim { shape: self, radius }, bounds)
    }

    /// Scaled about the origin, then moved.
    pub(crate) fn placed(self, x: f32, y: f32, scale: f32) -> Self {
        let (offset, Bounds { min, max }) = (at(x, y), self.bounds);
        let bounds = Bounds { min: min * scale + offset, max: max * scale + offset };
        Self::new(Form::Placed { shape: self, offset, scale: at(scale, scale) }, bounds)
    }

    pub(crate) fn turned(self, degrees: f32) -> Self {
        self.transformed(Transform::Turned(degrees))
    }

    pub(crate) fn transformed(self, transform: Transform) -> Self {
        let bounds = Bounds::of(&self.bounds.corners().map(|corner| transform.apply(corner)));
        let form = match transform {
            Transform::Moved(offset) => Form::Placed { shape: self, offset, scale: at(1.0, 1.0) },
            Transform::Scaled(scale) => Form::Placed { shape: self, offset: Point::ORIGIN, scale },
            Transform::Turned(degrees) => {
                let (sin, cos) = libm::sincosf(degrees.to_radians());
                Form::Turned { shape: self, sin, cos }
            }
            Transform::Flipped => Form::Flipped(self),
        };
        Self::new(form, bounds)
    }

    /// `count` copies round the origin.
    pub(crate) fn around(self, count: u32) -> Self {
        let copies = (1..count).map(|at| self.clone().turned(at as f32 * 360.0 / count as f32));
        copies.fold(self.clone(), Self::and)
    }
}

fn to_nearest(point: Point, segments: impl Iterator<Item = (Point, Point)>) -> f32 {
    let squared = |(from, to): (Point, Point)| {
        let (offset, way) = (point - from, to - from);
        let gap = offset - way * (offset.dot(way) / way.dot(way).max(1e-6)).clamp(0.0, 1.0);
        gap.dot(gap)
    };
    segments.map(squared).fold(f32::MAX, f32::min).sqrt()
}
