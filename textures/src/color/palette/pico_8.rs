//! PICO-8's sixteen colours are too far apart for the nearest to be right, so its ramps are written.

use super::swatch::{Swatch, Target, cheapest};
use crate::color::inks::{Ramp, Tone};
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::color::paint::Paint;
use crate::color::role::Role;

pub(crate) const BLACK: Rgba = [0x00, 0x00, 0x00, 255];
pub(crate) const NAVY: Rgba = [0x1d, 0x2b, 0x53, 255];
pub(crate) const PLUM: Rgba = [0x7e, 0x25, 0x53, 255];
pub(crate) const PINE: Rgba = [0x00, 0x87, 0x51, 255];
pub(crate) const BROWN: Rgba = [0xab, 0x52, 0x36, 255];
pub(crate) const SLATE: Rgba = [0x5f, 0x57, 0x4f, 255];
pub(crate) const SILVER: Rgba = [0xc2, 0xc3, 0xc7, 255];
pub(crate) const WHITE: Rgba = [0xff, 0xf1, 0xe8, 255];
pub(crate) const RED: Rgba = [0xff, 0x00, 0x4d, 255];
pub(crate) const ORANGE: Rgba = [0xff, 0xa3, 0x00, 255];
pub(crate) const YELLOW: Rgba = [0xff, 0xec, 0x27, 255];
pub(crate) const GREEN: Rgba = [0x00, 0xe4, 0x36, 255];
pub(crate) const BLUE: Rgba = [0x29, 0xad, 0xff, 255];
pub(crate) const LILAC: Rgba = [0x83, 0x76, 0x9c, 255];
pub(crate) const PINK: Rgba = [0xff, 0x77, 0xa8, 255];
pub(crate) const PEACH: Rgba = [0xff, 0xcc, 0xaa, 255];

pub(crate) const COLORS: [Rgba; 16] = [
    BLACK, NAVY, PLUM, PINE, BROWN, SLATE, SILVER, WHITE, RED, ORANGE, YELLOW, GREEN, BLUE, LILAC,
    PINK, PEACH,
];

/// The cost of a base that a neighbour has too: less than that of a wrong hue.
const CLASH: f32 = 0.03;
/// What a ramp that was written for the paint's role gains on the others.
const OWN_ROLE: f32 = 0.012;

struct Written {
    /// The only role that it is for, if it is not for all.
    role: Option<Role>,
    /// The paint that it stands for.
    color: Oklch,
    ramp: Ramp,
}

const fn any(color: Oklch, ramp: Ramp) -> Written {
    Written { role: None, color, ramp }
}

const fn only(role: Role, color: Oklch, ramp: Ramp) -> Written {
    Written { role: Some(role), color, ramp }
}

