//! What every command that writes files needs: patience with files that are open elsewhere, and
//! drafts that do not outlast Ctrl-C.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io, mem, thread};

/// Windows' access denied, sharing violation and lock violation. Elsewhere an open file can be
/// renamed over and removed.
const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

/// The pauses between tries. An engine's import or a virus scan is usually over by their end.
const PAUSES_MS: [u64; 7] = [10, 20, 50, 100, 200, 400, 800];

/// Renames or removes a file, waiting briefly while another program holds it open.
pub(crate) fn patiently<T>(change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(IN_USE, thread::sleep, change)
}

fn retry<T>(
    in_use: &[i32],
    mut sleep: impl FnMut(Duration),
    mut change: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let mut pauses = PAUSES_MS.into_iter().map(Duration::from_millis);
    loop {
        match change() {
            Err(error) if error.raw_os_error().is_some_and(|code| in_use.contains(&code)) => {
                let cause = "it is open in another program, or read-only; close it and try again";
                let named = || io::Error::new(error.kind(), format!("{cause} ({error})"));
                sleep(pauses.next().ok_or_else(named)?);
            }
            outcome => return outcome,
        }
    }
}

static LITTER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Shared by work that is [`uninterrupted`], and taken for good by [`discard_drafts`].
static RUNNING: RwLock<()> = RwLock::new(());

/// A draft, or a folder of them, that is removed when this is dropped or the command is stopped.
pub(crate) struct Litter(PathBuf);

impl Litter {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        litter().push(path.clone());
        Self(path)
    }
}

impl Drop for Litter {
    fn drop(&mut self) {
        remove(&self.0);
        litter().retain(|path| *path != self.0);
    }
}

fn litter() -> MutexGuard<'static, Vec<PathBuf>> {
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Of a link, it removes the link and not what it leads to.
fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Does brief work, such as creating a draft or moving it into place, wholly before
/// [`discard_drafts`] or not at all.
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });
    // A second read by one thread would wait behind the writer for ever.
    let was_inside = IS_INSIDE.replace(true);
    let _running = (!was_inside).then(|| RUNNING.read());
    let outcome = work();
    IS_INSIDE.set(was_inside);
    outcome
}

/// Removes the drafts of this process, which must then exit: no further file can be written.
#[doc(hidden)]
pub fn discard_drafts() {
    mem::forget(RUNNING.write());
    litter().iter().for_each(|path| remove(path));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a change that fails `failures` times with `code`, and the time waited.
    fn tried(code: i32, mut failures: u32) -> (io::Result<()>, Duration) {
        let mut waited = Duration::ZERO;
        let change = || match failures.checked_sub(1) {
            Some(left) => {
                failures = left;
                Err(io::Error::from_raw_os_error(code))
            }
            None => Ok(()),
        };
        (retry(&[5, 32], |pause| waited += pause, change), waited)
    }

    #[test]
    fn a_file_in_use_is_tried_again_briefly_and_then_the_cause_is_named() {
        let (soon_free, waited) = tried(32, 2);
        assert!(soon_free.is_ok() && waited == Duration::from_millis(30));
        let (never_free, waited) = tried(5, u32::MAX);
        assert!(never_free.unwrap_err().to_string().contains("open in another program"));
        assert_eq!(waited, Duration::from_millis(1580));
        let (other_fault, waited) = tried(2, 1);
        assert!(other_fault.unwrap_err().raw_os_error() == Some(2) && waited.is_zero());
    }
}
