use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use seedkiln_core::Seed;
use seedkiln_textures::{Color, Font, FontType, Texture};

use crate::support::{assert_in_palette, hash, luma, palettes, pixels, visible_colors};

const SAMPLE: &str = "To AVA: “Příliš žluťoučký”, 70% → Łódź!\nLazy frog, Yew? (jig)";

fn fonts() -> impl Iterator<Item = Font> {
    FontType::ALL.iter().map(|&kind| Font::new(kind))
}

fn latin() -> impl Iterator<Item = char> {
    ('!'..='~').chain('¡'..='ſ').filter(|&c| c != '\u{ad}').chain("ȘșȚț‘’‚“”„–—…•€←↑→↓".chars())
}

fn drawn(font: &Font, character: char) -> Texture {
    font.draw(&character.to_string()).unwrap()
}

fn ink(texture: &Texture) -> usize {
    pixels(texture).iter().filter(|pixel| pixel[3] > 0).count()
}

/// The numbers on each line of a `.fnt` that starts with `tag`.
fn records<'a>(fnt: &'a str, tag: &str) -> Vec<BTreeMap<&'a str, i32>> {
    let number =
        |pair: &'a str| pair.split_once('=').and_then(|(key, n)| Some((key, n.parse().ok()?)));
    let lines = fnt.lines().filter(|line| line.split(' ').next() == Some(tag));
    lines.map(|line| line.split(' ').filter_map(number).collect()).collect()
}

#[test]
fn every_face_covers_its_stated_characters() {
    for (&kind, font) in FontType::ALL.iter().zip(fonts()) {
        let has_cyrillic = !matches!(kind, FontType::Tiny | FontType::Serif | FontType::Gothic);
        let cyrillic = ('Ѐ'..='џ').chain(['Ґ', 'ґ']).filter(|_| has_cyrillic);
        let missing = drawn(&font, '漢');
        assert!(!font.has_glyph('漢') && ink(&missing) > 0);
        for character in latin().chain(cyrillic) {
            let glyph = drawn(&font, character);
            assert!(font.has_glyph(character) && ink(&glyph) > 0, "{kind} lacks {character}");
            assert!(glyph != missing, "{kind} draws {character} as the box");
        }
    }
}

#[test]
fn no_two_latin_letters_or_digits_look_alike() {
    for font in fonts() {
        let mut seen = BTreeMap::new();
        // Đ has the shape of Ð, and ordinals are not letters to spell with.
        let letters = latin().filter(|c| c.is_alphanumeric() && !"Đªº".contains(*c));
        for character in letters {
            let twin = seen.insert(hash([&drawn(&font, character)]), character);
            assert_eq!(twin, None, "{character} in {font:?}");
        }
    }
}

#[test]
fn glyphs_stay_within_their_line_and_advance() {
    for font in fonts() {
        let fnt = font.to_fnt("f").unwrap();
        let line_height = records(&fnt, "common")[0]["lineHeight"];
        for glyph in records(&fnt, "char") {
            let fits_down =
                glyph["yoffset"] >= 0 && glyph["yoffset"] + glyph["height"] <= line_height;
            let fits_across =
                glyph["xoffset"] >= 0 && glyph["xoffset"] + glyph["width"] < glyph["xadvance"];
            assert!(
                fits_down && fits_across,
                "{:?} in {font:?}",
                char::from_u32(glyph["id"] as u32)
            );
        }
    }
}

#[test]
fn digits_have_one_width_and_only_mono_has_one_for_all() {
    for (&kind, font) in FontType::ALL.iter().zip(fonts()) {
        let width = |text: &str| font.measure(text)[0];
        assert_eq!(BTreeSet::from_iter((10..100).map(|n| width(&n.to_string()))).len(), 1);
        let widths = BTreeSet::from_iter(latin().map(|c| width(&c.to_string())));
        assert_eq!(widths.len() == 1, kind == FontType::Mono);
        let is_kerned = width("P.") < width("P") + 1 + width(".");
        assert_eq!(is_kerned, kind != FontType::Mono, "{kind}");
    }
}

