//! What every type of prop is given to draw with.

use std::f32::consts::TAU;

use seedkiln_core::Seed;

use super::PropForm;
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::prelude::*;
use crate::draw::turns::{ease, mix};

pub(super) const SNOW: Paint = Paint::new(Role::Snow, oklch(0.86, 0.04, 245.0));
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
    pub(super) form: Option<PropForm>,
    /// What `color` or `hue` asks for.
    pub(super) paint: Option<Paint>,
    /// The frame is too small for texture, so the design keeps to a few large masses.
    pub(super) is_flat: bool,
    /// The design is being measured, so all that comes and goes should be there.
    pub(super) is_trial: bool,
}

impl Scene {
    pub(super) fn dice(&self, concern: &str) -> Dice {
        Dice::new(self.seed.child(concern))
    }

    /// What stands for the form that was asked for, or else the seed's pick. The seed always
    /// picks, so that asking for a form shifts none of its other choices.
    pub(super) fn form_or<T: Copy>(&self, picked: T, forms: &[(PropForm, T)]) -> T {
        forms.iter().find(|(form, _)| Some(*form) == self.form).map_or(picked, |&(_, it)| it)
    }

    /// The material that `color` and `hue` set.
    pub(super) fn main(&self, inks: &mut Inks, role: Role, color: Oklch) -> Material {
        inks.of(self.paint.unwrap_or(Paint::new(role, color)))
    }

    /// As [`Material::lit`], but a flat design has only three tones.
    pub(super) fn lit(&self, material: Material, level: f32) -> Cell {
        material.lit(if self.is_flat { level.clamp(2.0, 4.0) } else { level })
    }

    /// How far wind moves a part sideways. `freedom` is 0 at the foot and 1 at the top, and `lag`
    /// is a share of the loop.
    pub(super) fn wind(&self, freedom: f32, lag: f32) -> f32 {
        // Starting off the middle gives even a loop of two frames two poses.
        self.swing * freedom.clamp(0.0, 1.0) * libm::sinf(TAU * (self.phase + 0.125 - lag))
    }

    /// Smooth noise from 0 to 1, with features about 1 apart. A flat design has none.
    pub(super) fn grain(&self, x: f32, y: f32) -> f32 {
        if self.is_flat { 0.5 } else { self.noise(x, y) }
    }

    pub(super) fn noise(&self, x: f32, y: f32) -> f32 {
        let [left, top] = at(x, y).pixel();
        let [across, down] = [x, y].map(|along| ease(0.0, 1.0, along - along.floor()));
        let corner = |x: i32, y: i32| self.seed.at(x, y).random().unit() as f32;
        let row = |y: i32| mix(corner(left, y), corner(left + 1, y), across);
        mix(row(top), row(top + 1), down)
    }
}
