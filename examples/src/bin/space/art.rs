//! The recipe's pictures.

use macroquad::prelude::*;
use seedkiln::{Fact, Recipe};
use seedkiln_examples::{Fallible, Sprite, upload};

pub struct Art {
    /// From far to near, each with how fast it scrolls.
    pub sky: Vec<(Texture2D, f64)>,
    pub paradise: Sprite,
    pub fighter: Sprite,
    /// The variants of each rank.
    pub elders: [Vec<Sprite>; 3],
    /// Small, then large.
    pub rocks: [Vec<Sprite>; 2],
    /// Sparks, explosions, then great blasts.
    pub bursts: [Vec<Sprite>; 3],
    pub heart: Sprite,
    pub shield: Sprite,
    pub star: Sprite,
    pub panel: Sprite,
}

impl Art {
    pub fn load(recipe: &Recipe) -> Fallible<Self> {
        let (one, all) = (|id| Sprite::load(recipe, id), |id| Sprite::variants(recipe, id));
        let sky = recipe.asset("starfield.sky")?.sheet()?;
        let layer = |fact: &Fact| {
            let Fact::Part(name) = fact.get("image")? else { return None };
            Some((upload(sky.part(name)?), fact.get("scroll")?.number()?))
        };
        Ok(Self {
            sky: sky.fact("parallax").into_iter().flat_map(Fact::items).filter_map(layer).collect(),
            paradise: one("planet.paradise")?,
            fighter: one("ship.fighter")?,
            elders: [all("ship.drone")?, all("ship.sentry")?, all("ship.mothership")?],
            rocks: [all("planet.pebble")?, all("planet.asteroid")?],
            bursts: [all("particles.spark")?, all("particles.explosion")?, all("particles.blast")?],
            heart: one("icon.heart")?,
            shield: one("icon.shield")?,
            star: one("icon.star")?,
            panel: one("panel.glass")?,
        })
    }

    /// Where the fighter's exhaust starts, as so far ahead of its pivot and so far to its right.
    pub fn nozzles(&self) -> Vec<DVec2> {
        let pivot = self.fighter.pivot().as_dvec2();
        let place = |it: &Fact| {
            Some(dvec2(pivot.y - it.get("y")?.number()?, it.get("x")?.number()? - pivot.x))
        };
        self.fighter
            .sheet
            .fact("engines")
            .into_iter()
            .flat_map(Fact::items)
            .filter_map(place)
            .collect()
    }
}
