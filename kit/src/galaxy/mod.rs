//! An endless map of named star systems. The layout is frozen: no draw may be added, moved or changed.

mod layout;
mod map;
mod sector;
mod spiral;
mod stars;
mod written;

use std::ops::Range;

use seedkiln_core::internal::Setting;
use seedkiln_core::{Seed, SettingError, Warning, settings};

pub use self::map::GalaxyMap;
pub use self::sector::{AsteroidBelt, Sector, SectorBody, SectorStar, StarClass};
pub use self::written::{WrittenPlanet, WrittenSystem};
use crate::{NameStyle, PlanetNaming};

settings! {
    /// An endless map of sectors, each a named sun with planets, moons and belts.
    ///
    /// ```
    /// # use seedkiln::{Galaxy, Seed};
    /// let map = Galaxy::new().sol(true).map(Seed::from("earth that was"))?;
    /// let far = map.sector(-4000, 72);
    /// assert_eq!(map.find(&far.planets[0].name), Some([-4000, 72]));
    /// assert_eq!(map.find("mars"), Some([0, 0]));
    /// # Ok::<(), seedkiln::SettingError>(())
    /// ```
    pub struct Galaxy {
        /// Sectors along each side of the square that is baked, around sector 0, 0. It changes no sector.
        size: u32 = 10, in 1..=256 "sectors", is main;
        /// The style of the stars' names.
        style: NameStyle = NameStyle::Stellar, is main;
        /// How planets are named after their star. If not given, each system picks.
        planet_names: Option<PlanetNaming> = None, from PlanetNaming;
        /// Put our own solar system in sector 0, 0.
        sol: bool = false, is main;
        /// Systems that replace the generated ones in their sectors.
        systems: Vec<WrittenSystem> = Vec::new();
    }
}

impl Galaxy {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one system to [`systems`](Self::systems).
    pub fn system(mut self, system: WrittenSystem) -> Self {
        self.systems.push(system);
        self
    }

    /// Checks the settings without making a map.
    pub fn check(&self) -> Result<Vec<Warning>, SettingError> {
        self.check_setting()?;
        written::check(&self.systems, self.sol).map_err(|error| error.in_key("systems"))?;
        Ok(Vec::new())
    }

    /// Makes the map, which then gives any sector cheaply.
    pub fn map(&self, seed: Seed) -> Result<GalaxyMap, SettingError> {
        self.check()?;
        GalaxyMap::new(self, seed)
    }

    /// The coordinates that `size` covers, along either axis.
    fn baked(&self) -> Range<i32> {
        let size = self.size as i32;
        -(size / 2)..size - size / 2
    }

    /// A warning for each written system that the baked file leaves out.
    #[cfg(feature = "recipe")]
    pub(crate) fn unbaked_systems(&self) -> Vec<Warning> {
        let baked = self.baked();
        let help = format!("use {} to {}, or raise `size`", baked.start, baked.end - 1);
        let systems = self.systems.iter().enumerate();
        let outside = systems.filter(|(_, system)| !system.at.iter().all(|at| baked.contains(at)));
        let warn = |(number, system): (usize, &WrittenSystem)| {
            let message = format!("sector {:?} lies outside the baked square", system.at);
            Warning(
                SettingError::new(message, &help).in_key("at").in_item(number).in_key("systems"),
            )
        };
        outside.map(warn).collect()
    }
}
