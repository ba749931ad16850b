//! Particle effects, stepped live or drawn as a flipbook.

mod brush;
mod colors;
mod emitter;
mod figures;
mod flipbook;
mod light;
mod motion;
mod presets;
mod puffs;
mod stage;
mod weather;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::colors::Tones;
pub use self::emitter::{Emitter, Particle};
use self::flipbook::Flipbook;
use self::motion::Motion;
use self::presets::Staging;
use self::stage::Stage;
use crate::color::paint::{check_alone, color_of_hue};
use crate::output::sheet::Grid;
use crate::picture::picture;
use crate::{Color, Fact, Palette, Sheet, Size, Texture};

const MOST_COLORS: usize = 16;
/// A frame's side in pixels with no `grid`, and in tiles with one.
const USUAL_SIZE: u32 = 64;
const TILES_ACROSS: u32 = 2;
/// Weather and light cover this many times the side of other effects, with a `grid` and without.
const WIDE_BY_GRID: u32 = 4;
const WIDE: u32 = 2;
/// Pixels that a flipbook's particles may cover in all: some seconds of work.
const MOST_PAINT: f64 = 3e8;
/// A flipbook that has to shrink below this is no longer what its settings say.
const NOTICEABLE_SHRINKING: f64 = 0.7;

words! {
    /// What [`Particles`] show.
    pub enum ParticlesType: "a type of particles" {
        /// An engine's flame. It loops.
        Thrust = "thrust",
        /// A comet's glittering tail. It loops.
        Trail = "trail",
        /// A flash, a fireball, then smoke that breaks up.
        Explosion = "explosion",
        /// Hot streaks that fly from a hit and fall.
        Spark = "spark",
        /// A rising column of puffs. It loops.
        Smoke = "smoke",
        /// Low puffs kicked to both sides, as by a landing.
        Dust = "dust",
        /// Twinkling stars that spiral upward. It loops.
        Magic = "magic",
        /// The arc of a blade, swung to the right.
        Slash = "slash",
        /// The jagged star of a blow that lands.
        Hit = "hit",
        /// A ring and golden sparkles, for something collected.
        Pickup = "pickup",
        /// Green crosses that rise from a ring on the ground.
        Heal = "heal",
        /// A white cloud that bursts, as something vanishes.
        Poof = "poof",
        /// A crown of water, and drops that fall back.
        Splash = "splash",
        /// A ball of fire that flies to the right, with its tail behind it. It loops.
        Fireball = "fireball",
        /// A forked bolt that strikes from above.
        Lightning = "lightning",
        /// Scraps of many colours, thrown up to flutter down.
        Confetti = "confetti",
        /// Autumn leaves on the wind. It loops and tiles.
        Leaves = "leaves",
        /// Slanting rain. It loops and tiles.
        Rain = "rain",
        /// Drifting snow. It loops and tiles.
        Snow = "snow",
        /// A mask for a lamp: rings of falling alpha, which flicker. It loops.
        Light = "light",
    }
}

