//! A budget with no peer: a game must be able to speak a line as it shows it.

use std::error::Error;

use seedkiln::{Seed, Speech};

use crate::{Measured, timing};

pub fn line() -> Result<Measured, Box<dyn Error>> {
    let speech = Speech::new("Welcome back, traveller! Is this the way to the castle?");
    let sound = speech.render(Seed::default())?;
    let seconds = sound.frames() as f64 / f64::from(sound.sample_rate());
    let ours = timing::best(|| speech.render(Seed::default()));
    Ok(Measured::ratio(ours, "its length", seconds, 100.0))
}
