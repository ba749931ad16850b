//! What a bake would write for one asset or a whole recipe, kept in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Cursor};

use sha2::{Digest, Sha256};

use super::exporting::{self, Exported};
use super::folder::hash_text;
use super::manifest::{self, Entry, Manifest};
use super::upgrade::{fingerprint, is_favourite};
use crate::kinds::{Files, WriteSeek};
use crate::{Asset, Diagnostic, Error, Recipe};

/// The files of one variant of an asset, from [`Asset::encode`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EncodedAsset {
    /// The main file first.
    pub files: Vec<EncodedFile>,
    /// Its entry in the `assets` of `manifest.json`, as JSON.
    pub manifest_entry: String,
    /// What came to light in making it. [`Recipe::warnings`](crate::Recipe::warnings) has the rest.
    pub warnings: Vec<Diagnostic>,
    entry: Entry,
}

/// One file of an [`EncodedAsset`], or from [`Recipe::encode`].
#[derive(Clone)]
#[non_exhaustive]
pub struct EncodedFile {
    /// Where a bake puts it in the output folder, such as `textures/home.png`.
    pub path: String,
    /// What the manifest calls it, such as `image`, `frames` or `audio`.
    pub role: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl fmt::Debug for EncodedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "EncodedFile({}, {} bytes)", self.path, self.bytes.len())
    }
}

impl Asset {
    /// Makes the very files that a bake into an empty folder would, with no disk and no thread.
    /// Those for an engine come from [`Recipe::encode`].
    pub fn encode(&self) -> Result<EncodedAsset, Error> {
        let mut buffers = Buffers { stem: self.stem(), files: Vec::new() };
        let made = self.write(&mut buffers)?;
        let contents = Vec::from_iter(buffers.files.into_iter().map(Cursor::into_inner));
        let hash = |bytes: &Vec<u8>| (hash_text(Sha256::digest(bytes).into()), bytes.len() as u64);
        let entry = Entry {
            keys: is_favourite(self).then(|| fingerprint::of(self)),
            ..Entry::new(self, self.number(), &buffers.stem, &made, contents.iter().map(hash))
        };
        let manifest_entry = serde_json::to_string(&entry).expect("every key is text");
        let files = (entry.files.iter().zip(contents)).map(|(file, bytes)| EncodedFile {
            path: file.path.clone(),
            role: file.role.clone(),
            bytes,
        });
        let mut warnings = Vec::new();
        self.note(made.warnings, &mut warnings);
        Ok(EncodedAsset { files: files.collect(), manifest_entry, warnings, entry })
    }
}

impl Recipe {
    /// Makes the very files that a bake into an empty folder would, with no disk and no thread: the
    /// assets', the engines' and, last, `manifest.json`. The gallery is left out.
    pub fn encode(&self) -> Result<Vec<EncodedFile>, Error> {
        self.encode_with(Asset::encode)
    }

    /// The same, for a caller that has some results of [`Asset::encode`] already.
    #[doc(hidden)]
    pub fn encode_with(
        &self,
        mut encode: impl FnMut(&Asset) -> Result<EncodedAsset, Error>,
    ) -> Result<Vec<EncodedFile>, Error> {
        let (mut manifest, mut files) = (Manifest::new([]), Vec::new());
        for asset in self.assets() {
            let encoded = encode(&asset)?;
            manifest.assets.push(encoded.entry);
            files.extend(encoded.files);
        }

        let by_path = BTreeMap::from_iter(files.iter().map(|file| (&*file.path, &file.bytes)));
        let reader = |path: &str| Ok(by_path.get(path).ok_or(io::ErrorKind::NotFound)?.to_vec());
        let mut exported = Vec::new();
        for &engine in self.engines().iter().filter(|_| !by_path.is_empty()) {
            for entry in &mut manifest.assets {
                let of_asset = exporting::of_asset(engine, entry, &reader)?;
                entry.exported.extend(of_asset.iter().map(|one| one.file.clone()));
                exported.extend(of_asset);
            }
            let of_kit = exporting::of_kit(engine, &manifest.assets, &reader)?;
            manifest.files.extend(of_kit.iter().map(|one| one.file.clone()));
            exported.extend(of_kit);
        }
        exporting::check_paths(&manifest)?;

        let encoded =
            |Exported { file, bytes }| EncodedFile { path: file.path, role: file.role, bytes };
        files.extend(exported.into_iter().map(encoded));
        let (path, role) = (manifest::NAME.to_owned(), "manifest".to_owned());
        files.push(EncodedFile { path, role, bytes: manifest.to_json() });
        Ok(files)
    }
}

struct Buffers {
    stem: String,
    files: Vec<Cursor<Vec<u8>>>,
}

impl Files for Buffers {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self.files.push_mut(Cursor::default()))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
