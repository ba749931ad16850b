//! Gives each pixel one colour or none, without losing lines and dots thinner than a pixel.

use super::drawing::{VectorShape, extent};
use super::raster::Placement;
use crate::Texture;
use crate::color::oklch::{CLEAR, Rgba};

/// Coverage runs from 0 to this.
const FULL: usize = 64;
const HALF: u8 = FULL as u8 / 2;
/// In square pixels, the shapes that may straddle several pixels and win none.
const DOT_AREAS: std::ops::Range<f64> = 0.4..1.5;

/// The colour that covers most of a pixel, and how much of the pixel is covered at all.
pub(super) fn commonest(cell: &mut [Rgba]) -> (Rgba, u8) {
    if cell[1..] == cell[..cell.len() - 1] {
        return (cell[0], FULL as u8 * u8::from(cell[0][3] > 0));
    }
    let coverage = cell.iter().filter(|sample| sample[3] > 0).count() * FULL / cell.len();
    cell.sort_unstable_by_key(|&sample| u32::from_le_bytes(sample));
    let runs = cell.chunk_by(|a, b| a == b).filter(|run| run[0][3] > 0);
    (runs.max_by_key(|run| run.len()).map_or(CLEAR, |run| run[0]), coverage as u8)
}

/// Clears the pixels that are less than half covered, except along the middle of a thin line.
pub(super) fn trim(picture: &mut Texture, coverage: &[u8]) {
    let [width, height] = [picture.width(), picture.height()].map(|side| side as i32);
    let covered = |x: i32, y: i32| {
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        if is_inside { coverage[(y * width + x) as usize] } else { 0 }
    };
    for (at, &own) in (0..).zip(coverage).filter(|(_, own)| (1..HALF).contains(*own)) {
        let (x, y) = (at % width, at / width);
        let is_ridge = |(dx, dy): (i32, i32)| {
            let (before, after) = (covered(x - dx, y - dy), covered(x + dx, y + dy));
            own > before && own >= after && before + own + after >= HALF
        };
        // A line runs on both ways; the tip of a knee or an ear does not.
        let runs_on = |(dx, dy): (i32, i32), way: i32| {
            let (x, y) = (x + way * dy, y + way * dx);
            let has_left = !(0..width).contains(&x) || !(0..height).contains(&y);
            has_left
                || covered(x - dx, y - dy) + covered(x, y) + covered(x + dx, y + dy) >= HALF / 2
        };
        let is_line = |across| is_ridge(across) && runs_on(across, 1) && runs_on(across, -1);
        if ![(1, 0), (0, 1)].into_iter().any(is_line) {
            picture.set(x, y, CLEAR);
        }
    }
}

/// For a shape as small as an eye, the top left corner of the pixel that should show it.
pub(super) fn dot(shape: &VectorShape, placement: Placement) -> Option<[f64; 2]> {
    let [left, top, right, bottom] = extent(shape.points())?.map(f64::from);
    let is_compact = (right - left).max(bottom - top) * placement.scale < 2.0;
    (is_compact && DOT_AREAS.contains(&(shape.area() * placement.scale * placement.scale)))
        .then(|| placement.to_pixels([(left + right) / 2.0, (top + bottom) / 2.0]).map(f64::floor))
}
