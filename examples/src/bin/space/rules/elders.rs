//! The Elders. A rank is only a few numbers and a list of behaviours.

use std::f64::consts::TAU;

use glam::DVec2;
use seedkiln::Random;

use super::chart::Orbit;
use super::{STEP, Ship, turn_toward};
use Behaviour::{Follow, Patrol, Shoot};

/// One habit. Each step they run in order, and a later one overrules an earlier.
#[derive(Clone, Copy)]
pub enum Behaviour {
    /// Circle the post, this far out.
    Patrol { radius: f64 },
    /// Close on a ship within `sight`, and circle it at `distance`.
    Follow { sight: f64, distance: f64 },
    /// Face a ship within `range`, and fire a fan of `shots` every so many steps.
    Shoot { range: f64, every: u32, shots: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rank {
    Drone,
    Sentry,
    Mothership,
}

impl Rank {
    fn behaviours(self) -> &'static [Behaviour] {
        match self {
            Self::Drone => &[
                Patrol { radius: 170.0 },
                Follow { sight: 330.0, distance: 115.0 },
                Shoot { range: 190.0, every: 100, shots: 1 },
            ],
            Self::Sentry => {
                &[Patrol { radius: 125.0 }, Shoot { range: 240.0, every: 110, shots: 3 }]
            }
            Self::Mothership => &[
                Patrol { radius: 190.0 },
                Follow { sight: 420.0, distance: 175.0 },
                Shoot { range: 280.0, every: 130, shots: 7 },
                Shoot { range: 220.0, every: 47, shots: 1 },
            ],
        }
    }

    pub fn radius(self) -> f64 {
        [12.0, 19.0, 46.0][self as usize]
    }

    pub fn health(self) -> f64 {
        [24.0, 64.0, 400.0][self as usize]
    }

    fn speed(self) -> f64 {
        [105.0, 35.0, 45.0][self as usize]
    }
}

pub struct Elder {
    pub rank: Rank,
    pub post: Orbit,
    /// From its post, so that a garrison travels with its planet.
    pub offset: DVec2,
    pub at: DVec2,
    pub velocity: DVec2,
    pub heading: DVec2,
    pub health: f64,
    pub is_hunting: bool,
    /// Picks its picture, which way it circles, and when it fires.
    pub quirk: u32,
}

impl Elder {
    pub fn new(rank: Rank, post: Orbit, random: &mut Random) -> Self {
        let heading = DVec2::from_angle(random.between(0.0, TAU));
        let (offset, velocity, health) = (heading * 150.0, DVec2::ZERO, rank.health());
        let (at, quirk) = (post.at(0.0) + offset, random.whole(0..=9999) as u32);
        Self { rank, post, offset, at, velocity, heading, health, is_hunting: false, quirk }
    }

    /// Moves for one step, and calls `fire` with the direction of each shot.
    pub fn step(&mut self, tick: u32, ship: &Ship, mut fire: impl FnMut(DVec2)) {
        let post = self.post.at(f64::from(tick) * STEP);
        let to_ship = ship.at - post - self.offset;
        let sees = |range| ship.hull > 0.0 && to_ship.length() < range;
        let way_round = if self.quirk.is_multiple_of(2) { 1.0 } else { -1.0 };
        let circle = |to_middle: DVec2, radius: f64| {
            let inward = to_middle.normalize_or(DVec2::X);
            (inward * (to_middle.length() - radius) / 30.0 + inward.perp() * way_round).normalize()
        };

        let (mut course, mut aim) = (DVec2::ZERO, None);
        self.is_hunting = false;
        for &behaviour in self.rank.behaviours() {
            match behaviour {
                Patrol { radius } => course = circle(-self.offset, radius) * 0.7,
                Follow { sight, distance } if sees(sight) => {
                    (course, self.is_hunting) = (circle(to_ship, distance), true);
                }
                Shoot { range, every, shots } if sees(range) => {
                    (aim, self.is_hunting) = (Some(to_ship), true);
                    for shot in (0..shots).filter(|_| (tick + self.quirk).is_multiple_of(every)) {
                        let fan = (f64::from(shot) - f64::from(shots - 1) / 2.0) * 0.24;
                        fire(DVec2::from_angle(fan).rotate(self.heading));
                    }
                }
                _ => {}
            }
        }
        self.velocity = self.velocity.lerp(course * self.rank.speed(), 2.5 * STEP);
        self.offset += self.velocity * STEP;
        self.at = post + self.offset;
        let nimbleness = self.rank.speed() / 25.0;
        self.heading = turn_toward(self.heading, aim.unwrap_or(course), nimbleness * STEP);
    }
}
