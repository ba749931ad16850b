//! Where `make` writes, and what it may replace.

use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::Error;
use crate::kinds::{Files, WriteSeek};

/// How a sheet's JSON and a tileset say what wrote them.
const SIGNATURES: [&str; 2] = [r#""app": "seedkiln""#, "<!-- seedkiln -->"];

/// Refuses a file that was not asked for by name, unless it looks like an earlier run's: a sheet's
/// JSON or a tileset by naming us, and any other by lying beside the run's first file.
pub(super) fn check_the_way(path: &Path, is_signed: bool, is_rerun: bool) -> Result<(), Error> {
    let names_us = |text: String| SIGNATURES.iter().any(|signature| text.contains(signature));
    let is_ours = || match is_signed {
        true => fs::read_to_string(path).is_ok_and(names_us),
        false => is_rerun,
    };
    if !path.exists() || path.is_file() && is_ours() {
        return Ok(());
    }
    let message = format!("{} is in the way, and may be your own work", path.display());
    Err(Error::new(message, "these keys make that file too, so move it or choose another name"))
}

impl Files for Cursor<Vec<u8>> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self)
    }

    fn stem(&self) -> &str {
        ""
    }
}

/// A hidden file in `folder`, which is removed unless it is moved into place.
pub(crate) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Unlike the crate's own, this file gets the user's usual permissions.
    tempfile::Builder::new().prefix(".seedkiln-").make_in(folder, |path| File::create_new(path))
}

pub(super) struct Drafts<'a> {
    pub(super) folder: &'a Path,
    pub(super) stem: String,
    pub(super) files: Vec<BufWriter<NamedTempFile>>,
}

impl Files for Drafts<'_> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self.files.push_mut(BufWriter::new(draft_in(self.folder)?)))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
