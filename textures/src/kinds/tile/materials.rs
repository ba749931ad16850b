//! What each kind of ground is made of. [`Ground::inks`] turns an entry into colours.

use super::patch::Patch;
use super::seeds::Seeds;
use super::{TileType, built, ground, liquid};
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::color::paint::Paint;
use crate::color::palette::pico_8::*;
use crate::color::role::Role;

pub(crate) struct Ground {
    pub(crate) paint: Paint,
    /// The middle ones lie close together, so that sprites stand out from the ground.
    pub(super) tones: Tones,
    /// Its pebbles, soil, mortar, nails, foam or crust.
    pub(super) second: Second,
    /// How many [steps](Oklch::shade) the second material's shade and light lie from its base.
    pub(super) second_contrast: f32,
    /// Its usual neighbour, whose colours it avoids. The order is fixed, so that a tile has one
    /// set of colours whatever lies beside it.
    pub(super) apart_from: Option<TileType>,
    /// Of two materials, the one in the higher layer lies on top and shapes their edge.
    pub(crate) layer: u8,
    pub(crate) form: Form,
    /// Its colours in PICO-8's palette.
    pub(super) pico_8: Written<Rgba>,
    /// Its colours in a palette of four values, from 0 for the darkest. Usual neighbours differ in
    /// their base, or else in their marks, as the two lightest may be
    /// nearly alike.
    pub(super) four_values: Written<u8>,
    /// Draws it from above in high detail, unless `floors.txt` does.
    pub(super) draw: Option<fn(&mut Patch, Seeds)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// It animates.
    Liquid,
    /// Its edge wanders.
    Loose,
    /// Laid, with round corners.
    Cobbled,
    /// Laid, with square corners.
    Squared,
}

/// How each tone of a ramp comes from the base.
#[derive(Clone, Copy)]
pub(super) enum Tones {
    /// So many [steps](Oklch::shade) along its shades.
    Shades([f32; 6]),
    Shifted([Shift; 6]),
}

#[derive(Clone, Copy)]
pub(super) enum Second {
    Same,
    /// Whatever the main colour is.
    Fixed(Oklch),
    Shifted(Shift),
}

/// Both ramps, written out for a palette that is too small to choose them from.
#[derive(Clone, Copy)]
pub(super) struct Written<T> {
    /// Line, deep, shade, base, lit and glint.
    pub(super) main: [T; 6],
    /// Shade, base and lit.
    pub(super) second: [T; 3],
}

/// A change of colour.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// Added to lightness.
    pub(super) lighter: f32,
    /// Multiplies chroma.
    pub(super) chroma: f32,
    /// Degrees of hue.
    pub(super) turn: f32,
}

impl Ground {
    /// As data files name it: a type of tile, or a material that is never a floor.
    pub(super) fn named(name: &str) -> &'static Self {
        match name {
            "cave" => &CAVE,
            "hedge" => &HEDGE,
            _ => name.parse::<TileType>().expect("the name of a material").ground(),
        }
    }

    pub(crate) fn is_laid(&self) -> bool {
        matches!(self.form, Form::Cobbled | Form::Squared)
    }
}

impl TileType {
    pub(crate) fn ground(self) -> &'static Ground {
        match self {
            Self::Grass => &GRASS,
            Self::Dirt => &DIRT,
            Self::Sand => &SAND,
            Self::Water => &WATER,
            Self::Snow => &SNOW,
            Self::Stone => &STONE,
            Self::Brick => &BRICK,
            Self::Wood => &WOOD,
            Self::Metal => &METAL,
            Self::Lava => &LAVA,
            Self::Flagstone => &FLAGSTONE,
            Self::Soil => &SOIL,
            Self::Carpet => &CARPET,
            Self::Ice => &ICE,
        }
    }
}

