//! Where `make` writes before its files are put in place.

use std::fs::File;
use std::io::{self, BufWriter, Cursor, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;

use crate::disk::{self, Litter};
use crate::kinds::{Files, WriteSeek};
use crate::replace::DRAFT_PREFIX;

impl Files for Cursor<Vec<u8>> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self)
    }

    fn stem(&self) -> &str {
        ""
    }
}

/// Numbered files in a hidden folder, which goes when this is dropped or the command is stopped.
pub(super) struct Drafts {
    folder: PathBuf,
    count: usize,
    current: Option<BufWriter<File>>,
    /// Of the variant that is being written.
    pub(super) stem: String,
    /// Last, so that the files are closed before it removes them.
    _litter: Litter,
}

impl Drafts {
    pub(super) fn within(parent: &Path) -> io::Result<Self> {
        disk::uninterrupted(|| {
            let folder = Builder::new().prefix(DRAFT_PREFIX).tempdir_in(parent)?.keep();
            let _litter = Litter::new(&folder);
            Ok(Self { folder, count: 0, current: None, stem: String::new(), _litter })
        })
    }

    /// Where the file that was started in this place is, counting from 0.
    pub(super) fn path(&self, number: usize) -> PathBuf {
        self.folder.join(number.to_string())
    }

    pub(super) fn close(&mut self) -> io::Result<()> {
        self.current.take().map_or(Ok(()), |mut file| file.flush())
    }
}

impl Files for Drafts {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        self.close()?;
        let file = disk::uninterrupted(|| File::create_new(self.path(self.count)))?;
        self.count += 1;
        Ok(self.current.insert(BufWriter::new(file)))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
