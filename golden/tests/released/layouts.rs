//! Every released type of picture keeps its default files, frames, tags and facts.

use std::collections::BTreeSet;
use std::path::Path;

use seedkiln::{Bake, Recipe};
use serde_json::Value;

use crate::{assert_keys_stay, items, paths, read_json};

/// A line of `layouts.txt`.
struct Row {
    kind: &'static str,
    keys: &'static str,
    layout: &'static str,
    facts: BTreeSet<String>,
}

fn rows() -> Vec<Row> {
    let lines = include_str!("../../released/layouts.txt").lines();
    let row = |line: &'static str| {
        let [kind, keys, layout, facts] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("not four columns: {line}");
        };
        let facts = facts.split_whitespace().map(|fact| format!("meta.{fact}")).collect();
        Row { kind, keys, layout, facts }
    };
    lines.filter(|line| !line.starts_with('#')).map(row).collect()
}

#[test]
fn every_released_type_keeps_its_layout() {
    let rows = rows();
    let table = |(at, row): (usize, &Row)| format!("{}.row{at} = {{ {} }}\n", row.kind, row.keys);
    let text = String::from_iter(rows.iter().enumerate().map(table));
    let recipe = Recipe::parse(&text).unwrap_or_else(|error| panic!("{error}"));
    let folder = tempfile::tempdir().unwrap();
    Bake::new(&recipe).out(folder.path()).run().unwrap_or_else(|error| panic!("{error}"));

    let manifest = read_json(&folder.path().join("manifest.json"));
    assert_eq!(items(&manifest["assets"]).len(), rows.len());
    for entry in items(&manifest["assets"]) {
        let (_, at) = entry["id"].as_str().unwrap().split_once(".row").unwrap();
        let row = &rows[at.parse::<usize>().unwrap()];
        let place = format!("{} {}", row.kind, row.keys);
        let json = paths(entry).find(|path| path.ends_with(".json"));
        let sheet = json.map(|path| read_json(&folder.path().join(path)));
        assert_eq!(layout(folder.path(), entry, sheet.as_ref()), row.layout, "{place}");
        assert_keys_stay(&row.facts, &sheet.unwrap_or_default(), &place);
    }
}

/// Such as `png 96x48, json, 2 of 48x48, fly 0-1`.
fn layout(folder: &Path, entry: &Value, sheet: Option<&Value>) -> String {
    let file = |path: &str| {
        let (_, ending) = path.split_once('.').unwrap();
        match image::image_dimensions(folder.join(path)) {
            Ok((width, height)) => format!("{ending} {width}x{height}"),
            Err(_) => ending.to_owned(),
        }
    };
    let mut parts = Vec::from_iter(paths(entry).map(file));
    if let Some(sheet) = sheet {
        let sizes = Vec::from_iter(items(&sheet["frames"]).iter().map(|it| &it["sourceSize"]));
        let run = |run: &[&Value]| format!("{} of {}x{}", run.len(), run[0]["w"], run[0]["h"]);
        parts.extend(sizes.chunk_by(|a, b| a == b).map(run));
        parts.extend(items(&sheet["meta"]["frameTags"]).iter().map(|tag| {
            let (_, name) = tag["name"].as_str().unwrap().split_once('/').unwrap();
            format!("{name} {}-{}", tag["from"], tag["to"])
        }));
    }
    parts.join(", ")
}