const GRASS: Ground = Ground {
    paint: Paint::new(Role::Grass, oklch(0.64, 0.13, 138.0)),
    tones: Tones::Shades([-1.7, -1.0, -0.5, 0.0, 0.45, 0.95]),
    second: Second::Fixed(oklch(0.5, 0.065, 70.0)),
    second_contrast: 0.7,
    apart_from: None,
    layer: 6,
    form: Form::Loose,
    pico_8: Written { main: [NAVY, NAVY, PINE, PINE, GREEN, GREEN], second: [PLUM, BROWN, BROWN] },
    four_values: Written { main: [0, 1, 1, 2, 2, 3], second: [1, 3, 3] },
    draw: Some(ground::grass),
};

const DIRT: Ground = Ground {
    paint: Paint::new(Role::Soil, oklch(0.56, 0.075, 60.0)),
    tones: Tones::Shades([-1.6, -0.8, -0.32, 0.0, 0.32, 0.8]),
    second: Second::Shifted(Shift { lighter: 0.07, chroma: 0.45, turn: 8.0 }),
    second_contrast: 0.75,
    apart_from: Some(TileType::Grass),
    layer: 3,
    form: Form::Loose,
    pico_8: Written {
        main: [PLUM, PLUM, BROWN, BROWN, BROWN, ORANGE],
        second: [PLUM, ORANGE, PEACH],
    },
    four_values: Written { main: [0, 0, 1, 1, 1, 2], second: [0, 2, 2] },
    draw: Some(ground::dirt),
};

const SAND: Ground = Ground {
    paint: Paint::new(Role::Sand, oklch(0.84, 0.085, 86.0)),
    tones: Tones::Shades([-1.6, -0.8, -0.36, 0.0, 0.32, 0.7]),
    second: Second::Shifted(Shift { lighter: 0.07, chroma: 0.45, turn: 8.0 }),
    second_contrast: 0.75,
    apart_from: Some(TileType::Dirt),
    layer: 5,
    form: Form::Loose,
    pico_8: Written {
        main: [BROWN, BROWN, ORANGE, PEACH, PEACH, WHITE],
        second: [BROWN, PEACH, WHITE],
    },
    four_values: Written { main: [1, 1, 2, 3, 3, 3], second: [2, 3, 3] },
    draw: Some(ground::sand),
};

const WATER: Ground = Ground {
    paint: Paint::new(Role::Water, oklch(0.58, 0.125, 243.0)),
    tones: Tones::Shades([-1.3, -0.7, -0.25, 0.0, 0.5, 1.3]),
    second: Second::Shifted(Shift { lighter: 0.26, chroma: 0.65, turn: -26.0 }),
    second_contrast: 0.8,
    apart_from: Some(TileType::Grass),
    layer: 1,
    form: Form::Liquid,
    pico_8: Written {
        main: [NAVY, NAVY, BLUE, BLUE, SILVER, WHITE],
        second: [BLUE, SILVER, WHITE],
    },
    four_values: Written { main: [0, 0, 1, 1, 2, 3], second: [2, 3, 3] },
    draw: Some(liquid::water),
};

const SNOW: Ground = Ground {
    paint: Paint::new(Role::Snow, oklch(0.93, 0.02, 240.0)),
    // Shadows on snow are the sky's blue.
    tones: Tones::Shifted([
        Shift { lighter: -0.3, chroma: 3.6, turn: 18.0 },
        Shift { lighter: -0.16, chroma: 2.9, turn: 9.6 },
        Shift { lighter: -0.06, chroma: 1.8, turn: 3.6 },
        Shift { lighter: 0.0, chroma: 1.0, turn: 0.0 },
        Shift { lighter: 0.035, chroma: 0.4, turn: -2.1 },
        Shift { lighter: 0.07, chroma: 0.0, turn: -4.2 },
    ]),
    second: Second::Same,
    second_contrast: 1.0,
    apart_from: None,
    layer: 13,
    form: Form::Loose,
    pico_8: Written {
        main: [LILAC, LILAC, SILVER, WHITE, WHITE, WHITE],
        second: [SILVER, WHITE, WHITE],
    },
    four_values: Written { main: [1, 1, 2, 3, 3, 3], second: [2, 3, 3] },
    draw: Some(ground::snow),
};

