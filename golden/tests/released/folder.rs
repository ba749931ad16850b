//! Bakes over a copy of a folder that the release baked.

use std::fs;
use std::path::Path;

use seedkiln::{Bake, Recipe};
use serde_json::{Value, json};

use crate::{assert_keys_stay, items, key_paths, paths, read_json};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/released");
const FACTS_THAT_STAY: [&str; 6] = ["id", "kind", "variant", "seed", "sample_rate", "loop"];
/// The files of the assets that have their own seed, but for JSON.
const KEPT: [&str; 2] = ["audio/coin.wav", "textures/tree.png"];

#[test]
fn a_released_folder_bakes_without_force() {
    bake_a_copy(|_| true);
}

#[test]
fn so_does_a_clone_that_lacks_its_hidden_files() {
    bake_a_copy(|name| !name.starts_with(".seedkiln-"));
}

fn copy(from: &Path, to: &Path, is_wanted: fn(&str) -> bool) {
    fs::create_dir_all(to).unwrap();
    for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
        let (from, to) = (from.join(&name), to.join(&name));
        if !is_wanted(name.to_str().unwrap()) {
            continue;
        } else if from.is_dir() {
            copy(&from, &to, is_wanted);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn bake_a_copy(is_copied: fn(&str) -> bool) {
    let project = tempfile::tempdir().unwrap();
    copy(RELEASED.as_ref(), project.path(), is_copied);
    let recipe = Recipe::load(project.path()).unwrap_or_else(|error| panic!("{error}"));
    let report = Bake::new(&recipe).run().unwrap_or_else(|error| panic!("{error}"));
    assert!(report.removed.is_empty(), "{:?} were removed", report.removed);
    assert!(report.made > 0, "nothing was made, so nothing would be compared");

    let (old, new) = (Path::new(RELEASED).join("assets"), report.folder);
    let [old_manifest, new_manifest] = [&old, &new].map(|at| read_json(&at.join("manifest.json")));
    assert_eq!(old_manifest["generator"], "seedkiln 0.1.0", "the released folder was baked again");
    assert_keys_stay(&key_paths(&old_manifest), &new_manifest, "the manifest");
    let [old_entries, new_entries] = [&old_manifest, &new_manifest].map(|at| items(&at["assets"]));
    assert_eq!(old_entries.len(), new_entries.len());
    for (old_entry, new_entry) in old_entries.iter().zip(new_entries) {
        compare_entries(old_entry, new_entry);
        for path in paths(old_entry) {
            compare_files(&old.join(path), &new.join(path), Promise::of(old_entry));
        }
    }
    for path in KEPT {
        assert!(fs::read(old.join(path)).unwrap() == fs::read(new.join(path)).unwrap(), "{path}");
    }
}

/// How much of an asset must stay.
#[derive(Clone, Copy, PartialEq)]
enum Promise {
    Frozen,
    Evolving,
    /// Its size follows the trimmed pictures on it.
    Atlas,
}

impl Promise {
    fn of(entry: &Value) -> Self {
        match entry["id"].as_str().unwrap() {
            id if id.contains(".frozen-") => Self::Frozen,
            id if id.starts_with("atlas.") => Self::Atlas,
            _ => Self::Evolving,
        }
    }
}

fn compare_entries(old: &Value, new: &Value) {
    let id = old["id"].as_str().unwrap();
    assert_keys_stay(&key_paths(old), new, id);
    let files = |entry: &Value| {
        Vec::from_iter(items(&entry["files"]).iter().map(|it| json!([it["path"], it["role"]])))
    };
    assert_eq!(files(old), files(new), "the files of {id}");
    for (key, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "files") {
        if Promise::of(old) == Promise::Frozen || FACTS_THAT_STAY.contains(&key.as_str()) {
            assert_eq!(*value, new[key], "{key} of {id}");
        }
    }
}

fn compare_files(old: &Path, new: &Path, promise: Promise) {
    let name = old.file_name().unwrap().to_str().unwrap();
    assert!(new.is_file(), "{name} is gone");
    match (old.extension().unwrap().to_str().unwrap(), promise) {
        ("wav", Promise::Frozen) => assert!(samples(old) == samples(new), "{name} has changed"),
        ("png", Promise::Frozen | Promise::Evolving) => {
            let [old, new] = [old, new].map(|path| image::open(path).unwrap().into_rgba8());
            assert_eq!(old.dimensions(), new.dimensions(), "the size of {name}");
            assert!(promise != Promise::Frozen || old == new, "{name} has changed");
        }
        ("json", Promise::Frozen) => {
            assert!(is_within(&read_json(old), &read_json(new)), "{name} has changed")
        }
        ("json", _) => {
            let [old, new] = [old, new].map(read_json);
            assert_keys_stay(&key_paths(&old), &new, name);
            assert_eq!(frames_and_tags(&old), frames_and_tags(&new), "{name}");
        }
        ("tsx", _) => {
            // Maps hold tile ids, so lines may only be added.
            let [old, new] = [old, new].map(|path| fs::read_to_string(path).unwrap());
            let mut new = new.lines();
            for line in old.lines() {
                assert!(new.any(|found| found == line), "{name} has lost {line}");
            }
        }
        _ => {}
    }
}

/// Whether they are equal, but for keys that `new` has gained.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| is_within(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

fn frames_and_tags(sheet: &Value) -> Value {
    let frames = items(&sheet["frames"]).iter().map(|it| [&it["filename"], &it["sourceSize"]]);
    let tags = items(&sheet["meta"]["frameTags"]).iter();
    json!({
        "frames": Vec::from_iter(frames),
        "tags": Vec::from_iter(tags.map(|tag| [&tag["name"], &tag["from"], &tag["to"]])),
        "animations": sheet["animations"],
    })
}

fn samples(path: &Path) -> (hound::WavSpec, Vec<f32>) {
    let mut wav = hound::WavReader::open(path).unwrap();
    let samples = match wav.spec().sample_format {
        hound::SampleFormat::Float => wav.samples().map(Result::unwrap).collect(),
        // Exact, as no sample has more than 24 bits.
        hound::SampleFormat::Int => wav.samples::<i32>().map(|it| it.unwrap() as f32).collect(),
    };
    (wav.spec(), samples)
}
