use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::{Color, FontType, IconType, Logo, LogoType, Sheet, Texture};

use crate::support::{assert_in_palette, luma, pixels, seeds, visible_colors};

fn logos(text: &str) -> impl Iterator<Item = Logo> {
    LogoType::ALL.iter().map(move |&kind| Logo::new(text).kind(kind))
}

fn render(logo: &Logo) -> Sheet {
    logo.render(Seed::default()).unwrap()
}

fn has_clear_border(picture: &Texture) -> bool {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let rows = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
    let mut border = rows.chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
    border.all(|(x, y)| picture.pixel(x, y).unwrap()[3] == 0)
}

#[test]
fn nothing_is_cut_off_and_the_seed_keeps_the_size() {
    for logo in logos("Ély jig") {
        for size in [14, 36, 72] {
            let logo = logo.clone().size(size).max_width(600);
            let pictures = Vec::from_iter(seeds(3).map(|seed| logo.render(seed).unwrap()));
            assert!(pictures.iter().all(|it| has_clear_border(it)), "{logo:?}");
            assert_eq!(
                BTreeSet::from_iter(pictures.iter().map(|it| [it.width(), it.height()])).len(),
                1
            );
        }
    }
}

#[test]
fn a_long_title_wraps_within_its_width() {
    for logo in logos("The Remarkable Voyage of the Lighthouse Keeper") {
        let one_line = render(&logo.clone().text("Keeper").size(14));
        for width in [64 * 2, 300] {
            let wrapped = render(&logo.clone().max_width(width));
            assert!(wrapped.width() <= width && has_clear_border(&wrapped), "{logo:?}");
            assert!(wrapped.height() > 2 * one_line.height());
        }
    }
}

#[test]
fn types_differ_in_shape_and_keep_their_contrast_in_small_palettes() {
    let shape = |it: Sheet| Vec::from_iter(pixels(&it).iter().map(|pixel| pixel[3]));
    assert_eq!(
        BTreeSet::from_iter(logos("Moss").map(|it| shape(render(&it)))).len(),
        LogoType::ALL.len()
    );
    for palette in
        ["pico-8", "game-boy"].map(|name| name.parse::<seedkiln_textures::Palette>().unwrap())
    {
        for logo in logos("Moss") {
            let logo =
                logo.palette(palette.clone()).icon(IconType::Star).color(Color::rgb(90, 220, 120));
            let picture = render(&logo);
            assert_in_palette(&picture, &palette);
            let values =
                Vec::from_iter(visible_colors(&picture).into_iter().map(|it| luma(it) as u32));
            assert!(values.iter().max().unwrap() - values.iter().min().unwrap() > 100);
        }
    }
}

#[test]
fn a_gleam_crosses_from_left_to_right_after_a_rest() {
    let logo = Logo::new("Moss Keep").size(18);
    let (still, sheet) = (render(&logo), render(&logo.clone().shine(true)));
    assert_eq!(sheet.frame(0).unwrap(), *still);
    assert!(sheet.frames()[0].milliseconds > 1000 && sheet.tags()[0].name == "shine");
    let middle = |frame: usize| {
        let frame = sheet.frame(frame).unwrap();
        let changed =
            (0..).zip(pixels(&frame).iter().zip(pixels(&still))).filter(|(_, (a, b))| a != b);
        let columns = Vec::from_iter(changed.map(|(at, _): (u32, _)| at % still.width()));
        columns.iter().sum::<u32>().checked_div(columns.len() as u32)
    };
    let middles = Vec::from_iter((1..sheet.frames().len()).filter_map(middle));
    assert!(middles.len() > 6 && middles.is_sorted(), "{middles:?}");
}

#[test]
fn a_missing_glyph_is_named_once() {
    let warnings = Logo::new("Moss 騎 騎").check().unwrap();
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].0.message().contains("'騎' (U+9A0E)"));
    assert!(Logo::new("Рыцарь\r\nCafe\u{301}").check().unwrap().is_empty());
    assert!(Logo::new("Ж").font(FontType::Gothic).check().unwrap()[0].0.help().contains("bold"));
}

#[test]
fn a_title_that_cannot_be_set_is_refused() {
    for logo in
        [Logo::new(" \n"), Logo::new(&"a".repeat(121)), Logo::new(&"Wm".repeat(50)).max_width(64)]
    {
        assert_eq!(logo.check().unwrap_err().key(), "text");
    }
    assert_eq!(
        Logo::new("Moss Knight").shine(true).upscale(64).check().unwrap_err().key(),
        "upscale"
    );
}
