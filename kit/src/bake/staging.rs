//! Makes assets, several at a time, into files that are not yet in place.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use seedkiln_core::Warning;

use super::folder::{Folder, hash, hash_text};
use super::manifest::{Entry, FileEntry};
use super::members::HeldMembers;
use super::memory::Memory;
use super::upgrade::Holder;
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

impl Order {
    /// Whether a record's file has a name that only this asset's can have.
    pub(super) fn owns(&self, file: &FileEntry) -> bool {
        let prefix = format!("{}/{}.", self.asset.kind().folder(), self.stem);
        file.path.starts_with(&prefix) && file.has_plain_path()
    }
}

pub(super) struct Staged {
    pub(super) entry: Entry,
    pub(super) inputs: String,
    /// The key, message and help of each.
    pub(super) warnings: Vec<[String; 3]>,
    /// Where each new file waits, by its path. The others are in place.
    pub(super) drafts: BTreeMap<String, PathBuf>,
    /// The bytes of the drafts that engines may read, in a check, which leaves none on the disk.
    pub(super) kept: BTreeMap<String, Vec<u8>>,
    /// The files that would have been held, had they been intact.
    pub(super) lost: Vec<String>,
}

impl Staged {
    /// Each new file, and where it waits.
    pub(super) fn files(&self) -> impl Iterator<Item = (&FileEntry, &Path)> {
        let files = self.entry.files.iter();
        files.filter_map(|file| Some((file, self.drafts.get(&file.path)?.as_path())))
    }

    /// Whether it keeps files that another version made.
    pub(super) fn is_held(&self) -> bool {
        self.entry.generator.is_some()
    }

    pub(super) fn is_made(&self) -> bool {
        !self.drafts.is_empty() && !self.is_held()
    }
}

/// What assets are made against.
pub(super) struct Stage<'a> {
    pub(super) folder: &'a Folder,
    /// `None` if everything is to be made again.
    pub(super) memory: Option<&'a Memory>,
    pub(super) holder: Holder<'a>,
    pub(super) has_engines: bool,
}

impl Stage<'_> {
    /// The results are in the order of `assets`, whatever the number of jobs.
    pub(super) fn make_all(
        &self,
        assets: &[Order],
        jobs: usize,
        on_progress: &OnProgress<'_>,
    ) -> Result<Vec<Staged>, Error> {
        let members = self.members_left_out(assets);
        let mut queue = Vec::from_iter(assets.iter().chain(&members).enumerate());
        // The largest go first, so that none is left running alone at the end.
        queue.sort_by_cached_key(|(_, order)| Reverse(order.asset.definition.variant_bytes()));
        let (done, total) = (AtomicUsize::new(0), queue.len());
        on_progress(0, total);
        let make_one = |&(at, order): &(usize, &Order), held: &HeldMembers<'_>| {
            let staged = self.stage(order, at, held)?;
            on_progress(done.fetch_add(1, Relaxed) + 1, total);
            Ok((at, staged))
        };
        // An atlas waits until it is known which of its members are held.
        let (waiting, ready): (Vec<_>, Vec<_>) = queue.into_iter().partition(|(_, order)| {
            order.asset.members().any(|member| self.holder.earlier_entry(&member.into()).is_some())
        });
        // Whatever may yet be refused goes first, so that nothing else is made in vain.
        let none_held = &HeldMembers::default();
        let early =
            workers::map_all(&ready, jobs, |one @ (_, order)| match order.asset.may_fail_late() {
                true => make_one(one, none_held).map(Some),
                false => order.asset.check_draws().map(|()| None),
            })?;
        let rest =
            Vec::from_iter(ready.into_iter().filter(|(_, order)| !order.asset.may_fail_late()));
        let mut staged = workers::map(&rest, jobs, |one| make_one(one, none_held))?;
        staged.extend(early.into_iter().flatten());
        let held = HeldMembers::among(staged.iter().map(|(_, staged)| staged));
        let atlases = workers::map_all(&waiting, jobs, |one| make_one(one, &held))?;
        staged.extend(atlases);
        staged.sort_by_key(|(at, _)| *at);
        Ok(staged.into_iter().take(assets.len()).map(|(_, staged)| staged).collect())
    }

    /// The members of these atlases that may be held, and are not among them.
    fn members_left_out(&self, assets: &[Order]) -> Vec<Order> {
        let mut seen = BTreeSet::from_iter(
            assets.iter().map(|order| (order.asset.id().to_owned(), order.number)),
        );
        let members = assets.iter().flat_map(|order| order.asset.members()).map(Order::from);
        let members = members.filter(|member| self.holder.earlier_entry(member).is_some());
        members
            .filter(|member| seen.insert((member.asset.id().to_owned(), member.number)))
            .collect()
    }

    fn stage(&self, order: &Order, number: usize, held: &HeldMembers<'_>) -> Result<Staged, Error> {
        let inputs = hash_text(held.inputs(&order.asset)?);
        let recalled = self.memory.and_then(|memory| memory.recall(order, &inputs, self.folder));
        let mut staged = match recalled.filter(|left| self.holder.allows(order, &left.entry)) {
            Some(unchanged) => unchanged,
            None => {
                let mut drafts = Drafts::new(self.folder, order, number, held);
                let keeps = self.has_engines && !self.folder.is_locked() && !order.asset.is_sound();
                drafts.kept = keeps.then(Vec::new);
                let mut made = make(order, inputs, drafts)?;
                self.holder.hold(order, &mut made);
                made
            }
        };
        staged.entry.keys = self.holder.fingerprint(&order.asset);
        Ok(staged)
    }
}

fn make(order: &Order, inputs: String, mut drafts: Drafts<'_>) -> Result<Staged, Error> {
    let asset = &order.asset;
    let Drafts { folder, held, .. } = drafts;
    let made = asset.write_with(&mut drafts, &|one| held.as_baked(folder, one, one.sheet()?))?;
    drafts.close().map_err(Error::io("write", Path::new(asset.id())))?;

    let entry = Entry::new(asset, order.number, drafts.stem, &made, drafts.hashes);
    let as_text =
        |Warning(about): &Warning| [about.key(), about.message().into(), about.help().into()];
    let paths = || entry.files.iter().map(|file| file.path.clone());
    Ok(Staged {
        drafts: paths().zip(drafts.paths).collect(),
        kept: paths().zip(drafts.kept.unwrap_or_default()).collect(),
        entry,
        inputs,
        warnings: made.warnings.iter().map(as_text).collect(),
        lost: Vec::new(),
    })
}

struct Drafts<'a> {
    folder: &'a Folder,
    held: &'a HeldMembers<'a>,
    stem: &'a str,
    number: usize,
    paths: Vec<PathBuf>,
    /// The hash and size of each closed file.
    hashes: Vec<(String, u64)>,
    /// The bytes of each closed file, if they are wanted.
    kept: Option<Vec<Vec<u8>>>,
    open: Option<BufWriter<File>>,
}

impl<'a> Drafts<'a> {
    fn new(folder: &'a Folder, order: &'a Order, number: usize, held: &'a HeldMembers<'a>) -> Self {
        let (paths, hashes) = Default::default();
        Self { folder, held, stem: &order.stem, number, paths, hashes, kept: None, open: None }
    }

    /// Dropping a buffered file would hide a full disk.
    fn close(&mut self) -> io::Result<()> {
        let Some(file) = self.open.take() else { return Ok(()) };
        let mut file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.rewind()?;
        if let Some(kept) = &mut self.kept {
            file.read_to_end(kept.push_mut(Vec::new()))?;
            file.rewind()?;
        }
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
        self.stem
    }
}
