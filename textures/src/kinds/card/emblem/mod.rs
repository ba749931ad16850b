//! The art in a card's window: a charge, what supports it, and a backdrop.

mod backdrop;
mod charges;

use std::sync::LazyLock;

use seedkiln_core::Seed;

use self::backdrop::Mood;
use self::charges::CHARGES;
use crate::Area;
use crate::draw::prelude::*;
use crate::kinds::icon;

/// The charges that are no icon.
static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
    let own = [data_file!("beasts.fig"), data_file!("court.fig"), data_file!("nature.fig")];
    Figures::built_in(&[&[icon::parts()], &own[..]].concat())
});
/// The width and height that a charge and its supporters need, in a figure's units.
const ROOM: Point = at(300.0, 226.0);
/// These are too slim to hide the roots of a pair of wings, or stand on the ground.
const WITHOUT_SUPPORTERS: [&str; 10] =
    ["sword", "arrow", "axe", "hammer", "tower", "tree", "moon", "bolt", "snowflake", "sun"];

/// Draws the emblem, and names its charge. The title is in lower case.
pub(super) fn draw(title: &str, seed: Seed, area: Area, inks: &mut Inks) -> (Canvas, &'static str) {
    let (charge, asked_mood) = charges::named(title);
    let charges: &'static [_] = &CHARGES;
    let charge = charge.or(seed.child("charge").random().pick(charges)).unwrap_or(&charges[0]);
    let mut dice = Dice::new(seed.child("backdrop"));
    let mut canvas = Canvas::new(area.width, area.height);
    backdrop::draw(&mut canvas, asked_mood.unwrap_or(dice.pick(Mood::ALL)), &mut dice, inks);

    let name = charge.name();
    let inputs = Inputs::new().paint("main", asked_mood.and_then(Mood::tint));
    let figures = if FIGURES.has(name) { &FIGURES } else { &icon::FIGURES };
    let supporters = (!WITHOUT_SUPPORTERS.contains(&name))
        .then(|| FIGURES.build("supporters", seed, &Inputs::new()));
    let size = at(area.width as f32, area.height as f32);
    let view = View { origin: size / 2.0, scale: (size.x / ROOM.x).min(size.y / ROOM.y) };
    for figure in supporters.into_iter().chain([figures.build(name, seed, &inputs)]) {
        let mut layer = Canvas::new(area.width, area.height);
        figure.draw_sprite(&mut layer, inks, view);
        canvas.overlay(&layer, 0, 0);
    }
    (canvas, name)
}