#[test]
fn an_engine_that_follows_the_fnt_draws_what_we_do() {
    let effects = [(false, false, 1), (true, false, 1), (false, true, 2), (true, true, 3)];
    for (font, (outline, shadow, upscale)) in
        fonts().flat_map(|font| effects.map(|it| (font.clone(), it)))
    {
        let font = font.outline(outline).shadow(shadow).upscale(upscale);
        let (fnt, page) = (font.to_fnt("f").unwrap(), font.render(Seed::default()).unwrap());
        let glyphs =
            BTreeMap::from_iter(records(&fnt, "char").into_iter().map(|it| (it["id"], it)));
        let pair = |it: &BTreeMap<&str, i32>| ([it["first"], it["second"]], it["amount"]);
        let kerning = BTreeMap::from_iter(records(&fnt, "kerning").iter().map(pair));
        let (ours, line_height) =
            (font.draw(SAMPLE).unwrap(), records(&fnt, "common")[0]["lineHeight"]);
        let mut theirs = vec![[0; 4]; pixels(&ours).len()];
        for (number, line) in (0..).zip(SAMPLE.lines()) {
            let (mut pen, mut last) = (0, 0);
            for id in line.chars().map(|c| c as i32) {
                let glyph = &glyphs[&id];
                pen += kerning.get(&[last, id]).unwrap_or(&0);
                for (x, y) in
                    (0..glyph["width"]).flat_map(|x| (0..glyph["height"]).map(move |y| (x, y)))
                {
                    let pixel =
                        page.pixel((glyph["x"] + x) as u32, (glyph["y"] + y) as u32).unwrap();
                    let row = number * line_height + glyph["yoffset"] + y;
                    if pixel[3] > 0 {
                        theirs[(row * ours.width() as i32 + pen + glyph["xoffset"] + x) as usize] =
                            pixel;
                    }
                }
                (pen, last) = (pen + glyph["xadvance"], id);
            }
        }
        assert!(theirs == pixels(&ours), "{font:?}");
    }
}

#[test]
fn letters_keep_their_colour_and_stand_out_from_their_outline() {
    let (white, pink) = ([255; 4], Color::rgb(255, 64, 160));
    assert_eq!(visible_colors(&drawn(&Font::default(), 'A')), [white].into());
    assert_eq!(visible_colors(&drawn(&Font::default().color(pink), 'A')), [pink.to_rgba()].into());
    for palette in palettes() {
        for color in [Color::rgb(255, 255, 255), Color::rgb(10, 10, 30)] {
            let font =
                Font::default().palette(palette.clone()).color(color).outline(true).shadow(true);
            let text = font.draw("Ab").unwrap();
            assert_in_palette(&text, &palette);
            let values = Vec::from_iter(visible_colors(&text).into_iter().map(luma));
            assert!(values.len() == 2 && (values[0] - values[1]).abs() > 80.0, "{palette}");
        }
    }
}

#[test]
fn text_as_other_systems_save_it_draws_the_same() {
    let font = Font::default();
    let clean = font.draw("café й\nau lait").unwrap();
    assert_eq!(font.draw("\u{feff}cafe\u{301} и\u{306}\r\nau\tla\u{ad}it").unwrap(), clean);
}

#[test]
fn lines_break_at_spaces_and_hyphens_before_within_words() {
    let font = Font::new(FontType::Mono);
    let wrapped = |text: &str, columns: u32| font.wrap(text, 6 * columns - 1);
    assert_eq!(wrapped("one two three", 7), "one two\nthree");
    assert_eq!(wrapped("well-worn map", 7), "well-\nworn\nmap");
    assert_eq!(wrapped("a 10\u{a0}gold", 7), "a\n10\u{a0}gold");
    assert_eq!(wrapped("abcdefgh\n\ni", 5), "abcde\nfgh\n\ni");
    assert!(font.draw(&"m".repeat(3000)).unwrap_err().help().contains("wrap"));
}

#[test]
fn a_name_stays_text() {
    let font = Font::default();
    assert!(font.to_fnt("é & <b>").unwrap().contains("file=\"é & <b>.png\""));
    assert!(font.to_fnt("a\"\nchar id=1").is_err());
    let xml = font.to_xml("a\"/><b & c").unwrap();
    assert!(xml.contains("file=\"a&quot;/&gt;&lt;b &amp; c.png\"") && !xml.contains("<b"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn wrapped_text_fits_and_loses_no_letter(text in "[a-zA-Zé漢.\n -]{0,60}", width in 0_u32..200, face in 0..7_usize) {
        let font = Font::new(FontType::ALL[face]).outline(true).upscale(2);
        let wrapped = font.wrap(&text, width);
        let letters = |text: &str| text.replace([' ', '\n'], "");
        prop_assert_eq!(letters(&wrapped), letters(&text));
        for line in wrapped.lines().filter(|line| line.chars().count() > 1) {
            prop_assert!(font.measure(line)[0] <= width, "{line:?}");
        }
    }

    #[test]
    fn any_text_draws_at_its_measure(text in ".{0,30}") {
        let font = Font::default().shadow(true);
        let picture = font.draw(&text).unwrap();
        prop_assert_eq!([picture.width(), picture.height()], font.measure(&text));
    }
}
