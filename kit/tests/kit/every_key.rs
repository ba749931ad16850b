//! Every key of every kind does something.

use std::collections::BTreeMap;
use std::fs;

use seedkiln::{Bake, KeyInfo, KeyType, Kind, Recipe};
use serde_json::{Value, json};

/// Small assets of each kind. A key must change at least one of them.
pub fn bases(kind: &str) -> Value {
    let voice = json!({ "notes": "C3 e, G3 e, E4 q, C4 s", "echo": 0.3, "bass": { "db": 3 }, "mid": { "db": 3 }, "treble": { "db": 3 } });
    let shape = json!({ "part": "a", "color": "red", "points": "0,0 9,1 2,8 | 2,2 4,2 3,4", "even_odd": false });
    let moving =
        json!({ "color": "blue", "animation": "go", "frames": ["5,5 9,5 9,9", "6,6 9,5 9,9"] });
    let other = json!({ "color": "lime", "animation": "stop", "points": "5,5 9,5 9,9" });
    let system = json!({ "name": "Home", "planets": [{ "name": "Rock", "orbit": 900 }] });
    match kind {
        "drone" => json!([{ "seconds": 3, "echo": 0.3 }, { "seconds": 3, "loop": false }]),
        "song" => json!([
                    { "voices": [voice], "echo": 0.3 },
                    { "voices": [{ "notes": "C3 e, G3 e, - q", "instrument": "pad" }], "drone": { "echo": 0.3 } },
                    { "voices": [{ "patterns": { "a": "C3 q", "b": "D3 h" } }], "order": "a b" },
        { "voices": [{ "notes": "C3 q., D3 e" }] },
                ]),
        "music" => {
            json!([{ "mood": "playful", "style": "chiptune", "seconds": 1, "tempo": 220, "echo": 0.3 }])
        }
        "sfx" => json!([
                    { "layers": [{ "timbre": "square", "hz": [400, 200], "hits": 2, "lowpass": 900, "vibrato": 1 }], "echo": 0.3 },
                    { "type": "coin" },
                    { "type": "land" },
         { "zzfx": "[,,200]" },
        { "sfxr": r#"{"wave_type":0,"p_env_decay":0.2}"# },
                ]),
        "ambience" => json!([{ "type": "wind", "seconds": 1, "echo": 0.3 }]),
        "speech" => json!([{ "text": "Hi there", "type": "low", "echo": 0.3 }, {}]),
        "planet" => json!([{ "size": 32, "frames": 2, "normal_map": true }]),
        "ship" => json!([{ "size": 32, "frames": 2, "normal_map": true }, {}]),
        "character" => {
            json!([{ "actions": ["idle"], "species": "human", "hat": "none" }, { "actions": ["idle"] }])
        }
        "starfield" | "backdrop" => json!([{ "size": 64 }]),
        "tile" => {
            json!([{ "size": 16, "type": "water", "normal_map": true }, { "size": 16, "type": "soil" }])
        }
        "autotile" => {
            json!([{ "size": 16, "inner": "water", "frames": 2, "normal_map": true }, { "size": 16, "inner": "soil" }])
        }
        "vector" => json!([
            { "shapes": [shape, moving, other], "outline": 1 },
            { "shapes": [moving] },
            { "svg": svg(4) },
        ]),
        "creature" => {
            json!([{ "size": 48, "frames": 2, "rider": true }, { "frames": 2 }])
        }
        "icon" => json!([{ "frames": 2 }, { "type": "gem" }, { "type": "prompt" }]),
        "atlas" => json!([{ "assets": ["icon.*"] }]),
        "names" => json!([
            { "count": 9 },
            { "count": 9, "style": "classic" },
            { "count": 4, "syllables": { "first": ["ka", "ro"], "middle": ["li"], "last": ["n", "th"] } },
            { "count": 9, "template": "{name} the {role}" },
        ]),
        "galaxy" => json!([{ "size": 3, "systems": [system] }, { "size": 3 }]),
        _ => json!([{}]),
    }
}

fn svg(width: u32) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><g><rect width='{width}' height='4'/></g><g><circle r='3'/></g></svg>"
    )
}

