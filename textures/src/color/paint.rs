//! What things are made of: a role, and the colour that it has with no palette.

use seedkiln_core::SettingError;

use super::oklch::{Oklch, Rgba, lab_of, oklch};
use super::role::Role;
use crate::{Color, Fact, Palette};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub(crate) role: Role,
    /// Its base tone.
    pub(crate) color: Oklch,
}

/// Declares paints for Rust and, by their names in lower case, for figure files.
macro_rules! paints {
    ($($name:ident: $role:ident $l:literal $c:literal $h:literal,)*) => {
        $(pub(crate) const $name: Paint = Paint::new(Role::$role, oklch($l, $c, $h));)*
        const NAMED: &[(&str, Paint)] = &[$((stringify!($name), $name)),*];
    };
}

// Role, lightness, chroma and hue.
paints! {
    INK: Ink 0.2 0.035 300.0,
    GOLD: Gold 0.79 0.155 80.0,
    BRONZE: Gold 0.64 0.115 55.0,
    STEEL: Metal 0.76 0.035 245.0,
    IRON: Metal 0.55 0.03 262.0,
    STONE: Stone 0.66 0.025 270.0,
    WOOD: Wood 0.52 0.09 55.0,
    BONE: Bone 0.86 0.04 88.0,
    PAPER: Bone 0.87 0.06 84.0,
    WHITE: Bone 0.96 0.01 90.0,
    RUBY: Cloth 0.58 0.21 22.0,
    FIRE: Fire 0.68 0.2 42.0,
    LEAF: Leaf 0.63 0.16 143.0,
    AZURE: Cloth 0.59 0.17 254.0,
    ICE: Glass 0.79 0.12 215.0,
    VIOLET: Cloth 0.57 0.2 305.0,
    NIGHT: Cloth 0.3 0.05 285.0,
}

pub(crate) const GEMS: [Paint; 4] = [RUBY, AZURE, LEAF, VIOLET];

impl Paint {
    pub(crate) const fn new(role: Role, color: Oklch) -> Self {
        Self { role, color }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, paint)| paint)
    }

    /// The same role in another colour.
    pub(crate) fn colored(self, color: Oklch) -> Self {
        Self { color, ..self }
    }

    /// See [`Oklch::shade`].
    pub(crate) fn shade(self, steps: f32) -> Self {
        self.colored(self.color.shade(steps))
    }

    /// With its hue turned.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        self.colored(self.color.turned(degrees))
    }

    /// `share` of the way to another's colour.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        self.colored(self.color.mix(other.color, share))
    }
}

/// The paint that the keys `color` and `hue` ask for, if either does.
pub(crate) fn asked_paint(
    color: Option<Color>,
    hue: Option<f64>,
) -> Result<Option<Paint>, SettingError> {
    check_alone(["hue", "color"], hue.is_some() && color.is_some())?;
    let color = hue.map(color_of_hue).or(color.map(Oklch::from));
    Ok(color.map(|color| Paint::new(Role::Cloth, color)))
}

/// Refuses a key for a hue beside the key for the same thing's colour.
pub(crate) fn check_alone([hue, color]: [&str; 2], has_both: bool) -> Result<(), SettingError> {
    let both = || SettingError::new(format!("`{hue}` and `{color}` are both given"), "remove one");
    if has_both { Err(both().in_key(hue)) } else { Ok(()) }
}

/// A full, middling colour for a hue as CSS counts it, in degrees.
pub(crate) fn color_of_hue(hue: f64) -> Oklch {
    let pure = Oklch::from(Color::hsl(hue as f32, 70.0, 50.0));
    // Yellow turns to olive if it is made as dark as blue.
    oklch(0.33 + 0.4 * pure.l, pure.c.min(0.16), pure.h)
}

/// The colour to write in on this ground, as `#rrggbb`.
pub(crate) fn text_color_on(ground: Rgba, palette: &Palette) -> Fact {
    let [red, green, blue, _] = text_color(ground, palette);
    Fact::Text(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// False for the middle tones of a small palette, from which none of its colours stands out.
pub(crate) fn can_carry_text(ground: Rgba, palette: &Palette) -> bool {
    lightness_gap(text_color(ground, palette), ground) >= 0.33
}

fn text_color(ground: Rgba, palette: &Palette) -> Rgba {
    let gap = |ink: &Rgba| lightness_gap(*ink, ground);
    let best = |inks: Vec<Rgba>| inks.into_iter().max_by(|a, b| gap(a).total_cmp(&gap(b)));
    best(palette.colors().map(Color::to_rgba).collect())
        .or_else(|| best(vec![[28, 18, 36, 255], [255, 250, 235, 255]]))
        .unwrap_or_default()
}

fn lightness_gap(one: Rgba, other: Rgba) -> f32 {
    (lab_of(one)[0] - lab_of(other)[0]).abs()
}
