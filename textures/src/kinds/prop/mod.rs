//! Plants, rocks and other things that stand on the ground, in three-quarter view.

mod crystal;
mod foliage;
mod herbs;
mod pine;
mod rock;
mod scene;
mod tent;
mod tree;
mod types;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::scene::Scene;
use crate::draw::clips::{Clip, Clips};
use crate::draw::prelude::{Canvas, Inks, asked_paint};
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::size::tiles_to_pixels;
use crate::{Color, Fact, Palette, Sheet};

words! {
    /// What a [`Prop`] is.
    pub enum PropType: "a type of prop" {
        /// A broadleaf tree: round, tall, spreading or a birch.
        Tree = "tree",
        /// A conifer with tiers of drooping boughs.
        Pine = "pine",
        /// A shrub, at times with berries or blossom.
        Bush = "bush",
        /// A boulder with smaller stones, often mossy.
        Rock = "rock",
        /// A tuft of grass.
        Tuft = "tuft",
        /// Daisies, poppies, tulips or lupins.
        Flower = "flower",
        /// A yurt, a pavilion or a ridge tent, with a pennant.
        Tent = "tent",
        /// A cluster of prisms.
        Crystal = "crystal",
    }
}

const SMALLEST: u32 = 8;
const LARGEST: u32 = 256;
/// A design that does not fit its frame is tried again at this share of its size.
const SHRINK: f32 = 0.96;

settings! {
    /// A tree, rock, tent or other thing that stands on the ground, with its pivot at the foot.
    pub struct Prop {
        /// What it is.
        kind as "type": PropType = PropType::Tree, is main + subject;
        /// Width and height of a frame in pixels, before `upscale`. If not given, it suits the type.
        size: Option<u32> = None, in 8..=256 "px", from u32, is main;
        /// The side of the game's tiles. If `size` is not given, this sets it, in scale with a hero one tile tall.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Frames in one loop: a plant sways, a tent's pennant flutters and a crystal glints.
        frames: u32 = 1, in 1..=64, is main;
        /// Frames per second.
        fps: f64 = 6.0, in 0.1..=120 "fps";
        /// The colour of its leaves, petals, stone, cloth or prisms. If neither this nor `hue` is given, the seed picks.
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
        let unused = [
            ("frames", self.frames > 1 && self.kind == PropType::Rock),
            ("snow", self.snow && !self.kind.design().takes_snow),
        ];
        let warn = |(key, _): (&str, bool)| {
            let message = format!("this does nothing for the type `{}`", self.kind);
            Warning(SettingError::new(message, "remove this key").in_key(key))
        };
        Ok(unused.into_iter().filter(|(_, is_unused)| *is_unused).map(warn).collect())
    }

    /// Draws every frame. Frame `i` shows phase `i / frames`.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (design, mut inks) = (self.kind.design(), Inks::new(&self.palette));
        let (mut scene, foot_radius) = self.fitted(seed, &mut inks)?;
        let clips = Clips(vec![Clip::looping(design.tag, self.frames, self.fps)]);
        let sheet = clips.sheet(self.layout(), |clip, frame| {
            scene.phase = clip.phase(frame);
            let mut canvas = self.canvas(0);
            (design.draw)(&scene, &mut canvas, &mut inks);
            if scene.is_flat {
                canvas.despeckle(&inks);
            }
            canvas.outline();
            canvas.texture(&inks)
        });
        let radius = (f64::from(foot_radius) * 2.0).round().max(1.0) / 2.0;
        Ok(sheet.with_fact("foot_radius", Fact::Number(radius * f64::from(self.upscale))))
    }

    /// Shrinks the design until, at rest, it leaves room for its outline and its swing. Also gives
    /// the radius of its foot.
    fn fitted(&self, seed: Seed, inks: &mut Inks) -> Result<(Scene, f32), SettingError> {
        let (design, side) = (self.kind.design(), self.side() as f32);
        let swing = if design.swing > 0.0 { (design.swing * side).max(1.0) } else { 0.0 };
        let mut scene = Scene {
            seed,
            unit: side,
            swing: 0.0,
            phase: 0.0,
            snow: self.snow,
            paint: asked_paint(self.color, self.hue)?,
            is_flat: self.side() <= design.flat_up_to,
            is_trial: true,
        };
        loop {
            // A border of one pixel catches what strays from the frame.
            let mut canvas = self.canvas(1);
            let foot_radius = (design.draw)(&scene, &mut canvas, inks);
            if canvas.leaves_margin([1 + swing.round() as i32, 1]) || scene.unit < 2.0 {
                return Ok((Scene { swing, is_trial: false, ..scene }, foot_radius));
            }
            scene.unit *= SHRINK;
        }
    }

    fn side(&self) -> u32 {
        let design = self.kind.design();
        let in_scale = |grid| tiles_to_pixels(design.tiles, grid).clamp(SMALLEST, LARGEST);
        self.size.or(self.grid.map(in_scale)).unwrap_or(design.size)
    }

    /// The pivot, in pixels from the frame's top left corner.
    fn foot(&self) -> [u32; 2] {
        let below = (self.kind.design().foreground * self.side() as f32).round().max(2.0);
        [self.side() / 2, self.side() - below as u32]
    }

    /// With its origin at the foot.
    fn canvas(&self, border: u32) -> Canvas {
        let side = self.side() + 2 * border;
        Canvas::new(side, side).with_origin(self.foot().map(|along| (along + border) as i32))
    }

    fn layout(&self) -> Grid {
        let pivot = self.foot().map(|along| f64::from(along) / f64::from(self.side()));
        Grid::new(self.side().into(), self.frames, self.upscale).pivot(pivot)
    }
}
