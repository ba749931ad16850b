//! What props, ships and creatures share: one ink, one scale, `hue`, and clean small sizes.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::{
    Color, Creature, CreatureType, Icon, Palette, Prop, PropType, Sheet, Ship, ShipType, Texture,
};

use crate::prop::SCENERY;
use crate::support::{assert_in_palette, pixels, seeds, visible_colors};

fn drawn(picture: &Texture) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
    let placed = (0..).zip(pixels(picture));
    let placed = placed.map(|(at, &pixel)| (at % picture.width(), at / picture.width(), pixel));
    placed.filter(|(_, _, pixel)| pixel[3] > 0)
}

/// The share of drawn pixels with no pixel of their colour among the eight round them.
pub fn lone_share(sheets: impl Iterator<Item = Sheet>) -> f64 {
    let (mut lone, mut all) = (0, 0);
    for sheet in sheets {
        for (x, y, pixel) in drawn(&sheet) {
            let near =
                |at: u32| sheet.pixel((x + at % 3).wrapping_sub(1), (y + at / 3).wrapping_sub(1));
            lone += u32::from((0..9).filter(|&at| near(at) == Some(pixel)).count() == 1);
            all += 1;
        }
    }
    f64::from(lone) / f64::from(all)
}

#[test]
fn small_sprites_have_few_lone_pixels() {
    for kind in SCENERY {
        for snow in [false, true] {
            let prop = Prop::new(kind).size(16).snow(snow);
            let share = lone_share(seeds(100).map(|seed| prop.render(seed).unwrap()));
            assert!(share <= 0.03, "{kind}: {share}");
        }
    }
    for &kind in ShipType::ALL {
        let ship = Ship::new(kind).size(16);
        let share = lone_share(seeds(100).map(|seed| ship.render(seed).unwrap()));
        assert!(share <= 0.03, "{kind}: {share}");
    }
}

#[test]
fn small_props_keep_few_colours_and_still_vary() {
    for kind in SCENERY {
        let sheets =
            Vec::from_iter(seeds(40).map(|seed| Prop::new(kind).size(16).render(seed).unwrap()));
        let most = sheets.iter().map(|sheet| visible_colors(sheet).len()).max();
        assert!(most <= Some(9), "{kind}: {most:?}");
        let shape = |sheet: &Sheet| Vec::from_iter(drawn(sheet).map(|(x, y, _)| (x, y)));
        let shapes = BTreeSet::from_iter(sheets.iter().map(shape)).len();
        assert!(shapes >= 20, "{kind}: {shapes}");
    }
}

#[test]
fn every_kind_is_outlined_in_one_ink() {
    for palette in [Palette::default(), "dusk".parse().unwrap()] {
        let mut inks = BTreeSet::new();
        for seed in seeds(5) {
            for sheet in [
                Icon::default().palette(palette.clone()).render(seed),
                Prop::default().palette(palette.clone()).render(seed),
                Ship::default().palette(palette.clone()).render(seed),
                Creature::default().frames(1).palette(palette.clone()).render(seed),
            ] {
                inks.extend(drawn(&sheet.unwrap()).next().map(|(_, _, topmost)| topmost));
            }
        }
        assert_eq!(inks.len(), 1, "{inks:?}");
    }
}

#[test]
fn a_grid_puts_things_in_scale_unless_size_is_given() {
    let seed = Seed::from(1);
    for grid in [16, 24, 32] {
        let tiles = |sheet: Result<Sheet, _>| {
            let rows = BTreeSet::from_iter(drawn(&sheet.unwrap()).map(|(_, y, _)| y));
            rows.len() as f32 / grid as f32
        };
        let prop = |kind| tiles(Prop::new(kind).grid(grid).render(seed));
        assert!((2.0..=3.0).contains(&prop(PropType::Tree)));
        assert!((0.5..=1.0).contains(&prop(PropType::Rock)));
        assert!((1.0..=2.0).contains(&tiles(Ship::default().grid(grid).render(seed))));
        let horse = Creature::default().grid(grid).frames(1);
        assert!((1.0..=1.5).contains(&tiles(horse.render(seed))));
    }
    for grid in [8, 9, 64] {
        let sheets = (PropType::ALL.iter().map(|&kind| Prop::new(kind).grid(grid).render(seed)))
            .chain(ShipType::ALL.iter().map(|&kind| Ship::new(kind).grid(grid).render(seed)))
            .chain(
                CreatureType::ALL
                    .iter()
                    .map(|&kind| Creature::new(kind).grid(grid).frames(1).render(seed)),
            );
        sheets.for_each(|sheet| assert!(drawn(&sheet.unwrap()).count() >= 4));
    }
    let (prop, ship) = (Prop::default().size(30), Ship::default().size(30));
    assert_eq!(prop.clone().grid(16).render(seed), prop.render(seed));
    assert_eq!(ship.clone().grid(16).render(seed), ship.render(seed));
    let horse = Creature::default().size(30);
    assert_eq!(horse.clone().grid(16).render(seed), horse.render(seed));
}

#[test]
fn hue_recolours_within_a_palette() {
    for palette in [Palette::default(), "dusk".parse().unwrap()] {
        let [reds, blues] = [0.0, 230.0].map(|hue| {
            let seed = Seed::from(2);
            [
                Prop::default().hue(hue).palette(palette.clone()).render(seed).unwrap(),
                Ship::default().hue(hue).palette(palette.clone()).render(seed).unwrap(),
                Creature::default()
                    .frames(1)
                    .hue(hue)
                    .palette(palette.clone())
                    .render(seed)
                    .unwrap(),
            ]
        });
        for (red, blue) in reds.iter().zip(&blues) {
            let warmth = |sheet: &Sheet| {
                let gaps = drawn(sheet).map(|(_, _, [r, _, b, _])| f64::from(r) - f64::from(b));
                gaps.sum::<f64>() / drawn(sheet).count() as f64
            };
            assert!(warmth(red) > warmth(blue) + 25.0, "{} and {}", warmth(red), warmth(blue));
            if palette.colors().len() > 0 {
                assert_in_palette(red, &palette);
            }
        }
    }
    let color = Color::rgb(9, 99, 9);
    for checked in [
        Prop::default().hue(9.0).color(color).check(),
        Ship::default().hue(9.0).color(color).check(),
        Creature::default().hue(9.0).color(color).check(),
    ] {
        assert_eq!(checked.unwrap_err().key(), "hue");
    }
}
