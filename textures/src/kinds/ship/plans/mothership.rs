//! A capital ship: tiers of decks with hangars, turrets, a tower and a bank of engines.

use crate::kinds::ship::canvas::{Cell, Paint};
use crate::kinds::ship::faction::Sweep;
use crate::kinds::ship::yard::{Yard, pod};

const STERN: f32 = 86.0;

pub(super) fn build(yard: &mut Yard) {
    let hull: fn(&mut Yard) -> f32 = yard.dice.pick([wedge, carrier, saucer, manta, hammerhead]);
    let nose = hull(yard);
    citadel(yard, nose);
}

// Each hull returns where the raised decks on its axis may begin.

fn wedge(yard: &mut Yard) -> f32 {
    let (span, waist) = (yard.dice.between(43.0, 50.0), yard.dice.between(30.0, 46.0));
    let cleft = yard.dice.pick([0.0, 5.0]);
    engine_bank(yard, &[19.0, 31.0], 5.0);
    yard.wing(
        [[0.0, 16.0, 80.0], [26.0, waist - 5.0, 80.0], [span - 5.0, 54.0, 72.0]],
        Paint::Metal,
    );
    yard.wing([[cleft, 0.0, 78.0], [24.0, waist, 74.0], [span, 66.0, 82.0]], Paint::Hull);
    yard.wing([[6.0, 24.0, 76.0], [17.0, waist + 3.0, 72.0], [27.0, 58.0, 68.0]], Paint::Hull);
    yard.hangar(33.0, [62.0, 74.0], 3.0);
    yard.trench(14.5, [waist + 6.0, 57.0], 2.0);
    yard.turret([21.0, 64.0], 2.8);
    yard.gun(span - 4.0, 9.0);
    yard.dice.between(18.0, 28.0)
}

fn carrier(yard: &mut Yard) -> f32 {
    let (x, radius) = (yard.dice.between(27.0, 37.0), yard.dice.between(7.5, 11.5));
    let (bow, nose) = yard.dice.pick([(2.0, 24.0), (30.0, 0.0), (16.0, 2.0), (4.0, 14.0)]);
    let tip = if yard.style.sweep == Sweep::Forward { 36.0 } else { 68.0 };
    if yard.dice.chance(0.7) {
        yard.wing([[x, 46.0, 80.0], [x + 9.0, 52.0, 78.0], [50.0, tip, tip + 15.0]], Paint::Accent);
    }
    yard.strut([0.0, 42.0], [x, 42.0], 3.0);
    let lead = yard.dice.between(30.0, 54.0);
    yard.wing([[4.0, lead, 80.0], [18.0, lead + 7.0, 77.0], [x, 56.0, 77.0]], Paint::Metal);
    let (taper, band) = (yard.dice.between(0.12, 0.36), yard.dice.pick([0.04, 0.68]));
    yard.add(pod(x, [bow, STERN - 2.0], radius).taper(taper, 0.12).deck().band(band, band + 0.09));
    let front = bow + (STERN - bow) * taper * 0.6 + 3.0;
    yard.hangar(x, [front, 56.0], radius * 0.45);
    yard.trench(x, [59.0, 66.0], radius * 0.45);
    yard.turret([x, 76.0], 3.2);
    yard.engine(x - radius * 0.42, 3.2);
    yard.engine(x + radius * 0.42, 3.2);
    yard.add(
        pod(0.0, [nose, STERN - 2.0], 15.0 * yard.style.girth)
            .taper(0.38, 0.12)
            .deck()
            .band(0.08, 0.14),
    );
    nose + 14.0
}

fn saucer(yard: &mut Yard) -> f32 {
    let (radius, gap) = (yard.dice.between(39.0, 43.0), yard.dice.pick([0.0, 0.2, 0.3]));
    let centre = [0.0, radius];
    let (x, marked) = (yard.dice.between(20.0, 28.0), yard.dice.pick([1, 2, 3, 5]));
    if yard.dice.chance(0.6) {
        yard.wing([[10.0, 50.0, 80.0], [34.0, 54.0, 78.0], [50.0, 72.0, 84.0]], Paint::Hull);
    } else {
        let bow = yard.dice.between(12.0, 34.0);
        yard.add(pod(44.0, [bow, 74.0], 5.5).taper(0.35, 0.2).band(0.7, 0.85));
        yard.engine(44.0, 3.0);
    }
    engine_bank(yard, &[x], 6.5);
    yard.disc(centre, radius - 4.0, |[x, y], _| {
        (x > gap || y > -0.5).then(|| Cell::flat(Paint::Metal, -1))
    });
    for (outer, inner) in [(radius, 0.72), (radius * 0.63, 0.0)] {
        yard.disc(centre, outer, |[x, y], distance| {
            let sector = (libm::atan2f(x.abs(), -y) * 2.5 + 0.5) as u8;
            let is_marked = inner > 0.0 && (distance > 0.93 || sector == marked);
            let paint = if is_marked { Paint::Accent } else { Paint::Hull };
            let plate = Cell {
                panel: sector,
                slope: [x * 0.4, y * 0.4],
                ..Cell::flat(paint, -i8::from(sector > 5))
            };
            (distance >= inner && (x > gap || y > 0.0 || inner == 0.0)).then_some(plate)
        });
    }
    yard.hangar(radius * 0.84, [radius - 3.0, radius + 9.0], 2.6);
    let shift = yard.dice.pick([-7.0, 8.0]);
    yard.turret([16.5, radius + shift], 3.0);
    yard.trench(16.5, [radius - shift - 5.0, radius - shift + 3.0], 2.5);
    yard.dice.between(12.0, 24.0)
}

