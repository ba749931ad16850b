//! Notices when a recipe is saved.
//!
//! The system's events are quick, but network and WSL folders send none, a folder that is swapped
//! takes its watch with it, and a full queue drops them. So the files are also polled. notify's own
//! `PollWatcher` cannot do that, since it will not watch a file that is missing.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant, SystemTime};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use seedkiln::Recipe;

use crate::terminal::Failure;

/// An editor's save is a burst of changes, and is over once they pause for this long.
const SETTLING: Duration = Duration::from_millis(80);
/// The same, while the program that is writing still has the file open.
const SETTLING_WHILE_OPEN: Duration = Duration::from_secs(5);
const POLLING: Duration = Duration::from_millis(250);

pub struct Saves {
    /// `None` where the system refuses one.
    _watcher: Option<RecommendedWatcher>,
    /// Keeps the channel open without a watcher.
    _sender: Sender<notify::Result<Event>>,
    events: Receiver<notify::Result<Event>>,
    /// The files whose events count, as events name them.
    files: RefCell<BTreeSet<PathBuf>>,
    /// Each file as it was last seen, by the path that the recipe gives.
    stamps: RefCell<BTreeMap<PathBuf, Option<Stamp>>>,
    /// Whether a file was written to and is not yet closed. Only Linux tells.
    is_open: Cell<bool>,
}

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    /// Tells it from another file of the same size and time, as archives give.
    #[cfg(unix)]
    inode: u64,
    #[cfg(not(unix))]
    created: Option<SystemTime>,
}

impl Stamp {
    fn of(file: &Path) -> Option<Self> {
        let found = file.metadata().ok()?;
        Some(Self {
            bytes: found.len(),
            modified: found.modified().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&found),
            #[cfg(not(unix))]
            created: found.created().ok(),
        })
    }
}

impl Saves {
    /// Watches a recipe and the files that it names now. It watches their folders, since many
    /// editors save by renaming another file onto the old one.
    pub fn of(recipe: &Path) -> Result<Self, Failure> {
        std::path::absolute(recipe).map_err(|cause| {
            Failure::plain(format_args!("cannot watch {}: {cause}", recipe.display()))
        })?;
        let sources = Recipe::sources(recipe);
        // A link may be replaced, and so may the file behind it.
        let targets = sources.iter().filter_map(|source| source.canonicalize().ok());
        let files: BTreeSet<PathBuf> =
            sources.iter().filter_map(|s| in_nearest_folder(s)).chain(targets).collect();
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender.clone()).ok();
        if let Some(watcher) = &mut watcher {
            for folder in BTreeSet::from_iter(files.iter().filter_map(|file| file.parent())) {
                // Polling covers a folder that cannot be watched.
                let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
            }
        }
        let stamps = sources.iter().map(|source| (source.clone(), Stamp::of(source))).collect();
        Ok(Self {
            _watcher: watcher,
            _sender: sender,
            events,
            files: RefCell::new(files),
            stamps: RefCell::new(stamps),
            is_open: Cell::new(false),
        })
    }

    /// Takes no notice of what was just written to these files. Polling sees later changes.
    pub fn overlook(&self, written: impl Iterator<Item = PathBuf>) {
        let written = BTreeSet::from_iter(written.filter_map(|file| file.canonicalize().ok()));
        let is_written = |file: &Path| file.canonicalize().is_ok_and(|f| written.contains(&f));
        // A folder stands in for a file that was missing.
        let is_above = |folder: &Path| written.iter().any(|file| file.starts_with(folder));
        self.files.borrow_mut().retain(|file| !is_written(file) && !is_above(file));
        for (file, stamp) in self.stamps.borrow_mut().iter_mut() {
            if is_written(file) {
                *stamp = Stamp::of(file);
            }
        }
    }

    /// Whether a save began within `patience`. If so, returns once it is over.
    pub fn wait(&self, patience: Duration) -> bool {
        let has_begun = self.sees_a_change(patience);
        let settling = || if self.is_open.get() { SETTLING_WHILE_OPEN } else { SETTLING };
        while has_begun && self.sees_a_change(settling()) {}
        has_begun
    }

    fn sees_a_change(&self, patience: Duration) -> bool {
        let started = Instant::now();
        loop {
            let left = patience.saturating_sub(started.elapsed());
            // After an error or a call to rescan, too, the stamps tell what was missed.
            let event = self.events.recv_timeout(left.min(POLLING)).ok().and_then(Result::ok);
            let is_told = event.is_some_and(|event| self.is_save(&event));
            if self.restamp() || is_told {
                return true;
            }
            if left.is_zero() {
                return false;
            }
        }
    }

    fn is_save(&self, event: &Event) -> bool {
        let is_closing = event.kind == EventKind::Access(AccessKind::Close(AccessMode::Write));
        let is_ours = event.paths.iter().any(|path| self.files.borrow().contains(path));
        if !is_ours || event.kind.is_access() && !is_closing {
            return false;
        }
        let is_writing = matches!(event.kind, EventKind::Modify(ModifyKind::Data(_)));
        self.is_open.set(is_writing && cfg!(target_os = "linux"));
        true
    }

    /// Whether any file has changed since it was last seen.
    fn restamp(&self) -> bool {
        let mut has_changed = false;
        for (file, stamp) in self.stamps.borrow_mut().iter_mut() {
            let now = Stamp::of(file);
            has_changed |= *stamp != now;
            *stamp = now;
        }
        has_changed
    }
}

/// The file as events name it; or, if its folder is not there yet, the first folder that is missing.
fn in_nearest_folder(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors()
        .find_map(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use notify::event::Flag;

    use super::*;

    #[test]
    fn a_save_is_seen_with_no_event_for_it() {
        let home = tempfile::tempdir().unwrap();
        let recipe = home.path().join("seedkiln.toml");
        let rescan = Event::new(EventKind::Other).set_flag(Flag::Rescan);
        let sent = [None, Some(Ok(rescan)), Some(Err(notify::Error::generic("overflow")))];
        for (round, event) in (1..).zip(sent) {
            let Ok(saves) = Saves::of(&recipe) else { panic!("cannot watch") };
            // As in a network folder.
            let (sender, events) = channel();
            let saves = Saves { _watcher: None, events, ..saves };
            assert!(!saves.wait(Duration::ZERO));
            fs::write(&recipe, "#".repeat(round)).unwrap();
            event.into_iter().for_each(|event| sender.send(event).unwrap());
            assert!(saves.wait(Duration::from_secs(60)) && !saves.wait(Duration::ZERO));
        }
    }
}
