//! Small pictures for bars, buttons, menus and inventories.

mod effects;
mod prompt;
mod types;

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings};

use self::prompt::Prompt;
use self::types::HotSpot;
pub use self::types::{GemCut, IconMaterial, IconType};
use crate::draw::prelude::*;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Fact, Palette, Sheet};

/// The pieces that icons share with cards' emblems.
pub(super) fn parts() -> DataFile {
    data_file!("parts.fig")
}

/// A figure for each [`IconType`], under its name. Each lies within [`REACH`] of its origin.
pub(super) static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    let files = [
        parts(),
        data_file!("arms.fig"),
        data_file!("armor.fig"),
        data_file!("tools.fig"),
        data_file!("tokens.fig"),
        data_file!("loot.fig"),
        data_file!("supplies.fig"),
        data_file!("food.fig"),
        data_file!("nature.fig"),
        data_file!("symbols.fig"),
        data_file!("cursors.fig"),
        data_file!("bubbles.fig"),
        data_file!("prompts.fig"),
    ];
    Figures::sharing(data_file!("common.fig"), &files)
});
const REACH: f32 = 100.0;
const USUAL_SIZE: u32 = 32;
const SMALLEST: u32 = 12;

settings! {
    /// An outlined item, symbol, cursor, bubble or button prompt on a clear ground.
    pub struct Icon {
        /// What it shows.
        kind as "type": IconType = IconType::Sword, is main + subject;
        /// Width and height in pixels, before `upscale`. If not given, one tile of the `grid`, or else 32. A prompt widens to fit its `label`.
        size: Option<u32> = None, in 12..=256 "px", from u32, is main;
        /// The size of the game's tiles, which sets the default `size`.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Its main colour. If neither this nor `hue` is given, the seed picks one that suits the type.
        color: Option<Color> = None, from Color, is exact_color;
        /// Its main colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// What a weapon, tool, piece of armour or treasure is made of, in place of `color` or `hue`.
        material: Option<IconMaterial> = None, from IconMaterial;
        /// The shape of a gem. If not given, the seed picks.
        cut: Option<GemCut> = None, from GemCut;
        /// How much of it is full, from the left. The rest is hollow, as a lost heart is.
        fill: f64 = 1.0, in 0..=1;
        /// What a prompt shows: a key such as `E` or `Space`, or `mouse left`, or `pad A`.
        label: String = String::new(), from &str;
        /// Frames in a loop. A coin spins, a prompt is pressed, and anything else glints.
        frames: u32 = 1, in 1..=64;
        /// Frames a second.
        fps: f64 = 8.0, in 0.1..=120 "fps";
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Icon, |icon| {
    pixels: icon.layout().pixels(),
    json: icon.frames > 1 || icon.kind.hot_spot().is_some(),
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
        let has_material = self.material.is_some();
        check_alone(["material", "color"], has_material && self.color.is_some())?;
        check_alone(["material", "hue"], has_material && self.hue.is_some())?;
        let mut warnings = match self.prompt() {
            Some(prompt) => prompt.check().map_err(|error| error.in_key("label"))?,
            None => Vec::new(),
        };
        self.layout().check()?;
        let unused = [
            ("material", has_material && !self.kind.takes_material()),
            ("cut", self.cut.is_some() && self.kind != IconType::Gem),
            ("label", !self.label.is_empty() && self.kind != IconType::Prompt),
        ];
        for (key, _) in unused.into_iter().filter(|(_, is_unused)| *is_unused) {
            let message = format!("this does nothing for the type `{}`", self.kind);
            warnings.push(Warning(SettingError::new(message, "remove this key").in_key(key)));
        }
        Ok(warnings)
    }

    /// Draws every frame. The first is the icon at rest.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let inputs = Inputs::new()
            .number("size", self.side() as f32)
            .paint("main", asked_paint(self.color, self.hue)?)
            .paint("material", self.material.map(IconMaterial::paint))
            .word("cut", self.cut.map(|cut| GemCut::WORDS[cut as usize]));
        let mut inks = Inks::new(&self.palette);
        let still = self.draw(seed, &inputs, 0.0, &mut inks);
        let hot_spot = self.kind.hot_spot().map(|spot| spot.on(&still));
        let side = f64::from(self.side());
        let grid = match hot_spot {
            Some(spot) => self.layout().pivot(spot.map(|at| f64::from(at) / side)),
            None => self.layout(),
        };
        let sheet = if self.frames == 1 {
            grid.sheet(|_, picture| *picture = still.texture(&inks))
        } else {
            let clips = Clips(vec![Clip::looping(self.tag(), self.frames, self.fps)]);
            clips.sheet(grid, |clip, frame| match self.kind {
                IconType::Coin | IconType::Prompt => {
                    self.draw(seed, &inputs, clip.phase(frame), &mut inks).texture(&inks)
                }
                _ => effects::glinting(&still, clip.phase(frame), &inks).texture(&inks),
            })
        };
        let enlarged = |at: i32| Fact::Number(f64::from(at) * f64::from(self.upscale));
        Ok(match hot_spot {
            Some(spot) => sheet.with_fact("hot_spot", Fact::List(spot.map(enlarged).into())),
            None => sheet,
        })
    }

    /// `phase` is from 0 up to 1 through the loop.
    fn draw(&self, seed: Seed, inputs: &Inputs, phase: f32, inks: &mut Inks) -> Canvas {
        let mut canvas = match self.prompt() {
            Some(prompt) => prompt.draw(seed, inputs, phase >= 0.5, inks),
            None => {
                // A coin's faces are alike, so half a turn is a whole loop.
                let facing = libm::cosf(phase * std::f32::consts::PI);
                let inputs = inputs.clone().number("facing", facing);
                sprite(&FIGURES.build(&self.kind.to_string(), seed, &inputs), self.side(), inks)
            }
        };
        effects::hollow(&mut canvas, self.fill, inks);
        canvas
    }

    fn tag(&self) -> &'static str {
        match self.kind {
            IconType::Coin => "spin",
            IconType::Prompt => "press",
            _ => "glint",
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        (self.kind == IconType::Prompt).then(|| Prompt::new(&self.label, self.side()))
    }

    fn side(&self) -> u32 {
        self.size.or(self.grid).unwrap_or(USUAL_SIZE).max(SMALLEST)
    }

    fn layout(&self) -> Grid {
        let width = self.prompt().map_or(self.side(), |prompt| prompt.width());
        Grid::new([width, self.side()].into(), self.frames, self.upscale)
    }
}

/// A figure that fills a square, with its outline.
fn sprite(figure: &Figure, side: u32, inks: &mut Inks) -> Canvas {
    let (mut canvas, half) = (Canvas::new(side, side), side as f32 / 2.0);
    let view = View { origin: at(half, half), scale: (half - 1.0) / REACH };
    figure.draw_sprite(&mut canvas, inks, view);
    canvas
}

impl HotSpot {
    fn on(self, canvas: &Canvas) -> [i32; 2] {
        let middle = [canvas.width / 2, canvas.height / 2];
        let Some((_, top)) = canvas.places().find(|&(x, y)| canvas.is_drawn(x, y)) else {
            return middle;
        };
        let tip = Vec::from_iter(canvas.columns().filter(|&x| canvas.is_drawn(x, top)));
        match self {
            Self::Tip => [tip[(tip.len() - 1) / 2], top],
            Self::Middle => middle,
        }
    }
}
