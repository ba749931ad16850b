//! The rectangle that a nested `svg` or a `symbol` clips its contents to.

use usvg::tiny_skia_path::Point;
use usvg::{Group, Transform};

use crate::kinds::vector::clip::cut;

/// Its corners on the page, in order. It may be turned, skewed or mirrored.
#[derive(Clone, Copy)]
pub(super) struct Viewport([[f64; 2]; 4]);

impl Viewport {
    /// The copy has no clipping paths of its own, so any that usvg gives is a viewport.
    pub(super) fn of(group: &Group, transform: Transform) -> Option<Self> {
        let edges = group.clip_path()?.root().children().first()?.bounding_box()?;
        let [left, top, right, bottom] = [edges.left(), edges.top(), edges.right(), edges.bottom()];
        Some(Self([[left, top], [right, top], [right, bottom], [left, bottom]].map(|[x, y]| {
            let mut corner = Point::from_xy(x, y);
            transform.map_point(&mut corner);
            [corner.x, corner.y].map(f64::from)
        })))
    }

    pub(super) fn clip(&self, ring: &mut Vec<[f32; 2]>) {
        let mut points: Vec<[f64; 2]> = ring.iter().map(|point| point.map(f64::from)).collect();
        for side in 0..4 {
            let [from, to, opposite] = [0, 1, 2].map(|step| self.0[(side + step) % 4]);
            let across = |point: &[f64; 2]| {
                (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
            };
            let outward = -across(&opposite).signum();
            points = cut(points, |point| across(point) * outward);
        }
        *ring = points.into_iter().map(|point| point.map(|n| n as f32)).collect();
    }
}
