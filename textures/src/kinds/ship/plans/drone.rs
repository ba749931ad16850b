//! One staring eye in a small shell, with claws, rotors, panels or fins.

use crate::kinds::ship::canvas::{Cell, Paint};
use crate::kinds::ship::faction::Sweep;
use crate::kinds::ship::yard::{Yard, pod};

pub(super) fn build(yard: &mut Yard) {
    let y = yard.dice.between(42.0, 48.0);
    let radius = yard.dice.between(19.0, 23.0) * yard.style.girth;
    let limbs: fn(&mut Yard, f32) = yard.dice.pick([claws, rotors, panels, fins, legs]);
    limbs(yard, y);
    let tail = pod(0.0, [y, y + radius + yard.dice.between(3.0, 10.0)], 11.0).taper(0.1, 0.4);
    let paint = yard.dice.pick([Paint::Metal, Paint::Accent]);
    yard.add(tail.paint(paint));
    if yard.dice.chance(0.6) {
        yard.dome([0.0, y], radius, Paint::Hull);
    } else {
        yard.add(pod(0.0, [y - radius - 8.0, y + radius], radius - 1.0).taper(0.38, 0.35));
    }
    let eye = yard.dice.between(9.0, 11.5);
    yard.eye([0.0, y - 2.0], eye);
    yard.engine(0.0, 7.0);
    let (x, length) = (yard.dice.pick([0.0, 0.0, 11.0]), yard.dice.between(7.0, 14.0));
    yard.gun(x, length);
}

fn claws(yard: &mut Yard, y: f32) {
    let (x, reach) = (yard.dice.between(33.0, 40.0), yard.dice.between(30.0, 42.0));
    yard.strut([0.0, y + 8.0], [x, y + 8.0], 6.0);
    let hook = [
        [x - 15.0, y - reach, y - reach + 7.0],
        [x - 4.0, y - reach + 4.0, y - 10.0],
        [x + 7.0, y - 18.0, y],
    ];
    yard.wing(hook, Paint::Accent);
    yard.add(pod(x, [y - 14.0, y + 24.0], 9.0).taper(0.15, 0.5));
}

fn rotors(yard: &mut Yard, y: f32) {
    let (x, reach) = (yard.dice.between(29.0, 36.0), yard.dice.between(20.0, 29.0));
    let rear = yard.dice.pick([Paint::Accent, Paint::Hull]);
    for (y_end, paint) in [(y - reach, Paint::Accent), (y + reach, rear)] {
        yard.strut([0.0, y], [x, y_end], 4.5);
        yard.disc([x, y_end], 14.0, |place, distance| {
            Some(match distance {
                ..0.28 => Cell::flat(Paint::Glow, 0),
                ..0.6 => Cell::flat(Paint::Metal, -2),
                _ => Cell { slope: place.map(|part| part * 0.5), ..Cell::flat(paint, 0) },
            })
        });
    }
}

fn panels(yard: &mut Yard, y: f32) {
    let (x, reach) = (yard.dice.between(36.0, 41.0), yard.dice.between(26.0, 38.0));
    yard.strut([0.0, y], [x, y], 5.5);
    yard.add(pod(x, [y - reach, y + reach], 8.0).taper(0.35, 0.35).band(0.3, 0.7));
}

fn fins(yard: &mut Yard, y: f32) {
    let lean =
        yard.dice.between(20.0, 32.0) * if yard.style.sweep == Sweep::Back { 1.0 } else { -1.0 };
    let middle = y + lean * yard.dice.between(-0.1, 0.3);
    yard.wing(
        [
            [6.0, y - 16.0, y + 18.0],
            [32.0, middle - 14.0, middle + 14.0],
            [49.0, y + lean - 7.0, y + lean + 5.0],
        ],
        Paint::Hull,
    );
}

fn legs(yard: &mut Yard, y: f32) {
    let [front, back] = [(); 2].map(|()| yard.dice.between(36.0, 48.0));
    yard.wing(
        [[6.0, y, y + 18.0], [26.0, y + 8.0, y + 26.0], [back, y + 28.0, y + 38.0]],
        Paint::Accent,
    );
    yard.wing(
        [[6.0, y - 14.0, y + 6.0], [28.0, y - 22.0, y - 2.0], [front, y - 38.0, y - 26.0]],
        Paint::Hull,
    );
}
