//! The horde. Foes that made straight for the rider would pile up into one clump, so each aims at
//! a place of its own beyond him, and wheels round when it gets there.

use seedkiln::Random;

use super::{Body, Land, Point};

/// A foe further than this from the rider, in pixels, is out of sight and picks a new goal.
const STRAYED: f64 = 460.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breed {
    Raider,
    Spearman,
    Wolf,
}

#[derive(Clone, Debug)]
pub struct Foe {
    pub breed: Breed,
    pub body: Body,
    pub goal: Point,
    pub health: u32,
    /// Steps left of flashing from a wound.
    pub flash: u32,
    /// Any number, to pick a variant and colours by.
    pub look: usize,
    speed: f64,
}

/// Steers foes that run too close to each other apart.
pub fn jostle(foes: &mut [Foe]) {
    const ROOM: f64 = 46.0;
    for first in 0..foes.len() {
        for second in 0..first {
            let gap = foes[first].body.at - foes[second].body.at;
            if gap.length() < ROOM {
                let push = gap.unit() * ((ROOM - gap.length()) * 0.3);
                foes[first].body.velocity += push;
                foes[second].body.velocity += push * -1.0;
            }
        }
    }
}

impl Foe {
    /// A foe somewhere out of the rider's sight.
    pub fn new(breed: Breed, rider: Point, random: &mut Random) -> Self {
        let at = rider + Point::any_direction(random) * random.between(480.0, 760.0);
        let (health, speed) = match breed {
            Breed::Raider => (4, 128.0),
            Breed::Spearman => (2, 74.0),
            Breed::Wolf => (1, 140.0),
        };
        Self {
            breed,
            body: Body { at, distance: random.between(0.0, 99.0), ..Body::default() },
            goal: at,
            health,
            flash: 0,
            look: random.whole(0..=9_999) as usize,
            speed: speed * random.between(0.85, 1.15),
        }
    }

    pub fn charge(&mut self, rider: Body, land: &Land, random: &mut Random) {
        let has_strayed = (rider.at - self.body.at).length() > STRAYED;
        if has_strayed && (rider.at - self.body.at).dot(rider.velocity) > 0.0 {
            // Left behind and out of sight, it comes round in front: fleeing is no way out.
            self.body.at = rider.at + (rider.at - self.body.at);
        }
        let gap = rider.at - self.body.at;
        if has_strayed || (self.goal - self.body.at).length() < 40.0 {
            // Those on foot are slow, so they cut closer.
            let width = if self.breed == Breed::Spearman { 90.0 } else { 250.0 };
            let beyond = gap.unit() * random.between(150.0, 300.0);
            self.goal = rider.at + beyond + gap.unit().across() * random.between(-width, width);
        }
        self.body.run((self.goal - self.body.at).unit() * self.speed, 2.2, land);
        self.flash = self.flash.saturating_sub(1);
    }
}
