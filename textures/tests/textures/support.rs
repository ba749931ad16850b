//! Measurements that the tests of several generators share.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::{Palette, Texture};

pub fn seeds(count: u64) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| Seed::from("test").nth(number))
}

pub fn pixels(texture: &Texture) -> &[[u8; 4]] {
    texture.rgba().as_chunks::<4>().0
}

pub fn visible_colors(texture: &Texture) -> BTreeSet<[u8; 4]> {
    pixels(texture).iter().copied().filter(|pixel| pixel[3] > 0).collect()
}

/// Rec. 601 luma, from 0 to 255.
pub fn luma([r, g, b, _]: [u8; 4]) -> f64 {
    0.299 * f64::from(r) + 0.587 * f64::from(g) + 0.114 * f64::from(b)
}

pub fn palettes() -> impl Iterator<Item = Palette> {
    Palette::names().map(|name| name.parse().unwrap())
}

#[track_caller]
pub fn assert_in_palette(texture: &Texture, palette: &Palette) {
    let allowed: BTreeSet<[u8; 4]> = palette.colors().map(|color| color.to_rgba()).collect();
    let strays: Vec<_> = visible_colors(texture).difference(&allowed).copied().collect();
    assert!(strays.is_empty(), "{strays:?} are not in {palette}");
}

/// A hash of some pictures' sizes and pixels, to tell them apart.
pub fn hash<'a>(textures: impl IntoIterator<Item = &'a Texture>) -> String {
    let absorb = |seed: Seed, texture: &Texture| {
        let start = seed.at(texture.width(), texture.height());
        pixels(texture)
            .iter()
            .fold(start, |seed, &pixel| seed.nth(u32::from_le_bytes(pixel).into()))
    };
    textures.into_iter().fold(Seed::from_bits(0), absorb).to_string()
}
