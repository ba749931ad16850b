//! A sprite's ramp in a palette of many hues. The base comes first, as most pixels show it, and the
//! other tones follow from the colour that it got.

use super::Palette;
use super::swatch::{Swatch, Target, cheapest};
use crate::color::inks::{Ramp, Tone};
use crate::color::oklch::{Oklch, Rgba};
use crate::color::paint::Paint;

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
        let target = self.within_reach(paint.color);
        let visible = self.by_value.iter().filter(|it| it.value() > ink.value() + LEAST_STEP);
        let base = cheapest(visible, |it| cost(&target, it) + CLASH * it.clash(&neighbours));
        let base = *base.unwrap_or(&ink);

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
