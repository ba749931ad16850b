//! Notices when a file is saved.

use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::terminal::Failure;

/// An editor's save is a burst of events, and is over once they pause for this long.
const SETTLING: Duration = Duration::from_millis(80);

pub struct Saves {
    _watcher: RecommendedWatcher,
    events: Receiver<()>,
}

impl Saves {
    /// Watches the file's folder, since many editors save by renaming another file onto it.
    pub fn of(path: &Path) -> Result<Self, Failure> {
        let cannot = |cause: &dyn std::error::Error| {
            Failure::plain(format_args!("cannot watch {}: {cause}", path.display()))
        };
        let file = path.canonicalize().map_err(|cause| cannot(&cause))?;
        let name = file.file_name().map(ToOwned::to_owned);
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_save = |event: &Event| {
                !event.kind.is_access()
                    && event.paths.iter().any(|path| path.file_name() == name.as_deref())
            };
            if event.is_ok_and(|event| is_save(&event)) {
                let _ = sender.send(());
            }
        })
        .map_err(|cause| cannot(&cause))?;
        watcher
            .watch(file.parent().unwrap_or(&file), RecursiveMode::NonRecursive)
            .map_err(|cause| cannot(&cause))?;
        Ok(Self { _watcher: watcher, events })
    }

    /// Whether a save began within `patience`. If so, returns once it is over.
    pub fn wait(&self, patience: Duration) -> bool {
        let has_begun = self.events.recv_timeout(patience).is_ok();
        while has_begun && self.events.recv_timeout(SETTLING).is_ok() {}
        has_begun
    }
}
