//! What a game relies on in release 0.1.0 still holds.

mod exports;
mod folder;
mod layouts;

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

fn read_json(path: &Path) -> Value {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    serde_json::from_str(&text).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().expect("a list")
}

/// The paths of a manifest entry's files.
fn paths(entry: &Value) -> impl Iterator<Item = &str> {
    items(&entry["files"]).iter().map(|file| file["path"].as_str().unwrap())
}

/// Every key at any depth, as in `meta.slices.keys.pivot`.
fn key_paths(value: &Value) -> BTreeSet<String> {
    let below = |(key, inner): (&String, &Value)| {
        let deeper = key_paths(inner).into_iter().map(|path| format!("{key}.{path}"));
        Vec::from_iter(deeper.chain([key.clone()]))
    };
    match value {
        Value::Object(table) => table.iter().flat_map(below).collect(),
        Value::Array(list) => list.iter().flat_map(key_paths).collect(),
        _ => BTreeSet::new(),
    }
}

#[track_caller]
fn assert_keys_stay(released: &BTreeSet<String>, now: &Value, place: &str) {
    let gone = Vec::from_iter(released.difference(&key_paths(now)).cloned());
    assert!(gone.is_empty(), "{place} has lost the keys {gone:?}");
}