fn manta(yard: &mut Yard) -> f32 {
    let tip = if yard.style.sweep == Sweep::Forward {
        yard.dice.between(8.0, 22.0)
    } else {
        yard.dice.between(52.0, 62.0)
    };
    let (lead, x) = (yard.dice.between(30.0, 40.0), yard.dice.between(22.0, 26.0));
    yard.wing([[4.0, 50.0, 82.0], [26.0, 56.0, 82.0], [41.0, 74.0, 86.0]], Paint::Metal);
    yard.wing([[4.0, 22.0, 76.0], [33.0, lead, 72.0], [50.0, tip, tip + 24.0]], Paint::Hull);
    let prow = yard.dice.between(10.0, 26.0);
    yard.add(pod(x, [prow, STERN - 3.0], 6.5).taper(0.3, 0.1).deck().band(0.16, 0.26));
    yard.hangar(x, [prow + 19.0, 62.0], 2.8);
    yard.turret([x, 74.0], 2.8);
    yard.turret([38.0, (lead + tip) / 2.0 + 20.0], 2.6);
    yard.engine(x, 4.6);
    yard.add(
        pod(0.0, [0.0, STERN - 2.0], 15.0 * yard.style.girth)
            .taper(0.4, 0.2)
            .deck()
            .band(0.06, 0.12),
    );
    16.0
}

fn hammerhead(yard: &mut Yard) -> f32 {
    let (head, waist) = (yard.dice.between(28.0, 42.0), yard.dice.between(15.0, 19.0));
    let tip = if yard.style.sweep == Sweep::Forward { 0.0 } else { 18.0 };
    let span = yard.dice.between(38.0, 48.0);
    for y in [38.0, 47.0] {
        yard.strut([0.0, y], [waist + 8.0, y], 1.5);
        yard.dome([waist + 7.0, y], 4.2, Paint::Cargo);
    }
    yard.wing([[8.0, 50.0, 82.0], [28.0, 56.0, 80.0], [span, 68.0, 82.0]], Paint::Hull);
    engine_bank(yard, &[waist + 4.0], 6.0);
    yard.engine(span - 7.0, 3.0);
    yard.add(pod(0.0, [10.0, STERN - 3.0], waist).taper(0.1, 0.15).deck());
    yard.trench(waist - 4.0, [34.0, 58.0], 1.8);
    yard.wing([[0.0, 2.0, 30.0], [head * 0.6, 7.0, 28.0], [head, tip, tip + 16.0]], Paint::Hull);
    yard.hangar(15.5, [11.0, 24.0], 2.8);
    yard.turret([head - 7.0, 14.0 + tip * 0.45], 2.6);
    9.0
}

fn engine_bank(yard: &mut Yard, places: &[f32], radius: f32) {
    for &x in places {
        yard.add(pod(x, [56.0, STERN - 1.0], radius).taper(0.2, 0.1).band(0.78, 0.87));
        yard.engine(x, radius - 1.2);
    }
}

/// The decks on the axis, from the forward turrets back to the main engines.
fn citadel(yard: &mut Yard, nose: f32) {
    let radius = yard.dice.between(9.0, 11.0);
    yard.add(pod(0.0, [nose, STERN], radius).taper(0.3, 0.1).deck().lit());
    let tower = yard.dice.between(56.0, 62.0);
    let core = tower - 8.0;
    if yard.dice.chance(0.5) {
        yard.eye([0.0, core], 4.5);
    } else {
        yard.add(pod(0.0, [core - 7.0, tower + 4.0], 4.5).paint(Paint::Metal));
        yard.add(pod(0.0, [core - 4.0, tower - 2.0], 1.6).paint(Paint::Glow));
    }
    if yard.dice.chance(0.6) {
        for y in [core - 25.0, core - 13.0].into_iter().filter(|&y| y > nose + 6.0) {
            yard.turret([0.0, y], 3.0);
        }
    } else {
        yard.trench(0.0, [nose + 8.0, core - 10.0], 2.8);
    }
    yard.portholes(radius - 3.0, [tower + 12.0, STERN - 6.0]);
    let span = radius + yard.dice.between(1.0, 9.0);
    yard.wing(
        [
            [0.0, tower + 5.0, tower + 15.0],
            [9.0, tower + 6.0, tower + 14.0],
            [span, tower + 9.0, tower + 14.0],
        ],
        Paint::Accent,
    );
    yard.bridge([tower, tower + 17.0], 7.0);
    if yard.canvas.guns.is_empty() {
        // Too small for turrets, it still needs somewhere to fire from.
        yard.gun(radius + 4.0, 5.0);
    }
    let (x, radius) = yard.dice.pick([(0.0, 6.0), (4.8, 3.6)]);
    yard.engine(x, radius);
}
