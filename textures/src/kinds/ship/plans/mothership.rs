//! A capital ship: tiers of decks with hangars, turrets, a tower and a bank of engines.

use crate::draw::geometry::{Point, at};
use crate::kinds::ship::body::{Finish, Plate};
use crate::kinds::ship::builder::{Builder, pod, rib};
use crate::kinds::ship::faction::Sweep;

const STERN: f32 = 86.0;

pub(super) fn build(ship: &mut Builder) {
    let hull: fn(&mut Builder) -> f32 = ship.dice.pick([wedge, carrier, saucer, manta, hammerhead]);
    let nose = hull(ship);
    citadel(ship, nose);
}

// Each hull returns where the raised decks on its axis may begin.

fn wedge(ship: &mut Builder) -> f32 {
    let (span, waist) = (ship.dice.between(43.0, 50.0), ship.dice.between(30.0, 46.0));
    let cleft = ship.dice.pick([0.0, 5.0]);
    engine_bank(ship, &[19.0, 31.0], 5.0);
    ship.wing(
        [rib(0.0, 16.0, 80.0), rib(26.0, waist - 5.0, 80.0), rib(span - 5.0, 54.0, 72.0)],
        Finish::Metal,
    );
    ship.wing([rib(cleft, 0.0, 78.0), rib(24.0, waist, 74.0), rib(span, 66.0, 82.0)], Finish::Hull);
    ship.wing(
        [rib(6.0, 24.0, 76.0), rib(17.0, waist + 3.0, 72.0), rib(27.0, 58.0, 68.0)],
        Finish::Hull,
    );
    ship.hangar(33.0, 62.0..74.0, 3.0);
    ship.trench(14.5, waist + 6.0..57.0, 2.0);
    ship.turret(at(21.0, 64.0), 2.8);
    ship.gun(span - 4.0, 9.0);
    ship.dice.between(18.0, 28.0)
}

fn carrier(ship: &mut Builder) -> f32 {
    let (x, radius) = (ship.dice.between(27.0, 37.0), ship.dice.between(7.5, 11.5));
    let (bow, nose) = ship.dice.pick([(2.0, 24.0), (30.0, 0.0), (16.0, 2.0), (4.0, 14.0)]);
    let tip = if ship.style.sweep == Sweep::Forward { 36.0 } else { 68.0 };
    if ship.dice.chance(0.7) {
        ship.wing(
            [rib(x, 46.0, 80.0), rib(x + 9.0, 52.0, 78.0), rib(50.0, tip, tip + 15.0)],
            Finish::Accent,
        );
    }
    ship.strut(at(0.0, 42.0), at(x, 42.0), 3.0);
    let lead = ship.dice.between(30.0, 54.0);
    ship.wing(
        [rib(4.0, lead, 80.0), rib(18.0, lead + 7.0, 77.0), rib(x, 56.0, 77.0)],
        Finish::Metal,
    );
    let (taper, band) = (ship.dice.between(0.12, 0.36), ship.dice.pick([0.04, 0.68]));
    ship.add(pod(x, bow..STERN - 2.0, radius).taper(taper, 0.12).deck().band(band, band + 0.09));
    let front = bow + (STERN - bow) * taper * 0.6 + 3.0;
    ship.hangar(x, front..56.0, radius * 0.45);
    ship.trench(x, 59.0..66.0, radius * 0.45);
    ship.turret(at(x, 76.0), 3.2);
    ship.engine(x - radius * 0.42, 3.2);
    ship.engine(x + radius * 0.42, 3.2);
    ship.add(
        pod(0.0, nose..STERN - 2.0, 15.0 * ship.style.girth)
            .taper(0.38, 0.12)
            .deck()
            .band(0.08, 0.14),
    );
    nose + 14.0
}

fn saucer(ship: &mut Builder) -> f32 {
    let (radius, gap) = (ship.dice.between(39.0, 43.0), ship.dice.pick([0.0, 0.2, 0.3]));
    let center = at(0.0, radius);
    let (x, marked) = (ship.dice.between(20.0, 28.0), ship.dice.pick([1, 2, 3, 5]));
    if ship.dice.chance(0.6) {
        ship.wing(
            [rib(10.0, 50.0, 80.0), rib(34.0, 54.0, 78.0), rib(50.0, 72.0, 84.0)],
            Finish::Hull,
        );
    } else {
        let bow = ship.dice.between(12.0, 34.0);
        ship.add(pod(44.0, bow..74.0, 5.5).taper(0.35, 0.2).band(0.7, 0.85));
        ship.engine(44.0, 3.0);
    }
    engine_bank(ship, &[x], 6.5);
    ship.disc(center, radius - 4.0, |Point { x, y }, _| {
        (x > gap || y > -0.5).then(|| Plate::flat(Finish::Metal, -1))
    });
    for (outer, inner) in [(radius, 0.72), (radius * 0.63, 0.0)] {
        ship.disc(center, outer, |Point { x, y }, distance| {
            let sector = (libm::atan2f(x.abs(), -y) * 2.5 + 0.5) as u8;
            let is_marked = inner > 0.0 && (distance > 0.93 || sector == marked);
            let finish = if is_marked { Finish::Accent } else { Finish::Hull };
            let plate = Plate {
                panel: sector,
                slope: at(x * 0.4, y * 0.4),
                ..Plate::flat(finish, -i8::from(sector > 5))
            };
            (distance >= inner && (x > gap || y > 0.0 || inner == 0.0)).then_some(plate)
        });
    }
    ship.hangar(radius * 0.84, radius - 3.0..radius + 9.0, 2.6);
    let shift = ship.dice.pick([-7.0, 8.0]);
    ship.turret(at(16.5, radius + shift), 3.0);
    ship.trench(16.5, radius - shift - 5.0..radius - shift + 3.0, 2.5);
    ship.dice.between(12.0, 24.0)
}

