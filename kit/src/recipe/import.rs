//! Reads the files that a recipe names.

use std::path::{Path, PathBuf};

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::section::{Findings, Section};
use super::text;
use super::tree::Value;
use crate::{Error, Palette};

/// The text of a file in `folder`. `help` says what the key takes.
pub(crate) fn text(name: &str, folder: Option<&Path>, help: &str) -> Result<String, SettingError> {
    let path = find(name, folder, help)?;
    let contents = text::read(&path).map_err(as_setting_error)?;
    if contents.trim().is_empty() {
        return Err(SettingError::new(format!("{} is empty", path.display()), "save it again"));
    }
    Ok(text::tidy(&contents))
}

/// If the section's `palette` names a file, puts that file's colours in the name's place.
pub(crate) fn palette(section: &mut Section, folder: Option<&Path>, findings: &mut Findings) {
    let Some(at) = section.entries.iter().position(|entry| entry.key == "palette") else { return };
    let Value::Text(name) = &section.entries[at].node.value else { return };
    let is_file = name.contains(['.', '/', '\\']) || folder.is_some_and(|f| f.join(name).is_file());
    if !is_file || name.parse::<Palette>().is_ok() {
        return;
    }
    let palette = read_palette(name, folder).unwrap_or_else(|error| {
        findings.errors.push(section.diagnose(error.in_key("palette")));
        Palette::default()
    });
    let node = &mut section.entries[at].node;
    (node.value, node.verbatim) = (Value::Text(palette.to_string()), None);
}

fn read_palette(name: &str, folder: Option<&Path>) -> Result<Palette, SettingError> {
    let path =
        find(name, folder, "give a file beside the recipe, a built-in name, or a list of colours")?;
    let bytes = text::read_bytes(&path).map_err(as_setting_error)?;
    Palette::import(&bytes).map_err(|error| {
        SettingError::new(format!("in {}, {}", path.display(), error.message()), error.help())
    })
}

fn find(name: &str, folder: Option<&Path>, help: &str) -> Result<PathBuf, SettingError> {
    let folder = folder.ok_or_else(|| {
        let message =
            format!("a recipe that is parsed from text cannot read the file {}", quoted(name));
        SettingError::new(message, "write the file's contents here, or use `Recipe::load`")
    })?;
    // Recipes written on Windows have backslashes.
    let path = folder.join(name.trim().replace('\\', "/"));
    if !path.is_file() {
        return Err(SettingError::new(format!("there is no file {}", path.display()), help));
    }
    Ok(path)
}

fn as_setting_error(error: Error) -> SettingError {
    SettingError::new(error.0[0].message(), error.0[0].help())
}
