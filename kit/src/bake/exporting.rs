//! Asks engines for their files. A bake to a folder and one in memory share this.

use std::collections::BTreeMap;
use std::io;

use sha2::{Digest, Sha256};

use super::folder::hash_text;
use super::manifest::{Entry, FileEntry, Manifest, is_plain_path};
use crate::Error;
use crate::engines::{Baked, Export, resaved};
use crate::table::engine::Engine;

/// Gives the bytes of a baked file, by its path.
pub(super) type Reader<'a> = dyn Fn(&str) -> io::Result<Vec<u8>> + Sync + 'a;

/// An engine's file, and its entry in the manifest.
pub(super) struct Exported {
    pub(super) file: FileEntry,
    pub(super) bytes: Vec<u8>,
}

pub(super) fn of_asset(
    engine: Engine,
    entry: &Entry,
    reader: &Reader<'_>,
) -> Result<Vec<Exported>, Error> {
    listed(engine, &entry.id, (engine.exporter().asset)(&baked(entry, reader)))
}

pub(super) fn of_kit<'a>(
    engine: Engine,
    entries: impl IntoIterator<Item = &'a Entry>,
    reader: &Reader<'_>,
) -> Result<Vec<Exported>, Error> {
    let all = Vec::from_iter(entries.into_iter().map(|entry| baked(entry, reader)));
    listed(engine, "the kit", (engine.exporter().kit)(&all))
}

/// Refuses two assets that would share an engine's file, such as a WAV and an Ogg of one name.
pub(super) fn check_paths(manifest: &Manifest) -> Result<(), Error> {
    let mut owners = BTreeMap::new();
    for Entry { id, exported, .. } in &manifest.assets {
        for FileEntry { path, .. } in exported {
            if let Some(other) = owners.insert(path.to_ascii_lowercase(), id) {
                let message = format!("{other} and {id} would both be written to {path}");
                return Err(Error::new(message, "rename one"));
            }
        }
    }
    Ok(())
}

/// `None` unless its engine may save the file again, and there is `text`.
pub(super) fn normalized_hash<T: AsRef<str>>(
    path: &str,
    text: impl FnOnce() -> Option<T>,
) -> Option<String> {
    let text = resaved::is_resource(path).then(text)??;
    Some(hash_text(Sha256::digest(resaved::normalized(text.as_ref())).into()))
}

fn baked<'a>(entry: &'a Entry, reader: &'a Reader<'a>) -> Baked<'a> {
    let main = entry.files.first().map_or("", |file| &file.path);
    Baked {
        id: &entry.id,
        kind: &entry.kind,
        variant: entry.variant,
        stem: main.split(['/', '.']).nth(1).unwrap_or(""),
        facts: &entry.facts,
        files: entry.files.iter().map(|file| (&*file.role, &*file.path)).collect(),
        reader,
    }
}

fn listed(
    engine: Engine,
    subject: &str,
    exports: io::Result<Vec<Export>>,
) -> Result<Vec<Exported>, Error> {
    let exports = exports
        .map_err(|cause| Error::new(format!("cannot write {subject} for {engine}: {cause}"), ""))?;
    let list = |Export { path, role, bytes }| {
        debug_assert!(is_plain_path(&path), "no later bake would know {path} for ours");
        let hash = hash_text(Sha256::digest(&bytes).into());
        let normalized_hash = normalized_hash(&path, || Some(String::from_utf8_lossy(&bytes)));
        let file = FileEntry::new(path, role, bytes.len() as u64, hash);
        Exported {
            file: FileEntry { engine: Some(engine.to_string()), normalized_hash, ..file },
            bytes,
        }
    };
    Ok(exports.into_iter().map(list).collect())
}
