//! Finishes a ship's body. Light comes from above the nose, so both halves match.

use seedkiln_core::Seed;

use super::body::{Body, Finish, Mount};
use crate::Texture;
use crate::color::oklch::{Rgba, lab_of};
use crate::draw::normals::normal_pixel;
use crate::draw::prelude::*;

/// Below this size a line between parts would leave nothing of the parts.
const SMALLEST_WITH_LINES: i32 = 28;
const SMALLEST_WITH_SEAMS: i32 = 40;
const SMALLEST_WITH_LIT_SEAMS: i32 = 80;
/// The lightness below which a hull is dark.
const DARK: f32 = 0.62;
/// How much a level surface faces the viewer, beside its slopes.
const FACING: f32 = 0.8;

/// The shaded and outlined ship.
pub(super) fn draw(body: &Body, inks: &Inks) -> Texture {
    let mut canvas = body.canvas.clone();
    if body.size >= SMALLEST_WITH_SEAMS {
        draw_seams(body, &mut canvas);
    }
    canvas.light_edges();
    if body.size >= SMALLEST_WITH_LINES {
        canvas.cast_shadows((body.size + 8) / 40 + 1);
    }
    match body.size {
        SMALLEST_WITH_SEAMS.. => canvas.line_parts(Tone::LINE, Some(Tone::DEEP)),
        SMALLEST_WITH_LINES.. => canvas.line_parts(Tone::DEEP, Some(Tone::SHADE)),
        _ => canvas.line_parts(Tone::SHADE, None),
    }
    if body.is_flat() {
        // Trim and metal keep one tone, and the hull shows the form.
        let shaded = [Finish::Hull, Finish::Cargo].map(|finish| body.materials.of(finish));
        // A dark hull would sink into its outline if it were shaded too.
        let is_dark = lab_of(inks.color(body.materials.of(Finish::Hull), Tone::BASE))[0] < DARK;
        let darkest = if is_dark { Tone::BASE } else { Tone::SHADE };
        canvas.retone(|_, _, _, cell| match shaded.contains(&cell.material) {
            true => Some(cell.tone.clamp(darkest, Tone::LIT)),
            false => Some(Tone::BASE),
        });
    }
    if body.size < SMALLEST_WITH_LINES {
        canvas.despeckle(inks);
    }
    canvas.outline();
    let pixels = canvas.map(|x, y| canvas.color(x, y, inks)).unfolded(|color| color);
    Texture::new(body.size as u32, body.size as u32, pixels.values().to_vec())
}

fn draw_seams(body: &Body, canvas: &mut Canvas) {
    canvas.retone(|canvas, x, y, Cell { part, tone, .. }| {
        let panel = body.panels.get(x, y);
        let is_seam =
            |x: i32, y: i32| body.panels.get(x, y) != panel && canvas.part_at(x, y) == part;
        if is_seam(x, y + 1) || is_seam(x + 1, y) {
            return Some(tone.shifted(-1));
        }
        let is_lit = body.size >= SMALLEST_WITH_LIT_SEAMS && tone < Tone::LIT && is_seam(x, y - 1);
        is_lit.then(|| tone.shifted(1))
    });
}

/// A flame behind each engine, as it is at `phase` of its loop.
pub(super) fn draw_flames(body: &Body, inks: &Inks, seed: Seed, phase: f32, picture: &mut Texture) {
    let mut dice = Dice::new(seed);
    for &Mount { x: center, y: top, radius } in &body.engines {
        let turn = std::f32::consts::TAU * (phase + dice.between(0.0, 1.0));
        // The core pulses a quarter turn after the length, so a flame never retraces its frames.
        let (stretch, pulse) = libm::sincosf(turn);
        let flicker = 0.78 + 0.22 * stretch;
        let length = (radius * 3.5 + 2.0).min((body.size - top) as f32) * flicker + 0.5;
        for x in ((center - radius) as i32).max(0)..(center + radius) as i32 {
            let across = (x as f32 + 0.5 - center).abs() / radius;
            let reach = length * (1.0 - across * (0.55 + 0.4 * across));
            let rows = (top..top + reach.round() as i32).take_while(|&y| !body.is_solid(x, y));
            for y in rows {
                // A thin flame has no room for a white core.
                let rim = if radius > 1.0 { across * across * 0.5 } else { 0.25 };
                let tone = match ((y - top) as f32 + 0.5) / reach + rim + 0.12 * pulse {
                    _ if body.is_flat() && (y > top || radius < 1.0) => Tone::BASE,
                    _ if body.is_flat() => Tone::GLINT,
                    ..0.42 => Tone::GLINT,
                    ..0.65 => Tone::LIT,
                    ..0.9 => Tone::BASE,
                    _ => Tone::SHADE,
                };
                let color = inks.color(body.materials.of(Finish::Glow), tone);
                picture.set((body.size - 1) / 2 - x, y, color);
                picture.set(body.size / 2 + x, y, color);
            }
        }
    }
}

/// The way that every pixel of the frame faces, whether it is drawn or not.
pub(super) fn normals(body: &Body, flip_green: bool) -> Vec<Rgba> {
    let slopes = body.slopes.map(|x, y| {
        let slope = body.slopes.get(x, y) + body.canvas.edge_slope(x, y);
        if x == 0 && body.size % 2 == 1 { at(0.0, slope.y) } else { slope }
    });
    let slopes = slopes.unfolded(|slope| Transform::Flipped.apply(slope));
    let level = normal_pixel([0.0, 0.0, FACING], flip_green);
    let pixel = |&slope: &Point| match slope {
        Point::ORIGIN => level,
        Point { x, y } => normal_pixel([x, y, FACING], flip_green),
    };
    slopes.values().iter().map(pixel).collect()
}
