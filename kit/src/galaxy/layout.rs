//! Sizes, orbits and types, from a sector's seed. Whole numbers only, so every platform agrees.

use std::ops::RangeInclusive;

use seedkiln_core::{Random, Seed};

use super::{AsteroidBelt, Sector, SectorBody, SectorStar, StarClass};
use crate::PlanetType::{self, Barren, Desert, Gas, Ice, Lava, Ocean, Ringed, Terran, Toxic};
use crate::{Color, PlanetNaming};

pub(super) const MOST_PLANETS: u8 = 5;
pub(super) const MOST_MOONS: u8 = 4;
/// A planet with its rings and moons, or a belt, reaches less than half of the smallest gap.
const GAPS: RangeInclusive<u32> = 500..=1000;
pub(super) const FARTHEST_ORBIT: u32 = 4750;

const CLASSES: [(StarClass, u32); 5] = [
    (StarClass::Red, 25),
    (StarClass::Orange, 27),
    (StarClass::Yellow, 26),
    (StarClass::White, 14),
    (StarClass::Blue, 8),
];
const NAMINGS: [(PlanetNaming, u32); 3] =
    [(PlanetNaming::Numerals, 2), (PlanetNaming::Root, 2), (PlanetNaming::Letters, 1)];

/// A class's colour, its radii, and the orbit at which water is liquid.
fn nature(class: StarClass) -> ([u8; 3], RangeInclusive<u32>, u32) {
    match class {
        StarClass::Red => ([0xd8, 0x30, 0x2c], 110..=130, 700),
        StarClass::Orange => ([0xf8, 0x64, 0x1c], 125..=150, 1100),
        StarClass::Yellow => ([0xff, 0xa8, 0x20], 140..=165, 1500),
        StarClass::White => ([0xb4, 0xcc, 0xf0], 155..=180, 2100),
        StarClass::Blue => ([0x40, 0x98, 0xff], 180..=210, 3000),
    }
}

/// The odds of each type, by the orbit as a percentage of the temperate one.
fn types_at(class: StarClass, orbit: u32) -> &'static [(PlanetType, u32)] {
    match orbit * 100 / nature(class).2 {
        ..50 => &[(Lava, 6), (Barren, 3)],
        50..75 => &[(Desert, 4), (Toxic, 3), (Barren, 2), (Lava, 1)],
        75..135 if class == StarClass::Blue => &[(Desert, 3), (Toxic, 3), (Barren, 2)],
        75..135 => &[(Terran, 4), (Ocean, 3), (Desert, 2), (Toxic, 1)],
        135..240 => &[(Gas, 4), (Ringed, 2), (Ice, 2), (Barren, 2)],
        _ => &[(Ice, 5), (Ringed, 2), (Gas, 2), (Barren, 1)],
    }
}

pub(super) fn naming(sector: Seed) -> PlanetNaming {
    weighted(&mut sector.child("naming").random(), &NAMINGS)
}

/// The star, with no name yet.
pub(super) fn star(sector: Seed, class: Option<StarClass>) -> SectorStar {
    let seed = sector.child("star");
    let mut random = seed.child("layout").random();
    let class = class.unwrap_or(weighted(&mut random, &CLASSES));
    let ([red, green, blue], radii, _) = nature(class);
    let (color, radius) = (Color::rgb(red, green, blue), draw(&mut random, radii));
    SectorStar { name: String::new(), class, color, radius, seed }
}

/// A whole sector, with no names yet.
pub(super) fn sector(at: [i32; 2], seed: Seed, star: SectorStar) -> Sector {
    let mut random = seed.child("orbits").random();
    let count = draw(&mut random, 1..=MOST_PLANETS.into());
    let belt_lane = (draw(&mut random, 1..=100) <= 40).then(|| draw(&mut random, 1..=count));
    let lanes = count + u32::from(belt_lane.is_some());
    let gaps = *GAPS.start()..=(FARTHEST_ORBIT / lanes).min(*GAPS.end());
    let (mut planets, mut belts, mut orbit) = (Vec::with_capacity(count as usize), Vec::new(), 0);
    for lane in 0..lanes {
        orbit += draw(&mut random, gaps.clone());
        if belt_lane == Some(lane) {
            let reach = draw(&mut random, 90..=200);
            belts.push(belt(seed, 0, [orbit - reach, orbit + reach]));
            continue;
        }
        let mut planet = planet(seed, planets.len(), star.class, orbit, None);
        let moons = match planet.kind {
            Gas => 1..=MOST_MOONS.into(),
            Ringed | Terran | Ocean | Ice => 0..=2,
            Lava => 0..=0,
            _ => 0..=1,
        };
        for _ in 0..draw(&mut random, moons) {
            add_moon(&mut planet, star.class);
        }
        planets.push(planet);
    }
    Sector { at, star, planets, belts }
}

