//! Rings round a giant's equator, which shade it and lie in its shadow.

use super::design::Studio;
use super::view::View;
use crate::color::oklch::Rgba;
use crate::draw::dither::checker;
use crate::draw::normals::dot;

/// The outer edge, in the planet's radii.
pub(super) const REACH: f32 = 2.0;
/// Steps from the planet's middle to the outer edge at which the ringlets are worked out.
const STEPS: usize = 256;
const GAP: u8 = 0;

pub(super) struct Rings {
    /// Each step's entry in `colors`, or a gap.
    ringlets: [u8; STEPS],
    colors: [Rgba; 7],
    axis: [f32; 3],
    pixels: Vec<RingPixel>,
}

struct RingPixel {
    index: u32,
    /// In the planet's radii, on the light's axes.
    place: [f32; 3],
    dither: f32,
    ringlet: u8,
}

impl Rings {
    pub(super) fn new(studio: &Studio<'_>, view: &View, colors: [Rgba; 7]) -> Self {
        let mut rings =
            Self { ringlets: ringlets(studio), colors, axis: view.axis(), pixels: Vec::new() };
        for index in 0..view.size * view.size {
            let (column, row) = (index % view.size, index / view.size);
            let [x, y] = [view.offset(column), view.offset(row)];
            let place = [x, y, -(x * rings.axis[0] + y * rings.axis[1]) / rings.axis[2]];
            let is_hidden = x * x + y * y < 1.0 && place[2] < 0.0;
            let ringlet = rings.ringlet(place);
            if ringlet != GAP && !is_hidden {
                let dither = checker(column as i32, row as i32) / view.radius;
                rings.pixels.push(RingPixel { index: index as u32, place, dither, ringlet });
            }
        }
        rings
    }

    /// Whether a ringlet lies between this place on the planet and the sun.
    #[inline]
    pub(super) fn shade(&self, place: [f32; 3], light: [f32; 3]) -> bool {
        let way = -dot(place, self.axis) / dot(light, self.axis);
        way > 0.0
            && self.ringlet([0, 1, 2].map(|axis: usize| place[axis] + way * light[axis])) != GAP
    }

    pub(super) fn draw(&self, light: [f32; 3], picture: &mut [Rgba]) {
        for &RingPixel { index, place, dither, ringlet } in &self.pixels {
            let sunward = dot(place, light);
            let is_eclipsed = sunward < 0.0 && dot(place, place) - sunward * sunward < 1.0 + dither;
            let dimming = if is_eclipsed { 4 } else { u8::from(sunward + 2.0 * dither < -0.35) };
            picture[index as usize] = self.colors[usize::from(ringlet.saturating_sub(dimming))];
        }
    }

    pub(super) fn face(&self, normals: &mut [[f32; 3]]) {
        self.pixels.iter().for_each(|pixel| normals[pixel.index as usize] = self.axis);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }

    #[inline]
    fn ringlet(&self, place: [f32; 3]) -> u8 {
        let step = dot(place, place).sqrt() * (STEPS as f32 / REACH);
        self.ringlets.get(step as usize).copied().unwrap_or(GAP)
    }
}

/// A dim inner ring, a bright middle one, a gap and an outer ring, each in stripes.
fn ringlets(studio: &Studio<'_>) -> [u8; STEPS] {
    let mut dice = studio.dice("rings");
    let pixel = 1.0 / studio.radius;
    let inner = dice.between(1.22, 1.36);
    let gap = dice.between(1.66, 1.78);
    let gap_width = if studio.radius < 12.0 { 0.0 } else { (1.7 * pixel).max(0.05) };
    let mut ringlets = [GAP; STEPS];
    let (mut stripe_end, mut is_darker) = (0.0, true);
    for (step, ringlet) in ringlets.iter_mut().enumerate() {
        let radius = step as f32 * (REACH / STEPS as f32);
        if radius > stripe_end {
            is_darker = !is_darker;
            let width = if is_darker { 0.03 } else { dice.between(0.04, 0.16) };
            stripe_end = radius + width.max(2.0 * pixel);
        }
        let brightness = match radius {
            _ if radius < inner || (gap..gap + gap_width).contains(&radius) => continue,
            _ if radius < inner + 0.12 => 4,
            _ if radius < gap => 6,
            _ => 5,
        };
        *ringlet = brightness - u8::from(is_darker);
    }
    ringlets
}
