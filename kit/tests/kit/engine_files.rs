//! What `engine` and `gallery` in `[output]` do to a bake, whatever the engine.

use std::collections::BTreeMap;

use seedkiln::Recipe;

use crate::bake::Home;

const ASSETS: &str = "[planet.home]\nsize = 12\nframes = 2\nseed = 7\n[terrain.grass]\n\
    [panel.box]\n[font.tiny]\n[drone.hum]\nseconds = 1\nsample_rate = 8000\n[names.folk]\ncount = 2\n";
const EVERY_ENGINE: &str = "engine = ['godot', 'unity', 'phaser', 'love']";

fn with(output: &str) -> String {
    format!("[output]\n{output}\n{ASSETS}")
}

/// Those that a game ships, by their paths in the manifest's form.
fn shipped(home: &Home) -> BTreeMap<String, Vec<u8>> {
    let named = |(path, bytes): (std::path::PathBuf, _)| {
        let path = path.strip_prefix("out").ok()?.to_str()?.replace('\\', "/");
        (!path.starts_with('.') && path != "index.html").then_some((path, bytes))
    };
    home.files().into_iter().filter_map(named).collect()
}

#[test]
fn a_kit_in_memory_has_the_bytes_of_a_bake() {
    for recipe in [with(""), with(EVERY_ENGINE)] {
        let encoded = Recipe::parse(&recipe).unwrap().encode().unwrap();
        assert_eq!(encoded.last().unwrap().path, "manifest.json");
        let encoded = BTreeMap::from_iter(encoded.into_iter().map(|file| (file.path, file.bytes)));
        assert!(encoded == shipped(&Home::baked(&recipe)));
    }
}

#[test]
fn an_unknown_engine_is_refused_with_the_nearest() {
    for output in ["engine = 'godto'", "engine = ['love', 'godto']"] {
        let error = Recipe::parse(&with(output)).unwrap_err().to_string();
        assert!(error.contains("is not an engine") && error.contains("did you mean"), "{error}");
    }
    assert!(Recipe::parse(&with("engine = 4")).is_err());
}

#[test]
fn without_a_gallery_the_page_and_its_copies_go() {
    let (home, recipe) = (Home::baked(&with("")), with("gallery = false"));
    let before = shipped(&home);
    assert_eq!(home.check(&recipe).removed, ["index.html"]);
    let report = home.bake(&recipe).unwrap();
    assert!(report.removed == ["index.html"] && report.written.is_empty());
    for path in ["index.html", ".seedkiln-gallery", ".seedkiln-stamp.js"] {
        assert!(!home.at(path).exists() && !Home::baked(&recipe).at(path).exists(), "{path}");
    }
    assert!(shipped(&home) == before);

    home.put("index.html", "my game");
    assert!(home.bake_with(&recipe, |bake| bake.force(true)).unwrap().replaced.is_empty());
    assert_eq!(home.read("index.html"), b"my game");
}

#[test]
fn an_engine_only_adds_files_and_the_manifest_lists_them() {
    let home = Home::baked(&with(""));
    let before = shipped(&home);
    let foreseen = home.check(&with(EVERY_ENGINE)).written;
    let report = home.bake(&with(EVERY_ENGINE)).unwrap();
    assert!(report.made == 0 && report.written.iter().all(|path| !before.contains_key(path)));
    assert!(report.written.iter().all(|path| foreseen.contains(path)));
    assert_eq!(foreseen.len(), report.written.len() + 2, "and the manifest and the gallery");

    let manifest = home.manifest();
    let lists = manifest["assets"].as_array().unwrap().iter().chain([&manifest]);
    let lists = lists.flat_map(|entry| [&entry["files"], &entry["imports"]]);
    let listed = lists.filter_map(|list| list.as_array()).flatten();
    let mut listed = Vec::from_iter(listed.map(|file| file["path"].as_str().unwrap()));
    listed.push("manifest.json");
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(shipped(&home).keys()));

    assert!(home.check(&with(EVERY_ENGINE)).written.is_empty());
    assert!(home.bake(&with(EVERY_ENGINE)).unwrap().written.is_empty());
    home.bake(&with("")).unwrap();
    assert!(shipped(&home) == before);
}

#[test]
fn a_check_of_an_empty_folder_foresees_every_file() {
    let mut foreseen = Home::new().check(&with(EVERY_ENGINE)).written;
    foreseen.sort();
    assert_eq!(foreseen, Vec::from_iter(shipped(&Home::baked(&with(EVERY_ENGINE))).into_keys()));
}

#[test]
fn baking_one_asset_keeps_the_rest_in_the_files_of_the_kit() {
    let home = Home::baked(&with(EVERY_ENGINE));
    let changed = with(EVERY_ENGINE).replace("[panel.box]", "[panel.box]\nsize = 40");
    let report = home.bake_with(&changed, |bake| bake.only("panel.box")).unwrap();
    assert!(report.written.contains(&"theme.tres".to_owned()));
    assert!(shipped(&home) == shipped(&Home::baked(&changed)));

    // What it leaves alone may be in any state.
    home.put("textures/grass.json", "[]");
    home.bake_with(&changed, |bake| bake.only("panel.box")).unwrap();
}

#[test]
fn adding_an_engine_describes_a_held_favourite_as_it_is() {
    let recipe = "[icon.key]\nseed = 7\n";
    let home = Home::baked(recipe);
    home.age("0.0.9", &[]);
    let (kept, recipe) =
        (home.read("textures/key.png"), format!("{recipe}[output]\n{EVERY_ENGINE}"));
    for _ in 0..2 {
        assert_eq!(home.held(&recipe), ["icon.key"]);
        assert!(home.read("textures/key.png") == kept && home.check(&recipe).written.is_empty());
    }
    // The older picture has a solid corner, and so a larger body.
    assert!(home.read("textures/key.tscn") != Home::baked(&recipe).read("textures/key.tscn"));
}

#[test]
fn an_edited_or_foreign_file_is_never_lost() {
    for path in ["textures/home.tres", "theme.tres"] {
        for home in [Home::baked(&with("")), Home::baked(&with(EVERY_ENGINE))] {
            home.put(path, "mine");
            let before = home.files();
            let error = home.bake(&with(EVERY_ENGINE)).unwrap_err().to_string();
            assert!(error.contains("--force") && home.files() == before, "{error}");
            home.bake(&with("")).unwrap();
            assert_eq!(home.read(path), b"mine");
        }
    }
}

#[test]
#[cfg(feature = "ogg")]
fn two_assets_cannot_share_an_engines_file() {
    let recipe = "output.engine = 'godot'\n[sfx.coin]\n[speech.coin]\nencoding = 'ogg'";
    let home = Home::new();
    let errors =
        [home.bake(recipe).unwrap_err(), Recipe::parse(recipe).unwrap().encode().unwrap_err()];
    assert!(errors.iter().all(|error| error.to_string().contains("audio/coin.tres")));
    assert!(!home.at("audio").exists());
}
