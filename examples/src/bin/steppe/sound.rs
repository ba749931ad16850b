//! Music for each phase, wind that rises with speed, and a sound for each event.

use seedkiln::{Shot, When};
use seedkiln_examples::Speaker;

use crate::rules::{Event, Game, Ground, Phase, TOP_SPEED};

pub fn play(speaker: &Speaker, game: &Game) {
    let (music, seconds) = match game.phase {
        Phase::Title => ("music.camp", 1.0),
        Phase::Riding => ("music.ride", 1.0),
        Phase::Won => ("music.victory", 0.2),
        Phase::Lost => ("music.defeat", 0.2),
    };
    speaker.music(music, seconds, When::Now);
    let pace = game.horse.body.velocity.length() / TOP_SPEED;
    speaker.set_loop("ambience.wind", Shot::new().gain(0.6 + 0.7 * pace).pitch(2.0 * pace));

    let hoof = Shot::new().gain(0.6 + 0.7 * pace);
    for event in &game.events {
        let (id, shot) = match event {
            Event::Hoofbeat(Ground::Grass) => ("sfx.hoof", hoof.pitch(-2.0)),
            Event::Hoofbeat(Ground::Earth) => ("sfx.hoof", hoof.pitch(1.0)),
            Event::Hoofbeat(Ground::Water) => ("sfx.splash", Shot::new().gain(0.4)),
            Event::Shot => ("sfx.bow", Shot::new()),
            Event::Struck(at) => {
                ("sfx.arrow", Shot::new().pan(((at.x - game.camera.x) / 400.0).clamp(-1.0, 1.0)))
            }
            Event::Felled(_) => ("sfx.hit", Shot::new().gain(0.4).pitch(3.0)),
            Event::Hurt => ("sfx.hit", Shot::new().gain(1.4).pitch(-4.0)),
            Event::Healed => ("sfx.powerup", Shot::new()),
            Event::Horn => ("sfx.horn", Shot::new()),
        };
        speaker.play(id, shot);
    }
}
