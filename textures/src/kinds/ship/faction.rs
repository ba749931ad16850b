//! What the ships of one faction share: their lines, their livery and their colours.

use seedkiln_core::Seed;

use super::body::Finish;
use crate::color::inks::{Inks, Material};
use crate::color::oklch::{Oklch, oklch};
use crate::color::paint::Paint;
use crate::color::role::Role;
use crate::draw::dice::Dice;

/// How noses, wings and discs are cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    Sharp,
    Round,
    Blocky,
}

/// Which way wings lean.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sweep {
    Back,
    Forward,
}

/// Where the second colour goes on a wing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Livery {
    Tips,
    Stripes,
    LeadingEdge,
    Chevron,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) lines: Lines,
    pub(super) sweep: Sweep,
    pub(super) livery: Livery,
    /// Scales the width of hulls.
    pub(super) girth: f32,
}

impl Style {
    pub(super) fn new(faction: Seed) -> Self {
        let mut dice = Dice::new(faction.child("style"));
        Self {
            lines: dice.pick([Lines::Sharp, Lines::Round, Lines::Blocky]),
            sweep: dice.pick([Sweep::Back, Sweep::Back, Sweep::Forward]),
            livery: dice.pick([
                Livery::Tips,
                Livery::Stripes,
                Livery::LeadingEdge,
                Livery::Chevron,
            ]),
            girth: dice.between(0.9, 1.15),
        }
    }
}

/// With less chroma than this, a surface is bare metal.
const GREYEST_PAINT: f32 = 0.06;
const CYAN: f32 = 215.0;
const AMBER: f32 = 60.0;
const GREEN: f32 = 150.0;
const PINK: f32 = 345.0;

#[derive(Clone, Copy)]
struct Scheme {
    hull: Oklch,
    accent: Oklch,
    /// The hue of glass and fire.
    glow: f32,
}

const SCHEMES: [Scheme; 24] = [
    Scheme { hull: oklch(0.76, 0.015, 260.0), accent: oklch(0.56, 0.20, 25.0), glow: CYAN },
    Scheme { hull: oklch(0.76, 0.020, 250.0), accent: oklch(0.54, 0.17, 258.0), glow: AMBER },
    Scheme { hull: oklch(0.78, 0.035, 85.0), accent: oklch(0.65, 0.18, 45.0), glow: CYAN },
    Scheme { hull: oklch(0.77, 0.030, 95.0), accent: oklch(0.56, 0.11, 190.0), glow: AMBER },
    Scheme { hull: oklch(0.55, 0.040, 265.0), accent: oklch(0.76, 0.16, 72.0), glow: CYAN },
    Scheme { hull: oklch(0.54, 0.030, 290.0), accent: oklch(0.60, 0.21, 20.0), glow: AMBER },
    Scheme { hull: oklch(0.55, 0.040, 240.0), accent: oklch(0.76, 0.18, 135.0), glow: GREEN },
    Scheme { hull: oklch(0.55, 0.180, 24.0), accent: oklch(0.83, 0.03, 85.0), glow: CYAN },
    Scheme { hull: oklch(0.55, 0.130, 255.0), accent: oklch(0.84, 0.02, 240.0), glow: AMBER },
    Scheme { hull: oklch(0.52, 0.120, 262.0), accent: oklch(0.79, 0.15, 85.0), glow: CYAN },
    Scheme { hull: oklch(0.58, 0.085, 135.0), accent: oklch(0.80, 0.11, 90.0), glow: AMBER },
    Scheme { hull: oklch(0.52, 0.130, 305.0), accent: oklch(0.78, 0.13, 80.0), glow: GREEN },
    Scheme { hull: oklch(0.75, 0.140, 80.0), accent: oklch(0.47, 0.05, 265.0), glow: CYAN },
    Scheme { hull: oklch(0.60, 0.095, 195.0), accent: oklch(0.72, 0.16, 45.0), glow: PINK },
    Scheme { hull: oklch(0.66, 0.150, 48.0), accent: oklch(0.85, 0.03, 90.0), glow: CYAN },
    Scheme { hull: oklch(0.74, 0.030, 295.0), accent: oklch(0.52, 0.18, 310.0), glow: PINK },
    Scheme { hull: oklch(0.77, 0.020, 170.0), accent: oklch(0.57, 0.15, 148.0), glow: AMBER },
    Scheme { hull: oklch(0.54, 0.035, 280.0), accent: oklch(0.77, 0.13, 205.0), glow: CYAN },
    Scheme { hull: oklch(0.53, 0.040, 300.0), accent: oklch(0.68, 0.21, 350.0), glow: PINK },
    Scheme { hull: oklch(0.70, 0.070, 75.0), accent: oklch(0.48, 0.13, 28.0), glow: GREEN },
    Scheme { hull: oklch(0.71, 0.090, 225.0), accent: oklch(0.46, 0.11, 270.0), glow: AMBER },
    Scheme { hull: oklch(0.54, 0.150, 355.0), accent: oklch(0.80, 0.13, 85.0), glow: AMBER },
    Scheme { hull: oklch(0.56, 0.110, 160.0), accent: oklch(0.85, 0.03, 110.0), glow: GREEN },
    Scheme { hull: oklch(0.55, 0.075, 50.0), accent: oklch(0.76, 0.11, 185.0), glow: CYAN },
];

