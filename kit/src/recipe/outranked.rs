//! Warns of a key that is written in vain, since another says the same thing and wins.

use seedkiln_core::{SettingError, Warning};

use crate::Diagnostic;
use crate::kinds::Outranked;
use crate::table::section::Section;

/// The first `written` entries are the asset's own, and the rest come from its `like`. To
/// outrank a copied key is no slip.
pub(super) fn warning(rule: &Outranked, section: &Section, written: usize) -> Option<Diagnostic> {
    section.entries[..written].iter().find(|entry| entry.key == rule.key)?;
    let at = section.entries.iter().position(|entry| rule.by.contains(&entry.key.as_str()))?;
    let winner = &section.entries[at].key;
    let (source, help) = match at < written {
        true => ("", "keep one of the two"),
        false => (", which `like` copies", "remove it, or `like`"),
    };
    let message = format!("this does nothing beside `{winner}`{source}");
    Some(section.warn(Warning(SettingError::new(message, help).in_key(rule.key))))
}
