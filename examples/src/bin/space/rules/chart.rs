//! Turns the galaxy's sectors into things to fly among.

use glam::DVec2;
use seedkiln::{GalaxyMap, Planet, PlanetType, Sector, SectorBody, Seed};

use super::elders::{Elder, Rank};

/// The view is small, so the galaxy is shrunk to this many of our pixels for each of its own.
pub const SCALE: f64 = 0.6;
pub const SIDE: f64 = Sector::SIDE as f64 * SCALE;

pub fn sector_of(at: DVec2) -> [i32; 2] {
    (at / SIDE).round().as_ivec2().into()
}

pub fn sun_of(sector: [i32; 2]) -> DVec2 {
    DVec2::from(sector.map(f64::from)) * SIDE
}

/// How many sectors apart two are, a diagonal counting as one.
pub fn apart(a: [i32; 2], b: [i32; 2]) -> u32 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1]))
}

/// A path round a sun, or round a planet that goes round a sun. With no circles, the sun's own.
#[derive(Clone)]
pub struct Orbit {
    pub sector: [i32; 2],
    pub circles: Vec<SectorBody>,
}

impl Orbit {
    pub fn at(&self, seconds: f64) -> DVec2 {
        let offsets = self.circles.iter().map(|body| DVec2::from(body.position(seconds)));
        sun_of(self.sector) + offsets.sum::<DVec2>() * SCALE
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Sun,
    Planet,
    Moon,
    /// The planet in each system that holds an Elder beacon.
    Beacon,
    Paradise,
}

pub struct Body {
    pub name: String,
    pub role: Role,
    pub orbit: Orbit,
    pub at: DVec2,
    pub radius: f64,
    pub picture: Planet,
    /// The width and height of its picture.
    pub side: u32,
    pub seed: Seed,
}

pub struct Rock {
    pub orbit: Orbit,
    pub at: DVec2,
    pub radius: f64,
    pub health: f64,
    pub look: usize,
}

/// Everything in the ship's sector and the eight around it. Nothing farther away is kept.
pub struct Chart {
    pub centre: [i32; 2],
    pub paradise: Orbit,
    pub bodies: Vec<Body>,
    pub rocks: Vec<Rock>,
    pub elders: Vec<Elder>,
    map: GalaxyMap,
}

impl Chart {
    pub fn new(map: GalaxyMap, seed: Seed) -> Self {
        let mut random = seed.child("paradise").random();
        let mut sector = [if random.chance(0.5) { 4 } else { -4 }, random.whole(-3..=3) as i32];
        random.shuffle(&mut sector);
        let planets = map.sector(sector[0], sector[1]).planets;
        let paradise = Orbit { sector, circles: vec![planets[planets.len() / 2].clone()] };
        let (bodies, rocks, elders) = Default::default();
        let mut chart = Self { centre: [0, 0], paradise, bodies, rocks, elders, map };
        around([0, 0]).for_each(|sector| chart.add(sector));
        chart.turn(0.0);
        chart
    }

    pub fn recentre(&mut self, centre: [i32; 2]) {
        let before = std::mem::replace(&mut self.centre, centre);
        self.bodies.retain(|body| apart(body.orbit.sector, centre) <= 1);
        self.rocks.retain(|rock| apart(rock.orbit.sector, centre) <= 1);
        self.elders.retain(|elder| apart(elder.post.sector, centre) <= 1);
        around(centre).filter(|&sector| apart(sector, before) > 1).for_each(|new| self.add(new));
    }

    /// Puts everything that orbits where it is at this time.
    pub fn turn(&mut self, seconds: f64) {
        self.bodies.iter_mut().for_each(|body| body.at = body.orbit.at(seconds));
        self.rocks.iter_mut().for_each(|rock| rock.at = rock.orbit.at(seconds));
    }

    pub fn bodies_in(&self, sector: [i32; 2]) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(move |body| body.orbit.sector == sector)
    }

    pub fn sun(&self) -> &Body {
        self.bodies_in(self.centre).next().expect("each sector is added sun first")
    }

    fn add(&mut self, sector: [i32; 2]) {
        let Sector { star, planets, belts, .. } = self.map.sector(sector[0], sector[1]);
        let orbit = |circles: &[&SectorBody]| Orbit {
            sector,
            circles: circles.iter().copied().cloned().collect(),
        };
        let pixels = |length: u32| (f64::from(length) * SCALE) as u32;
        let body = |of: &SectorBody, role, orbit| {
            let radius = if role == Role::Paradise { 80 } else { pixels(of.radius).max(4) };
            let side = radius * if of.kind == PlanetType::Ringed { 4 } else { 2 };
            let (name, picture, radius) = (of.name.clone(), of.picture().size(side), radius.into());
            Body { name, role, orbit, at: DVec2::ZERO, radius, picture, side, seed: of.seed }
        };
        self.bodies.push(Body {
            name: star.name.clone(),
            role: Role::Sun,
            orbit: orbit(&[]),
            at: sun_of(sector),
            radius: pixels(star.radius).into(),
            picture: star.picture().size(3 * pixels(star.radius)),
            side: 3 * pixels(star.radius),
            seed: star.seed,
        });
        for (number, planet) in planets.iter().enumerate() {
            let role = match number == planets.len() / 2 {
                true if sector == self.paradise.sector => Role::Paradise,
                true => Role::Beacon,
                false => Role::Planet,
            };
            self.bodies.push(body(planet, role, orbit(&[planet])));
            for moon in planet.moons.iter().filter(|_| role != Role::Paradise) {
                self.bodies.push(body(moon, Role::Moon, orbit(&[planet, moon])));
            }
            self.garrison(role, &orbit(&[planet]), planet.seed.child("elders"));
        }
        for rock in belts.iter().flat_map(|belt| belt.asteroids()) {
            let radius = if rock.radius > 13 { 16.0 } else { 9.0 };
            let (orbit, look) = (orbit(&[&rock]), usize::from(rock.seed.to_bits() as u16));
            self.rocks.push(Rock { orbit, at: DVec2::ZERO, radius, health: radius, look });
        }
    }

    /// The Elders are thicker the farther one is from Sol.
    fn garrison(&mut self, role: Role, post: &Orbit, seed: Seed) {
        let mut random = seed.random();
        let depth = apart(post.sector, [0, 0]).min(3) as usize;
        let [drones, sentries, motherships] = match role {
            Role::Paradise => [3, 2, 1],
            Role::Beacon => [3 + depth / 2, 1 + depth.min(1), usize::from(depth > 2)],
            _ if depth > 0 && random.chance(0.5) => [2, 0, 0],
            _ => [0, 0, 0],
        };
        let ranks =
            [(Rank::Mothership, motherships), (Rank::Sentry, sentries), (Rank::Drone, drones)];
        for (rank, count) in ranks {
            self.elders.extend((0..count).map(|_| Elder::new(rank, post.clone(), &mut random)));
        }
    }
}

fn around([x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (0..9).map(move |cell| [x + cell % 3 - 1, y + cell / 3 - 1])
}
