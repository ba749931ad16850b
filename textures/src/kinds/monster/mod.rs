//! Enemies that idle, move, attack, flinch and die.

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use super::beast::{Beast, figures};
use crate::draw::prelude::*;
use crate::picture::picture;
use crate::{Color, Palette, Sheet};

/// A figure for each [`MonsterType`], under its name.
static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    figures(&[
        data_file!("slime.fig"),
        data_file!("bat.fig"),
        data_file!("ghost.fig"),
        data_file!("spider.fig"),
        data_file!("rat.fig"),
        data_file!("snake.fig"),
        data_file!("mushroom.fig"),
        data_file!("eye.fig"),
        data_file!("flame.fig"),
        data_file!("crab.fig"),
        data_file!("bee.fig"),
        data_file!("plant.fig"),
        data_file!("mimic.fig"),
        data_file!("golem.fig"),
        data_file!("dragon.fig"),
    ])
});

words! {
    /// What a [`Monster`] is.
    pub enum MonsterType: "a type of monster" {
        /// A blob of jelly that hops.
        Slime = "slime",
        /// A bat that flaps above the ground.
        Bat = "bat",
        /// A floating sheet with a wail.
        Ghost = "ghost",
        /// A spider that scuttles and bites.
        Spider = "spider",
        /// A rat with a long, bare tail.
        Rat = "rat",
        /// A snake that rears and strikes.
        Snake = "snake",
        /// A walking toadstool that puffs spores.
        Mushroom = "mushroom",
        /// A floating eyeball that shoots a ray.
        Eye = "eye",
        /// A living flame.
        Flame = "flame",
        /// A crab that snaps its claws.
        Crab = "crab",
        /// A bee that hovers and stings.
        Bee = "bee",
        /// A biting flower on a stalk.
        Plant = "plant",
        /// A treasure chest with teeth.
        Mimic = "mimic",
        /// A stone giant with heavy fists.
        Golem = "golem",
        /// A winged dragon that breathes fire.
        Dragon = "dragon",
    }
}

settings! {
    /// An animated enemy that faces right, with the tags `idle`, `move`, `attack`, `hurt` and `die`.
    pub struct Monster {
        /// What it is. The seed picks its build, features and colours.
        kind as "type": MonsterType = MonsterType::Slime, is main + subject;
        /// Whether it is twice as large, with ornaments and finer detail.
        boss: bool = false, is main;
        /// The colour of its body. If not given, the seed picks one that suits the type.
        color: Option<Color> = None, from Color;
        /// The size of the game's tiles. It is about one tile large, and never drawn for less than 16.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Monster, |monster| {
    pixels: monster.beast().layout().pixels(),
    json: true,
    parts: None::<&str>,
});

impl Monster {
    /// A monster of this type, with the default settings.
    pub fn new(kind: MonsterType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        self.beast().check().map(|()| Vec::new())
    }

    /// Draws every frame on one sheet, with the facts `body` and `hits`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        self.beast().render(&FIGURES, seed)
    }

    fn beast(&self) -> Beast<'_> {
        Beast {
            name: self.kind.to_string(),
            tags: &["idle", "move", "attack", "hurt", "die"],
            cell: [48, 32],
            is_boss: self.boss,
            grid: self.grid,
            color: self.color,
            palette: &self.palette,
            upscale: self.upscale,
        }
    }
}
