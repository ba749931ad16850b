//! What is only for show: dust, sparks, ripples, the fallen and the shake.

use crate::rules::{Event, Foe, Game, Ground, Point, STEP};

pub enum Puff {
    Dust,
    Ripple,
    Spark,
    Magic,
    Fallen(Foe),
}

pub struct Effect {
    pub puff: Puff,
    pub at: Point,
    /// From 0 when it starts to 1 when it is gone.
    pub age: f32,
}

#[derive(Default)]
pub struct Effects {
    pub all: Vec<Effect>,
    /// In pixels.
    pub shake: f32,
    pub seconds: f32,
}

impl Effects {
    pub fn step(&mut self, game: &Game) {
        self.seconds += STEP as f32;
        self.shake *= 0.88;
        self.all.retain_mut(|effect| {
            effect.age += if let Puff::Spark | Puff::Fallen(_) = effect.puff { 0.05 } else { 0.03 };
            effect.age < 1.0
        });
        let rider = game.horse.body.at;
        let mut add = |puff, at| self.all.push(Effect { puff, at, age: 0.0 });
        for event in &game.events {
            match event {
                Event::Hoofbeat(Ground::Water) => add(Puff::Ripple, rider),
                Event::Hoofbeat(_) if game.horse.is_galloping() => add(Puff::Dust, rider),
                Event::Struck(at) => add(Puff::Spark, *at),
                Event::Felled(foe) => {
                    add(Puff::Fallen(foe.clone()), foe.body.at);
                    self.shake = self.shake.max(1.5);
                }
                Event::Hurt => {
                    add(Puff::Spark, rider);
                    self.shake = 7.0;
                }
                Event::Healed => add(Puff::Magic, rider),
                _ => {}
            }
        }
        // Foes raise a puff every 40 pixels.
        for body in game.foes.iter().map(|foe| foe.body) {
            if body.distance % 40.0 < body.velocity.length() * STEP {
                let is_wading = game.land.ground_at(body.at) == Ground::Water;
                add(if is_wading { Puff::Ripple } else { Puff::Dust }, body.at);
            }
        }
    }
}
