//! The output folder: its lock, and file operations that never follow a link out of it.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::{self, File, FileType, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use sha2::{Digest, Sha256};

use super::manifest::FileEntry;
use crate::disk::{self, Litter};
use crate::kinds::is_text;
use crate::{Diagnostic, Error};

const LOCK: &str = ".seedkiln-lock";
const STAGING: &str = ".seedkiln-staging";

/// Far more than the manifest of the largest recipe.
const LARGEST_RECORD: u64 = 1 << 30;

/// What stands at a path.
pub(super) enum Occupant {
    Nothing,
    /// With its hash.
    File(String),
    Folder,
    /// A link, pipe or device, or anything behind a link.
    Other,
}

/// Paths given to its methods are relative, with `/` and at most one folder.
pub(super) struct Folder {
    root: PathBuf,
    /// Dropped before the lock, so that it never removes the next bake's drafts.
    _staging: Option<Litter>,
    /// Held by a bake. Without it the folder is only read.
    lock: Option<File>,
}

impl Folder {
    /// Makes the folder if need be, and waits until no other bake is using it.
    pub(super) fn lock(root: &Path, on_wait: &dyn Fn()) -> Result<Self, Error> {
        fs::create_dir_all(root).map_err(Error::io("create the folder", root))?;
        let path = root.join(LOCK);
        // `create_new` follows no link, and the second try is made only on a plain file.
        let lock = File::create_new(&path).or_else(|error| match type_at(&path)? {
            Some(found) if found.is_file() => File::options().write(true).open(&path),
            Some(_) => Err(io::Error::other("it is not a plain file, so remove it")),
            None => Err(error),
        });
        let lock = lock.map_err(Error::io("lock", &path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                on_wait();
                lock.lock()
            }
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(()),
        }
        .map_err(Error::io("lock", &path))?;

        // A killed bake leaves one behind. This removes a link there, not what it leads to.
        let _ = fs::remove_dir_all(root.join(STAGING));
        let _staging = Some(Litter::new(root.join(STAGING)));
        Ok(Self { root: root.to_owned(), _staging, lock: Some(lock) })
    }

    /// The folder as it is, which need not exist, for reading only.
    pub(super) fn inspect(root: &Path) -> Self {
        Self { root: root.to_owned(), _staging: None, lock: None }
    }

    pub(super) fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    /// A new file to write before it is installed. Without the lock it is nameless, and elsewhere.
    pub(super) fn draft(&self, name: &str) -> io::Result<(File, PathBuf)> {
        let staging = self.root.join(STAGING);
        let path = staging.join(name);
        if self.lock.is_none() {
            return Ok((tempfile::tempfile()?, path));
        }
        // Made only when needed, so that a bake with nothing to do leaves the folder untouched.
        disk::uninterrupted(|| match fs::create_dir(&staging) {
            Err(error) if !type_at(&staging)?.is_some_and(|found| found.is_dir()) => Err(error),
            _ => Ok((File::create_new(&path)?, path)),
        })
    }

    /// A plain file's bytes, and when it was last changed in nanoseconds.
    pub(super) fn size_and_time(&self, path: &str) -> Option<(u64, u128)> {
        self.check_parent(path).ok()?;
        let metadata =
            fs::symlink_metadata(self.root.join(path)).ok().filter(fs::Metadata::is_file)?;
        Some((
            metadata.len(),
            metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos(),
        ))
    }

    pub(super) fn shown(&self, path: &str) -> String {
        self.root.join(path).display().to_string()
    }

    pub(super) fn all_shown(&self, paths: &[impl AsRef<str>]) -> String {
        Vec::from_iter(paths.iter().map(|path| self.shown(path.as_ref()))).join(", ")
    }

    /// Whether the file is one of these, which are real paths.
    pub(super) fn is_among(&self, path: &str, files: &BTreeSet<PathBuf>) -> bool {
        !files.is_empty() && self.root.join(path).canonicalize().is_ok_and(|f| files.contains(&f))
    }

    pub(super) fn holds(&self, path: &str) -> bool {
        matches!(type_at(&self.root.join(path)), Ok(Some(_)))
    }

    pub(super) fn occupant(&self, path: &str) -> Result<Occupant, Error> {
        if self.check_parent(path).is_err() {
            return Ok(Occupant::Other);
        }
        let path = self.root.join(path);
        Ok(match type_at(&path).map_err(Error::io("read", &path))? {
            None => Occupant::Nothing,
            Some(found) if found.is_file() => {
                let hashed = File::open(&path).and_then(|file| hash(file, is_text(&path)));
                Occupant::File(hashed.map_err(Error::io("read", &path))?.0)
            }
            Some(found) if found.is_dir() => Occupant::Folder,
            Some(_) => Occupant::Other,
        })
    }

    /// Whether the file holds what its entry says.
    pub(super) fn is_intact(&self, file: &FileEntry) -> bool {
        matches!(self.occupant(&file.path), Ok(Occupant::File(hash)) if hash == file.hash)
    }

    /// Opens a plain file.
    pub(super) fn open(&self, path: &str) -> Option<File> {
        self.size_and_time(path).and_then(|_| File::open(self.root.join(path)).ok())
    }

