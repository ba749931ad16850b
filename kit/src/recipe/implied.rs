//! What an asset's name says, where its keys do not: `[planet.lava]`, `[music.combat]`.

use seedkiln_core::internal::find_word;
use seedkiln_core::{SettingError, Warning};

use super::like::Table;
use super::section::Findings;
use super::tree::{Entry, Node, Value};
use crate::{KeyInfo, Kind};

/// A key that a name can stand in for.
#[derive(Clone, Copy)]
pub(crate) struct Implied {
    pub(crate) key: &'static str,
    /// Other keys that settle the matter.
    pub(crate) unless: &'static [&'static str],
}

impl Implied {
    pub(crate) const TYPE: Self = Self::key("type");

    pub(crate) const fn key(key: &'static str) -> Self {
        Self { key, unless: &[] }
    }
}

/// Whether the name stands for a value of one of the kind's keys.
pub(super) fn says_something(kind: &Kind, name: &str) -> bool {
    kind.implied().any(|(_, key)| word_for(key, name).is_some())
}

/// Adds the key that the table's name stands for. Warns of a name that only comes close to one.
pub(crate) fn add(kind: &Kind, table: &mut Table, findings: &mut Findings) {
    let section = &mut table.section;
    let is_given = |key: &str| section.entries.iter().any(|entry| entry.key == key);
    let is_open = |(implied, _): &(Implied, _)| {
        !is_given(implied.key) && !implied.unless.iter().any(|key| is_given(key))
    };
    let open = Vec::from_iter(kind.implied().filter(is_open).map(|(_, key)| key));
    let named = |name: &str| open.iter().find_map(|&key| Some((key, word_for(key, name)?)));

    if let Some((key, word)) = named(&table.type_name) {
        let value = if is_switch(key) { Value::Switch(true) } else { Value::Text(word.to_owned()) };
        let span = section.heading.clone();
        let node = Node { value, span: span.clone(), verbatim: None };
        return section.entries.push(Entry { key: key.name().to_owned(), key_span: span, node });
    }
    let parts = table.name.split(|letter: char| !letter.is_alphabetic());
    let near = parts.flat_map(|part| [part, part.trim_end_matches('s')]).find_map(named);
    if let Some((key, word)) = near.filter(|(key, _)| !is_switch(key))
        && key.default() != Some(&format!("\"{word}\""))
    {
        let key = key.name();
        let message = format!("only a name that is exactly `{word}` sets `{key}`");
        let help = format!("set `{key}` to \"{word}\", or to what you mean");
        findings.warnings.push(section.warn(Warning(SettingError::new(message, help))));
    }
}

fn is_switch(key: &KeyInfo) -> bool {
    key.takes() == "true or false"
}

/// A switch is turned on by its own name.
fn word_for<'a>(key: &'a KeyInfo, name: &str) -> Option<&'a str> {
    let words = Vec::from_iter(if is_switch(key) { key.name() } else { key.takes() }.split(", "));
    find_word(name, &words, "").ok().map(|at| words[at])
}
