//! Cards.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_textures::*;

use crate::facts::{area, contrast, cut, text};
use crate::support::{assert_in_palette, hash, palettes, pixels, seeds};

fn face(title: &str) -> Sheet {
    Card::new().title(title).size([48, 66]).render(Seed::from(1)).unwrap()
}

#[test]
fn the_emblem_follows_the_title_alone() {
    let art = |card: Card, seed: u32| {
        let sheet = card.render(Seed::from(seed)).unwrap();
        cut(&sheet, area(&sheet, "art"))
    };
    let other = Card::new().title(" OLD  mar-row").rarity(CardRarity::Legendary).hue(90.0);
    assert_eq!(art(Card::new().title("Old Marrow"), 1), art(other, 2));
    assert_ne!(art(Card::new(), 1), art(Card::new(), 2));
    let faces: BTreeSet<_> = (0..30).map(|n| hash([&*face(&format!("Card {n}"))])).collect();
    assert_eq!(faces.len(), 30);
}

#[test]
fn words_in_a_title_choose_the_charge() {
    for (title, charge) in [
        ("Fire Sword", "sword"),
        ("Fireball", "flame"),
        ("Moon Guard", "moon"),
        ("Viking Fire", "flame"),
        ("Hellhound", "wolf"),
        ("Dark Night", "moon"),
        ("Snow Lord", "snowflake"),
        ("Dark Knight", "helm"),
        ("Street Potion", "potion"),
    ] {
        assert_eq!(text(face(title).fact("emblem")), charge, "{title}");
    }
}

#[test]
fn a_back_marks_neither_the_card_nor_its_way_up() {
    for (seed, [width, height]) in seeds(3).zip([[96, 132], [49, 67], [75, 100]]) {
        let card = Card::new().size([width, height]);
        let back = card.clone().back(true).render(seed).unwrap();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            assert_eq!(back.pixel(x, y), back.pixel(width - 1 - x, y));
            assert_eq!(back.pixel(x, y), back.pixel(width - 1 - x, height - 1 - y));
        }
        for &rarity in CardRarity::ALL {
            let card = card.clone().rarity(rarity).title("Ace");
            assert_eq!(card.clone().back(true).render(seed).unwrap(), back);
            let front = card.render(seed).unwrap();
            assert!(pixels(&front).iter().zip(pixels(&back)).all(|(a, b)| a[3] == b[3]));
        }
    }
}

#[test]
fn text_boxes_are_plain_and_readable() {
    let sizes = [[96, 132], [48, 66], [48, 48], [48, 200], [200, 48], [144, 198]];
    for (at, palette) in palettes().chain([Palette::default()]).enumerate() {
        for (rank, &rarity) in CardRarity::ALL.iter().enumerate() {
            let card = Card::new().rarity(rarity).hue(((at * 40 + rank * 13) % 360) as f64);
            let card = card.size(sizes[(at + rank) % 6]).palette(palette.clone()).upscale(2);
            let sheet = card.render(Seed::from(at as u32)).unwrap();
            for name in ["title", "rules", "cost", "power"] {
                let ratio = contrast(&sheet, name, &cut(&sheet, area(&sheet, name)));
                assert!(ratio >= 4.0, "{name} of {card:?}: {ratio}");
            }
        }
    }
    let spell = Card::new().power_badge(false).render(Seed::from(1)).unwrap();
    assert!(spell.fact("power").is_none());
}

#[test]
fn a_card_keeps_to_a_palette() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        let cards =
            [false, true].map(|back| Card::new().back(back).palette(palette.clone()).render(seed));
        for sheet in cards {
            assert_in_palette(&sheet.unwrap(), &palette);
        }
    }
}

#[test]
fn extremes_draw_and_nonsense_is_refused() {
    let (seed, black) = (Seed::from(1), Color::rgb(0, 0, 0));
    assert_eq!(Card::new().size([600, 48]).color(black).render(seed).unwrap().width(), 600);
    assert_eq!(Card::new().hue(10.0).color(black).check().unwrap_err().key(), "hue");
    assert_eq!(Card::new().size(47).check().unwrap_err().key(), "size");
    assert_eq!(Card::new().back(true).title("Ace").check().unwrap()[0].key(), "title");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_title_draws_whatever_its_case_and_spacing(title in "\\PC{0,24}") {
        prop_assert_eq!(face(&title), face(&format!(" {}\t", title.to_ascii_uppercase())));
    }
}
