//! Single files that appear whole or not at all, outside a bake.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

use crate::disk;

pub(crate) const DRAFT_PREFIX: &str = ".seedkiln-";

/// Writes a file that must not be there yet.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::uninterrupted(|| Ok(draft_of(path, bytes)?.persist_noclobber(path)?)).map(drop)
}

/// Writes a file in place of any that is there, keeping its permissions.
pub(crate) fn write_over(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::uninterrupted(|| {
        let draft = draft_of(path, bytes)?;
        if let Ok(old) = fs::metadata(path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        let draft = draft.into_temp_path();
        disk::patiently(|| fs::rename(&draft, path))
    })
}

/// A hidden file beside `path`, which is removed unless it is moved into place.
fn draft_of(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new(""));
    // Unlike the crate's own, this file gets the user's usual permissions.
    let mut draft =
        Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |at| File::create_new(at))?;
    draft.write_all(bytes).map(|()| draft)
}

/// Waits until no other seedkiln is reading and rewriting a file in `folder`, and keeps them out
/// until the result is dropped. A disk that has no locks gives `None`.
///
/// The file itself cannot carry the lock, since it is replaced.
pub(crate) fn take_turn(folder: &Path) -> Option<File> {
    let lock = if cfg!(windows) {
        // It cannot lock a folder, and a lock file in the user's own would be left behind.
        let path = std::env::temp_dir().join("seedkiln.lock");
        File::options().write(true).create(true).truncate(false).open(path)
    } else {
        File::open(Path::new(".").join(folder))
    };
    lock.ok().filter(|lock| lock.lock().is_ok())
}
