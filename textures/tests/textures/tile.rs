//! Tiles and autotiles: that they join, animate, keep to palettes, and describe themselves.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_core::Seed;
use seedkiln_textures::TileType::*;
use seedkiln_textures::{Autotile, AutotileOuter, Color, Picture, Sheet, Texture, Tile, TileType};

use crate::support::*;

pub const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub fn frames(sheet: &Sheet) -> Vec<Texture> {
    (0..sheet.frames().len()).map(|at| sheet.frame(at).unwrap()).collect()
}

/// A column if `is_column`, else a row.
pub fn line(tile: &Texture, is_column: bool, at: u32) -> Vec<[u8; 4]> {
    let pixel = |along| if is_column { tile.pixel(at, along) } else { tile.pixel(along, at) };
    (0..tile.width()).map(|along| pixel(along).unwrap()).collect()
}

pub fn border(tile: &Texture) -> [Vec<[u8; 4]>; 4] {
    let last = tile.width() - 1;
    [(true, 0), (true, last), (false, 0), (false, last)].map(|(way, at)| line(tile, way, at))
}

pub fn differences<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a != b).count()
}

#[test]
fn variants_share_their_border_and_differ_inside() {
    for &kind in TileType::ALL {
        for (size, style) in [(16, ""), (23, "fen"), (32, ""), (32, "moor"), (64, ""), (71, "a")] {
            let tile = Tile::new(kind).size(size).style(style).frames(2);
            let variants: Vec<_> =
                seeds(8).map(|seed| frames(&tile.render(seed).unwrap())).collect();
            for (one, other) in variants.iter().flat_map(|other| variants[0].iter().zip(other)) {
                assert!(border(one) == border(other), "{kind} at {size}");
            }
            let unlike: BTreeSet<_> = variants.iter().map(hash).collect();
            assert!(unlike.len() >= if size < 32 { 4 } else { 7 }, "{kind} at {size}: {unlike:?}");
        }
    }
}

#[test]
fn a_seam_is_like_any_other_line() {
    for &kind in TileType::ALL {
        for is_column in [true, false] {
            let mut changes = [0; 32];
            for (style, seed) in (0..40).zip(seeds(40)) {
                let tile =
                    Tile::new(kind).style(&style.to_string()).frames(1).render(seed).unwrap();
                for at in 0..32 {
                    let [one, next] = [at, (at + 1) % 32].map(|at| line(&tile, is_column, at));
                    changes[at as usize] += differences(&one, &next);
                }
            }
            let inside = changes[..31].iter().map(|&count| count as f64);
            let (least, most) =
                (inside.clone().fold(f64::MAX, f64::min), inside.fold(0.0, f64::max));
            assert!(
                (0.75 * least..1.15 * most).contains(&(changes[31] as f64)),
                "{kind}: {changes:?}"
            );
        }
    }
}

#[test]
fn loose_ground_is_calm_and_has_no_frame() {
    for kind in [Grass, Dirt, Sand, Snow, Water] {
        let (mut rim, mut middle) = (Vec::new(), Vec::new());
        for (style, seed) in (0..40).zip(seeds(40)) {
            let tile = Tile::new(kind).style(&style.to_string()).frames(1).render(seed).unwrap();
            let mean = pixels(&tile).iter().map(|&pixel| luma(pixel)).sum::<f64>() / 1024.0;
            for (at, &pixel) in pixels(&tile).iter().enumerate() {
                let is_middle = [at % 32, at / 32].iter().all(|at| (5..27).contains(at));
                if is_middle { &mut middle } else { &mut rim }.push((luma(pixel) - mean).abs());
            }
        }
        let [rim, middle] = [rim, middle].map(|all| all.iter().sum::<f64>() / all.len() as f64);
        assert!(middle < 16.0 && (0.8..1.25).contains(&(rim / middle)), "{kind}: {rim}, {middle}");
    }
}

#[test]
fn liquids_loop_and_solids_are_plain_pictures() {
    for &kind in TileType::ALL {
        let (tile, moves) = (Tile::new(kind), [Water, Lava].contains(&kind));
        let sheet = tile.render(Seed::from(1)).unwrap();
        assert_eq!(tile.has_json(), moves);
        assert_eq!((sheet.width(), sheet.height()), if moves { (8 * 34, 34) } else { (32, 32) });
        assert_eq!(tile.frames(4).check().unwrap().is_empty(), moves);
        if moves {
            let all = frames(&sheet);
            let step = |at: usize| differences(pixels(&all[at]), pixels(&all[(at + 1) % 8]));
            assert!((0..8).all(|at| step(at) > 20 && step(7) < 2 * step(at)), "{kind}");
        }
    }
}

