//! The art in a card's window: a charge, what supports it, and a backdrop.

mod backdrop;
mod beasts;
mod charges;
mod signs;

use seedkiln_core::Seed;

use self::backdrop::Mood;
use self::charges::CHARGES;
use crate::Area;
use crate::draw::prelude::*;

/// Draws the emblem, and names its charge. The title is in lower case.
pub(super) fn draw(title: &str, seed: Seed, area: Area, inks: &mut Inks) -> (Canvas, &'static str) {
    let (charge, asked_mood) = charges::named(title);
    let charges: &'static [_] = &CHARGES;
    let charge = charge.or(seed.child("charge").random().pick(charges)).unwrap_or(&charges[0]);
    let mut dice = Dice::new(seed.child("backdrop"));
    let mut canvas = Canvas::new(area.width, area.height);
    backdrop::draw(&mut canvas, asked_mood.unwrap_or(dice.pick(Mood::ALL)), &mut dice, inks);

    let mut figure = Figure::default();
    let tint = asked_mood.and_then(Mood::tint).filter(|_| charge.name() != "flame");
    (charge.design)(&mut figure, &mut Dice::new(seed.child("design")), tint);
    let scale = (area.height as f32 / 226.0).min(area.width as f32 / 300.0);
    let mut layers = vec![figure];
    // These are too slim to hide the roots of a pair of wings, or stand on the ground.
    let stands_alone = "sword arrow axe hammer tower tree moon bolt snowflake sun";
    if !stands_alone.split(' ').any(|name| name == charge.name()) {
        layers.insert(0, supporters(&mut Dice::new(seed.child("supporters"))));
    }
    for figure in layers {
        let mut layer = Canvas::new(area.width, area.height);
        let origin = at(area.width as f32, area.height as f32) / 2.0;
        figure.draw(&mut layer, inks, View { origin, scale });
        layer.tidy();
        layer.outline();
        canvas.overlay(&layer, 0, 0);
    }
    (canvas, charge.name())
}

fn supporters(dice: &mut Dice) -> Figure {
    let mut figure = Figure::default();
    match dice.pick([0, 1, 2, 3, 4]) {
        0 => {
            let down = dice.pick([BONE, STEEL]).shade(-0.3);
            for (angle, reach) in [(118.0, 0.7), (96.0, 0.84), (74.0, 0.98), (52.0, 1.14)] {
                let feather = polygon(mirrored(&path("0,-124 ~30,-84 12,0"))).turned(angle);
                figure.add(feather.placed(36.0, 14.0, reach).paired(), down, Round(12.0));
            }
        }
        1 => {
            let mut sword = Figure::default();
            sword.add(polygon(mirrored(&path("0,-160 12,-138 12,104"))), STEEL, Ridge);
            sword.add(stroke(path("0,104 0,144"), 7.0), WOOD, Round(7.0));
            sword.add(
                stroke(path("-24,108 24,108"), 6.5).and(disc(0.0, 146.0, 10.0)),
                GOLD,
                Round(7.0),
            );
            figure = sword.map(|shape| shape.turned(54.0).paired());
        }
        2 => {
            let leaf = dice.pick([LEAF, GOLD]);
            for step in 0..6 {
                let sprig =
                    polygon(path("0,16 ~-26,-4 -14,-26 ~2,-14 0,4 ~8,-22 28,-22 ~26,8 0,16"));
                let sprig = sprig.placed(100.0, 0.0, 1.0).turned(step as f32 * 18.0 - 34.0);
                figure.add(sprig.placed(16.0, 4.0, 1.0).paired(), leaf, Round(9.0));
            }
        }
        _ => {}
    }
    figure
}