fn manta(ship: &mut Builder) -> f32 {
    let tip = if ship.style.sweep == Sweep::Forward {
        ship.dice.between(8.0, 22.0)
    } else {
        ship.dice.between(52.0, 62.0)
    };
    let (lead, x) = (ship.dice.between(30.0, 40.0), ship.dice.between(22.0, 26.0));
    ship.wing([rib(4.0, 50.0, 82.0), rib(26.0, 56.0, 82.0), rib(41.0, 74.0, 86.0)], Finish::Metal);
    ship.wing(
        [rib(4.0, 22.0, 76.0), rib(33.0, lead, 72.0), rib(50.0, tip, tip + 24.0)],
        Finish::Hull,
    );
    let prow = ship.dice.between(10.0, 26.0);
    ship.add(pod(x, prow..STERN - 3.0, 6.5).taper(0.3, 0.1).deck().band(0.16, 0.26));
    ship.hangar(x, prow + 19.0..62.0, 2.8);
    ship.turret(at(x, 74.0), 2.8);
    ship.turret(at(38.0, (lead + tip) / 2.0 + 20.0), 2.6);
    ship.engine(x, 4.6);
    ship.add(
        pod(0.0, 0.0..STERN - 2.0, 15.0 * ship.style.girth).taper(0.4, 0.2).deck().band(0.06, 0.12),
    );
    16.0
}

fn hammerhead(ship: &mut Builder) -> f32 {
    let (head, waist) = (ship.dice.between(28.0, 42.0), ship.dice.between(15.0, 19.0));
    let tip = if ship.style.sweep == Sweep::Forward { 0.0 } else { 18.0 };
    let span = ship.dice.between(38.0, 48.0);
    for y in [38.0, 47.0] {
        ship.strut(at(0.0, y), at(waist + 8.0, y), 1.5);
        ship.dome(at(waist + 7.0, y), 4.2, Finish::Cargo);
    }
    ship.wing([rib(8.0, 50.0, 82.0), rib(28.0, 56.0, 80.0), rib(span, 68.0, 82.0)], Finish::Hull);
    engine_bank(ship, &[waist + 4.0], 6.0);
    ship.engine(span - 7.0, 3.0);
    ship.add(pod(0.0, 10.0..STERN - 3.0, waist).taper(0.1, 0.15).deck());
    ship.trench(waist - 4.0, 34.0..58.0, 1.8);
    ship.wing(
        [rib(0.0, 2.0, 30.0), rib(head * 0.6, 7.0, 28.0), rib(head, tip, tip + 16.0)],
        Finish::Hull,
    );
    ship.hangar(15.5, 11.0..24.0, 2.8);
    ship.turret(at(head - 7.0, 14.0 + tip * 0.45), 2.6);
    9.0
}

fn engine_bank(ship: &mut Builder, places: &[f32], radius: f32) {
    for &x in places {
        ship.add(pod(x, 56.0..STERN - 1.0, radius).taper(0.2, 0.1).band(0.78, 0.87));
        ship.engine(x, radius - 1.2);
    }
}

/// The decks on the axis, from the forward turrets back to the main engines.
fn citadel(ship: &mut Builder, nose: f32) {
    let radius = ship.dice.between(9.0, 11.0);
    ship.add(pod(0.0, nose..STERN, radius).taper(0.3, 0.1).deck().lit());
    let tower = ship.dice.between(56.0, 62.0);
    let core = tower - 8.0;
    if ship.dice.chance(0.5) {
        ship.eye(at(0.0, core), 4.5);
    } else {
        ship.add(pod(0.0, core - 7.0..tower + 4.0, 4.5).finish(Finish::Metal));
        ship.add(pod(0.0, core - 4.0..tower - 2.0, 1.6).finish(Finish::Glow));
    }
    if ship.dice.chance(0.6) {
        for y in [core - 25.0, core - 13.0].into_iter().filter(|&y| y > nose + 6.0) {
            ship.turret(at(0.0, y), 3.0);
        }
    } else {
        ship.trench(0.0, nose + 8.0..core - 10.0, 2.8);
    }
    ship.portholes(radius - 3.0, tower + 12.0..STERN - 6.0);
    let span = radius + ship.dice.between(1.0, 9.0);
    ship.wing(
        [
            rib(0.0, tower + 5.0, tower + 15.0),
            rib(9.0, tower + 6.0, tower + 14.0),
            rib(span, tower + 9.0, tower + 14.0),
        ],
        Finish::Accent,
    );
    ship.bridge(tower..tower + 17.0, 7.0);
    if ship.body.guns.is_empty() {
        // Too small for turrets, it still needs somewhere to fire from.
        ship.gun(radius + 4.0, 5.0);
    }
    let (x, radius) = ship.dice.pick([(0.0, 6.0), (4.8, 3.6)]);
    ship.engine(x, radius);
}
