//! Drafts the engines' files for a bake to a folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::exporting::{self, Exported, Reader, normalized_hash};
use super::folder::Folder;
use super::manifest::{Entry, FileEntry, Manifest};
use super::staging::Staged;
use super::workers;
use crate::Error;
use crate::engines::{IMPORT, resaved};
use crate::table::engine::Engine;

/// What the engines' files are made from.
pub(super) struct Exporting<'a> {
    pub(super) engines: &'a [Engine],
    pub(super) folder: &'a Folder,
    pub(super) earlier: &'a Manifest,
    pub(super) staged: &'a [Staged],
    pub(super) is_whole: bool,
    /// Whether every asset was made again, so that nothing earlier is to be trusted.
    pub(super) is_afresh: bool,
    pub(super) force: bool,
    pub(super) jobs: usize,
}

/// One of the engines' files in this bake.
pub(super) struct EngineFile {
    pub(super) file: FileEntry,
    /// Where it waits. `None` if it is in place.
    pub(super) draft: Option<PathBuf>,
}

impl Exporting<'_> {
    /// Adds the files to `manifest`, which lists the staged assets in their order.
    pub(super) fn add_to(&self, manifest: &mut Manifest) -> Result<Vec<EngineFile>, Error> {
        let waiting = self.staged.iter().flat_map(|one| one.drafts.keys().map(move |at| (at, one)));
        let waiting = BTreeMap::from_iter(waiting.map(|(path, one)| (path.as_str(), one)));
        let reader = |path: &str| match waiting.get(path) {
            Some(one) => {
                one.kept.get(path).cloned().map_or_else(|| fs::read(&one.drafts[path]), Ok)
            }
            None => {
                let (mut file, mut bytes) =
                    (self.folder.open(path).ok_or(io::ErrorKind::NotFound)?, Vec::new());
                file.read_to_end(&mut bytes).map(|_| bytes)
            }
        };
        let jobs = if self.engines.is_empty() { 1 } else { self.jobs };
        let of_assets = workers::map(self.staged, jobs, |one| self.of_asset(one, &reader))?;
        for (entry, files) in manifest.assets.iter_mut().zip(&of_assets) {
            entry.exported = files.iter().map(|one| one.file.clone()).collect();
        }
        exporting::check_paths(manifest)?;
        let of_kit = self.of_kit(manifest, &reader)?;
        manifest.files = of_kit.iter().map(|one| one.file.clone()).collect();
        Ok(of_assets.into_iter().flatten().chain(of_kit).collect())
    }

    fn of_asset(&self, staged: &Staged, reader: &Reader<'_>) -> Result<Vec<EngineFile>, Error> {
        let Staged { entry, drafts, .. } = staged;
        let before = self.earlier.entry(&entry.id, entry.variant);
        let earlier =
            before.filter(|old| !self.is_afresh && drafts.is_empty() && old.files == entry.files);
        let mut files = Vec::new();
        for &engine in self.engines {
            let name = Some(engine.to_string());
            let listed = earlier.iter().flat_map(|old| &old.exported);
            let listed = Vec::from_iter(listed.filter(|file| file.engine == name));
            let is_intact =
                |file: &&FileEntry| file.has_plain_path() && self.folder.is_intact(file);
            if !listed.is_empty() && listed.iter().all(is_intact) {
                let in_place = |file: &FileEntry| EngineFile { file: file.clone(), draft: None };
                files.extend(listed.into_iter().map(in_place));
                continue;
            }
            for exported in exporting::of_asset(engine, entry, reader)? {
                files.push(self.draft(exported, before.map_or(&[], |old| &old.exported))?);
            }
        }
        Ok(files)
    }

    fn of_kit(&self, manifest: &Manifest, reader: &Reader<'_>) -> Result<Vec<EngineFile>, Error> {
        // An empty recipe is taken for a failed save, and changes nothing.
        if self.engines.is_empty() || manifest.assets.is_empty() {
            return Ok(Vec::new());
        }
        // This bake has not checked the assets that it leaves alone.
        let is_readable = |entry: &&Entry| {
            let is_unread = |file: &FileEntry| !matches!(&*file.role, "frames" | "data" | "bmfont");
            let is_sound = |file: &FileEntry| is_unread(file) || self.folder.is_intact(file);
            entry.files.iter().all(|file| file.has_plain_path() && is_sound(file))
        };
        let mut entries = Vec::from_iter(&manifest.assets);
        if !self.is_whole {
            entries.extend(manifest.others_in(self.earlier).into_iter().filter(is_readable));
            entries.sort_by_key(|entry| (&entry.id, entry.variant));
        }
        let mut files = Vec::new();
        for &engine in self.engines {
            for exported in exporting::of_kit(engine, entries.iter().copied(), reader)? {
                files.push(self.draft(exported, &self.earlier.files)?);
            }
        }
        Ok(files)
    }

    /// What to put in a file's place, given what is there. `None` to leave that alone.
    fn replacement(&self, file: &FileEntry, bytes: Vec<u8>, is_news: bool) -> Option<Vec<u8>> {
        if self.folder.is_intact(file) {
            return None;
        }
        let is_rewritten = |text: &String| {
            file.role == IMPORT || file.normalized_hash.is_some() && resaved::is_resaved(text)
        };
        let Some(present) = self.folder.text(&file.path).filter(is_rewritten) else {
            return Some(bytes);
        };
        // What was done to it in the editor stands until a bake has something else to say.
        if !is_news && !self.force {
            return None;
        }
        let ours = String::from_utf8_lossy(&bytes);
        if file.role == IMPORT {
            let merged = resaved::with_settings(&present, &ours);
            return merged.lines().ne(present.lines()).then(|| merged.into());
        }
        let says_the_same = normalized_hash(&file.path, || Some(&present)) == file.normalized_hash;
        (!says_the_same).then(|| resaved::with_uid(&present, &ours).into())
    }

    /// `before` is what the last bake listed in its place.
    fn draft(&self, exported: Exported, before: &[FileEntry]) -> Result<EngineFile, Error> {
        let Exported { file, bytes } = exported;
        let Some(bytes) = self.replacement(&file, bytes, !before.contains(&file)) else {
            return Ok(EngineFile { file, draft: None });
        };
        // The hash keeps apart two assets that want one path, until they are refused.
        let name = format!("{}-{}", file.path.replace('/', "-"), &file.hash[7..23]);
        let draft = (self.folder.draft(&name))
            .and_then(|(mut draft, path)| draft.write_all(&bytes).map(|()| path))
            .map_err(Error::io("write", Path::new(&self.folder.shown(&file.path))))?;
        Ok(EngineFile { file, draft: Some(draft) })
    }
}
