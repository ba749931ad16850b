//! What is done to a finished icon: emptying it, and passing a glint over it.

use crate::color::inks::Material;
use crate::color::palette::PaletteFamily;
use crate::draw::prelude::*;
use crate::draw::raster::SIDES;

/// The width of a glint, as a share of its way across the icon.
const GLINT_WIDTH: f32 = 0.2;

fn is_painted(canvas: &Canvas, x: i32, y: i32) -> bool {
    canvas.get(x, y).is_some_and(|cell| cell.material != Material::INK)
}

/// The least and the greatest that `measure` gives for a pixel within the outline.
fn extent(canvas: &Canvas, measure: fn(i32, i32) -> i32) -> [i32; 2] {
    let painted = canvas.places().filter(|&(x, y)| is_painted(canvas, x, y));
    let values = Vec::from_iter(painted.map(|(x, y)| measure(x, y)));
    [values.iter().min(), values.iter().max()].map(|end| end.copied().unwrap_or(0))
}

/// Leaves the share `fill` of its width, and makes the rest a dark hollow with a paler rim.
pub(super) fn hollow(canvas: &mut Canvas, fill: f64, inks: &mut Inks) {
    if fill >= 1.0 {
        return;
    }
    let [left, right] = extent(canvas, |x, _| x);
    let width = right - left + 1;
    // A player must be able to tell nearly full from full, and nearly empty from empty.
    let kept = ((fill * f64::from(width)).round() as i32).min(width - 1).max(i32::from(fill > 0.0));
    let inside = Cell::new(inks.of(IRON), Tone::DEEP);
    // With one hue, iron would be as dark as a full heart.
    let is_one_hue = inks.palette().family() == PaletteFamily::OneHue;
    let rim = Cell::new(inks.of(if is_one_hue { WHITE } else { IRON }), Tone::BASE);
    *canvas = canvas.map(|x, y| {
        if x < left + kept || !is_painted(canvas, x, y) {
            return canvas.get(x, y);
        }
        let is_rim = SIDES.iter().any(|[dx, dy]| !is_painted(canvas, x + dx, y + dy));
        Some(if is_rim { rim } else { inside })
    });
}

/// With a band of light `phase` of the way across it, or none at 0.
pub(super) fn glinting(still: &Canvas, phase: f32, inks: &Inks) -> Canvas {
    // Slanted so as to run along a weapon, which lies on the diagonal.
    let along = |x: i32, y: i32| 3 * x + y;
    let [first, last] = extent(still, along);
    still.map(|x, y| {
        let cell = still.get(x, y)?;
        let share = (along(x, y) - first) as f32 / (last - first).max(1) as f32;
        if phase == 0.0 || (share - phase).abs() > GLINT_WIDTH / 2.0 {
            return Some(cell);
        }
        // What can get no lighter, such as a white symbol, shimmers darker.
        let color = |tone| inks.color(cell.material, tone);
        let is_lightest = color(Tone::GLINT) == color(Tone::BASE);
        Some(cell.shifted(if is_lightest { -1 } else { 2 }))
    })
}
