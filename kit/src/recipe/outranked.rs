//! Warns of a key that is written in vain, since another says the same thing and wins.

use seedkiln_core::{SettingError, Warning};

use super::section::Section;
use crate::Diagnostic;

/// A key that counts for nothing beside any of some others.
pub(crate) struct Outranked {
    pub(crate) key: &'static str,
    pub(crate) by: &'static [&'static str],
}

impl Outranked {
    /// The first `written` entries are the asset's own, and the rest come from its `like`. To
    /// outrank a copied key is no slip.
    pub(super) fn warning(&self, section: &Section, written: usize) -> Option<Diagnostic> {
        section.entries[..written].iter().find(|entry| entry.key == self.key)?;
        let at = section.entries.iter().position(|entry| self.by.contains(&entry.key.as_str()))?;
        let winner = &section.entries[at].key;
        let (source, help) = match at < written {
            true => ("", "keep one of the two"),
            false => (", which `like` copies", "remove it, or `like`"),
        };
        let message = format!("this does nothing beside `{winner}`{source}");
        Some(section.warn(Warning(SettingError::new(message, help).in_key(self.key))))
    }
}
