use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::PropType::{Bush, Crystal, Flower, Pine, Rock, Tent, Tree, Tuft};
use seedkiln_textures::{Color, Prop, PropType, Sheet, Texture};

use crate::support::{assert_in_palette, luma, palettes, pixels, seeds};

/// The types that are not objects.
pub const SCENERY: [PropType; 8] = [Tree, Pine, Bush, Rock, Tuft, Flower, Tent, Crystal];

pub fn frames(sheet: &Sheet) -> Vec<Texture> {
    (0..sheet.frames().len()).map(|number| sheet.frame(number).unwrap()).collect()
}

pub fn visible(picture: &Texture) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
    let placed = (0..).zip(pixels(picture));
    let placed = placed.map(|(at, &pixel)| (at % picture.width(), at / picture.width(), pixel));
    placed.filter(|(_, _, pixel)| pixel[3] > 0)
}

fn pivot(sheet: &Sheet) -> [u32; 2] {
    let frame = &sheet.frames()[0];
    [0, 1].map(|axis| (frame.pivot[axis] * f64::from(frame.full_size[axis])).round() as u32)
}

fn foot_radius(sheet: &Sheet) -> f64 {
    sheet.fact("foot_radius").unwrap().number().unwrap()
}

#[test]
fn every_seed_differs_fills_its_frame_and_stands_on_its_pivot() {
    for kind in SCENERY {
        let (mut shapes, mut pivots) = (BTreeSet::new(), BTreeSet::new());
        for seed in seeds(40) {
            let sheet = Prop::new(kind).render(seed).unwrap();
            let [x, y] = pivot(&sheet);
            let is_at_foot =
                |(column, row, _): (u32, u32, _)| column.abs_diff(x) <= 1 && row == y - 1;
            assert!(visible(&sheet).any(is_at_foot), "{kind} {seed} floats");
            let rows: BTreeSet<u32> = visible(&sheet).map(|(_, row, _)| row).collect();
            assert!(rows.len() as u32 * 5 >= sheet.height() * 2, "{kind} {seed} is small");
            assert!((1.0..f64::from(sheet.width()) / 2.0).contains(&foot_radius(&sheet)));
            shapes.insert(pixels(&sheet).iter().map(|pixel| pixel[3]).collect::<Vec<_>>());
            pivots.insert([x, y]);
        }
        assert!(shapes.len() >= 38, "{kind} has {} silhouettes", shapes.len());
        assert_eq!(pivots.len(), 1, "{kind}");
    }
}

#[test]
fn only_an_outline_reaches_the_edge_of_a_frame() {
    for kind in [Tree, Pine, Bush, Rock] {
        for (seed, size) in seeds(36).zip((8..).step_by(2)) {
            let sheet = Prop::new(kind).size(size).snow(true).frames(4).render(seed).unwrap();
            for frame in frames(&sheet) {
                for (x, y, pixel) in visible(&frame) {
                    let is_inside = x.min(y) > 0 && x.max(y) < size - 1;
                    assert!(is_inside || luma(pixel) < 64.0, "{kind} {seed} is cut at {x}, {y}");
                }
            }
        }
    }
}

#[test]
fn loops_move_above_the_foot_and_join() {
    for kind in [Tree, Pine, Bush, Tuft, Flower, Tent, Crystal] {
        for seed in seeds(10) {
            let sheet = Prop::new(kind).frames(8).render(seed).unwrap();
            let frames = frames(&sheet);
            assert_eq!(frames[0], *Prop::new(kind).render(seed).unwrap());
            let foot = |frame| -> Vec<_> {
                visible(frame)
                    .filter(|&(_, y, _)| y + 1 >= pivot(&sheet)[1])
                    .map(|(x, y, _)| (x, y))
                    .collect()
            };
            assert!(
                frames.iter().all(|frame| foot(frame) == foot(&frames[0])),
                "{kind} {seed} slides"
            );
            let change = |from: usize, to: usize| {
                pixels(&frames[from])
                    .iter()
                    .zip(pixels(&frames[to]))
                    .filter(|(a, b)| a != b)
                    .count()
            };
            let largest = (1..8).map(|to| change(to - 1, to)).max().unwrap();
            assert!(largest > 0, "{kind} {seed} is still");
            assert!(change(7, 0) <= largest * 2, "{kind} {seed} jumps");
        }
    }
}

#[test]
fn light_comes_from_the_left() {
    for kind in [Tree, Pine, Bush, Rock, Crystal] {
        let mut sides = [[0.0; 2]; 2];
        for seed in seeds(12) {
            let sheet = Prop::new(kind).render(seed).unwrap();
            for (x, _, pixel) in visible(&sheet) {
                let [sum, count] = &mut sides[usize::from(x >= sheet.width() / 2)];
                (*sum, *count) = (*sum + luma(pixel), *count + 1.0);
            }
        }
        let [left, right] = sides.map(|[sum, count]| sum / count);
        assert!(left > right + 2.0, "{kind}: {left} and {right}");
    }
}

#[test]
fn palettes_are_kept() {
    for (palette, seed) in palettes().zip(seeds(99)) {
        for kind in SCENERY {
            let prop = Prop::new(kind).snow(true).palette(palette.clone());
            assert_in_palette(&prop.render(seed).unwrap(), &palette);
        }
    }
}

#[test]
fn keys_change_the_picture_or_warn() {
    let seed = Seed::from(3);
    for kind in SCENERY {
        let plain = Prop::new(kind).render(seed).unwrap();
        let snowy = Prop::new(kind).snow(true);
        assert_eq!(
            snowy.render(seed).unwrap() == plain,
            !snowy.check().unwrap().is_empty(),
            "{kind}"
        );
        let moving = Prop::new(kind).frames(2);
        let poses = frames(&moving.render(seed).unwrap());
        assert_eq!(poses[0] == poses[1], !moving.check().unwrap().is_empty(), "{kind}");
        let dyed = Prop::new(kind).color(Color::rgb(200, 90, 20)).render(seed).unwrap();
        assert_ne!(dyed, plain);
        assert!(visible(&dyed).map(|(x, y, _)| (x, y)).eq(visible(&plain).map(|(x, y, _)| (x, y))));
        let large = Prop::new(kind).upscale(3).render(seed).unwrap();
        assert_eq!(foot_radius(&large), 3.0 * foot_radius(&plain));
    }
}

#[test]
fn extreme_sizes_draw_and_absurd_ones_are_refused() {
    for kind in SCENERY {
        for (size, count) in [(8, 20), (9, 20), (256, 1)] {
            for seed in seeds(count) {
                let sheet = Prop::new(kind).size(size).render(seed).unwrap();
                assert!(visible(&sheet).count() >= 4, "{kind} {seed} at {size}");
            }
        }
    }
    assert_eq!(Prop::default().size(7).check().unwrap_err().key(), "size");
    assert_eq!(
        Prop::default().size(256).upscale(32).frames(64).check().unwrap_err().key(),
        "frames"
    );
}