/// Each ramp runs: line, deep, shade, base, lit, glint.
const RAMPS: &[Written] = &[
    // Reds and browns.
    any(oklch(0.58, 0.19, 24.0), [BLACK, PLUM, PLUM, RED, PINK, WHITE]),
    any(oklch(0.39, 0.13, 15.0), [BLACK, NAVY, NAVY, PLUM, RED, PINK]),
    any(oklch(0.73, 0.14, 355.0), [NAVY, PLUM, RED, PINK, PEACH, WHITE]),
    any(oklch(0.54, 0.09, 55.0), [BLACK, PLUM, PLUM, BROWN, ORANGE, PEACH]),
    any(oklch(0.34, 0.06, 50.0), [BLACK, NAVY, NAVY, PLUM, BROWN, BROWN]),
    any(oklch(0.73, 0.15, 68.0), [BLACK, PLUM, BROWN, ORANGE, YELLOW, WHITE]),
    any(oklch(0.84, 0.15, 100.0), [PLUM, BROWN, ORANGE, YELLOW, WHITE, WHITE]),
    any(oklch(0.83, 0.07, 72.0), [PLUM, BROWN, ORANGE, PEACH, WHITE, WHITE]),
    // Greens and blues.
    any(oklch(0.76, 0.17, 138.0), [BLACK, NAVY, PINE, GREEN, YELLOW, WHITE]),
    any(oklch(0.53, 0.12, 142.0), [BLACK, NAVY, NAVY, PINE, GREEN, YELLOW]),
    any(oklch(0.52, 0.09, 185.0), [BLACK, NAVY, NAVY, PINE, BLUE, WHITE]),
    any(oklch(0.76, 0.11, 205.0), [BLACK, NAVY, LILAC, BLUE, WHITE, WHITE]),
    any(oklch(0.58, 0.14, 252.0), [BLACK, NAVY, NAVY, BLUE, BLUE, WHITE]),
    any(oklch(0.34, 0.09, 265.0), [BLACK, BLACK, NAVY, NAVY, LILAC, BLUE]),
    // Purples.
    any(oklch(0.6, 0.15, 303.0), [BLACK, NAVY, PLUM, LILAC, PINK, WHITE]),
    any(oklch(0.42, 0.14, 322.0), [BLACK, NAVY, NAVY, PLUM, LILAC, PINK]),
    // Greys.
    any(oklch(0.93, 0.015, 90.0), [NAVY, LILAC, SILVER, WHITE, WHITE, WHITE]),
    any(oklch(0.77, 0.02, 250.0), [BLACK, SLATE, LILAC, SILVER, WHITE, WHITE]),
    any(oklch(0.6, 0.025, 275.0), [BLACK, NAVY, SLATE, LILAC, SILVER, WHITE]),
    any(oklch(0.45, 0.015, 70.0), [BLACK, NAVY, NAVY, SLATE, LILAC, SILVER]),
    any(oklch(0.26, 0.02, 280.0), [BLACK, BLACK, NAVY, NAVY, SLATE, LILAC]),
    // Human skin takes only these.
    only(Role::Skin, oklch(0.88, 0.06, 55.0), [PLUM, BROWN, PINK, PEACH, PEACH, WHITE]),
    only(Role::Skin, oklch(0.78, 0.08, 60.0), [PLUM, BROWN, BROWN, PEACH, PEACH, WHITE]),
    only(Role::Skin, oklch(0.68, 0.1, 60.0), [BLACK, PLUM, BROWN, ORANGE, ORANGE, PEACH]),
    only(Role::Skin, oklch(0.57, 0.09, 50.0), [BLACK, PLUM, PLUM, BROWN, BROWN, PEACH]),
    only(Role::Skin, oklch(0.42, 0.07, 45.0), [BLACK, NAVY, PLUM, BROWN, BROWN, BROWN]),
    only(Role::Bone, oklch(0.86, 0.03, 88.0), [BLACK, SLATE, SILVER, WHITE, WHITE, WHITE]),
    only(Role::Bone, oklch(0.85, 0.065, 84.0), [PLUM, BROWN, PEACH, PEACH, WHITE, WHITE]),
    only(Role::Gold, oklch(0.82, 0.15, 86.0), [PLUM, BROWN, ORANGE, YELLOW, YELLOW, WHITE]),
    only(Role::Fire, oklch(0.7, 0.19, 48.0), [PLUM, PLUM, RED, ORANGE, YELLOW, WHITE]),
    only(Role::Fire, oklch(0.58, 0.2, 28.0), [BLACK, PLUM, PLUM, RED, ORANGE, YELLOW]),
    only(Role::Water, oklch(0.62, 0.12, 240.0), [NAVY, NAVY, BLUE, BLUE, WHITE, WHITE]),
    only(Role::Snow, oklch(0.93, 0.02, 240.0), [NAVY, BLUE, SILVER, WHITE, WHITE, WHITE]),
    only(Role::Stone, oklch(0.62, 0.04, 68.0), [BLACK, NAVY, SLATE, LILAC, SILVER, WHITE]),
    only(Role::Soil, oklch(0.52, 0.075, 60.0), [BLACK, PLUM, PLUM, BROWN, BROWN, ORANGE]),
];

pub(super) fn matches(swatches: &[Swatch]) -> bool {
    swatches.len() == COLORS.len() && swatches.iter().all(|swatch| COLORS.contains(&swatch.rgba))
}

pub(crate) fn ramp(paint: Paint, neighbours: &[Rgba]) -> Ramp {
    let target = Target::new(paint.color);
    let suits = |written: &&Written| match written.role {
        Some(Role::Skin) => paint.is_complexion(),
        Some(role) => role == paint.role,
        None => !paint.is_complexion(),
    };
    let cost = |written: &&Written| {
        let clashes = neighbours.contains(&written.ramp[Tone::BASE.index()]);
        let gain = if written.role.is_some() { OWN_ROLE } else { 0.0 };
        target.cost(written.color.to_lab()) - gain + if clashes { CLASH } else { 0.0 }
    };
    cheapest(RAMPS.iter().filter(suits), cost).map_or([BLACK; 6], |written| written.ramp)
}
