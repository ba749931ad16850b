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
