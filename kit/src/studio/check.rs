//! What is wrong with a recipe, and where each asset's values come from.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::source::Source;
use super::written::{self, Written, WrittenAsset};
use super::{Message, hex};
use crate::table::tree::Entry;
use crate::{Asset, Diagnostic, Error, Recipe};

const MOST_VARIANTS: usize = 64;
const MOST_DIAGNOSTICS: usize = 200;

pub(super) fn check(source: &Source<'_>) -> Message {
    let reading = source.read();
    let recipe = reading.recipe.as_ref();
    let found = recipe.map_or_else(Error::diagnostics, Recipe::warnings);
    let diagnostics: Vec<&Diagnostic> =
        found.iter().chain(&reading.ogg_warnings).take(MOST_DIAGNOSTICS).collect();
    let imports = (reading.imports.iter())
        .map(|(name, bytes)| json!({ "name": name, "found": bytes.is_some() }));
    let outline = Written::parse(&source.text).ok().map(|written| outline(&written, recipe.ok()));
    json!({
        "ok": recipe.is_ok(),
        "diagnostics": diagnostics,
        "outline": outline,
        "imports": Value::from_iter(imports),
    })
    .into()
}

fn outline(written: &Written, recipe: Option<&Recipe>) -> Value {
    let mut assets = Vec::from_iter(written.assets());
    assets.sort_by_key(|asset| asset.heading.key_span.start);
    let by_id = BTreeMap::from_iter(assets.iter().map(|asset| (asset.id.as_str(), asset)));
    let describe = |asset: &WrittenAsset<'_>| {
        let made = recipe.and_then(|recipe| recipe.asset(&asset.id).ok());
        let variants = made.iter().flat_map(Asset::variants).take(MOST_VARIANTS);
        let variant = |one: Asset| json!({ "seed": one.seed().to_string(), "fingerprint": fingerprint(&one) });
        json!({
            "id": asset.id,
            "kind": asset.kind.name(),
            "name": asset.heading.key,
            "line": written.line(asset.heading),
            "own": table(written, asset.entries),
            "inherited": made.as_ref().map_or_else(Map::new, |made| inherited(written, &by_id, made)),
            "values": made.as_ref().map_or_else(Map::new, values),
            "variants": Value::from_iter(variants.map(variant)),
        })
    };
    json!({
        "top": table(written, written.top.iter().filter(|e| written::entries_of(e).is_none())),
        "theme": table(written, written.table("theme")),
        "output": table(written, written.table("output")),
        "palette": recipe.map(palette).unwrap_or_default(),
        "assets": Value::from_iter(assets.iter().map(describe)),
    })
}

pub(super) fn palette(recipe: &Recipe) -> Vec<String> {
    recipe.palette().colors().map(|color| format!("#{}", hex(&color.to_rgba()[..3]))).collect()
}

/// A variant whose draws clash has none, and rendering it says why.
pub(super) fn fingerprint(asset: &Asset) -> String {
    asset.inputs().map(|inputs| hex(&inputs[..16])).unwrap_or_default()
}

fn table<'a>(written: &Written, entries: impl IntoIterator<Item = &'a Entry>) -> Value {
    entries.into_iter().map(|entry| (&entry.key, value(written, entry))).collect()
}

fn value(written: &Written, entry: &Entry) -> Value {
    let (value, toml) = (written::to_json(&entry.node), written.toml(&entry.node));
    json!({ "value": value, "toml": toml, "line": written.line(entry) })
}

/// The asset's entries say which keys it has been given, and the text how those are written.
fn inherited(
    written: &Written,
    by_id: &BTreeMap<&str, &WrittenAsset<'_>>,
    asset: &Asset,
) -> Map<String, Value> {
    let own = by_id[asset.id()];
    let model = |asset: &&WrittenAsset<'_>| by_id.get(asset.refers_to("like")?.as_str()).copied();
    let given = asset.definition.section.entries.iter().filter(|e| own.get(&e.key).is_none());
    let describe = |entry: &Entry| {
        let mut models = std::iter::successors(model(&own), model).take(by_id.len());
        let from_model = models.find_map(|model| {
            Some((model.id.as_str(), model.entries.iter().find(|e| e.key == entry.key)?))
        });
        let from_shared = || {
            let (name, key) = asset.kind().key(&entry.key)?.inherits()?.split_once('.')?;
            let found = written.table(name).iter().find(|shared| shared.key == key)?;
            (!is_implied(asset, entry)).then_some((name, found))
        };
        let (from, mut described) = match from_model.or_else(from_shared) {
            Some((from, origin)) => (from, value(written, origin)),
            None => {
                let (value, line) = (written::to_json(&entry.node), written.line(own.heading));
                ("name", json!({ "toml": written::to_toml(&value), "value": value, "line": line }))
            }
        };
        described["from"] = from.into();
        (entry.key.clone(), described)
    };
    given.map(describe).collect()
}

/// Whether a name stands for the entry, which is then placed where that name is.
pub(super) fn is_implied(asset: &Asset, entry: &Entry) -> bool {
    entry.key_span == entry.node.span && asset.kind().implied().any(|(one, _)| one.key == entry.key)
}

/// Without the keys that take files, whose contents may be large.
pub(super) fn values(asset: &Asset) -> Map<String, Value> {
    let json = asset.keys_json().unwrap_or_default();
    let mut values: Map<String, Value> = serde_json::from_str(&json).unwrap_or_default();
    values.retain(|key, _| asset.kind().key(key).is_some_and(|key| key.file().is_none()));
    values
}
