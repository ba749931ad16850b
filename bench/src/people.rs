//! Dressing a crowd while a game loads.

use std::error::Error;
use std::hint::black_box;

use seedkiln::{Character, CharacterType, Planet, PlanetType, Seed, Viewpoint};

use crate::Measured;
use crate::timing::best;

const SEED: Seed = Seed::from_bits(1);

pub fn character() -> Result<Measured, Box<dyn Error>> {
    let knight = Character::new(CharacterType::Knight).view(Viewpoint::TopDown);
    let planet = Planet::new(PlanetType::Terran);
    knight.render(SEED)?;
    planet.render(SEED)?;
    let character = best(|| knight.render(SEED));
    let planets = best(|| (0..20).for_each(|n| drop(black_box(planet.render(SEED.nth(n))))));
    Ok(Measured::ratio(character, "20 terran planets", planets, 1.0))
}
