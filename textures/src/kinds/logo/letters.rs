//! Enlarges a font's glyphs into smooth, large letters.

use super::LogoType;
use super::layout::{Layout, Line, pixels};
use super::style::{Baseline, Look, Style};
use crate::draw::raster::Raster;
use crate::kinds::font::face::Face;
use crate::kinds::font::glyph::Glyph;

/// The longest step of a slope, in the font's pixels. A longer one is a straight edge.
const LONGEST_STEP: i32 = 2;
/// The fillet where a serif or a bar meets a stem, in the font's pixels.
const BRACKET: f32 = 0.4;

pub(super) type Letters = Raster<Option<Spot>>;

/// A pixel of a letter.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// Both from 0.
    pub(super) line: usize,
    pub(super) letter: usize,
    /// 0 at the top of a capital, and 1 on the baseline.
    pub(super) level: f32,
    /// That of its line.
    pub(super) unit: i32,
}

pub(super) fn draw(layout: &Layout, face: &Face, look: &Look) -> Letters {
    let (style, mut letters) =
        (look.kind.style(), Letters::new(layout.size.width, layout.size.height));
    let mut letter = 0;
    for (number, line) in layout.lines.iter().enumerate() {
        let Line { unit, tracking, .. } = *line;
        let cap_height = face.metrics.cap_height * unit;
        let start = (letters.width - line.width) / 2;
        for (place, (pen, glyph)) in (0..).zip(face.place(&line.text)) {
            let left = start + pen * unit + place * tracking;
            let from_middle = (2 * left + glyph.width * unit) as f32 / letters.width as f32 - 1.0;
            let lift = match look.baseline {
                Baseline::Level => 0.0,
                Baseline::Arched => 1.0 - 2.0 * from_middle * from_middle,
                Baseline::Bouncing => [0.35, -0.25, 0.2, -0.35][place as usize % 4],
            };
            let baseline = line.baseline - pixels(lift, layout.unit);
            let is_tube = look.kind == LogoType::Neon && face.metrics.stem == 1;
            let shape = if is_tube { tubes(glyph, unit) } else { enlarged(glyph, unit, &style) };
            for (x, y) in shape.places().filter(|&(x, y)| shape.get(x, y)) {
                let lean = (style.slant * (-y - cap_height / 2) as f32).floor() as i32;
                let level = 1.0 + (y as f32 + 0.5) / cap_height as f32;
                letters.set(
                    left + x + lean,
                    baseline + y,
                    Some(Spot { line: number, letter, level, unit }),
                );
            }
            letter += usize::from(!glyph.pixels.is_empty());
        }
    }
    letters
}

fn enlarged(glyph: &Glyph, unit: i32, style: &Style) -> Raster<bool> {
    let mut shape =
        blank(glyph, unit).map(|x, y| glyph.has(x.div_euclid(unit), y.div_euclid(unit)));
    for Notch { corner, toward, legs } in notches(glyph) {
        let [width, height] = legs.map(|leg| pixels(leg, unit));
        for (across, down) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            if (2 * across + 1) * height + (2 * down + 1) * width <= 2 * width * height {
                let place = |axis: usize, along: i32| match toward[axis] {
                    1 => (corner[axis] + 1) * unit - 1 - along,
                    _ => corner[axis] * unit + along,
                };
                shape.set(place(0, across), place(1, down), true);
            }
        }
    }
    let heavy = rounded(&shape.grown(style.growth(unit)), pixels(style.rounding, unit));
    heavy.map(|x, y| heavy.get(x, y) && (shape.get(x, y) || !is_in_slit(glyph, unit, [x, y])))
}

/// Whether a pixel lies in the middle of a gap of one unit, such as an `e`'s eye, which must stay open.
fn is_in_slit(glyph: &Glyph, unit: i32, place: [i32; 2]) -> bool {
    let [x, y] = place.map(|along| along.div_euclid(unit));
    let wall = (unit - 1) / 4;
    let [is_mid_column, is_mid_row] =
        place.map(|along| (wall..unit - wall).contains(&along.rem_euclid(unit)));
    is_mid_row && glyph.has(x, y - 1) && glyph.has(x, y + 1)
        || is_mid_column && glyph.has(x - 1, y) && glyph.has(x + 1, y)
}

