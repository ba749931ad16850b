//! What a bake would write for one asset, kept in memory.

use std::fmt;
use std::io::{self, Cursor};

use sha2::{Digest, Sha256};

use super::folder::hash_text;
use super::manifest::Entry;
use super::upgrade::{fingerprint, is_favourite};
use crate::kinds::{Files, WriteSeek};
use crate::{Asset, Diagnostic, Error};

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
}

/// One file of an [`EncodedAsset`].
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
        let files = (entry.files.into_iter().zip(contents)).map(|(file, bytes)| EncodedFile {
            path: file.path,
            role: file.role,
            bytes,
        });
        let mut warnings = Vec::new();
        self.note(made.warnings, &mut warnings);
        Ok(EncodedAsset { files: files.collect(), manifest_entry, warnings })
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