#[test]
fn palettes_are_kept_to_and_leave_a_pattern() {
    for palette in palettes() {
        for &kind in TileType::ALL {
            let tile = Tile::new(kind).frames(1).palette(palette.clone());
            let tile = tile.render(Seed::from(2)).unwrap();
            for color in visible_colors(&tile) {
                let count = pixels(&tile).iter().filter(|&&pixel| pixel == color).count();
                assert!(count < 1000, "{kind} is flat in {palette}");
            }
            let set = Autotile::new(kind, Water).size(16).frames(1).palette(palette.clone());
            assert_in_palette(&tile, &palette);
            assert_in_palette(&set.render(Seed::from(2)).unwrap(), &palette);
        }
    }
}

#[test]
fn normals_tilt_away_from_a_raised_region() {
    let set = Autotile::new(Metal, Sand).normal_map(true);
    for (flip, north) in [(false, 160..=255), (true, 0..=96)] {
        let sheet = set.clone().flip_green(flip).render(Seed::from(1)).unwrap();
        let (normals, island) = (sheet.part("normal").unwrap(), sheet.frames()[0].area);
        let at = |x, y| normals.pixel(island.x + x, island.y + y).unwrap();
        assert!(at(8, 16)[0] < 96 && at(23, 16)[0] > 160 && north.contains(&at(16, 8)[1]));
    }
    for &kind in TileType::ALL {
        let sheet = Tile::new(kind).normal_map(true).upscale(2).render(Seed::from(1)).unwrap();
        let normals = sheet.part("normal").unwrap();
        assert_eq!(normals.rgba().len(), sheet.rgba().len());
        assert!(visible_colors(normals).len() > 8, "{kind}");
    }
}

/// Each pair of frames that a map can put side by side (`true`) or one above the other.
pub fn legal_pairs(set: &Autotile) -> BTreeSet<(bool, usize, usize)> {
    let mut pairs = BTreeSet::new();
    for (map, is_beside) in (0..1 << 12).flat_map(|map| [(map, true), (map, false)]) {
        let is_inner = |x, y| map >> if is_beside { y * 4 + x } else { x * 4 + y } & 1 == 1;
        let [x, y] = if is_beside { [2, 1] } else { [1, 2] };
        pairs.insert((is_beside, set.frame_at(1, 1, is_inner), set.frame_at(x, y, is_inner)));
    }
    pairs
}

/// Whatever lies across a border, a line there is that of an endless straight edge, a plain tile
/// or a corridor: of a tile that wraps. So every join is one that some tile makes with itself.
#[test]
fn every_legal_pair_of_neighbours_joins() {
    let pairs = legal_pairs(&Autotile::default());
    let outers = TileType::ALL.iter().map(|&kind| kind.into()).chain([AutotileOuter::None]);
    for (number, outer) in outers.enumerate() {
        for (turn, &inner) in TileType::ALL.iter().enumerate() {
            let size = [16, 32, 21, 38, 8, 11, 13][(number + turn) % 7];
            let set = Autotile::new(inner, outer).size(size).frames(1).style(&turn.to_string());
            let tiles = frames(&set.render(Seed::from(1)).unwrap());
            let others = frames(&set.render(Seed::from(2)).unwrap());
            let wrapping = [[255, 124, 199, 68], [255, 31, 241, 17]];
            let join = |is_beside, first: &Texture, second: &Texture| {
                (line(first, is_beside, size - 1), line(second, is_beside, 0))
            };
            let models = [true, false].map(|is_beside| {
                let models = wrapping[usize::from(!is_beside)].map(|mask| set.frame_for(mask));
                let models = models.into_iter().chain([47]);
                Vec::from_iter(models.map(|at| join(is_beside, &tiles[at], &tiles[at])))
            });
            for &(is_beside, first, second) in &pairs {
                let found = join(is_beside, &tiles[first], &others[second]);
                let joins = models[usize::from(!is_beside)].contains(&found);
                assert!(joins, "{inner} in {outer} at {size}: {first}, {second}, {is_beside}");
            }
        }
    }
}

#[test]
fn an_outline_runs_on_across_a_border() {
    let pairs = legal_pairs(&Autotile::default());
    for &inner in TileType::ALL {
        let set = Autotile::new(inner, AutotileOuter::None).frames(1);
        let tiles = frames(&set.render(Seed::from(1)).unwrap());
        assert!(visible_colors(&tiles[47]).is_empty());
        for &(is_beside, first, second) in &pairs {
            let alpha = |tile, at| line(tile, is_beside, at).iter().map(|pixel| pixel[3]).collect();
            let [one, other]: [Vec<u8>; 2] = [alpha(&tiles[first], 31), alpha(&tiles[second], 0)];
            assert!(differences(&one, &other) <= 4, "{inner}: {first}, {second}");
        }
    }
}

