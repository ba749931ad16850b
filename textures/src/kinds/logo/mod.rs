//! A game's title, in large letters of some material.

mod finish;
mod layout;
mod letters;
mod ornament;
mod style;
mod surface;

use std::collections::BTreeSet;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::layout::Layout;
use self::style::Look;
use super::font::face::{Face, printable};
use crate::color::oklch::Oklch;
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, FontType, Icon, IconType, Palette, Sheet};

const LONGEST_TEXT: usize = 120;
const MOST_LINES: usize = 12;
/// A rest, and then the sweep.
const SHINE_FRAMES: u32 = 12;
const SHINE_FPS: f64 = 20.0;
const REST_MILLISECONDS: u32 = 2000;

words! {
    /// What a [`Logo`]'s letters are made of.
    pub enum LogoType: "a type of logo" {
        /// Polished gold, edged with enamel.
        Gold = "gold",
        /// Cracked, mossy blocks.
        Stone = "stone",
        /// Ice under snow, hung with icicles.
        Ice = "ice",
        /// Red-hot letters with flames behind them.
        Fire = "fire",
        /// Glowing tubes.
        Neon = "neon",
        /// Carved letters on a sign of planks.
        Wood = "wood",
        /// Round, glossy letters that bounce.
        Candy = "candy",
        /// Slanted metal that reflects a horizon.
        Chrome = "chrome",
    }
}

settings! {
    /// A title with a bevel, an outline and a shadow, on a clear ground.
    pub struct Logo {
        /// The title, of at most 120 characters. A line break in it is kept.
        text: String = String::from("Untitled"), from &str, is main;
        /// What its letters are made of.
        kind as "type": LogoType = LogoType::Gold, is main;
        /// The typeface. If not given, one that suits the type.
        font: Option<FontType> = None, from FontType;
        /// About how tall its capitals are, before `upscale`. They shrink if a word would not fit `max_width`.
        size: u32 = 36, in 14..=72 "px", is main;
        /// The widest that the picture may be, before `upscale`. A longer title wraps.
        max_width: u32 = 300, in 64..=1024 "px";
        /// The letters' colour. If not given, the seed picks one that suits the type.
        color: Option<Color> = None, from Color;
        /// An icon to stand above the title.
        icon: Option<IconType> = None, from IconType;
        /// Add frames in which a gleam crosses the letters.
        shine: bool = false;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Logo, |logo| {
    pixels: logo.grid(&Layout::of(logo)).pixels(),
    json: logo.shine,
    parts: None::<&str>,
});

impl Logo {
    /// A logo of this title, with the default settings.
    pub fn new(text: &str) -> Self {
        Self::default().text(text)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        let fault = |message: &str, help: &str| SettingError::new(message, help).in_key("text");
        let text = printable(&self.text);
        if text.trim().is_empty() {
            return Err(fault("the title is empty", "write one, such as \"Moss Knight\""));
        }
        let length = text.chars().count();
        if length > LONGEST_TEXT {
            let message = format!("the title has {length} characters");
            return Err(fault(&message, &format!("the most is {LONGEST_TEXT}")));
        }
        let layout = Layout::of(self);
        if layout.lines.len() > MOST_LINES {
            let message = format!("the title would take {} lines", layout.lines.len());
            let help = format!("the most is {MOST_LINES}, so shorten it or raise `max_width`");
            return Err(fault(&message, &help));
        }
        self.grid(&layout).check().map_err(|error| {
            SettingError::new(error.message(), "lower `upscale` or `size`").in_key("upscale")
        })?;
        let missing = text.chars().filter(|&c| c != '\n' && !self.face().has(c));
        let warn = |character: char| {
            let code = character as u32;
            let message =
                format!("the font has no {character:?} (U+{code:04X}), so a box is drawn");
            let is_elsewhere = FontType::Bold.face().has(character);
            let help =
                if is_elsewhere { "set `font = \"bold\"`" } else { "write another character" };
            Warning(fault(&message, help))
        };
        Ok(BTreeSet::from_iter(missing).into_iter().map(warn).collect())
    }

    /// Draws the logo. Its size does not depend on the seed.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (layout, mut inks) = (Layout::of(self), Inks::new(&self.palette));
        let look = Look::new(self.kind, self.color.map(Oklch::from), seed, &mut inks);
        let letters = letters::draw(&layout, self.face(), &look);
        let mut canvas = surface::paint(&letters, &look, layout.unit);
        if let Some(kind) = self.icon {
            let icon = Icon::new(kind).size(layout.icon_side).palette(self.palette.clone());
            let icon = icon.render(seed.child("icon"))?;
            let icon = icon.frame(0).expect("a sheet has a frame");
            finish::add_icon(&mut canvas, &icon, &layout, &mut inks);
        }
        let canvas = finish::finish(canvas, &letters, &layout, &look);
        if !self.shine {
            return Ok(self.grid(&layout).sheet(|_, picture| *picture = canvas.texture(&inks)));
        }
        let clips = Clips(vec![Clip::looping("shine", SHINE_FRAMES, SHINE_FPS)]);
        let mut sheet = clips.sheet(self.grid(&layout), |clip, frame| match frame {
            0 => canvas.texture(&inks),
            _ => finish::gleam(&canvas, &letters, clip.phase(frame), &look).texture(&inks),
        });
        sheet.frames[0].milliseconds = REST_MILLISECONDS;
        Ok(sheet)
    }

    /// The type's own face gives way to the bold one if only that can write the title.
    fn face(&self) -> &'static Face {
        let (own, bold) = (self.kind.style().font.face(), FontType::Bold.face());
        let needs_bold = || printable(&self.text).chars().any(|c| !own.has(c) && bold.has(c));
        self.font.map_or_else(|| if needs_bold() { bold } else { own }, FontType::face)
    }

    fn grid(&self, layout: &Layout) -> Grid {
        Grid::new(layout.size, if self.shine { SHINE_FRAMES } else { 1 }, self.upscale)
    }
}
