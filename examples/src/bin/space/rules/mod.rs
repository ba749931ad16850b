//! The game without its window. Lengths are pixels and times seconds.
//!
//! Read three Elder beacons, each in another system, to learn where paradise is. Then land there.
//! A beacon also mends the hull.

pub mod autopilot;
pub mod chart;
mod combat;
pub mod elders;
#[cfg(test)]
mod tests;

use glam::DVec2;
use seedkiln::{GalaxyMap, Seed};

use chart::{Body, Chart, Role, sector_of};

pub const STEP: f64 = 1.0 / 60.0;
pub const BEACONS: usize = 3;
pub const FULL: f64 = 100.0;
pub const WARP_SPEED: f64 = 1300.0;
/// How far above a planet its beacon can be read.
pub const REACH: f64 = 45.0;
const CRUISE_SPEED: f64 = 210.0;
const SHOT_SPEED: f64 = 460.0;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    /// From -1 (left) to 1 (right).
    pub turn: f64,
    pub thrust: bool,
    pub brake: bool,
    pub warp: bool,
    pub fire: bool,
}

#[derive(Default)]
pub struct Ship {
    pub at: DVec2,
    pub velocity: DVec2,
    pub heading: DVec2,
    /// From 0 to 1.
    pub throttle: f64,
    pub is_warping: bool,
    pub hull: f64,
    pub shield: f64,
    pub since_hit: f64,
    reload: f64,
}

pub struct Bullet {
    pub id: usize,
    pub at: DVec2,
    pub velocity: DVec2,
    pub is_ours: bool,
    life: f64,
}

/// What happened in a step, for sound and sparks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired { is_ours: bool },
    Struck,
    Exploded { radius: f64 },
    Hurt { is_shielded: bool },
    Salvaged,
    Warped,
    Entered,
    ReadBeacon,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
}

pub struct World {
    pub tick: u32,
    pub ship: Ship,
    pub chart: Chart,
    pub bullets: Vec<Bullet>,
    /// What wrecks leave behind. It mends the hull.
    pub salvage: Vec<DVec2>,
    /// The sectors whose beacons have been read.
    pub beacons: Vec<[i32; 2]>,
    /// From 0 to 1: how far along reading a beacon, or landing, is.
    pub progress: f64,
    pub score: u32,
    pub outcome: Option<Outcome>,
    pub events: Vec<(Event, DVec2)>,
    shots_fired: usize,
}

impl World {
    pub fn new(map: GalaxyMap, seed: Seed) -> Self {
        let chart = Chart::new(map, seed);
        let earth = chart.bodies.iter().find(|body| body.name == "Earth").unwrap_or(chart.sun());
        let at = earth.at + DVec2::new(earth.radius + 70.0, 30.0);
        let (hull, shield, heading) = (FULL, FULL, DVec2::NEG_Y);
        Self {
            tick: 0,
            ship: Ship { at, heading, hull, shield, since_hit: 9.0, ..Ship::default() },
            chart,
            bullets: Vec::new(),
            salvage: Vec::new(),
            beacons: Vec::new(),
            progress: 0.0,
            score: 0,
            outcome: None,
            events: Vec::new(),
            shots_fired: 0,
        }
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.tick) * STEP
    }

    /// Hunting Elders jam the warp drive and the beacons.
    pub fn is_hunted(&self) -> bool {
        self.chart.elders.iter().any(|elder| elder.is_hunting)
    }

    /// Where to go next: this system's beacon, else the next one on the way, else paradise.
    pub fn goal(&self) -> DVec2 {
        let (here, paradise) = (self.chart.centre, &self.chart.paradise);
        let onward = [0, 1].map(|axis| here[axis] + (paradise.sector[axis] - here[axis]).signum());
        let mut nearby = [here, onward].into_iter().flat_map(|sector| self.chart.bodies_in(sector));
        let next = nearby.find(|body| self.is_wanted(body));
        next.map_or(paradise.at(self.seconds()), |body| body.at)
    }

    pub fn is_wanted(&self, body: &Body) -> bool {
        let is_unread = self.beacons.len() < BEACONS && !self.beacons.contains(&body.orbit.sector);
        body.role == Role::Paradise || body.role == Role::Beacon && is_unread
    }

    pub fn step(&mut self, controls: Controls) {
        self.tick += 1;
        self.events.clear();
        self.fly(if self.outcome.is_some() {
            Controls { brake: true, ..Controls::default() }
        } else {
            controls
        });
        if sector_of(self.ship.at) != self.chart.centre {
            self.chart.recentre(sector_of(self.ship.at));
            self.events.push((Event::Entered, self.ship.at));
        }
        self.chart.turn(self.seconds());
        self.move_elders();
        self.move_bullets();
        if self.outcome.is_none() {
            self.collide();
            self.survey();
        }
        self.clear_wrecks();
    }

    fn fly(&mut self, controls: Controls) {
        let is_warping = controls.warp && !self.is_hunted();
        let ship = &mut self.ship;
        if is_warping && !ship.is_warping {
            self.events.push((Event::Warped, ship.at));
        }
        ship.is_warping = is_warping;
        let turn = controls.turn * if is_warping { 1.6 } else { 4.2 } * STEP;
        ship.heading = DVec2::from_angle(turn).rotate(ship.heading).normalize();
        let is_fast = ship.velocity.length() > 1.1 * CRUISE_SPEED;
        let (throttle, speed, grip) = match controls {
            _ if is_warping => (1.0, WARP_SPEED, 1.8),
            _ if is_fast => (0.3, 0.0, 5.0),
            Controls { brake: true, .. } => (0.0, 0.0, 4.0),
            Controls { thrust: true, .. } => (0.6, CRUISE_SPEED, 2.0),
            _ => (0.0, 0.0, 0.5),
        };
        ship.throttle += (throttle - ship.throttle) * 10.0 * STEP;
        ship.velocity = ship.velocity.lerp(ship.heading * speed, grip * STEP);
        ship.at += ship.velocity * STEP;
        ship.since_hit += STEP;
        if ship.since_hit > 2.0 {
            ship.shield = FULL.min(ship.shield + 22.0 * STEP);
        }
        ship.reload -= STEP;
        if controls.fire && ship.reload <= 0.0 && !is_warping {
            ship.reload = 0.13;
            let (nose, velocity) = (ship.at + ship.heading * 16.0, ship.heading * SHOT_SPEED);
            self.shoot(nose, velocity, true);
        }
    }

    fn survey(&mut self) {
        let is_near = |body: &&Body| body.at.distance(self.ship.at) < body.radius + REACH;
        let below = self.chart.bodies.iter().filter(is_near).find(|body| self.is_wanted(body));
        let Some(body) = below.filter(|_| !self.is_hunted() && self.outcome.is_none()) else {
            self.progress = 0.0;
            return;
        };
        self.progress += STEP / 2.0;
        if self.progress >= 1.0 {
            (self.progress, self.score) = (0.0, self.score + 1000);
            if body.role == Role::Paradise {
                self.outcome = Some(Outcome::Won);
            } else {
                self.ship.hull = FULL;
                self.beacons.push(body.orbit.sector);
                self.events.push((Event::ReadBeacon, body.at));
            }
        }
    }
}

/// Turns a unit vector toward `target` by at most so many radians.
fn turn_toward(heading: DVec2, target: DVec2, most: f64) -> DVec2 {
    let angle = heading.angle_between(target.normalize_or(heading));
    DVec2::from_angle(angle.clamp(-most, most)).rotate(heading).normalize()
}
