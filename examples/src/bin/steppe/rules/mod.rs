//! The whole game without a window: `Game::step` takes the reins, and leaves events to show.

mod foe;
mod horse;
mod land;
mod pilot;
mod point;
#[cfg(test)]
mod tests;

use seedkiln::Random;

pub use self::foe::{Breed, Foe};
pub use self::horse::{Body, Horse, Stride, TOP_SPEED};
pub use self::land::{Ground, Land, Prop, Standing, TILE};
pub use self::pilot::pilot;
pub use self::point::{Point, point};

/// Seconds in a step.
pub const STEP: f64 = 1.0 / 60.0;
/// The foes in each wave.
pub const WAVES: [usize; 3] = [12, 36, 100];
pub const HEARTS: u32 = 6;
/// Steps of peace before a wave.
const LULL: u32 = 150;
/// Steps from one volley to the next.
const RELOAD: u32 = 24;
const RANGE: f64 = 230.0;
const ARROW_SPEED: f64 = 460.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    /// Which way to ride, at any length.
    pub reins: Point,
    pub is_braking: bool,
    pub is_shooting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Title,
    Riding,
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub enum Event {
    Hoofbeat(Ground),
    Shot,
    Struck(Point),
    Felled(Foe),
    Hurt,
    Healed,
    Horn,
}

#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub at: Point,
    pub velocity: Point,
    pub damage: u32,
    steps_left: u32,
}

pub struct Game {
    pub phase: Phase,
    pub land: Land,
    pub horse: Horse,
    /// The middle of the view.
    pub camera: Point,
    pub foes: Vec<Foe>,
    pub arrows: Vec<Arrow>,
    /// Hearts that lie on the ground.
    pub gifts: Vec<Point>,
    pub hearts: u32,
    /// Steps left in which the rider cannot be hurt again.
    pub mercy: u32,
    /// The wave that is on the field or on its way, from 0.
    pub wave: usize,
    /// Steps left until it comes.
    pub lull: u32,
    pub felled: u32,
    pub steps_ridden: u32,
    /// What happened in the last step.
    pub events: Vec<Event>,
    reload: u32,
    random: Random,
}

impl Game {
    pub fn new(land: Land, gaits: [Stride; 4], phase: Phase) -> Self {
        Self {
            phase,
            random: land.seed.child("horde").random(),
            land,
            horse: Horse::new(gaits),
            camera: Point::default(),
            foes: Vec::new(),
            arrows: Vec::new(),
            gifts: Vec::new(),
            hearts: HEARTS,
            mercy: 0,
            wave: 0,
            lull: LULL,
            felled: 0,
            steps_ridden: 0,
            events: Vec::new(),
            reload: 0,
        }
    }

    pub fn step(&mut self, input: Input) {
        self.events.clear();
        let is_riding = self.phase == Phase::Riding;
        let input = if is_riding { input } else { Input::default() };
        if self.horse.ride(input.reins, input.is_braking, &self.land) {
            self.events.push(Event::Hoofbeat(self.land.ground_at(self.horse.body.at)));
        }
        // The camera eases toward where the horse is about to be.
        let Body { at, velocity, .. } = self.horse.body;
        self.camera += (at + velocity * 0.75 - self.camera) * (3.0 * STEP);
        foe::jostle(&mut self.foes);
        for foe in &mut self.foes {
            foe.charge(self.horse.body, &self.land, &mut self.random);
        }
        self.reload = self.reload.saturating_sub(1);
        self.mercy = self.mercy.saturating_sub(1);
        if input.is_shooting && self.reload == 0 {
            self.shoot();
        }
        self.fly_arrows();
        if is_riding {
            self.steps_ridden += 1;
            self.send_waves();
            self.touch_rider();
        }
    }

    /// Looses an arrow at each of the nearest foes, one more with each wave; or else one ahead.
    fn shoot(&mut self) {
        let Body { at, faces_left, .. } = self.horse.body;
        let range = |body: &Body| (body.at - at).length();
        let mut near: Vec<Body> = self.foes.iter().map(|foe| foe.body).collect();
        near.retain(|body| range(body) < RANGE);
        near.sort_by(|a, b| range(a).total_cmp(&range(b)));
        let lead = |body: &Body| body.at + body.velocity * (range(body) / ARROW_SPEED) - at;
        let mut aims: Vec<Point> = near.iter().take(self.wave + 1).map(lead).collect();
        if aims.is_empty() {
            aims.push(point(if faces_left { -1.0 } else { 1.0 }, 0.0));
        }
        let damage = if self.horse.is_galloping() { 2 } else { 1 };
        let loose =
            |aim: Point| Arrow { at, velocity: aim.unit() * ARROW_SPEED, damage, steps_left: 40 };
        self.arrows.extend(aims.into_iter().map(loose));
        self.reload = RELOAD;
        self.events.push(Event::Shot);
    }

    fn fly_arrows(&mut self) {
        self.arrows.retain_mut(|arrow| {
            arrow.at += arrow.velocity * STEP;
            arrow.steps_left -= 1;
            let is_hit =
                |foe: &&mut Foe| foe.health > 0 && (foe.body.at - arrow.at).length() < 15.0;
            let Some(foe) = self.foes.iter_mut().find(is_hit) else { return arrow.steps_left > 0 };
            foe.health = foe.health.saturating_sub(arrow.damage);
            foe.flash = 6;
            self.events.push(Event::Struck(foe.body.at));
            false
        });
        for foe in self.foes.extract_if(.., |foe| foe.health == 0) {
            self.felled += 1;
            if self.felled.is_multiple_of(12) {
                self.gifts.push(foe.body.at);
            }
            self.events.push(Event::Felled(foe));
        }
    }

    fn send_waves(&mut self) {
        if self.lull > 0 {
            self.lull -= 1;
            if self.lull == 0 {
                let breeds =
                    [Breed::Raider, Breed::Spearman, Breed::Raider, Breed::Wolf, Breed::Raider];
                let muster = |breed| Foe::new(breed, self.horse.body.at, &mut self.random);
                self.foes = breeds.into_iter().cycle().take(WAVES[self.wave]).map(muster).collect();
                self.events.push(Event::Horn);
            }
        } else if self.foes.is_empty() && self.wave + 1 == WAVES.len() {
            self.phase = Phase::Won;
        } else if self.foes.is_empty() {
            (self.wave, self.lull) = (self.wave + 1, LULL);
        }
    }

    fn touch_rider(&mut self) {
        let rider = self.horse.body.at;
        let gift = self.gifts.iter().position(|&gift| (gift - rider).length() < 28.0);
        if let Some(gift) = gift.filter(|_| self.hearts < HEARTS) {
            self.gifts.swap_remove(gift);
            self.hearts += 1;
            self.events.push(Event::Healed);
        }
        // Bodies are long and thin, so passing above or below is safe.
        let touches = |foe: &Foe| {
            let gap = foe.body.at - rider;
            gap.x.abs() < 20.0 && gap.y.abs() < 8.0
        };
        if self.mercy == 0 && self.foes.iter().any(touches) {
            (self.hearts, self.mercy) = (self.hearts - 1, 100);
            self.events.push(Event::Hurt);
            if self.hearts == 0 {
                self.phase = Phase::Lost;
            }
        }
    }
}
