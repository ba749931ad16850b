//! Puts `make`'s drafts in place without harming a file that the user did not name.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::first_release;
use super::receipts::{Receipt, Receipts};
use crate::bake::hash;
use crate::kinds::is_text;
use crate::replace::take_turn;
use crate::{Diagnostic, Error, disk};

/// How a sheet's JSON and a tileset say what wrote them.
const SIGNATURES: [(&str, &str); 2] =
    [("json", r#""app": "seedkiln""#), ("tsx", "<!-- seedkiln -->")];

/// One file on its way into place.
pub(super) struct Output {
    pub(super) path: PathBuf,
    pub(super) draft: PathBuf,
    /// Which of the outputs is its variant's picture or sound.
    pub(super) main: usize,
    /// Whether it is the file that the user asked for.
    pub(super) is_named: bool,
}

/// Changes nothing if a file is in the way. Returns warnings.
pub(super) fn install(
    folder: &Path,
    outputs: &[Output],
    force: bool,
) -> Result<Vec<Diagnostic>, Error> {
    let unasked = Vec::from_iter(outputs.iter().filter(|output| !output.is_named));
    let receipt = |output: &&Output| {
        let hash = hash_of(&output.draft, &output.path)?;
        Ok(Receipt { name: name_of(&output.path), hash, main: name_of(&outputs[output.main].path) })
    };
    let new = unasked.iter().map(receipt).collect::<Result<Vec<_>, Error>>()?;

    let _turn = take_turn(folder);
    let mut receipts = Receipts::read(folder);
    let mut warnings = check_the_way(outputs, &Known::of(receipts.iter().chain(&new)), force)?;
    let names = Vec::from_iter(outputs.iter().map(|output| name_of(&output.path)));
    let mut settled = BTreeSet::from_iter(names.iter().map(String::as_str));
    let is_stale = |old: &&Receipt| settled.contains(&*old.main) && !settled.contains(&*old.name);
    let stale = Vec::from_iter(receipts.iter().filter(is_stale).cloned());

    // First, so that a run which is killed among the renames can simply be run again.
    receipts.add(new.clone());
    receipts.save()?;
    disk::uninterrupted(|| {
        // Before the renames, since on a case-blind disk a new file may be an old one respelled.
        let known = Known::of(&stale);
        for path in stale.iter().map(|old| folder.join(&old.name)) {
            if known.holds(&path)? {
                disk::patiently(|| fs::remove_file(&path)).map_err(Error::io("remove", &path))?;
            }
        }
        outputs.iter().try_for_each(|Output { draft, path, .. }| {
            disk::patiently(|| fs::rename(draft, path)).map_err(Error::io("write", path))
        })
    })?;
    let left = stale.iter().map(|old| folder.join(&old.name)).filter(|path| path.exists());
    let left = BTreeSet::from_iter(left.chain(outdated_descriptions(outputs)));
    warnings.extend(left.iter().map(|path| {
        let message =
            format!("{} belongs to an earlier run, and no longer matches", path.display());
        Diagnostic::error(message, "it may hold your own work, so it is left").into_warning()
    }));

    settled.extend(stale.iter().map(|old| old.name.as_str()));
    receipts.forget(&settled);
    receipts.add(new);
    receipts.save().map(|()| warnings)
}

/// Lists everything in the way: as errors, or as warnings for what `force` lets it replace.
fn check_the_way(outputs: &[Output], known: &Known, force: bool) -> Result<Vec<Diagnostic>, Error> {
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for Output { path, draft, is_named, .. } in outputs {
        let (Ok(found), shown) = (path.symlink_metadata(), path.display()) else { continue };
        if found.is_dir() {
            let message = format!("{shown} is a folder, and is in the way");
            errors.push(Diagnostic::error(message, "move it, or choose another name"));
        } else if *is_named
            || known.holds(path)?
            || found.is_file() && first_release::wrote(path, draft)
        {
            continue;
        } else if force {
            let message = format!("replaced {shown}, which was edited or not made here");
            warnings.push(Diagnostic::error(message, "").into_warning());
        } else {
            let message = format!("{shown} is in the way, and may be your own work");
            let help = "these keys make that file too, so nothing was changed; move it, choose \
                        another name, or use --force to replace it";
            errors.push(Diagnostic::error(message, help));
        }
    }
    if errors.is_empty() { Ok(warnings) } else { Err(Error(errors)) }
}

/// The JSON or tileset of a picture that now has none, even if there is no receipt for it.
fn outdated_descriptions(outputs: &[Output]) -> Vec<PathBuf> {
    let written = BTreeSet::from_iter(outputs.iter().map(|output| &output.path));
    let is_png = |path: &&&PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("png"));
    let beside = |picture: &&PathBuf| {
        SIGNATURES.map(|(extension, signature)| (picture.with_extension(extension), signature))
    };
    let is_outdated = |(path, signature): &(PathBuf, &str)| {
        let is_signed = || fs::read_to_string(path).is_ok_and(|text| text.contains(signature));
        !written.contains(path) && path.is_file() && is_signed()
    };
    written
        .iter()
        .filter(is_png)
        .flat_map(beside)
        .filter(is_outdated)
        .map(|(path, _)| path)
        .collect()
}

/// The contents that each name may have and still be ours. Disks may be blind to case, so it is too.
struct Known(BTreeSet<[String; 2]>);

impl Known {
    fn of<'a>(receipts: impl IntoIterator<Item = &'a Receipt>) -> Self {
        Self(receipts.into_iter().map(|one| [one.name.to_lowercase(), one.hash.clone()]).collect())
    }

    /// A link is the user's, whatever it leads to.
    fn holds(&self, path: &Path) -> Result<bool, Error> {
        Ok(path.symlink_metadata().is_ok_and(|found| found.is_file())
            && self.0.contains(&[name_of(path).to_lowercase(), hash_of(path, path)?]))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `name` says whether it is text, whose line ends Git may have changed.
fn hash_of(path: &Path, name: &Path) -> Result<String, Error> {
    let text = is_text(name) || name.extension().is_some_and(|e| e == "txt" || e == "toml");
    let hashed = File::open(path).and_then(|file| hash(file, text));
    hashed.map(|(hash, _)| hash).map_err(Error::io("read", name))
}
