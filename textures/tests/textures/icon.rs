//! Icons.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_textures::*;

use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds};

fn draw(icon: Icon) -> Sheet {
    icon.render(Seed::from(1)).unwrap()
}

fn small(kind: IconType) -> Icon {
    Icon::new(kind).size(16)
}

fn prompt(label: &str) -> Icon {
    small(IconType::Prompt).label(label)
}

fn silhouette(picture: &Texture) -> Vec<bool> {
    pixels(picture).iter().map(|pixel| pixel[3] > 0).collect()
}

fn drawn(picture: &Texture) -> usize {
    silhouette(picture).into_iter().filter(|&is_drawn| is_drawn).count()
}

fn frames(sheet: &Sheet) -> Vec<Texture> {
    (0..sheet.frames().len()).map(|at| sheet.frame(at).unwrap()).collect()
}

#[test]
fn every_type_is_its_own_picture_within_an_outline() {
    assert!(IconType::ALL.len() >= 100);
    for size in [12, 16, 21, 32] {
        let mut looks = BTreeSet::new();
        for (&kind, seed) in IconType::ALL.iter().zip(seeds(999)) {
            let icon = Icon::new(kind).size(size).render(seed).unwrap();
            let share = 100 * drawn(&icon) as u32 / (size * size);
            assert!((10..99).contains(&share), "{kind} covers {share}% at {size}");
            let border =
                (0..size).flat_map(|at| [[at, 0], [0, at], [at, size - 1], [size - 1, at]]);
            for pixel in border.map(|[x, y]| icon.pixel(x, y).unwrap()) {
                assert!(pixel[3] == 0 || luma(pixel) < 30.0, "{kind} is cut off at {size}");
            }
            assert!(looks.insert(hash([&*icon])), "{kind} repeats another at {size}");
        }
    }
}

#[test]
fn the_seed_varies_the_design_and_not_only_the_colours() {
    use IconType::*;
    for kind in [Sword, Shield, Heart, Mana, Star, Arrow, Axe, Helmet, Potion, Key, Gem] {
        for size in [16, 32] {
            let shape = |seed| silhouette(&Icon::new(kind).size(size).render(seed).unwrap());
            assert!(BTreeSet::from_iter(seeds(12).map(shape)).len() >= 2, "{kind} at {size}");
        }
    }
}

#[test]
fn every_type_keeps_to_a_palette() {
    let palettes = Vec::from_iter(palettes());
    for (&kind, palette) in IconType::ALL.iter().zip(palettes.iter().cycle()) {
        for size in [16, 24] {
            let icon = Icon::new(kind).size(size).frames(2).fill(0.5).palette(palette.clone());
            assert_in_palette(&draw(icon), palette);
        }
    }
}

#[test]
fn a_colour_shows_on_every_type_and_a_material_shows_or_warns() {
    for &kind in IconType::ALL {
        for size in [16, 24] {
            let icon = || Icon::new(kind).size(size);
            assert_ne!(draw(icon().hue(0.0)), draw(icon().hue(200.0)), "{kind} at {size}");
            let tier = |&material| hash([&*draw(icon().material(material))]);
            let tiers = BTreeSet::from_iter(IconMaterial::ALL.iter().map(tier)).len();
            let warnings = icon().material(IconMaterial::Gold).check().unwrap();
            assert_eq!(tiers, if warnings.is_empty() { 4 } else { 1 }, "{kind} at {size}");
        }
    }
}

#[test]
fn any_two_cuts_differ_in_shape() {
    for size in [16, 32] {
        let shape = |&cut| silhouette(&draw(Icon::new(IconType::Gem).size(size).cut(cut)));
        let shapes = Vec::from_iter(GemCut::ALL.iter().map(shape));
        for (at, first) in shapes.iter().enumerate() {
            for second in &shapes[..at] {
                let apart = first.iter().zip(second).filter(|(a, b)| a != b).count() as u32;
                assert!(apart * 16 >= size * size, "{} at {size}: {apart}", GemCut::ALL[at]);
            }
        }
    }
}

#[test]
fn a_heart_fills_from_the_left_and_keeps_its_shape() {
    for palette in palettes().chain([Palette::default()]) {
        let heart = |fill| draw(small(IconType::Heart).fill(fill).palette(palette.clone()));
        let (empty, full, half) = (heart(0.0), heart(1.0), heart(0.5));
        assert_eq!(silhouette(&empty), silhouette(&full));
        // Column 8 is the very middle of a heart of odd width.
        for (x, y) in (0..16).flat_map(|y| (0..8).chain(9..16).map(move |x| (x, y))) {
            assert_eq!(half.pixel(x, y), if x < 8 { &full } else { &empty }.pixel(x, y));
        }
        let looks = [0.0, 0.25, 0.5, 0.75, 1.0].map(|fill| hash([&*heart(fill)]));
        assert_eq!(BTreeSet::from(looks).len(), 5, "{palette}");
    }
    let looks =
        [0.0, 0.001, 0.999, 1.0].map(|fill| hash([&*draw(small(IconType::Star).fill(fill))]));
    assert_eq!(BTreeSet::from(looks).len(), 4);
}

