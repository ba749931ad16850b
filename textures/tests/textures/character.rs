use std::collections::BTreeSet;

use seedkiln_core::Seed;
use seedkiln_textures::CharacterAction::*;
use seedkiln_textures::{
    Area, Beard, Character, CharacterType, Color, Eyewear, Fact, Gender, Hair, Hat, Outfit,
    Palette, Physique, Sheet, Species, Texture, Viewpoint, Weapon,
};

use crate::support::*;

/// Every role in turn.
fn cast(count: u64) -> impl Iterator<Item = (Character, Seed)> {
    CharacterType::ALL.iter().cycle().map(|&kind| Character::new(kind)).zip(seeds(count))
}

fn plain() -> Character {
    let bare = Character::default().species(Species::Human).hat(Hat::None).hair(Hair::None);
    let bare = bare.beard(Beard::None).eyewear(Eyewear::None).build(Physique::Average);
    bare.weapon(Weapon::None).shield(false).cape(false)
}

fn seed() -> Seed {
    Seed::from("test")
}

fn standing(character: &Character, seed: Seed) -> Texture {
    character.clone().actions([Idle]).render(seed).unwrap().frame(0).unwrap()
}

fn frames(sheet: &Sheet) -> impl Iterator<Item = Texture> {
    (0..sheet.frames().len()).map(|number| sheet.frame(number).unwrap())
}

fn drawn(frame: &Texture) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
    let all = (0..).zip(pixels(frame)).filter(|(_, pixel)| pixel[3] > 0);
    all.map(|(at, &pixel)| (at % frame.width(), at / frame.width(), pixel))
}

fn lone_pixels(frame: &Texture) -> usize {
    let is_lone = |&(x, y, color): &(u32, u32, [u8; 4])| {
        (0..9).filter(|at| frame.pixel(x + at % 3 - 1, y + at / 3 - 1) == Some(color)).count() == 1
    };
    drawn(frame).filter(is_lone).count()
}

fn area(fact: Option<&Fact>) -> Area {
    let Some(&Fact::Area(area)) = fact else { panic!("{fact:?} is no area") };
    area
}

#[test]
fn each_view_has_its_tags() {
    let tags = |view| {
        let sheet = plain().view(view).render(seed()).unwrap();
        let tag = |tag: &seedkiln_textures::Tag| {
            format!("{} {}{}", tag.name, tag.frames.len(), if tag.plays_once { "!" } else { "" })
        };
        Vec::from_iter(sheet.tags().iter().map(tag)).join(", ")
    };
    let side = "idle 4, walk 4, run 6, jump 3!, fall 2, attack 5!, hurt 3!, die 5!, climb 4, roll 5!, cheer 4";
    assert_eq!(tags(Viewpoint::Side), side);
    let four = |name, count| {
        ["down", "up", "left", "right"].map(|way| format!("{name}-{way} {count}")).join(", ")
    };
    let [idle, walk, attack, hurt, roll] =
        [("idle", "4"), ("walk", "4"), ("attack", "5!"), ("hurt", "3!"), ("roll", "5!")]
            .map(|(name, count)| four(name, count));
    assert_eq!(
        tags(Viewpoint::TopDown),
        format!("{idle}, {walk}, {attack}, {hurt}, die 5!, {roll}")
    );
}

#[test]
fn bad_sizes_and_actions_are_named() {
    assert!(plain().size(20).check().unwrap_err().to_string().contains("not drawn at 20 px"));
    let above = plain().view(Viewpoint::TopDown);
    assert!(above.clone().actions([Jump]).check().unwrap_err().to_string().contains("no `jump`"));
    assert_eq!(above.actions([Jump, Idle]).check().unwrap().len(), 1);
}

#[test]
fn the_grid_sets_the_size_and_the_body_box_is_that_tall() {
    for (grid, size) in [(8, 16), (16, 16), (24, 24), (31, 24), (32, 32), (64, 32)] {
        let sheet = plain().grid(grid).upscale(2).actions([Idle]).render(seed()).unwrap();
        let (body, frame) = (area(sheet.fact("body")), sheet.frame(0).unwrap());
        assert_eq!(
            [frame.width(), body.height, body.y + body.height],
            [6 * size, 2 * size, 4 * size]
        );
        let rows = BTreeSet::from_iter(drawn(&frame).map(|(_, y, _)| y));
        // Only the outline of the head lies above the box.
        assert_eq!([rows.first(), rows.last()], [Some(&(body.y - 2)), Some(&(4 * size - 1))]);
    }
}

