//! Which files in the output folder are ours: those in the manifest, and those in the journal.
//!
//! The journal has a line of hash and path for each file of ours that the manifest does not list.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::folder::{Folder, Occupant};
use super::manifest::{Manifest, is_plain_path};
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
        manifest.files().for_each(|file| self.add_file(&file.path, &file.hash));
    }

    /// Records are only text in a folder, so one that no bake could have written is ignored.
    fn add_file(&mut self, path: &str, hash: &str) {
        if is_plain_path(path) {
            self.records.insert(Record::new(path, hash));
        }
    }

    /// Whether we wrote these bytes to this path, or to one that a case-blind disk takes for it.
    pub(super) fn knows(&self, path: &str, hash: &str) -> bool {
        let first = Record { path: String::new(), ..Record::new(path, "") };
        let mut same_path =
            self.records.range(&first..).take_while(|r| r.folded_path == first.folded_path);
        same_path.any(|record| record.hash == hash)
    }

    /// Saves the records that `manifest` does not hold.
    pub(super) fn write_journal(&self, folder: &Folder, manifest: &Manifest) -> Result<(), Error> {
        let listed: BTreeSet<Record> =
            manifest.files().map(|f| Record::new(&f.path, &f.hash)).collect();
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
                Occupant::File(hash) if self.knows(path, &hash) => {
                    stale.push(path.to_owned());
                    continue;
                }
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
