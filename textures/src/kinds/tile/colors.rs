//! Each material's ramp. It depends on the settings alone, never on the seed or on a neighbour.

use super::TileType;
use super::seeds::{between, style_seed};
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::{Color, Palette};

/// An entry of a [`Ramp`].
pub(super) type Tone = usize;
/// Six tones from dark to light, then three of a second material: pebbles, soil, mortar, nails,
/// foam or crust.
pub(super) type Ramp = [Rgba; 9];

pub(super) const DEEP: Tone = 0;
pub(super) const DARK: Tone = 1;
pub(super) const DIM: Tone = 2;
pub(super) const BASE: Tone = 3;
pub(super) const LIGHT: Tone = 4;
pub(super) const BRIGHT: Tone = 5;
pub(super) const SECOND_DARK: Tone = 6;
pub(super) const SECOND: Tone = 7;
pub(super) const SECOND_LIGHT: Tone = 8;

/// Two steps darker, within the tone's own material.
pub(super) fn shadowed(tone: Tone) -> Tone {
    if tone > BRIGHT { SECOND_DARK } else { tone.saturating_sub(2).max(tone.min(DARK)) }
}

pub(super) fn ramp(kind: TileType, color: Option<Color>, style: &str, palette: &Palette) -> Ramp {
    use TileType::*;
    // Ground keeps its middle tones close together, so that sprites stand out from it.
    let hard = [-1.9, -1.0, -0.35, 0.0, 0.35, 0.9];
    let (usual, steps) = match kind {
        Grass => (oklch(0.64, 0.13, 138.0), [-1.7, -1.0, -0.5, 0.0, 0.45, 0.95]),
        Dirt => (oklch(0.56, 0.075, 60.0), [-1.6, -0.8, -0.32, 0.0, 0.32, 0.8]),
        Sand => (oklch(0.84, 0.085, 86.0), [-1.6, -0.8, -0.36, 0.0, 0.32, 0.7]),
        Water => (oklch(0.58, 0.125, 243.0), [-1.3, -0.7, -0.25, 0.0, 0.5, 1.3]),
        Snow => (oklch(0.93, 0.02, 240.0), hard),
        Stone => (oklch(0.61, 0.018, 260.0), hard),
        Brick => (oklch(0.55, 0.11, 36.0), [-1.9, -0.9, -0.3, 0.0, 0.3, 0.8]),
        Wood => (oklch(0.6, 0.095, 62.0), [-2.1, -0.95, -0.35, 0.0, 0.3, 0.7]),
        Metal => (oklch(0.6, 0.035, 240.0), [-2.1, -1.1, -0.35, 0.0, 0.35, 1.4]),
        Lava => (oklch(0.68, 0.2, 42.0), hard),
    };
    let base = color.map_or_else(|| tinted(usual, style), Oklch::from);
    let shifted = |[lighter, chroma, turn]: [f32; 3]| {
        oklch((base.l + lighter).clamp(0.05, 0.995), base.c * chroma, base.h + turn)
    };
    let main = match kind {
        // Shadows on snow are the sky's blue, and heat runs from red to yellow.
        Snow => [(-0.3, 3.6), (-0.16, 2.9), (-0.06, 1.8), (0.0, 1.0), (0.035, 0.4), (0.07, 0.0)]
            .map(|(lighter, chroma)| shifted([lighter, chroma, -60.0 * lighter])),
        Lava => {
            [(-0.27, -20.0), (-0.17, -14.0), (-0.08, -8.0), (0.0, 0.0), (0.1, 22.0), (0.22, 52.0)]
                .map(|(lighter, turn): (f32, f32)| shifted([lighter, 1.0 - lighter.abs(), turn]))
        }
        _ => steps.map(|step| base.shade(step)),
    };
    let (second, spread) = match kind {
        Grass => (oklch(0.5, 0.065, 70.0), 0.7),
        Dirt | Sand => (shifted([0.07, 0.45, 8.0]), 0.75),
        Water => (shifted([0.26, 0.65, -26.0]), 0.8),
        Brick => (shifted([-0.14, 0.3, 0.0]), 0.5),
        Wood => (oklch(0.52, 0.015, 260.0), 1.6),
        Lava => (shifted([-0.33, 0.3, -22.0]), 0.45),
        Snow | Stone | Metal => (base, 1.0),
    };
    // A fixed order of rivals keeps usual neighbours apart, yet gives a tile one set of colours.
    let rival = match kind {
        Dirt | Water => Some(Grass),
        Sand => Some(Dirt),
        _ => None,
    };
    let rival = rival.map(|rival| ramp(rival, None, style, palette));
    let rivals = Vec::from_iter(rival.as_ref().map(|ramp| &ramp[..=BRIGHT]));
    let mut main = palette.fit(main, &rivals);
    let mut second = palette.shades(second, [-spread, 0.0, spread]);
    keep_marks(kind, &mut main, palette);
    if kind == Brick && main[DIM..].contains(&second[0]) {
        second[0] = darker_than(main[DIM], palette);
    }
    std::array::from_fn(|tone| if tone <= BRIGHT { main[tone] } else { second[tone - SECOND_DARK] })
}

/// A small palette merges close tones, which would leave a flat square.
fn keep_marks(kind: TileType, main: &mut [Rgba; 6], palette: &Palette) {
    if kind == TileType::Water && main[LIGHT] == main[BASE] {
        main[LIGHT] = main[BRIGHT];
    } else if main[DIM] == main[LIGHT] {
        let darker = main[..DIM].iter().rev().find(|&&color| color != main[BASE]).copied();
        let darker = darker.unwrap_or_else(|| darker_than(main[BASE], palette));
        let merged = main[BASE];
        main[..BASE].iter_mut().filter(|color| **color == merged).for_each(|color| *color = darker);
    }
}

/// The palette's first other colour down the ramp of `color`, if it has one.
fn darker_than(color: Rgba, palette: &Palette) -> Rgba {
    let start = Oklch::from(Color::rgb(color[0], color[1], color[2]));
    let mut shades = (1..=8).map(|step| palette.shades(start, [-0.5 * step as f32])[0]);
    shades.find(|&shade| shade != color).unwrap_or(color)
}

fn tinted(usual: Oklch, style: &str) -> Oklch {
    if style_seed(style) == style_seed("") {
        return usual;
    }
    let mut random = style_seed(style).child("tint").random();
    let mut stray = |most: f32| between(&mut random, -most, most);
    oklch(usual.l + stray(0.025), usual.c * (0.95 + stray(0.15)), usual.h + stray(10.0))
}
