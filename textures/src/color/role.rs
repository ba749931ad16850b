//! What a colour is for, which decides its ramp in a small palette.

use super::inks::Ramp;
use super::oklch::Rgba;
use super::paint::{INK, Paint};
use crate::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The outline, and eyes.
    Ink,
    Skin,
    /// Hair, fur and feathers.
    Hair,
    /// Anything dyed or painted.
    Cloth,
    Leaf,
    Wood,
    Stone,
    Metal,
    Gold,
    /// Bone, paper and other pale things.
    Bone,
    /// Gems, ice and glass.
    Glass,
    /// Flames, lava and magic.
    Fire,
    Water,
    Grass,
    Soil,
    Sand,
    Snow,
}

impl Role {
    /// As figure files write them.
    pub(crate) const NAMED: &[(&str, Self)] = &[
        ("skin", Self::Skin),
        ("hair", Self::Hair),
        ("cloth", Self::Cloth),
        ("leaf", Self::Leaf),
        ("wood", Self::Wood),
        ("stone", Self::Stone),
        ("metal", Self::Metal),
        ("gold", Self::Gold),
        ("bone", Self::Bone),
        ("glass", Self::Glass),
        ("fire", Self::Fire),
        ("water", Self::Water),
        ("grass", Self::Grass),
        ("soil", Self::Soil),
        ("sand", Self::Sand),
        ("snow", Self::Snow),
    ];
}

/// How far along its [shades](super::oklch::Oklch::shade) each tone of a sprite lies.
const SPRITE_STEPS: [f32; 6] = [-4.0, -2.1, -1.0, 0.0, 0.9, 2.2];
/// No line is lighter than this.
const LIGHTEST_LINE: f32 = 0.23;

impl Palette {
    /// The colour of every sprite's outline.
    pub(crate) fn ink(&self) -> Rgba {
        self.fit([INK.color], &[])[0]
    }

    /// A sprite's ramp for a paint, which stands out from the ramps of `neighbours`.
    pub(crate) fn ramp_of(&self, paint: Paint, neighbours: &[Ramp]) -> Ramp {
        let mut wanted = SPRITE_STEPS.map(|steps| paint.color.shade(steps));
        wanted[0].l = wanted[0].l.min(LIGHTEST_LINE);
        self.fit(wanted, &Vec::from_iter(neighbours.iter().map(|ramp| &ramp[..])))
    }
}