pub(super) fn planet(
    sector: Seed,
    number: usize,
    class: StarClass,
    orbit: u32,
    kind: Option<PlanetType>,
) -> SectorBody {
    let seed = sector.child("planet").nth(number as u64);
    let mut random = seed.child("layout").random();
    let kind = kind.unwrap_or(weighted(&mut random, types_at(class, orbit)));
    let radii = match kind {
        Gas => 100..=124,
        Ringed => 76..=90,
        Barren | Lava | Ice => 40..=64,
        _ => 52..=76,
    };
    body(seed, kind, draw(&mut random, radii), [orbit, year(orbit)], &mut random)
}

pub(super) fn add_moon(planet: &mut SectorBody, class: StarClass) {
    let number = planet.moons.len() as u32;
    let seed = planet.seed.child("moon").nth(number.into());
    let mut random = seed.child("layout").random();
    let types: &[_] = match planet.kind {
        // A giant's tides can melt its nearest moon.
        Gas | Ringed if number == 0 => &[(Barren, 2), (Ice, 1), (Lava, 1)],
        _ if planet.orbit * 100 / nature(class).2 >= 135 => &[(Barren, 1), (Ice, 1)],
        _ => &[(Barren, 1)],
    };
    let (kind, radius) = (weighted(&mut random, types), draw(&mut random, 7..=13));
    let orbit = edge(planet.kind, planet.radius) + 28 * (number + 1);
    planet.moons.push(body(seed, kind, radius, [orbit, orbit * orbit.isqrt() / 50], &mut random));
}

pub(super) fn belt(sector: Seed, number: usize, [inner, outer]: [u32; 2]) -> AsteroidBelt {
    // About one rock to each 100 px of its length.
    let count = (inner + outer) / 32;
    AsteroidBelt { inner, outer, count, seed: sector.child("belt").nth(number as u64) }
}

pub(super) fn asteroid(belt: &AsteroidBelt, number: u32) -> SectorBody {
    let seed = belt.seed.nth(number.into());
    let mut random = seed.child("layout").random();
    // The smaller of two draws makes big rocks rare, and the mean of two thins the belt's edges.
    let radius = draw(&mut random, 6..=30).min(draw(&mut random, 6..=30));
    let radius = radius.min(belt.outer.saturating_sub(belt.inner) / 2);
    let orbits = belt.inner + radius..=belt.outer - radius;
    let orbit = draw(&mut random, orbits.clone()).midpoint(draw(&mut random, orbits));
    let period = year(belt.inner.midpoint(belt.outer));
    body(seed, PlanetType::Asteroid, radius, [orbit, period], &mut random)
}

/// How far a body reaches with its rings.
pub(super) fn edge(kind: PlanetType, radius: u32) -> u32 {
    if kind == Ringed { radius.saturating_mul(2) } else { radius }
}

/// Kepler's third law, at a game's pace: five minutes at 1,000 px.
fn year(orbit: u32) -> u32 {
    (u128::from(orbit).pow(3) * 9 / 100_000).isqrt() as u32
}

fn body(
    seed: Seed,
    kind: PlanetType,
    radius: u32,
    [orbit, period]: [u32; 2],
    random: &mut Random,
) -> SectorBody {
    let angle = draw(random, 0..=359);
    SectorBody { name: String::new(), kind, radius, orbit, angle, period, seed, moons: Vec::new() }
}

fn draw(random: &mut Random, range: RangeInclusive<u32>) -> u32 {
    random.whole((*range.start()).into()..=(*range.end()).into()) as u32
}

fn weighted<T: Copy>(random: &mut Random, odds: &[(T, u32)]) -> T {
    let mut left = draw(random, 1..=odds.iter().map(|(_, weight)| weight).sum());
    let is_hit = |(_, weight): &&(T, u32)| {
        left = left.saturating_sub(*weight);
        left == 0
    };
    odds.iter().find(is_hit).unwrap_or(&odds[0]).0
}
