//! Baking again after Godot has rewritten our files. `engines/godot4/check` runs Godot itself.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::bake::Home;

const RECIPE: &str = "output.engine = 'godot'\n[planet.home]\nsize = 12\nframes = 2\n\
    [song.tune]\nsample_rate = 8000\nvoices = [{ notes = 'C4 q' }]\n";
const FRAMES: &str = "textures/home.tres";
const IMPORT: &str = "audio/tune.wav.import";
const UID: &str = " uid=\"uid://b7\"]";

fn text(home: &Home, path: &str) -> String {
    String::from_utf8(home.read(path)).unwrap()
}

/// With the ids, paths and numbers that the editor gives it.
fn resaved() -> Home {
    let home = Home::baked(RECIPE);
    let saved = (text(&home, FRAMES).replacen(']', UID, 1))
        .replace("path=\"", "uid=\"uid://c8\" path=\"res://assets/textures/")
        .replace("\"1\"", "\"1_x\"")
        .replace("1.0,", "1,");
    home.put(FRAMES, saved);
    home
}

#[test]
fn a_file_that_godot_saved_again_is_still_ours_and_keeps_its_id() {
    let home = resaved();
    assert!(home.check(RECIPE).written.is_empty());
    assert!(home.bake_with(RECIPE, |bake| bake.force(true)).unwrap().written.is_empty());
    for frames in ["frames = 3", "frames = 4"] {
        let changed = RECIPE.replace("frames = 2", frames);
        home.bake(&changed).unwrap();
        assert_eq!(text(&home, FRAMES), text(&Home::baked(&changed), FRAMES).replacen(']', UID, 1));
    }
    assert!(home.bake(&RECIPE.replace("home", "away")).unwrap().removed.contains(&FRAMES.into()));
}

#[test]
fn a_change_made_in_godot_stands_and_is_replaced_only_by_force() {
    let home = resaved();
    let edited = text(&home, FRAMES).replace("\"loop\": true", "\"loop\": false");
    home.put(FRAMES, &edited);
    assert!(home.bake(RECIPE).unwrap().written.is_empty());
    let changed = RECIPE.replace("frames = 2", "frames = 3");
    assert!(home.bake(&changed).unwrap_err().to_string().contains("--force"));
    assert_eq!(text(&home, FRAMES), edited);
    assert_eq!(home.bake_with(&changed, |bake| bake.force(true)).unwrap().replaced, [FRAMES]);
    assert!(text(&home, FRAMES).contains(UID));
}

#[test]
fn import_settings_are_set_once_and_keep_what_godot_wrote() {
    let godots = "[remap]\n\nimporter=\"wav\"\nuid=\"uid://d9\"\n\n[params]\n\ncompress/mode=2\nedit/trim=false\n";
    let without = RECIPE.replace("output.engine = 'godot'", "");
    let home = Home::baked(&without);
    home.put(IMPORT, godots);
    home.bake(RECIPE).unwrap();
    assert_eq!(text(&home, IMPORT), godots.replace("mode=2", "mode=0"));

    home.put(IMPORT, godots);
    assert!(home.bake(RECIPE).unwrap().written.is_empty());
    let report = home.bake(&without).unwrap();
    assert!(report.warnings.is_empty() && text(&home, IMPORT) == godots);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn no_other_text_is_taken_for_ours(rest in r#"([\[\](){}"\\=:,\n é1]|ext_resource |path|ExtResource){0,40}"#) {
        let home = Home::baked(RECIPE);
        home.put(FRAMES, format!("[gd_resource{UID}\n{rest}"));
        prop_assert!(home.bake(&RECIPE.replace("frames = 2", "frames = 3")).is_err());
    }
}
