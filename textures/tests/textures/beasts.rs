//! Monsters and animals.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use seedkiln_core::Seed;
use seedkiln_textures::{
    Animal, AnimalType, Area, Color, Fact, Monster, MonsterType, Palette, Sheet, Texture,
};

use crate::support::{assert_in_palette, hash, luma, palettes, pixels, seeds, visible_colors};

/// For each type.
const SEEDS: u64 = 20;

#[derive(Clone, Copy, Debug)]
enum Beast {
    Monster(MonsterType),
    Boss(MonsterType),
    Animal(AnimalType),
}

impl Beast {
    fn draw(self, seed: Seed, grid: u32, palette: &Palette) -> Sheet {
        let monster = |kind| Monster::new(kind).grid(grid).palette(palette.clone());
        match self {
            Self::Monster(kind) => monster(kind).render(seed),
            Self::Boss(kind) => monster(kind).boss(true).render(seed),
            Self::Animal(kind) => {
                Animal::new(kind).grid(grid).palette(palette.clone()).render(seed)
            }
        }
        .unwrap()
    }
}

fn beasts() -> impl Iterator<Item = Beast> {
    let monsters = MonsterType::ALL.iter().copied().map(Beast::Monster);
    monsters.chain(AnimalType::ALL.iter().copied().map(Beast::Animal))
}

fn bosses() -> impl Iterator<Item = Beast> {
    MonsterType::ALL.iter().copied().map(Beast::Boss)
}

/// Every type's sheets at the default settings.
static CAST: LazyLock<Vec<(Beast, Vec<Sheet>)>> = LazyLock::new(|| {
    let sheets =
        |beast: Beast| seeds(SEEDS).map(move |seed| beast.draw(seed, 16, &Palette::default()));
    beasts().map(|beast| (beast, sheets(beast).collect())).collect()
});

fn frames(sheet: &Sheet, tag: &str) -> Vec<Texture> {
    let tag = sheet.tags().iter().find(|it| it.name == tag).unwrap();
    tag.frames.clone().map(|at| sheet.frame(at).unwrap()).collect()
}

fn standing(sheet: &Sheet) -> Texture {
    sheet.frame(0).unwrap()
}

/// Each drawn pixel, by its place.
fn drawn(picture: &Texture) -> BTreeMap<[i32; 2], [u8; 4]> {
    let width = picture.width() as i32;
    let all = (0..).zip(pixels(picture)).map(|(at, &pixel)| ([at % width, at / width], pixel));
    all.filter(|(_, pixel)| pixel[3] > 0).collect()
}

