//! Which files in the output folder are ours: those in the manifest, and those in the journal.
//!
//! The journal has a line of hash and path for each file of ours that the manifest does not list.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::exporting::normalized_hash;
use super::folder::{Folder, Occupant};
use super::manifest::{Manifest, is_plain_path};
use crate::engines::resaved;
use crate::{Diagnostic, Error};

const JOURNAL: &str = ".seedkiln-journal";

pub(super) struct Ledger {
    records: BTreeSet<Record>,
}

/// Ordered so that one path's records, in any letter case, lie together.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Record {
    folded_path: String,
    path: String,
    hash: String,
}

impl Record {
    fn new(path: &str, hash: &str) -> Self {
        Self {
            folded_path: path.to_ascii_lowercase(),
            path: path.to_owned(),
            hash: hash.to_owned(),
        }
    }
}

impl Ledger {
    pub(super) fn read(folder: &Folder, manifest: &Manifest) -> Result<Self, Error> {
        let mut ledger = Self { records: BTreeSet::new() };
        ledger.add(manifest);
        let journal = folder.read(JOURNAL)?.unwrap_or_default();
        for (hash, path) in
            String::from_utf8_lossy(&journal).lines().filter_map(|l| l.split_once(' '))
        {
            ledger.add_file(path, hash);
        }
        Ok(ledger)
    }

    pub(super) fn add(&mut self, manifest: &Manifest) {
        listed(manifest).for_each(|(path, hash)| self.add_file(path, hash));
    }

    /// Records are only text in a folder, so one that no bake could have written is ignored.
    fn add_file(&mut self, path: &str, hash: &str) {
        if is_plain_path(path) {
            self.records.insert(Record::new(path, hash));
        }
    }

    /// Whether the file, which has this `hash`, is as we wrote it or as its engine saved that again.
    pub(super) fn owns(&self, folder: &Folder, path: &str, hash: &str) -> bool {
        let resaved = || folder.text(path).filter(|text| resaved::is_resaved(text));
        self.knows(path, hash)
            || normalized_hash(path, resaved).is_some_and(|hash| self.knows(path, &hash))
    }

    /// Whether we wrote these bytes to this path, or to one that a case-blind disk takes for it.
    fn knows(&self, path: &str, hash: &str) -> bool {
        let first = Record { path: String::new(), ..Record::new(path, "") };
        let mut same_path =
            self.records.range(&first..).take_while(|r| r.folded_path == first.folded_path);
        same_path.any(|record| record.hash == hash)
    }

    /// Saves the records that `manifest` does not hold.
    pub(super) fn write_journal(&self, folder: &Folder, manifest: &Manifest) -> Result<(), Error> {
        let listed =
            BTreeSet::from_iter(listed(manifest).map(|(path, hash)| Record::new(path, hash)));
        let lines = self.records.difference(&listed).map(|r| format!("{} {}\n", r.hash, r.path));
        match lines.collect::<String>().as_str() {
            "" => folder.remove(JOURNAL),
            journal => folder.write(JOURNAL, journal.as_bytes()),
        }
    }

    /// Forgets and returns our files that `manifest` does not list. One that was edited is its user's,
    /// and so is one of the recipe's `inputs`.
    pub(super) fn stale(
        &mut self,
        folder: &Folder,
        manifest: &Manifest,
        inputs: &BTreeSet<PathBuf>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<String>, Error> {
        let mut stale = Vec::new();
        let wanted = manifest.paths();
        let paths: BTreeSet<&str> =
            self.records.iter().map(|record| record.path.as_str()).collect();
        for &path in paths.difference(&wanted) {
            let reason = match folder.occupant(path)? {
                Occupant::Nothing => continue,
                _ if folder.is_among(path, inputs) => "the recipe still reads it",
                Occupant::File(hash) if self.owns(folder, path, &hash) => {
                    stale.push(path.to_owned());
                    continue;
                }
                // Its engine has taken it over, and keeps in it the id that scenes refer to.
                _ if path.ends_with(".import") => continue,
                _ => "it was changed since it was baked",
            };
            let message = format!("{} is no longer made by the recipe", folder.shown(path));
            let help = format!("{reason}, so it is left for you");
            warnings.push(Diagnostic::error(message, help).into_warning());
        }
        self.records.retain(|record| wanted.contains(record.path.as_str()));
        Ok(stale)
    }

    /// Drops the older records of paths that now hold what `manifest` says.
    pub(super) fn forget_paths_in(&mut self, manifest: &Manifest) {
        let listed = manifest.paths();
        self.records.retain(|record| !listed.contains(record.path.as_str()));
    }
}

/// Each path, with each of its hashes.
fn listed(manifest: &Manifest) -> impl Iterator<Item = (&str, &str)> {
    manifest.files().flat_map(|file| file.hashes().map(|hash| (file.path.as_str(), hash)))
}
