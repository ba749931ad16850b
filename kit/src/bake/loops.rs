//! Copies of looping sounds as scripts. Only Web Audio loops without a gap, and a script is the only
//! way to hand it bytes on `file://`.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;

use super::folder::Folder;
use super::manifest::{FileEntry, Manifest};
use super::workers;
use crate::Error;

const FOLDER: &str = ".seedkiln-gallery";
/// Beyond these sizes, in bytes, the page falls back to an audio element.
const LARGEST_SOUND: u64 = 48 << 20;
const LARGEST_TOTAL: u64 = 512 << 20;

const OPENING: &str = "receiveSound(\"";
const CLOSING: &str = "\");\n";

/// Each script's path, which is its sound's hash, and that sound.
#[derive(Default)]
pub(super) struct Loops<'a>(BTreeMap<String, &'a FileEntry>);

impl<'a> Loops<'a> {
    pub(super) fn of(manifest: &'a Manifest) -> Self {
        let looping = manifest.assets.iter().filter(|entry| entry.facts.contains_key("loop_start"));
        let (mut scripts, mut total) = (BTreeMap::new(), 0);
        for file in looping.filter_map(|entry| entry.files.first()) {
            if let Some(path) = script_path(file)
                && file.has_plain_path()
                && file.bytes <= LARGEST_SOUND.min(LARGEST_TOTAL - total)
            {
                total += file.bytes;
                scripts.insert(path, file);
            }
        }
        Self(scripts)
    }

    pub(super) fn script_of(&self, file: &FileEntry) -> Option<String> {
        script_path(file).filter(|path| self.0.contains_key(path))
    }

    /// Refuses a link or a file where their folder goes.
    pub(super) fn check_the_way(&self, folder: &Folder) -> Result<(), Error> {
        self.0.keys().next().map_or(Ok(()), |path| folder.check_parent(path))
    }

    /// Removes the stale scripts and writes the missing ones, once the sounds are in place.
    pub(super) fn update(&self, folder: &Folder, force: bool, jobs: usize) -> Result<(), Error> {
        for name in folder.files_in(FOLDER) {
            let path = format!("{FOLDER}/{name}");
            if name.strip_suffix(".js").is_some_and(is_digest) && !self.0.contains_key(&path) {
                folder.remove(&path)?;
            }
        }
        let is_wanted = |(path, file): &(&String, &&FileEntry)| {
            let bytes = (OPENING.len() + CLOSING.len()) as u64 + file.bytes.div_ceil(3) * 4;
            force || folder.size_and_time(path).is_none_or(|(found, _)| found != bytes)
        };
        workers::map(&Vec::from_iter(self.0.iter().filter(is_wanted)), jobs, |(path, file)| {
            if !folder.is_intact(file) {
                return Ok(());
            }
            let draft = draft_script(folder, file, path)
                .map_err(Error::io("write", Path::new(&folder.shown(path))))?;
            folder.install(&draft, path)
        })?;
        if self.0.is_empty() {
            folder.remove_if_empty(FOLDER);
        }
        Ok(())
    }
}

fn script_path(file: &FileEntry) -> Option<String> {
    let digest = file.hash.strip_prefix("sha256:").filter(|digest| is_digest(digest))?;
    Some(format!("{FOLDER}/{digest}.js"))
}

fn is_digest(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn draft_script(folder: &Folder, file: &FileEntry, path: &str) -> io::Result<PathBuf> {
    let mut sound = folder.open(&file.path).ok_or(io::ErrorKind::NotFound)?;
    let (script, draft) = folder.draft(&path.replace('/', "-"))?;
    let mut script = BufWriter::with_capacity(64 * 1024, script);
    script.write_all(OPENING.as_bytes())?;
    let mut encoder = EncoderWriter::new(script, &STANDARD);
    io::copy(&mut sound, &mut encoder)?;
    let mut script = encoder.finish()?;
    script.write_all(CLOSING.as_bytes())?;
    script.flush().map(|()| draft)
}
