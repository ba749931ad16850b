//! Backgrounds of stars and gas, in layers that scroll at different speeds.

mod clouds;
mod endless;
mod nebula;
mod ramps;
mod stars;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings};

pub use self::endless::EndlessStars;
pub use self::stars::FieldStar;
use self::stars::StarLayer;
use super::parallax;
use crate::color::paint::asked_paint;
use crate::picture::picture;
use crate::size::check_pixels;
use crate::{Color, Palette, Sheet, Size, Texture};

const NEBULA_SCROLL: f64 = 0.05;

settings! {
    /// A tiling sky: a nebula with lanes of dust, behind layers of stars for parallax.
    ///
    /// ```
    /// # use seedkiln_core::Seed;
    /// # use seedkiln_textures::Starfield;
    /// let sky = Starfield::new().size([320, 180]).render(Seed::from(1))?;
    /// assert_eq!(sky.part("layer-4").map(|nearest| nearest.width()), Some(320));
    /// # Ok::<(), seedkiln_core::SettingError>(())
    /// ```
    pub struct Starfield {
        /// Width and height of the tile in pixels, before `upscale`.
        size: Size = Size::from(512), in 16..=2048 "px", from impl Into<Size>, is main;
        /// How many layers. The first is the opaque nebula, and the others hold ever nearer stars.
        layers: u32 = 4, in 2..=8;
        /// How many stars, as a multiple of the usual number.
        density: f64 = 1.0, in 0..=4;
        /// The share of the sky that glows with gas.
        nebula: f64 = 0.75, in 0..=1, is main;
        /// The share of the sky behind dark dust, which shows against the gas.
        dust: f64 = 0.18, in 0..=1;
        /// The hue and saturation of most of the gas. If not given, the seed picks.
        color: Option<Color> = None, from Color, is exact_color;
        /// The hue of most of the gas in degrees: 0 is red, 120 green and 240 blue. Unlike `color`, it keeps the theme's palette.
        hue: Option<f64> = None, in 0..=360 "degrees", from f64, is main;
        /// The hue and saturation of the rest. If not given, it suits the main colour.
        accent_color: Option<Color> = None, from Color, is exact_color;
        /// The colours that it may use.
        palette: Palette = Palette::default();
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

picture!(Starfield, |starfield| {
    pixels: starfield.size.pixels(starfield.upscale),
    json: starfield.layers > 1,
    parts: (1..=starfield.layers).map(parallax::part_name),
});

impl Starfield {
    /// A sky with the default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        asked_paint(self.color, self.hue)?;
        self.size.check_upscale(self.upscale)?;
        check_pixels(self.size.pixels(self.upscale) * u64::from(self.layers + 1), "layers")?;
        Ok(Vec::new())
    }

    /// Draws all the layers as one opaque picture, and each alone as the parts `layer-1` and on,
    /// from far to near.
    pub fn render(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.check()?;
        let mut whole = nebula::draw(self, seed);
        let mut layers = vec![(whole.clone(), NEBULA_SCROLL)];
        for stars in self.star_layers(seed) {
            let mut layer = Texture::clear(self.size.width, self.size.height);
            for star in stars.in_tile(self.size) {
                star.draw_wrapped(&mut layer);
                star.draw_wrapped(&mut whole);
            }
            layers.push((layer, stars.scroll));
        }
        Ok(parallax::sheet(whole, layers, self.upscale))
    }

    /// The layers of stars as a sky that never repeats. Only `layers`, `density` and `palette`
    /// shape it.
    pub fn endless(&self, seed: Seed) -> Result<EndlessStars, SettingError> {
        self.check_setting()?;
        Ok(EndlessStars::new(self.star_layers(seed).collect()))
    }

    fn star_layers(&self, seed: Seed) -> impl Iterator<Item = StarLayer> {
        (2..=self.layers).map(move |number| StarLayer::new(self, number, seed.child("stars")))
    }
}
