use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::BuildingType::{Barn, Castle, House, Windmill};
use seedkiln_textures::{Building, BuildingType, Color};

use crate::objects::area;
use crate::prop::{frames, visible};
use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds};

#[test]
fn every_size_fits_its_frame_with_its_door_in_its_footprint() {
    for &kind in BuildingType::ALL {
        let sizes = [[3, 3], [3, 4], [4, 4], [3, 5], [5, 5], [6, 7], [12, 5], [5, 12]];
        for ([width, height], seed) in sizes.into_iter().zip(seeds(8)) {
            let building = Building::new(kind).width(width).height(height);
            if width < 5 && building.check().is_err() {
                continue;
            }
            let (sheet, case) =
                (building.render(seed).unwrap(), format!("{kind} {width}x{height} {seed}"));
            let [right, bottom] = [width * 16, height * 16];
            for frame in frames(&sheet) {
                assert_eq!([frame.width(), frame.height()], [right, bottom]);
                for (x, y, pixel) in visible(&frame) {
                    let is_inside = x.min(y) > 0 && x + 1 < right && y + 1 < bottom;
                    assert!(is_inside || luma(pixel) < 32.0, "{case} is cut at {x}, {y}");
                }
            }
            let (door, footprint) = (area(&sheet, "door"), area(&sheet, "footprint"));
            assert_eq!(
                [door.y + door.height, footprint.y + footprint.height],
                [bottom; 2],
                "{case}"
            );
            assert!(footprint.x <= door.x && door.x + door.width <= footprint.x + footprint.width);
            assert_eq!([door.width, door.height], [if kind == Barn { 32 } else { 16 }, 16]);
            let is_in_door = |&(x, y, _): &(u32, u32, _)| {
                (door.x..door.x + door.width).contains(&x) && y >= door.y
            };
            let drawn = visible(&sheet.frame(0).unwrap()).filter(is_in_door).count() as u32;
            assert!(drawn + door.width >= door.width * door.height, "{case}");
        }
    }
}

#[test]
fn the_door_is_where_the_json_says() {
    for (width, seed) in (3..=12).zip(seeds(10)) {
        let sheet = Building::new(House).width(width).render(seed).unwrap();
        let door = area(&sheet, "door");
        assert_eq!(door.x % 16, 0);
        // A door's jambs are lines of ink.
        for (x, y) in [door.x + 2, door.x + 13]
            .into_iter()
            .flat_map(|x| (2..13).map(move |y| (x, door.y + y)))
        {
            assert!(
                luma(pixels(&sheet)[(y * sheet.width() + x) as usize]) < 32.0,
                "{width}: {x}, {y}"
            );
        }
    }
}

#[test]
fn grid_and_upscale_scale_the_picture_and_its_facts() {
    let seed = Seed::from(1);
    let usual = Building::new(House).render(seed).unwrap();
    for (grid, upscale) in [(8, 1), (24, 1), (32, 3)] {
        let sheet = Building::new(House).grid(grid).upscale(upscale).render(seed).unwrap();
        let scaled = |length: u32| length * grid * upscale / 16;
        assert_eq!(sheet.width(), scaled(usual.width()));
        assert_eq!(area(&sheet, "door").x, scaled(area(&usual, "door").x));
        assert_eq!(area(&sheet, "footprint").height, scaled(area(&usual, "footprint").height));
    }
}

#[test]
fn buildings_vary_take_a_color_and_keep_to_palettes() {
    for &kind in BuildingType::ALL {
        let (building, seed) = (Building::new(kind), Seed::from(1));
        let looks =
            BTreeSet::from_iter(seeds(8).map(|seed| hash([&*building.render(seed).unwrap()])));
        assert!(looks.len() >= 4, "{kind}: {}", looks.len());
        assert_ne!(
            building.clone().color(Color::rgb(20, 190, 200)).render(seed),
            building.render(seed)
        );
        for palette in palettes().take(2) {
            let dyed = building.clone().color(Color::rgb(1, 2, 250)).palette(palette.clone());
            assert_in_palette(&dyed.render(seed).unwrap(), &palette);
        }
    }
}

#[test]
fn sails_turn_above_a_still_door() {
    let sheet = Building::new(Windmill).render(Seed::from(1)).unwrap();
    let (frames, door) = (frames(&sheet), area(&sheet, "door"));
    assert_eq!(BTreeSet::from_iter(frames.iter().map(|frame| hash([frame]))).len(), 8);
    let foot = |at: usize| &pixels(&frames[at])[((door.y + 2) * frames[at].width()) as usize..];
    assert!((1..8).all(|at| foot(at) == foot(0)));
}

#[test]
fn sizes_that_cannot_be_drawn_are_refused() {
    let key = |building: Building| building.check().unwrap_err().key();
    assert_eq!(key(Building::new(Castle).width(4)), "width");
    assert_eq!(key(Building::new(Castle).height(13)), "height");
    assert_eq!(key(Building::new(Windmill).grid(64).upscale(32)), "upscale");
}
