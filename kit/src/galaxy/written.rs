//! Systems that an author writes, and their checks.

use std::collections::BTreeSet;

use seedkiln_core::internal::quoted;
use seedkiln_core::{Seed, SettingError, settings};

use super::layout::{self, FARTHEST_ORBIT, MOST_MOONS, MOST_PLANETS};
use super::stars::{folded, name_planets};
use super::{Sector, StarClass};
use crate::{PlanetNaming, PlanetType, RelatedNames};

/// With the limits on a system, few enough that the map's spare names cannot run out.
const MOST_NAMES: usize = 50_000;
const MOST_IN_A_LIST: usize = 16;
const LONGEST_NAME: usize = 100;
/// The room between planets whose orbits are not written, where there is that much.
const USUAL_GAP: u32 = 700;

settings! {
    /// A star system that replaces a generated one.
    pub struct WrittenSystem {
        /// The star's name. It must be given.
        name: String = String::new(), from &str, is main;
        /// The sector's coordinates, x then y.
        at: [i32; 2] = [0, 0], is main;
        /// How hot the star is. If not given, the seed picks.
        class: Option<StarClass> = None, from StarClass;
        /// Up to 16 planets, innermost first. If not given, the sector keeps its generated planets and belt.
        planets: Option<Vec<WrittenPlanet>> = None, from Vec<WrittenPlanet>;
        /// Up to 16 asteroid belts, each an inner and an outer distance from the star in pixels.
        belts: Vec<[u32; 2]> = Vec::new(), in 250..=5000 "px";
    }
}

settings! {
    /// A planet of a [`WrittenSystem`].
    pub struct WrittenPlanet {
        /// Its name. If not given, the star's with a numeral.
        name: String = String::new(), from &str, is main;
        /// What it is. If not given, it suits the orbit.
        kind as "type": Option<PlanetType> = None, from PlanetType;
        /// Pixels from the star. If not given, it is spaced between its neighbours.
        orbit: Option<u32> = None, in 250..=4750 "px", from u32;
        /// In pixels. If not given, it suits the type.
        radius: Option<u32> = None, in 4..=250 "px", from u32;
        /// The names of up to 16 moons, innermost first.
        moons: Vec<String> = Vec::new();
    }
}

impl WrittenPlanet {
    /// A planet of this name, with no moons.
    pub fn new(name: &str) -> Self {
        Self::default().name(name)
    }
}

impl WrittenSystem {
    /// A star of this name in the sector at these coordinates.
    pub fn new(name: &str, at: [i32; 2]) -> Self {
        Self::default().name(name).at(at)
    }

    pub(super) fn sol() -> Self {
        let planet = |name, kind, orbit: u32, radius: u32, moons: &str| {
            let moons = moons.split_whitespace().map(String::from).collect();
            WrittenPlanet::new(name).kind(kind).orbit(orbit).radius(radius).moons(moons)
        };
        let planets = vec![
            planet("Mercury", PlanetType::Barren, 450, 32, ""),
            planet("Venus", PlanetType::Toxic, 800, 60, ""),
            planet("Earth", PlanetType::Terran, 1200, 64, "Luna"),
            planet("Mars", PlanetType::Desert, 1600, 44, "Phobos Deimos"),
            planet("Jupiter", PlanetType::Gas, 2650, 140, "Io Europa Ganymede Callisto"),
            planet("Saturn", PlanetType::Ringed, 3350, 110, "Enceladus Titan"),
            planet("Uranus", PlanetType::Gas, 4000, 90, "Titania Oberon"),
            planet("Neptune", PlanetType::Gas, 4600, 88, "Triton"),
        ];
        Self::new("Sol", [0, 0]).class(StarClass::Yellow).planets(planets).belts(vec![[1900, 2200]])
    }

    pub(super) fn sector(&self, seed: Seed) -> Sector {
        let mut sector = layout::sector(self.at, seed, layout::star(seed, self.class));
        sector.star.name = self.name.trim().to_owned();
        if self.planets.is_some() || !self.belts.is_empty() {
            let belts = self.belts.iter().enumerate();
            sector.belts = belts.map(|(at, &edges)| layout::belt(seed, at, edges)).collect();
        }
        let Some(written) = &self.planets else {
            name_planets(&mut sector, self.planet_names(MOST_PLANETS.into()));
            return sector;
        };
        sector.planets.clear();
        let names = self.planet_names(written.len());
        for ((written, orbit), name) in written.iter().zip(orbits(written)).zip(names) {
            let class = sector.star.class;
            let mut planet = layout::planet(seed, sector.planets.len(), class, orbit, written.kind);
            (planet.name, planet.radius) = (name, written.radius.unwrap_or(planet.radius));
            for (at, name) in written.moons.iter().enumerate() {
                layout::add_moon(&mut planet, class);
                planet.moons[at].name = name.trim().to_owned();
            }
            sector.planets.push(planet);
        }
        sector
    }