    /// The text of a plain file.
    pub(super) fn text(&self, path: &str) -> Option<String> {
        io::read_to_string(self.open(path)?.take(LARGEST_RECORD)).ok()
    }

    /// The names of the plain files in a folder that is no link.
    pub(super) fn files_in(&self, name: &str) -> Vec<String> {
        let entries =
            self.check_parent(&format!("{name}/")).map(|()| self.root.join(name).read_dir());
        let Ok(Ok(entries)) = entries else { return Vec::new() };
        let files = entries.flatten().filter(|entry| entry.file_type().is_ok_and(|t| t.is_file()));
        files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    pub(super) fn remove_if_empty(&self, name: &str) {
        let path = self.root.join(name);
        if matches!(type_at(&path), Ok(Some(found)) if found.is_dir()) {
            let _ = fs::remove_dir(path);
        }
    }

    /// Refuses a path whose folder is a link or a file.
    pub(super) fn check_parent(&self, path: &str) -> Result<(), Error> {
        let Some((parent, _)) = path.split_once('/') else { return Ok(()) };
        let parent = self.root.join(parent);
        match type_at(&parent).map_err(Error::io("read", &parent))? {
            Some(found) if !found.is_dir() => Err(Error::new(
                format!("{} is a link or a file, not a folder", parent.display()),
                "a bake writes nothing outside its output folder, so move this away or use --out",
            )),
            _ => Ok(()),
        }
    }

    /// The bytes of one of our own records. `Some` but empty if something else stands there.
    pub(super) fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let path = self.root.join(name);
        let mut bytes = Vec::new();
        match type_at(&path).map_err(Error::io("read", &path))? {
            None => return Ok(None),
            Some(found) if found.is_dir() => return Err(self.blocked_by_folder(name).into()),
            Some(found) if found.is_file() => {
                File::open(&path)
                    .and_then(|file| file.take(LARGEST_RECORD).read_to_end(&mut bytes))
                    .map_err(Error::io("read", &path))?;
            }
            Some(_) => {}
        }
        Ok(Some(bytes))
    }

    /// Replaces one of our own records, whole or not at all, unless it holds these bytes already.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        if self.read(name)?.is_some_and(|present| present == bytes) {
            return Ok(());
        }
        let draft = self.draft(name).and_then(|(mut file, draft)| {
            file.write_all(bytes).and_then(|()| file.sync_all()).map(|()| draft)
        });
        let draft = draft.map_err(Error::io("write", &self.root.join(name)))?;
        self.install(&draft, name)
    }

    pub(super) fn install(&self, draft: &Path, path: &str) -> Result<(), Error> {
        self.check_parent(path)?;
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| disk::uninterrupted(|| disk::patiently(|| fs::rename(draft, &path))))
            .map_err(Error::io("write", &path))
    }

    pub(super) fn remove(&self, path: &str) -> Result<(), Error> {
        let path = self.root.join(path);
        match disk::patiently(|| fs::remove_file(&path)) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Error::io("remove", &path)(error))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn not_ours(&self, path: &str) -> Diagnostic {
        self.none_ours(&[path])
    }

    /// One error for them all, since only the first few errors are shown.
    pub(super) fn none_ours(&self, paths: &[impl AsRef<str>]) -> Diagnostic {
        let (is, was, it) =
            if paths.len() == 1 { ("is", "it was", "it") } else { ("are", "they were", "them") };
        let paths = self.all_shown(paths);
        Diagnostic::error(
            format!("{paths} {is} in the way: {was} edited, or no bake wrote {it}"),
            format!("move {it} to keep {it}, or use --force to replace {it}"),
        )
    }

    pub(super) fn blocked_by_folder(&self, path: &str) -> Diagnostic {
        let message = format!("{} is a folder, and is in the way", self.shown(path));
        Diagnostic::error(message, "move it away, since not even --force replaces a folder")
    }
}

/// The type of what is at `path` itself, not of where it leads.
fn type_at(path: &Path) -> io::Result<Option<FileType>> {
    match fs::symlink_metadata(path) {
        Ok(metadata) => Ok(Some(metadata.file_type())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// A file's hash, as the manifest writes it, and its size. We write no carriage returns in text, so
/// there they are skipped: Git adds them on Windows.
pub(crate) fn hash(mut file: File, is_text: bool) -> io::Result<(String, u64)> {
    let (mut hasher, mut size, mut buffer) = (Sha256::new(), 0, [0; 32 * 1024]);
    loop {
        match file.read(&mut buffer)? {
            0 => break,
            count => {
                match &buffer[..count] {
                    text if is_text => {
                        text.split(|&byte| byte == b'\r').for_each(|run| hasher.update(run))
                    }
                    bytes => hasher.update(bytes),
                }
                size += count as u64;
            }
        }
    }
    Ok((hash_text(hasher.finalize().into()), size))
}

pub(super) fn hash_text(digest: [u8; 32]) -> String {
    let mut text = "sha256:".to_owned();
    for byte in digest {
        let _ = write!(text, "{byte:02x}");
    }
    text
}
