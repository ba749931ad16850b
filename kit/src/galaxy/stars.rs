//! Gives each number a star's name and each such name its number, without end.

use crate::{Namer, PlanetNaming, RelatedNames, Sector};

/// Past the style's last name it starts again, as `Vega-2`, then `Vega-3`.
#[derive(Clone, Debug)]
pub(super) struct StarNames(pub(super) Namer);

impl StarNames {
    pub(super) fn name(&self, number: u128) -> String {
        let capacity = u128::from(self.0.capacity());
        let name = self.0.name((number % capacity) as u64).unwrap_or_default();
        match number / capacity {
            0 => name,
            laps => format!("{name}-{}", laps + 1),
        }
    }

    /// The numbers of the stars that a star, planet or moon of this lower-case name may belong to.
    pub(super) fn owners(&self, name: &str) -> impl Iterator<Item = u128> {
        let first_word = name.split(' ').next().unwrap_or(name);
        let stars = [Some(first_word), RelatedNames::of(first_word).root()];
        stars.into_iter().flatten().filter_map(|star| self.number(star))
    }

    fn number(&self, star: &str) -> Option<u128> {
        let lapped = star.rsplit_once('-').and_then(|(name, lap)| Some((name, lap.parse().ok()?)));
        let (name, lap): (_, u64) = lapped.unwrap_or((star, 1));
        let before = u128::from(lap.checked_sub(1)?) * u128::from(self.0.capacity());
        Some(before + u128::from(self.0.index(name)?))
    }

    /// Names a sector's bodies after its star.
    pub(super) fn christen(&self, sector: &mut Sector, star: String, naming: PlanetNaming) {
        // A planet with a shared root must not take the name of a star, however far off.
        let is_free = |name: &str| self.0.index(name).is_none();
        let names =
            RelatedNames::of(&star).planets_where(naming, sector.planets.len() as u8, is_free);
        name_planets(sector, names);
        sector.star.name = star;
    }
}

pub(super) fn name_planets(sector: &mut Sector, names: Vec<String>) {
    for (planet, name) in sector.planets.iter_mut().zip(names) {
        let moons = RelatedNames::of(&name).moons(planet.moons.len() as u8);
        planet.moons.iter_mut().zip(moons).for_each(|(moon, name)| moon.name = name);
        planet.name = name;
    }
}

/// The form in which names are compared: lower case, with single spaces.
pub(super) fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}
