use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_textures::{Color, Sheet, Ship, ShipType, Texture};

use crate::support::{assert_in_palette, luma, palettes, pixels, seeds, visible_colors};

const MASK: &str = "...#\nG.?C\nWW#C\nW?#A\n..E#\n..E";

fn ships() -> impl Iterator<Item = Ship> {
    ShipType::ALL.iter().map(|&kind| Ship::new(kind)).chain([Ship::default().mask(MASK)])
}

fn draw(ship: &Ship) -> Sheet {
    ship.render(Seed::from(1)).unwrap()
}

fn silhouette(picture: &Texture) -> Vec<bool> {
    pixels(picture).iter().map(|pixel| pixel[3] > 0).collect()
}

fn mounts(sheet: &Sheet, name: &str) -> Vec<[f64; 3]> {
    let items = sheet.fact(name).unwrap().items().iter();
    items
        .map(|item| ["x", "y", "width"].map(|key| item.get(key).unwrap().number().unwrap()))
        .collect()
}

/// Symmetric, ringed by one outline colour, and in one piece even without that outline.
#[track_caller]
fn assert_sound(picture: &Texture, label: &str) {
    let (all, size) = (pixels(picture), picture.width() as usize);
    assert!(all.chunks(size).all(|row| row.iter().eq(row.iter().rev())), "lopsided: {label}");
    let outline = *all.iter().find(|pixel| pixel[3] > 0).unwrap();
    assert!(luma(outline) < 40.0, "pale outline: {label}");
    let mut unseen: Vec<bool> = all.iter().map(|&pixel| pixel[3] > 0 && pixel != outline).collect();
    let mut stack = vec![unseen.iter().position(|&is_body| is_body).unwrap()];
    while let Some(at) = stack.pop() {
        assert_eq!(all[at][3], 255, "a gap in the outline: {label}");
        if std::mem::take(&mut unseen[at]) {
            stack.extend([at - 1, at + 1, at - size, at + size]);
        }
    }
    assert!(!unseen.contains(&true), "in pieces: {label}");
}

#[test]
fn every_ship_is_symmetric_outlined_and_in_one_piece() {
    for ship in ships() {
        for size in [12, 13, 16, 21, 24, 32, 47, 64, 128] {
            for seed in seeds(if size > 64 { 15 } else { 60 }) {
                let ship = ship.clone().size(size).flames(false);
                assert_sound(&ship.render(seed).unwrap(), &format!("{ship:?} {seed}"));
            }
        }
        assert_sound(&draw(&ship.size(256).flames(false)), "the largest");
    }
}

#[test]
fn seeds_of_one_faction_differ_in_shape() {
    for &kind in ShipType::ALL {
        let ship = Ship::new(kind).faction("guild").flames(false);
        let shapes: BTreeSet<_> =
            seeds(40).map(|seed| silhouette(&ship.render(seed).unwrap())).collect();
        assert!(shapes.len() >= 36, "{kind}: {}", shapes.len());
    }
}

#[test]
fn a_faction_keeps_to_one_set_of_colours_however_it_is_spelt() {
    let fleet = |word: &str| -> BTreeSet<[u8; 4]> {
        let all = ships().flat_map(|ship| seeds(6).map(move |seed| (ship.clone(), seed)));
        all.flat_map(|(ship, seed)| visible_colors(&ship.faction(word).render(seed).unwrap()))
            .collect()
    };
    assert!(fleet("Red Hand").len() <= 37);
    // Glass, flames and cargo come from short lists, but the hull, trim and metal are its own.
    assert!(fleet("Red Hand").difference(&fleet("guild")).count() >= 12);
    assert!(fleet("").len() > 100);
    assert_eq!(
        draw(&Ship::default().faction("Red Hand")),
        draw(&Ship::default().faction("RED_hand"))
    );
}

#[test]
fn factions_differ_in_shape_too() {
    let words = ["guild", "empire", "swarm", "pirates", "league", "union"];
    let shapes = words.map(|word| silhouette(&draw(&Ship::default().faction(word))));
    assert!(BTreeSet::from(shapes).len() >= 4);
}

#[test]
fn recolouring_keeps_the_shape() {
    for ship in ships() {
        let plain = draw(&ship);
        for color in [Color::rgb(0, 0, 0), Color::rgb(255, 255, 255), Color::rgb(0, 200, 40)] {
            for painted in [ship.clone().color(color), ship.clone().accent_color(color)] {
                assert_ne!(draw(&painted), plain);
                assert_eq!(silhouette(&draw(&painted)), silhouette(&plain));
            }
        }
        for palette in palettes() {
            let painted = draw(&ship.clone().palette(palette.clone()));
            assert_in_palette(&painted, &palette);
            assert!(visible_colors(&painted).len() >= 4);
            assert_eq!(silhouette(&painted), silhouette(&plain));
        }
    }
}