const STONE: Ground = Ground {
    paint: Paint::new(Role::Stone, oklch(0.61, 0.018, 260.0)),
    tones: Tones::Shades([-1.9, -1.0, -0.35, 0.0, 0.35, 0.9]),
    second: Second::Same,
    second_contrast: 1.0,
    apart_from: None,
    layer: 7,
    form: Form::Cobbled,
    pico_8: Written {
        main: [NAVY, SLATE, LILAC, LILAC, LILAC, SILVER],
        second: [SLATE, LILAC, SILVER],
    },
    four_values: Written { main: [1, 1, 2, 2, 3, 3], second: [1, 2, 3] },
    draw: Some(built::stone),
};

const BRICK: Ground = Ground {
    paint: Paint::new(Role::Stone, oklch(0.55, 0.11, 36.0)),
    tones: Tones::Shades([-1.9, -0.9, -0.3, 0.0, 0.3, 0.8]),
    second: Second::Shifted(Shift { lighter: -0.14, chroma: 0.3, turn: 0.0 }),
    second_contrast: 0.5,
    apart_from: None,
    layer: 9,
    form: Form::Squared,
    pico_8: Written {
        main: [NAVY, PLUM, BROWN, BROWN, BROWN, ORANGE],
        second: [PLUM, PLUM, BROWN],
    },
    four_values: Written { main: [0, 1, 2, 2, 2, 3], second: [1, 1, 1] },
    draw: Some(built::brick),
};

const WOOD: Ground = Ground {
    paint: Paint::new(Role::Wood, oklch(0.6, 0.095, 62.0)),
    tones: Tones::Shades([-2.1, -0.95, -0.35, 0.0, 0.3, 0.7]),
    second: Second::Fixed(oklch(0.52, 0.015, 260.0)),
    second_contrast: 1.6,
    apart_from: None,
    layer: 11,
    form: Form::Squared,
    pico_8: Written {
        main: [PLUM, PLUM, BROWN, BROWN, BROWN, ORANGE],
        second: [NAVY, SLATE, SILVER],
    },
    four_values: Written { main: [0, 1, 1, 2, 2, 3], second: [0, 1, 3] },
    draw: Some(built::wood),
};

const METAL: Ground = Ground {
    paint: Paint::new(Role::Metal, oklch(0.6, 0.035, 240.0)),
    tones: Tones::Shades([-2.1, -1.1, -0.35, 0.0, 0.35, 1.4]),
    second: Second::Same,
    second_contrast: 1.0,
    apart_from: None,
    layer: 10,
    form: Form::Squared,
    pico_8: Written {
        main: [NAVY, SLATE, LILAC, LILAC, LILAC, SILVER],
        second: [SLATE, LILAC, SILVER],
    },
    four_values: Written { main: [0, 1, 2, 2, 3, 3], second: [1, 2, 3] },
    draw: Some(built::metal),
};

const LAVA: Ground = Ground {
    paint: Paint::new(Role::Fire, oklch(0.68, 0.2, 42.0)),
    // Heat runs from red to yellow.
    tones: Tones::Shifted([
        Shift { lighter: -0.27, chroma: 0.73, turn: -20.0 },
        Shift { lighter: -0.17, chroma: 0.83, turn: -14.0 },
        Shift { lighter: -0.08, chroma: 0.92, turn: -8.0 },
        Shift { lighter: 0.0, chroma: 1.0, turn: 0.0 },
        Shift { lighter: 0.1, chroma: 0.9, turn: 22.0 },
        Shift { lighter: 0.22, chroma: 0.78, turn: 52.0 },
    ]),
    second: Second::Shifted(Shift { lighter: -0.33, chroma: 0.3, turn: -22.0 }),
    second_contrast: 0.45,
    apart_from: None,
    layer: 0,
    form: Form::Liquid,
    pico_8: Written { main: [PLUM, RED, RED, ORANGE, ORANGE, YELLOW], second: [BLACK, NAVY, PLUM] },
    four_values: Written { main: [1, 1, 2, 3, 3, 3], second: [0, 0, 1] },
    draw: Some(liquid::lava),
};

