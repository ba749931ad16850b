//! Where a file's bytes meet the reader for its key.

use seedkiln_core::{SettingError, Warning};

use super::{name_file, text};
use crate::diagnostic::tidy;
use crate::{Palette, Sfx};

/// The text that a key would take in place of the file, and what was odd about the file.
pub(super) type Contents = Result<(String, Vec<Warning>), SettingError>;

/// What a key that is declared with `file "NAME"` takes.
pub(super) struct Format {
    pub(super) name: &'static str,
    /// Whether a key's text names a file, and is not the value itself.
    pub(super) is_file_name: fn(&str) -> bool,
    /// Takes the file's path as messages show it, and its bytes.
    pub(super) read: fn(&str, &[u8]) -> Contents,
    /// What else the key takes.
    pub(super) otherwise: &'static str,
}

pub(super) const FORMATS: &[Format] = &[
    Format {
        name: "palette",
        is_file_name: is_path,
        read: palette,
        otherwise: "a built-in name, or a list of colours",
    },
    Format {
        name: "sfxr",
        is_file_name: |text| !Sfx::is_sfxr_text(text),
        read: sfxr,
        otherwise: "jsfxr's JSON, a share string, an sfxr.me link or a list of 24 numbers",
    },
    Format { name: "svg", is_file_name: is_path, read: svg, otherwise: "the SVG's text" },
    Format { name: "rnglib", is_file_name: is_path, read: syllables, otherwise: "its lines" },
    Format {
        name: "names",
        is_file_name: |text| is_path(text) && !text.contains(','),
        read: name_list,
        otherwise: "a list in square brackets",
    },
];

fn is_path(text: &str) -> bool {
    text.contains(['.', '/', '\\']) && !text.contains(['\n', '<'])
}

fn sfxr(name: &str, bytes: &[u8]) -> Contents {
    let text = Sfx::sfxr_text(bytes)
        .map_err(|error| SettingError::new(format!("{name}: {}", error.message()), error.help()))?;
    Ok((text, Vec::new()))
}

fn plain_text(name: &str, bytes: &[u8]) -> Contents {
    let text = tidy(&text::decode(name, bytes)?);
    if text.trim().is_empty() {
        return Err(SettingError::new(format!("{name} is empty"), "save it again"));
    }
    Ok((text, Vec::new()))
}

fn name_list(name: &str, bytes: &[u8]) -> Contents {
    name_file::check_format(bytes).map_err(|error| in_file(name, &error))?;
    let (text, _) = plain_text(name, bytes)?;
    name_file::read(name, &text).map_err(|error| in_file(name, &error))
}

fn syllables(name: &str, bytes: &[u8]) -> Contents {
    name_file::check_format(bytes).map_err(|error| {
        in_file(name, &error.with_help("save it as plain text, with one syllable a line".into()))
    })?;
    plain_text(name, bytes)
}

fn svg(name: &str, bytes: &[u8]) -> Contents {
    let what = match bytes {
        [0x1f, 0x8b, ..] => "compressed, as an .svgz is",
        [b'%', b'P', b'D', b'F', ..] | [b'%', b'!', b'P', b'S', ..] => "a PDF, EPS or .ai drawing",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture made of pixels",
        _ => return plain_text(name, bytes),
    };
    Err(SettingError::new(format!("{name} is {what}"), "export the drawing as plain SVG"))
}

fn palette(name: &str, bytes: &[u8]) -> Contents {
    let (palette, warnings) = Palette::import_leniently(bytes).map_err(|e| in_file(name, &e))?;
    Ok((palette.to_string(), warnings))
}

/// For a reader that does not know the file's name. A warning is given it where it is shown.
fn in_file(name: &str, error: &SettingError) -> SettingError {
    SettingError::new(format!("in {name}, {}", error.message()), error.help())
}

#[cfg(test)]
mod tests {
    use super::FORMATS;
    use crate::{Kind, Recipe};

    #[test]
    fn every_declared_format_has_a_reader() {
        for key in Kind::all().iter().flat_map(Kind::keys).chain(Recipe::theme_keys()) {
            let is_known = |name| FORMATS.iter().any(|format| format.name == name);
            assert!(key.file().is_none_or(is_known), "{key:?}");
        }
    }
}