#[test]
fn flames_start_at_the_engines_and_muzzles_are_on_the_ship() {
    for ship in ships() {
        for (seed, size) in seeds(40).zip([16, 33, 48, 96].into_iter().cycle()) {
            let ship = ship.clone().size(size).upscale(2);
            let [lit, cold] = [true, false].map(|on| ship.clone().flames(on).render(seed).unwrap());
            assert!(!mounts(&lit, "engines").is_empty());
            for [x, y, _] in mounts(&lit, "engines") {
                let [with, without] = [&lit, &cold].map(|sheet| sheet.pixel(x as u32, y as u32));
                assert_ne!(with, without, "{ship:?} {seed}");
            }
            let guns = mounts(&lit, "guns");
            for &[x, y, width] in &guns {
                assert_eq!(cold.pixel(x as u32, y as u32).unwrap()[3], 255, "{ship:?} {seed}");
                assert!(guns.contains(&[f64::from(2 * size) - x, y, width]));
            }
            let [across, down] = lit.frames()[0].pivot;
            assert!(across == 0.5 && (0.3..0.7).contains(&down), "{ship:?} {seed}");
        }
    }
}

#[test]
fn only_the_flames_flicker() {
    let sheet = draw(&Ship::default().frames(4));
    let nozzles = mounts(&sheet, "engines").iter().map(|mount| mount[1] as usize).min().unwrap();
    let frames = [0, 1, 2, 3].map(|at| sheet.frame(at).unwrap());
    for pair in frames.windows(2) {
        assert_ne!(pair[0], pair[1]);
        assert_eq!(pixels(&pair[0])[..48 * nozzles], pixels(&pair[1])[..48 * nozzles]);
    }
    for still in [Ship::default().flames(false), Ship::default().mask("##")] {
        assert_eq!(still.frames(4).check().unwrap()[0].key(), "frames");
    }
}

#[test]
fn normals_cover_the_ship_and_lean_outward() {
    let ship = Ship::default().normal_map(true).frames(2);
    let [sheet, flipped] = [draw(&ship), draw(&ship.flip_green(true))];
    let normals = sheet.part("normal").unwrap();
    assert_eq!(silhouette(normals), silhouette(&sheet));
    let right = (0..48 * 24).filter_map(|at| normals.pixel(24 + at % 24, at / 24));
    assert!(
        right.filter(|pixel| pixel[3] > 0).map(|pixel| i32::from(pixel[0]) - 128).sum::<i32>()
            > 1000
    );
    assert_ne!(normals, flipped.part("normal").unwrap());
}

#[test]
fn a_mask_is_read_as_people_write_it() {
    let plain = draw(&Ship::default().mask(MASK));
    let indented = format!("\n\t{}  \n\t", MASK.replace('\n', "\n\t"));
    let marked = format!("\u{feff}{MASK}");
    for text in [
        indented.replace('\n', "\r\n"),
        indented,
        marked,
        MASK.replace('.', " "),
        MASK.to_lowercase(),
    ] {
        assert_eq!(draw(&Ship::default().mask(&text)), plain, "{text:?}");
    }
}

#[test]
fn maybe_cells_vary_unless_the_ship_needs_them() {
    let shapes = |mask: &str| {
        let ship = Ship::default().mask(mask);
        seeds(40).map(|seed| silhouette(&ship.render(seed).unwrap())).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([shapes("?#\n.#\n?#"), shapes("#?#"), shapes("?")], [4, 1, 1]);
}

#[test]
fn a_bad_mask_is_pointed_at() {
    for (mask, piece, words) in [
        ("\r\n  .#\r\n  é#", "é", "row 2, column 1 is not a mask symbol"),
        ("\n  ..#\n  W.#", "W", "row 2, column 1 is not joined"),
        ("A.\n.#", "A", "row 1, column 1 is not joined"),
        ("C\n\n#\n#", "C", "row 1, column 1 is not joined"),
        ("#A.\n#..", "A", "does not reach its mirror image"),
    ] {
        let error = Ship::default().mask(mask).check().unwrap_err();
        assert_eq!((error.key().as_str(), &mask[error.text_range().unwrap()]), ("mask", piece));
        assert!(error.message().contains(words), "{error}");
    }
    for mask in [" \n", "..", &"#".repeat(33), &"#\n".repeat(65)] {
        assert_eq!(Ship::default().mask(mask).check().unwrap_err().key(), "mask");
    }
    assert_eq!(Ship::default().mask("########").size(17).check().unwrap_err().key(), "size");
}

#[test]
fn extreme_settings_draw_or_are_refused() {
    let largest = format!("{}\n", "?".repeat(32)).repeat(64);
    assert_sound(&draw(&Ship::default().mask(&largest).size(256)), "the largest mask");
    assert_eq!(
        Ship::default().size(256).frames(64).upscale(64).check().unwrap_err().key(),
        "frames"
    );
    assert_eq!(Ship::default().size(11).check().unwrap_err().key(), "size");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_drawn_or_refused(text in "[ .#?WACEGé\t\r\n\u{a0}\u{feff}]{0,24}") {
        if let Some(range) = Ship::default().mask(&text).render(Seed::from(1)).err().and_then(|error| error.text_range()) {
            prop_assert!(text.get(range).is_some());
        }
    }

    #[test]
    fn any_joined_mask_is_a_sound_ship(text in "(\\.{0,1}[#?WACEG]{4}\n){1,9}", size in 12..70u32, seed: u32) {
        let text = text.lines().map(|line| format!("{line:.>5}\n")).collect::<String>();
        let ship = Ship::default().mask(&text).size(size.max(13)).flames(false);
        assert_sound(&ship.render(Seed::from(seed)).unwrap(), &text);
    }
}
