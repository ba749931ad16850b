//! The middle shades of what things are made of, and the choices among them.

use seedkiln_core::SettingError;

use crate::color::oklch::{Oklch, Rgba, lab_of, oklch};
pub(crate) use crate::draw::dice::Dice;
use crate::{Color, Fact, Palette};

pub(crate) const GOLD: Oklch = oklch(0.79, 0.155, 80.0);
pub(crate) const BRONZE: Oklch = oklch(0.64, 0.115, 55.0);
pub(crate) const STEEL: Oklch = oklch(0.76, 0.035, 245.0);
pub(crate) const IRON: Oklch = oklch(0.55, 0.03, 262.0);
pub(crate) const STONE: Oklch = oklch(0.66, 0.025, 270.0);
pub(crate) const WOOD: Oklch = oklch(0.52, 0.09, 55.0);
pub(crate) const BONE: Oklch = oklch(0.86, 0.04, 88.0);
pub(crate) const PAPER: Oklch = oklch(0.87, 0.06, 84.0);
pub(crate) const RUBY: Oklch = oklch(0.58, 0.21, 22.0);
pub(crate) const FIRE: Oklch = oklch(0.68, 0.2, 42.0);
pub(crate) const LEAF: Oklch = oklch(0.63, 0.16, 143.0);
pub(crate) const AZURE: Oklch = oklch(0.59, 0.17, 254.0);
pub(crate) const ICE: Oklch = oklch(0.79, 0.12, 215.0);
pub(crate) const VIOLET: Oklch = oklch(0.57, 0.2, 305.0);
pub(crate) const NIGHT: Oklch = oklch(0.3, 0.05, 285.0);
pub(crate) const GEMS: [Oklch; 4] = [RUBY, AZURE, LEAF, VIOLET];

/// The colour that the keys `color` and `hue` ask for, if either does.
pub(crate) fn asked_color(
    color: Option<Color>,
    hue: Option<f64>,
) -> Result<Option<Oklch>, SettingError> {
    match (color, hue) {
        (Some(_), Some(_)) => {
            Err(SettingError::new("`hue` and `color` are both given", "remove one").in_key("hue"))
        }
        (_, Some(hue)) => {
            let pure = Oklch::from(Color::hsl(hue as f32, 70.0, 50.0));
            // Yellow turns to olive if it is made as dark as blue.
            Ok(Some(oklch(0.33 + 0.4 * pure.l, pure.c.min(0.16), pure.h)))
        }
        _ => Ok(color.map(Oklch::from)),
    }
}

/// The colour to write in on this ground, as `#rrggbb`.
pub(crate) fn ink_on(ground: Rgba, palette: &Palette) -> Fact {
    let gap = |ink: &Rgba| (lab_of(*ink)[0] - lab_of(ground)[0]).abs();
    let best = |inks: Vec<Rgba>| inks.into_iter().max_by(|a, b| gap(a).total_cmp(&gap(b)));
    let [red, green, blue, _] = best(palette.colors().map(Color::to_rgba).collect())
        .or_else(|| best(vec![[28, 18, 36, 255], [255, 250, 235, 255]]))
        .unwrap_or_default();
    Fact::Text(format!("#{red:02x}{green:02x}{blue:02x}"))
}
