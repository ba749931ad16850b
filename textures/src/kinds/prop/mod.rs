//! Things that stand on the ground: scenery that is drawn by code, and objects from figure files.

mod crystal;
mod foliage;
mod herbs;
mod objects;
mod pine;
mod rock;
mod scene;
mod scenery;
mod tent;
mod tree;
mod types;
mod words;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings};

use self::types::Drawing;
pub use self::words::{PropForm, PropType};
use crate::draw::prelude::asked_paint;
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Fact, Palette, Sheet};

settings! {
    /// A tree, rock, chest, door or other thing that stands on the ground, with its pivot at the foot.
    pub struct Prop {
        /// What it is.
        kind as "type": PropType = PropType::Tree, is main + subject;
        /// Which of its type's forms it takes, such as an oak or a birch. If not given, the seed picks.
        form: Option<PropForm> = None, from PropForm;
        /// The longer side of a frame in pixels, before `upscale`. If not given, it suits the type.
        size: Option<u32> = None, in 8..=256 "px", from u32, is main;
        /// The side of the game's tiles. If `size` is not given, this sets it, in scale with a hero one tile tall.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Frames in one loop: a plant sways, a tent's pennant flutters and a crystal glints. Objects have their own.
        frames: u32 = 1, in 1..=64, is main;
        /// Frames per second. An object's quick movements run at twice this.
        fps: f64 = 6.0, in 0.1..=120 "fps";
        /// The colour of its leaves, petals, stone, cloth, prisms or paint. If neither this nor `hue` is given, the seed picks.
        color: Option<Color> = None, from Color, is main + exact_color;
        /// The same colour in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// Lay snow on a tree, pine, bush or rock.
        snow: bool = false;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Prop, |prop| {
    pixels: prop.layout().pixels(),
    json: true,
    parts: None::<&str>,
});

impl Prop {
    /// A prop of this type, with the default settings.
    pub fn new(kind: PropType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.layout().check()?;
        let (takes_frames, takes_snow) = match self.kind.drawing() {
            Drawing::Scenery(design) => (self.kind != PropType::Rock, design.takes_snow),
            Drawing::Object(_) => (false, false),
        };
        let forms = Vec::from_iter(self.kind.forms().iter().map(PropForm::to_string));
        let unused = [
            ("form", self.form != self.fitting_form()),
            ("frames", self.frames > 1 && !takes_frames),
            ("snow", self.snow && !takes_snow),
        ];
        let warn = |(key, _): (&str, bool)| {
            let message = format!("this does nothing for the type `{}`", self.kind);
            let help = match key {
                "form" if !forms.is_empty() => format!("choose from: {}", forms.join(", ")),
                _ => "remove this key".to_owned(),
            };
            Warning(SettingError::new(message, help).in_key(key))
        };
        Ok(unused.into_iter().filter(|(_, is_unused)| *is_unused).map(warn).collect())
    }

    /// Draws every frame. Frame `i` of scenery shows phase `i / frames`; an object has a tag for
    /// each of its states.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let paint = asked_paint(self.color, self.hue)?;
        let (sheet, foot_radius) = match self.kind.drawing() {
            Drawing::Scenery(design) => design.sheet(self, seed, paint),
            Drawing::Object(object) => object.sheet(self, seed, paint),
        };
        let radius = (f64::from(foot_radius) * 2.0).round().max(1.0) / 2.0;
        Ok(sheet.with_fact("foot_radius", Fact::Number(radius * f64::from(self.upscale))))
    }

    fn fitting_form(&self) -> Option<PropForm> {
        self.form.filter(|form| self.kind.forms().contains(form))
    }

    fn layout(&self) -> Grid {
        match self.kind.drawing() {
            Drawing::Scenery(design) => design.layout(self),
            Drawing::Object(object) => object.layout(self),
        }
    }
}
