//! Draws one pose. The body is written for a 16 px grid and is stretched and enlarged; the face
//! and ornaments are then stamped on it from grids made for the size, so they are never squashed.

use super::Beast;
use super::poses::Pose;
use crate::color::inks::Material;
use crate::draw::prelude::*;
use crate::draw::raster::SIDES;

/// The largest scale that faces and ornaments are written for.
const FINEST: f32 = 2.0;

/// What a pose shows, each on a whole cell.
pub(super) struct Layers {
    pub(super) body: Canvas,
    /// A bite, a flame or a puff of smoke.
    pub(super) effect: Option<Canvas>,
}

impl Beast<'_> {
    pub(super) fn draw(&self, mut figure: Figure, pose: &Pose, inks: &mut Inks) -> Layers {
        let (scale, even) = (self.scale(), at(1.0, 1.0));
        let fine_scale = scale.min(FINEST);
        let stretch = at(pose.get("wide").unwrap_or(1.0), pose.get("tall").unwrap_or(1.0));
        let [fine, effect] = ["fine", "effect"].map(|part| figure.take_part(part));

        let mut body = self.plain(&figure, inks);
        body = body.map(|x, y| body.get(x, y).map(|cell| Cell { is_fixed: false, ..cell }));
        body = body.resampled(fine_scale, stretch, &self.canvas(fine_scale));
        if scale > 1.0 {
            body.line_parts(Tone::DEEP, None);
            body.light_rim();
        }
        fine.transformed(Transform::Scaled(stretch * fine_scale)).draw(
            &mut body,
            inks,
            View::PIXELS,
        );
        let cell = self.canvas(scale);
        if scale > fine_scale {
            body = body.resampled(scale / fine_scale, even, &cell);
        }
        if pose.get("flash").is_some() {
            body.flash(inks.of(WHITE));
        }
        if pose.get("upturned").is_some() {
            let [_, top, ..] = body.drawn_span().unwrap_or_default();
            body = body.map(|x, y| body.get(x, top - 1 - y));
        }

        let [right, down] = ["x", "y"].map(|way| (pose.get(way).unwrap_or(0.0) * scale) as i32);
        let placed = |layer: &Canvas| {
            let mut moved = cell.map(|x, y| layer.get(x - right, y - down));
            moved.outline();
            moved
        };
        let effect = (!effect.is_empty())
            .then(|| placed(&self.plain(&effect, inks).resampled(scale, even, &cell)));
        Layers { body: placed(&body), effect }
    }

    /// A figure as it is written.
    fn plain(&self, figure: &Figure, inks: &mut Inks) -> Canvas {
        let mut canvas = self.canvas(1.0);
        figure.draw(&mut canvas, inks, View::PIXELS);
        canvas
    }
}

impl Canvas {
    /// Adds a fine light along upper edges, and a fine shade along lower ones.
    fn light_rim(&mut self) {
        self.retone(|canvas, x, y, cell| {
            let is_open = |dx: i32, dy: i32| canvas.part_at(x + dx, y + dy) < cell.part;
            let is_lit = !canvas.is_drawn(x, y - 1) && cell.tone <= Tone::BASE;
            let is_shaded = (is_open(0, 1) || !canvas.is_drawn(x + 1, y)) && cell.tone > Tone::DEEP;
            (is_lit != is_shaded).then(|| cell.tone.shifted(if is_lit { 1 } else { -1 }))
        });
    }

    /// Whitens all but the eyes, and any ink that serves as the outline.
    fn flash(&mut self, white: Material) {
        *self = self.map(|x, y| {
            let cell = self.get(x, y)?;
            let is_edge = || SIDES.iter().any(|[dx, dy]| !self.is_drawn(x + dx, y + dy));
            let stays = cell.material == Material::INK && (cell.is_fixed || is_edge());
            Some(if stays { cell } else { Cell { material: white, tone: Tone::BASE, ..cell } })
        });
    }
}
