//! `manifest.json`: what was baked, for games and for the next bake.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::folder::Folder;
use crate::engines::{IMPORT, is_kit_path};
use crate::kinds::Made;
use crate::{Asset, Error, Kind};

pub(super) const NAME: &str = "manifest.json";
const VERSION: u64 = 1;
pub(super) const GENERATOR: &str = concat!("seedkiln ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Manifest {
    version: u64,
    pub(super) generator: String,
    /// Whether `explore` wrote it. Each `variant` is then a candidate's number.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) candidates: bool,
    pub(super) assets: Vec<Entry>,
    /// The engines' files of the whole kit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) files: Vec<FileEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) id: String,
    pub(super) kind: String,
    pub(super) variant: u32,
    pub(super) seed: String,
    /// The fingerprint of an asset that has its own seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) keys: Option<String>,
    /// What made its files, if this version did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) generator: Option<String>,
    pub(super) files: Vec<FileEntry>,
    /// On disk, the engines' import settings. They stand apart, since their hashes do not last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) imports: Vec<FileEntry>,
    /// The engines' files. On disk they follow the asset's own, in `files`.
    #[serde(skip)]
    pub(super) exported: Vec<FileEntry>,
    #[serde(flatten)]
    pub(super) facts: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FileEntry {
    pub(super) path: String,
    pub(super) role: String,
    pub(super) bytes: u64,
    pub(super) hash: String,
    /// The engine that it is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) engine: Option<String>,
    /// For a file that its engine may save again, a hash that this does not change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) normalized_hash: Option<String>,
}

impl Entry {
    /// `hashes` has the hash and size of each file that was made.
    pub(super) fn new(
        asset: &Asset,
        number: u32,
        stem: &str,
        made: &Made,
        hashes: impl IntoIterator<Item = (String, u64)>,
    ) -> Self {
        let files = hashes.into_iter().zip(&made.files).map(|((hash, bytes), kind)| {
            let path = format!("{}/{stem}.{}", asset.kind().folder(), kind.ending);
            FileEntry::new(path, kind.role, bytes, hash)
        });
        Self {
            id: asset.id().to_owned(),
            kind: asset.kind().name().to_owned(),
            variant: number,
            seed: asset.seed().to_string(),
            keys: None,
            generator: None,
            files: files.collect(),
            imports: Vec::new(),
            exported: Vec::new(),
            facts: made.facts.clone(),
        }
    }

    /// Whether this entry can stand for `new`. Another version may have noted other facts, and no keys.
    pub(super) fn describes(&self, new: &Self) -> bool {
        (&self.seed, &self.files) == (&new.seed, &new.files)
            && self.exported.len() == new.exported.len()
            && self.exported.iter().all(|file| new.exported.contains(file))
            && (self.generator.is_some() || self.facts == new.facts)
            && (self.keys.is_none() || self.keys == new.keys)
    }
}

impl FileEntry {
    pub(super) fn new(path: String, role: &str, bytes: u64, hash: String) -> Self {
        Self { path, role: role.to_owned(), bytes, hash, engine: None, normalized_hash: None }
    }

    /// Each hash by which a later bake may know it.
    pub(super) fn hashes(&self) -> impl Iterator<Item = &str> {
        [&self.hash].into_iter().chain(&self.normalized_hash).map(String::as_str)
    }

    pub(super) fn has_plain_path(&self) -> bool {
        is_plain_path(&self.path)
    }
}

/// Whether a bake could have written an asset, or an engine's file, to this path.
pub(super) fn is_plain_path(path: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    is_kit_path(path)
        || path.split_once('/').is_some_and(|(folder, name)| {
            Kind::all().iter().any(|kind| kind.folder() == folder)
                && (1..256).contains(&name.len())
                && !name.starts_with('.')
                && name.bytes().all(is_plain)
        })
}

/// The part of a manifest that every format has.
#[derive(Deserialize)]
struct Heading {
    version: u64,
    generator: String,
}

impl Manifest {
    pub(super) fn new(assets: impl IntoIterator<Item = Entry>) -> Self {
        Self {
            version: VERSION,
            generator: GENERATOR.to_owned(),
            candidates: false,
            assets: assets.into_iter().collect(),
            files: Vec::new(),
        }
    }

    /// The folder's manifest; an empty one if it has none, and `None` if the file is not ours.
    pub(super) fn read(folder: &Folder, force: bool) -> Result<Option<Self>, Error> {
        let Some(bytes) = folder.read(NAME)? else { return Ok(Some(Self::new([]))) };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let heading = serde_json::from_slice::<Heading>(json).ok();
        let version = heading.filter(|h| h.generator.starts_with("seedkiln ")).map(|h| h.version);
        match (version, serde_json::from_slice::<Self>(json)) {
            (Some(VERSION), Ok(mut manifest)) => {
                for entry in &mut manifest.assets {
                    let maker =
                        entry.generator.take().unwrap_or_else(|| manifest.generator.clone());
                    entry.generator = (maker != GENERATOR).then_some(maker);
                    entry.exported =
                        entry.files.extract_if(.., |file| file.engine.is_some()).collect();
                    entry.exported.append(&mut entry.imports);
                }
                Ok(Some(manifest))
            }
            (Some(version), _) if version > VERSION && !force => Err(Error::new(
                format!("{} was written by a newer seedkiln", folder.shown(NAME)),
                "update seedkiln, or use --force to replace it",
            )),
            _ => Ok(None),
        }
    }

    pub(super) fn write(&self, folder: &Folder) -> Result<(), Error> {
        folder.write(NAME, &self.to_json())
    }

    pub(super) fn to_json(&self) -> Vec<u8> {
        let mut whole = self.clone();
        for entry in &mut whole.assets {
            entry.imports = entry.exported.extract_if(.., |file| file.role == IMPORT).collect();
            entry.files.append(&mut entry.exported);
        }
        let mut json = serde_json::to_vec_pretty(&whole).expect("every key is text");
        json.push(b'\n');
        json
    }

    pub(super) fn entry(&self, id: &str, variant: u32) -> Option<&Entry> {
        let found =
            self.assets.binary_search_by(|entry| (&*entry.id, entry.variant).cmp(&(id, variant)));
        found.ok().map(|at| &self.assets[at])
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &FileEntry> {
        let of_assets = self.assets.iter().flat_map(|e| e.files.iter().chain(&e.exported));
        of_assets.chain(&self.files)
    }

    pub(super) fn paths(&self) -> BTreeSet<&str> {
        self.files().map(|file| file.path.as_str()).collect()
    }

    /// The `earlier` entries of other assets, unless their files have just been taken over.
    pub(super) fn others_in<'a>(&self, earlier: &'a Self) -> Vec<&'a Entry> {
        let ids: BTreeSet<&str> = self.assets.iter().map(|entry| entry.id.as_str()).collect();
        let paths = self.paths();
        let others = earlier.assets.iter().filter(|entry| {
            !ids.contains(&*entry.id) && entry.files.iter().all(|file| !paths.contains(&*file.path))
        });
        others.collect()
    }

    /// Adds what `earlier` lists and this bake has left alone.
    pub(super) fn keep_others(&mut self, earlier: &Self) {
        let (others, paths) = (self.others_in(earlier), self.paths());
        let is_left = |file: &FileEntry| !paths.contains(&*file.path);
        let mut others = Vec::from_iter(others.into_iter().cloned());
        others.iter_mut().for_each(|entry| entry.exported.retain(is_left));
        let files = Vec::from_iter(earlier.files.iter().filter(|file| is_left(file)).cloned());
        self.files.extend(files);
        self.assets.extend(others);
        self.assets.sort_by(|a, b| (&a.id, a.variant).cmp(&(&b.id, b.variant)));
    }
}
