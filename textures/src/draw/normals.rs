//! Tangent-space normal maps.

use seedkiln_core::{SettingError, Warning};

use super::canvas::Canvas;
use super::geometry::{Point, at};
use super::raster::SIDES;
use crate::color::oklch::Rgba;

/// How far the edge of a part leans toward what lies lower.
const EDGE_SLOPE: f32 = 0.6;

impl Canvas {
    /// How far a pixel leans each way for being on the edge of its part.
    pub(crate) fn edge_slope(&self, x: i32, y: i32) -> Point {
        let part = self.part_at(x, y);
        let drops = SIDES.into_iter().filter(|[dx, dy]| self.part_at(x + dx, y + dy) < part);
        drops.fold(Point::ORIGIN, |sum, [dx, dy]| sum + at(dx as f32, dy as f32) * EDGE_SLOPE)
    }
}

/// The pixel for a surface that faces along `normal`: x right, y down, z toward the viewer, of any
/// length. Green points up, as OpenGL, Godot and Unity want, unless it is flipped.
pub(crate) fn normal_pixel(normal: [f32; 3], flip_green: bool) -> Rgba {
    let [x, y, z] = unit(normal);
    let [r, g, b] =
        [x, if flip_green { y } else { -y }, z].map(|part| (part * 127.5 + 128.0) as u8);
    [r, g, b, 255]
}

pub(crate) fn unused_flip(flip_green: bool, normal_map: bool) -> Option<Warning> {
    let unused = || SettingError::new("this does nothing without `normal_map`", "turn that on");
    (flip_green && !normal_map).then(|| Warning(unused().in_key("flip_green")))
}

/// The same direction at length 1; toward the viewer if it has none.
#[inline]
pub(crate) fn unit(vector: [f32; 3]) -> [f32; 3] {
    let length = dot(vector, vector).sqrt();
    if length.is_normal() { vector.map(|part| part / length) } else { [0.0, 0.0, 1.0] }
}

#[inline(always)]
pub(crate) fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub(crate) fn cross(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
