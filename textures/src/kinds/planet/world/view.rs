//! Which place on the globe each pixel shows. It is worked out once, since turning the globe
//! only shifts the columns of its map.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::points::Points;
use crate::draw::normals::dot;

/// Map columns for each pixel at the middle of the disc. Fewer would fray edges as it turns.
const OVERSAMPLING: f32 = 1.7;

/// Pixels projected at once.
const RUN: usize = 16;

/// A map by longitude and latitude.
pub(super) struct Chart {
    pub(super) width: usize,
    /// The sine and cosine of each column's longitude, and of each row's latitude.
    columns: Vec<(f32, f32)>,
    rows: Vec<(f32, f32)>,
}

impl Chart {
    /// North is at the top, and the middle column faces the viewer at phase 0.
    pub(super) fn new(width: usize) -> Self {
        let angles = |count: usize, from: f32, span: f32| {
            (0..count)
                .map(|at| libm::sincosf(from + span * (at as f32 + 0.5) / count as f32))
                .collect()
        };
        Self { width, columns: angles(width, -PI, TAU), rows: angles(width / 2, FRAC_PI_2, -PI) }
    }

    pub(super) fn for_radius(radius: f32) -> Self {
        Self::new(4 * (radius * OVERSAMPLING * TAU / 4.0).ceil() as usize)
    }

    /// The places of these rows and columns, with each longitude multiplied by `repeats`.
    pub(super) fn points(&self, cells: impl Iterator<Item = [usize; 2]>, repeats: usize) -> Points {
        let place = |[row, column]: [usize; 2]| {
            let column = column * repeats;
            let (sin, cos) =
                self.columns[if column < self.width { column } else { column - self.width }];
            let (height, girth) = self.rows[row];
            [sin * girth, height, cos * girth]
        };
        cells.map(place).collect()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// Where its row starts in the map.
    pub(super) row_start: u32,
    pub(super) column: u32,
    /// How far it stands out toward the viewer, in radii.
    pub(super) depth: f32,
    /// One over its distance from the axis.
    pub(super) per_girth: f32,
}

pub(super) struct View {
    pub(super) size: usize,
    /// In pixels.
    pub(super) radius: f32,
    /// The globe's x, y and z axes, on the light's.
    axes: [[f32; 3]; 3],
    /// The columns of each row that the disc covers.
    pub(super) spans: Vec<Range<usize>>,
}

impl View {
    /// The north pole leans `tilt` clockwise and `pitch` toward the viewer, in radians.
    pub(super) fn new(size: usize, radius: f32, tilt: f32, pitch: f32) -> Self {
        let ((sin, cos), (near, upright)) = (libm::sincosf(tilt), libm::sincosf(pitch));
        let axes = [
            [cos, sin, 0.0],
            [sin * upright, -cos * upright, near],
            [-sin * near, cos * near, upright],
        ];
        let mut view = Self { size, radius, axes, spans: Vec::new() };
        let span = |row: usize| {
            let y = view.offset(row);
            let is_inside =
                |&column: &usize| view.offset(column) * view.offset(column) + y * y < 1.0;
            (0..size.div_ceil(2)).find(is_inside).map_or(0..0, |first| first..size - first)
        };
        view.spans = (0..size).map(span).collect();
        view
    }

    pub(super) fn axis(&self) -> [f32; 3] {
        self.axes[1]
    }

    /// How far the middle of a row or column lies from that of the disc, in radii.
    #[inline]
    pub(super) fn offset(&self, pixel: usize) -> f32 {
        (pixel as f32 + 0.5 - 0.5 * self.size as f32) / self.radius
    }

    /// Every pixel's spot. Those off the disc point at the row after the map's last.
    pub(super) fn spots(&self, chart: &Chart) -> Vec<Spot> {
        let outside = Spot { row_start: (chart.width * chart.width / 2) as u32, ..Spot::default() };
        let mut spots = vec![outside; self.size * self.size];
        for (row, (span, spots)) in self.spans.iter().zip(spots.chunks_mut(self.size)).enumerate() {
            for (left, spots) in span.clone().step_by(RUN).zip(spots[span.clone()].chunks_mut(RUN))
            {
                let [rows, columns, depths, per_girths] =
                    dispatch!(Level::new(), _ => self.project([left, row], chart));
                for (at, spot) in spots.iter_mut().enumerate() {
                    let row_start = rows[at] as u32 * chart.width as u32;
                    *spot = Spot {
                        row_start,
                        column: columns[at] as u32,
                        depth: depths[at],
                        per_girth: per_girths[at],
                    };
                }
            }
        }
        spots
    }

    /// The map's row and column, the depth and one over the girth, for a run of pixels.
    #[inline(always)]
    fn project(&self, [left, row]: [usize; 2], chart: &Chart) -> [[f32; RUN]; 4] {
        let (width, height) = (chart.width as f32, (chart.width / 2) as f32);
        let (from_middle, y) = (left as f32 + 0.5 - 0.5 * self.size as f32, self.offset(row));
        let [mut rows, mut columns, mut depths, mut per_girths] = [[0.0; RUN]; 4];
        for (at, depth) in depths.iter_mut().enumerate() {
            let x = (from_middle + at as i32 as f32) / self.radius;
            *depth = (1.0 - x * x - y * y).max(0.0).sqrt();
            let along = |axis: usize| dot([x, y, *depth], self.axes[axis]);
            let (east, north, front) = (along(0), along(1), along(2));
            let girth = (east * east + front * front + 1e-9).sqrt();
            rows[at] = ((0.5 - angle(north, girth) / PI) * height).min(height - 1.0);
            columns[at] = ((0.5 + angle(east, front) / TAU) * width).min(width - 1.0);
            per_girths[at] = 1.0 / girth;
        }
        [rows, columns, depths, per_girths]
    }
}

/// `atan2`, to about a hundred-thousandth of a turn: Abramowitz and Stegun, formula 4.4.47.
#[inline(always)]
fn angle(y: f32, x: f32) -> f32 {
    let (small, large) = if y.abs() < x.abs() { (y.abs(), x.abs()) } else { (x.abs(), y.abs()) };
    let ratio = small / (large + 1e-20);
    let square = ratio * ratio;
    let series = 0.999_866
        + square
            * (-0.330_299_5 + square * (0.180_141 + square * (-0.085_133 + square * 0.020_835_1)));
    let octant = ratio * series;
    let quadrant = if y.abs() < x.abs() { octant } else { FRAC_PI_2 - octant };
    (if x < 0.0 { PI - quadrant } else { quadrant }).copysign(y)
}
