//! The materials that parts are drawn in, and the letters that stand for them.

use super::cast::Cast;
use crate::Palette;
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::role::Role;
use crate::draw::prelude::*;
use crate::draw::stamp::Mark;

/// Each material's letters, from its deep tone to its lit one: skin, hair, cloth, accent, metal,
/// leather, white, dark cloth, gold, the whites that only a dark face needs, and a limb's own.
const LETTERS: [&str; 11] =
    ["zsS1", "jhH2", "dcC3", " aA4", " mM5", " lL6", " wW", " kK8", " gG7", "  E", " bB9"];
const LIMB: usize = LETTERS.len() - 1;
/// Ink alone does not show on skin that is darker than this.
pub(super) const DARK_SKIN: f32 = 0.7;
const PLATE: Paint = Paint::new(Role::Metal, oklch(0.77, 0.04, 250.0));
const SLATE: Paint = Paint::new(Role::Cloth, oklch(0.47, 0.055, 275.0));
const LEATHER: Paint = Paint::new(Role::Wood, oklch(0.52, 0.105, 48.0));
const YELLOW_HUES: std::ops::Range<f32> = 65.0..100.0;

pub(super) fn mark_of(letter: char) -> Option<Mark> {
    LETTERS.iter().enumerate().find_map(|(material, tones)| {
        let tone = Tone::DEEP.shifted(tones.find(letter)? as i8);
        Some(Mark::Paint { material, tone, is_outlined: true })
    })
}

pub(super) struct Colors {
    pub(super) inks: Inks,
    pub(super) materials: [Material; LETTERS.len()],
    /// False on a small, dark face, which a shadow would join to the hair.
    pub(super) shades_brow: bool,
    pub(super) has_dark_skin: bool,
}

impl Colors {
    /// If `is_small`, materials share their tones, so that there are twelve colours in all.
    pub(super) fn new(cast: &Cast, palette: &Palette, is_small: bool) -> Self {
        let mut inks = Inks::new(palette);
        let skin = inks.of(Paint::new(Role::Skin, cast.skin_color));
        let hair = inks.apart_from(Paint::new(Role::Hair, cast.hair_color), &[skin]);
        let cloth = inks.apart_from(Paint::new(Role::Cloth, cast.color), &[skin]);
        let is_gilded = cast.accent_color.c > 0.1 && YELLOW_HUES.contains(&cast.accent_color.h);
        let accent_role = if is_gilded { Role::Gold } else { Role::Cloth };
        let accent = inks.apart_from(Paint::new(accent_role, cast.accent_color), &[cloth]);
        let gold = if is_gilded { accent } else { inks.of(GOLD) };
        let [metal, leather, white, dark] = [PLATE, LEATHER, WHITE, SLATE].map(|it| inks.of(it));

        let source = inks.clone();
        let [base, shade] = [Tone::BASE, Tone::SHADE].map(|tone| {
            let source = &source;
            move |material| source.color(material, tone)
        });
        let mut ramp = |material, shaded, lit| {
            let [_, deep, own_shade, base, own_lit, glint] = source.ramp(material);
            inks.add(match is_small {
                true => [palette.ink(), shaded, shaded, base, lit, lit],
                false => [palette.ink(), deep, own_shade, base, own_lit, glint],
            })
        };
        let is_dark = Oklch::from(base(skin)).l < DARK_SKIN;
        let [skin, hair, cloth] = [skin, hair, cloth].map(|it| ramp(it, shade(it), base(it)));
        let materials = [
            skin,
            hair,
            cloth,
            ramp(accent, base(if is_gilded { leather } else { accent }), base(accent)),
            ramp(metal, base(dark), base(white)),
            ramp(leather, base(leather), base(leather)),
            ramp(white, base(metal), base(white)),
            ramp(dark, base(dark), base(dark)),
            ramp(gold, base(leather), base(gold)),
            if is_dark { ramp(white, base(white), base(white)) } else { skin },
            skin,
        ];
        Self { inks, materials, shades_brow: !(is_small && is_dark), has_dark_skin: is_dark }
    }

    pub(super) fn cell(&self, letter: char) -> Cell {
        match mark_of(letter) {
            Some(Mark::Paint { material, tone, .. }) => Cell::new(self.materials[material], tone),
            _ => Cell::INK,
        }
    }

    /// The materials for a hand or a boot that is made of what `letter` stands for.
    pub(super) fn for_limb(&self, letter: char) -> [Material; LETTERS.len()] {
        let mut materials = self.materials;
        materials[LIMB] = self.cell(letter).material;
        materials
    }
}
