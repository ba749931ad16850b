//! Makes every file as a draft, and only then puts them in place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::Drafts;
use super::install::{Output, install};
use super::{Make, aseprite};
use crate::kinds::is_text;
use crate::{Diagnostic, Error};

type Saved = Result<(Vec<PathBuf>, Vec<Diagnostic>), Error>;

impl Make {
    /// Writes the asset to `path`, whose extension picks the encoding, and returns the files
    /// written and any warnings. Each file appears whole or not at all.
    ///
    /// Variants and further files go beside it. If a file in their way was edited, or is not one
    /// that `make` wrote there, nothing is written.
    pub fn save(&self, path: impl AsRef<Path>) -> Saved {
        self.write(path.as_ref(), false)
    }

    /// Like [`save`](Self::save), but replaces whatever files are in the way, and warns of each.
    pub fn save_by_force(&self, path: impl AsRef<Path>) -> Saved {
        self.write(path.as_ref(), true)
    }

    fn write(&self, path: &Path, force: bool) -> Saved {
        let written_extension = path.extension().unwrap_or_default().to_string_lossy();
        let extension = written_extension.to_lowercase();
        if !self.kind.extensions().contains(&extension.as_str()) {
            let message = format!("cannot write a {} to {}", self.kind.name(), path.display());
            let help = format!("end the name with .{}", self.kind.extensions().join(" or ."));
            return Err(Error::new(message, help));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (first, mut warnings) = self.read(&name, &extension)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;

        let mut drafts = Drafts::within(folder).map_err(Error::io("write", path))?;
        let mut outputs: Vec<Output> = Vec::new();
        for asset in first.variants() {
            drafts.stem = asset.stem();
            let files = if extension == "aseprite" {
                let mut encoded = asset.encode()?;
                let is_new =
                    |new: &Diagnostic| warnings.iter().all(|old| old.message() != new.message());
                encoded.warnings.retain(is_new);
                warnings.append(&mut encoded.warnings);
                aseprite::write(&asset, &encoded, &mut drafts)?
            } else {
                let made = asset.write(&mut drafts)?;
                asset.note(made.warnings, &mut warnings);
                made.files
            };
            drafts.close().map_err(Error::io("write", path))?;
            let main = outputs.len();
            for file in files {
                let is_named = outputs.is_empty() && first.definition.variants.is_none();
                let beside = || folder.join(format!("{}.{}", drafts.stem, file.ending));
                let path = if is_named { path.to_owned() } else { beside() };
                outputs.push(Output { path, draft: drafts.path(outputs.len()), main, is_named });
            }
        }
        if outputs[0].is_named && extension == "png" && written_extension != "png" {
            for output in outputs.iter().filter(|output| is_text(&output.path)) {
                respell(&output.draft, &name, &written_extension)
                    .map_err(Error::io("write", &output.path))?;
            }
        }
        warnings.extend(install(folder, &outputs, force)?);
        Ok((outputs.into_iter().map(|output| output.path).collect(), warnings))
    }
}

/// Makes a sheet's JSON or tileset name its picture as the user spelled it, such as `T.PNG`.
fn respell(draft: &Path, name: &str, extension: &str) -> io::Result<()> {
    let in_json = |extension: &str| serde_json::json!(format!("{name}.{extension}")).to_string();
    let in_tileset = |extension: &str| format!(".{extension}\" width=");
    let text = fs::read_to_string(draft)?
        .replace(&in_json("png"), &in_json(extension))
        .replace(&in_tileset("png"), &in_tileset(extension));
    crate::disk::uninterrupted(|| fs::write(draft, text))
}
