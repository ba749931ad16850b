//! Turns one frame's shapes into pixels.
//!
//! tiny-skia says only which samples a shape covers. Each sample keeps its own colour until the
//! frame is done, so shapes that share an edge leave no seam, and all mixing is in whole numbers.

use seedkiln_core::SettingError;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Transform};

use super::clip::cut;
use super::crisp;
use super::drawing::{VectorShape, extent};
use crate::color::oklch::{CLEAR, Rgba};
use crate::{Size, Texture};

/// Samples along the side of a tile. Drawing tile by tile bounds the memory at any size.
const TILE: usize = 1024;
/// Samples that are blended together if they are all alike.
const BLOCK: usize = 32;
/// tiny-skia works in fixed point, so polygons are first cut off this many pixels from the origin.
const REACH: f64 = 8192.0;
/// The most pixels that a sheet's shapes may paint, overlaps included.
const MOST_EFFORT: f64 = (1_u64 << 32) as f64;
/// An edge that crosses a row costs about as much as painting this many pixels.
const EDGE_EFFORT: f64 = 16.0;

/// Where a drawing's units land in a frame: a point is scaled, then shifted.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) scale: f64,
    pub(super) shift: [f64; 2],
    /// Left, top, width and height of what is shown, in the drawing's units.
    pub(super) view: [f64; 4],
}

impl Placement {
    pub(super) fn to_pixels(self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis: usize| point[axis] * self.scale + self.shift[axis])
    }

    /// The view's left, top, right and bottom in samples. A thin view keeps at least one.
    fn view_edges(self, per_pixel: usize) -> [usize; 4] {
        let [left, top, width, height] = self.view;
        let corners = [[left, top], [left + width, top + height]].map(|at| self.to_pixels(at));
        let [[left, top], [right, bottom]] =
            corners.map(|corner| corner.map(|n| (n * per_pixel as f64).round() as usize));
        [left, top, right.max(left + 1), bottom.max(top + 1)]
    }
}

/// Refuses a drawing that would take minutes.
pub(super) fn check_effort<'a>(
    shapes: impl Iterator<Item = &'a VectorShape>,
    placement: Placement,
    size: Size,
) -> Result<(), SettingError> {
    let pixels = |length: f32, side: u32| (f64::from(length) * placement.scale).min(side.into());
    let effort = |shape: &VectorShape| {
        let [left, top, right, bottom] = extent(shape.points()).unwrap_or_default();
        let edges = shape.rings.iter().flat_map(|ring| ring.windows(2));
        let rows: f64 =
            edges.map(|ends| pixels((ends[1][1] - ends[0][1]).abs(), size.height)).sum();
        pixels(right - left, size.width) * pixels(bottom - top, size.height) + EDGE_EFFORT * rows
    };
    if shapes.map(effort).sum::<f64>() <= MOST_EFFORT {
        return Ok(());
    }
    let message = "so many shapes would take too long to draw at this size";
    Err(SettingError::new(message, "lower it, or draw fewer frames").in_key("size"))
}

pub(super) fn draw<'a>(
    shapes: impl Iterator<Item = (&'a VectorShape, Rgba)>,
    placement: Placement,
    is_smooth: bool,
    picture: &mut Texture,
) {
    let [width, height] = [picture.width(), picture.height()].map(|side| side as usize);
    let per_pixel = if width.max(height) <= 128 { 8 } else { 4 };
    let mut fills = Vec::new();
    for (shape, color) in shapes.filter(|(_, color)| color[3] > 0) {
        fills.extend(Fill::new(shape, color, placement, per_pixel));
        let dot = crisp::dot(shape, placement).filter(|_| !is_smooth && color[3] == 255);
        fills.extend(dot.and_then(|corner| Fill::pixel(corner, color, per_pixel)));
    }
    let mut coverage = vec![0; width * height];
    let step = TILE / per_pixel;
    let mut cell = Vec::with_capacity(per_pixel * per_pixel);
    for top in (0..height).step_by(step) {
        for left in (0..width).step_by(step) {
            let [across, down] = [step.min(width - left), step.min(height - top)];
            let [corner, size] = [[left, top], [across, down]].map(|p| p.map(|n| n * per_pixel));
            let mut samples = sample(&fills, corner, size);
            clear_outside(&mut samples, corner, size[0], placement.view_edges(per_pixel));
            for (y, band) in samples.chunks(size[0] * per_pixel).enumerate() {
                for x in 0..across {
                    cell.clear();
                    for row in band.chunks(size[0]) {
                        cell.extend_from_slice(&row[x * per_pixel..][..per_pixel]);
                    }
                    let at = (top + y) * width + left + x;
                    (picture.pixels_mut()[at], coverage[at]) = match is_smooth {
                        true if cell[1..] == cell[..cell.len() - 1] => (cell[0], 0),
                        true => (average(&cell), 0),
                        false => crisp::commonest(&mut cell),
                    };
                }
            }
        }
    }
    if !is_smooth {
        crisp::trim(picture, &coverage);
    }
}

struct Fill {
    path: Path,
    rule: FillRule,
    color: Rgba,
}

impl Fill {
    fn pixel(corner: [f64; 2], color: Rgba, per_pixel: usize) -> Option<Self> {
        let side = per_pixel as f32;
        let square = Rect::from_xywh(corner[0] as f32 * side, corner[1] as f32 * side, side, side)?;
        Some(Self { path: PathBuilder::from_rect(square), rule: FillRule::Winding, color })
    }