const CARGO: [Oklch; 4] = [
    oklch(0.64, 0.12, 50.0),
    oklch(0.62, 0.08, 190.0),
    oklch(0.58, 0.09, 250.0),
    oklch(0.72, 0.07, 80.0),
];

/// One for each [`Finish`], in that order.
#[derive(Clone, Copy)]
pub(super) struct Materials([Material; 6]);

impl Materials {
    pub(super) fn new(
        faction: Seed,
        hull: Option<Oklch>,
        accent: Option<Oklch>,
        inks: &mut Inks,
    ) -> Self {
        let mut dice = Dice::new(faction.child("colors"));
        let scheme = dice.pick(SCHEMES);
        let [own_hull, own_accent] =
            [scheme.hull, scheme.accent].map(|color| color.turned(dice.within(12.0)));
        // Pure black and white leave no room for shades on one side.
        let shadable = |color: Oklch| color.with_lightness(color.l.clamp(0.34, 0.88));
        let hull = hull.map_or(own_hull, shadable);
        let accent = accent.map_or_else(|| standing_out(own_accent, hull), shadable);
        let metal = oklch(0.5, 0.03, 268.0).mix(hull.with_lightness(0.5), 0.12);
        let contrast = |color: &Oklch| gap(*color, hull).min(gap(*color, accent));
        let cargo =
            CARGO.into_iter().max_by(|a, b| contrast(a).total_cmp(&contrast(b))).unwrap_or(accent);
        // Glass must not match a coloured hull, and pink glass reads as flesh.
        let tint = match hull.h.rem_euclid(360.0) {
            170.0..280.0 if hull.c > GREYEST_PAINT => AMBER + 15.0,
            ..170.0 if hull.c > GREYEST_PAINT => CYAN,
            _ if scheme.glow == PINK => CYAN,
            _ => scheme.glow,
        };

        let painted = |color: Oklch| {
            Paint::new(if color.c > GREYEST_PAINT { Role::Cloth } else { Role::Metal }, color)
        };
        let hull = inks.of(painted(hull));
        let accent = inks.apart_from(painted(accent), &[hull]);
        Self([
            hull,
            accent,
            inks.apart_from(painted(metal), &[hull]),
            inks.apart_from(painted(cargo), &[accent]),
            inks.apart_from(Paint::new(Role::Glass, oklch(0.74, 0.15, tint)), &[hull]),
            inks.of(Paint::new(Role::Fire, oklch(0.77, 0.18, scheme.glow))),
        ])
    }

    pub(super) fn of(self, finish: Finish) -> Material {
        self.0[finish as usize]
    }
}

/// The accent, unless a written hull colour would swallow it.
fn standing_out(accent: Oklch, hull: Oklch) -> Oklch {
    match gap(accent, hull) {
        0.16.. => accent,
        _ if hull.l > 0.68 => oklch(0.5, 0.13, hull.h + 180.0),
        _ => oklch(0.84, 0.03, 90.0),
    }
}

/// How unlike two colours look.
fn gap(one: Oklch, other: Oklch) -> f32 {
    one.to_lab().into_iter().zip(other.to_lab()).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}