#[test]
fn two_hundred_differ_in_colour_and_outline() {
    let heroes = Vec::from_iter(seeds(200).map(|seed| standing(&Character::default(), seed)));
    let mixed = Vec::from_iter(cast(200).map(|(character, seed)| standing(&character, seed)));
    for crowd in [heroes, mixed] {
        assert_eq!(BTreeSet::from_iter(crowd.iter().map(|one| one.rgba())).len(), 200);
        let outline = |one| BTreeSet::from_iter(drawn(one).map(|(x, y, _)| (x, y)));
        let outlines = Vec::from_iter(crowd.iter().map(outline));
        let overlap = |pair: &[BTreeSet<_>]| {
            pair[0].intersection(&pair[1]).count() as f64 / pair[0].union(&pair[1]).count() as f64
        };
        let mean = outlines.windows(2).map(overlap).sum::<f64>() / 199.0;
        assert!(mean <= 0.85, "{mean}");
    }
}

#[test]
fn small_ones_have_twelve_colours_and_few_lone_pixels() {
    let (mut lone, mut all) = (0, 0);
    for ((character, seed), view) in
        cast(200).zip([Viewpoint::Side, Viewpoint::TopDown, Viewpoint::Side].iter().cycle())
    {
        let sheet = character.view(*view).actions([Idle, Attack]).render(seed).unwrap();
        let colors = BTreeSet::from_iter(drawn(&sheet).map(|(.., color)| color));
        assert!(colors.len() <= 12, "{seed} has {}", colors.len());
        let frame = sheet.frame(0).unwrap();
        lone += lone_pixels(&frame);
        all += drawn(&frame).count();
    }
    assert!(lone * 100 <= all * 3, "{lone} of {all}");
}

#[test]
fn larger_ones_have_few_lone_pixels() {
    for size in [24, 32] {
        let (mut lone, mut all) = (0, 0);
        for ((character, seed), view) in
            cast(200).zip([Viewpoint::Side, Viewpoint::TopDown, Viewpoint::Side].iter().cycle())
        {
            let frame = standing(&character.size(size).view(*view), seed);
            lone += lone_pixels(&frame);
            all += drawn(&frame).count();
        }
        assert!(lone * 100 <= all * 3, "{lone} of {all} at {size} px");
    }
}

#[test]
fn the_largest_gear_stays_within_the_cell() {
    for (&weapon, &hat) in Weapon::ALL.iter().zip([Hat::Wizard, Hat::Feathered].iter().cycle()) {
        for (size, view) in [16, 24, 32]
            .into_iter()
            .flat_map(|size| Viewpoint::ALL.iter().map(move |&view| (size, view)))
        {
            let build = if view == Viewpoint::Side { Physique::Stout } else { Physique::Tall };
            let geared = plain()
                .species(Species::Frog)
                .weapon(weapon)
                .hat(hat)
                .build(build)
                .cape(true)
                .shield(true);
            let sheet = geared.size(size).view(view).render(seed()).unwrap();
            for (number, frame) in frames(&sheet).enumerate() {
                let mut border = (0..3 * size)
                    .flat_map(|at| [0, 3 * size - 1].map(|end| [(at, end), (end, at)]))
                    .flatten();
                let is_clear = border.all(|(x, y)| frame.pixel(x, y).unwrap()[3] == 0);
                assert!(is_clear, "{weapon} at {size} px, {view}, frame {number}");
            }
        }
    }
}

#[test]
fn heads_move_whole() {
    for ((character, seed), size) in cast(200).zip([16, 24, 16, 32, 16].into_iter().cycle()) {
        let unarmed = character.weapon(Weapon::None).shield(false).cape(false).size(size);
        let sheet = unarmed.actions([Idle, Walk, Run]).render(seed).unwrap();
        let head = |frame: Texture| {
            let (left, top, _) = drawn(&frame).next().unwrap();
            let upper = drawn(&frame).take_while(|&(_, y, _)| y < top + size * 7 / 16);
            Vec::from_iter(upper.map(|(x, y, color)| (x.wrapping_sub(left), y - top, color)))
        };
        assert_eq!(BTreeSet::from_iter(frames(&sheet).map(head)).len(), 1, "{seed}");
    }
}

