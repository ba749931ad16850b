use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::PropType::*;
use seedkiln_textures::{Area, Color, Fact, Prop, PropForm, PropType, Sheet, Texture};

use crate::prop::{SCENERY, frames, visible};
use crate::sprites::lone_share;
use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds};

fn objects() -> impl Iterator<Item = PropType> {
    PropType::ALL.iter().copied().filter(|kind| !SCENERY.contains(kind))
}

pub fn area(sheet: &Sheet, name: &str) -> Area {
    let Some(&Fact::Area(area)) = sheet.fact(name) else { panic!("no `{name}`") };
    area
}

/// The columns that are drawn in a row.
fn row(picture: &Texture, row: u32) -> Vec<u32> {
    visible(picture).filter(|&(_, y, _)| y == row).map(|(x, _, _)| x).collect()
}

fn tagged(sheet: &Sheet, name: &str) -> Vec<Texture> {
    let tag = sheet.tags().iter().find(|tag| tag.name == name).unwrap();
    frames(sheet)[tag.frames.clone()].to_vec()
}

#[test]
fn objects_are_whole_tiles_and_stand_on_the_bottom_edge_round_their_body() {
    for kind in objects() {
        for (seed, grid) in seeds(10).zip([16, 16, 16, 16, 16, 16, 8, 13, 24, 32]) {
            let sheet = Prop::new(kind).grid(grid).render(seed).unwrap();
            let (first, body) = (sheet.frame(0).unwrap(), area(&sheet, "body"));
            assert_eq!([first.width() % grid, first.height() % grid], [0, 0], "{kind}");
            assert!(!row(&first, first.height() - 1).is_empty(), "{kind} {seed} floats at {grid}");
            assert_eq!(body.y + body.height, first.height(), "{kind} {seed} at {grid}");
            assert!(body.x + body.width <= first.width(), "{kind}");
            let is_in_body = |&(x, y, _): &(u32, u32, _)| {
                (body.x..body.x + body.width).contains(&x) && y >= body.y
            };
            let covered = visible(&first).filter(is_in_body).count() as u32;
            assert!(covered * 3 >= body.width * body.height, "{kind} {seed} at {grid}");
        }
        let seed = Seed::from(1);
        assert_eq!(Prop::new(kind).render(seed), Prop::new(kind).grid(16).render(seed));
    }
}

#[test]
fn nothing_is_cut_by_its_frame() {
    for kind in objects().filter(|&kind| kind != Ladder) {
        for seed in seeds(16) {
            for frame in frames(&Prop::new(kind).render(seed).unwrap()) {
                for (x, y, pixel) in visible(&frame) {
                    let is_inside = x.min(y) > 0 && x + 1 < frame.width() && y + 1 < frame.height();
                    assert!(is_inside || luma(pixel) < 32.0, "{kind} {seed} is cut at {x}, {y}");
                }
            }
        }
    }
}

#[test]
fn doors_fill_their_tile_ladders_stack_and_spikes_meet() {
    for (seed, grid) in seeds(8).zip([8, 12, 16, 16, 16, 24, 32, 48]) {
        let first = |prop: Prop| prop.grid(grid).render(seed).unwrap().frame(0).unwrap();
        for prop in [Prop::new(Door), Prop::new(Stairs).form(PropForm::Down)] {
            assert_eq!(visible(&first(prop)).count() as u32, grid * grid);
        }
        assert_eq!(row(&first(Prop::new(Gate)), 0).len() as u32, grid);
        assert_eq!(row(&first(Prop::new(Spikes)), grid - 1).len() as u32, grid);
        let ladder = first(Prop::new(Ladder));
        let rails = |y| {
            let lit = visible(&ladder).filter(|&(_, row, pixel)| row == y && luma(pixel) > 32.0);
            Vec::from_iter(lit.map(|(x, _, _)| x))
        };
        let (top, bottom) = (rails(0), rails(grid - 1));
        assert!(top.len() >= 2);
        assert_eq!([top.first(), top.last()], [bottom.first(), bottom.last()], "at {grid}");
    }
}

