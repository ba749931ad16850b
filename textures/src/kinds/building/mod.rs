//! Houses and other buildings, seen from the front and above.

use std::sync::LazyLock;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use crate::draw::prelude::*;
use crate::draw::resize::DRAWN_TILE;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Fact, Palette, Sheet, Size};

/// A figure for each [`BuildingType`], under its name. `parts.fig` says what they are given.
static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    Figures::built_in(&[
        data_file!("parts.fig"),
        data_file!("village.fig"),
        data_file!("towers.fig"),
    ])
});
/// A figure is drawn once for each layer, from the back.
const LAYERS: u8 = 6;
/// How far below itself a layer shades those behind it, in pixels.
const SHADOW_DROP: i32 = 2;
/// In these, four sails make a quarter turn.
const SAIL_FRAMES: u32 = 8;
const SAIL_FPS: f64 = 8.0;

words! {
    /// What a [`Building`] is.
    pub enum BuildingType: "a type of building" {
        /// A cottage with a chimney.
        House = "house",
        /// A shop with a striped awning and a sign.
        Shop = "shop",
        /// A timber-framed inn of two storeys.
        Inn = "inn",
        /// A barn with wide doors and a hayloft.
        Barn = "barn",
        /// A round stone tower.
        Tower = "tower",
        /// A keep behind a wall with two towers.
        Castle = "castle",
        /// A mill whose sails turn.
        Windmill = "windmill",
    }
}

settings! {
    /// A building of whole tiles, with its door and its footprint in the JSON.
    pub struct Building {
        /// What it is.
        kind as "type": BuildingType = BuildingType::House, is main + subject;
        /// The picture's width. If not given, it suits the type.
        width: Option<u32> = None, in 3..=12 "tiles", from u32, is main;
        /// The picture's height, with the roof. If not given, it suits the type.
        height: Option<u32> = None, in 3..=12 "tiles", from u32, is main;
        /// The side of the game's tiles. If not given, 16.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// The colour of its roof, or of a barn's walls. If neither this nor `hue` is given, the seed picks.
        color: Option<Color> = None, from Color, is main;
        /// The same colour in degrees: 0 is red, 120 green and 240 blue.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Building, |building| {
    pixels: building.layout().pixels(),
    json: true,
    parts: None::<&str>,
});

/// Width and height in tiles.
struct Tiles {
    usual: [u32; 2],
    least: [u32; 2],
}

impl BuildingType {
    fn tiles(self) -> Tiles {
        match self {
            Self::House => Tiles { usual: [4, 4], least: [3, 3] },
            Self::Shop => Tiles { usual: [4, 4], least: [3, 4] },
            Self::Inn => Tiles { usual: [5, 5], least: [3, 5] },
            Self::Barn => Tiles { usual: [4, 5], least: [4, 4] },
            Self::Tower => Tiles { usual: [3, 6], least: [3, 4] },
            Self::Castle => Tiles { usual: [7, 6], least: [5, 5] },
            Self::Windmill => Tiles { usual: [5, 6], least: [3, 4] },
        }
    }
}

impl Building {
    /// A building of this type, with the default settings.
    pub fn new(kind: BuildingType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        let sides = self.tiles().into_iter().zip(self.kind.tiles().least);
        for (key, (tiles, least)) in ["width", "height"].into_iter().zip(sides) {
            if tiles < least {
                let message = format!("{tiles} tiles are too few for the type `{}`", self.kind);
                return Err(
                    SettingError::new(message, format!("write {least} or more")).in_key(key)
                );
            }
        }
        // No key sets the frames, so only less enlargement makes the sheet fit.
        let too_large = |error: SettingError| {
            SettingError::new(error.message(), "lower `upscale` or `grid`").in_key("upscale")
        };
        self.layout().check().map(|()| Vec::new()).map_err(too_large)
    }

    /// Draws the building: one frame, or a loop of a windmill's sails.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let ([width, height], mut inks) = (self.tiles(), Inks::new(&self.palette));
        let inputs = Inputs::new()
            .paint("main", asked_paint(self.color, self.hue)?)
            .number("columns", width as f32)
            .number("rows", height as f32)
            .number("shorter", width.min(height - 1) as f32)
            .number("entry", (width / 2) as f32);
        let figure = |phase: f32, layer: u8| {
            let inputs = inputs.clone().number("phase", phase).number("layer", layer.into());
            FIGURES.build(&self.kind.to_string(), seed, &inputs)
        };
        let blank = Canvas::of_tiles([width, height]);
        let mut sheet = self.clips().sheet(self.layout(), |clip, frame| {
            let mut canvas = blank.clone();
            for layer in 0..LAYERS {
                let mut front = blank.clone();
                figure(clip.phase(frame), layer).draw(&mut front, &mut inks, View::PIXELS);
                front.despeckle(&inks);
                front.outline();
                lay_with_shadow(&mut canvas, &front);
            }
            canvas.resized(self.size()).texture(&inks)
        });
        let plan = figure(0.0, LAYERS);
        for corners @ [name, _] in [["door", "door-end"], ["footprint", "footprint-end"]] {
            let area = blank.anchored_area(&plan, corners, self.size()).unwrap_or_default();
            sheet = sheet.with_fact(name, Fact::Area(area.enlarged(self.upscale)));
        }
        Ok(sheet)
    }

    fn tiles(&self) -> [u32; 2] {
        let [width, height] = self.kind.tiles().usual;
        [self.width.unwrap_or(width), self.height.unwrap_or(height)]
    }

    fn size(&self) -> Size {
        self.tiles().map(|tiles| tiles * self.grid.unwrap_or(DRAWN_TILE)).into()
    }

    fn clips(&self) -> Clips {
        let is_mill = self.kind == BuildingType::Windmill;
        let (tag, frames) = if is_mill { ("turn", SAIL_FRAMES) } else { ("still", 1) };
        Clips(vec![Clip::looping(tag, frames, SAIL_FPS)])
    }

    fn layout(&self) -> Grid {
        self.clips().grid(self.size(), self.upscale).pivot([0.5, 1.0])
    }
}

fn lay_with_shadow(canvas: &mut Canvas, front: &Canvas) {
    for (x, y) in front.places() {
        if front.is_drawn(x, y - SHADOW_DROP) {
            canvas.shift(x, y, -1);
        }
    }
    canvas.overlay(front, 0, 0);
}
