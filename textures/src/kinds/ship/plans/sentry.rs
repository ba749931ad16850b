//! A gun platform: armour all round a hub, and a turret with heavy barrels.

use crate::kinds::ship::canvas::{Cell, Paint};
use crate::kinds::ship::yard::{Yard, pod};

const HUB: [f32; 2] = [0.0, 50.0];

pub(super) fn build(yard: &mut Yard) {
    yard.canvas.hub = Some(yard.row(HUB[1]) as f32);
    // Each is a set of bearings from the nose, in degrees.
    let arms: &[f32] = yard.dice.pick([
        &[45.0, 135.0][..],
        &[60.0, 180.0],
        &[45.0, 135.0],
        &[36.0, 108.0, 180.0],
        &[40.0, 90.0, 140.0],
    ]);
    let place = |bearing: f32, distance: f32| {
        let (sin, cos) = libm::sincosf(bearing.to_radians());
        [(sin * distance).round().abs(), HUB[1] - cos * distance]
    };
    let base = yard.dice.between(26.0, 31.0);
    match yard.dice.pick([Outworks::Shields, Outworks::Shields, Outworks::Pods, Outworks::Ring]) {
        Outworks::Shields => {
            arms.iter().for_each(|&bearing| yard.strut(HUB, place(bearing, 36.0), 4.5));
            let spread = libm::cosf(yard.dice.between(0.8, 1.05) / arms.len() as f32 * 1.1);
            let headings: Vec<[f32; 2]> =
                arms.iter().map(|&bearing| place(bearing, 100.0)).collect();
            yard.disc(HUB, 44.0, |[x, y], distance| {
                let facing = |to: &[f32; 2]| {
                    (x * to[0] + y * (to[1] - HUB[1])) / (100.0 * (x * x + y * y).sqrt())
                };
                let nearest = headings.iter().map(facing).fold(-1.0, f32::max);
                let paint = if distance > 0.88 { Paint::Accent } else { Paint::Hull };
                (distance > 0.7 && nearest > spread).then(|| armor(paint, [x, y]))
            });
        }
        Outworks::Pods => {
            let radius = yard.dice.between(10.0, 12.5) - arms.len() as f32 * 0.4;
            for &bearing in arms {
                let distance = if bearing == 180.0 { 31.0 } else { 38.0 };
                yard.strut(HUB, place(bearing, distance), 5.0);
                yard.dome(place(bearing, distance), radius, Paint::Hull);
                yard.dome(place(bearing, distance), radius * 0.45, Paint::Glow);
            }
        }
        Outworks::Ring => {
            yard.disc(HUB, 40.0, |[x, y], distance| {
                // The ring is open in front of the barrels.
                (distance > 0.8 && (x > 0.42 || y > 0.0)).then(|| armor(Paint::Hull, [x, y]))
            });
            for &bearing in arms {
                yard.strut(HUB, place(bearing, 36.0), 3.5);
                yard.dome(place(bearing, 35.0), 9.0, Paint::Accent);
                if yard.shows(5.0) {
                    yard.dome(place(bearing, 35.0), 3.5, Paint::Glow);
                }
            }
        }
    }
    yard.disc(HUB, base - 3.0, |place, distance| {
        Some(if distance > 0.74 { armor(Paint::Hull, place) } else { Cell::flat(Paint::Metal, -1) })
    });
    yard.engine(0.0, 4.0);

    let barrels: &[(f32, f32)] = yard.dice.pick([
        &[(7.0, 3.0)][..],
        &[(7.0, 3.0)],
        &[(0.0, 4.5)],
        &[(11.0, 2.2), (0.0, 2.6)],
    ]);
    let muzzle = yard.dice.between(0.0, 6.0);
    for &(x, radius) in barrels {
        let rows = yard.row(muzzle + x * 0.6)..yard.row(HUB[1]);
        yard.cannon(yard.snap(x, radius), rows);
        if yard.shows(2.5) {
            let collar = muzzle + x * 0.6 + 4.0;
            yard.add(
                pod(x, [collar, collar + 6.0], radius + 1.2).taper(0.01, 0.01).paint(Paint::Accent),
            );
        }
    }
    if yard.dice.chance(0.5) {
        yard.dome(HUB, 16.0, Paint::Accent);
    } else {
        yard.add(pod(0.0, [34.0, 66.0], 15.0).taper(0.25, 0.25).paint(Paint::Accent));
    }
    if yard.shows(3.0) {
        yard.eye(HUB, 6.0);
    } else {
        yard.cockpit([43.0, 56.0], 6.5);
    }
}

#[derive(Clone, Copy)]
enum Outworks {
    Shields,
    Pods,
    Ring,
}

/// A sloping plate at a place on a ring: lit at the front, with seams like spokes.
fn armor(paint: Paint, [x, y]: [f32; 2]) -> Cell {
    let sector = (libm::atan2f(x.abs(), -y) / std::f32::consts::FRAC_PI_4 + 0.5) as u8;
    let tone = [1, 0, 0, 0, -1][usize::from(sector.min(4))];
    Cell { panel: sector, slope: [x * 0.5, y * 0.5], ..Cell::flat(paint, tone) }
}
