//! The kind that makes a map of star systems.

use std::any::Any;
use std::io;

use seedkiln_core::Seed;

use super::maker::FileKind;
use super::{Failure, Family, Kind, Maker, Medium, Output, Product};
use crate::keys::Description;
use crate::{Galaxy, Sector};

const SECTOR_BYTES: u64 = 1024;

pub(super) const KIND: Kind = Kind {
    name: "galaxy",
    medium: &Medium { family: Family::Data, extensions: &["json"], inherits: &[] },
    inherits: &["theme.language as style"],
    implied: &[],
    synonyms: &[],
    outranked: None,
    read: |keys, _| Box::new(keys.read_checked(|galaxy: &mut Galaxy| galaxy.check())),
    describe: Description::of::<Galaxy>,
};

fn map_file() -> FileKind {
    FileKind::new("json", "data")
}

impl Maker for Galaxy {
    fn settings(&self) -> &dyn Any {
        self
    }

    fn files(&self) -> Vec<FileKind> {
        vec![map_file()]
    }

    fn raw_bytes(&self) -> u64 {
        SECTOR_BYTES * u64::from(self.size).pow(2)
    }

    /// One sector a line, written as it is made.
    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let map = self.map(seed)?;
        let file = output.start(map_file())?;
        let (size, side) = (self.size, Sector::SIDE);
        write!(file, r#"{{"version":1,"size":{size},"sector_side":{side},"sectors":["#)?;
        for (at, sector) in map.sectors().enumerate() {
            file.write_all(if at == 0 { b"\n" } else { b",\n" })?;
            file.write_all(&serde_json::to_vec(&sector).map_err(io::Error::from)?)?;
        }
        writeln!(file, "\n]}}")?;
        output.note([("size", size.into())]);
        output.made.warnings = self.unbaked_systems();
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Galaxy(self)
    }
}
