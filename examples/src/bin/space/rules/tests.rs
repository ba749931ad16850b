use super::chart::{Orbit, sun_of};
use super::elders::{Elder, Rank};
use super::*;
use crate::test_world;

/// One Elder at a sun, and a ship this far to its right, after ten seconds.
/// Gives their final distance, the Elder's from its post, and its count of shots.
fn watch(rank: Rank, ship_x: f64) -> (f64, f64, usize) {
    let post = Orbit { sector: [0, 0], circles: Vec::new() };
    let mut elder = Elder::new(rank, post, &mut Seed::from(1).random());
    elder.offset = DVec2::X * 150.0;
    let ship = Ship { at: DVec2::X * ship_x, hull: FULL, ..Ship::default() };
    let mut shots = 0;
    (0..600).for_each(|tick| elder.step(tick, &ship, |_| shots += 1));
    (elder.at.distance(ship.at), elder.at.length(), shots)
}

#[test]
fn behaviours_compose() {
    let (_, from_post, shots) = watch(Rank::Drone, 2000.0);
    assert!((from_post - 170.0).abs() < 20.0 && shots == 0, "alone, a drone patrols");
    let (from_ship, _, shots) = watch(Rank::Drone, 400.0);
    assert!((from_ship - 115.0).abs() < 30.0 && shots > 0, "a drone follows and shoots");
    let (_, from_post, shots) = watch(Rank::Sentry, 200.0);
    assert!((from_post - 125.0).abs() < 20.0, "a sentry keeps its post");
    assert!(shots > 0 && shots.is_multiple_of(3), "a sentry fires threes");
}

#[test]
fn the_autopilot_reads_the_beacons_and_finds_paradise() {
    let play = |seed| {
        let mut world = test_world(seed);
        assert_eq!(world.chart.sun().name, "Sol");
        while world.outcome.is_none() && world.seconds() < 400.0 {
            world.step(autopilot::controls(&world));
        }
        assert!(world.outcome.is_some(), "seed {seed} is stuck");
        (world.outcome, world.beacons.len(), world.chart.centre == world.chart.paradise.sector)
    };
    let wins = (0..8).filter(|&seed| play(seed) == (Some(Outcome::Won), BEACONS, true)).count();
    assert!(wins >= 6, "won {wins} of 8");
}

#[test]
fn a_sun_burns_the_shield_then_the_hull() {
    let mut world = test_world(1);
    world.ship.at = sun_of([0, 0]);
    while world.outcome.is_none() && world.seconds() < 5.0 {
        world.step(Controls::default());
        assert!(world.ship.hull == FULL || world.ship.shield == 0.0);
    }
    assert_eq!(world.outcome, Some(Outcome::Lost));
}

#[test]
fn elders_jam_the_drive_and_the_beacon() {
    let mut world = test_world(1);
    world.ship.at = world.goal();
    (0..150).for_each(|_| world.step(Controls::default()));
    world.step(Controls { warp: true, ..Controls::default() });
    assert!(world.is_hunted() && !world.ship.is_warping && world.beacons.is_empty());

    world.chart.elders.clear();
    (0..150).for_each(|_| world.step(Controls::default()));
    assert_eq!(world.beacons, [[0, 0]]);
    world.step(Controls { warp: true, ..Controls::default() });
    assert!(world.ship.is_warping);
}

#[test]
fn shots_break_a_rock() {
    let mut world = test_world(1);
    world.chart.elders.clear();
    world.chart.rocks.truncate(1);
    world.ship.at = world.chart.rocks[0].at + DVec2::Y * 60.0;
    (0..30).for_each(|_| world.step(Controls { fire: true, ..Controls::default() }));
    assert!(world.chart.rocks.is_empty() && world.ship.shield == FULL);
}

#[test]
fn a_sector_is_the_same_on_return() {
    let mut chart = test_world(1).chart;
    let mut visit = |sector| {
        chart.recentre(sector);
        chart.bodies_in(sector).map(|body| (body.name.clone(), body.seed)).collect::<Vec<_>>()
    };
    let first = visit([1, 0]);
    assert_ne!(visit([50, 7]), first);
    assert_eq!(visit([1, 0]), first);
}