const FLAGSTONE: Ground = Ground {
    paint: Paint::new(Role::Stone, oklch(0.66, 0.03, 70.0)),
    tones: Tones::Shades([-1.7, -0.95, -0.45, 0.0, 0.25, 0.7]),
    layer: 8,
    form: Form::Squared,
    four_values: Written { main: [0, 1, 1, 2, 2, 3], second: [1, 2, 3] },
    draw: None,
    ..STONE
};

const SOIL: Ground = Ground {
    paint: Paint::new(Role::Soil, oklch(0.56, 0.085, 52.0)),
    tones: Tones::Shades([-1.7, -1.1, -0.6, 0.0, 0.35, 0.8]),
    layer: 4,
    four_values: Written { main: [0, 1, 1, 2, 2, 3], second: [1, 3, 3] },
    draw: None,
    ..DIRT
};

pub(super) const WET_SOIL: Ground = Ground {
    paint: Paint::new(Role::Soil, oklch(0.42, 0.065, 42.0)),
    pico_8: Written { main: [BLACK, NAVY, NAVY, PLUM, PLUM, BROWN], second: [NAVY, BROWN, BROWN] },
    four_values: DIRT.four_values,
    ..SOIL
};

const CARPET: Ground = Ground {
    paint: Paint::new(Role::Cloth, oklch(0.48, 0.14, 18.0)),
    tones: Tones::Shades([-1.6, -0.9, -0.4, 0.0, 0.4, 1.0]),
    second: Second::Fixed(oklch(0.72, 0.12, 75.0)),
    second_contrast: 0.7,
    apart_from: None,
    layer: 12,
    form: Form::Squared,
    pico_8: Written {
        main: [NAVY, NAVY, NAVY, PLUM, RED, ORANGE],
        second: [BROWN, ORANGE, YELLOW],
    },
    four_values: Written { main: [0, 0, 0, 1, 2, 3], second: [2, 2, 3] },
    draw: None,
};

const ICE: Ground = Ground {
    paint: Paint::new(Role::Glass, oklch(0.82, 0.075, 222.0)),
    tones: Tones::Shades([-1.9, -1.0, -0.45, 0.0, 0.45, 1.4]),
    layer: 2,
    pico_8: Written {
        main: [NAVY, LILAC, LILAC, BLUE, WHITE, WHITE],
        second: [BLUE, WHITE, WHITE],
    },
    four_values: Written { main: [0, 1, 1, 2, 3, 3], second: [2, 3, 3] },
    draw: None,
    ..SNOW
};

const CAVE: Ground = Ground {
    paint: Paint::new(Role::Stone, oklch(0.45, 0.05, 300.0)),
    tones: Tones::Shades([-1.5, -1.0, -0.5, 0.0, 0.7, 1.4]),
    pico_8: Written {
        main: [BLACK, NAVY, NAVY, SLATE, LILAC, SILVER],
        second: [NAVY, SLATE, LILAC],
    },
    four_values: Written { main: [0, 0, 0, 1, 2, 3], second: [0, 1, 2] },
    draw: None,
    ..STONE
};

const HEDGE: Ground = Ground {
    paint: Paint::new(Role::Leaf, oklch(0.53, 0.13, 148.0)),
    tones: Tones::Shades([-2.0, -1.4, -0.7, 0.0, 0.6, 1.3]),
    pico_8: Written {
        main: [BLACK, NAVY, NAVY, PINE, GREEN, YELLOW],
        second: [PLUM, BROWN, BROWN],
    },
    four_values: Written { main: [0, 0, 0, 1, 2, 3], second: [0, 1, 2] },
    draw: None,
    ..GRASS
};
