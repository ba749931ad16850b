//! Measures the skeletons, at far more moments than any sheet has frames.

use seedkiln_core::Seed;

use super::anatomy::{DEER, HORSE, WOLF};
use super::gait::Rhythm;
use super::looks::Looks;
use super::person::ANKLE;
use super::skeleton::Skeleton;
use super::{Creature, CreatureType, Gait, soldier};
use crate::draw::geometry::Point;

const MOMENTS: usize = 240;
const MOVING: [Gait; 3] = [Gait::Walk, Gait::Trot, Gait::Gallop];
const BEASTS: [CreatureType; 3] = [CreatureType::Horse, CreatureType::Wolf, CreatureType::Deer];

fn phases() -> impl Iterator<Item = f32> {
    (0..MOMENTS).map(|moment| (moment as f32 + 0.5) / MOMENTS as f32)
}

/// The joints of each leg, ending in the toe, at each moment.
fn film(kind: CreatureType, gait: Gait, seed: u32) -> Vec<Vec<Vec<Point>>> {
    let rhythm = Rhythm::new(kind, gait);
    let build = Looks::new(&Creature::new(kind), None, Seed::from(seed)).build;
    let joints = |phase: f32, foot: usize| {
        let anatomy = match kind {
            CreatureType::Horse => &HORSE,
            CreatureType::Wolf => &WOLF,
            CreatureType::Deer => &DEER,
            CreatureType::Soldier => {
                let ([hip, knee, ankle], roll) = soldier::leg(rhythm, phase, foot);
                return vec![hip, knee, ankle, ankle - ANKLE.turned(roll)];
            }
        };
        Skeleton::new(anatomy, build, rhythm, phase).leg(foot).joints.to_vec()
    };
    let feet = if kind == CreatureType::Soldier { 2 } else { 4 };
    phases().map(|phase| (0..feet).map(|foot| joints(phase, foot)).collect()).collect()
}

fn toe(leg: &[Point]) -> Point {
    leg[leg.len() - 1]
}

fn is_down(leg: &[Point]) -> bool {
    toe(leg).y.abs() < 0.001
}

fn every_film() -> impl Iterator<Item = (CreatureType, Gait, Vec<Vec<Vec<Point>>>)> {
    let pairs =
        CreatureType::ALL.iter().flat_map(|&kind| Gait::ALL.iter().map(move |&gait| (kind, gait)));
    pairs.flat_map(|(kind, gait)| (0..6).map(move |seed| (kind, gait, film(kind, gait, seed))))
}

#[test]
fn planted_feet_keep_their_place_on_the_ground() {
    for (kind, gait, film) in every_film() {
        let rhythm = Rhythm::new(kind, gait);
        for (foot, _) in film[0].iter().enumerate() {
            let mut planted = 0;
            for moment in 0..MOMENTS {
                let [now, next] = [moment, moment + 1].map(|at| &film[at % MOMENTS][foot]);
                assert!(toe(now).y > -0.01, "{kind} {gait}: foot {foot} digs in at {moment}");
                if is_down(now) && is_down(next) {
                    let slide = toe(next).x - toe(now).x + rhythm.stride() / MOMENTS as f32;
                    assert!(slide.abs() < 0.001, "{kind} {gait}: foot {foot} slides {slide}");
                    planted += 1;
                }
            }
            let duty = planted as f32 / MOMENTS as f32;
            assert!((duty - rhythm.duty).abs() < 0.01, "{kind} {gait}: down for {duty}");
        }
    }
}

#[test]
fn joints_bend_the_right_way_and_move_smoothly() {
    for (kind, gait, film) in every_film() {
        for (moment, legs) in film.iter().enumerate() {
            for (foot, leg) in legs.iter().enumerate() {
                let bend = |at: usize| (leg[at] - leg[at - 1]).angle_to(leg[at + 1] - leg[at]);
                // A joint that points forward turns the limb clockwise.
                let folds = match (kind, foot) {
                    (CreatureType::Soldier, _) => vec![-bend(1)],
                    (_, 0 | 1) => vec![-bend(1), bend(2)],
                    _ => vec![-bend(2)],
                };
                let place = format!("{kind} {gait}, foot {foot} at {moment}");
                assert!(
                    folds.iter().all(|fold| (-0.1..150.0).contains(fold)),
                    "{place}: {folds:?}"
                );
                let next = &film[(moment + 1) % MOMENTS][foot];
                assert!(
                    leg.iter().zip(next).all(|(&a, &b)| (a - b).length() < 4.0),
                    "{place} jumps"
                );
            }
        }
    }
}

#[test]
fn bones_keep_their_length() {
    for (kind, gait, film) in every_film() {
        for foot in 0..film[0].len() {
            // The first bone of a foreleg stands for the sliding shoulder.
            for bone in usize::from(foot >= 2)..film[0][foot].len() - 1 {
                let length =
                    |legs: &Vec<Vec<Point>>| (legs[foot][bone + 1] - legs[foot][bone]).length();
                let is_rigid =
                    film.iter().all(|legs| (length(legs) - length(&film[0])).abs() < 0.05);
                assert!(is_rigid, "{kind} {gait}: bone {bone} of leg {foot}");
            }
        }
    }
}

#[test]
fn feet_land_in_the_order_of_the_gait() {
    for kind in BEASTS {
        let [walk, trot, gallop] = MOVING.map(|gait| {
            let film = film(kind, gait, 0);
            [0, 1, 2, 3].map(|foot: usize| {
                let lands = |&at: &usize| {
                    is_down(&film[at][foot]) && !is_down(&film[(at + MOMENTS - 1) % MOMENTS][foot])
                };
                (0..MOMENTS).find(lands).unwrap()
            })
        });
        assert_eq!(walk, [0, 120, 60, 180], "each hind foot, then the forefoot on its side");
        assert_eq!(trot, [0, 120, 120, 0], "diagonal pairs");
        let [far_hind, near_hind, far_fore, near_fore] = gallop;
        assert!(far_hind < near_hind && near_hind < far_fore.min(near_fore));
        assert_eq!(far_fore < near_fore, kind == CreatureType::Horse, "transverse or rotary");
    }
}

#[test]
fn a_gallop_flies_with_its_legs_gathered() {
    let spread = |legs: &Vec<Vec<Point>>| {
        (toe(&legs[2]).x + toe(&legs[3]).x - toe(&legs[0]).x - toe(&legs[1]).x) / 2.0
    };
    let down = |legs: &Vec<Vec<Point>>| legs.iter().filter(|leg| is_down(leg)).count();
    for kind in BEASTS {
        assert!(film(kind, Gait::Walk, 0).iter().all(|legs| (2..=3).contains(&down(legs))));
        let standing = spread(&film(kind, Gait::Idle, 0)[0]);
        let gallop = film(kind, Gait::Gallop, 0);
        let flight: Vec<f32> = gallop.iter().filter(|legs| down(legs) == 0).map(spread).collect();
        let stretched = flight.iter().filter(|&&spread| spread > standing).count();
        assert!(flight.len() - stretched > MOMENTS / 6, "{kind}");
        assert!(flight.iter().any(|&spread| spread < standing * 0.3), "{kind}: {flight:?}");
        assert_eq!(stretched > 0, kind != CreatureType::Horse, "only a rotary gallop flies twice");
    }
}
