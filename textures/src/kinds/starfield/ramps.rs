//! The colours of the nebula.

use seedkiln_core::Seed;

use super::Starfield;
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::color::paint::color_of_hue;
use crate::draw::dice::Dice;

/// Lightness and chroma of each band, from empty space up. They stay low so that sprites read.
const BANDS: [(f32, f32); 8] = [
    (0.15, 0.028),
    (0.195, 0.044),
    (0.24, 0.06),
    (0.29, 0.077),
    (0.345, 0.093),
    (0.405, 0.106),
    (0.47, 0.115),
    (0.55, 0.118),
];
const SPACE: Oklch = oklch(0.15, 0.028, 280.0);
pub(super) const BRIGHTEST: usize = BANDS.len() - 1;
/// Pairs of hues that stay rich when dark, which yellows do not.
const HUES: [[f32; 2]; 8] = [
    [300.0, 215.0],
    [265.0, 350.0],
    [225.0, 320.0],
    [335.0, 255.0],
    [200.0, 285.0],
    [10.0, 275.0],
    [290.0, 25.0],
    [260.0, 180.0],
];
/// Ramps from the main hue to the accent.
pub(super) const BLENDS: usize = 4;

/// The colours of one band, for each pixel of a 2 by 2 block in the order that dither fills them.
type Weave = [Rgba; 4];

/// For each blend of the two hues, the bands from dark to light.
pub(super) fn ramps(sky: &Starfield, seed: Seed) -> [[Weave; BANDS.len()]; BLENDS] {
    let mut dice = Dice::new(seed);
    let turn = dice.within(10.0);
    let [first, second] = dice.pick(HUES);
    let asked = sky.hue.map(color_of_hue).or(sky.color.map(Oklch::from));
    let main = asked.unwrap_or(oklch(0.5, 0.12, first + turn));
    // Turning toward violet keeps the second hue away from yellow.
    let toward_violet = if (100.0..275.0).contains(&main.h) { 70.0 } else { -70.0 };
    let partner = main.turned(if asked.is_some() { toward_violet } else { second - first });
    let accent = sky.accent_color.map_or(partner, Oklch::from);
    let has_palette = sky.palette.colors().len() > 0;
    std::array::from_fn(|blend| {
        let share = blend as f32 / (BLENDS - 1) as f32;
        // A palette seldom has the hues between, and its nearest would show as stray patches.
        let share = if has_palette { share.round() } else { share };
        let gas = main.turned(share * shortest_turn(main.h, accent.h));
        let richness = ((main.c + (accent.c - main.c) * share) / 0.12).min(1.0);
        let wanted: [Oklch; BANDS.len()] = std::array::from_fn(|band| {
            let (lightness, chroma) = BANDS[band];
            // Thin gas takes the hue of space, so the two hues meet only where they are bright.
            let thinness = (1.0 - band as f32 / 6.0) * 0.75;
            // Asking a palette for a little more chroma keeps its greys out of the gas.
            let boost = if has_palette { 1.15 } else { 1.0 };
            let color = oklch(lightness, chroma * richness * boost, gas.h);
            let turn = (thinness * shortest_turn(gas.h, SPACE.h)).clamp(-50.0, 50.0);
            if band == 0 { SPACE } else { color.turned(turn) }
        });
        let mut ramp = sky.palette.fit(wanted, &[]);
        ramp[0] = sky.palette.fit([SPACE], &[])[0];
        woven(ramp)
    })
}

fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// A small palette gives three or more bands one colour. Those mix in ever more of the next, so that
/// the clouds keep their form.
fn woven(ramp: [Rgba; BANDS.len()]) -> [Weave; BANDS.len()] {
    std::array::from_fn(|band| {
        let color = ramp[band];
        let below = ramp[..band].iter().rev().take_while(|&&other| other == color).count();
        let run = below + ramp[band..].iter().take_while(|&&other| other == color).count();
        let next = ramp.get(band - below + run).copied().unwrap_or(color);
        let quarters = if run < 3 { 0 } else { (below + 3).saturating_sub(run) };
        std::array::from_fn(|order| if order < quarters { next } else { color })
    })
}