    fn new(shape: &VectorShape, color: Rgba, place: Placement, per_pixel: usize) -> Option<Self> {
        let mut path = PathBuilder::new();
        for ring in shape.rings.iter().filter(|ring| ring.len() > 2) {
            let points = ring.iter().map(|point| place.to_pixels(point.map(f64::from))).collect();
            for (at, point) in within_reach(points).into_iter().enumerate() {
                let [x, y] = point.map(|n| (n * per_pixel as f64) as f32);
                if at == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            path.close();
        }
        let rule = if shape.is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        Some(Self { path: path.finish()?, rule, color })
    }
}

fn within_reach(points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let sides = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].into_iter();
    sides.fold(points, |points, (axis, sign)| cut(points, |point| point[axis] * sign - REACH))
}

/// Clears the samples of one tile whose middles lie outside the view.
fn clear_outside(samples: &mut [Rgba], corner: [usize; 2], width: usize, view: [usize; 4]) {
    let [left, right] = [view[0], view[2]].map(|edge| edge.saturating_sub(corner[0]).min(width));
    for (y, row) in (corner[1]..).zip(samples.chunks_mut(width)) {
        let shown = if (view[1]..view[3]).contains(&y) { left..right } else { 0..0 };
        row[..shown.start].fill(CLEAR);
        row[shown.end..].fill(CLEAR);
    }
}

/// The colour of each sample of one tile.
fn sample(fills: &[Fill], corner: [usize; 2], [width, height]: [usize; 2]) -> Vec<Rgba> {
    let mut samples = vec![CLEAR; width * height];
    let Some(mut mask) = Mask::new(width as u32, height as u32) else { return samples };
    let [left, top] = corner.map(|at| at as f32);
    let span = |from: f32, to: f32, most: usize| {
        ((from - 1.0) as usize).min(most)..((to + 2.0) as usize).min(most)
    };
    for Fill { path, rule, color } in fills {
        let bounds = path.bounds();
        let columns = span(bounds.left() - left, bounds.right() - left, width);
        let rows = span(bounds.top() - top, bounds.bottom() - top, height);
        if columns.is_empty() || rows.is_empty() {
            continue;
        }
        mask.fill_path(path, *rule, false, Transform::from_translate(-left, -top));
        let mut blend = Blend::new(*color);
        for row in rows {
            let run = row * width + columns.start..row * width + columns.end;
            let covered = &mut mask.data_mut()[run.clone()];
            if color[3] == 255 {
                samples[run].iter_mut().zip(&*covered).for_each(|(sample, &is_in)| {
                    *sample = if is_in > 0 { *color } else { *sample }
                });
            } else {
                blend.row(&mut samples[run], covered);
            }
            covered.fill(0);
        }
    }
    samples
}

/// Lays a translucent colour on samples. Neighbours are mostly equal, so it keeps its last result.
struct Blend {
    front: Rgba,
    back: Rgba,
    result: Rgba,
}

impl Blend {
    fn new(front: Rgba) -> Self {
        Self { front, back: CLEAR, result: over(front, CLEAR) }
    }

    fn row(&mut self, samples: &mut [Rgba], covered: &[u8]) {
        let (blocks, last_samples) = samples.as_chunks_mut::<BLOCK>();
        let (masks, last_covered) = covered.as_chunks::<BLOCK>();
        for (block, mask) in blocks.iter_mut().zip(masks) {
            let back = u32::from_ne_bytes(self.back);
            // With no early exit, this compares many samples at once.
            let unlike = block.iter().fold(0, |bits, &s| bits | (u32::from_ne_bytes(s) ^ back));
            if unlike == 0 && *mask == [u8::MAX; BLOCK] {
                *block = [self.result; BLOCK];
            } else if *mask != [0; BLOCK] {
                self.each(block, mask);
            }
        }
        self.each(last_samples, last_covered);
    }

    fn each(&mut self, samples: &mut [Rgba], covered: &[u8]) {
        for (sample, _) in samples.iter_mut().zip(covered).filter(|(_, is_in)| **is_in > 0) {
            if *sample != self.back {
                (self.back, self.result) = (*sample, over(self.front, *sample));
            }
            *sample = self.result;
        }
    }
}

/// `front` laid on `back`, both with straight alpha.
pub(super) fn over(front: Rgba, back: Rgba) -> Rgba {
    let front_weight = u32::from(front[3]) * 255;
    let back_weight = u32::from(back[3]) * u32::from(255 - front[3]);
    mixed([(front, front_weight), (back, back_weight)].into_iter(), 255)
}

fn average(cell: &[Rgba]) -> Rgba {
    mixed(cell.iter().map(|&sample| (sample, u32::from(sample[3]))), cell.len() as u32)
}

/// The weighted mean of some colours. Its alpha is the whole weight over `divisor`.
fn mixed(colors: impl Iterator<Item = (Rgba, u32)>, divisor: u32) -> Rgba {
    let (mut sums, mut total) = ([0; 3], 0);
    for (color, weight) in colors {
        (0..3).for_each(|channel| sums[channel] += u32::from(color[channel]) * weight);
        total += weight;
    }
    match (total + divisor / 2) / divisor {
        0 => CLEAR,
        alpha => {
            let [red, green, blue] = sums.map(|sum| ((sum + total / 2) / total) as u8);
            [red, green, blue, alpha as u8]
        }
    }
}
