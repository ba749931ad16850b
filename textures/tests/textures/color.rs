//! Colours.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_textures::Color;

#[test]
fn css_colours_equal_the_browser_s() {
    let table = include_str!("../data/chromium-colors.tsv");
    for row in table.lines().filter(|row| !row.starts_with("//")) {
        let (css, expected) = row.split_once('\t').unwrap();
        let [r, g, b, _] = css.parse::<Color>().unwrap().to_rgba();
        assert_eq!(format!("{r} {g} {b}"), expected, "{css}");
    }
}

#[test]
fn every_rgb_colour_survives_being_kept_as_hsl() {
    for bits in 0..1u32 << 24 {
        let [_, r, g, b] = bits.to_be_bytes();
        assert_eq!(Color::rgb(r, g, b).to_rgba(), [r, g, b, 255]);
    }
}

#[test]
fn alpha_is_straight_and_hex_needs_no_hash() {
    let rgba = |css: &str| css.parse::<Color>().map(Color::to_rgba);
    assert_eq!(rgba("rgb(255 0 0 / 50%)"), Ok([255, 0, 0, 128]));
    assert_eq!(rgba(" FF8800 "), Ok([255, 136, 0, 255]));
    assert!(rgba("bad").is_err(), "a short word of hex letters is a typo, not a colour");
    assert!(rgba("reddish").unwrap_err().to_string().contains("\"reddish\" is not a colour"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_is_refused_or_reads_back_from_its_print(
        css in r"(hsla?|rgb|oklch|lab|hwb|color|#|\PC{0,3})\(?((-?[0-9.]{1,5}(e[0-9]{1,3})?(%|deg)?|none|é)[ ,/]{1,2}){0,4}\)?"
    ) {
        if let Ok(color) = css.parse::<Color>() {
            prop_assert_eq!(color.to_string().parse::<Color>().map(Color::to_rgba), Ok(color.to_rgba()));
        }
    }
}
