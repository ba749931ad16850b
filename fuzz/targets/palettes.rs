//! Every palette file format, a palette's own text, and lists of CSS colours, one a line.

#![no_main]

use std::collections::BTreeSet;

use seedkiln::{Color, Palette, Seed, Tile};
use seedkiln_fuzz::{accepted, check_picture};

const SIDE: u32 = 16;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let strict = accepted(Palette::import(input));
    if let Some((palette, warnings)) = accepted(Palette::import_leniently(input)) {
        check_palette(&palette);
        assert_eq!(strict, warnings.is_empty().then_some(palette));
    }
    let Ok(text) = str::from_utf8(input) else { return };
    accepted(text.parse::<Palette>()).inspect(check_palette);

    let colors = Vec::from_iter(text.lines().filter_map(|line| accepted(line.parse::<Color>())));
    for color in &colors {
        assert_eq!(color.to_string().parse().as_ref(), Ok(color));
    }
    accepted(Palette::new(colors)).inspect(check_palette);
});

fn check_palette(palette: &Palette) {
    assert_eq!(palette.to_string().parse().as_ref(), Ok(palette));
    let tile = Tile::default().size(SIDE).palette(palette.clone());
    let picture = tile.render(Seed::default()).expect("any palette can be drawn with");
    check_picture(&picture, [SIDE; 2]);

    // Only "none" has no colours, and it allows them all.
    let Some(first) = palette.colors().next() else { return };
    assert_eq!(Palette::new(palette.colors()).as_ref(), Ok(palette));
    let allowed = BTreeSet::from_iter(palette.colors().map(Color::to_rgba));
    let shades = palette.ramp(first, 5).into_iter().map(Color::to_rgba);
    for color in shades.chain(picture.rgba().as_chunks().0.iter().copied()) {
        assert!(allowed.contains(&color), "{color:?} is not in {palette}");
    }
}