/// Values to try, in turn.
fn values(key: &KeyInfo) -> Vec<Value> {
    let written = match key.name().rsplit('.').next().unwrap() {
        "pairs" => json!([[[200, 202]]]),
        "beat_rates" | "radius" if matches!(key.value_type(), KeyType::List { .. }) => {
            json!([[2, 3]])
        }
        "chord" => json!(["Am7"]),
        "key" => json!(["F# lydian"]),
        "meter" => json!(["3/4"]),
        "notes" => json!(["A3 q"]),
        "patterns" => json!([{ "a": "E3 q", "b": "F3 q" }]),
        "order" | "intro" => json!(["b"]),
        "wave" => json!(["sine"]),
        "zzfx" => json!(["[,,300]"]),
        "sfxr" => json!([r#"{"wave_type":1,"p_env_decay":0.3}"#]),
        "steps" | "acceleration" | "pivot" | "at" => json!([[1, -1], [40, 90]]),
        "weights" | "view" if matches!(key.value_type(), KeyType::List { .. }) => {
            json!([[1, 2, 9, 5]])
        }
        "chords" => json!(["Am F"]),
        "mask" => json!([".#\nWC\nWE"]),
        "colors" => json!([["magenta"], { "a": "magenta" }]),
        "points" => json!(["0,0 9,0 9,4"]),
        "frames" if key.name() == "shapes.frames" => json!([["0,0 9,0 9,4"]]),
        "animation" => json!(["stop"]),
        "svg" => json!([svg(7)]),
        "assets" => json!([["icon.a"]]),
        "max_size" => json!([40]),
        "first" | "middle" | "last" | "moons" => json!([["zu", "ve"]]),
        "pattern" => json!(["sVs"]),
        "rnglib" => json!(["-ka\n-ro\n-zu\nli\nme\n+n\n+th\n+s"]),
        "examples" => json!(["Marina Karina Katalina Rosalin Maritel Selina Tarinel Romalia"
            .split(' ')
            .collect::<Vec<_>>()]),
        "initial" => json!(["z"]),
        "banned" => json!([["ro", "an"]]),
        "reserved" => json!([["Kan", "Kath", "Ron", "Roth"], ["Kan"]]),
        "template" => json!(["ship"]),
        "words" => json!([{ "role": ["cook"] }]),
        "belts" => json!([[[2000, 2200]]]),
        _ => return values_of(key.value_type()),
    };
    written.as_array().unwrap().clone()
}

fn values_of(value_type: &KeyType) -> Vec<Value> {
    match value_type {
        KeyType::Color => vec![json!("magenta")],
        KeyType::Switch => vec![json!(true), json!(false)],
        KeyType::Text => vec![json!("other")],
        KeyType::Whole | KeyType::Number => {
            [0.3, 0.8, 2.0, 5.0, -9.0, 24.0, 40.0, 72.0, 700.0, 11_025.0].map(Value::from).into()
        }
        KeyType::Choice { choices, .. } => choices.iter().map(|one| json!(one.word)).collect(),
        KeyType::Either { forms, .. } => forms.iter().flat_map(values_of).collect(),
        KeyType::List { item, length, .. } => {
            values_of(item).into_iter().map(|one| json!(vec![one; length.unwrap_or(1)])).collect()
        }
        _ => Vec::new(),
    }
}

/// `None` if the base has no table for the key to go in.
pub fn with(base: &Value, key: &str, value: &Value) -> Option<Value> {
    let mut changed = base.clone();
    let mut place = &mut changed;
    for step in key.split('.') {
        place = if place.is_array() { &mut place[0] } else { place };
        place = place.as_object_mut()?.entry(step).or_insert(Value::Null);
    }
    *place = value.clone();
    Some(changed)
}

fn toml(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(toml)).join(", ")),
        Value::Object(table) => format!(
            "{{ {} }}",
            Vec::from_iter(table.iter().map(|(key, value)| format!("{key} = {}", toml(value))))
                .join(", ")
        ),
        _ => value.to_string(),
    }
}

pub fn recipe(kind: &Kind, keys: &Value) -> Option<Recipe> {
    let members = if kind.name() == "atlas" { "icon = { a = {}, b = {} }" } else { "" };
    Recipe::parse(&format!(
        "output.sample_rate = 8000\n{}.x = {}\n{members}",
        kind.name(),
        toml(keys)
    ))
    .ok()
}

/// The files baked and what the manifest says of them, bar the seed.
fn output(kind: &Kind, keys: &Value) -> Option<Vec<Value>> {
    let out = tempfile::tempdir().unwrap();
    Bake::new(&recipe(kind, keys)?)
        .out(out.path())
        .only(&format!("{}.x", kind.name()))
        .run()
        .ok()?;
    let mut manifest: Value =
        serde_json::from_slice(&fs::read(out.path().join("manifest.json")).unwrap()).unwrap();
    let assets = manifest["assets"].as_array_mut()?;
    assets.iter_mut().for_each(|asset| asset["seed"] = Value::Null);
    Some(assets.clone())
}

#[test]
fn changing_any_key_changes_the_output() {
    // `like` and `quality` have their own tests. The rest steer a mixer or name a part, and so change no file.
    let elsewhere =
        ["like", "quality", "seed_of", "voices.layer", "voices.intensity", "shapes.part"];
    let seedless = ["atlas", "vector"];
    let mut idle = Vec::new();
    for kind in Kind::all() {
        let (bases, keys, mut before) = (bases(kind.name()), kind.keys(), BTreeMap::new());
        for key in &keys {
            let is_table =
                keys.iter().any(|inner| inner.name().starts_with(&format!("{}.", key.name())));
            if is_table
                || elsewhere.contains(&key.name())
                || key.name() == "seed" && seedless.contains(&kind.name())
            {
                continue;
            }
            let changes = |(number, base): (usize, &Value)| {
                let Some(before) = before.entry(number).or_insert_with(|| output(kind, base))
                else {
                    return false;
                };
                let mut afters = values(key)
                    .into_iter()
                    .filter_map(|value| output(kind, &with(base, key.name(), &value)?));
                afters.any(|after| after != *before)
            };
            if !bases.as_array().unwrap().iter().enumerate().any(changes) {
                idle.push(format!("{}.{}", kind.name(), key.name()));
            }
        }
    }
    assert!(idle.is_empty(), "these change nothing: {idle:?}");
}
