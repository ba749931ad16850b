//! Finds what stands where a bake's files go.

use std::collections::BTreeSet;

use super::folder::{Folder, Occupant};
use super::ledger::Ledger;
use super::manifest::{self, FileEntry, Manifest};
use super::page::{self, Page};
use crate::Error;
use crate::engines::IMPORT;

/// What was found where the manifest and the gallery go.
pub(super) struct Records {
    /// The size and time of each.
    stamps: [Option<(u64, u128)>; 2],
    foreign: Vec<String>,
    /// Without one, what stands in its place is in nobody's way.
    has_gallery: bool,
}

impl Records {
    /// One that is not ours is read as if it were missing.
    pub(super) fn read(
        folder: &Folder,
        force: bool,
        has_gallery: bool,
    ) -> Result<(Self, Manifest, Page), Error> {
        let stamps = Self::stamps(folder);
        let manifest = Manifest::read(folder, force)?;
        let page = if has_gallery { Page::read(folder, false).ok() } else { Some(Page::default()) };
        let names = [(manifest::NAME, manifest.is_none()), (page::NAME, page.is_none())];
        let foreign = names.into_iter().filter(|(_, is_foreign)| *is_foreign);
        let foreign = foreign.map(|(name, _)| name.to_owned()).collect();
        let page =
            page.filter(|_| !force || !has_gallery).map_or_else(|| Page::read(folder, true), Ok)?;
        Ok((
            Self { stamps, foreign, has_gallery },
            manifest.unwrap_or_else(|| Manifest::new([])),
            page,
        ))
    }

    fn stamps(folder: &Folder) -> [Option<(u64, u128)>; 2] {
        [manifest::NAME, page::NAME].map(|name| folder.size_and_time(name))
    }

    /// Those that are not ours by now: the user may have saved one since they were read.
    pub(super) fn foreign(&self, folder: &Folder) -> Result<Vec<String>, Error> {
        if Self::stamps(folder) == self.stamps {
            return Ok(self.foreign.clone());
        }
        Ok(Self::read(folder, true, self.has_gallery)?.0.foreign)
    }
}

#[derive(Default)]
pub(super) struct Way {
    /// The paths that hold the new bytes already.
    pub(super) up_to_date: BTreeSet<String>,
    /// The files that `force` is about to replace.
    pub(super) foreign: Vec<String>,
}

impl Way {
    /// Refuses, naming every obstacle, unless `force` can replace them all.
    pub(super) fn check<'a>(
        folder: &Folder,
        new_files: impl IntoIterator<Item = &'a FileEntry>,
        ledger: &Ledger,
        records: &Records,
        force: bool,
    ) -> Result<Self, Error> {
        let (mut way, mut obstacles) = (Self::default(), Vec::new());
        for file in new_files {
            folder.check_parent(&file.path)?;
            match folder.occupant(&file.path)? {
                Occupant::Nothing => {}
                Occupant::File(hash) if hash == file.hash => {
                    way.up_to_date.insert(file.path.clone());
                }
                Occupant::File(hash) if ledger.owns(folder, &file.path, &hash) => {}
                // Its draft keeps all that it says, bar our settings.
                Occupant::File(_) if file.role == IMPORT && folder.text(&file.path).is_some() => {}
                Occupant::Folder => obstacles.push(folder.blocked_by_folder(&file.path)),
                _ => way.foreign.push(file.path.clone()),
            }
        }
        way.foreign.extend(records.foreign(folder)?);
        if !force && !way.foreign.is_empty() {
            obstacles.insert(0, folder.none_ours(&way.foreign));
        }
        if obstacles.is_empty() { Ok(way) } else { Err(Error(obstacles)) }
    }
}
