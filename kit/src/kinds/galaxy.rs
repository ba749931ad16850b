//! The kind that makes a map of star systems.

use std::any::Any;
use std::io;

use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::{Failure, Files, Kind, Made, Maker, Medium};
use crate::keys::Description;
use crate::{Galaxy, GalaxyMap, Sector};

const SECTOR_BYTES: u64 = 1024;

pub(super) const KIND: Kind = Kind {
    name: "galaxy",
    medium: &Medium { folder: "data", extensions: &["json"], inherits: &[] },
    inherits: &["theme.language as style"],
    implied: &[],
    outranked: None,
    read: |keys, _| Box::new(keys.read_checked(|galaxy: &mut Galaxy| galaxy.check())),
    describe: Description::of::<Galaxy>,
};

impl Maker for Galaxy {
    fn settings(&self) -> &dyn Any {
        self
    }

    fn files(&self) -> Vec<FileKind> {
        vec![FileKind::new("json", "data")]
    }

    fn raw_bytes(&self) -> u64 {
        SECTOR_BYTES * u64::from(self.size).pow(2)
    }

    /// One sector a line, written as it is made.
    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure> {
        let map = self.map(seed)?;
        let file = files.next()?;
        let (size, side) = (self.size, Sector::SIDE);
        write!(file, r#"{{"version":1,"size":{size},"sector_side":{side},"sectors":["#)?;
        for (at, sector) in map.sectors().enumerate() {
            file.write_all(if at == 0 { b"\n" } else { b",\n" })?;
            file.write_all(&serde_json::to_vec(&sector).map_err(io::Error::from)?)?;
        }
        writeln!(file, "\n]}}")?;
        let mut made = Made::new([("size", size.into())]);
        made.warnings = self.unbaked_systems();
        Ok(made)
    }

    fn galaxy(&self, seed: Seed) -> Option<Result<GalaxyMap, SettingError>> {
        Some(self.map(seed))
    }
}
