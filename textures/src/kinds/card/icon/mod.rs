//! Small pictures for bars, buttons and inventories.

pub(super) mod arms;
pub(super) mod tokens;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Palette, Sheet};

words! {
    /// What an [`Icon`] shows.
    pub enum IconType: "a type of icon" {
        /// A sword that points up and to the right.
        Sword = "sword",
        /// A shield with a coat of arms.
        Shield = "shield",
        /// A heart.
        Heart = "heart",
        /// A blue drop, crystal or flask.
        Mana = "mana",
        /// A stamped coin.
        Coin = "coin",
        /// A star.
        Star = "star",
        /// A skull.
        Skull = "skull",
        /// An archer's arrow that points up and to the right.
        Arrow = "arrow",
    }
}

settings! {
    /// A shaded, outlined symbol on a clear ground.
    pub struct Icon {
        /// What it shows.
        kind as "type": IconType = IconType::Sword, is main + subject;
        /// Width and height in pixels, before `upscale`.
        size: u32 = 32, in 12..=256 "px", is main;
        /// Its main colour. If neither this nor `hue` is given, the seed picks one that suits the type.
        color: Option<Color> = None, from Color, is exact_color;
        /// Its main colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Icon, |icon| {
    pixels: icon.grid().pixels(),
    json: false,
    parts: None::<&str>,
});

impl Icon {
    /// An icon of this type, with the default settings.
    pub fn new(kind: IconType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.grid().check().map(|()| Vec::new())
    }

    /// Draws the icon.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let design = match self.kind {
            IconType::Sword => arms::sword,
            IconType::Shield => arms::shield,
            IconType::Arrow => arms::arrow,
            IconType::Heart => tokens::heart,
            IconType::Mana => tokens::mana,
            IconType::Coin => tokens::coin,
            IconType::Star => tokens::star,
            IconType::Skull => tokens::skull,
        };
        let (mut figure, mut dice) = (Figure::default(), Dice::new(seed.child("design")));
        design(&mut figure, &mut dice, asked_paint(self.color, self.hue)?);
        let (mut canvas, half) = (Canvas::new(self.size, self.size), self.size as f32 / 2.0);
        let mut inks = Inks::new(&self.palette);
        figure.draw(
            &mut canvas,
            &mut inks,
            View { origin: at(half, half), scale: (half - 1.0) / 100.0 },
        );
        canvas.tidy();
        canvas.outline();
        Ok(self.grid().sheet(|_, picture| *picture = canvas.texture(&inks)))
    }

    fn grid(&self) -> Grid {
        Grid::new(self.size.into(), 1, self.upscale)
    }
}
