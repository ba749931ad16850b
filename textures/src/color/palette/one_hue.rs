//! Ramps in a palette that is itself one ramp: four greens, greys, or black and white. The darkest
//! colour is kept for lines, and the lightest for faces and highlights.

use super::Palette;
use super::swatch::{Swatch, cheapest};
use crate::color::inks::{Ramp, Tone};
use crate::color::oklch::{CLEAR, Rgba};
use crate::color::paint::Paint;
use crate::color::role::Role;

/// Along one ramp, hue and chroma drift by no more than this from one colour to the next...
const DRIFT: f32 = 0.035;
/// ...and by this much more for each unit of value between them.
const DRIFT_BY_VALUE: f32 = 0.7;
/// The lightness of the darkest and the lightest paints, which get the two ends of what is free.
const PAINT_VALUES: [f32; 2] = [0.3, 0.92];
/// A paint this light is white, and may be as light as a face.
const WHITE: f32 = 0.84;
/// The darkest face lies this far up the palette, so that its eyes show.
const DARKEST_FACE: f32 = 0.45;
/// Up to this many colours, every face takes the lightest.
const FEW: usize = 4;
/// The cost of a base that a neighbour has too. Other costs are squared shares of the palette.
const CLASH: f32 = 1.1;

pub(super) fn matches(by_value: &[Swatch]) -> bool {
    by_value.windows(2).all(|pair| {
        pair[0].tint_gap(&pair[1]) <= DRIFT + DRIFT_BY_VALUE * (pair[1].value() - pair[0].value())
    })
}

impl Palette {
    pub(crate) fn darkest(&self) -> Rgba {
        self.at_value(0.0)
    }

    /// The colour `share` of the way from the darkest to the lightest, counting colours.
    pub(crate) fn at_value(&self, share: f32) -> Rgba {
        let place = (share * self.by_value.len().saturating_sub(1) as f32).round();
        self.by_value.get(place as usize).map_or(CLEAR, |swatch| swatch.rgba)
    }

    pub(in crate::color) fn ramp_by_value(&self, paint: Paint, neighbours: &[Rgba]) -> Ramp {
        let top = self.by_value.len() - 1;
        let base = self.base_level(paint, neighbours);
        // About seven steps span a palette, however many colours it has.
        let step = (top / 7).max(1);
        let darker = |steps: usize| base.saturating_sub(steps * step);
        let above_ink = base.min(1);
        let mut levels = [base; 6];
        levels[Tone::LINE.index()] = 0;
        // The deepest tone draws folds and marks, so it takes the ink if nothing else is darker.
        levels[Tone::DEEP.index()] = darker(2).max(usize::from(base > 1));
        levels[Tone::SHADE.index()] = darker(1).max(above_ink);
        levels[Tone::LIT.index()] = base + step;
        levels[Tone::GLINT.index()] = base + 2 * step;
        levels.map(|level| self.by_value[level.min(top)].rgba)
    }

    fn base_level(&self, paint: Paint, neighbours: &[Rgba]) -> usize {
        let (count, [dark, light]) = (self.by_value.len(), PAINT_VALUES);
        let top = count - 1;
        let share = ((paint.color.l - dark) / (light - dark)).clamp(0.0, 1.0);
        if paint.role == Role::Skin {
            let share =
                if count <= FEW { 1.0 } else { DARKEST_FACE + (1.0 - DARKEST_FACE) * share };
            return (share * top as f32).round() as usize;
        }
        let levels = match count {
            // Black and white have none to spare.
            ..=2 if paint.color.l > dark && neighbours.is_empty() => top..=top,
            ..=2 => 0..=top,
            _ if count == 3 || paint.color.l >= WHITE => 1..=top,
            _ => 1..=top - 1,
        };
        let neighbours = Vec::from_iter(neighbours.iter().copied().map(Swatch::new));
        let wanted = match count {
            ..=2 => share.sqrt(),
            // Faces and highlights take the light end, so middling paints lean dark.
            3..=FEW => 1.0 + share * share * (top - 1) as f32,
            _ => 1.0 + share * (top - 1) as f32,
        };
        let cost = |&level: &usize| {
            let miss = (level as f32 - wanted) / top.max(1) as f32;
            miss * miss + CLASH * self.by_value[level].clash(&neighbours)
        };
        cheapest(levels, cost).unwrap_or(top)
    }
}
