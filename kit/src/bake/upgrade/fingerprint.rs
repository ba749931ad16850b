//! A hash of an asset's keys that every version of seedkiln computes alike.
//!
//! It is taken from what the recipe says and not from the settings, which gain keys and defaults.
//! Manifests hold it, so any change here makes held assets anew.

use sha2::{Digest, Sha256};

use crate::Asset;
use crate::bake::folder::hash_text;
use crate::table::section::Section;
use crate::table::shared::Encoding;
use crate::table::tree::{Entry, Node, Value};

/// Of its own keys, those from its `like`, the theme and the output, and the files that they name.
pub(crate) fn of(asset: &Asset) -> String {
    let mut digest = Sha256::new();
    add_table(&mut digest, written(&asset.definition.section));
    hash_text(digest.finalize().into())
}

/// The keys that shape one variant. What the name implies is left out, since a later version may
/// know more types.
pub(super) fn written(section: &Section) -> impl Iterator<Item = &Entry> {
    let is_ogg = section.entries.iter().any(|entry| match &entry.node.value {
        Value::Text(text) => entry.key == "encoding" && text.parse() == Ok(Encoding::Ogg),
        _ => false,
    });
    section.entries.iter().filter(move |entry| {
        !matches!(&*entry.key, "like" | "seed" | "seed_of" | "variants")
            && (is_ogg || entry.key != "quality")
            && entry.key_span != section.heading
    })
}

fn add_table<'a>(digest: &mut Sha256, entries: impl Iterator<Item = &'a Entry>) {
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|entry| &entry.key);
    digest.update("{");
    for entry in entries {
        add_text(digest, &entry.key);
        add(digest, &entry.node);
    }
    digest.update("}");
}

fn add(digest: &mut Sha256, node: &Node) {
    match &node.value {
        Value::Text(text) => add_text(digest, text),
        // 16 and 16.0 print alike.
        Value::Whole(whole) => digest.update(format!("{whole},")),
        Value::Number(number) => digest.update(format!("{number},")),
        Value::Switch(switch) => digest.update(format!("{switch},")),
        Value::Table(entries) => add_table(digest, entries.iter()),
        Value::List(items) => {
            digest.update("[");
            items.iter().for_each(|item| add(digest, item));
            digest.update("]");
        }
    }
}

fn add_text(digest: &mut Sha256, text: &str) {
    digest.update(format!("{}:", text.len()));
    digest.update(text);
}
