//! Ground in small palettes, and the keys `hue` and `grid`.

use seedkiln_core::Seed;
use seedkiln_textures::TileType::*;
use seedkiln_textures::*;

use crate::support::*;

fn seed() -> Seed {
    Seed::from(1)
}

fn ground(kind: TileType, palette: &Palette) -> Texture {
    Tile::new(kind).frames(1).palette(palette.clone()).render(seed()).unwrap().into_texture()
}

fn share(texture: &Texture, holds: impl Fn([u8; 4]) -> bool) -> f64 {
    let visible = Vec::from_iter(pixels(texture).iter().filter(|pixel| pixel[3] > 0));
    visible.iter().filter(|&&&pixel| holds(pixel)).count() as f64 / visible.len() as f64
}

fn commonest(texture: &Texture) -> [u8; 4] {
    let count = |color: &[u8; 4]| pixels(texture).iter().filter(|&pixel| pixel == color).count();
    visible_colors(texture).into_iter().max_by_key(count).unwrap()
}

#[test]
fn water_is_blue_and_grass_green_in_pico_8() {
    let palette = "pico-8".parse().unwrap();
    let water = ground(Water, &palette);
    assert_eq!(commonest(&water), [0x29, 0xad, 0xff, 255]);
    assert!(!visible_colors(&water).contains(&[0x83, 0x76, 0x9c, 255]));
    assert_eq!(share(&ground(Grass, &palette), |[r, g, b, _]| g > r && g > b), 1.0);
}

#[test]
fn water_grass_and_dirt_differ_in_four_greens() {
    for name in ["game-boy", "pocket"] {
        let palette = name.parse().unwrap();
        let [water, grass, dirt] = [Water, Grass, Dirt].map(|kind| ground(kind, &palette));
        let value = |tile: &Texture| luma(commonest(tile));
        assert!(value(&water).max(value(&dirt)) + 40.0 < value(&grass), "{name}");
        let marks = |tile: &Texture| {
            let ground = value(tile);
            share(tile, |pixel| (luma(pixel) - ground).abs() > 40.0)
        };
        assert!(marks(&water) > 0.1 && marks(&water) > 2.0 * marks(&dirt), "{name}");
    }
}

#[test]
fn a_list_in_any_order_draws_as_the_name_does() {
    for name in ["pico-8", "game-boy"] {
        let named: Palette = name.parse().unwrap();
        let mut colors = Vec::from_iter(named.colors());
        colors.rotate_left(3);
        let listed = Palette::new(colors).unwrap();
        assert!(TileType::ALL.iter().all(|&kind| ground(kind, &named) == ground(kind, &listed)));
        let planet = |palette| Planet::default().size(24).palette(palette).render(seed()).unwrap();
        assert_eq!(planet(named), planet(listed));
    }
}

#[test]
fn hue_recolours_within_a_palette() {
    for name in ["none", "kiln", "pico-8"] {
        let palette: Palette = name.parse().unwrap();
        let sheets = |hue: f64| {
            let palette = || palette.clone();
            [
                Tile::new(Brick).hue(hue).palette(palette()).render(seed()),
                Autotile::new(Grass, Sand)
                    .size(8)
                    .hue(hue)
                    .outer_hue(hue)
                    .palette(palette())
                    .render(seed()),
                Planet::new(PlanetType::Barren).size(32).hue(hue).palette(palette()).render(seed()),
                Starfield::new().size(64).hue(hue).palette(palette()).render(seed()),
                Particles::default().size(32).hue(hue).palette(palette()).render(seed()),
            ]
            .map(Result::unwrap)
        };
        for (at, (red, blue)) in sheets(0.0).iter().zip(&sheets(215.0)).enumerate() {
            let reddish = |sheet: &Sheet| share(sheet, |[r, _, b, _]| r > b);
            assert!(reddish(red) > reddish(blue) + 0.1, "picture {at} in {name}");
            if name != "none" {
                assert_in_palette(red, &palette);
            }
        }
    }
}

#[test]
fn a_hue_beside_a_colour_is_refused() {
    let red = Color::rgb(200, 0, 0);
    for (checked, key) in [
        (Tile::default().hue(9.0).color(red).check(), "hue"),
        (Autotile::default().hue(9.0).inner_color(red).check(), "hue"),
        (Autotile::default().outer_hue(9.0).outer_color(red).check(), "outer_hue"),
        (Planet::default().hue(9.0).color(red).check(), "hue"),
        (Starfield::new().hue(9.0).color(red).check(), "hue"),
        (Particles::default().hue(9.0).colors(vec![red]).check(), "hue"),
    ] {
        assert_eq!(checked.unwrap_err().key(), key);
    }
}

#[test]
fn the_grid_sets_a_size_that_is_not_given() {
    let side = |sheet: Result<Sheet, _>| sheet.unwrap().frames()[0].area.width;
    assert_eq!(side(Tile::default().render(seed())), 32);
    assert_eq!(side(Tile::default().grid(8).render(seed())), 8);
    assert_eq!(side(Tile::default().grid(8).size(20).render(seed())), 20);
    assert_eq!(side(Autotile::default().grid(12).render(seed())), 12);
    assert_eq!(side(Particles::default().render(seed())), 64);
    assert_eq!(side(Particles::default().grid(16).size(24).render(seed())), 24);
    for &kind in ParticlesType::ALL {
        let is_wide = ["leaves", "rain", "snow", "light"].contains(&kind.to_string().as_str());
        let tiles = if is_wide { 8 } else { 2 };
        assert_eq!(side(Particles::new(kind).grid(8).render(seed())), 8 * tiles);
        assert!(Particles::new(kind).grid(8).check().unwrap().is_empty(), "{kind}");
    }
}
