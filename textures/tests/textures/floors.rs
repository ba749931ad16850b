//! Floors in low detail: that they are quiet, join, and are what a grid gives.

use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::TileDetail::{High, Low};
use seedkiln_textures::{Autotile, Texture, Tile, TileType};

use crate::support::*;
use crate::tile::{border, differences, frames, line};

/// The share of pairs of neighbouring pixels that differ, in a field of this tile.
fn busyness(tile: &Texture) -> f64 {
    let size = tile.width();
    let changes = |(way, at)| differences(&line(tile, way, at), &line(tile, way, (at + 1) % size));
    let total: usize = (0..size).flat_map(|at| [(true, at), (false, at)]).map(changes).sum();
    total as f64 / f64::from(2 * size * size)
}

#[test]
fn at_most_a_fifth_of_neighbouring_pixels_differ() {
    for &kind in TileType::ALL {
        for style in ["", "fen", "moor"] {
            for seed in seeds(30) {
                let sheet = Tile::new(kind).grid(16).style(style).render(seed).unwrap();
                let most = frames(&sheet).iter().map(busyness).fold(0.0, f64::max);
                assert!(most <= 0.2, "{kind} in `{style}`: {most}");
            }
        }
    }
    let busy = Tile::new(TileType::Grass).grid(16).detail(High).render(Seed::from(1)).unwrap();
    assert!(busyness(&busy) > 0.25);
}

#[test]
fn most_variants_are_plain_and_a_few_are_decorated() {
    let has_flowers = |&seed: &Seed| {
        let lawn = Tile::new(TileType::Grass).grid(16).render(seed).unwrap();
        pixels(&lawn).iter().any(|&pixel| luma(pixel) > 200.0)
    };
    assert!((10..60).contains(&seeds(200).filter(has_flowers).count()));
}

#[test]
fn quiet_variants_join_and_differ() {
    for &kind in TileType::ALL {
        for size in [8, 11, 16, 24, 41] {
            let tile = Tile::new(kind).size(size).detail(Low).frames(2);
            let variants =
                Vec::from_iter(seeds(20).map(|seed| frames(&tile.render(seed).unwrap())));
            for (one, other) in variants.iter().flat_map(|other| variants[0].iter().zip(other)) {
                assert!(border(one) == border(other), "{kind} at {size}");
            }
            let unlike = BTreeSet::from_iter(variants.iter().map(hash));
            assert!(size < 16 || unlike.len() >= 4, "{kind} at {size}");
        }
    }
}

#[test]
fn a_grid_lowers_the_detail_unless_it_is_given() {
    let seed = Seed::from(1);
    let tile = |tile: Tile| tile.size(16).render(seed).unwrap();
    assert_eq!(tile(Tile::default().grid(16)), tile(Tile::default().detail(Low)));
    assert_eq!(tile(Tile::default().grid(16).detail(High)), tile(Tile::default()));
    for &kind in TileType::ALL {
        let set = Autotile::new(kind, TileType::Sand).grid(16).frames(1);
        let full = set.render(seed).unwrap().frame(set.frame_for(255)).unwrap();
        let plain = tile(Tile::new(kind).grid(16).frames(1));
        assert!(busyness(&full) <= 0.2 && border(&full) == border(&plain), "{kind}");
    }
}

#[test]
fn wet_soil_is_darker_in_every_palette_and_nothing_else_is_wet() {
    let light = |tile: &Texture| pixels(tile).iter().map(|&pixel| luma(pixel)).sum::<f64>();
    for palette in palettes().filter(|it| it.colors().len() > 2) {
        let soil = Tile::new(TileType::Soil).grid(16).palette(palette.clone());
        let [dry, wet] =
            [false, true].map(|wet| soil.clone().wet(wet).render(Seed::from(1)).unwrap());
        assert!(light(&wet) < 0.95 * light(&dry), "{palette}");
        assert_in_palette(&wet, &palette);
    }
    assert_eq!(Tile::new(TileType::Ice).wet(true).check().unwrap()[0].key(), "wet");
    let plot = Autotile::new(TileType::Soil, TileType::Soil).wet(true).size(8);
    let tiles = frames(&plot.render(Seed::from(1)).unwrap());
    assert!(plot.check().unwrap().is_empty() && light(&tiles[46]) < light(&tiles[47]));
    assert_eq!(Autotile::default().wet(true).check().unwrap()[0].key(), "wet");
}
