//! The one light, and how a shape's relief takes it.

use super::canvas::{Canvas, Cell};
use super::geometry::{Point, at};
use super::shape::Shape;
use crate::color::inks::{Material, Tone};

/// The direction to the lamp: above, and a little to the left.
pub(crate) const LAMP: Point = at(-0.6, -0.8);
/// Details are left out where a pixel is wider than this many of a figure's units.
const COARSE_PIXEL: f32 = 7.5;
/// How far a raised shape's shadow reaches, in pixels.
const SHADOW_REACH: f32 = 0.95;
/// More than the error in a distance, in pixels.
const ROUNDING: f32 = 0.05;
/// Half the distance, in pixels, across which a slope is measured.
const SLOPE_STEP: f32 = 0.4;

/// How a shape takes the light. Widths are in the shape's own units.
#[derive(Clone, Copy)]
pub(crate) enum Relief {
    /// A flat top with an edge that slopes for this far.
    Bevel(f32),
    /// The same, pressed in.
    Sunk(f32),
    /// A cushion that curves for this far.
    Round(f32),
    /// Slopes that meet in ridges, as on a blade or a cut stone.
    Ridge,
    /// One tone, casting no shadow.
    Flat(Tone),
    /// The same, with no outline either.
    Glow(Tone),
    /// Colours what lies under it, and keeps that shading.
    Dye,
    /// Lightens what lies under it by this many tones.
    Carve(i8),
    /// Removes what lies under it.
    Erase,
}

/// Where a figure's origin lies on a canvas, and how many pixels its unit is.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub(crate) origin: Point,
    pub(crate) scale: f32,
}

impl View {
    /// For figures whose units are the canvas's own pixels.
    pub(crate) const PIXELS: Self = Self { origin: Point::ORIGIN, scale: 1.0 };

    pub(crate) fn shows_detail(self) -> bool {
        self.scale * COARSE_PIXEL >= 1.0
    }
}

impl Canvas {
    /// Fills a shape, lights it, and casts its contact shadow on what is already there.
    pub(crate) fn fill(&mut self, shape: &Shape, relief: Relief, ink: Cell, view: View) {
        let View { origin, scale } = view;
        let (min, max) = (shape.bounds.min * scale + origin, shape.bounds.max * scale + origin);
        let span = |from: f32, to: f32, limits: std::ops::Range<i32>| {
            let (from, to) = (from.floor() as i32 - 3, to.floor() as i32 + 4);
            if self.wraps() { from..to } else { from.max(limits.start)..to.min(limits.end) }
        };
        let (columns, rows) = (span(min.x, max.x, self.columns()), span(min.y, max.y, self.rows()));
        let rows = self.reachable(rows);
        let distance = |x: f32, y: f32| {
            shape.distance((at(x + 0.5, y + 0.5) - origin) / scale, 1.0 / scale) * scale
        };
        let margin = ROUNDING + if relief.is_raised() { SHADOW_REACH } else { 0.0 };
        for y in rows {
            // A distance holds good for that many pixels, so large shapes need few of them.
            let (mut depth, mut known_until) = (0.0, i32::MIN);
            for x in columns.clone() {
                let (across, down) = (x as f32, y as f32);
                if x >= known_until {
                    depth = -distance(across, down);
                    if depth < 0.0 || matches!(relief, Relief::Flat(_) | Relief::Dye) {
                        known_until = x.saturating_add((depth.abs() - margin).ceil() as i32);
                    }
                }
                let light = || {
                    let outward = at(
                        distance(across + SLOPE_STEP, down) - distance(across - SLOPE_STEP, down),
                        distance(across, down + SLOPE_STEP) - distance(across, down - SLOPE_STEP),
                    );
                    LAMP.dot(outward) / outward.length().max(0.2)
                };
                if depth >= 0.0 {
                    self.cover(x, y, relief, ink, || relief.tone(depth, light, scale));
                } else if depth > -SHADOW_REACH && relief.is_raised() && self.is_drawn(x, y) {
                    let steps = if light() < 0.0 { -2 } else { -1 };
                    self.shift(x, y, steps + i8::from(!view.shows_detail()));
                }
            }
        }
    }

    fn cover(&mut self, x: i32, y: i32, relief: Relief, ink: Cell, tone: impl Fn() -> Tone) {
        let dyed = |material: Material| self.get(x, y).map(|under| Cell { material, ..under });
        match relief {
            Relief::Carve(steps) => self.shift(x, y, steps),
            Relief::Dye => self.set(x, y, dyed(ink.material)),
            Relief::Erase => self.set(x, y, None),
            Relief::Glow(tone) => self.put(x, y, Cell { tone, ..ink }.bare()),
            _ => self.put(x, y, Cell { tone: tone(), ..ink }),
        }
    }
}

impl Relief {
    fn is_raised(self) -> bool {
        matches!(self, Self::Bevel(_) | Self::Round(_) | Self::Ridge)
    }

    /// `depth` is in pixels from the edge; `light` is 1 where that edge faces the lamp, and -1
    /// opposite.
    fn tone(self, depth: f32, light: impl Fn() -> f32, scale: f32) -> Tone {
        /// Only a cushion turns far enough from the lamp to reach the deep tone.
        const STEEPEST: f32 = 0.85;
        let on_slope = |width: f32| if depth <= (width * scale).max(0.95) { light() } else { 0.0 };
        let brightness = match self {
            Self::Flat(tone) => return tone,
            Self::Bevel(width) => on_slope(width).max(-STEEPEST),
            Self::Sunk(width) => -on_slope(width).clamp(0.0, STEEPEST),
            Self::Round(width) => match (1.12 - depth / (width * scale).max(1.5)).min(1.0) {
                ..=0.0 => 0.0,
                slope => light() * slope * 0.96,
            },
            _ => light().max(-STEEPEST) + 0.02,
        };
        match brightness {
            0.93.. => Tone::GLINT,
            0.3.. => Tone::LIT,
            -0.22.. => Tone::BASE,
            -0.88.. => Tone::SHADE,
            _ => Tone::DEEP,
        }
    }
}
