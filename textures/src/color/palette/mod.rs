//! A set of colours that pictures keep to.

mod built_in;
mod fit;
mod import;
mod mixed;
mod one_hue;
pub(crate) mod pico_8;
mod swatch;
#[cfg(feature = "serde")]
mod written;

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{find_word, split_list};

use self::built_in::BUILT_IN;
use self::swatch::Swatch;
use crate::Color;
use crate::color::oklch::{Oklch, Rgba};

const MOST_COLORS: usize = 4096;
const LONGEST_RAMP: u32 = 64;

/// The colours that a picture may use. The default, `"none"`, allows every colour.
///
/// A generator chooses each of its ramps from the palette before it draws, so shading and the
/// contrast between materials survive.
///
/// ```
/// # use seedkiln_textures::{Color, Palette};
/// let dusk: Palette = "dusk".parse()?;
/// let leaves = dusk.ramp(Color::hsl(120.0, 50.0, 40.0), 4);
/// assert!(leaves.iter().all(|shade| dusk.colors().any(|color| color == *shade)));
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Default)]
pub struct Palette {
    swatches: Arc<[Swatch]>,
    /// The same from dark to light. Ramps are chosen from these, so the written order is no matter.
    by_value: Arc<[Swatch]>,
    family: PaletteFamily,
}

/// Which way of choosing ramps suits a palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PaletteFamily {
    /// No palette: every colour is allowed.
    #[default]
    Unlimited,
    /// A single run from dark to light, so that only value tells things apart.
    OneHue,
    /// PICO-8's colours, whose ramps are written out.
    Pico8,
    Mixed,
}

impl Palette {
    /// A palette of 1 to 4,096 colours. Repeats are dropped, and alpha is ignored.
    pub fn new(colors: impl IntoIterator<Item = Color>) -> Result<Self, SettingError> {
        Self::from_rgba(colors.into_iter().map(Color::to_rgba))
    }

    /// The names of the built-in palettes, which `parse` takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// Its colours in the order given; none for `"none"`.
    pub fn colors(&self) -> impl ExactSizeIterator<Item = Color> {
        self.swatches.iter().map(|swatch| opaque(swatch.rgba))
    }

    /// `length` shades of `color` (64 at most) from dark to light. Shadows turn toward blue and
    /// lights toward yellow. With no palette, entry `length / 2` is `color` itself.
    pub fn ramp(&self, color: Color, length: u32) -> Vec<Color> {
        let (base, length) = (Oklch::from(color), length.min(LONGEST_RAMP));
        let step = (6.0 / length as f32).min(1.0);
        let shade = |at: u32| base.shade((at as f32 - (length / 2) as f32) * step);
        let wanted: Vec<Oklch> = (0..length).map(shade).collect();
        self.fit_all(&wanted, &[]).into_iter().map(opaque).collect()
    }

    /// The shades of `base` at these [steps](Oklch::shade), which rise from dark to light.
    pub(crate) fn shades<const N: usize>(&self, base: Oklch, steps: [f32; N]) -> [Rgba; N] {
        self.fit(steps.map(|step| base.shade(step)), &[])
    }

    /// The colours to draw a ramp with, given from dark to light. It avoids the colours of
    /// `rivals`, the ramps of materials that it must stand out from.
    pub(crate) fn fit<const N: usize>(&self, wanted: [Oklch; N], rivals: &[&[Rgba]]) -> [Rgba; N] {
        let fitted = self.fit_all(&wanted, rivals);
        std::array::from_fn(|at| fitted[at])
    }

    fn from_rgba(colors: impl IntoIterator<Item = Rgba>) -> Result<Self, SettingError> {
        let mut seen = BTreeSet::new();
        let swatches: Arc<[Swatch]> = (colors.into_iter())
            .map(|[r, g, b, _]| [r, g, b, 255])
            .filter(|&rgba| seen.insert(rgba))
            .take(MOST_COLORS + 1)
            .map(Swatch::new)
            .collect();
        match swatches.len() {
            0 => {
                Err(SettingError::new("the palette has no colours", "add some, or write \"none\""))
            }
            1..=MOST_COLORS => Ok(Self::of(swatches)),
            _ => Err(SettingError::new(
                "the palette has too many colours",
                format!("the limit is {MOST_COLORS}"),
            )),
        }
    }

    fn of(swatches: Arc<[Swatch]>) -> Self {
        let mut by_value = swatches.to_vec();
        by_value.sort_by(|a, b| a.value().total_cmp(&b.value()).then(a.rgba.cmp(&b.rgba)));
        let family = if pico_8::matches(&by_value) {
            PaletteFamily::Pico8
        } else if one_hue::matches(&by_value) {
            PaletteFamily::OneHue
        } else {
            PaletteFamily::Mixed
        };
        Self { swatches, by_value: by_value.into(), family }
    }

    pub(crate) fn family(&self) -> PaletteFamily {
        self.family
    }

    fn rgba(&self) -> impl Iterator<Item = Rgba> {
        self.swatches.iter().map(|swatch| swatch.rgba)
    }
}

fn opaque([red, green, blue, _]: Rgba) -> Color {
    Color::rgb(red, green, blue)
}

/// Reads a built-in name, `none`, hex colours between spaces, or any colours between commas.
impl FromStr for Palette {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
        if let Some(colors) = words.map(import::hex_color).collect::<Option<Vec<Rgba>>>() {
            return Self::from_rgba(colors);
        }
        if text.contains(',') {
            return Self::new(
                split_list(text).map(str::parse::<Color>).collect::<Result<Vec<_>, _>>()?,
            );
        }
        let names: Vec<&str> = Self::names().chain(["none"]).collect();
        let found = BUILT_IN.get(find_word(text, &names, "a built-in palette")?);
        found.map_or_else(|| Ok(Self::default()), |(_, colors)| colors.parse())
    }
}

/// Text that parses back to an equal palette.
impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colors: Vec<String> =
            self.rgba().map(|[r, g, b, _]| format!("#{r:02x}{g:02x}{b:02x}")).collect();
        f.write_str(&if colors.is_empty() { "none".to_owned() } else { colors.join(" ") })
    }
}

impl fmt::Debug for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Palette({self})")
    }
}

impl PartialEq for Palette {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.swatches, &other.swatches) || self.rgba().eq(other.rgba())
    }
}

impl Eq for Palette {}

/// A few colours tell palettes apart well enough, and keep a cache hit quick.
impl Hash for Palette {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.swatches.len().hash(hasher);
        self.rgba().take(16).for_each(|rgba| hasher.write(&rgba));
    }
}

seedkiln_core::hashed_setting!(Palette);
seedkiln_core::schema!(Palette, |_| {
    "title": format!("{}, none, a list of colours, or a file", Self::names().collect::<Vec<_>>().join(", ")),
    "x-file": "palette",
    "anyOf": [
        { "enum": Self::names().chain(["none"]).collect::<Vec<_>>() },
        { "type": "string" },
        { "type": "array", "items": { "type": "string", "format": "color" } },
    ],
});
