//! A table of a recipe, and how to point at what is wrong in it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use seedkiln_core::internal::Step;
use seedkiln_core::{SettingError, Warning};

use super::reader::Fault;
use super::tree::{Entry, Node, Value};
use crate::diagnostic::{Diagnostic, Text};

/// A table of a recipe, and where it stands.
pub(crate) struct Section {
    /// Such as `theme` or `song.march`; empty for the top level.
    pub(crate) id: String,
    pub(crate) entries: Vec<Entry>,
    pub(crate) heading: Range<usize>,
    pub(crate) text: Arc<Text>,
    /// Whether a key was dropped because its file could not be read.
    pub(crate) lacks_an_import: bool,
}

impl Section {
    pub(crate) fn new(
        id: String,
        entries: Vec<Entry>,
        heading: Range<usize>,
        text: &Arc<Text>,
    ) -> Self {
        Self { id, entries, heading, text: text.clone(), lacks_an_import: false }
    }

    pub(crate) fn with_entries(&self, entries: Vec<Entry>) -> Self {
        Self {
            lacks_an_import: self.lacks_an_import,
            ..Self::new(self.id.clone(), entries, self.heading.clone(), &self.text)
        }
    }

    /// Points a setting's error at what was written, or else at the table's heading.
    pub(crate) fn diagnose(&self, fault: impl Into<Fault>) -> Diagnostic {
        let Fault { error, span } = fault.into();
        let span = span.or_else(|| Node::locate(&self.entries, &error, &self.text.content));
        let subject = format!("{}.{}", self.id, error.key());
        let subject = subject.trim_matches('.');
        let message = match subject {
            "" => error.message().to_owned(),
            subject => format!("{subject}: {}", error.message()),
        };
        let message = message + &self.place_in_file(&error).unwrap_or_default();
        Diagnostic::error(message, error.help())
            .about(subject)
            .at(&self.text, span.unwrap_or(self.heading.clone()))
    }

    /// For an error in an imported file's text, that file and line.
    fn place_in_file(&self, error: &SettingError) -> Option<String> {
        let [Step::Key(key)] = error.path() else { return None };
        let node = &self.entries.iter().find(|entry| entry.key == *key)?.node;
        let file = node.shared.as_ref()?.file.as_ref()?;
        let Value::Text(contents) = &node.value else { return None };
        Some(match error.text_range().and_then(|range| contents.get(..range.start)) {
            Some(before) => format!(" (in {file}:{})", before.matches('\n').count() + 1),
            None => format!(" (in {file})"),
        })
    }

    pub(crate) fn warn(&self, warning: Warning) -> Diagnostic {
        self.diagnose(warning.0).into_warning()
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
