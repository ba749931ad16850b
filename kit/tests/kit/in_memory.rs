//! The kit with no disk: imports from the caller, files in memory, and diagnostics as data.

use std::fs;

use seedkiln::{Bake, Recipe, Severity, Vector};
use serde_json::{Value, json};

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='5'/></svg>";
const FILES: [(&str, &str); 3] =
    [("art/dot.svg", SVG), ("two.hex", "141028\r\nf0e6c8\r\n"), ("taken.txt", "Vega\nRigel\n")];

const RECIPE: &str = r#"
theme.palette = "./two.hex"
output.sample_rate = 8000
vector.dot = { svg = 'art\dot.svg', packed = true, size = 16 }
vector.big = { like = "dot", size = 24 }
vector.either.svg = { one_of = ["art/dot.svg"] }
icon.heart = { variants = 2, seed = 7, size = { between = [16, 24] } }
autotile.water = { size = 16, frames = 1, normal_map = true }
atlas.all = { assets = ["icon.*", "vector.big"], max_size = 30 }
sfx.coin.takes = 1
music.victory = { stems = true, midi = true }
names.stars = { reserved = "taken.txt", count = 3 }
names.moons = { reserved = "taken.txt", count = 4 }
galaxy.home.size = 1
"#;

fn file(name: &str) -> Option<&'static str> {
    FILES.iter().find(|file| file.0 == name).map(|file| file.1)
}

#[test]
fn files_and_entries_in_memory_are_those_of_a_bake() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("art")).unwrap();
    for (name, text) in FILES.into_iter().chain([("seedkiln.toml", RECIPE)]) {
        fs::write(home.path().join(name), text).unwrap();
    }
    Bake::new(&Recipe::load(home.path()).unwrap()).run().unwrap();
    let baked = |path: &str| fs::read(home.path().join("assets").join(path)).unwrap();

    let (mut entries, mut paths) = (Vec::<Value>::new(), Vec::new());
    for asset in Recipe::parse_with(RECIPE, file).unwrap().assets() {
        let encoded = asset.encode().unwrap();
        entries.push(serde_json::from_str(&encoded.manifest_entry).unwrap());
        for file in encoded.files {
            assert!(file.bytes == baked(&file.path), "{file:?}");
            paths.push(file.path);
        }
    }
    let manifest: Value = serde_json::from_slice(&baked("manifest.json")).unwrap();
    assert_eq!(manifest["assets"], json!(entries));
    for path in ["textures/all.page-2.json", "textures/dot.skv", "audio/coin.take-1.wav"] {
        assert!(paths.iter().any(|made| made == path), "{path}");
    }
}

#[test]
fn each_file_is_asked_for_once_by_a_plain_name() {
    let mut asked = Vec::new();
    let recipe = Recipe::parse_with(RECIPE, |name| {
        asked.push(name.to_owned());
        file(name)
    });
    assert_eq!(recipe.unwrap().palette().colors().len(), 2);
    assert_eq!(asked, ["two.hex", "art/dot.svg", "taken.txt"]);
}

#[test]
fn copies_of_an_svg_share_one_drawing() {
    for svg in ["art/dot.svg", SVG] {
        let text = format!("vector.a.svg = \"{svg}\"\nvector.b = {{ like = 'a', size = 9 }}");
        let recipe = Recipe::parse_with(&text, file).unwrap();
        let drawings = ["vector.a", "vector.b"]
            .map(|id| recipe.asset(id).unwrap().settings::<Vector>().unwrap().drawing().unwrap());
        assert!(std::ptr::eq(drawings[0].animations(), drawings[1].animations()));
    }
}

#[test]
fn a_supplied_file_is_refused_as_one_on_disk_would_be() {
    let refusal = |bytes: Option<Vec<u8>>| {
        let recipe = Recipe::parse_with("vector.a.svg = 'a.svg'", |_| bytes.clone());
        recipe.unwrap_err().diagnostics()[0].message().to_owned()
    };
    assert_eq!(refusal(None), "vector.a.svg: there is no file a.svg");
    assert_eq!(refusal(Some(vec![b' '; 9 << 20])), "vector.a.svg: a.svg is too large");
    assert!(refusal(Some(b"<svg>\n\xe9".into())).contains("a.svg:2 holds a character"));
}

#[test]
fn resolved_keys_have_the_theme_the_model_the_name_and_the_draws() {
    let text = "theme.palette = ['black', 'white']\nplanet.a.night = 0.5\n\
        planet.lava = { like = 'a', size = { between = [20, 30] } }";
    let asset = Recipe::parse(text).unwrap().asset("planet.lava").unwrap();
    let keys: Value = serde_json::from_str(&asset.keys_json().unwrap()).unwrap();
    assert_eq!(json!([keys["type"], keys["night"], keys["frames"]]), json!(["lava", 0.5, 1]));
    assert_eq!(keys["size"], asset.texture().unwrap().width());
    assert!(keys["palette"].as_str().unwrap().contains("ffffff") && keys.get("tilt").is_none());
}

#[test]
fn a_span_is_in_the_text_as_given_however_it_was_saved() {
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let text = format!("{mark}# é{end}[planet.a]{end}size = 9999{end}");
        let error = Recipe::parse(&text).unwrap_err();
        let [found] = error.diagnostics() else { panic!("{error}") };
        assert_eq!((found.severity(), found.key()), (Severity::Error, "planet.a.size"));
        let span = found.span().unwrap();
        assert_eq!(&text[span.clone()], "9999");
        let expected = json!({
            "severity": "error",
            "key": "planet.a.size",
            "message": "planet.a.size: 9999 is out of range",
            "help": "use 8 to 1024",
            "span": {
                "start": { "byte": span.start, "line": 3, "column": 8 },
                "end": { "byte": span.end, "line": 3, "column": 12 },
            },
        });
        assert_eq!(json!(found), expected);
    }
    let recipe = Recipe::parse("").unwrap();
    assert_eq!(json!(recipe.warnings())[0]["severity"], "warning");
    assert_eq!(recipe.warnings()[0].span(), None);
}