#[test]
fn full_and_outer_tiles_are_the_plain_ones() {
    let (seed, red) = (Seed::from(3), Color::rgb(150, 60, 50));
    for palette in palettes().chain([Default::default()]) {
        let set = Autotile::new(Water, Dirt).style("Red Fen").outer_color(red);
        let sheet = set.clone().palette(palette.clone()).render(seed).unwrap();
        let plain =
            |tile: Tile| tile.style("red-fen").palette(palette.clone()).render(seed).unwrap();
        let all = frames(&sheet);
        assert_eq!(all[set.frame_for(255)..][..8], frames(&plain(Tile::new(Water))));
        assert_eq!(all[47 * 8 + 5], *plain(Tile::new(Dirt).color(red)));
    }
}

#[test]
fn the_table_lists_47_distinct_tiles() {
    let set = Autotile::new(Sand, Water).frames(3);
    let sheet = set.render(Seed::from(1)).unwrap();
    let mut least_masks = BTreeMap::new();
    for (mask, frame) in (0..=255_u8).zip(sheet.fact("mask_to_frame").unwrap().items()) {
        let frame = frame.number().unwrap() as usize;
        let is_inner =
            |x, y| AROUND.iter().position(|&at| at == (x, y)).is_none_or(|at| mask >> at & 1 == 1);
        assert_eq!(frame, set.frame_at(0, 0, is_inner));
        least_masks.entry(frame).or_insert(mask.to_string());
    }
    let listed = "0 1 4 5 7 16 17 20 21 23 28 29 31 64 65 68 69 71 80 81 84 85 87 92 93 95 112 113 116 \
        117 119 124 125 127 193 197 199 209 213 215 221 223 241 245 247 253 255";
    assert!(least_masks.values().eq(listed.split(' ')));
    assert!(sheet.tags().iter().map(|tag| &tag.name).eq(listed.split(' ').chain(["outer"])));
    let unlike: BTreeSet<_> = frames(&sheet).iter().step_by(3).map(|tile| hash([tile])).collect();
    assert_eq!(unlike.len(), 48);
    assert_eq!(sheet.fact("outer_frame").unwrap().number(), Some(141.0));
    assert_eq!(set.frame_at(i32::MAX, i32::MIN, |_, _| true), 138);
}

#[test]
fn the_tileset_describes_the_sheet() {
    let set = Autotile::new(Sand, Water).frames(2).fps(4.0).upscale(2);
    let (text, sheet) = (set.to_tsx("a&b").unwrap(), set.render(Seed::from(1)).unwrap());
    let (width, height) = (sheet.width(), sheet.height());
    for expected in [
        r#"tilewidth="64" tileheight="64" spacing="2" margin="1" tilecount="96" columns="12""#,
        &format!(r#"source="a&amp;b.png" width="{width}" height="{height}""#),
        r#"<frame tileid="95" duration="250"/>"#,
        r#"<wangtile tileid="8" wangid="1,1,1,2,2,2,2,2"/>"#,
        r#"<wangtile tileid="94" wangid="2,2,2,2,2,2,2,2"/>"#,
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
    assert_eq!(text.matches("<wangtile").count(), 47);
    let overlay = Autotile::new(Grass, AutotileOuter::None).to_tsx("lawn").unwrap();
    assert!(overlay.contains(r#"wangid="1,0,0,0,0,0,0,0""#) && !overlay.contains("<animation"));
}

#[test]
fn extremes_draw_and_the_absurd_is_refused() {
    for &kind in TileType::ALL {
        for size in (8..36).chain([256]) {
            let tile = Tile::new(kind).size(size).frames(1).color(Color::rgb(0, 0, 0));
            let [one, other] = [1, 2].map(|seed| tile.render(Seed::from(seed)).unwrap());
            assert!(border(&one) == border(&other), "{kind} at {size}");
        }
    }
    assert_eq!(Tile::default().size(7).check().unwrap_err().key(), "size");
    assert_eq!(Autotile::new(Lava, Snow).frames(0).to_tsx("a").unwrap_err().key(), "frames");
    assert_eq!(Autotile::default().size(256).upscale(32).check().unwrap_err().key(), "size");
    assert!("gras".parse::<AutotileOuter>().unwrap_err().help().contains("grass"));
    let overlay = Autotile::new(Grass, "None".parse::<AutotileOuter>().unwrap());
    assert_eq!(overlay.outer_color(Color::rgb(1, 2, 3)).check().unwrap()[0].key(), "outer_color");
}