/// For each size, a row through the eyes, and the columns of a white, its pupil and the nose.
const EYES: [(u32, u32, [u32; 3]); 3] =
    [(16, 21, [21, 22, 23]), (24, 31, [31, 33, 35]), (32, 41, [42, 43, 47])];

#[test]
fn eyes_show_on_every_skin_and_in_four_greens() {
    let palettes = [Palette::default(), "game-boy".parse().unwrap(), "pico-8".parse().unwrap()];
    for (number, seed) in (0..).zip(seeds(200)) {
        let skin = Color::hsl(24.0, 50.0, 12.0 + 0.4 * number as f32);
        let person = plain().skin_color(skin).palette(palettes[number % 3].clone());
        for (size, row, columns) in EYES {
            let frame = standing(&person.clone().size(size).view(Viewpoint::TopDown), seed);
            let [white, pupil, nose] = columns.map(|x| luma(frame.pixel(x, row).unwrap()));
            assert!(
                (nose - pupil).max(white - nose) > 70.0,
                "{skin} at {size} px: {white} {pupil} {nose}"
            );
        }
    }
}

#[test]
fn a_frog_in_a_helmet_looks_through_its_opening() {
    let skin = Color::rgb(120, 200, 70);
    for (hat, (size, row, [_, pupil, _])) in
        [Hat::Helmet, Hat::SpaceHelmet].into_iter().flat_map(|hat| EYES.map(|eyes| (hat, eyes)))
    {
        let frog = plain().species(Species::Frog).skin_color(skin).hat(hat).size(size);
        let frame = standing(&frog.view(Viewpoint::TopDown), seed());
        assert!(luma(frame.pixel(pupil, row).unwrap()) < 60.0, "{hat} at {size} px");
    }
}

#[test]
fn a_dark_face_in_a_mask_has_wide_whites() {
    let ninja = plain().hat(Hat::Mask).color(Color::rgb(76, 76, 128)).view(Viewpoint::TopDown);
    let ninja = ninja.skin_color(Color::rgb(74, 44, 32));
    for (seed, (size, row, [.., nose])) in seeds(24).zip(EYES.into_iter().cycle()) {
        let frame = standing(&ninja.clone().size(size), seed);
        let is_white = |&x: &u32| luma(frame.pixel(x, row).unwrap()) > 200.0;
        assert!((nose - size / 4..nose).filter(is_white).count() >= 2, "{seed} at {size} px");
    }
}

#[test]
fn every_word_draws_something_of_its_own() {
    fn differ<T: Copy>(words: &[T], key: fn(Character, T) -> Character) {
        for size in [16, 24, 32] {
            let draw = |&word| standing(&key(plain().size(size), word), seed()).into_rgba();
            assert_eq!(BTreeSet::from_iter(words.iter().map(draw)).len(), words.len());
        }
    }
    differ(Species::ALL, Character::species);
    differ(Hair::ALL, Character::hair);
    differ(Beard::ALL, Character::beard);
    differ(Eyewear::ALL, Character::eyewear);
    differ(Hat::ALL, Character::hat);
    differ(Outfit::ALL, Character::outfit);
    differ(Physique::ALL, Character::build);
    differ(Weapon::ALL, Character::weapon);
    differ(&[true, false], Character::shield);
    differ(&[true, false], Character::cape);
}

#[test]
fn every_role_has_women_and_men() {
    for &kind in CharacterType::ALL {
        let role = Character::new(kind).species(Species::Human).hat(Hat::None);
        let is =
            |gender, seed| standing(&role, seed) == standing(&role.clone().gender(gender), seed);
        for (one, other) in [(Gender::Woman, Gender::Man), (Gender::Man, Gender::Woman)] {
            assert!(seeds(16).any(|seed| is(one, seed) && !is(other, seed)), "{kind} {one}");
        }
    }
}

