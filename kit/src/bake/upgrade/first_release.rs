//! Version 0.1.0 put no fingerprint in its manifest. Its `.seedkiln-made` holds a hash of each
//! asset's settings as JSON, so that JSON is put together again here, as it was then.

use std::collections::BTreeSet;

use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use super::fingerprint;
use crate::Asset;
use crate::bake::folder::hash_text;

pub(super) const GENERATOR: &str = "seedkiln 0.1.0";

/// A line holds a kind and its default settings, or the path of an inner table and its keys.
const SETTINGS: &str = include_str!("first_release.txt");

/// A member of a JSON object. The value stays text, since the hash depends on every digit.
struct Member<'a> {
    key: &'a str,
    value: &'a str,
}

/// Whether 0.1.0 would have noted these `inputs` for the asset as the recipe has it now.
pub(super) fn has_inputs(asset: &Asset, inputs: &str) -> bool {
    let (kind, section) = (asset.kind().name(), &asset.definition.section);
    let defaults = Vec::from_iter(values(line(kind).unwrap_or("")).map(members));
    let json = asset.definition.settings_json(asset.seed());
    let present = Vec::from_iter(values(&json).flat_map(members));

    let matches = |given: &BTreeSet<&str>| {
        let value = |default: &Member<'_>| match find(&present, default.key) {
            Some(now) if given.contains(now.key) => narrowed(kind, now),
            _ => narrowed(kind, default),
        };
        let json = String::from_iter(defaults.iter().map(|keys| object(keys.iter().map(value))));
        let mut digest = Sha256::new_with_prefix(Sha256::digest(json));
        digest.update(format!("{} {} {}", asset.id(), asset.stem(), asset.seed()));
        hash_text(digest.finalize().into()) == inputs
    };
    let written = BTreeSet::from_iter(fingerprint::written(section).map(|entry| &*entry.key));
    let with_implied = BTreeSet::from_iter(section.entries.iter().map(|entry| &*entry.key));
    let was_known = |key: &&str| defaults.iter().any(|keys| find(keys, key).is_some());
    // The name may imply a type that 0.1.0 did not have.
    written.iter().all(was_known) && (matches(&with_implied) || matches(&written))
}

/// The member as JSON, with only those inner keys that 0.1.0 had, in its order.
fn narrowed(parent: &str, member: &Member<'_>) -> String {
    let path = format!("{parent}.{}", member.key);
    format!("\"{}\":{}", member.key, narrowed_value(&path, member.value))
}

fn narrowed_value(path: &str, json: &str) -> String {
    match line(path) {
        Some(keys) if json.starts_with('{') => {
            let present = members(json);
            object(keys.split(' ').filter_map(|key| Some(narrowed(path, find(&present, key)?))))
        }
        Some(_) if json.starts_with('[') => {
            let items = values(&json[1..]).map(|item| narrowed_value(path, item));
            format!("[{}]", Vec::from_iter(items).join(","))
        }
        _ => json.to_owned(),
    }
}

fn line(path: &str) -> Option<&'static str> {
    SETTINGS.lines().find_map(|line| line.strip_prefix(path)?.strip_prefix(' '))
}

fn find<'a>(members: &'a [Member<'a>], key: &str) -> Option<&'a Member<'a>> {
    members.iter().find(|member| member.key == key)
}

fn object(members: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", Vec::from_iter(members).join(","))
}

fn members(object: &str) -> Vec<Member<'_>> {
    let parts = Vec::from_iter(values(&object[1..]));
    let pairs = parts.as_chunks().0.iter();
    pairs.map(|[key, value]| Member { key: key.trim_matches('"'), value }).collect()
}

/// The values in compact JSON, up to the bracket that closes them.
fn values(mut json: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut stream = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
        stream.next()?.ok()?;
        let (value, rest) = json.split_at(stream.byte_offset());
        json = rest.trim_start_matches([',', ':']);
        Some(value)
    })
}