/// Round tubes from the middle of each of a glyph's pixels to its neighbours'.
fn tubes(glyph: &Glyph, unit: i32) -> Raster<bool> {
    let mut core = blank(glyph, unit);
    for &[x, y] in &glyph.pixels {
        let is_joined = |&[dx, dy]: &[i32; 2]| {
            glyph.has(x + dx, y + dy)
                && (dx * dy == 0 || !glyph.has(x + dx, y) && !glyph.has(x, y + dy))
        };
        for [dx, dy] in [[0, 0], [1, 0], [0, 1], [1, 1], [1, -1]].into_iter().filter(is_joined) {
            for step in 0..=unit {
                core.set(x * unit + unit / 2 + step * dx, y * unit + unit / 2 + step * dy, true);
            }
        }
    }
    core.grown((2 * unit + 2) / 5)
}

/// Room for an enlarged glyph, with its origin at the pen.
fn blank(glyph: &Glyph, unit: i32) -> Raster<bool> {
    let rows = glyph.rows();
    let [width, height] = [glyph.width, rows.len() as i32].map(|side| ((side + 2) * unit) as u32);
    Raster::new(width, height).with_origin([unit, unit - rows.start * unit])
}

/// An inside corner of a glyph, such as a step of a slope, which a triangle fills.
struct Notch {
    /// The clear pixel in the corner.
    corner: [i32; 2],
    /// Which way the corner lies from it.
    toward: [i32; 2],
    /// The triangle's width and height, in the font's pixels.
    legs: [f32; 2],
}

fn notches(glyph: &Glyph) -> Vec<Notch> {
    let mut notches = Vec::new();
    for (x, y) in glyph.columns().flat_map(|x| glyph.rows().map(move |y| (x, y))) {
        for [dx, dy] in [[-1, -1], [1, -1], [-1, 1], [1, 1]] {
            if glyph.has(x, y) || !glyph.has(x + dx, y) || !glyph.has(x, y + dy) {
                continue;
            }
            // How far a wall runs before it turns away. One that meets another wall is no step.
            let run = |[sx, sy]: [i32; 2], [wx, wy]: [i32; 2]| {
                let mut open =
                    (1..=LONGEST_STEP).take_while(|n| !glyph.has(x + n * sx, y + n * sy));
                open.find(|n| !glyph.has(x + n * sx + wx, y + n * sy + wy))
            };
            let is_joint = !glyph.has(x + dx, y + dy);
            let legs = match [run([-dx, 0], [0, dy]), run([0, -dy], [dx, 0])] {
                [Some(across), Some(down)] if across.min(down) == 1 => [across as f32, down as f32],
                _ if is_joint => [1.0; 2],
                [Some(1), _] | [_, Some(1)] => [BRACKET; 2],
                _ => continue,
            };
            notches.push(Notch { corner: [x, y], toward: [dx, dy], legs });
        }
    }
    notches
}

/// The steps to every pixel within about `radius`.
pub(super) fn disc_of(radius: i32) -> Vec<[i32; 2]> {
    let square = (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| [x, y]));
    square.filter(|[x, y]| x * x + y * y <= radius * radius + radius / 2).collect()
}

impl Raster<bool> {
    /// With every pixel within `radius` of it.
    pub(super) fn grown(&self, radius: i32) -> Self {
        let (mut grown, disc) = (self.clone(), disc_of(radius));
        let is_inside = |x: i32, y: i32| {
            [-1, 1].iter().all(|step| self.get(x + step, y) && self.get(x, y + step))
        };
        for (x, y) in self.places().filter(|&(x, y)| self.get(x, y) && !is_inside(x, y)) {
            disc.iter().for_each(|[dx, dy]| grown.set(x + dx, y + dy, true));
        }
        grown
    }
}

/// Each pixel sides with most of those round it.
fn rounded(shape: &Raster<bool>, radius: i32) -> Raster<bool> {
    let disc = disc_of(radius);
    shape.map(|x, y| {
        2 * disc.iter().filter(|[dx, dy]| shape.get(x + dx, y + dy)).count() > disc.len()
    })
}
