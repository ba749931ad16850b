//! The flecked HSL texture of Jaime González García's game "Earth That Was".

use std::iter::repeat_n;

use fearless_simd::{Level, dispatch};
use seedkiln_core::internal::Setting;
use seedkiln_core::{Generator, Seed, SettingError, Warning, settings, words};

use crate::{Color, Picture, Sheet, Size, Texture};

/// How far the lighter and darker shades lie from the base, in points of HSL lightness.
const SHADE_STEP: f32 = 10.0;

words! {
    /// A ready-made base and accent colour for a [`Speckle`].
    pub enum SpecklePreset: "a speckle preset" {
        /// Rusty orange.
        Red = "red",
        /// Deep red.
        Scorched = "scorched",
        /// Bright green.
        Green = "green",
        /// Sky blue.
        Blue = "blue",
        /// Pale yellow.
        Desert = "desert",
        /// Sandy orange.
        GasGiant = "gas-giant",
        /// Light grey.
        Barren = "barren",
        /// Blue, flecked with green.
        Paradise = "paradise",
        /// Pure yellow, flecked with orange.
        Sun = "sun",
        /// Ochre.
        Asteroid = "asteroid",
        /// Grey, flecked with magenta.
        Elder = "elder",
    }
}

impl SpecklePreset {
    fn colors(self) -> (Color, Option<Color>) {
        let hsl = Color::hsl;
        match self {
            Self::Red => (hsl(16.0, 100.0, 66.0), Some(hsl(10.0, 64.0, 50.0))),
            Self::Scorched => (hsl(0.0, 70.0, 45.0), None),
            Self::Green => (hsl(120.0, 100.0, 39.0), None),
            Self::Blue => (hsl(195.0, 100.0, 50.0), None),
            Self::Desert => (hsl(48.0, 100.0, 76.0), None),
            Self::GasGiant => (hsl(28.0, 87.0, 67.0), None),
            Self::Barren => (hsl(0.0, 0.0, 83.0), None),
            Self::Paradise => (hsl(199.0, 98.0, 48.0), Some(hsl(120.0, 61.0, 34.0))),
            Self::Sun => (hsl(60.0, 100.0, 50.0), Some(hsl(40.0, 100.0, 55.0))),
            Self::Asteroid => (hsl(37.0, 55.0, 57.0), None),
            Self::Elder => (hsl(0.0, 0.0, 50.0), Some(hsl(295.0, 100.0, 50.0))),
        }
    }
}

settings! {
    /// A tiling texture of square flecks in four colours: a base, a lighter and a darker shade of
    /// it, and an accent.
    pub struct Speckle {
        /// Ready-made colours, used unless `base` is given.
        preset: SpecklePreset = SpecklePreset::Red, is main;
        /// The main colour. Its shades are 10 points of HSL lightness above and below it.
        base: Option<Color> = None, from Color, is main;
        /// The fourth colour. If not given, the preset's, or a deeper tone of the base.
        accent: Option<Color> = None, from Color;
        /// Width and height in pixels, before `upscale`.
        size: Size = Size::from(64), in 1..=16384 "px", from impl Into<Size>, is main;
        /// Side of a fleck in pixels. The last row and column take up what `size` leaves over.
        cell: u32 = 2, in 1..=16384 "px";
        /// How much of the texture is base, lighter, darker and accent, in any unit.
        weights: [f64; 4] = [4.0, 2.0, 2.0, 2.0], in 0..=1_000_000;
        /// Whole-number enlargement of the finished picture.
        upscale: u32 = 1, in 1..=64;
    }
}

