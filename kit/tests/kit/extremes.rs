//! No legal extreme of any key breaks anything. `EXTREMES=2000` tries more settings of each kind.

use seedkiln::{KeyInfo, KeyType, Kind, Random, Seed};
use serde_json::{Value, json};

use crate::every_key::{bases, recipe, with};

/// At their largest these are only slow, so they go no higher than this.
const COSTLY: [(&str, f64); 9] = [
    ("max_size", 2048.0),
    ("seconds", 2.0),
    ("size", 70.0),
    ("count", 300.0),
    ("frames", 5.0),
    ("upscale", 3.0),
    ("variants", 2.0),
    ("takes", 3.0),
    ("offset", 8.0),
];

/// Either end of a range or a hair inside it, or any of a key's words.
fn extremes(key: &KeyInfo) -> Vec<Value> {
    let Some([low, high]) = key.range() else {
        return match key.value_type() {
            KeyType::Switch => vec![json!(true), json!(false)],
            KeyType::Color => vec![json!("black"), json!("white"), json!("#00f")],
            _ => key.choices().iter().map(|choice| json!(choice.word)).collect(),
        };
    };
    let cap = COSTLY.iter().find(|(name, _)| key.name().ends_with(name));
    let high = cap.map_or(high, |&(_, most)| most.clamp(low, high));
    let ends = |hair: f64| [low, high, low + hair, high - hair].map(Value::from).into();
    match key.value_type() {
        KeyType::List { .. } => vec![json!([low, low]), json!([low, high]), json!([high, high])],
        KeyType::Whole => ends(1.0),
        KeyType::Either { forms, .. } if forms.contains(&KeyType::Whole) => ends(1.0),
        _ => ends(1e-9),
    }
}

/// Some of the keys at an extreme. A change that is refused is dropped, so that the rest are tried.
fn settings(kind: &Kind, choices: &[(KeyInfo, Vec<Value>)], random: &mut Random) -> Value {
    let mut settings = random.pick(bases(kind.name()).as_array().unwrap()).unwrap().clone();
    settings["seed"] = random.whole(0..=1 << 40).into();
    for _ in 0..random.whole(1..=12) {
        let (key, values) = random.pick(choices).unwrap();
        let changed = with(&settings, key.name(), random.pick(values).unwrap());
        settings = changed.filter(|changed| recipe(kind, changed).is_some()).unwrap_or(settings);
    }
    settings
}

#[test]
fn extreme_settings_give_an_error_or_a_finite_result() {
    let tries: usize = std::env::var("EXTREMES").map_or(24, |tries| tries.parse().unwrap());
    for kind in Kind::all() {
        let choices = kind.keys().into_iter().map(|key| (key.clone(), extremes(&key)));
        let choices = Vec::from_iter(choices.filter(|(_, values)| !values.is_empty()));
        let (mut random, mut made) = (Seed::from(kind.name()).random(), 0);
        for _ in 0..tries {
            let settings = settings(kind, &choices, &mut random);
            println!("{} {settings}", kind.name());
            let id = format!("{}.x", kind.name());
            let Some(asset) = recipe(kind, &settings).map(|recipe| recipe.asset(&id).unwrap())
            else {
                continue;
            };
            if let Ok(sound) = asset.sound() {
                assert!(sound.samples().iter().all(|sample| sample.abs() <= 1.0), "{settings}");
                made += 1;
            }
            let has_sectors = asset.galaxy().is_ok_and(|map| map.sectors().count() > 0);
            made += usize::from(asset.pages().is_ok() || asset.names().is_ok() || has_sectors);
        }
        assert!(made > tries / 2, "only {made} of {kind:?} were made");
    }
}
