//! The recipe's pictures and names, loaded once.

use seedkiln::Recipe;
use seedkiln_examples::{Fallible, Sprite};

use crate::deck;
use crate::face::Face;

pub struct Art {
    pub faces: Vec<Face>,
    pub back: Sprite,
    pub table: Vec<Sprite>,
    pub arena: Vec<Sprite>,
    pub frame: Sprite,
    pub button: Sprite,
    pub shields: Vec<Sprite>,
    pub heart: Sprite,
    pub skull: Sprite,
    pub sword: Sprite,
    pub mana: Sprite,
    /// In the order of `feedback::Burst`.
    pub bursts: [Sprite; 4],
    pub duelists: Vec<String>,
    pub realm: String,
}

impl Art {
    pub fn load(recipe: &Recipe) -> Fallible<Self> {
        let one = |id| Sprite::load(recipe, id);
        Ok(Self {
            faces: deck::design(recipe)?.into_iter().map(Face::new).collect(),
            back: one("card.back")?,
            table: Sprite::variants(recipe, "tile.table")?,
            arena: Sprite::variants(recipe, "tile.arena")?,
            frame: one("panel.frame")?,
            button: one("panel.button")?,
            shields: Sprite::variants(recipe, "icon.shield")?,
            heart: one("icon.heart")?,
            skull: one("icon.skull")?,
            sword: one("icon.sword")?,
            mana: one("icon.mana")?,
            bursts: [
                one("particles.spark")?,
                one("particles.explosion")?,
                one("particles.magic")?,
                one("particles.dust")?,
            ],
            duelists: recipe.asset("names.duelists")?.names()?,
            realm: recipe.asset("names.realm")?.names()?.concat(),
        })
    }
}
