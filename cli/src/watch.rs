//! Notices when a recipe is saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use seedkiln::Recipe;

use crate::terminal::Failure;

/// An editor's save is a burst of events, and is over once they pause for this long.
const SETTLING: Duration = Duration::from_millis(80);

pub struct Saves {
    _watcher: RecommendedWatcher,
    events: Receiver<()>,
}

impl Saves {
    /// Watches a recipe and the files that it names now. It watches their folders, since many
    /// editors save by renaming another file onto the old one.
    pub fn of(recipe: &Path) -> Result<Self, Failure> {
        let cannot = |cause: &dyn std::error::Error| {
            Failure::plain(format_args!("cannot watch {}: {cause}", recipe.display()))
        };
        let sources = Recipe::sources(recipe);
        // A link may be replaced, and so may the file behind it.
        let targets = sources.iter().filter_map(|source| source.canonicalize().ok());
        let files: BTreeSet<PathBuf> =
            sources.iter().filter_map(|s| in_nearest_folder(s)).chain(targets).collect();
        let folders: BTreeSet<PathBuf> =
            files.iter().filter_map(|file| Some(file.parent()?.to_owned())).collect();
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_save = |event: &Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| files.contains(path))
            };
            if event.is_ok_and(|event| is_save(&event)) {
                let _ = sender.send(());
            }
        })
        .map_err(|cause| cannot(&cause))?;
        for folder in folders {
            watcher.watch(&folder, RecursiveMode::NonRecursive).map_err(|cause| cannot(&cause))?;
        }
        Ok(Self { _watcher: watcher, events })
    }

    /// Whether a save began within `patience`. If so, returns once it is over.
    pub fn wait(&self, patience: Duration) -> bool {
        let has_begun = self.events.recv_timeout(patience).is_ok();
        while has_begun && self.events.recv_timeout(SETTLING).is_ok() {}
        has_begun
    }
}

/// The file as events name it; or, if its folder is not there yet, the first folder that is missing.
fn in_nearest_folder(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    file.ancestors()
        .find_map(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}
