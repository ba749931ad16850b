use std::collections::BTreeSet;
use std::sync::LazyLock;

use seedkiln::{Recipe, Seed, Sheet};

use super::*;

static SHEETS: LazyLock<[Sheet; 4]> = LazyLock::new(|| {
    let recipe = Recipe::parse(crate::RECIPE).unwrap();
    let sheet = |gait| recipe.asset(&format!("creature.rider-{gait}")).unwrap().sheet().unwrap();
    ["idle", "walk", "trot", "gallop"].map(sheet)
});
const EAST: Point = point(1.0, 0.0);

fn game(seed: u64) -> Game {
    let land = Land::new(Seed::from_bits(seed)).unwrap();
    Game::new(land, SHEETS.each_ref().map(Stride::of), Phase::Riding)
}

/// A game that no wave interrupts.
fn peace() -> Game {
    Game { lull: u32::MAX, ..game(1) }
}

/// Plays in the open camp: the horse is put back, with the camera, after each step.
fn treadmill(game: &mut Game, input: Input, steps: u32) {
    for _ in 0..steps {
        game.step(input);
        game.camera = game.camera - std::mem::take(&mut game.horse.body.at);
    }
}

fn toward(reins: Point) -> Input {
    Input { reins, ..Input::default() }
}

fn speed(game: &Game) -> f64 {
    game.horse.body.velocity.length()
}

fn foe_at(game: &mut Game, at: Point) {
    let mut foe = Foe::new(Breed::Raider, at, &mut game.random);
    (foe.body.at, foe.goal) = (at, at);
    game.foes.push(foe);
}

#[test]
fn the_horse_gathers_speed_through_every_gait() {
    let (mut game, mut gaits) = (peace(), vec![0]);
    for _ in 0..240 {
        treadmill(&mut game, toward(EAST), 1);
        gaits.push(game.horse.gait());
    }
    assert!(gaits.iter().filter(|&&gait| gait < 3).count() > 20);
    gaits.dedup();
    assert_eq!(gaits, [0, 1, 2, 3]);
    assert!((TOP_SPEED - 1.0..=TOP_SPEED).contains(&speed(&game)));
}

#[test]
fn input_is_normalised() {
    let top = |reins| {
        let mut game = peace();
        treadmill(&mut game, toward(reins), 240);
        speed(&game)
    };
    assert!(top(point(1.0, 1.0)) <= top(EAST));
    assert_eq!(top(EAST * 8.0), top(EAST));
    assert_eq!(top(Point::default()), 0.0);
}

#[test]
fn it_coasts_far_and_brakes_short() {
    let stopping = |is_braking| {
        let mut game = peace();
        treadmill(&mut game, toward(EAST), 240);
        let before = game.horse.body.distance;
        treadmill(&mut game, Input { is_braking, ..Input::default() }, 240);
        assert_eq!(game.horse.gait(), 0);
        game.horse.body.distance - before
    };
    assert!(stopping(false) > 80.0 && stopping(true) < 30.0);
}

#[test]
fn frames_follow_the_stride_and_hoofbeats_the_footfalls() {
    // The landings that the manual gives for each gait, at two speeds each.
    let landings: [&[usize]; 3] = [&[0, 3, 6, 9], &[0, 6], &[0, 2, 4, 6]];
    for (gait, pace) in [(1, 12.0), (1, 40.0), (2, 55.0), (2, 100.0), (3, 115.0), (3, 170.0)] {
        let stride = SHEETS[gait].fact("stride").unwrap().number().unwrap();
        let (mut game, mut frames, mut beats) = (peace(), 0, Vec::new());
        while game.horse.body.distance < stride * 10.0 {
            game.horse.body.velocity = EAST * pace;
            let before = game.horse.frame();
            treadmill(&mut game, Input::default(), 1);
            frames += (game.horse.frame() + 12 - before) % 12;
            assert_eq!(frames, (game.horse.body.distance / stride * 12.0) as usize);
            beats.extend(game.events.iter().map(|_| game.horse.frame()));
        }
        assert_eq!(beats.len(), 10 * landings[gait - 1].len());
        assert!(beats.iter().all(|frame| landings[gait - 1].contains(frame)));
    }
}

#[test]
fn a_tent_stops_the_horse_and_its_legs() {
    let mut game = peace();
    let tent = game.land.landmarks(Point::default(), point(240.0, 50.0)).last().unwrap();
    game.horse.body.at = tent.at - EAST * 80.0;
    (0..120).for_each(|_| game.step(toward(EAST)));
    assert!((game.horse.body.distance - 50.0).abs() < 0.01);
    assert_eq!(game.horse.gait(), 0);
}

