//! Plants, rocks and other things that stand on the ground, in three-quarter view.

mod canvas;
mod crystal;
mod foliage;
mod herbs;
mod pine;
mod rock;
mod scene;
mod tent;
mod tree;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::canvas::Canvas;
use self::scene::{Drawn, Scene};
use crate::output::sheet::Grid;
use crate::picture::picture;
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

/// What is the same for every prop of a type.
struct Habit {
    size: u32,
    /// The share of the frame that lies below the pivot.
    foreground: f32,
    /// How far the top swings to each side, as a share of the frame.
    swing: f32,
    animation: &'static str,
    draw: fn(&Scene, &mut Canvas) -> Drawn,
}

impl PropType {
    fn habit(self) -> Habit {
        let habit = |size, foreground, swing, animation, draw| Habit {
            size,
            foreground,
            swing,
            animation,
            draw,
        };
        match self {
            Self::Tree => habit(64, 0.08, 0.028, "sway", tree::tree),
            Self::Pine => habit(64, 0.07, 0.03, "sway", pine::pine),
            Self::Bush => habit(32, 0.22, 0.035, "sway", tree::bush),
            Self::Rock => habit(32, 0.27, 0.0, "still", rock::rock),
            Self::Tuft => habit(16, 0.1, 0.08, "sway", herbs::tuft),
            Self::Flower => habit(24, 0.08, 0.055, "sway", herbs::flower),
            Self::Tent => habit(64, 0.2, 0.0, "flutter", tent::tent),
            Self::Crystal => habit(32, 0.16, 0.0, "glint", crystal::crystal),
        }
    }
}

settings! {
    /// A tree, rock, tent or other thing that stands on the ground, with its pivot at the foot.
    pub struct Prop {
        /// What it is.
        kind as "type": PropType = PropType::Tree, is main + subject;
        /// Width and height of a frame in pixels, before `upscale`. If not given, it suits the type.
        size: Option<u32> = None, in 8..=256 "px", from u32, is main;
        /// Frames in one loop: a plant sways, a tent's pennant flutters and a crystal glints.
        frames: u32 = 1, in 1..=64, is main;
        /// Frames per second.
        fps: f64 = 6.0, in 0.1..=120 "fps";
        /// The colour of its leaves, petals, stone, cloth or prisms. If not given, the seed picks.
        color: Option<Color> = None, from Color, is main + exact_color;
        /// Lay snow on a tree, pine, bush or rock.
        snow: bool = false;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Prop, |prop| {
    pixels: prop.grid().pixels(),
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
        use PropType::{Bush, Pine, Rock, Tree};
        self.check_setting()?;
        self.grid().check()?;
        let unused = [
            ("frames", self.frames > 1 && self.kind == Rock),
            ("snow", self.snow && !matches!(self.kind, Tree | Pine | Bush | Rock)),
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
        let habit = self.kind.habit();
        let (mut scene, drawn) = self.fitted(seed);
        let ramps = drawn.ramps(self.color, &self.palette);
        let sheet = self.grid().sheet(|frame, picture| {
            scene.phase = frame as f32 / self.frames as f32;
            let mut canvas = self.canvas();
            (habit.draw)(&scene, &mut canvas);
            canvas.develop(&ramps, picture);
        });
        let radius = (f64::from(drawn.foot_radius) * 2.0).round().max(1.0) / 2.0;
        Ok(sheet
            .tagged(habit.animation, 0..self.frames as usize)
            .with_fact("foot_radius", Fact::Number(radius * f64::from(self.upscale))))
    }

    /// Shrinks the design until, at rest, it leaves room for its outline and its swing.
    fn fitted(&self, seed: Seed) -> (Scene, Drawn) {
        let (habit, side) = (self.kind.habit(), self.side() as f32);
        let swing = if habit.swing > 0.0 { (habit.swing * side).max(1.0) } else { 0.0 };
        let mut scene = Scene { seed, unit: side, swing: 0.0, phase: 0.0, snow: self.snow };
        loop {
            let mut canvas = self.canvas();
            let drawn = (habit.draw)(&scene, &mut canvas);
            if canvas.leaves_margin(swing.round() as i32) || scene.unit < 2.0 {
                return (Scene { swing, ..scene }, drawn);
            }
            scene.unit *= 0.96;
        }
    }

    fn side(&self) -> u32 {
        self.size.unwrap_or(self.kind.habit().size)
    }

    /// The pivot, in pixels from the frame's top left corner.
    fn foot(&self) -> [u32; 2] {
        let below = (self.kind.habit().foreground * self.side() as f32).round().max(2.0);
        [self.side() / 2, self.side() - below as u32]
    }

    fn canvas(&self) -> Canvas {
        Canvas::new(self.side(), self.foot())
    }

    fn grid(&self) -> Grid {
        let pivot = self.foot().map(|along| f64::from(along) / f64::from(self.side()));
        Grid::new(self.side().into(), self.frames, self.upscale).fps(self.fps).pivot(pivot)
    }
}
