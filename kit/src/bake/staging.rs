//! Makes assets, several at a time, into files that are not yet in place.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use seedkiln_core::Warning;

use super::OnProgress;
use super::folder::{Folder, hash};
use super::manifest::{Entry, FileEntry};
use crate::kinds::{Files, WriteSeek};
use crate::{Asset, Error};

/// More threads than this gain nothing, and could use up the system's.
const MOST_JOBS: usize = 256;

pub(super) struct Staged {
    pub(super) entry: Entry,
    pub(super) warnings: Vec<Warning>,
    drafts: Vec<PathBuf>,
}

impl Staged {
    /// Each file, and where it waits.
    pub(super) fn files(&self) -> impl Iterator<Item = (&FileEntry, &Path)> {
        self.entry.files.iter().zip(self.drafts.iter().map(PathBuf::as_path))
    }
}

/// The results are in the order of `assets`, whatever the number of jobs.
pub(super) fn make_all(
    assets: &[Asset],
    folder: &Folder,
    jobs: usize,
    on_progress: &OnProgress<'_>,
) -> Result<Vec<Staged>, Error> {
    let jobs =
        if jobs == 0 { thread::available_parallelism().map_or(1, usize::from) } else { jobs };
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut results = Vec::new();
        loop {
            let at = next.fetch_add(1, Relaxed);
            let Some(asset) = assets.get(at) else { break results };
            let result = make(asset, at, folder);
            if result.is_err() {
                next.store(assets.len(), Relaxed);
            }
            results.push((at, result));
            on_progress(done.fetch_add(1, Relaxed) + 1, assets.len());
        }
    };
    on_progress(0, assets.len());
    let mut results = thread::scope(|scope| {
        // This thread works too, so the bake goes on even if no other can be started.
        let helpers: Vec<_> = (1..jobs.min(assets.len()).min(MOST_JOBS))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut results = work();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

fn make(asset: &Asset, number: usize, folder: &Folder) -> Result<Staged, Error> {
    let stem = asset.stem();
    let mut drafts = Drafts { folder, stem, number, paths: Vec::new(), open: None };
    let made = asset.write(&mut drafts)?;
    drafts.close().map_err(Error::io("write", Path::new(asset.id())))?;

    let mut files = Vec::new();
    for (draft, kind) in drafts.paths.iter().zip(&made.files) {
        let path = format!("{}/{}.{}", asset.kind().folder(), drafts.stem, kind.ending);
        let (hash, bytes) = hash(draft)?;
        files.push(FileEntry { path, role: kind.role.to_owned(), bytes, hash });
    }
    let entry = Entry {
        id: asset.id().to_owned(),
        kind: asset.kind().name().to_owned(),
        variant: asset.number(),
        seed: asset.seed().to_string(),
        files,
        facts: made.facts,
    };
    Ok(Staged { entry, warnings: made.warnings, drafts: drafts.paths })
}

struct Drafts<'a> {
    folder: &'a Folder,
    stem: String,
    number: usize,
    paths: Vec<PathBuf>,
    open: Option<BufWriter<File>>,
}

impl Drafts<'_> {
    /// Dropping a buffered file would hide a full disk.
    fn close(&mut self) -> io::Result<()> {
        self.open.take().map_or(Ok(()), |mut file| file.flush())
    }
}

impl Files for Drafts<'_> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        self.close()?;
        let path = self.folder.draft(&format!("{}-{}", self.number, self.paths.len()));
        let file = BufWriter::with_capacity(64 * 1024, File::create_new(&path)?);
        self.paths.push(path);
        Ok(self.open.insert(file))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
