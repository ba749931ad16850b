//! Writes what `make` made to files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Make;
use super::files::{Drafts, check_the_way};
use crate::kinds::{FileKind, is_text};
use crate::{Asset, Diagnostic, Error};

impl Make {
    /// Writes the asset to `path`, whose extension picks the encoding, and returns the files
    /// written and any warnings. Variants and further files go beside it. Each file appears whole
    /// or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(Vec<PathBuf>, Vec<Diagnostic>), Error> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !self.kind.extensions().contains(&extension.as_str()) {
            let message = format!("cannot write a {} to {}", self.kind.name(), path.display());
            let help = format!("end the name with .{}", self.kind.extensions().join(" or ."));
            return Err(Error::new(message, help));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (first, mut warnings) = self.read(&name, &extension)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;

        let paths_of = |asset: Asset| {
            let path_of =
                |file: &FileKind| folder.join(format!("{}.{}", asset.stem(), file.ending));
            Ok(Vec::from_iter(asset.known_files()?.iter().map(path_of)))
        };
        let mut targets = first.variants().map(paths_of).collect::<Result<Vec<_>, Error>>()?;
        if first.definition.variants.is_none() {
            targets[0][0] = path.to_owned();
        }
        let is_rerun = targets[0][0].exists();
        for (at, target) in targets.iter().flat_map(|paths| paths.iter().enumerate()) {
            check_the_way(target, at > 0 && is_text(target), is_rerun)?;
        }

        for (asset, targets) in first.variants().zip(&targets) {
            let mut drafts = Drafts { folder, stem: asset.stem(), files: Vec::new() };
            asset.note(asset.write(&mut drafts)?.warnings, &mut warnings);
            for (draft, target) in drafts.files.into_iter().zip(targets) {
                let draft = draft.into_inner().map_err(io::IntoInnerError::into_error);
                draft
                    .and_then(|draft| Ok(draft.persist(target)?))
                    .map_err(Error::io("write", target))?;
            }
        }
        Ok((targets.concat(), warnings))
    }
}
