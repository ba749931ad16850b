//! Which recipes have baked into a folder. Two side by side share `assets` by default, and each
//! would take the other's files for stale.

use std::iter::repeat_n;
use std::path::{Component, Path, PathBuf};

use super::Bake;
use super::folder::Folder;
use super::manifest::Manifest;
use crate::{Diagnostic, Error};

/// A line for each recipe, with its path from the folder, so that a project can be moved.
const NAME: &str = ".seedkiln-recipes";

pub(super) struct Sharing {
    /// `None` for a recipe that has no file, and for candidates.
    own: Option<String>,
    /// Those that still exist.
    others: Vec<String>,
    has_baked_here: bool,
}

impl Sharing {
    /// A forced bake of the whole recipe takes the folder over.
    pub(super) fn read(bake: &Bake<'_>, folder: &Folder) -> Self {
        let file = bake.recipe.files().first().filter(|_| bake.explored.is_none());
        let own = file.and_then(|file| path_between(&bake.out, file));
        let bytes = folder.read(NAME).ok().flatten().unwrap_or_default();
        let listed = String::from_utf8_lossy(&bytes);
        let has_baked_here = listed.lines().any(|line| Some(line) == own.as_deref());
        // On a case-blind disk one recipe has several paths.
        let is_other = |line: &&str| {
            let path = path_between(&bake.out, &bake.out.join(line));
            own.is_some() && path.is_some() && path != own
        };
        let is_takeover = bake.force && bake.only.is_empty();
        let others = listed.lines().filter(is_other).filter(|_| !is_takeover);
        let others = others.map(str::to_owned).collect();
        Self { own, others, has_baked_here }
    }

    pub(super) fn is_shared(&self) -> bool {
        !self.others.is_empty()
    }

    /// `whole` is what the recipe makes, if the bake removes all else.
    pub(super) fn warning(
        &self,
        folder: &Path,
        earlier: &Manifest,
        whole: Option<&Manifest>,
    ) -> Option<Diagnostic> {
        let folder = folder.display();
        Some(if self.is_shared() {
            Diagnostic::error(
                format!("another recipe bakes into {folder} too: {}", self.others.join(", ")),
                "nothing is removed, but an asset of the same name is replaced; give each recipe \
                 its own --out, and bake the one that stays here with --force",
            )
        } else {
            // With no record, as in a fresh clone, only the assets can tell.
            let whole = whole.filter(|whole| !whole.candidates)?;
            let (first, last) = (earlier.assets.first()?, earlier.assets.last()?);
            // A recipe that is only text leaves no record, so it gets the benefit of the doubt.
            let is_renaming = (self.has_baked_here || self.own.is_none()) && first.id == last.id;
            if is_renaming || earlier.assets.iter().any(|old| whole.entry(&old.id, 1).is_some()) {
                return None;
            }
            Diagnostic::error(
                format!("this recipe has none of the assets that {folder} held"),
                "a folder holds one recipe's assets; if another made them, bake it again and give \
                 this one its own --out",
            )
        })
    }

    pub(super) fn write(&self, folder: &Folder) -> Result<(), Error> {
        let Some(own) = &self.own else { return Ok(()) };
        let mut all = Vec::from_iter(self.others.iter().chain([own]).map(String::as_str));
        all.sort_unstable();
        folder.write(NAME, (all.join("\n") + "\n").as_bytes())
    }
}

/// The way from a folder to a file, with `/`, if both exist.
fn path_between(folder: &Path, file: &Path) -> Option<String> {
    let (folder, file) = (folder.canonicalize().ok()?, file.canonicalize().ok()?);
    let shared = folder.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    // No way leads to another drive.
    let steps_up = if shared == 0 { 0 } else { folder.components().count() - shared };
    let steps = repeat_n(Component::ParentDir, steps_up).chain(file.components().skip(shared));
    let path = PathBuf::from_iter(steps).display().to_string();
    Some(if shared == 0 { path } else { path.replace(std::path::MAIN_SEPARATOR, "/") })
}
