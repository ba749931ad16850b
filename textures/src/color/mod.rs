//! Colours and palettes.

mod css;
pub(crate) mod inks;
pub(crate) mod oklch;
pub(crate) mod paint;
pub(crate) mod palette;
pub(crate) mod role;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};

/// An sRGB colour with straight alpha.
///
/// Parse any CSS colour, or use a constructor. Values outside a range are clamped as a browser
/// clamps them, and HSL gives the same bytes as a browser's canvas.
///
/// ```
/// # use seedkiln_textures::Color;
/// let rust: Color = "hsl(16 100% 66%)".parse()?;
/// assert_eq!(rust.to_rgba(), [255, 128, 82, 255]);
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    /// Kept unrounded, so that shades of a written HSL colour are the browser's too.
    hsl: [f32; 3],
    alpha: u8,
}

impl Color {
    /// An opaque colour from a hue in degrees, and saturation and lightness from 0 to 100.
    pub fn hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        // Adding zero removes -0, so that equal colours hash alike.
        let or_zero = |value: f32| if value.is_nan() { 0.0 } else { value + 0.0 };
        let percent = |value: f32| or_zero(value.clamp(0.0, 100.0));
        let hsl = [or_zero(hue.rem_euclid(360.0)), percent(saturation), percent(lightness)];
        Self { hsl, alpha: 255 }
    }

    /// An opaque colour from red, green and blue, each 0 to 255.
    pub fn rgb(red: u8, green: u8, blue: u8) -> Self {
        let [r, g, b] = [red, green, blue].map(f32::from);
        let (high, low) = (r.max(g).max(b), r.min(g).min(b));
        let chroma = high - low;
        let lightness = (high + low) / 5.1;
        if chroma == 0.0 {
            return Self::hsl(0.0, 0.0, lightness);
        }
        let sixths = if high == r {
            (g - b) / chroma
        } else if high == g {
            (b - r) / chroma + 2.0
        } else {
            (r - g) / chroma + 4.0
        };
        Self::hsl(sixths * 60.0, 100.0 * chroma / (255.0 - (high + low - 255.0).abs()), lightness)
    }

    /// The same colour with an opacity from 0 (clear) to 255 (solid).
    #[must_use]
    pub fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    /// Red, green, blue and straight alpha.
    pub fn to_rgba(self) -> [u8; 4] {
        // The formula of CSS Color 4, section 7.1, in single precision as browsers work it:
        // the precision decides which way exact halves round.
        let [hue, saturation, lightness] = self.hsl;
        let (saturation, lightness) = (saturation / 100.0, lightness / 100.0);
        let reach = saturation * lightness.min(1.0 - lightness);
        let [r, g, b] = [0.0, 8.0, 4.0].map(|offset: f32| {
            let k = (offset + hue / 30.0) % 12.0;
            to_byte(lightness - reach * (k - 3.0).min(9.0 - k).clamp(-1.0, 1.0))
        });
        [r, g, b, self.alpha]
    }

    /// Moves the hue (degrees), saturation and lightness (points out of 100).
    pub(crate) fn shifted(self, hue: f32, saturation: f32, lightness: f32) -> Self {
        let [h, s, l] = self.hsl;
        Self::hsl(h + hue, s + saturation, l + lightness).with_alpha(self.alpha)
    }

    pub(crate) fn hue(self) -> f32 {
        self.hsl[0]
    }

    pub(crate) fn lightness(self) -> f32 {
        self.hsl[2]
    }
}

/// Scales 0 to 1 up to 0 to 255, clipping what lies outside.
pub(crate) fn to_byte(level: f32) -> u8 {
    (level * 255.0).round() as u8
}

impl Hash for Color {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.hsl.map(f32::to_bits), self.alpha).hash(hasher);
    }
}

/// CSS that parses back to an equal colour.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [hue, saturation, lightness] = self.hsl;
        write!(f, "hsl({hue} {saturation}% {lightness}%")?;
        match self.alpha {
            255 => f.write_str(")"),
            alpha => write!(f, " / {})", f32::from(alpha) / 255.0),
        }
    }
}

seedkiln_core::hashed_setting!(Color);
seedkiln_core::written_as_text!(Color, "title": "CSS colour", "format": "color");