impl Speckle {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks the settings without drawing.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        if self.weights == [0.0; 4] {
            let error = SettingError::new("every weight is 0", "give one colour a weight above 0");
            return Err(error.in_key("weights"));
        }
        self.size.check_upscale(self.upscale)?;
        Ok(Vec::new())
    }

    /// Draws the texture.
    pub fn render(&self, seed: Seed) -> Result<Texture, SettingError> {
        self.check()?;
        Ok(dispatch!(Level::new(), _ => self.draw(seed)))
    }

    #[inline(always)]
    fn draw(&self, seed: Seed) -> Texture {
        let picker = Picker::new(self.colors(), self.weights);
        let columns = Cells::along(self.size.width, self.cell, self.upscale);
        let rows = Cells::along(self.size.height, self.cell, self.upscale);
        let width = columns.length;

        let mut pixels = Vec::with_capacity(width * rows.length);
        let mut draws = vec![[0; 4]; columns.count.div_ceil(4)];
        for row in 0..rows.count {
            // A stream per row: a larger texture then extends a smaller one.
            let mut random = seed.nth(row as u64).random();
            draws.fill_with(|| {
                let bits = random.bits();
                [0, 16, 32, 48].map(|shift: u32| (bits >> shift) as u16)
            });
            let flecks = draws.as_flattened()[..columns.count].iter().map(|&d| picker.color(d));

            let row_start = pixels.len();
            if columns.count == width {
                pixels.resize(row_start + width, [0; 4]);
                for (pixel, color) in pixels[row_start..].iter_mut().zip(flecks) {
                    *pixel = color;
                }
            } else {
                for (column, color) in flecks.enumerate() {
                    pixels.extend(repeat_n(color, columns.pixels_in(column)));
                }
            }
            for _ in 1..rows.pixels_in(row) {
                pixels.extend_from_within(row_start..row_start + width);
            }
        }
        Texture::new(width as u32, rows.length as u32, pixels)
    }

    fn colors(&self) -> [Color; 4] {
        let (base, accent) = self.base.map_or(self.preset.colors(), |base| (base, None));
        let accent = self.accent.or(accent).unwrap_or_else(|| deeper_tone(base));
        [base, base.shifted(0.0, 0.0, SHADE_STEP), base.shifted(0.0, 0.0, -SHADE_STEP), accent]
    }
}

impl Generator for Speckle {
    type Output = Texture;

    fn generate(&self, seed: Seed) -> Result<Texture, SettingError> {
        self.render(seed)
    }

    fn bytes(texture: &Texture) -> usize {
        texture.rgba().len()
    }
}

impl Picture for Speckle {
    fn check_picture(&self) -> Result<Vec<Warning>, SettingError> {
        self.check()
    }

    fn draw_picture(&self, seed: Seed) -> Result<Sheet, SettingError> {
        self.render(seed).map(Sheet::from)
    }

    fn pixels(&self) -> u64 {
        self.size.pixels(self.upscale)
    }

    fn has_json(&self) -> bool {
        false
    }

    fn parts(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A tone past the darker shade, turned toward violet as a painted shadow is. A base too dark for
/// that gets one past the lighter shade.
fn deeper_tone(base: Color) -> Color {
    let toward_violet = if (80.0..260.0).contains(&base.hue()) { 10.0 } else { -10.0 };
    let lightness = if base.lightness() < 28.0 { 18.0 } else { -16.0 };
    base.shifted(toward_violet, -12.0, lightness)
}

/// How one side of the picture is cut into flecks, in pixels after enlargement.
struct Cells {
    count: usize,
    side: usize,
    length: usize,
}

impl Cells {
    /// A remainder of under half a cell joins the last one, so that tiling shows no sliver.
    fn along(length: u32, cell: u32, upscale: u32) -> Self {
        Self {
            count: ((length + cell / 2) / cell).max(1) as usize,
            side: (cell * upscale) as usize,
            length: (length * upscale) as usize,
        }
    }

    fn pixels_in(&self, cell: usize) -> usize {
        if cell + 1 == self.count { self.length - cell * self.side } else { self.side }
    }
}

/// Turns a 16-bit draw into a colour, without branches so that whole rows vectorise.
struct Picker {
    first: u32,
    /// The draw from which each later colour applies, and its bits that differ from the one before.
    changes: [(i32, u32); 3],
}

impl Picker {
    fn new(colors: [Color; 4], weights: [f64; 4]) -> Self {
        let colors = colors.map(|color| u32::from_ne_bytes(color.to_rgba()));
        let total: f64 = weights.iter().sum();
        let changes = [1, 2, 3].map(|next: usize| {
            let share_before = weights[..next].iter().sum::<f64>() / total;
            ((share_before * 65_536.0).round() as i32, colors[next - 1] ^ colors[next])
        });
        Self { first: colors[0], changes }
    }

    #[inline]
    fn color(&self, draw: u16) -> [u8; 4] {
        let apply = |color: u32, &(from, change): &(i32, u32)| {
            color ^ (change & u32::from(i32::from(draw) >= from).wrapping_neg())
        };
        self.changes.iter().fold(self.first, apply).to_ne_bytes()
    }
}
