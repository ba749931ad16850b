//! Colour as the eye spaces it (Björn Ottosson's Oklab, 2020), and shades that turn their hue.

use crate::Color;
use crate::color::to_byte;

/// Red, green, blue and straight alpha.
pub(crate) type Rgba = [u8; 4];

pub(crate) const CLEAR: Rgba = [0; 4];

/// Shadows end in this dark blue rather than in black.
const SHADOW: Oklch = oklch(0.14, 0.045, 285.0);
/// Lights end in this warm white.
const LIGHT: Oklch = oklch(0.99, 0.025, 100.0);
/// Hues below this reach the shadow's through red, and those above it through teal.
const WARMEST_GREEN: f32 = 112.0;

/// Lightness from 0 to 1, chroma from 0 to about 0.3, and hue in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oklch {
    pub(crate) l: f32,
    pub(crate) c: f32,
    pub(crate) h: f32,
}

pub(crate) const fn oklch(l: f32, c: f32, h: f32) -> Oklch {
    Oklch { l, c, h }
}

impl Oklch {
    /// The colour `steps` along its ramp: darker and bluer below 0, lighter and yellower above.
    /// A step is about 0.13 of lightness, and less near either end.
    pub(crate) fn shade(self, steps: f32) -> Self {
        let end = if steps < 0.0 { SHADOW } else { LIGHT };
        let room = if steps < 0.0 { self.l - end.l.min(self.l * 0.5) } else { 1.0 - self.l };
        let way = libm::tanhf(0.14 * steps.abs() / room.max(0.01));
        let hue = self.h.rem_euclid(360.0);
        let turn = match (steps < 0.0, hue) {
            (true, ..WARMEST_GREEN) => end.h - 360.0 - hue,
            (false, 285.0..) => end.h + 360.0 - hue,
            _ => end.h - hue,
        };
        let most = steps.abs() * if steps < 0.0 { 19.0 } else { 13.0 };
        let turned = hue + (turn * way).clamp(-most, most);
        // Fading toward the end's own tint is what gives greys cool shadows and warm lights.
        let greyness = (1.0 - self.c / 0.09).max(0.0);
        let fade =
            way * (way * if steps < 0.0 { 0.85 } else { 0.75 } + 1.4 * greyness * (1.0 - way));
        oklch(self.l, self.c, turned)
            .mix(end, fade)
            .with_lightness(self.l + room.copysign(steps) * way)
    }

    /// `share` of the way to `other`, in a straight line through Oklab.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.to_lab(), other.to_lab());
        Self::from_lab([0, 1, 2].map(|axis: usize| from[axis] + (to[axis] - from[axis]) * share))
    }

    pub(crate) fn with_lightness(self, l: f32) -> Self {
        Self { l, ..self }
    }

    pub(crate) fn turned(self, degrees: f32) -> Self {
        Self { h: self.h + degrees, ..self }
    }

    pub(crate) fn to_lab(self) -> [f32; 3] {
        let (sin, cos) = libm::sincosf(self.h.to_radians());
        [self.l, self.c * cos, self.c * sin]
    }

    fn from_lab([l, a, b]: [f32; 3]) -> Self {
        oklch(l, libm::hypotf(a, b), libm::atan2f(b, a).to_degrees().rem_euclid(360.0))
    }

    /// What sRGB cannot show loses chroma, which keeps its hue and lightness.
    pub(crate) fn to_rgba(self) -> Rgba {
        let [l, a, b] = self.with_lightness(self.l.clamp(0.0, 1.0)).to_lab();
        let at = |chroma: f32| linear_rgb([l, a * chroma, b * chroma]);
        let fits = |chroma: f32| at(chroma).iter().all(|level| (-0.0005..=1.0005).contains(level));
        let kept = if fits(1.0) {
            1.0
        } else {
            let halves = (1..=8).map(|bit: u32| 1.0 / (1 << bit) as f32);
            halves.fold(0.0, |kept, more| if fits(kept + more) { kept + more } else { kept })
        };
        let [r, g, b] = at(kept).map(|level| match level {
            ..0.003_130_8 => to_byte(12.92 * level),
            _ => to_byte(1.055 * libm::powf(level, 1.0 / 2.4) - 0.055),
        });
        [r, g, b, 255]
    }
}

impl From<Color> for Oklch {
    fn from(color: Color) -> Self {
        color.to_rgba().into()
    }
}

impl From<Rgba> for Oklch {
    fn from(color: Rgba) -> Self {
        Self::from_lab(lab_of(color))
    }
}

pub(crate) fn lab_of([r, g, b, _]: Rgba) -> [f32; 3] {
    let [r, g, b] = [r, g, b].map(|byte| match f32::from(byte) / 255.0 {
        level @ ..0.040_45 => level / 12.92,
        level => libm::powf((level + 0.055) / 1.055, 2.4),
    });
    let l = libm::cbrtf(0.412_221_46 * r + 0.536_332_55 * g + 0.051_445_995 * b);
    let m = libm::cbrtf(0.211_903_5 * r + 0.680_699_5 * g + 0.107_396_96 * b);
    let s = libm::cbrtf(0.088_302_46 * r + 0.281_718_85 * g + 0.629_978_7 * b);
    [
        0.210_454_26 * l + 0.793_617_8 * m - 0.004_072_047 * s,
        1.977_998_5 * l - 2.428_592_2 * m + 0.450_593_7 * s,
        0.025_904_037 * l + 0.782_771_77 * m - 0.808_675_77 * s,
    ]
}

fn linear_rgb([lightness, a, b]: [f32; 3]) -> [f32; 3] {
    let [l, m, s] = [
        lightness + 0.396_337_78 * a + 0.215_803_76 * b,
        lightness - 0.105_561_346 * a - 0.063_854_17 * b,
        lightness - 0.089_484_18 * a - 1.291_485_5 * b,
    ]
    .map(|root| root * root * root);
    [
        4.076_741_7 * l - 3.307_711_6 * m + 0.230_969_94 * s,
        -1.268_438 * l + 2.609_757_4 * m - 0.341_319_38 * s,
        -0.004_196_086_3 * l - 0.703_418_6 * m + 1.707_614_7 * s,
    ]
}
