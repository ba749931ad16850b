//! Finds sectors by their coordinates, and coordinates by name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use seedkiln_core::{Seed, SettingError};

use super::stars::{StarNames, folded};
use super::{Galaxy, Sector, WrittenSystem, layout, spiral};
use crate::{Names, PlanetNaming};

/// The numbers of the star names that no sector is given, kept for stars that make way for a
/// written name. Each written name uses up at most two.
const SPARES: Range<u128> = 1 << 20..(1 << 20) + (1 << 17);

/// A [`Galaxy`] with a seed. It stores only the written systems, and may be shared among threads.
#[derive(Clone, Debug)]
pub struct GalaxyMap {
    seed: Seed,
    baked: Range<i32>,
    naming: Option<PlanetNaming>,
    stars: StarNames,
    written: BTreeMap<[i32; 2], Sector>,
    written_names: BTreeMap<String, [i32; 2]>,
    /// The sectors that took a spare name, both ways.
    spare_of: BTreeMap<[i32; 2], u128>,
    spare_holder: BTreeMap<u128, [i32; 2]>,
}

impl GalaxyMap {
    pub(super) fn new(galaxy: &Galaxy, seed: Seed) -> Result<Self, SettingError> {
        let mut map = Self {
            seed: seed.child("sectors"),
            baked: galaxy.baked(),
            naming: galaxy.planet_names,
            stars: StarNames(Names::new(galaxy.style).namer(seed.child("names"))?),
            written: BTreeMap::new(),
            written_names: BTreeMap::new(),
            spare_of: BTreeMap::new(),
            spare_holder: BTreeMap::new(),
        };
        for system in galaxy.systems.iter().chain(&galaxy.sol.then(WrittenSystem::sol)) {
            let sector = system.sector(map.seed_at(system.at));
            map.written_names.extend(sector.names().map(|name| (folded(name), system.at)));
            map.written.insert(system.at, sector);
        }
        map.make_way_for_written_names();
        Ok(map)
    }

    /// The sector at these coordinates, whatever the galaxy's `size`.
    pub fn sector(&self, x: i32, y: i32) -> Sector {
        self.written.get(&[x, y]).cloned().unwrap_or_else(|| self.generated([x, y]))
    }

    /// The sectors that are baked, row by row: for a `size` of 10, x and y from -5 to 4.
    pub fn sectors(&self) -> impl Iterator<Item = Sector> {
        self.baked.clone().flat_map(move |y| self.baked.clone().map(move |x| self.sector(x, y)))
    }

    /// The coordinates of the star, planet or moon of this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<[i32; 2]> {
        let name = folded(name);
        self.written_names.get(&name).copied().or_else(|| self.generated_with(&name))
    }

    fn generated_with(&self, folded_name: &str) -> Option<[i32; 2]> {
        let places = self.stars.owners(folded_name).filter_map(|number| self.place_of(number));
        let mut generated = places.filter(|at| !self.written.contains_key(at));
        generated.find(|&at| self.generated(at).names().any(|name| folded(name) == folded_name))
    }

    fn generated(&self, at: [i32; 2]) -> Sector {
        let seed = self.seed_at(at);
        let mut sector = layout::sector(at, seed, layout::star(seed, None));
        let naming = self.naming.unwrap_or_else(|| layout::naming(seed));
        self.stars.christen(&mut sector, self.stars.name(self.number_of(at)), naming);
        sector
    }

    fn seed_at(&self, [x, y]: [i32; 2]) -> Seed {
        self.seed.at(x, y)
    }

    fn number_of(&self, at: [i32; 2]) -> u128 {
        self.spare_of.get(&at).copied().unwrap_or_else(|| match spiral::index(at) {
            near if near < SPARES.start => near,
            far => far + (SPARES.end - SPARES.start),
        })
    }

    fn place_of(&self, number: u128) -> Option<[i32; 2]> {
        match number {
            near if near < SPARES.start => spiral::place(near),
            far if far >= SPARES.end => spiral::place(far - (SPARES.end - SPARES.start)),
            spare => self.spare_holder.get(&spare).copied(),
        }
    }

    /// Renames only the systems that would hold a written name.
    fn make_way_for_written_names(&mut self) {
        let names = || self.written_names.keys();
        let clashing: BTreeSet<_> = names().filter_map(|name| self.generated_with(name)).collect();
        let mut unfit: BTreeSet<_> = names().flat_map(|name| self.stars.owners(name)).collect();
        for at in clashing {
            // Starting from its own seed keeps a star's spare the same as others come and go.
            let start = u128::from(self.seed_at(at).child("spare").to_bits());
            let spare_at = |step| SPARES.start + step % (SPARES.end - SPARES.start);
            if let Some(spare) = (start..).map(spare_at).find(|&spare| unfit.insert(spare)) {
                self.spare_of.insert(at, spare);
                self.spare_holder.insert(spare, at);
            }
        }
    }
}
