//! Cards, icons and panels.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_textures::*;

use crate::support::{assert_in_palette, hash, palettes, pixels, seeds};

fn area(sheet: &Sheet, name: &str) -> Area {
    let Some(Fact::Area(area)) = sheet.fact(name) else { panic!("no area `{name}`") };
    *area
}

fn text(fact: Option<&Fact>) -> &str {
    let Some(Fact::Text(text)) = fact else { panic!("{fact:?} is not text") };
    text
}

fn cut(texture: &Texture, area: Area) -> Vec<[u8; 4]> {
    let row = |y| (area.x..area.x + area.width).map(move |x| texture.pixel(x, y).unwrap());
    (area.y..area.y + area.height).flat_map(row).collect()
}

/// The WCAG ratio between a plain ground and the ink named for it.
#[track_caller]
fn contrast(sheet: &Sheet, name: &str, ground: &[[u8; 4]]) -> f64 {
    assert!(ground.iter().all(|pixel| *pixel == ground[0] && pixel[3] == 255), "{name} is busy");
    let ink: Color = text(sheet.fact("ink").unwrap().get(name)).parse().unwrap();
    let [ink, ground] = [ink.to_rgba(), ground[0]].map(|pixel| {
        let [r, g, b, _] =
            pixel.map(|byte| libm::pow((f64::from(byte) / 255.0 + 0.055) / 1.055, 2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    });
    ink.max(ground) / ink.min(ground)
}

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
            let card = Card::new().rarity(rarity).hue((at * 40 + rank * 13) as f64);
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
fn icons_fill_their_frames_and_vary() {
    for &kind in IconType::ALL {
        for size in [12, 16, 32] {
            let icons: Vec<_> =
                seeds(20).map(|seed| Icon::new(kind).size(size).render(seed).unwrap()).collect();
            for icon in &icons {
                let drawn = pixels(icon).iter().filter(|pixel| pixel[3] == 255).count() as u32;
                assert!((20..95).contains(&(100 * drawn / (size * size))), "{kind} at {size}");
            }
            let looks: BTreeSet<_> = icons.iter().map(|icon| icon.rgba()).collect();
            assert!(looks.len() >= 14, "{kind} at {size}: {}", looks.len());
        }
    }
}

#[test]
fn panels_stretch_and_leave_room_for_content() {
    for &kind in PanelType::ALL {
        for (seed, size) in
            seeds(6).zip([[16, 16], [48, 24], [17, 33], [40, 40], [64, 64], [131, 99]])
        {
            for button in [false, true] {
                let sheet = Panel::new(kind)
                    .size(size.into())
                    .button(button)
                    .upscale(2)
                    .render(seed)
                    .unwrap();
                for (at, frame) in sheet.frames().iter().enumerate() {
                    let (picture, middle) = (sheet.frame(at).unwrap(), frame.stretch.unwrap());
                    let column =
                        |x| cut(&picture, Area { x, y: 0, width: 1, height: picture.height() });
                    let row =
                        |y| cut(&picture, Area { x: 0, y, width: picture.width(), height: 1 });
                    assert!((0..middle.width).all(|x| column(middle.x + x) == column(middle.x)));
                    assert!((0..middle.height).all(|y| row(middle.y + y) == row(middle.y)));
                }
                let ratio = contrast(&sheet, "normal", &cut(&sheet, area(&sheet, "content")));
                assert!(ratio >= 4.0, "{kind}: {ratio}");
            }
        }
    }
}

#[test]
fn a_button_has_four_unlike_states_in_every_palette() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        for &kind in PanelType::ALL {
            let sheet =
                Panel::new(kind).button(true).palette(palette.clone()).render(seed).unwrap();
            let names: Vec<_> = sheet.tags().iter().map(|tag| tag.name.as_str()).collect();
            assert_eq!(names, ["normal", "hover", "pressed", "disabled"]);
            let looks: BTreeSet<_> = (0..4).map(|at| hash(&sheet.frame(at))).collect();
            assert_eq!(looks.len(), 4, "{kind} in {palette}");
        }
    }
}

#[test]
fn everything_keeps_to_a_palette() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        let cards =
            [false, true].map(|back| Card::new().back(back).palette(palette.clone()).render(seed));
        let icons =
            IconType::ALL.iter().map(|&kind| Icon::new(kind).palette(palette.clone()).render(seed));
        let panel = |&kind| Panel::new(kind).tiled(true).palette(palette.clone()).render(seed);
        for sheet in icons.chain(cards).chain(PanelType::ALL.iter().map(panel)) {
            assert_in_palette(&sheet.unwrap(), &palette);
        }
    }
}

#[test]
fn extremes_draw_and_nonsense_is_refused() {
    let (seed, black) = (Seed::from(1), Color::rgb(0, 0, 0));
    assert_eq!(Card::new().size([600, 48]).color(black).render(seed).unwrap().width(), 600);
    for &kind in PanelType::ALL {
        let sliver = Panel::new(kind).size([16, 512].into()).button(true).tiled(true);
        assert_eq!(sliver.render(seed).unwrap().frames().len(), 4);
    }
    assert_eq!(Card::new().hue(10.0).color(black).check().unwrap_err().key(), "hue");
    assert_eq!(Card::new().size(47).check().unwrap_err().key(), "size");
    assert_eq!(Icon::default().hue(f64::NAN).check().unwrap_err().key(), "hue");
    let vast = Panel::default().size(512.into()).upscale(32).button(true);
    assert_eq!(vast.check().unwrap_err().key(), "upscale");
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
