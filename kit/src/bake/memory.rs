//! What earlier bakes made each asset from, so that an unchanged one is not made again.
//!
//! A bake that finds none makes everything. It never decides whether a file is ours.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::manifest::{Entry, GENERATOR};
use super::staging::{Order, Staged};
use crate::Error;

const NAME: &str = ".seedkiln-made";

#[derive(Default)]
pub(super) struct Memory {
    records: BTreeMap<String, Record>,
    /// When it was saved.
    saved: u128,
}

#[derive(Serialize, Deserialize)]
struct Record {
    generator: String,
    inputs: String,
    entry: Entry,
    warnings: Vec<[String; 3]>,
    /// When each file was last changed.
    times: Vec<u128>,
}

/// What a bake noted when it left an asset's files in place.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub(super) generator: &'a str,
    pub(super) inputs: &'a str,
}

fn key(id: &str, variant: u32) -> String {
    format!("{id} {variant}")
}

impl Memory {
    pub(super) fn read(folder: &Folder) -> Self {
        let bytes = folder.read(NAME).ok().flatten().unwrap_or_default();
        let saved = folder.size_and_time(NAME).map_or(0, |(_, time)| time);
        Self { records: serde_json::from_slice(&bytes).unwrap_or_default(), saved }
    }

    /// The asset as this version last made it, if its inputs and its files are as they were.
    pub(super) fn recall(&self, order: &Order, inputs: &str, folder: &Folder) -> Option<Staged> {
        let record = self.records.get(&key(order.asset.id(), order.number))?;
        let is_intact = record.entry.files.iter().enumerate().all(|(at, file)| {
            // A file written in the same tick as this record could have changed unseen.
            let known = record
                .times
                .get(at)
                .filter(|&&time| time < self.saved)
                .map(|&time| (file.bytes, time));
            order.owns(file)
                && (known.is_some() && folder.size_and_time(&file.path) == known
                    || folder.is_intact(file))
        });
        (record.generator == GENERATOR && record.inputs == inputs && is_intact).then(|| Staged {
            entry: record.entry.clone(),
            inputs: record.inputs.clone(),
            warnings: record.warnings.clone(),
            drafts: BTreeMap::new(),
            kept: BTreeMap::new(),
            lost: Vec::new(),
        })
    }

    /// `None` unless the record is of these very files: a pull may have brought others.
    pub(super) fn origin_of(&self, entry: &Entry) -> Option<Origin<'_>> {
        let record = self.records.get(&key(&entry.id, entry.variant))?;
        let origin = Origin { generator: &record.generator, inputs: &record.inputs };
        (record.entry.files == entry.files).then_some(origin)
    }

    /// Notes assets whose files are now in place. A whole bake forgets all others.
    pub(super) fn write(
        mut self,
        folder: &Folder,
        assets: &[Staged],
        is_whole: bool,
    ) -> Result<(), Error> {
        if is_whole {
            self.records.clear();
        }
        for Staged { entry, inputs, warnings, .. } in assets {
            let times = entry
                .files
                .iter()
                .map(|file| folder.size_and_time(&file.path).map_or(0, |(_, time)| time));
            let record = Record {
                generator: GENERATOR.to_owned(),
                inputs: inputs.clone(),
                entry: entry.clone(),
                warnings: warnings.clone(),
                times: times.collect(),
            };
            self.records.insert(key(&entry.id, entry.variant), record);
        }
        folder.write(NAME, &serde_json::to_vec(&self.records).expect("every key is text"))
    }
}
