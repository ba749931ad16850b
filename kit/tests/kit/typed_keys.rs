//! What `settings!` and `words!` declare reaches programs as data.

use seedkiln::{KeyInfo, KeyType, Kind, Recipe};
use serde_json::{Value, json};

fn key(kind: &str, name: &str) -> KeyInfo {
    Kind::named(kind).unwrap().keys().into_iter().find(|key| key.name() == name).unwrap()
}

#[test]
fn a_key_has_its_type_range_unit_role_and_rank() {
    let size = key("planet", "size");
    assert_eq!(size.value_type(), &KeyType::Whole);
    assert_eq!((size.range(), size.unit()), (Some([8.0, 1024.0]), Some("px")));
    assert!(size.is_main() && !key("planet", "flip_green").is_main());
    assert_eq!(key("speckle", "base").value_type(), &KeyType::Color);
    assert_eq!(key("song", "voices.bass.db").unit(), Some("dB"));
    assert_eq!(key("names", "banned").file(), Some("names"));
    assert_eq!(key("names", "syllables.first").file(), None);
    assert_eq!(key("galaxy", "style").inherits(), Some("theme.language"));
    assert_eq!(Recipe::theme_keys()[0].file(), Some("palette"));

    let pairs = json!(key("drone", "pairs"));
    assert_eq!(pairs["item"], json!({ "type": "list", "length": 2, "item": { "type": "number" } }));
    assert_eq!(json!(key("speckle", "size"))["forms"][0], json!({ "type": "whole" }));
    assert_eq!(json!(key("music", "mood"))["default"], "calm");
}

#[test]
fn every_kind_has_a_few_main_keys_and_every_word_a_meaning() {
    for kind in Kind::all() {
        let keys = kind.keys();
        let main = keys.iter().filter(|key| key.is_main() && !key.name().contains('.')).count();
        assert!((2..=10).contains(&main), "{kind:?} has {main}");
        for key in keys.iter().filter(|key| matches!(key.value_type(), KeyType::Choice { .. })) {
            assert!(key.choices().iter().all(|choice| choice.meaning.ends_with('.')), "{key:?}");
        }
    }
    let none = key("autotile", "outer").choices().last().unwrap().clone();
    assert!(none.word == "none" && none.meaning.starts_with("Nothing"));
}

#[test]
fn the_schema_gives_an_editor_each_word_s_meaning() {
    let schema: Value = serde_json::from_str(&Recipe::schema()).unwrap();
    let mood = &schema["properties"]["music"]["additionalProperties"]["properties"]["mood"];
    let meanings = Vec::from_iter(key("music", "mood").choices().iter().map(|c| c.meaning.clone()));
    assert_eq!(mood["anyOf"][0]["x-taplo"]["docs"]["enumValues"], json!(meanings));
}

#[test]
fn between_is_whole_only_where_the_key_is() {
    let drawn = |kind: &str, keys: &str, pointer: &str| {
        let recipe = Recipe::parse(&format!("{kind}.a = {{ {keys} }}")).unwrap();
        let keys = recipe.assets().next().unwrap().keys_json().unwrap();
        serde_json::from_str::<Value>(&keys).unwrap().pointer(pointer).unwrap().as_f64().unwrap()
    };
    assert_eq!(drawn("speckle", "size = [{ between = [10, 20] }, 5]", "/size/0").fract(), 0.0);
    assert_ne!(drawn("planet", "light = { between = [10, 20] }", "/light").fract(), 0.0);
}

#[test]
fn only_an_exact_colour_turns_the_theme_s_palette_off() {
    let palette = |keys: &str| {
        let recipe =
            Recipe::parse(&format!("theme.palette = 'kiln'\n[icon.star]\n{keys}")).unwrap();
        let keys = recipe.asset("icon.star").unwrap().keys_json().unwrap();
        serde_json::from_str::<Value>(&keys).unwrap()["palette"].clone()
    };
    assert_eq!(palette("hue = 10"), palette(""));
    assert_ne!(palette(""), "none");
    assert_eq!(palette("color = 'red'"), "none");
}
