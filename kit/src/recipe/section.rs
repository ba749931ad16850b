//! Reads one table of a recipe into settings types, collecting every error in it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use schemars::JsonSchema;
use seedkiln_core::internal::{Setting, Step};
use seedkiln_core::{SettingError, Warning};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::reader::{self, Fault};
use super::tree::{Entry, Node, Value};
use crate::Diagnostic;
use crate::diagnostic::Text;
use crate::keys::Description;

/// A type that a table's keys are read into.
pub(crate) trait Settings:
    Setting + Default + Serialize + DeserializeOwned + JsonSchema
{
}
impl<T: Setting + Default + Serialize + DeserializeOwned + JsonSchema> Settings for T {}

/// A table of a recipe, and where it stands.
pub(crate) struct Section {
    /// Such as `theme` or `song.march`; empty for the top level.
    pub(crate) id: String,
    pub(crate) entries: Vec<Entry>,
    pub(crate) heading: Range<usize>,
    pub(crate) text: Arc<Text>,
    pub(crate) imported: Vec<Imported>,
    /// Whether a key was dropped because its file could not be read.
    pub(crate) lacks_an_import: bool,
}

/// A value that is a file's contents.
#[derive(Clone)]
pub(crate) struct Imported {
    /// Where the file's name stands in the recipe.
    pub(crate) at: usize,
    pub(crate) path: PathBuf,
}

impl Section {
    pub(crate) fn new(
        id: String,
        entries: Vec<Entry>,
        heading: Range<usize>,
        text: &Arc<Text>,
    ) -> Self {
        Self {
            id,
            entries,
            heading,
            text: text.clone(),
            imported: Vec::new(),
            lacks_an_import: false,
        }
    }

    pub(crate) fn with_entries(&self, entries: Vec<Entry>) -> Self {
        Self {
            imported: self.imported.clone(),
            lacks_an_import: self.lacks_an_import,
            ..Self::new(self.id.clone(), entries, self.heading.clone(), &self.text)
        }
    }

    /// Points a setting's error at what was written, or else at the table's heading.
    pub(crate) fn diagnose(&self, fault: impl Into<Fault>) -> Diagnostic {
        let Fault { error, span } = fault.into();
        let span = span.or_else(|| Node::locate(&self.entries, &error, &self.text.content));
        let subject = format!("{}.{}", self.id, error.key());
        let message = match subject.trim_matches('.') {
            "" => error.message().to_owned(),
            subject => format!("{subject}: {}", error.message()),
        };
        let message = message + &self.place_in_file(&error).unwrap_or_default();
        Diagnostic::error(message, error.help())
            .at(&self.text, span.unwrap_or(self.heading.clone()))
    }

    /// For an error in an imported file's text, that file and line.
    fn place_in_file(&self, error: &SettingError) -> Option<String> {
        let [Step::Key(key)] = error.path() else { return None };
        let node = &self.entries.iter().find(|entry| entry.key == *key)?.node;
        let file = self.imported.iter().find(|file| file.at == node.span.start)?.path.display();
        let Value::Text(contents) = &node.value else { return None };
        Some(match error.text_range().and_then(|range| contents.get(..range.start)) {
            Some(before) => format!(" (in {file}:{})", before.matches('\n').count() + 1),
            None => format!(" (in {file})"),
        })
    }

    pub(crate) fn warn(&self, warning: Warning) -> Diagnostic {
        self.diagnose(warning.0).into_warning()
    }

