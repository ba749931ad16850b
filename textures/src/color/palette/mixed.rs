//! A sprite's ramp in a palette of many hues. The base comes first, as most pixels show it, and the
//! other tones follow from the colour that it got.

use super::Palette;
use super::swatch::{Swatch, Target, cheapest};
use crate::color::inks::{Ramp, Tone};
use crate::color::oklch::{Oklch, Rgba};
use crate::color::paint::Paint;
use crate::color::role::Role;

/// The cost of a base that a neighbour has too: less than that of a wrong hue.
const CLASH: f32 = 0.022;
/// The cost of a shade or a light that repeats the base, which leaves a shape flat.
const FLAT: f32 = 0.02;
/// The cost of any other repeat.
const REPEAT: f32 = 0.005;
/// A tone that differs in value by less than this is as good as a repeat.
const LEAST_STEP: f32 = 0.04;
/// How much more a wrong hue costs on a face.
const ON_A_FACE: f32 = 3.0;
/// A face is matched as if it had this much chroma, so that it is never grey...
const FACE_CHROMA: f32 = 0.085;
/// ...and is this much lighter than ink, so that its eyes show.
const FACE_OVER_INK: f32 = 0.2;
/// How much more a clash costs for hair, which may be any colour but the face's.
const FOR_HAIR: f32 = 5.0;
/// How far the other tones follow the base from the colour that was asked for.
const FOLLOW: f32 = 0.65;

impl Palette {
    pub(in crate::color) fn ramp_by_hue(&self, paint: Paint, neighbours: &[Rgba]) -> Ramp {
        let ink = Swatch::new(self.ink());
        let neighbours = Vec::from_iter(neighbours.iter().copied().map(Swatch::new));
        let strictness = if paint.is_complexion() { ON_A_FACE } else { 1.0 };
        let cost = |target: &Target, swatch: &Swatch| {
            target.distance(swatch.lab) + strictness * target.wrong_hue(swatch.lab)
        };
        let (least_chroma, over_ink) =
            if paint.is_complexion() { (FACE_CHROMA, FACE_OVER_INK) } else { (0.0, LEAST_STEP) };
        let target = self.within_reach(Oklch { c: paint.color.c.max(least_chroma), ..paint.color });
        let clash = if paint.role == Role::Hair { FOR_HAIR * CLASH } else { CLASH };
        let visible = self.by_value.iter().filter(|it| it.value() > ink.value() + over_ink);
        let base = cheapest(visible, |it| cost(&target, it) + clash * it.clash(&neighbours));
        let base = *base.or(self.by_value.last()).unwrap_or(&ink);

        let got = Oklch::from(base.rgba);
        let wanted = paint.colored(paint.color.mix(got, FOLLOW).with_lightness(got.l)).tones();
        let mut ramp = [base.rgba; 6];
        let darker = [Tone::SHADE, Tone::DEEP, Tone::LINE];
        for (tones, direction) in [(&darker[..], -1.0), (&[Tone::LIT, Tone::GLINT], 1.0)] {
            let mut last = base;
            for &tone in tones {
                let target = Target::new(wanted[tone.index()]);
                let repeat = if last.rgba == base.rgba { FLAT } else { REPEAT };
                let onward = self.by_value.iter().filter(|it| {
                    // A shade in ink would run into the outline.
                    direction * (it.value() - last.value()) > LEAST_STEP
                        && (tone != Tone::SHADE || it.value() > ink.value())
                });
                let priced = onward.map(|it| (*it, cost(&target, it)));
                let choices = priced.chain([(last, cost(&target, &last) + repeat)]);
                last = cheapest(choices, |choice| choice.1).map_or(last, |choice| choice.0);
                ramp[tone.index()] = last.rgba;
            }
        }
        ramp
    }
}
