//! Draws a lamp's mask, in rings of falling alpha.

use std::f64::consts::TAU;

use seedkiln_core::Seed;

use super::colors::Tones;
use super::motion::Motion;
use crate::Texture;

/// From the middle outward.
const ALPHAS: [u8; 5] = [255, 200, 145, 90, 40];
/// The share of its radius by which the light shrinks as it flickers.
const FLICKER: f64 = 0.05;

/// `fade` is the share of the radius that the dimmer rings take, and `spread` cuts a cone.
pub(super) fn draw(motion: &Motion, tones: &Tones, seed: Seed, phase: f64, picture: &mut Texture) {
    let mut random = seed.random();
    let mut wave = |beats: f64| libm::sin(TAU * (beats * phase + random.unit()));
    let radius = 1.0 - FLICKER * (0.5 + 0.3 * wave(1.0) + 0.2 * wave(3.0));
    let (width, height) = (picture.width(), picture.height());
    let (sin, cos) = libm::sincos(motion.direction.to_radians());
    let widest = libm::cos((motion.spread / 2.0).to_radians());
    let offset =
        |at: u32, side: u32| (f64::from(2 * at + 1) - f64::from(side)) / f64::from(side - 2);
    for (index, pixel) in (0..).zip(picture.pixels_mut()) {
        let (x, y) = (offset(index % width, width), offset(index / width, height));
        let distance = (x * x + y * y).sqrt();
        if distance < radius && x * cos - y * sin >= widest * distance - 1e-9 {
            let dimming = 1.0 - (1.0 - distance / radius) / motion.fade.max(1e-9);
            let ring = (dimming * (ALPHAS.len() - 1) as f64).ceil() as usize;
            let [red, green, blue, _] = tones.plain((ring as f64 + 0.5) / ALPHAS.len() as f64);
            *pixel = [red, green, blue, ALPHAS[ring]];
        }
    }
}