    pub(crate) fn keys(&self) -> Keys<'_> {
        Keys {
            section: self,
            known: Vec::new(),
            refused: Vec::new(),
            findings: Findings::default(),
            json: Vec::new(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) errors: Vec<Diagnostic>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Findings {
    /// Puts them in the recipe's order, and keeps one of those that copies of a key have repeated.
    pub(crate) fn tidy(&mut self) {
        for found in [&mut self.errors, &mut self.warnings] {
            let mut seen = BTreeSet::new();
            found.sort_by_key(Diagnostic::position);
            found.retain(|one| {
                let message = one.message().split_once(": ").map_or(one.message(), |parts| parts.1);
                seen.insert((one.position(), message.to_owned()))
            });
        }
    }
}

/// Shares a section's keys out among the settings types that together make it up.
pub(crate) struct Keys<'a> {
    section: &'a Section,
    known: Vec<&'static str>,
    refused: Vec<&'a str>,
    findings: Findings,
    /// The settings read so far, one object after another.
    json: Vec<u8>,
}

impl<'a> Keys<'a> {
    /// Reads the keys of a type that has no checks beyond its ranges.
    pub(crate) fn read<T: Settings>(&mut self) -> T {
        self.read_checked(|settings: &mut T| settings.check_setting().map(|()| Vec::new()))
    }

    /// Reads the keys that `T` has. After an error, the result is only a stand-in.
    pub(crate) fn read_checked<T: Settings>(
        &mut self,
        check: impl Fn(&mut T) -> Result<Vec<Warning>, SettingError>,
    ) -> T {
        self.known.extend(T::KEYS);
        let is_wanted = |entry: &&Entry| T::KEYS.contains(&entry.key.as_str());
        let mut entries: Vec<&'a Entry> = self.section.entries.iter().filter(is_wanted).collect();
        let given = entries.len();
        // Each faulty key is set aside in turn, to find what else is wrong.
        loop {
            let attempt = reader::read::<T>(&entries)
                .and_then(|mut settings| Ok((check(&mut settings)?, settings)));
            let fault = match attempt {
                Ok((warnings, settings)) => {
                    let warnings = warnings.into_iter().map(|warning| self.section.warn(warning));
                    self.findings.warnings.extend(warnings);
                    let _ = serde_json::to_writer(&mut self.json, &settings);
                    return settings;
                }
                Err(fault) => fault,
            };
            let is_at_fault = |entry: &&Entry| matches!(fault.error.path(), [Step::Key(key), ..] if *key == entry.key);
            let culprit = entries.iter().position(is_at_fault);
            // With no culprit left, the fault may only come of having set one aside.
            if culprit.is_some() || entries.len() == given && !self.section.lacks_an_import {
                self.refuse(with_help::<T>(fault));
            }
            match culprit {
                Some(at) => self.refused.push(&entries.remove(at).key),
                None => return T::default(),
            }
        }
    }

    /// A hash of all the settings read so far, however they were spelled.
    pub(crate) fn digest(&self) -> [u8; 32] {
        Sha256::digest(&self.json).into()
    }

    pub(crate) fn into_json(self) -> String {
        String::from_utf8(self.json).unwrap_or_default()
    }

    pub(crate) fn refuse(&mut self, fault: impl Into<Fault>) {
        self.findings.errors.push(self.section.diagnose(fault));
    }

    /// Refuses the keys that no type took, adds all that was found to `findings`, and returns the
    /// entries that were sound.
    pub(crate) fn finish(mut self, findings: &mut Findings) -> Vec<&'a Entry> {
        let mut sound = Vec::new();
        for entry in &self.section.entries {
            if !self.known.contains(&entry.key.as_str()) {
                self.refuse(Fault::unknown_key(&entry.key, &self.known).at(&entry.key_span));
            } else if !self.refused.contains(&entry.key.as_str()) {
                sound.push(entry);
            }
        }
        findings.errors.append(&mut self.findings.errors);
        findings.warnings.append(&mut self.findings.warnings);
        sound
    }
}

/// Says what the key takes, if the fault does not.
fn with_help<T: JsonSchema>(mut fault: Fault) -> Fault {
    if fault.error.help().is_empty()
        && let Some(key) = Description::of::<T>().key_along(fault.error.path())
    {
        fault.error = fault.error.with_help(format!("`{}` takes: {}", key.name(), key.takes()));
    }
    fault
}
