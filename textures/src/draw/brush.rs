//! Painting a canvas pixel by pixel, for designs that work out their own shading. Places are in
//! pixels, and a pixel belongs to a shape if its middle does.

use super::canvas::{Canvas, Cell};
use super::geometry::{Bounds, Point, at, bezier, polygon_holds};
use super::light::LAMP;
use crate::color::inks::{Material, Tone};

/// A pixel of a stroke.
#[derive(Clone, Copy)]
pub(crate) struct StrokePixel {
    /// From 0 at the start to 1 at the end.
    pub(crate) along: f32,
    /// 1 on the side that faces the lamp, and -1 on the other.
    pub(crate) light: f32,
    pub(crate) place: Point,
}

impl Material {
    pub(crate) fn toned(self, tone: Tone) -> Cell {
        Cell::new(self, tone)
    }

    /// In the tone nearest to `level`: 1 is deep, 3 the base and 5 a glint.
    pub(crate) fn lit(self, level: f32) -> Cell {
        self.toned(Tone::at(level.round() as u8).max(Tone::DEEP))
    }
}

impl Canvas {
    pub(crate) fn under(&self, point: Point) -> Option<Cell> {
        let [x, y] = point.pixel();
        self.get(x, y)
    }

    pub(crate) fn dot(&mut self, point: Point, cell: Cell) {
        let [x, y] = point.pixel();
        self.put(x, y, cell);
    }

    /// Asks `paint` about each pixel within `reach` of `center`, given its offset and what is there.
    pub(crate) fn area(
        &mut self,
        center: Point,
        reach: Point,
        mut paint: impl FnMut(Point, Option<Cell>) -> Option<Cell>,
    ) {
        let ([left, top], [right, bottom]) = ((center - reach).pixel(), (center + reach).pixel());
        for y in top..=bottom {
            for x in left..=right {
                if let Some(cell) = paint(Point::of_pixel(x, y) - center, self.get(x, y)) {
                    self.put(x, y, cell);
                }
            }
        }
    }

    /// `paint` is given the offset from the middle, in radii.
    pub(crate) fn ellipse(&mut self, center: Point, radii: Point, paint: impl Fn(Point) -> Cell) {
        self.area(center, radii, |Point { x, y }, _| {
            let offset = at(x / radii.x, y / radii.y);
            (offset.length() <= 1.0).then(|| paint(offset))
        });
    }

    /// `paint` is given the place.
    pub(crate) fn polygon(&mut self, corners: &[Point], paint: impl Fn(Point) -> Cell) {
        let Bounds { min, max } = Bounds::of(corners);
        let center = min.toward(max, 0.5);
        self.area(center, max - center, |offset, _| {
            let place = (center + offset).snapped();
            polygon_holds(corners, place).then(|| paint(place))
        });
    }

    /// One pixel thick.
    pub(crate) fn line(&mut self, from: Point, to: Point, cell: Cell) {
        let (from, to) = (from.snapped(), to.snapped());
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1.0);
        for step in 0..=steps as u32 {
            self.dot(from.toward(to, step as f32 / steps), cell);
        }
    }

    /// A quadratic curve, whose `radius` is given for each share of the way along.
    pub(crate) fn stroke(
        &mut self,
        path: [Point; 3],
        radius: impl Fn(f32) -> f32,
        paint: impl Fn(StrokePixel) -> Cell,
    ) {
        let [start, control, end] = path;
        let length = (control - start).length() + (end - control).length();
        let steps = (2.0 * length).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let along = step as f32 / steps;
            let (center, radius) = (bezier(path, along), radius(along).max(0.01));
            let heading = control.toward(end, along) - start.toward(control, along);
            let normal = at(heading.y, -heading.x);
            let lit_side = normal.with_length((1.0 / radius).copysign(LAMP.dot(normal)));
            self.dot(center, paint(StrokePixel { along, light: 0.0, place: center.snapped() }));
            self.area(center, at(radius, radius), |offset, _| {
                let (light, place) = (offset.dot(lit_side), center + offset);
                (offset.length() <= radius).then(|| paint(StrokePixel { along, light, place }))
            });
        }
    }

    /// Whether all that is drawn, with its outline, keeps this far from the sides and the ends.
    pub(crate) fn leaves_margin(&self, [across, down]: [i32; 2]) -> bool {
        let mut rows = (0..).zip(self.values().chunks(self.width as usize));
        rows.all(|(y, row): (i32, _)| {
            (0..).zip(row).all(|(x, cell): (i32, _)| {
                cell.is_none_or(|cell| {
                    let room =
                        (x.min(self.width - 1 - x) - across).min(y.min(self.height - 1 - y) - down);
                    room >= i32::from(cell.is_outlined)
                })
            })
        })
    }
}