#[test]
fn a_key_changes_only_its_own_part() {
    for (character, seed) in cast(48) {
        let changed = |one: Character, other: Character| {
            let [one, other] = [one, other].map(|it| standing(&it, seed));
            let places = (0..48 * 48).filter(|&at| pixels(&one)[at] != pixels(&other)[at]);
            Vec::from_iter(places.map(|at| (at % 48, at / 48)))
        };
        let with = || character.clone();
        // Pigtails would hang lower under the lower brim.
        let wearing = |hat| with().hair(Hair::Long).hat(hat);
        let hats = changed(wearing(Hat::Crown), wearing(Hat::TopHat));
        assert!(!hats.is_empty() && hats.iter().all(|&(_, y)| y < 24), "{seed}");
        let weapons = changed(with().weapon(Weapon::Sword), with().weapon(Weapon::Axe));
        assert!(!weapons.is_empty() && weapons.iter().all(|&(x, _)| x >= 24), "{seed}");
    }
}

#[test]
fn hits_lie_ahead_and_hands_lie_on_the_figure() {
    for &weapon in Weapon::ALL {
        let sheet = plain().weapon(weapon).view(Viewpoint::TopDown).render(seed()).unwrap();
        let body = area(sheet.fact("body"));
        let hit = |way| {
            let hit = sheet.fact("hits").unwrap().get(&format!("attack-{way}")).unwrap();
            assert_eq!(hit.get("frame"), Some(&Fact::Number(2.0)));
            area(hit.get("box"))
        };
        let [down, up, left, right] = ["down", "up", "left", "right"].map(hit);
        assert!(up.y < body.y && down.y + down.height > body.y + body.height, "{weapon}");
        assert!(left.x < body.x && left.x + right.x + right.width == 48, "{weapon}");
        let hands = sheet.fact("hands").unwrap().items();
        assert_eq!(hands.len(), sheet.frames().len());
        for (frame, hands) in frames(&sheet).zip(hands) {
            for hand in ["weapon", "other"].map(|name| hands.get(name).unwrap()) {
                let [x, y] =
                    ["x", "y"].map(|axis| hand.get(axis).unwrap().number().unwrap() as u32);
                assert_eq!(frame.pixel(x, y).unwrap()[3], 255, "{weapon}");
            }
        }
    }
}

#[test]
fn a_foot_is_on_the_ground_at_each_footfall() {
    let sheet = plain().render(seed()).unwrap();
    for tag in sheet.tags().iter().filter(|tag| ["walk", "run"].contains(&&*tag.name)) {
        let steps = sheet.fact("footfalls").unwrap().get(&tag.name).unwrap().items();
        assert_eq!(steps.len(), 2);
        for step in steps {
            let frame = sheet.frame(tag.frames.start + step.number().unwrap() as usize).unwrap();
            assert_eq!(drawn(&frame).last().unwrap().1, 31);
        }
    }
}

#[test]
fn portraits_have_six_faces_in_the_sprites_colours() {
    let species =
        Species::ALL.iter().map(|&species| (Character::default().species(species), seed()));
    for (character, seed) in cast(32).chain(species) {
        let character = character.portrait(true).size(24).actions([Idle]);
        let (sheet, faces) =
            (character.render(seed).unwrap(), character.render_portrait(seed).unwrap());
        assert_eq!(sheet.part("portrait"), Some(&*faces));
        let tags = Vec::from_iter(faces.tags().iter().map(|tag| &*tag.name));
        assert_eq!(tags, ["neutral", "happy", "sad", "angry", "surprised", "talking"]);
        assert_eq!(BTreeSet::from_iter(frames(&faces).map(Texture::into_rgba)).len(), 6, "{seed}");
        let (colors, face) = (visible_colors(&sheet), faces.frame(0).unwrap());
        let shared = drawn(&face).filter(|(.., color)| colors.contains(color)).count();
        assert!(shared * 10 >= drawn(&face).count() * 8, "{seed}");
    }
}

#[test]
fn written_colours_stay_in_the_palette() {
    for (palette, (character, seed)) in palettes().zip(cast(100)) {
        let character =
            character.color(Color::rgb(1, 200, 99)).palette(palette.clone()).portrait(true);
        let sheet = character.render(seed).unwrap();
        assert_in_palette(&sheet, &palette);
        assert_in_palette(sheet.part("portrait").unwrap(), &palette);
    }
}
