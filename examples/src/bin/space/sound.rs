//! Music that follows the fight, an engine that follows the throttle, and a sound for each event.

use std::time::Duration;

use seedkiln::{Ambience, Recipe, Shot, ShotId, When};
use seedkiln_examples::{Fallible, Speaker};

use crate::rules::{Event, Outcome, STEP, World};

/// The combat music outlasts a fight by this many seconds, so that a lull does not end it.
const AFTERMATH: f64 = 3.0;
const GLIDE: Duration = Duration::from_millis(150);

pub struct Sound {
    speaker: Speaker,
    engine: Option<ShotId>,
    tension: f64,
}

impl Sound {
    pub fn open(recipe: &Recipe) -> Fallible<Self> {
        let speaker = Speaker::open(recipe);
        // Unlike the baked loop, an endless engine can change its intensity as it runs.
        let engine = recipe.asset("ambience.engine")?;
        let engine = engine.settings::<Ambience>()?.seconds(2.0).endless(engine.seed())?;
        let engine = speaker.mixer().fire(engine, Shot::new().gain(0.0)).ok();
        speaker.music("drone.opening", 2.0, When::Now);
        Ok(Self { speaker, engine, tension: 0.0 })
    }

    pub fn step(&mut self, world: &World) {
        if world.is_hunted() && self.tension <= 0.0 {
            self.speaker.play("sfx.alarm", Shot::new().gain(0.5));
        }
        self.tension = if world.is_hunted() { AFTERMATH } else { self.tension - STEP };
        let (music, fade, when) = match world.outcome {
            Some(Outcome::Won) => ("music.victory", 0.2, When::NextBeat),
            Some(Outcome::Lost) => ("music.defeat", 0.3, When::Now),
            None if self.tension > 0.0 => ("music.combat", 0.4, When::NextBar),
            None => ("music.explore", 2.5, When::NextBar),
        };
        self.speaker.music(music, fade, when);
        self.run_engine(world.outcome.is_none().then_some(world.ship.throttle));

        for &(event, at) in &world.events {
            let (id, gain, pitch) = match event {
                Event::Fired { is_ours: true } => ("sfx.laser", 0.55, 0.0),
                Event::Fired { is_ours: false } => ("sfx.elder-laser", 0.6, 0.0),
                Event::Struck => ("sfx.hit", 0.4, 5.0),
                Event::Exploded { radius } => ("sfx.explosion", 1.0, 5.0 - radius / 4.0),
                Event::Hurt { is_shielded: true } => ("sfx.shield", 0.8, 0.0),
                Event::Hurt { is_shielded: false } => ("sfx.hit", 1.2, -3.0),
                Event::Salvaged => ("sfx.coin", 0.6, 0.0),
                Event::Warped => ("sfx.warp", 0.8, 0.0),
                Event::Entered => ("sfx.warp", 0.4, -12.0),
                Event::ReadBeacon => ("sfx.powerup", 1.0, 0.0),
            };
            let away = (at - world.ship.at) / 400.0;
            let shot = Shot::new().gain(gain / (1.0 + away.length())).pitch(pitch);
            self.speaker.play(id, shot.pan(away.x.clamp(-1.0, 1.0)));
        }
    }

    /// Follows a throttle from 0 to 1, or falls silent with none.
    pub fn run_engine(&self, throttle: Option<f64>) {
        if let Some(engine) = self.engine {
            let gain = throttle.map_or(0.0, |throttle| 0.4 + 0.5 * throttle);
            self.speaker.mixer().set_intensity(engine, throttle.unwrap_or(0.0), GLIDE).ok();
            self.speaker.mixer().adjust(engine, Shot::new().gain(gain), GLIDE).ok();
        }
    }
}
