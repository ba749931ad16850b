//! Puts the contents of the files that a recipe names in those names' places.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;

use super::section::{Findings, Imported, Section};
use super::text;
use super::tree::{Node, Value};
use crate::{Error, Palette};

/// A key whose text may be a file's name.
struct Import {
    key: &'static str,
    is_file_name: fn(&str) -> bool,
    read: fn(&Path) -> Result<String, SettingError>,
    /// What else the key takes.
    otherwise: &'static str,
}

const IMPORTS: &[Import] = &[
    Import {
        key: "palette",
        is_file_name: is_path,
        read: palette,
        otherwise: "a built-in name, or a list of colours",
    },
    Import {
        key: "sfxr",
        is_file_name: is_not_sfxr,
        read: contents,
        otherwise: "jsfxr's JSON, a share string or an sfxr.me link",
    },
    Import { key: "svg", is_file_name: is_path, read: contents, otherwise: "the SVG's text" },
    Import { key: "rnglib", is_file_name: is_path, read: contents, otherwise: "its lines" },
    Import::name_list("examples"),
    Import::name_list("banned"),
    Import::name_list("reserved"),
];

impl Import {
    const fn name_list(key: &'static str) -> Self {
        let is_file_name = |text: &str| is_path(text) && !text.contains(',');
        Self { key, is_file_name, read: name_list, otherwise: "a list in square brackets" }
    }
}

/// Reads each file once, however many assets name it.
pub(crate) struct Importer<'a> {
    /// `None` for a recipe that is only text.
    folder: Option<&'a Path>,
    files: BTreeMap<(PathBuf, &'static str), Result<String, SettingError>>,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(folder: Option<&'a Path>) -> Self {
        Self { folder, files: BTreeMap::new() }
    }

    /// Every file that was asked for, found or not.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(|(path, _)| path.as_path())
    }

    /// A key whose file cannot be read is reported, and dropped.
    pub(crate) fn import(&mut self, section: &mut Section, findings: &mut Findings) {
        for import in IMPORTS {
            let Some(at) = section.entries.iter().position(|entry| entry.key == import.key) else {
                continue;
            };
            if let Err(error) =
                self.replace(import, &mut section.entries[at].node, &mut section.imported)
            {
                findings.errors.push(section.diagnose(error.in_key(import.key)));
                section.entries.remove(at);
                section.lacks_an_import = true;
            }
        }
    }

    fn replace(
        &mut self,
        import: &Import,
        node: &mut Node,
        imported: &mut Vec<Imported>,
    ) -> Result<(), SettingError> {
        match &mut node.value {
            Value::Table(entries) => {
                for entry in entries.iter_mut().filter(|entry| entry.key == "one_of") {
                    let Value::List(items) = &mut entry.node.value else { continue };
                    for (at, item) in items.iter_mut().enumerate() {
                        self.replace(import, item, imported)
                            .map_err(|error| error.in_item(at).in_key("one_of"))?;
                    }
                }
            }
            Value::Text(name) if (import.is_file_name)(name.trim()) => {
                let folder = self.folder.ok_or_else(|| {
                    let message = format!(
                        "a recipe that is parsed from text cannot read the file {}",
                        quoted(name)
                    );
                    SettingError::new(
                        message,
                        "paste the file's contents here, or use `Recipe::load`",
                    )
                })?;
                let path = find(folder, name);
                let read = || {
                    if !path.is_file() {
                        let help =
                            format!("give a file beside the recipe, or {}", import.otherwise);
                        return Err(SettingError::new(
                            format!("there is no file {}", path.display()),
                            help,
                        ));
                    }
                    (import.read)(&path)
                };
                *name =
                    self.files.entry((path.clone(), import.key)).or_insert_with(read).clone()?;
                node.verbatim = None;
                imported.push(Imported { at: node.span.start, path });
            }
            _ => {}
        }
        Ok(())
    }
}

/// Recipes written on Windows have backslashes, and macOS stores accents decomposed.
fn find(folder: &Path, name: &str) -> PathBuf {
    use unicode_normalization::UnicodeNormalization;

    let name = name.trim().replace('\\', "/");
    let mut forms = [name.clone(), name.nfc().collect(), name.nfd().collect()].into_iter();
    folder.join(forms.find(|form| folder.join(form).exists()).unwrap_or(name))
}

fn is_path(text: &str) -> bool {
    text.contains(['.', '/', '\\']) && !text.contains(['\n', '<'])
}

fn is_not_sfxr(text: &str) -> bool {
    // A share string has about 120 digits and no dot.
    let is_share_string = text.len() >= 40 && !is_path(text);
    !(text.is_empty() || text.starts_with('{') || text.contains('#') || is_share_string)
}

fn contents(path: &Path) -> Result<String, SettingError> {
    let contents = text::tidy(&text::read(path).map_err(as_setting_error)?);
    if contents.trim().is_empty() {
        return Err(SettingError::new(format!("{} is empty", path.display()), "save it again"));
    }
    Ok(contents)
}

/// A JSON list, such as a bake writes, becomes one name a line.
fn name_list(path: &Path) -> Result<String, SettingError> {
    let contents = contents(path)?;
    if !contents.trim_start().starts_with(['[', '{']) {
        return Ok(contents);
    }
    let names: Vec<String> = serde_json::from_str(&contents).map_err(|error| {
        let message = format!("{} is not a JSON list of names: {error}", path.display());
        SettingError::new(message, "give such a list, or one name a line")
    })?;
    Ok(names.join("\n") + "\n")
}

fn palette(path: &Path) -> Result<String, SettingError> {
    let palette = Palette::import(&text::read_bytes(path).map_err(as_setting_error)?);
    palette.map(|palette| palette.to_string()).map_err(|error| {
        SettingError::new(format!("in {}, {}", path.display(), error.message()), error.help())
    })
}

fn as_setting_error(error: Error) -> SettingError {
    SettingError::new(error.0[0].message(), error.0[0].help())
}
