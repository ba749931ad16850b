//! Reads CSS colours.

use std::str::FromStr;

use ::color::{ColorSpaceTag as Space, DynamicColor, parse_color};
use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use crate::Color;
use crate::color::to_byte;

impl FromStr for Color {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        // Palette sites print hex colours without the `#`.
        let bare_hex = || parse_color(&format!("#{}", text.trim())).ok();
        let css = parse_color(text).ok().or_else(|| bare_hex().filter(|_| text.trim().len() >= 6));
        let css = css.ok_or_else(|| {
            SettingError::new(
                format!("{} is not a colour", quoted(text)),
                "write a CSS colour such as \"#803010\", \"tomato\" or \"hsl(16 100% 66%)\"",
            )
        })?;
        let [first, second, third, alpha] = css.components;
        let opaque = if css.cs == Space::Hsl {
            Color::hsl(first, second, third)
        } else {
            let [r, g, b] = to_srgb(css).map(to_byte);
            Color::rgb(r, g, b)
        };
        Ok(opaque.with_alpha(to_byte(alpha)))
    }
}

/// The `color` crate switches to the platform's maths if any other crate in a game turns on its
/// `std` feature, so angles and the sRGB curve are worked here and it is left the matrices.
fn to_srgb(mut css: DynamicColor) -> [f32; 3] {
    let channels = |css: DynamicColor| [css.components[0], css.components[1], css.components[2]];
    match css.cs {
        Space::Srgb | Space::Hwb => return channels(css.convert(Space::Srgb)),
        Space::Lch | Space::Oklch => {
            let [lightness, chroma, hue, alpha] = css.components;
            let (sin, cos) = libm::sincosf(hue.to_radians());
            css.components = [lightness, chroma * cos, chroma * sin, alpha];
            css.cs = if css.cs == Space::Lch { Space::Lab } else { Space::Oklab };
        }
        _ => {}
    }
    channels(css.convert(Space::LinearSrgb)).map(|linear| {
        if linear <= 0.003_130_8 {
            12.92 * linear
        } else {
            1.055 * libm::powf(linear, 1.0 / 2.4) - 0.055
        }
    })
}