settings! {
    /// A particle effect, to draw as a flipbook or to run as an [`Emitter`]. A key that is not
    /// given suits the type.
    pub struct Particles {
        /// What it shows.
        kind as "type": ParticlesType = ParticlesType::Explosion, is main + subject;
        /// Width and height of a frame in pixels, before `upscale`. If not given, it is twice `grid`, or else 64; for weather and `light`, eight times `grid`, or else 128. The type's own speed, acceleration and radius grow to fill it.
        size: Option<Size> = None, in 8..=512 "px", from impl Into<Size> as Size, is main;
        /// The game's tile size, which sets `size` if that is not given.
        grid: Option<u32> = None, in 8..=64 "px", from u32;
        /// Frames in the flipbook, which spans one `lifetime`. If not given, it suits the type.
        frames: Option<u32> = None, in 1..=256, from u32;
        /// Frames per second. If not given, the flipbook lasts one `lifetime`.
        fps: Option<f64> = None, in 0.1..=120 "fps", from f64;
        /// Particles in one burst, or sent out in each `lifetime` of a stream.
        count: Option<u32> = None, in 1..=4096, from u32;
        /// Where they head, in degrees: 0 is right and 90 up.
        direction: Option<f64> = None, in -360..=360 "degrees", from f64;
        /// The width of the fan that they leave in, in degrees.
        spread: Option<f64> = None, in 0..=360 "degrees", from f64;
        /// How fast the fastest leave, in pixels per second.
        speed: Option<f64> = None, in 0..=10_000 "px/s", from f64;
        /// Gravity or wind, as [right, down] in pixels per second squared.
        acceleration: Option<[f64; 2]> = None, in -10_000..=10_000 "px/s²", from [f64; 2];
        /// How long the longest live, in seconds.
        lifetime: Option<f64> = None, in 0.05..=60 "s", from f64;
        /// The share of its life over which a particle wastes away. At 0 it vanishes whole.
        fade: Option<f64> = None, in 0..=1, from f64;
        /// The radius of the largest particles in pixels, as [at birth, at death], before `fade`.
        radius: Option<[f64; 2]> = None, in 0..=256 "px", from [f64; 2];
        /// Up to 16 colours that a particle passes through, from birth to death. One alone gives a run of its shades.
        colors: Option<Vec<Color>> = None, from Vec<Color>, is exact_color;
        /// Its colour in degrees: 0 is red, 120 green and 240 blue. Unlike `colors`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Particles, |particles| {
    pixels: particles.layout(1.0).pixels(),
    json: true,
    parts: None::<String>,
});

impl Particles {
    /// An effect of this type, with the default settings.
    pub fn new(kind: ParticlesType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_emitter()?;
        self.layout(1.0).check()?;
        let motion = self.motion();
        let scale = match presets::staging(self.kind) {
            Staging::Point => Stage::new(&motion, self.frame_size()).scale,
            Staging::Weather => 1.0,
            Staging::Light => return Ok(self.unused_keys()),
        };
        let width = 2.0 * motion.radius[0].max(motion.radius[1]) * motion.shape.span() * scale;
        if f64::from(motion.count * self.frame_count()) * width * width > MOST_PAINT {
            let message = "so many large particles would take too long to draw";
            let help = "lower this, `radius`, `size` or `frames`";
            return Err(SettingError::new(message, help).in_key("count"));
        }
        let shrunk = (scale < NOTICEABLE_SHRINKING).then(|| {
            let message = format!("the effect is drawn at {:.0}% to fit its frame", scale * 100.0);
            let help = "raise this, or lower `speed`, `acceleration`, `lifetime` or `radius`";
            Warning(SettingError::new(message, help).in_key("size"))
        });
        Ok(shrunk.into_iter().chain(self.unused_keys()).collect())
    }

