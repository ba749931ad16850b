//! One staring eye in a small shell, with claws, rotors, panels or fins.

use crate::draw::geometry::at;
use crate::kinds::ship::body::{Finish, Plate};
use crate::kinds::ship::builder::{Builder, pod, rib};
use crate::kinds::ship::faction::Sweep;

pub(super) fn build(ship: &mut Builder) {
    let y = ship.dice.between(42.0, 48.0);
    let radius = ship.dice.between(19.0, 23.0) * ship.style.girth;
    let limbs: fn(&mut Builder, f32) = ship.dice.pick([claws, rotors, panels, fins, legs]);
    limbs(ship, y);
    let tail = pod(0.0, y..y + radius + ship.dice.between(3.0, 10.0), 11.0).taper(0.1, 0.4);
    let finish = ship.dice.pick([Finish::Metal, Finish::Accent]);
    ship.add(tail.finish(finish));
    if ship.dice.chance(0.6) {
        ship.dome(at(0.0, y), radius, Finish::Hull);
    } else {
        ship.add(pod(0.0, y - radius - 8.0..y + radius, radius - 1.0).taper(0.38, 0.35));
    }
    let eye = ship.dice.between(9.0, 11.5);
    ship.eye(at(0.0, y - 2.0), eye);
    ship.engine(0.0, 7.0);
    let (x, length) = (ship.dice.pick([0.0, 0.0, 11.0]), ship.dice.between(7.0, 14.0));
    ship.gun(x, length);
}

fn claws(ship: &mut Builder, y: f32) {
    let (x, reach) = (ship.dice.between(33.0, 40.0), ship.dice.between(30.0, 42.0));
    ship.strut(at(0.0, y + 8.0), at(x, y + 8.0), 6.0);
    let hook = [
        rib(x - 15.0, y - reach, y - reach + 7.0),
        rib(x - 4.0, y - reach + 4.0, y - 10.0),
        rib(x + 7.0, y - 18.0, y),
    ];
    ship.wing(hook, Finish::Accent);
    ship.add(pod(x, y - 14.0..y + 24.0, 9.0).taper(0.15, 0.5));
}

fn rotors(ship: &mut Builder, y: f32) {
    let (x, reach) = (ship.dice.between(29.0, 36.0), ship.dice.between(20.0, 29.0));
    let rear = ship.dice.pick([Finish::Accent, Finish::Hull]);
    for (y_end, finish) in [(y - reach, Finish::Accent), (y + reach, rear)] {
        ship.strut(at(0.0, y), at(x, y_end), 4.5);
        ship.disc(at(x, y_end), 14.0, |place, distance| {
            Some(match distance {
                ..0.28 => Plate::flat(Finish::Glow, 0),
                ..0.6 => Plate::flat(Finish::Metal, -2),
                _ => Plate { slope: place * 0.5, ..Plate::flat(finish, 0) },
            })
        });
    }
}

fn panels(ship: &mut Builder, y: f32) {
    let (x, reach) = (ship.dice.between(36.0, 41.0), ship.dice.between(26.0, 38.0));
    ship.strut(at(0.0, y), at(x, y), 5.5);
    ship.add(pod(x, y - reach..y + reach, 8.0).taper(0.35, 0.35).band(0.3, 0.7));
}

fn fins(ship: &mut Builder, y: f32) {
    let lean =
        ship.dice.between(20.0, 32.0) * if ship.style.sweep == Sweep::Back { 1.0 } else { -1.0 };
    let middle = y + lean * ship.dice.between(-0.1, 0.3);
    ship.wing(
        [
            rib(6.0, y - 16.0, y + 18.0),
            rib(32.0, middle - 14.0, middle + 14.0),
            rib(49.0, y + lean - 7.0, y + lean + 5.0),
        ],
        Finish::Hull,
    );
}

fn legs(ship: &mut Builder, y: f32) {
    let [front, back] = [(); 2].map(|()| ship.dice.between(36.0, 48.0));
    ship.wing(
        [rib(6.0, y, y + 18.0), rib(26.0, y + 8.0, y + 26.0), rib(back, y + 28.0, y + 38.0)],
        Finish::Accent,
    );
    ship.wing(
        [rib(6.0, y - 14.0, y + 6.0), rib(28.0, y - 22.0, y - 2.0), rib(front, y - 38.0, y - 26.0)],
        Finish::Hull,
    );
}
