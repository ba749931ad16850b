//! Small pictures for bars, buttons and inventories.

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Palette, Sheet};

/// The pieces that icons share with cards' emblems.
pub(super) fn parts() -> DataFile {
    data_file!("parts.fig")
}

/// A figure for each [`IconType`], under its name. Each lies within [`REACH`] of its origin.
pub(super) static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    Figures::built_in(&[parts(), data_file!("arms.fig"), data_file!("tokens.fig")])
});
const REACH: f32 = 100.0;
const USUAL_SIZE: u32 = 32;
const SMALLEST: u32 = 12;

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
        /// Width and height in pixels, before `upscale`. If not given, one tile of the `grid`, or else 32.
        size: Option<u32> = None, in 12..=256 "px", from u32, is main;
        /// The size of the game's tiles, which sets the default `size`.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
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
    pixels: icon.layout().pixels(),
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
        self.layout().check().map(|()| Vec::new())
    }

    /// Draws the icon.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let inputs = Inputs::new().paint("main", asked_paint(self.color, self.hue)?);
        let figure = FIGURES.build(&self.kind.to_string(), seed, &inputs);
        let (mut canvas, mut inks) =
            (Canvas::new(self.side(), self.side()), Inks::new(&self.palette));
        let half = self.side() as f32 / 2.0;
        figure.draw_sprite(
            &mut canvas,
            &mut inks,
            View { origin: at(half, half), scale: (half - 1.0) / REACH },
        );
        Ok(self.layout().sheet(|_, picture| *picture = canvas.texture(&inks)))
    }

    fn side(&self) -> u32 {
        self.size.or(self.grid).unwrap_or(USUAL_SIZE).max(SMALLEST)
    }

    fn layout(&self) -> Grid {
        Grid::new(self.side().into(), 1, self.upscale)
    }
}
