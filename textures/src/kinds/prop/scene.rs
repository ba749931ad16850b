//! What every type of prop is given, and what it gives back.

use std::f32::consts::TAU;

use seedkiln_core::Seed;

use super::canvas::{Point, Ramp};
use crate::color::oklch::{Oklch, oklch};
use crate::draw::dice::Dice;
use crate::{Color, Palette};

const SNOW: [Oklch; 6] = [
    oklch(0.36, 0.06, 265.0),
    oklch(0.6, 0.07, 262.0),
    oklch(0.72, 0.06, 255.0),
    oklch(0.83, 0.045, 245.0),
    oklch(0.93, 0.02, 235.0),
    oklch(0.99, 0.005, 200.0),
];
pub(super) const BARK: Oklch = oklch(0.49, 0.07, 55.0);
pub(super) const GREEN: Oklch = oklch(0.6, 0.14, 138.0);

pub(super) struct Scene {
    pub(super) seed: Seed,
    /// The length in pixels that a design's proportions are shares of: about the frame's side.
    pub(super) unit: f32,
    /// The furthest that wind may move anything, in pixels.
    pub(super) swing: f32,
    pub(super) phase: f32,
    pub(super) snow: bool,
}

impl Scene {
    pub(super) fn dice(&self, concern: &str) -> Dice {
        Dice::new(self.seed.child(concern))
    }

    /// How far wind moves a part sideways. `freedom` is 0 at the foot and 1 at the top, and `lag`
    /// is a share of the loop.
    pub(super) fn wind(&self, freedom: f32, lag: f32) -> f32 {
        // Starting off the middle gives even a loop of two frames two poses.
        self.swing * freedom.clamp(0.0, 1.0) * libm::sinf(TAU * (self.phase + 0.125 - lag))
    }

    /// Smooth noise from 0 to 1, with features about 1 apart.
    pub(super) fn noise(&self, [x, y]: Point) -> f32 {
        let [across, down] =
            [x - x.floor(), y - y.floor()].map(|part| part * part * (3.0 - 2.0 * part));
        let corner = |right: i32, down: i32| {
            self.seed.at(x.floor() as i32 + right, y.floor() as i32 + down).random().unit() as f32
        };
        let row = |down: i32| corner(0, down) + (corner(1, down) - corner(0, down)) * across;
        row(0) + (row(1) - row(0)) * down
    }
}

pub(super) struct Drawn {
    /// The middle colours of the main, support and accent materials.
    pub(super) colors: [Oklch; 3],
    pub(super) foot_radius: f32,
}

impl Drawn {
    /// One ramp for each material, in the order of their declaration.
    pub(super) fn ramps(&self, color: Option<Color>, palette: &Palette) -> [Ramp; 4] {
        let shades = |base: Oklch| {
            let outline = base.shade(-2.6 - 9.0 * (base.l - 0.55).max(0.0));
            let [deep, dark, light, bright] =
                [-1.65, -0.85, 0.8, 1.65].map(|step| base.shade(step));
            [outline, deep, dark, base, light, bright]
        };
        let main = palette.fit(shades(color.map_or(self.colors[0], Into::into)), &[]);
        let [support, accent] =
            [1, 2].map(|at: usize| palette.fit(shades(self.colors[at]), &[&main]));
        [main, support, accent, palette.fit(SNOW, &[])]
    }
}