    fn planet_names(&self, count: usize) -> Vec<String> {
        let mut names =
            RelatedNames::of(self.name.trim()).planets(PlanetNaming::Numerals, count as u8);
        for (name, planet) in names.iter_mut().zip(self.planets.iter().flatten()) {
            if !planet.name.is_empty() {
                *name = planet.name.trim().to_owned();
            }
        }
        names
    }

    /// Claims every name that it could have, with any seed.
    fn check(&self, taken: &mut BTreeSet<String>) -> Result<(), SettingError> {
        claim(taken, &self.name).map_err(|error| error.in_key("name"))?;
        check_length(&self.belts, "belts")?;
        if let Some(at) = self.belts.iter().position(|[inner, outer]| inner + 20 > *outer) {
            let help = "write the inner edge first, at least 20 px from the outer";
            let error = SettingError::new("this belt has no room for rocks", help);
            return Err(error.in_item(at).in_key("belts"));
        }
        let Some(planets) = &self.planets else {
            let with_moons = |planet: String| {
                let moons = (1..=MOST_MOONS).flat_map(|n| RelatedNames::of(&planet).moons(n));
                BTreeSet::from_iter(moons.chain([planet.clone()]))
            };
            let mut names = self.planet_names(MOST_PLANETS.into()).into_iter().flat_map(with_moons);
            return names.try_for_each(|name| take(taken, &name)).map_err(|e| e.in_key("name"));
        };
        check_length(planets, "planets")?;
        let (names, orbits) = (self.planet_names(planets.len()), orbits(planets));
        for (at, planet) in planets.iter().enumerate() {
            let mut check = || {
                let claim_name = if planet.name.is_empty() { take } else { claim };
                claim_name(taken, &names[at]).map_err(|error| error.in_key("name"))?;
                if at > 0 && orbits[at] <= orbits[at - 1] {
                    let message = format!("{} is not beyond the planet before", orbits[at]);
                    let error =
                        SettingError::new(message, "list the planets from the star outward");
                    return Err(error.in_key("orbit"));
                }
                check_length(&planet.moons, "moons")?;
                planet.moons.iter().enumerate().try_for_each(|(at, moon)| {
                    claim(taken, moon).map_err(|error| error.in_item(at).in_key("moons"))
                })
            };
            check().map_err(|error| error.in_item(at).in_key("planets"))?;
        }
        Ok(())
    }
}

pub(super) fn check(systems: &[WrittenSystem], has_sol: bool) -> Result<(), SettingError> {
    let (mut names, mut places) = (BTreeSet::new(), BTreeSet::new());
    if has_sol {
        WrittenSystem::sol().check(&mut names)?;
        places.insert([0, 0]);
    }
    for (number, system) in systems.iter().enumerate() {
        system.check(&mut names).map_err(|error| error.in_item(number))?;
        if !places.insert(system.at) {
            let message = format!("sector {:?} already has a written system", system.at);
            let error = SettingError::new(message, "give each system its own `at`");
            return Err(error.in_key("at").in_item(number));
        }
        if names.len() > MOST_NAMES {
            let help = format!("the limit is {MOST_NAMES}, planets and moons included");
            return Err(SettingError::new("these systems have too many names", help));
        }
    }
    Ok(())
}

/// Each planet's orbit, with those that are not written spread between those that are.
fn orbits(planets: &[WrittenPlanet]) -> Vec<u32> {
    let mut last = 0;
    let orbit = |at: usize| {
        let written = (1..).zip(&planets[at..]).find_map(|(steps, p)| Some((steps, p.orbit?)));
        let step = match written {
            Some((steps, next)) => next.saturating_sub(last) / steps,
            None => USUAL_GAP.min((FARTHEST_ORBIT - last) / (planets.len() - at) as u32),
        };
        last = planets[at].orbit.unwrap_or((last + step).max(250));
        last
    };
    (0..planets.len()).map(orbit).collect()
}

fn claim(taken: &mut BTreeSet<String>, name: &str) -> Result<(), SettingError> {
    let help = format!("write 1 to {LONGEST_NAME} characters on one line");
    if name.trim().is_empty() {
        return Err(SettingError::new("a name is missing", help));
    }
    if name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(SettingError::new(format!("{} cannot be a name", quoted(name)), help));
    }
    take(taken, name)
}

fn take(taken: &mut BTreeSet<String>, name: &str) -> Result<(), SettingError> {
    if taken.insert(folded(name)) {
        return Ok(());
    }
    let message = format!("the name {} is used twice", quoted(name));
    Err(SettingError::new(message, "every star, planet and moon needs its own, in any letter case"))
}

fn check_length<T>(list: &[T], key: &str) -> Result<(), SettingError> {
    if list.len() <= MOST_IN_A_LIST {
        return Ok(());
    }
    let help = format!("the limit is {MOST_IN_A_LIST}");
    Err(SettingError::new(format!("there are {} {key}", list.len()), help).in_key(key))
}
