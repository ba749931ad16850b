//! Farm animals, pets and wildlife.

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use super::beast::{Beast, figures};
use crate::draw::prelude::*;
use crate::picture::picture;
use crate::{Color, Palette, Sheet};

/// A figure for each [`AnimalType`], under its name.
static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    figures(&[
        data_file!("chicken.fig"),
        data_file!("cow.fig"),
        data_file!("pig.fig"),
        data_file!("sheep.fig"),
        data_file!("cat.fig"),
        data_file!("dog.fig"),
        data_file!("rabbit.fig"),
        data_file!("bird.fig"),
        data_file!("fish.fig"),
    ])
});

words! {
    /// What an [`Animal`] is.
    pub enum AnimalType: "a type of animal" {
        /// A hen or a rooster.
        Chicken = "chicken",
        /// A cow.
        Cow = "cow",
        /// A pig.
        Pig = "pig",
        /// A sheep or a ram.
        Sheep = "sheep",
        /// A cat.
        Cat = "cat",
        /// A dog.
        Dog = "dog",
        /// A rabbit, which hops.
        Rabbit = "rabbit",
        /// A songbird, which flies when it moves.
        Bird = "bird",
        /// A fish, which swims above its pivot.
        Fish = "fish",
    }
}

settings! {
    /// An animated animal that faces right, with the tags `idle`, `move` and `eat`.
    pub struct Animal {
        /// What it is. The seed picks its build, features and colours.
        kind as "type": AnimalType = AnimalType::Chicken, is main + subject;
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

picture!(Animal, |animal| {
    pixels: animal.beast().layout().pixels(),
    json: true,
    parts: None::<&str>,
});

impl Animal {
    /// An animal of this type, with the default settings.
    pub fn new(kind: AnimalType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        self.beast().check().map(|()| Vec::new())
    }

    /// Draws every frame on one sheet, with the fact `body`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        self.beast().render(&FIGURES, seed)
    }

    fn beast(&self) -> Beast<'_> {
        Beast {
            name: self.kind.to_string(),
            tags: &["idle", "move", "eat"],
            cell: [32, 24],
            is_boss: false,
            grid: self.grid,
            color: self.color,
            palette: &self.palette,
            upscale: self.upscale,
        }
    }
}
