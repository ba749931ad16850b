//! Scenery seen from the side, in layers that scroll at different speeds.

mod colors;
mod layer;
mod scene;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings, words};

use self::colors::Colors;
use self::scene::Scene;
use super::parallax;
use crate::picture::picture;
use crate::size::check_pixels;
use crate::{Palette, Sheet, Size, Texture};

/// For each layer, from the sky to the nearest.
const SCROLLS: [f64; 5] = [0.0, 0.1, 0.2, 0.35, 0.5];

words! {
    /// What a [`Backdrop`] shows.
    pub enum BackdropType: "a type of backdrop" {
        /// Green hills with trees, and sometimes a village or a windmill.
        Hills = "hills",
        /// Trunks under a roof of leaves, or tall firs.
        Forest = "forest",
        /// Snowy peaks above wooded slopes.
        Mountains = "mountains",
        /// Dunes and cactuses before mesas, or palms before pyramids.
        Desert = "desert",
        /// Open water with islands, and a lighthouse or a sail.
        Sea = "sea",
        /// Drifts and snowy firs below white peaks.
        Snow = "snow",
        /// Stalactites, pillars, and crystals or mushrooms that glow.
        Cave = "cave",
        /// A skyline, whose windows are lit after dark.
        City = "city",
        /// Banks of cloud seen from above, with floating islands or balloons.
        Clouds = "clouds",
        /// A castle on a crag, beyond its walls.
        Castle = "castle",
    }
}

words! {
    /// The light in a [`Backdrop`].
    pub enum BackdropTime: "a time of day" {
        /// Full daylight.
        Day = "day",
        /// A low sun in a red sky.
        Dusk = "dusk",
        /// The moon and stars.
        Night = "night",
    }
}

settings! {
    /// Scenery for a game seen from the side: a sky and four layers for parallax, which all wrap
    /// sideways.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::{Backdrop, BackdropTime, BackdropType};
    /// let woods = Backdrop::new(BackdropType::Forest).time(BackdropTime::Dusk).render(Seed::from(1))?;
    /// assert_eq!(woods.part("layer-5").map(|nearest| nearest.width()), Some(320));
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Backdrop {
        /// What it shows.
        kind as "type": BackdropType = BackdropType::Hills, is main + subject;
        /// The time of day. It changes the light, and leaves the land as it is.
        time: BackdropTime = BackdropTime::Day, is main;
        /// Width and height in pixels, before `upscale`. The height sets the scale, and more width holds more scenery.
        size: Size = Size::from([320, 180]), in 16..=2048 "px", from impl Into<Size>, is main;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Backdrop, |backdrop| {
    pixels: backdrop.size.pixels(backdrop.upscale),
    json: true,
    parts: (1..=SCROLLS.len() as u32).map(parallax::part_name),
});

impl Backdrop {
    /// Scenery of this type, with the default settings.
    pub fn new(kind: BackdropType) -> Self {
        Self::default().kind(kind)
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        self.size.check_upscale(self.upscale)?;
        check_pixels(self.size.pixels(self.upscale) * (SCROLLS.len() as u64 + 1), "upscale")?;
        Ok(Vec::new())
    }

    /// Draws all the layers as one opaque picture, and each alone as the parts `layer-1` to
    /// `layer-5`, from far to near.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let scene = Scene::new(self.kind, self.time, seed);
        let mut colors = Colors::new(&scene, &self.palette);
        let mut whole = Texture::clear(self.size.width, self.size.height);
        let mut layers = Vec::new();
        for (depth, (layer, scroll)) in scene.layers.iter().zip(SCROLLS).enumerate() {
            let seed = seed.child("layers").nth(depth as u64);
            let picture = colors.layer(depth, &layer.draw(self.size, self.time, seed), seed);
            let pairs = whole.pixels_mut().iter_mut().zip(picture.pixels());
            pairs.filter(|(_, over)| over[3] > 0).for_each(|(under, over)| *under = *over);
            layers.push((picture, scroll));
        }
        Ok(parallax::sheet(whole, layers, self.upscale))
    }
}
