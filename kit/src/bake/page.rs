//! `index.html`. Its first line holds a hash of the rest, which is how a later bake knows it for
//! ours, and its second a hash of what it was built from.
//!
//! A page that is open watches a stamp beside it, to learn that its files have been replaced.

use std::io::BufReader;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Bake;
use super::candidates::KeepLines;
use super::folder::{Folder, hash_text};
use super::loops::Loops;
use super::manifest::{Entry, FileEntry, Manifest};
use crate::Error;
use crate::gallery::{self, excerpt};

pub(super) const NAME: &str = "index.html";
const STAMP: &str = ".seedkiln-stamp.js";

/// The page that the folder has now.
#[derive(Default)]
pub(super) struct Page {
    /// Its second line. `None` if it is missing, or is to be replaced whatever it says.
    inputs: Option<Vec<u8>>,
    /// For a page of candidates.
    keep_lines: Option<KeepLines>,
}

impl Page {
    /// Refuses one that is not ours, unless forced.
    pub(super) fn read(folder: &Folder, force: bool) -> Result<Self, Error> {
        let Some(mut bytes) = folder.read(NAME)?.filter(|_| !force) else {
            return Ok(Self { inputs: None, keep_lines: None });
        };
        // Git may have changed its line ends.
        if bytes.contains(&b'\r') {
            bytes.retain(|&byte| byte != b'\r');
        }
        let (first, rest) = split_line(&bytes);
        if first != signature(rest).as_bytes() {
            return Err(folder.not_ours(NAME).into());
        }
        Ok(Self { inputs: Some(split_line(rest).0.to_vec()), keep_lines: None })
    }

    /// Has it offer `seedkiln keep` commands, if this is a bake of candidates.
    pub(super) fn offering(self, bake: &Bake<'_>) -> Self {
        Self { keep_lines: KeepLines::of(bake), ..self }
    }

    /// Stops a page that is open from showing new files with old seeds, until the next `update`.
    pub(super) fn before_changes(folder: &Folder) -> Result<(), Error> {
        write_stamp(folder, "")
    }

    /// Whether the folder has one that a bake wrote.
    pub(super) fn is_in(folder: &Folder) -> bool {
        Self::read(folder, false).is_ok_and(|page| page.inputs.is_some())
    }

    /// Removes it, if it is ours, and the hidden files that serve it. Says whether there was one.
    pub(super) fn remove(folder: &Folder) -> Result<bool, Error> {
        Loops::default().update(folder, false, 1)?;
        if folder.size_and_time(STAMP).is_some() {
            folder.remove(STAMP)?;
        }
        let is_ours = Self::is_in(folder);
        if is_ours {
            folder.remove(NAME)?;
        }
        Ok(is_ours)
    }

    /// Whether it is there, and shows something other than `manifest`.
    pub(super) fn is_stale(&self, manifest: &Manifest) -> bool {
        self.inputs
            .as_ref()
            .is_some_and(|line| line != inputs_line(&self.stamp(manifest)).as_bytes())
    }

    /// Call it once the assets are in place. Only a whole bake has checked all their files.
    pub(super) fn update(
        &self,
        folder: &Folder,
        manifest: &Manifest,
        is_whole: bool,
    ) -> Result<(), Error> {
        let stamp = self.stamp(manifest);
        if self.inputs.as_deref() != Some(inputs_line(&stamp).as_bytes()) {
            folder.write(NAME, self.build(folder, manifest, is_whole, &stamp).as_bytes())?;
        }
        write_stamp(folder, &stamp)
    }

    /// A hash of all that the page is built from.
    fn stamp(&self, manifest: &Manifest) -> String {
        let mut digest = Sha256::new_with_prefix(gallery::TEMPLATE.concat().replace('\r', ""));
        digest.update(serde_json::to_vec(manifest).expect("every key is text"));
        if let (Some(lines), Some(entry)) = (&self.keep_lines, manifest.assets.first()) {
            digest.update(lines.command(entry));
        }
        hash_text(digest.finalize().into())
    }

    fn build(&self, folder: &Folder, manifest: &Manifest, is_whole: bool, stamp: &str) -> String {
        let count = |kind: &str| manifest.assets.iter().filter(|entry| entry.kind == kind).count();
        let mut builder = Builder {
            folder,
            is_whole,
            keep_lines: self.keep_lines.as_ref(),
            loops: Loops::of(manifest),
            names_allowed: excerpt::names_allowed(count("names")),
            side_allowed: excerpt::side_allowed(count("galaxy")),
            has_gaps: false,
        };
        let assets = Value::from_iter(manifest.assets.iter().map(|entry| builder.asset(entry)));
        let mut data =
            json!({ "generator": manifest.generator, "candidates": manifest.candidates });
        (data["stamp"], data["assets"]) = (stamp.into(), assets);
        if manifest.candidates {
            let hashes = manifest.assets.iter().map(|entry| entry.files.first().map(|f| &f.hash));
            data["alike"] = Vec::from_iter(hashes).windows(2).all(|two| two[0] == two[1]).into();
        }
        // A page with gaps matches no inputs, so the bake that restores the files fills them.
        let inputs = if builder.has_gaps { "\n".to_owned() } else { inputs_line(stamp) };
        let rest = inputs + &gallery::page(&data);
        signature(rest.as_bytes()) + &rest
    }
}

/// The first line keeps its line end.
fn split_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').map_or(0, |at| at + 1))
}

fn signature(rest: &[u8]) -> String {
    format!("<!doctype html><!-- seedkiln gallery {} -->\n", hash_text(Sha256::digest(rest).into()))
}

fn inputs_line(stamp: &str) -> String {
    format!("<!-- from {stamp} -->\n")
}

fn write_stamp(folder: &Folder, stamp: &str) -> Result<(), Error> {
    folder.write(STAMP, format!("receiveStamp(\"{stamp}\");\n").as_bytes())
}

struct Builder<'a> {
    folder: &'a Folder,
    is_whole: bool,
    keep_lines: Option<&'a KeepLines>,
    loops: Loops<'a>,
    names_allowed: usize,
    side_allowed: usize,
    has_gaps: bool,
}

impl Builder<'_> {
    fn asset(&mut self, entry: &Entry) -> Value {
        let files = Vec::from_iter(entry.files.iter().filter(|file| file.has_plain_path()));
        let mut asset = json!(entry);
        asset["files"] = files.iter().map(|f| json!([f.path, f.role, f.bytes])).collect();
        if let Some(lines) = self.keep_lines {
            asset["keep"] = lines.command(entry).into();
        }
        if let Some(script) = files.first().and_then(|file| self.loops.script_of(file)) {
            asset["script"] = script.into();
        }
        if let Some(file) = files.iter().find(|file| matches!(&*file.role, "frames" | "data")) {
            match self.excerpt(entry, file) {
                Some((key, excerpt)) => asset[key] = excerpt,
                None => self.has_gaps = true,
            }
        }
        asset
    }

    fn excerpt(&self, entry: &Entry, file: &FileEntry) -> Option<(&'static str, Value)> {
        if !self.is_whole && !self.folder.is_intact(file) {
            return None;
        }
        let reader = BufReader::new(self.folder.open(&file.path)?);
        Some(match &*entry.kind {
            "names" => ("names", excerpt::names(reader, self.names_allowed)?),
            "galaxy" => {
                let size = entry.facts.get("size")?.as_u64()?.try_into().ok()?;
                ("sectors", excerpt::sectors(reader, size, self.side_allowed)?)
            }
            _ => ("sheet", excerpt::sheet(reader)?),
        })
    }
}
