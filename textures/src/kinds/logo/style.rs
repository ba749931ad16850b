//! What sets each type of logo apart, and what the seed picks for it.

use seedkiln_core::Seed;

use super::LogoType;
use crate::FontType;
use crate::color::inks::Material;
use crate::color::oklch::{Oklch, oklch};
use crate::color::palette::PaletteFamily;
use crate::color::role::Role;
use crate::draw::prelude::*;
use crate::kinds::font::DARK_LETTERS;

/// Lengths are in units: the size that one of the font's pixels is enlarged to.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) font: FontType,
    /// How far corners are rounded.
    pub(super) rounding: f32,
    /// How much is added to each side of a stroke.
    pub(super) weight: f32,
    /// The width of the sloping edge.
    pub(super) bevel: f32,
    /// How much of the letters' sides shows below them.
    pub(super) depth: f32,
    /// Pixels to the right for each pixel up.
    pub(super) slant: f32,
    /// Room for ornaments above, beside and below the letters.
    pub(super) room: [f32; 3],
}

const USUAL: Style = Style {
    font: FontType::Bold,
    rounding: 0.0,
    weight: 0.0,
    bevel: 0.4,
    depth: 0.8,
    slant: 0.0,
    room: [0.5; 3],
};

impl Style {
    /// The weight in pixels. It tends to round down, so that small letters keep their holes.
    pub(super) fn growth(&self, unit: i32) -> i32 {
        (self.weight * unit as f32 + 0.25) as i32
    }
}

impl LogoType {
    pub(super) fn style(self) -> Style {
        let font = FontType::Serif;
        match self {
            Self::Gold => Style { font, weight: 0.2, bevel: 0.5, ..USUAL },
            Self::Stone => Style { depth: 1.1, bevel: 0.45, ..USUAL },
            Self::Ice => Style { depth: 0.6, room: [0.6, 0.5, 1.8], ..USUAL },
            Self::Fire => Style {
                font: FontType::Gothic,
                weight: 0.2,
                bevel: 0.25,
                depth: 0.5,
                room: [4.5, 0.8, 0.5],
                ..USUAL
            },
            Self::Neon => Style {
                font: FontType::Plain,
                rounding: 0.5,
                bevel: 0.3,
                depth: 0.0,
                room: [2.2, 3.2, 1.5],
                ..USUAL
            },
            Self::Wood => {
                Style { font, weight: 0.2, bevel: 0.25, depth: 0.5, room: [1.5, 4.0, 1.5], ..USUAL }
            }
            Self::Candy => Style {
                rounding: 0.7,
                weight: 0.2,
                bevel: 0.7,
                depth: 0.6,
                room: [0.8; 3],
                ..USUAL
            },
            Self::Chrome => {
                Style { font: FontType::Tech, weight: 0.4, bevel: 0.2, slant: 0.25, ..USUAL }
            }
        }
    }
}

/// How the letters of a line sit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Baseline {
    Level,
    /// Highest in the middle.
    Arched,
    /// Every other letter is raised.
    Bouncing,
}

/// One seed's choices.
pub(super) struct Look {
    pub(super) kind: LogoType,
    pub(super) seed: Seed,
    pub(super) baseline: Baseline,
    /// The letters' own, taken in turn by lines of neon and by letters of candy.
    pub(super) letters: Vec<Material>,
    /// A second material on the letters: moss, flame, or the ground that chrome reflects.
    pub(super) accent: Material,
    /// What lies behind and round the letters.
    pub(super) backing: Material,
    pub(super) white: Material,
    /// In a palette of one hue, only ink parts a letter from what is round it.
    pub(super) is_one_hue: bool,
}

const fn paint(role: Role, lightness: f32, chroma: f32, hue: f32) -> Paint {
    Paint::new(role, oklch(lightness, chroma, hue))
}

/// Pink, orange, green, blue and violet.
const SWEETS: [Paint; 5] = [
    paint(Role::Cloth, 0.7, 0.2, 0.0),
    paint(Role::Gold, 0.8, 0.16, 72.0),
    paint(Role::Leaf, 0.76, 0.19, 142.0),
    paint(Role::Glass, 0.73, 0.14, 232.0),
    paint(Role::Cloth, 0.68, 0.18, 310.0),
];
const SANDSTONE: Paint = paint(Role::Sand, 0.72, 0.06, 75.0);
const PINE: Paint = paint(Role::Sand, 0.85, 0.09, 82.0);

impl Look {
    pub(super) fn new(kind: LogoType, color: Option<Oklch>, seed: Seed, inks: &mut Inks) -> Self {
        use Baseline::{Arched, Bouncing, Level};
        let mut dice = Dice::new(seed.child("look"));
        let mut sweets = SWEETS;
        dice.shuffle(&mut sweets);
        let (mut letters, mut accent, mut backing) = match kind {
            LogoType::Gold => (vec![GOLD.turned(dice.within(6.0))], BRONZE, dice.pick(GEMS)),
            LogoType::Stone => (
                vec![dice.pick([STONE, STONE.mix(AZURE, 0.12), SANDSTONE]).shade(0.4)],
                LEAF.turned(-dice.between(0.0, 20.0)),
                NIGHT,
            ),
            LogoType::Ice => (
                vec![ICE.turned(dice.between(-12.0, 25.0))],
                AZURE,
                dice.pick([AZURE, AZURE.turned(25.0)]),
            ),
            LogoType::Fire => (vec![GOLD], FIRE.turned(dice.within(6.0)), RUBY),
            LogoType::Neon => (sweets[..2].to_vec(), sweets[2], NIGHT),
            LogoType::Wood => (
                vec![dice.pick([PINE, PINE, BONE])],
                LEAF,
                WOOD.turned(dice.within(14.0)).shade(dice.within(0.3)),
            ),
            LogoType::Candy => (
                sweets[..dice.pick([1, 5, 5])].to_vec(),
                WHITE,
                dice.pick([VIOLET, RUBY.turned(-25.0)]),
            ),
            LogoType::Chrome => (
                vec![dice.pick([ICE.turned(30.0), STEEL.mix(AZURE, 0.3)])],
                dice.pick([SWEETS[0], SWEETS[1], SWEETS[4]]),
                dice.pick([VIOLET, AZURE, RUBY]),
            ),
        };
        if let Some(color) = color {
            letters = vec![Paint::new(Role::Cloth, color)];
            if matches!(kind, LogoType::Gold | LogoType::Fire | LogoType::Ice) {
                accent = letters[0].shade(-0.8);
            }
            if matches!(kind, LogoType::Fire | LogoType::Ice) {
                backing = letters[0].shade(-1.5);
            }
            if color.l < DARK_LETTERS {
                backing = if kind == LogoType::Wood { PINE } else { WHITE };
            }
        }
        let baseline = match kind {
            LogoType::Candy => Bouncing,
            LogoType::Stone => dice.pick([Level, Arched, Bouncing]),
            LogoType::Neon | LogoType::Chrome | LogoType::Wood => Level,
            _ => dice.pick([Level, Arched]),
        };
        let letters = Vec::from_iter(letters.into_iter().map(|paint| inks.of(paint)));
        let (accent, backing) = (
            inks.of(accent),
            inks.apart_from(backing, if kind == LogoType::Wood { &letters } else { &[] }),
        );
        let is_one_hue = inks.palette().family() == PaletteFamily::OneHue;
        Self { kind, seed, baseline, letters, accent, backing, white: inks.of(WHITE), is_one_hue }
    }
}
