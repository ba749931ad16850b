//! Holds an asset that has its own `seed` to the files that another version made of it, since
//! someone chose that very result.

pub(super) mod fingerprint;
mod first_release;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Bake;
use super::folder::Folder;
use super::manifest::{Entry, FileEntry, GENERATOR, Manifest};
use super::memory::Memory;
use super::staging::{Order, Staged};
use crate::Asset;

/// The facts that follow from an asset's keys alone, in every version.
const FIXED_FACTS: [&str; 6] = ["width", "height", "sample_rate", "loop", "count", "size"];

/// An atlas never is, since it follows its members.
pub(super) fn is_favourite(asset: &Asset) -> bool {
    asset.definition.own_seed.is_some() && !asset.kind().is_atlas()
}

/// Decides which assets are held.
pub(super) struct Holder<'a> {
    folder: &'a Folder,
    earlier: &'a Manifest,
    memory: &'a Memory,
    /// The assets that may be held, by id.
    favourites: BTreeMap<String, Favourite>,
}

struct Favourite {
    is_upgraded: bool,
    fingerprint: OnceLock<String>,
}

impl<'a> Holder<'a> {
    pub(super) fn new(
        bake: &Bake<'_>,
        folder: &'a Folder,
        earlier: &'a Manifest,
        memory: &'a Memory,
    ) -> Self {
        // A candidate's seed is not the recipe's.
        let may_be_held =
            |asset: &Asset| is_favourite(asset) && asset.number() == 1 && bake.explored.is_none();
        let favourite = |asset: Asset| {
            let is_upgraded =
                bake.upgrade && (bake.only.is_empty() || bake.only.contains(asset.id()));
            (asset.id().to_owned(), Favourite { is_upgraded, fingerprint: OnceLock::new() })
        };
        let favourites = bake.recipe.assets().filter(may_be_held).map(favourite).collect();
        Self { folder, earlier, memory, favourites }
    }

    /// What the manifest notes of a favourite's keys, for a later version to compare.
    pub(super) fn fingerprint(&self, asset: &Asset) -> Option<String> {
        let favourite = self.favourites.get(asset.id())?;
        Some(favourite.fingerprint.get_or_init(|| fingerprint::of(asset)).clone())
    }

    /// What another version made of a favourite, unless it is to be upgraded.
    pub(super) fn earlier_entry(&self, order: &Order) -> Option<&'a Entry> {
        self.favourites.get(order.asset.id()).filter(|favourite| !favourite.is_upgraded)?;
        self.earlier.entry(order.asset.id(), order.number).filter(|old| old.generator.is_some())
    }

    /// Whether an asset may stay as the last bake left it.
    pub(super) fn allows(&self, order: &Order, left: &Entry) -> bool {
        left.generator.is_none()
            || self.earlier_entry(order).is_some_and(|old| old.files == left.files)
    }

    /// Puts a favourite's earlier files in the place of those just made, if only the version changed.
    pub(super) fn hold(&self, order: &Order, made: &mut Staged) {
        let Some(old) = self.earlier_entry(order) else { return };
        let main_path = |entry: &Entry| entry.files.first().map(|file| file.path.clone());
        let is_same_asset = old.seed == made.entry.seed
            && main_path(old) == main_path(&made.entry)
            && old.files.iter().all(|file| order.owns(file));
        if !is_same_asset || !self.has_same_keys(&order.asset, old, made) {
            return;
        }

        // Only the other version could bring back a file that is gone or edited.
        let mut files: Vec<FileEntry> = Vec::new();
        for file in &old.files {
            let new = made.entry.files.iter().find(|new| new.path == file.path);
            if new != Some(file) && self.folder.is_intact(file) {
                files.push(file.clone());
                continue;
            }
            files.extend(new.cloned());
            if new != Some(file) {
                made.lost.push(file.path.clone());
                if *file == old.files[0] {
                    return;
                }
            }
        }
        if files != made.entry.files {
            let is_new = |file: &FileEntry| made.entry.files.contains(file);
            made.drafts.retain(|path, _| files.iter().any(|f| f.path == *path && is_new(f)));
            made.entry = Entry { files, ..old.clone() };
        }
    }

    /// Where nothing can tell, the answer is yes: `--upgrade` can mend that, and nothing can mend a
    /// wrong no.
    fn has_same_keys(&self, asset: &Asset, old: &Entry, made: &Staged) -> bool {
        match (self.memory.origin_of(old), &old.keys) {
            // The same settings, however they are spelled now.
            (Some(origin), _) if origin.inputs == made.inputs => true,
            (_, Some(_)) => old.keys == self.fingerprint(asset),
            (Some(origin), None) if origin.generator == GENERATOR => false,
            (Some(origin), None) if origin.generator == first_release::GENERATOR => {
                first_release::has_inputs(asset, origin.inputs)
            }
            _ => has_same_shape(old, &made.entry),
        }
    }
}

fn has_same_shape(old: &Entry, new: &Entry) -> bool {
    let is_same = |fact: &str| old.facts.get(fact) == new.facts.get(fact);
    // The length of composed music, and of the tail of a sound that ends, may change with a version.
    let is_loop = old.facts.contains_key("loop_start");
    let has_fixed_frames = old.facts.contains_key("width") || is_loop && old.kind != "music";
    old.files.iter().map(|file| &file.path).eq(new.files.iter().map(|file| &file.path))
        && FIXED_FACTS.into_iter().all(is_same)
        && (!has_fixed_frames || is_same("frames"))
}
