//! One of a palette's colours, and what it costs to use it in place of another.
//! Costs are squared distances in Oklab.

use crate::color::oklch::{Oklch, Rgba, lab_of};

/// The sine and cosine of 22 degrees, within which two hues count as one.
const SAME_HUE: [f32; 2] = [0.375, 0.927];
/// How much more a foreign hue costs than the same error in lightness.
const FOREIGN: f32 = 20.0;
/// The same for grey in place of a colour.
const DULL: f32 = 14.0;
/// Grey will do for a colour with the first chroma. From the second, more is not asked for.
const GREYISH: [f32; 2] = [0.04, 0.14];
/// A colour with less than this share of the chroma beyond that looks grey beside it.
const LEAST_CHROMA: f32 = 0.8;
/// A colour with less chroma than this is a grey with a tint, as PICO-8's lilac is.
const TINTED_GREY: f32 = 0.065;
/// Any hue passes for a shadow at the first lightness, and none but the right one from the second.
const SHADOWS: [f32; 2] = [0.33, 0.52];
/// Touching colours that are closer than this run together.
const CLEAR_GAP: f32 = 0.13;

#[derive(Clone, Copy)]
pub(super) struct Swatch {
    pub(super) rgba: Rgba,
    pub(super) lab: [f32; 3],
}

impl Swatch {
    pub(super) fn new(rgba: Rgba) -> Self {
        Self { rgba, lab: lab_of(rgba) }
    }

    /// Its lightness, from 0 to 1.
    pub(super) fn value(&self) -> f32 {
        self.lab[0]
    }

    /// How far it is from another in hue and chroma together.
    pub(super) fn tint_gap(&self, other: &Self) -> f32 {
        let [a, b] = [1, 2].map(|axis: usize| self.lab[axis] - other.lab[axis]);
        (a * a + b * b).sqrt()
    }

    /// How nearly it merges with the closest of `others`, from 0 to 1. Value counts most.
    pub(super) fn clash(&self, others: &[Self]) -> f32 {
        let gap = |other: &Self| (self.value() - other.value()).abs() + 0.5 * self.tint_gap(other);
        others.iter().map(|other| 1.0 - gap(other) / CLEAR_GAP).fold(0.0, f32::max)
    }
}

/// A wanted colour.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) lab: [f32; 3],
    chroma: f32,
    /// The cosine and sine of its hue.
    heading: [f32; 2],
}

impl Target {
    pub(super) fn new(color: Oklch) -> Self {
        let (sin, cos) = libm::sincosf(color.h.to_radians());
        Self { lab: [color.l, color.c * cos, color.c * sin], chroma: color.c, heading: [cos, sin] }
    }

    pub(super) fn distance(&self, [l, a, b]: [f32; 3]) -> f32 {
        let [dl, da, db] = [l - self.lab[0], a - self.lab[1], b - self.lab[2]];
        dl * dl + 2.0 * (da * da + db * db)
    }

    /// What a colour costs beyond its distance, for being of another hue or of none.
    pub(super) fn wrong_hue(&self, [l, a, b]: [f32; 3]) -> f32 {
        let ([cos, sin], [most_sin, most_cos]) = (self.heading, SAME_HUE);
        let (along, across) = (a * cos + b * sin, (b * cos - a * sin).abs());
        let foreign = (across * most_cos - along * most_sin).max(-along).max(0.0);
        // A tinted grey can stand for any grey, but the fuller a colour, the less for that.
        let is_tinted_grey = a * a + b * b < TINTED_GREY * TINTED_GREY;
        let fullness = self.chroma.min(GREYISH[1]) / TINTED_GREY;
        let foreign = if is_tinted_grey { foreign * fullness.max(0.5) } else { foreign };
        // A grey is never well shown by a full colour, even of its own tint.
        let gaudy = || (a * a + b * b).sqrt() - TINTED_GREY;
        let foreign = if self.chroma < GREYISH[0] { foreign + gaudy().max(0.0) } else { foreign };
        // Near white there is little chroma to be had.
        let least =
            LEAST_CHROMA * (self.chroma.min(GREYISH[1]).min(1.0 - self.lab[0]) - GREYISH[0]);
        let dull = (least - along.max(0.0)).max(0.0);
        let lightness = l.max(self.lab[0]);
        let showing = ((lightness - SHADOWS[0]) / (SHADOWS[1] - SHADOWS[0])).clamp(0.0, 1.0);
        showing * (FOREIGN * foreign * foreign + DULL * dull * dull)
    }

    pub(super) fn cost(&self, lab: [f32; 3]) -> f32 {
        self.distance(lab) + self.wrong_hue(lab)
    }
}

/// The first of the items that cost least.
pub(super) fn cheapest<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
