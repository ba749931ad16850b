//! Puts the contents of the files that a recipe names in those names' places.

mod formats;
mod name_file;
pub(crate) mod text;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};
use unicode_normalization::UnicodeNormalization;

use self::formats::{FORMATS, Format};
use crate::keys::{self, KeyInfo};
use crate::table::draw;
use crate::table::section::{Findings, Section};
use crate::table::tree::{Node, Shared, Value};

/// Where the files that a recipe names come from.
pub(crate) enum Origin<'a> {
    /// The recipe is only text.
    Nowhere,
    Folder(&'a Path),
    Caller(&'a mut dyn FnMut(&str) -> Option<Vec<u8>>),
}

#[derive(Clone)]
struct Imported {
    text: Arc<str>,
    warnings: Vec<Warning>,
    shared: Arc<Shared>,
}

/// Reads each file once, however many assets name it.
pub(crate) struct Importer<'a> {
    origin: Origin<'a>,
    /// By name and format.
    files: BTreeMap<(String, &'static str), Result<Imported, SettingError>>,
    /// Values that stand in the recipe in place of a file, by where they start.
    written: BTreeMap<usize, Arc<Shared>>,
    paths: Vec<PathBuf>,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(origin: Origin<'a>) -> Self {
        Self { origin, files: BTreeMap::new(), written: BTreeMap::new(), paths: Vec::new() }
    }

    /// Every file that was looked for in a folder, found or not.
    pub(crate) fn into_paths(mut self) -> Vec<PathBuf> {
        self.paths.sort();
        self.paths.dedup();
        self.paths
    }

    /// A key whose file cannot be read is reported, and dropped.
    pub(crate) fn import(&mut self, section: &mut Section, keys: &[KeyInfo], found: &mut Findings) {
        for at in (0..section.entries.len()).rev() {
            let Some(key) = keys::find(keys, &section.entries[at].key) else { continue };
            let Some(format) = FORMATS.iter().find(|format| key.file() == Some(format.name)) else {
                continue;
            };
            match self.replace(format, &mut section.entries[at].node) {
                Ok(warnings) => {
                    let at_key = |warning: Warning| Warning(warning.0.in_key(key.name()));
                    found.warnings.extend(warnings.into_iter().map(|w| section.warn(at_key(w))));
                }
                Err(error) => {
                    found.errors.push(section.diagnose(error.in_key(key.name())));
                    section.entries.remove(at);
                    section.lacks_an_import = true;
                }
            }
        }
    }

    fn replace(&mut self, format: &Format, node: &mut Node) -> Result<Vec<Warning>, SettingError> {
        let mut warnings = Vec::new();
        match &mut node.value {
            Value::Table(entries) => {
                for entry in entries.iter_mut().filter(|entry| entry.key == "one_of") {
                    let Value::List(items) = &mut entry.node.value else { continue };
                    for (at, item) in items.iter_mut().enumerate() {
                        let in_item = |error: SettingError| error.in_item(at).in_key("one_of");
                        let found = self.replace(format, item).map_err(in_item)?;
                        warnings.extend(found.into_iter().map(|one| Warning(in_item(one.0))));
                    }
                }
            }
            Value::Text(name) if (format.is_file_name)(name.trim()) => {
                let imported = self.file(format, name)?;
                (node.value, node.verbatim) = (Value::Text(imported.text), None);
                (node.shared, warnings) = (Some(imported.shared), imported.warnings);
            }
            _ => {
                if matches!(draw::rounds_in(node), Ok(0)) {
                    node.shared = Some(self.written.entry(node.span.start).or_default().clone());
                }
            }
        }
        Ok(warnings)
    }

    fn file(&mut self, format: &Format, written: &str) -> Result<Imported, SettingError> {
        // Recipes written on Windows have backslashes.
        let name = written.trim().replace('\\', "/");
        let key = (name.trim_start_matches("./").to_owned(), format.name);
        if let Some(known) = self.files.get(&key) {
            return known.clone();
        }
        let imported = self.fetch(format, &name).and_then(|(shown, bytes)| {
            text::check_size(&shown, &bytes)?;
            let (text, warnings) = (format.read)(&shown, &bytes)?;
            let shared = Arc::new(Shared { file: Some(shown), ..Shared::default() });
            Ok(Imported { text: text.into(), warnings, shared })
        });
        self.files.entry(key).or_insert(imported).clone()
    }

    /// What messages call the file, and its bytes.
    fn fetch(&mut self, format: &Format, name: &str) -> Result<(String, Vec<u8>), SettingError> {
        // macOS stores accents decomposed.
        let mut spellings = vec![name.to_owned(), name.nfd().collect()];
        spellings.dedup();
        let (shown, bytes) = match &mut self.origin {
            Origin::Nowhere => {
                let name = quoted(name);
                return Err(SettingError::new(
                    format!("a recipe that is parsed from text cannot read the file {name}"),
                    "paste the file's contents here, or use `Recipe::load` or `Recipe::parse_with`",
                ));
            }
            Origin::Folder(folder) => {
                let found = spellings.iter().map(|name| folder.join(name)).find(|p| p.exists());
                let path = self.paths.push_mut(found.unwrap_or_else(|| folder.join(name)));
                (path.display().to_string(), path.is_file().then(|| text::read_bytes(path)))
            }
            Origin::Caller(supply) => {
                let supply = |name: &String| supply(name.trim_start_matches("./"));
                (name.to_owned(), spellings.iter().find_map(supply).map(Ok))
            }
        };
        let help = || format!("give a file beside the recipe, or {}", format.otherwise);
        let missing = || Err(SettingError::new(format!("there is no file {shown}"), help()));
        let bytes = bytes.unwrap_or_else(missing)?;
        Ok((shown, bytes))
    }
}
