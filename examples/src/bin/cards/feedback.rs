//! Turns the duel's events into sounds, bursts, words and shake.

use macroquad::prelude::*;
use seedkiln::{Shot, When};
use seedkiln_examples::{STEP, Speaker};

use crate::rules::{Duel, Event, Move, Refusal, Side, Target};
use crate::table::{self, Glide};

#[derive(Clone, Copy)]
pub enum Burst {
    Spark,
    Explosion,
    Magic,
    Dust,
}

/// Something that shows for a moment.
pub struct Brief<T> {
    pub what: T,
    pub at: Vec2,
    pub age: f32,
}

#[derive(Default)]
pub struct Feedback {
    pub bursts: Vec<Brief<Burst>>,
    pub words: Vec<Brief<&'static str>>,
    /// Why the last move was refused, and the seconds left to show it.
    pub refusal: (Refusal, f32),
    /// In pixels.
    pub shake: f32,
}

impl Feedback {
    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = (refusal, 2.0);
    }

    pub fn step(&mut self) {
        self.bursts.iter_mut().for_each(|burst| burst.age += STEP);
        self.words.iter_mut().for_each(|word| word.age += STEP);
        self.bursts.retain(|burst| burst.age < 3.0);
        self.words.retain(|word| word.age < 1.0);
        self.refusal.1 -= STEP;
        self.shake *= 0.86;
    }

    pub fn tell(&mut self, play: Move, events: &[Event], duel: &Duel, speaker: &Speaker) {
        self.refusal.1 = 0.0;
        let now = |card| duel.cards.get::<Glide>(card).at;
        let soon = |card| table::home(duel, Target::Card(card));
        if let Move::Attack(..) = play {
            speaker.play("sfx.sword", Shot::new());
        }
        for &event in events {
            use Burst::{Dust, Explosion, Magic, Spark};
            let (sound, at, burst, word, shake) = match event {
                Event::Drew(card) => ("sfx.card-draw", now(card), None, "", 0.0),
                Event::Charged(card) => ("sfx.coin", soon(card), Some(Magic), "+1 mana", 0.0),
                Event::Summoned(card) => ("sfx.card-place", soon(card), Some(Dust), "", 1.5),
                Event::Died(card) => ("sfx.hit", now(card), Some(Explosion), "", 4.0),
                Event::ShieldTapped(card) => ("sfx.shield", now(card), Some(Spark), "Tapped", 3.0),
                Event::ShieldBroken(card) => {
                    ("sfx.shatter", now(card), Some(Explosion), "Broken!", 6.0)
                }
                Event::ShieldMended(card) => ("sfx.spell", now(card), Some(Magic), "Mended", 0.0),
                Event::TurnBegan(Side::You) => ("sfx.blip", table::MIDDLE, None, "Your turn", 0.0),
                Event::TurnBegan(Side::Foe) => ("sfx.click", table::MIDDLE, None, "", 0.0),
                Event::Won(side) => {
                    let sting = if side == Side::You { "music.won" } else { "music.lost" };
                    speaker.music(sting, 0.2, When::Now);
                    ("sfx.shatter", table::heart(side.other()), Some(Explosion), "", 10.0)
                }
            };
            speaker.play(sound, Shot::new().pan(f64::from(at.x - table::MIDDLE.x) / 400.0));
            self.bursts.extend(burst.map(|what| Brief { what, at, age: 0.0 }));
            self.words.push(Brief { what: word, at, age: 0.0 });
            self.shake = self.shake.max(shake);
        }
    }
}
