//! What each role's ramp must do in the palettes that people bring.

use super::inks::{Ramp, Tone};
use super::oklch::{Oklch, Rgba, oklch};
use super::paint::*;
use super::palette::PaletteFamily;
use super::role::Role;
use crate::Palette;

/// By GrafxKid.
const SWEETIE_16: &str = "1a1c2c 5d275d b13e53 ef7d57 ffcd75 a7f070 38b764 257179 29366f 3b5dc9 \
    41a6f6 73eff7 f4f4f4 94b0c2 566c86 333c57";
/// Both by DawnBringer.
const DAWNBRINGER_16: &str = "140c1c 442434 30346d 4e4a4e 854c30 346524 d04648 757161 597dce \
    d27d2c 8595a1 6daa2c d2aa99 6dc2ca dad45e deeed6";
const DAWNBRINGER_32: &str = "000000 222034 45283c 663931 8f563b df7126 d9a066 eec39a fbf236 \
    99e550 6abe30 37946e 4b692f 524b24 323c39 3f3f74 306082 5b6ee1 639bff 5fcde4 cbdbfc ffffff \
    9badb7 847e87 696a6a 595652 76428a ac3232 d95763 d77bba 8f974a 8a6f30";
const MANY_HUES: [&str; 6] = ["none", "kiln", "pico-8", SWEETIE_16, DAWNBRINGER_16, DAWNBRINGER_32];
const ONE_HUE: [&str; 5] = ["game-boy", "pocket", "ember", "#000 #fff", "#000 #555 #aaa #fff"];

const WATER: Paint = Paint::new(Role::Water, oklch(0.58, 0.125, 243.0));

fn palette(text: &str) -> Palette {
    text.parse().unwrap()
}

fn skins() -> [Paint; 6] {
    [(0.88, 0.05), (0.8, 0.08), (0.7, 0.1), (0.6, 0.1), (0.5, 0.08), (0.4, 0.06)]
        .map(|(lightness, chroma)| Paint::new(Role::Skin, oklch(lightness, chroma, 52.0)))
}

fn paints() -> Vec<Paint> {
    let dyed = (0..12).map(|step| Paint::new(Role::Cloth, oklch(0.6, 0.14, step as f32 * 30.0)));
    let named = [GOLD, BRONZE, STEEL, IRON, STONE, WOOD, BONE, PAPER, WHITE, RUBY, FIRE, LEAF];
    named.into_iter().chain([AZURE, ICE, VIOLET, NIGHT, WATER]).chain(skins()).chain(dyed).collect()
}

fn base(ramp: Ramp) -> Oklch {
    ramp[Tone::BASE.index()].into()
}

fn value(color: Rgba) -> f32 {
    Oklch::from(color).l
}

fn is_near_hue(color: Oklch, hue: f32, degrees: f32) -> bool {
    color.c > 0.035 && ((color.h - hue + 180.0).rem_euclid(360.0) - 180.0).abs() <= degrees
}

#[test]
fn a_palette_of_one_hue_is_known_by_its_colours() {
    let is_one_hue = |text: &str| palette(text).family() == PaletteFamily::OneHue;
    assert!(ONE_HUE.into_iter().all(is_one_hue));
    assert!(!MANY_HUES.into_iter().chain(["frost", "neon", "dusk"]).any(is_one_hue));
}

#[test]
fn every_ramp_keeps_to_its_palette_and_rises() {
    for text in MANY_HUES.into_iter().chain(ONE_HUE) {
        let palette = palette(text);
        let colors = Vec::from_iter(palette.colors().map(|color| color.to_rgba()));
        for paint in paints() {
            let ramp = palette.ramp_of(paint, &[]);
            assert!(colors.is_empty() || ramp.iter().all(|color| colors.contains(color)));
            assert!(ramp.map(value).is_sorted(), "{paint:?} in {text}");
            assert!(value(ramp[5]) - value(ramp[0]) > 0.2, "{paint:?} in {text}");
            assert!(colors.len() == 2 || ramp[Tone::SHADE.index()] != palette.ink(), "{text}");
        }
    }
}

#[test]
fn things_keep_their_hue() {
    for text in MANY_HUES {
        let palette = palette(text);
        for paint in [WATER, LEAF, RUBY, AZURE, GOLD, FIRE, WOOD].into_iter().chain(skins()) {
            let ramp = palette.ramp_of(paint, &[]);
            assert!(is_near_hue(base(ramp), paint.color.h, 42.0), "{paint:?} in {text}");
        }
        let lit_leaf = palette.ramp_of(LEAF, &[])[Tone::LIT.index()];
        assert!(is_near_hue(lit_leaf.into(), 130.0, 35.0), "{text}");
        assert!(is_near_hue(palette.shades(WATER.color, [-1.0, 0.0, 1.0])[1].into(), 243.0, 35.0));
        assert!(base(palette.ramp_of(STONE, &[])).c < 0.07, "{text}");
    }
}

#[test]
fn eyes_show_on_every_face() {
    for text in MANY_HUES.into_iter().chain(ONE_HUE) {
        let palette = palette(text);
        for skin in skins() {
            let gap = base(palette.ramp_of(skin, &[])).l - value(palette.ink());
            assert!(gap > 0.17, "{skin:?} in {text}");
        }
    }
}

#[test]
fn four_greens_keep_the_darkest_for_lines_and_the_lightest_for_faces() {
    let greens = palette("game-boy");
    let (darkest, lightest) = ([0x0f, 0x38, 0x0f, 255], [0x9b, 0xbc, 0x0f, 255]);
    assert_eq!(greens.ink(), darkest);
    for paint in paints() {
        let color = greens.ramp_of(paint, &[])[Tone::BASE.index()];
        assert_ne!(color, darkest);
        assert_eq!(color == lightest, paint.role == Role::Skin || paint.role == Role::Bone);
    }
}

#[test]
fn hair_of_the_skins_own_colour_stands_apart_from_it() {
    for text in MANY_HUES.into_iter().chain(ONE_HUE) {
        let palette = palette(text);
        for skin in skins() {
            let face = palette.ramp_of(skin, &[]);
            let hair = palette.ramp_of(Paint::new(Role::Hair, skin.color), &[face]);
            assert!((base(face).l - base(hair).l).abs() > 0.06, "{skin:?} in {text}");
        }
    }
}

#[test]
fn the_order_of_a_palette_is_no_matter() {
    for name in Palette::names() {
        let named = palette(name);
        let mut colors = Vec::from_iter(named.colors());
        colors.reverse();
        let listed = Palette::new(colors).unwrap();
        for paint in paints() {
            assert_eq!(named.ramp_of(paint, &[]), listed.ramp_of(paint, &[]), "{name}");
        }
    }
}
