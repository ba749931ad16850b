//! Edits of whole assets.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln::{Recipe, Starter};
use serde_json::{Value, json};

use super::{ask, ask_with, refusal};

fn edited(text: &str, edit: Value) -> String {
    ask(json!({ "op": "edit", "text": text, "edits": [edit] })).json["text"]
        .as_str()
        .unwrap()
        .into()
}

/// All that each asset is made from, by id.
fn makings(text: &str) -> BTreeMap<String, String> {
    let recipe = Recipe::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let assets =
        recipe.assets().filter(|asset| asset.number() == 1 && asset.kind().name() != "atlas");
    assets
        .map(|it| (it.id().into(), format!("{} {}", it.seed(), it.keys_json().unwrap())))
        .collect()
}

#[test]
fn values_are_written_as_toml() {
    let value = json!({ "one_of": [[1, 0.5], "a \"b\"\n\u{7f}", { "é": true }] });
    assert_eq!(
        edited("[a.b] # x\n", json!({ "do": "set", "table": "a.b", "key": "k", "value": value })),
        "[a.b] # x\nk = { one_of = [[1, 0.5], \"a \\\"b\\\"\\n\\u007f\", { \"é\" = true }] }\n"
    );
}

#[test]
fn an_asset_is_added_beside_its_kind_under_a_free_name() {
    let text = "[icon.gem]\nvariants = 2 # x\n\n# Sounds\n[sfx.coin]\n[prop.Gem2]\n";
    let add = json!({ "do": "add", "kind": "icon", "keys": { "type": "gem" } });
    assert_eq!(edited(text, add), text.replace("# x\n", "# x\n\n[icon.gem3]\ntype = \"gem\"\n"));
    let add = json!({ "do": "add", "kind": "ship", "name": "gem-1" });
    assert_eq!(edited(text, add), format!("{text}\n[ship.gem3]\n"));
}

#[test]
fn a_rename_changes_the_name_wherever_it_is_written() {
    for (before, after) in [
        (
            "[song.a] # a\nseed = 1\n[[song.'a'.voices]]\n",
            "[song.z] # a\nseed = 1\n[[song.z.voices]]\n",
        ),
        (
            "[ship]\na.seed = 1\nb = { like = 'a' }\na.a = 2\n",
            "[ship]\nz.seed = 1\nb = { like = \"ship.z\" }\nz.a = 2\n",
        ),
        ("ship = { a = { seed = 1 } }\n", "ship = { z = { seed = 1 } }\n"),
    ] {
        let id = if before.contains("song") { "song.a" } else { "ship.a" };
        assert_eq!(edited(before, json!({ "do": "rename", "id": id, "name": "z" })), after);
    }
}

