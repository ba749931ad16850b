//! Finds what stands where a bake's files go.

use std::collections::BTreeSet;

use super::folder::{Folder, Occupant};
use super::ledger::Ledger;
use super::manifest::{self, Manifest};
use super::page::{self, Page};
use super::staging::Staged;
use crate::Error;

#[derive(Default)]
pub(super) struct Way {
    /// The paths that hold the new bytes already.
    pub(super) up_to_date: BTreeSet<String>,
    /// The files that `force` is about to replace.
    pub(super) foreign: Vec<String>,
}

impl Way {
    /// Refuses, naming every obstacle, unless `force` can replace them all. Call it once the assets
    /// are made, since the user may have saved a file meanwhile.
    pub(super) fn check(
        folder: &Folder,
        staged: &[Staged],
        ledger: &Ledger,
        force: bool,
    ) -> Result<Self, Error> {
        let (mut way, mut obstacles) = (Self::default(), Vec::new());
        for (file, _) in staged.iter().flat_map(Staged::files) {
            folder.check_parent(&file.path)?;
            match folder.occupant(&file.path)? {
                Occupant::Nothing => {}
                Occupant::File(hash) if hash == file.hash => {
                    way.up_to_date.insert(file.path.clone());
                }
                Occupant::File(hash) if ledger.knows(&file.path, &hash) => {}
                Occupant::Folder => obstacles.push(folder.blocked_by_folder(&file.path)),
                _ => way.foreign.push(file.path.clone()),
            }
        }
        way.foreign.extend(foreign_records(folder, force)?);
        if !force && !way.foreign.is_empty() {
            obstacles.insert(0, folder.none_ours(&way.foreign));
        }
        if obstacles.is_empty() { Ok(way) } else { Err(Error(obstacles)) }
    }
}

fn foreign_records(folder: &Folder, force: bool) -> Result<Vec<String>, Error> {
    let mut foreign = Vec::new();
    if Manifest::read(folder, force)?.is_none() {
        foreign.push(manifest::NAME.to_owned());
    }
    if Page::read(folder, false).is_err() {
        // This fails only for what not even `force` gets past.
        Page::read(folder, true)?;
        foreign.push(page::NAME.to_owned());
    }
    Ok(foreign)
}
