//! Makes assets, several at a time, into files that are not yet in place.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use seedkiln_core::Warning;

use super::folder::{Folder, hash, hash_text};
use super::manifest::{Entry, FileEntry};
use super::memory::Memory;
use super::{OnProgress, workers};
use crate::kinds::{Files, WriteSeek};
use crate::{Asset, Error};

/// An asset to make, and what to file it as.
pub(super) struct Order {
    pub(super) asset: Asset,
    /// That of the variant or candidate.
    pub(super) number: u32,
    pub(super) stem: String,
}

impl From<Asset> for Order {
    fn from(asset: Asset) -> Self {
        Self { number: asset.number(), stem: asset.stem(), asset }
    }
}

pub(super) struct Staged {
    pub(super) entry: Entry,
    pub(super) inputs: String,
    /// The key, message and help of each.
    pub(super) warnings: Vec<[String; 3]>,
    /// `None` if it was not made again, since its files are in place.
    pub(super) drafts: Option<Vec<PathBuf>>,
}

impl Staged {
    /// Each new file, and where it waits.
    pub(super) fn files(&self) -> impl Iterator<Item = (&FileEntry, &Path)> {
        self.entry.files.iter().zip(self.drafts.iter().flatten().map(PathBuf::as_path))
    }
}

/// The results are in the order of `assets`, whatever the number of jobs.
pub(super) fn make_all(
    assets: &[Order],
    folder: &Folder,
    memory: &Memory,
    jobs: usize,
    on_progress: &OnProgress<'_>,
) -> Result<Vec<Staged>, Error> {
    // The largest go first, so that none is left running alone at the end.
    let mut queue = Vec::from_iter(assets.iter().enumerate());
    queue.sort_by_cached_key(|(_, order)| Reverse(order.asset.definition.variant_bytes()));
    let done = AtomicUsize::new(0);
    on_progress(0, assets.len());
    let mut staged = workers::map(&queue, jobs, |&(at, order)| {
        let staged = make(order, at, folder, memory)?;
        on_progress(done.fetch_add(1, Relaxed) + 1, assets.len());
        Ok((at, staged))
    })?;
    staged.sort_by_key(|(at, _)| *at);
    Ok(staged.into_iter().map(|(_, staged)| staged).collect())
}

fn make(order: &Order, number: usize, folder: &Folder, memory: &Memory) -> Result<Staged, Error> {
    let asset = &order.asset;
    let inputs = hash_text(asset.inputs()?);
    if let Some(unchanged) = memory.recall(order, &inputs, folder) {
        return Ok(unchanged);
    }
    let mut drafts = Drafts {
        folder,
        stem: order.stem.clone(),
        number,
        paths: Vec::new(),
        hashes: Vec::new(),
        open: None,
    };
    let made = asset.write(&mut drafts)?;
    drafts.close().map_err(Error::io("write", Path::new(asset.id())))?;

    let files = drafts.hashes.into_iter().zip(&made.files).map(|((hash, bytes), kind)| {
        let path = format!("{}/{}.{}", asset.kind().folder(), drafts.stem, kind.ending);
        FileEntry { path, role: kind.role.to_owned(), bytes, hash }
    });
    let entry = Entry {
        id: asset.id().to_owned(),
        kind: asset.kind().name().to_owned(),
        variant: order.number,
        seed: asset.seed().to_string(),
        files: files.collect(),
        facts: made.facts,
    };
    let as_text =
        |Warning(about): &Warning| [about.key(), about.message().into(), about.help().into()];
    Ok(Staged {
        entry,
        inputs,
        warnings: made.warnings.iter().map(as_text).collect(),
        drafts: Some(drafts.paths),
    })
}

struct Drafts<'a> {
    folder: &'a Folder,
    stem: String,
    number: usize,
    paths: Vec<PathBuf>,
    /// The hash and size of each closed file.
    hashes: Vec<(String, u64)>,
    open: Option<BufWriter<File>>,
}

impl Drafts<'_> {
    /// Dropping a buffered file would hide a full disk.
    fn close(&mut self) -> io::Result<()> {
        let Some(file) = self.open.take() else { return Ok(()) };
        let mut file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.rewind()?;
        self.hashes.push(hash(file, false)?);
        Ok(())
    }
}

impl Files for Drafts<'_> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        self.close()?;
        let (file, path) = self.folder.draft(&format!("{}-{}", self.number, self.paths.len()))?;
        self.paths.push(path);
        Ok(self.open.insert(BufWriter::with_capacity(64 * 1024, file)))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