#[test]
fn a_coin_turns_edge_on_and_other_things_glint() {
    for size in [16, 32] {
        let sheet = draw(Icon::new(IconType::Coin).size(size).frames(4));
        let areas = Vec::from_iter(frames(&sheet).iter().map(drawn));
        assert!(areas[0] > areas[1] && areas[1] > areas[2] && areas[2] < areas[3], "{areas:?}");
        assert_eq!(sheet.tags()[0].name, "spin");
    }
    for &kind in IconType::ALL {
        let (still, frames) = (draw(small(kind)), frames(&draw(small(kind).frames(4))));
        assert_eq!(frames[0], *still, "{kind}");
        assert_ne!(frames[2], *still, "{kind}");
    }
}

#[test]
fn a_cursor_names_its_hot_spot() {
    let spot = |sheet: &Sheet| {
        [0, 1].map(|at| sheet.fact("hot_spot").unwrap().items()[at].number().unwrap() as u32)
    };
    for size in [16, 32] {
        for kind in [IconType::Cursor, IconType::Hand] {
            let sheet = draw(Icon::new(kind).size(size).upscale(2));
            let [x, y] = spot(&sheet);
            assert_eq!(sheet.pixel(x, y).unwrap()[3], 255);
            assert!(!silhouette(&sheet)[..(y * sheet.width()) as usize].contains(&true));
            assert_eq!(
                sheet.frames()[0].pivot,
                [x, y].map(|at| f64::from(at) / f64::from(2 * size))
            );
        }
        let sight = draw(Icon::new(IconType::Crosshair).size(size));
        let [x, y] = spot(&sight);
        assert!(luma(sight.pixel(x, y).unwrap()) > 200.0, "the dot is elsewhere at {size}");
    }
    assert!(Icon::new(IconType::Cursor).has_json() && !Icon::default().has_json());
}

#[test]
fn each_label_has_its_own_prompt() {
    let labels = "A,E,1,-,Й,Space,Esc,F12,up,down,left,right,mouse,mouse left,mouse right,mouse middle,\
        mouse 4,pad A,pad B,pad X,pad Y,pad cross,pad circle,pad square,pad triangle,pad,pad up,\
        pad down,pad left,pad right,pad left stick,pad right stick,pad LB,pad Start";
    for size in [12, 16, 32] {
        let mut looks = BTreeSet::new();
        for label in labels.split(',') {
            assert_eq!(prompt(label).check().unwrap(), [], "{label}");
            assert!(looks.insert(hash([&*draw(prompt(label).size(size))])), "{label} at {size}");
        }
    }
    assert_eq!(draw(prompt(" Mouse_LEFT ")), draw(prompt("left mouse")));
    assert_eq!(draw(prompt("e\u{301}")), draw(prompt("É")));
    let widths = ["W", "Tab", "Backspace"].map(|label| draw(prompt(label)).width());
    assert!(widths[0] == 16 && widths[0] < widths[1] && widths[1] < widths[2], "{widths:?}");
}

#[test]
fn nonsense_is_refused_and_idle_keys_warn() {
    assert_eq!(Icon::default().hue(f64::NAN).check().unwrap_err().key(), "hue");
    assert_eq!(Icon::default().fill(1.5).check().unwrap_err().key(), "fill");
    let both = Icon::default().hue(9.0).material(IconMaterial::Gold);
    assert_eq!(both.check().unwrap_err().key(), "material");
    assert_eq!(prompt(&"W".repeat(25)).check().unwrap_err().key(), "label");
    assert!(prompt("漢").check().unwrap()[0].to_string().contains('漢'));
    assert_eq!(Icon::default().label("E").check().unwrap()[0].key(), "label");
    assert_eq!(Icon::default().cut(GemCut::Pear).check().unwrap()[0].key(), "cut");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_short_label_draws(label in "(pad |mouse )?(?s:.){0,6}", size in 12..40_u32) {
        let sheet = draw(prompt(&label).size(size));
        prop_assert!(sheet.height() == size && sheet.width() >= size && drawn(&sheet) > 0);
    }
}
