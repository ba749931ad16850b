//! Turns a map of parts into pixels. Light comes from above the nose, so both halves match.

use seedkiln_core::Seed;

use super::canvas::{Canvas, Cell, Mount, Paint, SIDES};
use super::faction::Colors;
use crate::Texture;
use crate::color::oklch::Rgba;
use crate::draw::dice::Dice;
use crate::draw::normals::normal_pixel;

/// Below this size a line between parts would leave nothing of the parts.
const SMALLEST_WITH_LINES: i32 = 28;
const SMALLEST_WITH_SEAMS: i32 = 40;

/// The shaded and outlined ship.
pub(super) fn draw(canvas: &Canvas, colors: &Colors, picture: &mut Texture) {
    for [x, y] in canvas.places() {
        let cell = canvas.get(x, y);
        if cell.part > 0 {
            set_both(picture, x, y, [colors.of(cell.paint, tone(canvas, x, y)); 2]);
        } else if SIDES.iter().any(|[dx, dy]| canvas.is_solid(x + dx, y + dy)) {
            set_both(picture, x, y, [colors.outline; 2]);
        }
    }
}

fn tone(canvas: &Canvas, x: i32, y: i32) -> i8 {
    let cell = canvas.get(x, y);
    if matches!(cell.paint, Paint::Glass | Paint::Glow) {
        return cell.tone;
    }
    let [ahead, inward, outward, behind] = SIDES.map(|[dx, dy]| canvas.get(x + dx, y + dy));
    let is_higher = |other: Cell| other.part > cell.part;
    if canvas.size < SMALLEST_WITH_LINES {
        return match cell.tone {
            tone if is_higher(inward) || is_higher(ahead) => (tone - 1).min(-1),
            tone if ahead.part < cell.part => tone.max(0) + 1,
            tone => tone,
        };
    }
    if is_higher(ahead) || is_higher(inward) {
        return if canvas.size < SMALLEST_WITH_SEAMS { -2 } else { -3 };
    }
    if is_higher(outward) || is_higher(behind) {
        return if canvas.size < SMALLEST_WITH_SEAMS { -1 } else { -2 };
    }
    let reach = (canvas.size + 8) / 40 + 1;
    if (2..=reach).any(|step| is_higher(canvas.get(x - step / 2, y - step))) {
        return (cell.tone - 1).clamp(-2, -1);
    }
    if ahead.part < cell.part {
        return cell.tone.max(0) + 1;
    }
    if behind.part < cell.part {
        return (cell.tone - 1).max(-2);
    }
    let is_seam = |other: Cell| other.part == cell.part && other.panel != cell.panel;
    if canvas.size >= SMALLEST_WITH_SEAMS && (is_seam(behind) || is_seam(outward)) {
        return (cell.tone - 1).max(-2);
    }
    cell.tone + i8::from(canvas.size >= 2 * SMALLEST_WITH_SEAMS && is_seam(ahead) && cell.tone < 1)
}

/// A flame behind each engine, as it is at `phase` of its loop.
pub(super) fn draw_flames(
    canvas: &Canvas,
    colors: &Colors,
    seed: Seed,
    phase: f32,
    picture: &mut Texture,
) {
    let mut dice = Dice::new(seed);
    for &Mount { x: centre, y: top, radius } in &canvas.engines {
        let turn = std::f32::consts::TAU * (phase + dice.between(0.0, 1.0));
        // The core pulses a quarter turn after the length, so a flame never retraces its frames.
        let (stretch, pulse) = libm::sincosf(turn);
        let flicker = 0.78 + 0.22 * stretch;
        let length = (radius * 3.5 + 2.0).min((canvas.size - top) as f32) * flicker + 0.5;
        for x in ((centre - radius) as i32).max(0)..(centre + radius) as i32 {
            let across = (x as f32 + 0.5 - centre).abs() / radius;
            let reach = length * (1.0 - across * (0.55 + 0.4 * across));
            let rows = (top..top + reach.round() as i32).take_while(|&y| !canvas.is_solid(x, y));
            for y in rows {
                // A thin flame has no room for a white core.
                let rim = if radius > 1.0 { across * across * 0.5 } else { 0.25 };
                let tone = match ((y - top) as f32 + 0.5) / reach + rim + 0.12 * pulse {
                    ..0.42 => 2,
                    ..0.65 => 1,
                    ..0.9 => 0,
                    _ => -1,
                };
                set_both(picture, x, y, [colors.of(Paint::Glow, tone); 2]);
            }
        }
    }
}

/// Replaces each visible pixel with the way that it faces.
pub(super) fn draw_normals(canvas: &Canvas, flip_green: bool, picture: &mut Texture) {
    for [x, y] in canvas.places() {
        if picture.pixel((canvas.size / 2 + x) as u32, y as u32).is_none_or(|pixel| pixel[3] == 0) {
            continue;
        }
        let cell = canvas.get(x, y);
        let drops =
            SIDES.into_iter().filter(|[dx, dy]| canvas.get(x + dx, y + dy).part < cell.part);
        let [out, back] = drops.fold(cell.slope, |[out, back], [dx, dy]| {
            [out + 0.6 * dx as f32, back + 0.6 * dy as f32]
        });
        let out = if x == 0 && canvas.size % 2 == 1 { 0.0 } else { out };
        set_both(
            picture,
            x,
            y,
            [-out, out].map(|side| normal_pixel([side, back, 0.8], flip_green)),
        );
    }
}

fn set_both(picture: &mut Texture, x: i32, y: i32, [left, right]: [Rgba; 2]) {
    let size = picture.width() as i32;
    picture.set((size - 1) / 2 - x, y, left);
    picture.set(size / 2 + x, y, right);
}
