//! Paints the farthest layer: glowing gas, the dust before it, and stars too far to part from it.

use seedkiln_core::Seed;

use super::Starfield;
use super::clouds::Clouds;
use super::ramps::{BLENDS, BRIGHTEST, ramps};
use crate::draw::dice::Dice;
use crate::draw::dither::checker;
use crate::{Size, Texture};

/// The band of the thickest gas. Only rims are brighter.
const THICKEST: f32 = 5.4;
const PIXELS_PER_SPECK: f64 = 190.0;

pub(super) fn draw(sky: &Starfield, seed: Seed) -> Texture {
    let clouds = Clouds::new(sky.size, seed.child("clouds"));
    let shading = Shading::new(sky, &clouds, seed.child("light"));
    let ramps = ramps(sky, seed.child("hues"));
    let [main, accent] = [0.62, 0.22].map(|share| clouds.accent.level_under(share));
    let specks = seed.child("specks");
    let Size { width, height } = sky.size;
    let pixel = |x: i32, y: i32| {
        let ([column, row], band) = (dither_place(x, y, sky.size), shading.band(x, y));
        let check = checker(column, row);
        let blend = (clouds.accent.at(x, y) - main) / (accent - main).max(1e-6);
        let blend = 1.0 + blend * (BLENDS - 2) as f32 + 0.2 * check;
        let ramp = &ramps[(blend as usize).min(BLENDS - 1)];
        let mut dice = Dice::new(specks.at(x, y));
        let crowding = if shading.is_dust(x, y) { 0.0 } else { 0.6 + 0.25 * f64::from(band) };
        let is_speck = dice.chance(sky.density * crowding / PIXELS_PER_SPECK);
        let lift = if is_speck { dice.between(2.0, 4.5) } else { 0.13 * check };
        let order = if check > 0.0 { row & 1 } else { 2 + (row & 1) };
        ramp[((band + lift) as usize).min(BRIGHTEST)][order as usize]
    };
    let places = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
    Texture::new(width, height, places.map(|(x, y)| pixel(x, y)).collect())
}

struct Shading<'a> {
    clouds: &'a Clouds,
    /// The gas's values where it starts to glow and where it is thickest; `None` for a clear sky.
    glow: Option<[f32; 2]>,
    /// The values at which each bank of gas stands out from the one behind.
    bank_edges: [f32; 2],
    dust_edge: f32,
    toward_light: [i32; 2],
}

impl<'a> Shading<'a> {
    fn new(sky: &Starfield, clouds: &'a Clouds, seed: Seed) -> Self {
        let glow = [sky.nebula, sky.nebula * 0.02].map(|share| clouds.gas.level_under(share));
        Self {
            clouds,
            glow: (glow[1] > glow[0]).then_some(glow),
            bank_edges: [0.52, 0.2].map(|share| clouds.banks.level_under(share)),
            dust_edge: clouds.dust.level_under(sky.dust),
            toward_light: [if Dice::new(seed).chance(0.5) { -1 } else { 1 }, -1],
        }
    }

    fn is_dust(&self, x: i32, y: i32) -> bool {
        self.clouds.dust.at(x, y) > self.dust_edge
    }

    /// Multiplies the glow: each bank is bright at its edge, and the gas just behind it is dim.
    fn banking(&self, x: i32, y: i32) -> f32 {
        let ([right, down], banks) = (self.toward_light, &self.clouds.banks);
        let height = banks.at(x, y);
        let nearer_light = banks.at(x + right, y).min(banks.at(x, y + down));
        let of_edge = |edge: f32| {
            let nearness = (1.0 - (height - edge).abs() / 0.11).max(0.0);
            match (height > edge, nearer_light > edge) {
                (false, _) => -0.2 * nearness,
                (true, true) => 0.2 * nearness,
                (true, false) => 0.5,
            }
        };
        1.0 + self.bank_edges.map(of_edge).iter().sum::<f32>()
    }

    /// Which band a pixel is in, with the fraction that dither needs.
    fn band(&self, x: i32, y: i32) -> f32 {
        let Some([thin, thick]) = self.glow else { return 0.5 };
        let Clouds { gas, billows, billow_width, dust, .. } = self.clouds;
        let [right, down] = self.toward_light;
        let thickness = ((gas.at(x, y) - thin) / (thick - thin)).min(1.05);
        let glow = (1.0 + thickness * (1.35 - 0.35 * thickness) * (THICKEST - 1.0)).max(0.5);
        let slope =
            (billows.at(x - right, y - down) - billows.at(x + right, y + down)) * billow_width;
        let depth = dust.at(x, y) - self.dust_edge;
        if depth <= 0.0 {
            let lit = glow * (self.banking(x, y) + 0.025 * slope.clamp(-3.0, 3.0));
            // Easing off near the top leaves the last band to the rims.
            return lit.min(THICKEST + 0.6 * (lit - THICKEST)).max(0.5);
        }
        let is_lit = |reach: i32| !self.is_dust(x + right * reach, y + down * reach);
        if glow > 1.6 && (!self.is_dust(x, y + down) || !self.is_dust(x + right, y)) {
            return (glow + 1.8).floor() + 0.5;
        }
        if is_lit(2) {
            return (glow * 0.85).floor() + 0.5;
        }
        let veil = (0.52 - 3.0 * depth).max(0.18) + 0.05 * slope.clamp(-2.0, 3.0);
        (glow * veil).max(0.5)
    }
}

/// A pixel's place in a dither that carries on across the tile's edges. On an odd side it must slip
/// a step somewhere, and does so along a zigzag, where it cannot be seen as a straight seam.
fn dither_place(x: i32, y: i32, size: Size) -> [i32; 2] {
    let [width, height] = [size.width as i32, size.height as i32];
    let slip = |along: i32, side: i32, across: i32, other_side: i32| {
        let zigzag = side / 4 + across.min(other_side - across) * side / other_side;
        i32::from(side % 2 == 1 && along > zigzag)
    };
    [x + slip(x, width, y, height), y + slip(y, height, x, width)]
}