#[test]
fn states_have_their_tags_and_lead_into_each_other() {
    let sheet = |kind| Prop::new(kind).render(Seed::from(2)).unwrap();
    let tags = |kind| {
        let name =
            |tag: &seedkiln_textures::Tag| tag.name.clone() + if tag.plays_once { "!" } else { "" };
        Vec::from_iter(sheet(kind).tags().iter().map(name)).join(" ")
    };
    for kind in [Chest, Door, Gate] {
        assert_eq!(tags(kind), "closed open! close!");
        assert_eq!(tagged(&sheet(kind), "close").last(), tagged(&sheet(kind), "closed").first());
    }
    for kind in [Crate, Barrel, Pot] {
        assert_eq!(tags(kind), "still break!");
        let rubble = tagged(&sheet(kind), "break").pop().unwrap();
        assert!(visible(&rubble).all(|(_, y, _)| y >= 8), "{kind} hangs in the air");
    }
    assert_eq!(tags(Lever), "off on!");
    assert_eq!(tags(Spikes), "up lower! down raise!");
    assert_eq!(tags(Crop), "sown sprout growing ripe");
    for &form in Crop.forms() {
        let stages = frames(&Prop::new(Crop).form(form).render(Seed::from(2)).unwrap());
        assert!(stages.iter().map(|it| visible(it).count()).is_sorted_by(|a, b| a < b), "{form}");
    }
    for kind in objects() {
        for tag in sheet(kind).tags() {
            let poses = tagged(&sheet(kind), &tag.name);
            assert!(poses.windows(2).all(|pair| pair[0] != pair[1]), "{kind} {}", tag.name);
        }
    }
}

#[test]
fn a_form_is_one_of_those_that_the_seed_picks() {
    for &kind in PropType::ALL.iter().filter(|kind| !kind.forms().is_empty()) {
        let (prop, mut picked) = (Prop::new(kind).grid(16), BTreeSet::new());
        for seed in seeds(24) {
            let free = prop.render(seed).unwrap();
            let is_same =
                |form: &&PropForm| prop.clone().form(**form).render(seed).unwrap() == free;
            let same = Vec::from_iter(kind.forms().iter().filter(is_same));
            assert_eq!(same.len(), 1, "{kind} {seed}: {same:?}");
            picked.insert(same[0].to_string());
        }
        assert_eq!(picked.len(), kind.forms().len(), "{kind}: {picked:?}");
    }
    for form in PropForm::ALL {
        assert!(PropType::ALL.iter().any(|kind| kind.forms().contains(form)), "{form}");
    }
}

#[test]
fn keys_change_an_object_or_warn() {
    let seed = Seed::from(3);
    for kind in objects().chain([Tent]) {
        let (prop, plain) = (Prop::new(kind), Prop::new(kind).render(seed).unwrap());
        let mut idle = vec![prop.clone().snow(true), prop.clone().form(PropForm::Birch)];
        idle.extend((kind != Tent).then(|| prop.clone().frames(4)));
        for prop in idle {
            assert_eq!((prop.check().unwrap().len(), &prop.render(seed).unwrap()), (1, &plain));
        }
        assert_ne!(prop.color(Color::rgb(20, 190, 200)).render(seed).unwrap(), plain, "{kind}");
    }
    let body = |upscale| area(&Prop::new(Palm).upscale(upscale).render(seed).unwrap(), "body");
    assert_eq!([body(3).x, body(3).height], [3 * body(1).x, 3 * body(1).height]);
}

#[test]
fn objects_vary_are_clean_and_keep_to_palettes() {
    for kind in objects() {
        let sheets = Vec::from_iter(seeds(24).map(|seed| Prop::new(kind).render(seed).unwrap()));
        assert!(BTreeSet::from_iter(sheets.iter().map(|it| hash([&**it]))).len() >= 3, "{kind}");
        let share = lone_share(sheets.into_iter());
        assert!(share <= 0.03, "{kind}: {share}");
        for (palette, seed) in palettes().zip(seeds(3)) {
            let sheet = Prop::new(kind).palette(palette.clone()).render(seed).unwrap();
            assert_in_palette(&sheet, &palette);
        }
    }
}

#[test]
fn a_larger_grid_keeps_the_outline_closed_and_one_pixel_wide() {
    for (kind, grid) in
        [Crate, Door].into_iter().flat_map(|kind| [24, 32, 48].map(|grid| (kind, grid)))
    {
        let first = Prop::new(kind).grid(grid).render(Seed::from(1)).unwrap().frame(0).unwrap();
        let is_ink = |x: u32| luma(pixels(&first)[(grid / 2 * grid + x) as usize]) < 32.0;
        assert_eq!(
            [0, 1, grid - 2, grid - 1].map(is_ink),
            [true, false, false, true],
            "{kind} at {grid}"
        );
    }
}

#[test]
fn size_sets_the_longer_side() {
    for (kind, size) in
        objects().flat_map(|kind| [8, 9, 31, 33].map(|size| (kind, size))).chain([(Bed, 256)])
    {
        let first = Prop::new(kind).size(size).render(Seed::from(1)).unwrap().frame(0).unwrap();
        assert_eq!(first.width().max(first.height()), size, "{kind}");
        assert!(visible(&first).count() >= 4, "{kind} at {size}");
    }
}
