//! A gun platform: armour all round a hub, and a turret with heavy barrels.

use crate::draw::geometry::{Point, at};
use crate::kinds::ship::body::{Finish, Plate};
use crate::kinds::ship::builder::{Builder, pod};

const HUB: Point = at(0.0, 50.0);

pub(super) fn build(ship: &mut Builder) {
    ship.body.hub = Some(ship.row(HUB.y) as f32);
    // Each is a set of bearings from the nose, in degrees.
    let arms: &[f32] = ship.dice.pick([
        &[45.0, 135.0][..],
        &[60.0, 180.0],
        &[45.0, 135.0],
        &[36.0, 108.0, 180.0],
        &[40.0, 90.0, 140.0],
    ]);
    let place = |bearing: f32, distance: f32| {
        let (sin, cos) = libm::sincosf(bearing.to_radians());
        at((sin * distance).round().abs(), HUB.y - cos * distance)
    };
    let base = ship.dice.between(26.0, 31.0);
    match ship.dice.pick([Outworks::Shields, Outworks::Shields, Outworks::Pods, Outworks::Ring]) {
        Outworks::Shields => {
            arms.iter().for_each(|&bearing| ship.strut(HUB, place(bearing, 36.0), 4.5));
            let spread = libm::cosf(ship.dice.between(0.8, 1.05) / arms.len() as f32 * 1.1);
            let headings: Vec<Point> = arms.iter().map(|&bearing| place(bearing, 100.0)).collect();
            ship.disc(HUB, 44.0, |Point { x, y }, distance| {
                let facing = |to: &Point| at(x, y).dot(*to - HUB) / (100.0 * at(x, y).length());
                let nearest = headings.iter().map(facing).fold(-1.0, f32::max);
                let finish = if distance > 0.88 { Finish::Accent } else { Finish::Hull };
                (distance > 0.7 && nearest > spread).then(|| armor(finish, at(x, y)))
            });
        }
        Outworks::Pods => {
            let radius = ship.dice.between(10.0, 12.5) - arms.len() as f32 * 0.4;
            for &bearing in arms {
                let distance = if bearing == 180.0 { 31.0 } else { 38.0 };
                ship.strut(HUB, place(bearing, distance), 5.0);
                ship.dome(place(bearing, distance), radius, Finish::Hull);
                ship.dome(place(bearing, distance), radius * 0.45, Finish::Glow);
            }
        }
        Outworks::Ring => {
            ship.disc(HUB, 40.0, |Point { x, y }, distance| {
                // The ring is open in front of the barrels.
                (distance > 0.8 && (x > 0.42 || y > 0.0)).then(|| armor(Finish::Hull, at(x, y)))
            });
            for &bearing in arms {
                ship.strut(HUB, place(bearing, 36.0), 3.5);
                ship.dome(place(bearing, 35.0), 9.0, Finish::Accent);
                if ship.shows(5.0) {
                    ship.dome(place(bearing, 35.0), 3.5, Finish::Glow);
                }
            }
        }
    }
    ship.disc(HUB, base - 3.0, |place, distance| {
        Some(if distance > 0.74 {
            armor(Finish::Hull, place)
        } else {
            Plate::flat(Finish::Metal, -1)
        })
    });
    ship.engine(0.0, 4.0);

    let barrels: &[Barrel] = ship.dice.pick([
        &[Barrel { x: 7.0, radius: 3.0 }][..],
        &[Barrel { x: 7.0, radius: 3.0 }],
        &[Barrel { x: 0.0, radius: 4.5 }],
        &[Barrel { x: 11.0, radius: 2.2 }, Barrel { x: 0.0, radius: 2.6 }],
    ]);
    let muzzle = ship.dice.between(0.0, 6.0);
    for &Barrel { x, radius } in barrels {
        let rows = ship.row(muzzle + x * 0.6)..ship.row(HUB.y);
        ship.cannon(ship.snap(x, radius), rows);
        if ship.shows(2.5) {
            let collar = muzzle + x * 0.6 + 4.0;
            ship.add(
                pod(x, collar..collar + 6.0, radius + 1.2).taper(0.01, 0.01).finish(Finish::Accent),
            );
        }
    }
    if ship.dice.chance(0.5) {
        ship.dome(HUB, 16.0, Finish::Accent);
    } else {
        ship.add(pod(0.0, 34.0..66.0, 15.0).taper(0.25, 0.25).finish(Finish::Accent));
    }
    if ship.shows(3.0) {
        ship.eye(HUB, 6.0);
    } else {
        ship.cockpit(43.0..56.0, 6.5);
    }
}

struct Barrel {
    x: f32,
    radius: f32,
}

#[derive(Clone, Copy)]
enum Outworks {
    Shields,
    Pods,
    Ring,
}

/// A sloping plate at a place on a ring: lit at the front, with seams like spokes.
fn armor(finish: Finish, Point { x, y }: Point) -> Plate {
    let sector = (libm::atan2f(x.abs(), -y) / std::f32::consts::FRAC_PI_4 + 0.5) as u8;
    let tone = [1, 0, 0, 0, -1][usize::from(sector.min(4))];
    Plate { panel: sector, slope: at(x * 0.5, y * 0.5), ..Plate::flat(finish, tone) }
}