    /// Draws the flipbook, with its pivot where the particles start.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let (motion, frames) = (self.motion(), self.frame_count());
        let (layout, tones) = (self.layout(motion.lifetime), self.tones());
        let whole_frame = |draw: fn(&Motion, &Tones, Seed, f64, &mut Texture)| {
            let phase = |frame: u32| f64::from(frame) / f64::from(frames);
            layout.sheet(|frame, picture| draw(&motion, &tones, seed, phase(frame), picture))
        };
        let (sheet, scale) = match presets::staging(self.kind) {
            Staging::Weather => (whole_frame(weather::draw), 1.0),
            Staging::Light => (whole_frame(light::draw), 1.0),
            Staging::Point => {
                let stage = Stage::new(&motion, self.frame_size());
                let flipbook = Flipbook::new(motion.scaled(stage.scale), stage, tones, seed);
                let draw = |frame, picture: &mut Texture| flipbook.draw(frame, frames, picture);
                (layout.pivot(stage.pivot()).sheet(draw), stage.scale)
            }
        };
        let sheet = match motion.is_stream {
            true => sheet.tagged("loop", 0..frames as usize),
            false => sheet.tagged_once("burst", 0..frames as usize),
        };
        let scale = (scale * 1e4).round() / 1e4 * f64::from(self.upscale);
        Ok(sheet.with_fact("scale", Fact::Number(scale)))
    }

    /// An emitter at the origin for a game to step. A type that loops starts switched on; any
    /// other waits for [`burst`](Emitter::burst).
    pub fn emitter(&self, seed: Seed) -> Result<Emitter, SettingError> {
        self.check_emitter()?;
        Ok(Emitter::new(self.motion(), self.tones(), seed))
    }

    fn check_emitter(&self) -> Result<(), SettingError> {
        self.check_setting()?;
        check_alone(["hue", "colors"], self.hue.is_some() && self.colors.is_some())?;
        match self.colors.as_ref().map(Vec::len) {
            None | Some(1..=MOST_COLORS) => Ok(()),
            Some(count) => {
                let message = format!("the list has {count} colours");
                Err(SettingError::new(message, format!("give 1 to {MOST_COLORS}")).in_key("colors"))
            }
        }
    }

    /// A warning for each key that is given, but plays no part in this type's flipbook.
    fn unused_keys(&self) -> Vec<Warning> {
        let keys: &[(&str, bool)] = match presets::staging(self.kind) {
            Staging::Point => &[],
            Staging::Weather => &[("fade", self.fade.is_some())],
            Staging::Light => &[
                ("count", self.count.is_some()),
                ("speed", self.speed.is_some()),
                ("acceleration", self.acceleration.is_some()),
                ("radius", self.radius.is_some()),
                ("direction", self.direction.is_some() && self.spread.is_none()),
            ],
        };
        let warning = |&(key, _): &(&str, bool)| {
            let message = format!("`{key}` does nothing to this flipbook of `{}`", self.kind);
            Warning(SettingError::new(message, "remove it").in_key(key))
        };
        keys.iter().filter(|(_, is_given)| *is_given).map(warning).collect()
    }

    fn motion(&self) -> Motion {
        let mut preset = presets::motion(self.kind);
        preset.direction = self.direction.unwrap_or(preset.direction);
        let size = self.frame_size();
        let preset = match presets::staging(self.kind) {
            Staging::Weather => weather::spread_over(preset, size, self.grid),
            Staging::Point | Staging::Light => preset.scaled(Stage::filling_scale(&preset, size)),
        };
        Motion {
            count: self.count.unwrap_or(preset.count),
            spread: self.spread.unwrap_or(preset.spread),
            speed: self.speed.unwrap_or(preset.speed),
            acceleration: self.acceleration.unwrap_or(preset.acceleration),
            lifetime: self.lifetime.unwrap_or(preset.lifetime),
            fade: self.fade.unwrap_or(preset.fade),
            radius: self.radius.unwrap_or(preset.radius),
            ..preset
        }
    }

    fn tones(&self) -> Tones {
        let written = self.colors.iter().flatten().map(|&color| color.into());
        let mut asked = Vec::from_iter(written.chain(self.hue.map(color_of_hue)));
        // Their colours are an assortment, and not the shades of one.
        if asked.is_empty() && matches!(self.kind, ParticlesType::Confetti | ParticlesType::Leaves)
        {
            asked = colors::from_hex(presets::colors(self.kind));
        }
        Tones::new(presets::colors(self.kind), &asked, &self.palette)
    }

    fn frame_size(&self) -> Size {
        let is_wide = presets::staging(self.kind) != Staging::Point;
        let [usual, by_grid] = if is_wide { [WIDE, WIDE_BY_GRID] } else { [1, 1] };
        let side = self.grid.map_or(usual * USUAL_SIZE, |grid| by_grid * TILES_ACROSS * grid);
        self.size.unwrap_or(side.into())
    }

    fn frame_count(&self) -> u32 {
        self.frames.unwrap_or(presets::frames(self.kind))
    }

    fn layout(&self, lifetime: f64) -> Grid {
        let frames = self.frame_count();
        let fps = self.fps.unwrap_or((f64::from(frames) / lifetime).min(120.0));
        Grid::new(self.frame_size(), frames, self.upscale).fps(fps)
    }
}