/// Left, top, right and bottom.
fn span(picture: &Texture) -> [i32; 4] {
    drawn(picture).keys().fold([i32::MAX, i32::MAX, 0, 0], |[left, top, right, bottom], &[x, y]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

fn around([x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (0..9).filter(|&at| at != 4).map(move |at| [x + at % 3 - 1, y + at / 3 - 1])
}

fn area(fact: Option<&Fact>) -> Area {
    let Some(&Fact::Area(area)) = fact else { panic!("{fact:?} is no area") };
    area
}

#[track_caller]
fn assert_unclipped(beast: Beast, sheet: &Sheet) {
    for (number, frame) in sheet.frames().iter().enumerate() {
        let Area { x, y, width, height } = frame.area;
        let ends = (x..x + width).flat_map(|x| [[x, y], [x, y + height - 1]]);
        let sides = (y..y + height).flat_map(|y| [[x, y], [x + width - 1, y]]);
        let touch = ends.chain(sides).find(|&[x, y]| sheet.pixel(x, y).unwrap()[3] > 0);
        assert_eq!(touch, None, "{beast:?} in frame {number}");
    }
}

#[test]
fn every_action_moves_and_only_blows_and_deaths_play_once() {
    for (beast, sheets) in CAST.iter() {
        let expected: &[_] = match beast {
            Beast::Animal(_) => &[("idle", false), ("move", false), ("eat", false)],
            _ => {
                &[("idle", false), ("move", false), ("attack", true), ("hurt", true), ("die", true)]
            }
        };
        for sheet in &sheets[..3] {
            let tags = Vec::from_iter(sheet.tags().iter().map(|it| (&*it.name, it.plays_once)));
            assert_eq!(tags, expected);
            for (tag, _) in tags {
                let poses = BTreeSet::from_iter(frames(sheet, tag).iter().map(|it| hash([it])));
                assert!(poses.len() >= 3, "{beast:?} has {} poses in {tag}", poses.len());
            }
        }
    }
}

#[test]
fn nothing_is_clipped_by_the_cell() {
    for (beast, sheets) in CAST.iter() {
        sheets.iter().for_each(|sheet| assert_unclipped(*beast, sheet));
    }
    let larger = beasts().map(|beast| (beast, 24)).chain(bosses().map(|boss| (boss, 16)));
    for (beast, grid) in larger {
        for seed in seeds(2) {
            assert_unclipped(beast, &beast.draw(seed, grid, &Palette::default()));
        }
    }
}

#[test]
fn a_small_sprite_has_few_colors_and_few_lone_pixels() {
    for (beast, sheets) in CAST.iter() {
        let (mut lone, mut all) = (0, 0);
        for picture in sheets.iter().map(standing) {
            let colors = visible_colors(&picture).len();
            assert!(colors <= 12, "{beast:?} has {colors} colours");
            let drawn = drawn(&picture);
            let has_twin = |place, color| around(place).any(|it| drawn.get(&it) == Some(color));
            lone += drawn.iter().filter(|&(&place, color)| !has_twin(place, color)).count();
            all += drawn.len();
        }
        assert!(lone * 100 <= all * 3, "{beast:?}: {lone} of {all} pixels are lone");
    }
}

#[test]
fn the_seed_changes_the_silhouette() {
    for (beast, sheets) in CAST.iter() {
        let silhouette = |sheet| Vec::from_iter(drawn(&standing(sheet)).into_keys());
        let kinds = BTreeSet::from_iter(sheets.iter().map(silhouette)).len();
        assert!(kinds >= 5, "{beast:?} has {kinds} silhouettes");
    }
}

#[test]
fn walkers_stand_on_the_pivot_and_the_body_s_box_holds_most_of_them() {
    use MonsterType::{Bat, Bee, Eye, Ghost};
    for (beast, sheets) in CAST.iter() {
        let floats = matches!(
            beast,
            Beast::Monster(Bat | Bee | Eye | Ghost) | Beast::Animal(AnimalType::Fish)
        );
        for sheet in sheets {
            let (first, picture) = (&sheet.frames()[0], standing(sheet));
            assert!(sheet.frames().iter().all(|it| it.pivot == first.pivot));
            let ground = (first.pivot[1] * f64::from(picture.height())).round() as u32;
            let Area { x, y, width, height } = area(sheet.fact("body"));
            assert_eq!(y + height < ground, floats, "{beast:?}");
            assert!(y + height <= ground, "{beast:?}");
            let places = Vec::from_iter(drawn(&picture).into_keys().map(|it| it.map(|n| n as u32)));
            let is_inside = |it: &&[u32; 2]| (x..x + width).contains(&it[0]) && it[1] >= y;
            assert!(places.iter().filter(is_inside).count() * 10 >= places.len() * 6, "{beast:?}");
        }
    }
}

#[test]
fn a_hit_reaches_past_the_body_and_a_death_ends_on_the_ground() {
    for (beast, sheets) in CAST.iter().filter(|(beast, _)| matches!(beast, Beast::Monster(_))) {
        for sheet in &sheets[..6] {
            let hit = sheet.fact("hits").and_then(|hits| hits.get("attack")).unwrap();
            let (body, blow) = (area(sheet.fact("body")), area(hit.get("box")));
            assert!(blow.x + blow.width >= body.x + body.width + 6, "{beast:?}");
            let frame = hit.get("frame").and_then(Fact::number).unwrap() as usize;
            let attack = frames(sheet, "attack");
            assert_eq!(span(&attack[frame])[2] as u32, blow.x + blow.width - 1, "{beast:?}");

            let remains = frames(sheet, "die").pop().unwrap();
            assert_eq!(span(&remains)[3] as u32, remains.height() - 2, "{beast:?}");
        }
    }
}

/// The white flash of `hurt` leaves only the face dark, which says where the pupils are.
#[test]
fn eyes_show_in_four_greens() {
    use MonsterType::{Eye, Golem, Plant};
    let greens: Palette = "game-boy".parse().unwrap();
    let mut levels = Vec::from_iter(greens.colors().map(Color::to_rgba));
    levels.sort_by(|a, b| luma(*a).total_cmp(&luma(*b)));
    let pupils = |picture: &Texture| {
        let drawn = drawn(picture);
        let is_light = |it: &[i32; 2]| drawn.get(it).is_some_and(|it| levels[2..].contains(it));
        let is_pupil = |place: &[i32; 2]| {
            drawn[place] == levels[0]
                && around(*place).all(|it| drawn.contains_key(&it))
                && around(*place).filter(is_light).count() >= 3
        };
        BTreeSet::from_iter(drawn.keys().copied().filter(is_pupil))
    };
    // These three have no small pupils.
    for beast in beasts().filter(|it| !matches!(it, Beast::Monster(Eye | Golem | Plant))) {
        for seed in seeds(8) {
            let sheet = beast.draw(seed, 16, &greens);
            let mut shown = pupils(&standing(&sheet));
            if let Beast::Monster(_) = beast {
                shown = &shown & &pupils(&frames(&sheet, "hurt")[0]);
            }
            assert!(shown.len() >= 2, "{beast:?}, seed {seed}");
        }
    }
}

#[test]
fn a_boss_is_twice_as_large_and_has_detail_of_its_own() {
    let (seed, palette) = (Seed::from(3), Palette::default());
    for &kind in MonsterType::ALL {
        let [small, large, boss] =
            [(Beast::Monster(kind), 16), (Beast::Monster(kind), 32), (Beast::Boss(kind), 16)]
                .map(|(beast, grid)| standing(&beast.draw(seed, grid, &palette)));
        assert_eq!([boss.width(), boss.height()], [small.width() * 2, small.height() * 2]);
        assert!(drawn(&boss).len() > 3 * drawn(&small).len(), "{kind}");
        let (boss, large) = (drawn(&boss), drawn(&large));
        let own = boss.iter().filter(|&(place, color)| large.get(place) != Some(color)).count();
        assert!(own > 100, "{kind} has {own} pixels of its own");
        // Larger pixels would each equal the first of their block of four.
        let fine = boss.iter().filter(|&(&[x, y], it)| boss.get(&[x & !1, y & !1]) != Some(it));
        assert!(fine.count() * 4 > boss.len(), "{kind}");
    }
}

#[test]
fn sizes_follow_the_grid_and_facts_follow_upscale() {
    let (slime, seed) = (Monster::default(), Seed::from(1));
    let cell = |grid| slime.clone().grid(grid).render(seed).unwrap().frames()[0].full_size;
    assert_eq!([8, 16, 24, 32, 64].map(cell), [[48, 32], [48, 32], [72, 48], [96, 64], [192, 128]]);
    let body = |upscale| area(slime.clone().upscale(upscale).render(seed).unwrap().fact("body"));
    let Area { x, y, width, height } = body(1);
    assert_eq!(body(3), Area { x: 3 * x, y: 3 * y, width: 3 * width, height: 3 * height });
    let error = slime.boss(true).grid(64).upscale(64).check().unwrap_err();
    assert!(error.to_string().contains("upscale"), "{error}");
}

#[test]
fn a_color_changes_no_shape_and_a_palette_is_kept() {
    let (seed, teal) = (Seed::from(5), Color::hsl(180.0, 90.0, 30.0));
    for &kind in MonsterType::ALL {
        let [plain, dyed] = [Monster::new(kind), Monster::new(kind).color(teal)]
            .map(|monster| drawn(&standing(&monster.render(seed).unwrap())));
        assert!(plain.keys().eq(dyed.keys()) && plain != dyed, "{kind}");
    }
    for (beast, palette) in beasts().zip(Vec::from_iter(palettes()).iter().cycle()) {
        assert_in_palette(&beast.draw(seed, 16, palette), palette);
    }
}

#[test]
fn a_black_coat_gets_eyes_with_whites() {
    let whites = |lightness| {
        let pig = Animal::new(AnimalType::Pig).color(Color::hsl(260.0, 20.0, lightness));
        let picture = standing(&pig.render(Seed::from(1)).unwrap());
        drawn(&picture).into_values().filter(|&pixel| luma(pixel) > 235.0).count()
    };
    assert!(whites(15.0) >= 6);
    assert_eq!(whites(65.0), 0);
}
