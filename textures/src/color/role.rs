//! What a colour is for, which decides its ramp in a small palette.

use super::inks::{Ramp, Tone};
use super::oklch::{Oklch, Rgba, oklch};
use super::paint::{INK, Paint};
use super::palette::{PaletteFamily, pico_8};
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

/// No line is lighter than this.
const LIGHTEST_LINE: f32 = 0.23;
/// Hair differs from what it touches by this much lightness.
const HAIR_GAP: f32 = 0.1;
/// The hue that flesh turns toward in shadow, where blood shows through it.
const BLUSH: f32 = 15.0;
/// The hue of the hottest flame, and of the light on gold.
const YELLOW: f32 = 102.0;

impl Role {
    /// How far along its [shades](Oklch::shade) each tone lies. Hard things have the most contrast.
    fn steps(self) -> [f32; 6] {
        match self {
            Self::Skin => [-4.0, -1.8, -0.8, 0.0, 0.5, 1.2],
            Self::Metal | Self::Gold | Self::Glass => [-4.0, -2.2, -1.1, 0.0, 1.0, 2.6],
            Self::Grass | Self::Soil | Self::Sand | Self::Snow => [-4.0, -1.7, -0.8, 0.0, 0.6, 1.3],
            _ => [-4.0, -2.1, -1.0, 0.0, 0.9, 2.2],
        }
    }
}

impl Paint {
    /// Whether it is a human skin tone, rather than a goblin's or a ghost's.
    pub(crate) fn is_complexion(self) -> bool {
        let Oklch { c, h, .. } = self.color;
        self.role == Role::Skin && c > 0.015 && (10.0..95.0).contains(&h.rem_euclid(360.0))
    }

    /// Its tones with no palette.
    pub(crate) fn tones(self) -> [Oklch; 6] {
        let mut tones = self.role.steps().map(|steps| self.tone(steps));
        let line = &mut tones[Tone::LINE.index()];
        line.l = line.l.min(LIGHTEST_LINE);
        tones
    }

    /// Hair too like a face goes darker, or lighter if that would bring it near the ink.
    fn clear_of(self, neighbours: &[Rgba]) -> Self {
        let mut near = neighbours.iter().map(|&color| Oklch::from(color).l);
        match near.find(|l| self.role == Role::Hair && (l - self.color.l).abs() < HAIR_GAP) {
            Some(l) => {
                let gap = if l - HAIR_GAP > LIGHTEST_LINE { -HAIR_GAP } else { HAIR_GAP };
                self.colored(self.color.with_lightness(l + gap))
            }
            None => self,
        }
    }

    fn tone(self, steps: f32) -> Oklch {
        let (base, plain) = (self.color, self.color.shade(steps));
        let hue = base.h.rem_euclid(360.0);
        let toward = |end: f32, share: f32| hue + (end - hue) * share.min(1.0);
        let is_hot = matches!(self.role, Role::Fire | Role::Gold) && hue < YELLOW;
        match steps {
            // The blue of other shadows would make a face look ill.
            -3.0..0.0 if self.is_complexion() => {
                oklch(plain.l, base.c.max(0.06) - 0.014 * steps, toward(BLUSH, -0.3 * steps))
            }
            0.1.. if is_hot => oklch(plain.l, plain.c, toward(YELLOW, 0.5 * steps)),
            _ => plain,
        }
    }
}

impl Palette {
    /// The colour of every sprite's outline.
    pub(crate) fn ink(&self) -> Rgba {
        match self.family() {
            PaletteFamily::Unlimited => INK.color.to_rgba(),
            PaletteFamily::OneHue | PaletteFamily::Pico8 => self.darkest(),
            PaletteFamily::Mixed => self.nearest_to(INK.color),
        }
    }

    /// A sprite's ramp for a paint, which stands out from the ramps of `neighbours` as far as the
    /// palette allows without a wrong hue. With no palette, only hair is ever moved.
    pub(crate) fn ramp_of(&self, paint: Paint, neighbours: &[Ramp]) -> Ramp {
        if paint.role == Role::Ink {
            return [self.ink(); 6];
        }
        // A face keeps its colour, whatever it wears.
        let neighbours = if paint.role == Role::Skin { &[] } else { neighbours };
        let bases = Vec::from_iter(neighbours.iter().map(|ramp| ramp[Tone::BASE.index()]));
        match self.family() {
            PaletteFamily::Unlimited => paint.clear_of(&bases).tones().map(Oklch::to_rgba),
            PaletteFamily::OneHue => self.ramp_by_value(paint, &bases),
            PaletteFamily::Pico8 => pico_8::ramp(paint, &bases),
            PaletteFamily::Mixed => self.ramp_by_hue(paint, &bases),
        }
    }
}
