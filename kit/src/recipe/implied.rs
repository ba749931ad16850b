//! What an asset's name says, where its keys do not: `[planet.lava]`, `[music.combat]`.

use seedkiln_core::internal::find_word;
use seedkiln_core::{SettingError, Warning};

use super::fallback;
use super::like::Table;
use crate::kinds::Implied;
use crate::table::name::words_in;
use crate::table::section::Section;
use crate::table::tree::{Entry, Node, Value};
use crate::{Diagnostic, KeyChoice, KeyInfo, KeyType, Kind};

/// The entry that the table's name stands for, if its keys leave room for one.
pub(super) fn entry(kind: &Kind, table: &Table) -> Option<Entry> {
    let (key, word) = named(kind, &table.section, &table.name)?;
    let value = if is_switch(key) { Value::Switch(true) } else { Value::Text(word.into()) };
    let span = table.section.heading.clone();
    let node = Node::new(value, span.clone());
    Some(Entry { key: key.name().to_owned(), key_span: span, node })
}

/// For a name that seems to ask for something else than the asset will be.
pub(super) fn warning(kind: &Kind, table: &Table) -> Option<Diagnostic> {
    let is_chosen_by_name = |entry: &Entry| {
        entry.key_span == table.section.heading && matches!(entry.node.value, Value::Text(_))
    };
    if table.section.entries.iter().any(is_chosen_by_name) {
        return None;
    }
    let held = words_in(&table.name).find_map(|word| named(kind, &table.section, word));
    let doubt = match held {
        Some((key, word)) => near_miss(key, word),
        None => fallback::doubt(kind, &table.name, open_keys(kind, &table.section)),
    };
    Some(table.section.warn(Warning(doubt?)))
}

/// For a name that only holds such a word, as `lava2`, `rocks` and `LavaWorld` do.
fn near_miss(key: &KeyInfo, word: &str) -> Option<SettingError> {
    let value = if is_switch(key) { "true".to_owned() } else { format!("\"{word}\"") };
    let message = format!("only a name that is exactly `{word}` sets `{}`", key.name());
    let help = format!("set `{}` to {value}, or to what you mean", key.name());
    (key.default() != Some(&value)).then(|| SettingError::new(message, help))
}

/// The key that is still open and takes this name, and the word for it.
fn named(kind: &Kind, section: &Section, name: &str) -> Option<(&'static KeyInfo, &'static str)> {
    let is_excepted = |word: &&str| kind.implied().any(|(one, _)| one.except.contains(word));
    let set_by_name = |key| Some((key, word_for(key, name).filter(|word| !is_excepted(word))?));
    open_keys(kind, section).into_iter().find_map(set_by_name)
}

/// The keys that a name could set, and that the table's own keys have not settled.
fn open_keys(kind: &Kind, section: &Section) -> Vec<&'static KeyInfo> {
    let settles = |implied: &Implied, entry: &Entry| {
        let is_off = matches!(entry.node.value, Value::Switch(false));
        entry.key == implied.key || implied.unless.contains(&entry.key.as_str()) && !is_off
    };
    let open = kind.implied().filter(|(one, _)| !section.entries.iter().any(|e| settles(one, e)));
    open.map(|(_, key)| key).collect()
}

fn is_switch(key: &KeyInfo) -> bool {
    *key.value_type() == KeyType::Switch
}

/// A switch is turned on by its own name.
fn word_for<'a>(key: &'a KeyInfo, name: &str) -> Option<&'a str> {
    let is_name = |word: &str| find_word(name, &[word], "").is_ok();
    if is_switch(key) {
        return is_name(key.name()).then(|| key.name());
    }
    let fits = |it: &&KeyChoice| is_name(&it.word) || it.synonyms.iter().any(|word| is_name(word));
    key.choices().iter().find(fits).map(|choice| choice.word.as_str())
}
