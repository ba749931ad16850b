//! Reads one table of a recipe into settings types, collecting every error in it.

use std::sync::{Arc, PoisonError};

use schemars::JsonSchema;
use seedkiln_core::internal::{Setting, Step};
use seedkiln_core::{SettingError, Warning};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::reader::{self, Fault};
use super::section::{Findings, Section};
use super::tree::{Entry, Shared};
use crate::keys::Description;

/// A type that a table's keys are read into.
pub(crate) trait Settings:
    Setting + Clone + Default + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
}

impl<T> Settings for T where
    T: Setting
        + Clone
        + Default
        + Serialize
        + DeserializeOwned
        + JsonSchema
        + Send
        + Sync
        + 'static
{
}

/// Settings that have been read. They are written out only on demand, as an import can be large.
#[derive(Default)]
pub(crate) struct Values(Vec<Box<dyn Fn() -> String + Send + Sync>>);

impl Values {
    /// One JSON object for each settings type, however its values were spelled.
    pub(crate) fn to_json(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|to_json| to_json())
    }
}

/// Shares a section's keys out among the settings types that together make it up.
pub(crate) struct Keys<'a> {
    section: &'a Section,
    known: Vec<&'static str>,
    refused: Vec<&'a str>,
    findings: Findings,
    values: Values,
}

impl<'a> Keys<'a> {
    pub(crate) fn new(section: &'a Section) -> Self {
        let (findings, values) = Default::default();
        Self { section, known: Vec::new(), refused: Vec::new(), findings, values }
    }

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
            let attempt =
                read::<T>(&entries).and_then(|mut settings| Ok((check(&mut settings)?, settings)));
            let fault = match attempt {
                Ok((warnings, settings)) => {
                    let warnings = warnings.into_iter().map(|warning| self.section.warn(warning));
                    self.findings.warnings.extend(warnings);
                    let kept = settings.clone();
                    let to_json = move || serde_json::to_string(&kept).unwrap_or_default();
                    self.values.0.push(Box::new(to_json));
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

    /// All the settings read so far.
    pub(crate) fn take_values(&mut self) -> Values {
        std::mem::take(&mut self.values)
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

fn read<T: Settings>(entries: &[&Entry]) -> Result<T, Fault> {
    let own = Vec::from_iter(entries.iter().copied().filter(|entry| entry.node.shared.is_none()));
    let mut settings: T = reader::read(&own)?;
    for entry in entries {
        if let Some(shared) = &entry.node.shared {
            settings.copy_key(&*read_once(entry, shared)?, &entry.key);
        }
    }
    Ok(settings)
}

/// The settings with just this key set. Their clones share its value, and what is learnt from it.
fn read_once<T: Settings>(entry: &Entry, shared: &Shared) -> Result<Arc<T>, Fault> {
    let mut readings = shared.readings.lock().unwrap_or_else(PoisonError::into_inner);
    let mut of_key = readings.iter().filter(|(key, _)| *key == entry.key);
    if let Some(settings) = of_key.find_map(|(_, settings)| settings.clone().downcast().ok()) {
        return Ok(settings);
    }
    let settings = Arc::new(reader::read::<T>(&[entry])?);
    readings.push((entry.key.clone(), settings.clone()));
    Ok(settings)
}