#[test]
fn the_camera_glides_ahead_and_settles() {
    let mut game = peace();
    treadmill(&mut game, toward(EAST), 240);
    assert!((60.0..120.0).contains(&game.camera.x));
    for _ in 0..300 {
        let before = game.camera;
        game.step(Input { is_braking: true, ..Input::default() });
        assert!((game.camera - before).length() < 3.0);
    }
    assert!((game.camera - game.horse.body.at).length() < 0.5);
}

#[test]
fn the_land_is_endless_and_the_same_on_return() {
    let look = |land: &Land, at, reach| -> Vec<Standing> {
        land.grass(at, reach).chain(land.landmarks(at, reach)).collect()
    };
    let (land, reach) = (game(1).land, point(640.0, 640.0));
    for at in [point(900.0, 0.0), point(-3e6, 2e6)] {
        let first = look(&land, at, reach);
        assert!([Prop::Tuft, Prop::Tree].iter().all(|&prop| first.iter().any(|s| s.prop == prop)));
        assert!(first.iter().all(|standing| land.ground_at(standing.at) == Ground::Grass));
        // Seen later, and from another side.
        let again = look(&game(1).land, at + point(333.0, -77.0), reach * 2.0);
        assert!(first.iter().all(|standing| again.contains(standing)));
        assert_ne!(first, look(&game(2).land, at, reach));
    }
}

#[test]
fn a_hundred_foes_aim_past_the_rider_and_never_clump() {
    let mut game = Game { wave: 2, lull: 1, mercy: u32::MAX, ..game(1) };
    game.step(Input::default());
    assert_eq!(game.foes.len(), 100);
    for step in 0..1800 {
        let before = game.foes.clone();
        game.step(Input::default());
        for (old, new) in before.iter().zip(&game.foes).filter(|(old, new)| old.goal != new.goal) {
            // The rider is at the origin.
            assert!(old.body.at.unit().dot(new.goal) < -149.0);
        }
        let within = |reach| game.foes.iter().filter(|foe| foe.body.at.length() < reach).count();
        let square =
            |foe: &Foe| [foe.body.at.x, foe.body.at.y].map(|at| (at / 32.0).floor() as i32);
        assert!(within(50.0) < 20);
        assert!(game.foes.iter().map(square).collect::<BTreeSet<_>>().len() > 65);
        assert!(step < 600 || within(480.0) > 95);
    }
}

#[test]
fn a_foe_left_behind_comes_round_in_front() {
    let mut game = peace();
    game.horse.body.velocity = EAST * TOP_SPEED;
    foe_at(&mut game, point(-470.0, 0.0));
    game.step(toward(EAST));
    assert!(game.foes[0].body.at.x > 460.0 && game.foes[0].goal.x < 0.0);
}

#[test]
fn the_bow_hits_the_nearest_and_twice_as_hard_at_a_gallop() {
    for (velocity, health) in [(Point::default(), 3), (EAST * TOP_SPEED, 2)] {
        let mut game = peace();
        game.horse.body.velocity = velocity;
        foe_at(&mut game, point(200.0, 60.0));
        foe_at(&mut game, point(-60.0, 70.0));
        // A held key looses one volley in each reload.
        (0..RELOAD).for_each(|_| game.step(Input { is_shooting: true, ..Input::default() }));
        assert_eq!([game.foes[0].health, game.foes[1].health], [4, health]);
    }
}

#[test]
fn a_touch_costs_one_heart_and_a_gift_returns_it() {
    let mut game = peace();
    foe_at(&mut game, point(1.0, 0.0));
    treadmill(&mut game, Input::default(), 10);
    assert_eq!(game.hearts, HEARTS - 1);
    game.gifts = vec![Point::default(); 2];
    treadmill(&mut game, Input::default(), 10);
    assert_eq!((game.hearts, game.gifts.len()), (HEARTS, 1));
}

#[test]
fn standing_still_loses_and_the_pilot_mostly_wins() {
    let play = |seed, player: fn(&Game) -> Input| {
        let mut game = game(seed);
        while game.phase == Phase::Riding && game.steps_ridden < 18_000 {
            game.step(player(&game));
        }
        (game.phase, game.felled as usize)
    };
    assert_eq!(play(1, |_| Input::default()), (Phase::Lost, 0));
    assert_eq!(play(1, |_| Input { is_shooting: true, ..Input::default() }).0, Phase::Lost);
    let won = (Phase::Won, WAVES.iter().sum());
    assert!((1..=6).filter(|&seed| play(seed, pilot) == won).count() >= 4);
}

#[test]
fn the_recipe_is_a_full_starter() {
    let recipe = Recipe::parse(crate::RECIPE).unwrap();
    assert!(recipe.warnings().is_empty() && recipe.assets().count() >= 40);
}