#[test]
fn atlases_follow_a_rename_and_a_removal() {
    let text = |list: &str| {
        format!("[atlas.all]\nassets = {list}\n[ship.a]\nseed = 1\n[ship.ab]\n[tile.t]\n")
    };
    let list = |text: String| text[21..text.find("\n[ship").unwrap()].to_owned();
    for (before, renamed, removed) in [
        ("['ship.a', 'tile.t']", r#"["ship.z", 'tile.t']"#, "['tile.t']"),
        ("['tile.t', '*.a']", r#"['tile.t', "ship.z"]"#, "['tile.t']"),
        ("['ship.a*']", r#"['ship.a*', "ship.z"]"#, "['ship.a*']"),
        ("['ship.*']", "['ship.*']", "['ship.*']"),
        (
            "[\n  'tile.t', # x\n  'ship.a',\n]",
            "[\n  'tile.t', # x\n  \"ship.z\",\n]",
            "[\n  'tile.t', # x\n]",
        ),
    ] {
        let rename = json!({ "do": "rename", "id": "ship.a", "name": "z" });
        assert_eq!(list(edited(&text(before), rename)), renamed);
        assert_eq!(list(edited(&text(before), json!({ "do": "remove", "id": "ship.a" }))), removed);
    }
}

#[test]
fn a_removal_takes_the_assets_own_comments_and_no_others() {
    for (before, after) in [
        (
            "# Ships\n\n# Mine\n[ship.a] # x\n# y\nsize = 32\n\n# Next\n[tile.b]\n",
            "# Ships\n\n# Next\n[tile.b]\n",
        ),
        ("# My game\n[ship.a]\n[tile.b]\n", "# My game\n[tile.b]\n"),
        ("[tile.b]\n\n[ship.a]\n", "[tile.b]\n"),
        ("[ship]\na = {}\n[tile.b]\n", "[tile.b]\n"),
        ("ship = { a = {}, c = {} }\n", "ship = { c = {} }\n"),
    ] {
        assert_eq!(edited(before, json!({ "do": "remove", "id": "ship.a" })), after);
    }
}

#[test]
fn a_duplicate_has_the_same_keys_and_another_seed() {
    let text = "[song.a]\nseed = 1\n[[song.a.voices]]\nnotes = 'C4 q'\nbass.db = 3\n[sfx.laser]\n";
    for (id, copy) in [("song.a", "song.a2"), ("sfx.laser", "sfx.laser2")] {
        let text = edited(text, json!({ "do": "duplicate", "id": id }));
        let recipe = Recipe::parse(&text).unwrap();
        let [original, copy] = [id, copy].map(|id| recipe.asset(id).unwrap());
        assert_eq!(original.keys_json().unwrap(), copy.keys_json().unwrap());
        assert!(original.seed() != copy.seed() && recipe.warnings().is_empty());
    }
}

#[test]
fn bad_edits_are_refused() {
    let text = "[icon.a]\n[prop.b]\n[atlas.c]\nassets = ['icon.a']\n";
    for (edit, reason) in [
        (json!({ "do": "rename", "id": "icon.a", "name": "B" }), "prop.b has that name"),
        (json!({ "do": "rename", "id": "icon.a", "name": "x]\n[y" }), "cannot be a name"),
        (json!({ "do": "remove", "id": "icon.a" }), "remove the atlas first"),
        (json!({ "do": "keep", "id": "icon.z", "seed": "1" }), "no asset"),
        (json!({ "do": "add", "kind": "icom" }), "icon"),
        (json!({ "do": "set", "table": "", "key": "seed", "value": null }), "not a TOML value"),
    ] {
        let said = refusal(json!({ "op": "edit", "text": text, "edits": [edit] }));
        assert!(said.contains(reason), "{said}");
    }
}

const TANGLED: &str = "\
[planet.ice]\nsize = { between = [20, 40] }\n[planet.lava]\nlike = 'ice'\n[planet.heir]\nlike = 'planet.ice'\n\
[planet.plain]\nseed_of = 'ice'\n[planet.kept]\nseed_of = 'ice'\nseed = 4\n\
[music]\nvictory = {}\ncombat.tempo = 100\nnext = { like = 'combat' }\n[monster.boss]\n\
[atlas.all]\nassets = ['planet.i*', 'planet.heir', 'monster.*', 'icon.gem']\n[icon.gem]\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_asset_changes_when_one_is_renamed_copied_or_removed(
        recipe in 0..3 * Starter::ALL.len(),
        asset: prop::sample::Index,
        action in prop::sample::select(&["rename", "duplicate", "remove"][..]),
        name in prop::sample::select(&["other", "ocean", "horror"][..]),
    ) {
        let text = Starter::ALL.get(recipe).map_or(TANGLED, |starter| starter.text());
        let mut expected = makings(text);
        let id = asset.get(&Vec::from_iter(expected.keys().cloned())).clone();
        let edit = json!({ "do": action, "id": id, "name": name });
        let answer = ask_with(json!({ "op": "edit", "text": text, "edits": [edit] }), &[]).json;
        let mut found = makings(answer["text"].as_str().unwrap_or_else(|| panic!("{answer}")));
        match (action, answer["id"].as_str()) {
            ("duplicate", Some(copy)) => prop_assert!(found.remove(copy).is_some()),
            (_, new_id) => {
                let old = expected.remove(&id);
                expected.extend(new_id.map(str::to_owned).zip(old));
            }
        }
        for (id, making) in &expected {
            prop_assert_eq!(found.get(id), Some(making), "{}", id);
        }
        prop_assert_eq!(found.len(), expected.len());
    }
}
