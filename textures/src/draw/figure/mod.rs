//! Piles of shapes and hand-placed pixels, built in Rust or read from figure files.

mod expression;
mod file;
mod pixels;
mod scope;
mod statement;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

pub(crate) use self::expression::path;
pub(crate) use self::file::Figures;
pub(crate) use self::scope::Inputs;
use super::canvas::{Canvas, Cell};
use super::geometry::{Point, Transform, at};
use super::light::{Relief, View};
use super::shape::{Shape, disc};
use super::stamp::{Orientation, Stamp};
use crate::color::inks::{Inks, Material, Tone};
use crate::color::paint::{INK, Paint};

/// Pieces from back to front.
#[derive(Clone, Default)]
pub(crate) struct Figure {
    pieces: Vec<Piece>,
    anchors: Vec<Anchor>,
}

#[derive(Clone)]
struct Piece {
    body: Body,
    /// It is left out where it would be only noise.
    is_detail: bool,
    /// Empty outside a `part`.
    part: &'static str,
}

#[derive(Clone)]
enum Body {
    Shape { shape: Shape, paint: Paint, relief: Relief },
    Pixels { stamp: Arc<Stamp>, paints: Vec<Paint>, place: Point, orientation: Orientation },
}

#[derive(Clone, Copy)]
struct Anchor {
    name: &'static str,
    place: Point,
}

impl Figure {
    pub(crate) fn add(&mut self, shape: Shape, paint: Paint, relief: Relief) {
        self.push(Body::Shape { shape, paint, relief }, false);
    }

    /// Adds a piece that is left out where it would be only noise.
    pub(crate) fn detail(&mut self, shape: Shape, paint: Paint, relief: Relief) {
        self.push(Body::Shape { shape, paint, relief }, true);
    }

    /// Adds a fine line or patch that is `steps` lighter than what it lies on.
    pub(crate) fn carve(&mut self, shape: Shape, steps: i8) {
        self.detail(shape, INK, Relief::Carve(steps));
    }

    /// Adds a round, polished stone.
    pub(crate) fn gem(&mut self, x: f32, y: f32, radius: f32, paint: Paint) {
        self.add(disc(x, y, radius), paint, Relief::Round(radius));
        let glint = disc(x - 0.3 * radius, y - 0.3 * radius, 0.3 * radius);
        self.detail(glint, paint, Relief::Flat(Tone::GLINT));
    }

    fn push(&mut self, body: Body, is_detail: bool) {
        self.pieces.push(Piece { body, is_detail, part: "" });
    }

    /// Lays another figure over this one.
    pub(crate) fn append(&mut self, other: Self) {
        self.pieces.extend(other.pieces);
        self.anchors.extend(other.anchors);
    }

    /// A place that its file names, such as a hand's grip.
    pub(crate) fn anchor(&self, name: &str) -> Option<Point> {
        self.anchors.iter().rfind(|anchor| anchor.name == name).map(|anchor| anchor.place)
    }

    /// Hand-placed pixels move and flip, turn to the nearest quarter, and keep their size.
    pub(crate) fn transformed(mut self, transform: Transform) -> Self {
        self.anchors.iter_mut().for_each(|anchor| anchor.place = transform.apply(anchor.place));
        self.pieces.iter_mut().for_each(|piece| piece.body.transform(transform));
        self
    }

    /// Removes the pieces of one `part`, and gives them as a figure.
    pub(crate) fn take_part(&mut self, name: &str) -> Self {
        let pieces = self.pieces.extract_if(.., |piece| piece.part == name).collect();
        Self { pieces, ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// With its reflection across `x = 0`.
    pub(crate) fn paired(mut self) -> Self {
        let mut reflections = Vec::new();
        for piece in &mut self.pieces {
            match &mut piece.body {
                Body::Shape { shape, .. } => *shape = shape.clone().paired(),
                Body::Pixels { .. } => reflections.push(piece.clone()),
            }
        }
        reflections.iter_mut().for_each(|piece| piece.body.transform(Transform::Flipped));
        self.pieces.extend(reflections);
        self
    }

    /// `count` copies in a row, each `step` from the one before.
    pub(crate) fn repeated(self, count: u32, step: Point) -> Self {
        let mut row = Self::default();
        for number in 0..count {
            row.append(self.clone().transformed(Transform::Moved(step * number as f32)));
        }
        row
    }

    /// Changes each of its shapes.
    pub(crate) fn map(mut self, change: impl Fn(Shape) -> Shape) -> Self {
        for piece in &mut self.pieces {
            if let Body::Shape { shape, .. } = &mut piece.body {
                *shape = change(shape.clone());
            }
        }
        self
    }

    /// Draws it on a clear canvas and finishes it as a sprite.
    pub(crate) fn draw_sprite(&self, canvas: &mut Canvas, inks: &mut Inks, view: View) {
        self.draw(canvas, inks, view);
        canvas.tidy();
        if !view.shows_detail() {
            canvas.despeckle(inks);
        }
        canvas.outline();
    }

    /// Each run of pieces with one `part` name is a part of the canvas, counted from 1.
    pub(crate) fn draw(&self, canvas: &mut Canvas, inks: &mut Inks, view: View) {
        let mut under: Option<Material> = None;
        for (part, pieces) in (1..).zip(self.pieces.chunk_by(|a, b| a.part == b.part)) {
            for piece in pieces.iter().filter(|piece| !piece.is_detail || view.shows_detail()) {
                match &piece.body {
                    Body::Shape { shape, paint, relief } => {
                        // A dye has no edge of its own, so only its colour can set it apart.
                        let dyed = under.filter(|_| matches!(relief, Relief::Dye));
                        let material = inks.apart_from(*paint, dyed.as_slice());
                        under = Some(material).filter(|&it| it != Material::INK).or(under);
                        let ink = Cell::new(material, Tone::BASE).in_part(part);
                        canvas.fill(shape, *relief, ink, view);
                    }
                    Body::Pixels { stamp, paints, place, orientation } => {
                        let materials = Vec::from_iter(paints.iter().map(|&paint| inks.of(paint)));
                        let corner = (*place * view.scale + view.origin + at(0.5, 0.5)).pixel();
                        stamp.draw(canvas, &materials, corner, *orientation, part);
                    }
                }
            }
        }
    }
}

impl Body {
    fn transform(&mut self, transform: Transform) {
        match self {
            Self::Shape { shape, relief, .. } => {
                *shape = shape.clone().transformed(transform);
                if let (
                    Transform::Scaled(by),
                    Relief::Bevel(width) | Relief::Sunk(width) | Relief::Round(width),
                ) = (transform, relief)
                {
                    *width *= by.x.min(by.y);
                }
            }
            Self::Pixels { place, orientation, .. } => {
                *place = transform.apply(*place);
                match transform {
                    Transform::Flipped => {
                        orientation.is_flipped ^= true;
                        orientation.quarter_turns *= -1;
                    }
                    Transform::Turned(degrees) => {
                        orientation.quarter_turns += (degrees / 90.0).round() as i32;
                    }
                    Transform::Moved(_) | Transform::Scaled(_) => {}
                }
            }
        }
    }
}
