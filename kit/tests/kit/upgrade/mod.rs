//! A favourite survives an upgrade.

mod older;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use image::imageops;
use serde_json::{Value, json};

use crate::bake::Home;

const RECIPE: &str = "[theme]\npalette = 'two.hex'\n[output]\nupscale = 1\n\
    [planet.free]\nsize = 12\n\
    [planet.kept]\nlike = 'planet.free'\nseed = 7\ntype = 'ice'\nframes = 2\nnormal_map = true\n\
    [sfx.coin]\nseed = 8\nvariants = 2\n";
const BOTH: [&str; 2] = ["planet.kept", "sfx.coin"];
const KEPT: &str = "textures/kept.png";

fn baked(recipe: &str) -> Home {
    let home = Home::new();
    fs::write(home.0.path().join("two.hex"), "102030\nf0e0d0").unwrap();
    home.run(recipe, |bake| bake).unwrap();
    home
}

fn aged(recipe: &str) -> Home {
    let home = baked(recipe);
    home.age("0.0.9", &[]);
    home
}

#[test]
fn a_favourite_is_held_over_many_bakes_with_or_without_the_hidden_files() {
    let home = aged(RECIPE);
    let favourites = || [KEPT, "audio/coin-1.wav", "audio/coin-2.wav"].map(|path| home.read(path));
    let before = favourites();
    let first = home.run(RECIPE, |bake| bake).unwrap();
    assert_eq!(first.written, ["textures/free.png"]);
    assert!(first.held == BOTH && first.warnings.is_empty());
    let settled = home.files();
    for round in 0..4 {
        if round == 2 {
            home.forget();
        }
        let checked = home.check(RECIPE);
        assert!(checked.held == BOTH && checked.written.is_empty(), "{checked:?}");
        let report = home.run(RECIPE, |bake| bake.force(round == 1)).unwrap();
        assert!(report.held == BOTH && report.written.is_empty() && home.files() == settled);
    }
    assert!(favourites() == before);
    let makers = home.manifest()["assets"].as_array().unwrap().clone();
    let makers = Value::from_iter(makers.iter().map(|entry| entry["generator"].clone()));
    assert_eq!(makers, json!([null, "seedkiln 0.0.9", "seedkiln 0.0.9", "seedkiln 0.0.9"]));
    let page = String::from_utf8(home.read("index.html")).unwrap();
    assert!(page.contains(KEPT) && page.contains("seedkiln 0.0.9"));
}

#[test]
fn upgrading_makes_one_or_all_anew() {
    let (home, fresh) = (aged(RECIPE), baked(RECIPE));
    let report = home.run(RECIPE, |bake| bake.upgrade(true).only("planet.kept")).unwrap();
    assert!(report.written == [KEPT] && home.read(KEPT) == fresh.read(KEPT));
    assert_eq!(home.held(RECIPE), ["sfx.coin"]);
    assert!(home.run(RECIPE, |bake| bake.upgrade(true)).unwrap().held.is_empty());
    assert!(home.files() == fresh.files());
}

#[test]
fn a_favourite_that_this_version_makes_alike_is_not_held() {
    let home = baked(RECIPE);
    home.age("0.0.9", &["audio/coin-2.wav"]);
    let checked = home.check(RECIPE);
    assert!(checked.held == ["sfx.coin"] && checked.written.is_empty(), "{checked:?}");
    assert_eq!(home.held(RECIPE), ["sfx.coin"]);
}

#[test]
fn only_a_change_to_what_shapes_it_makes_it_anew() {
    let edits = [
        ("type = 'ice'", "type = 'lava'", false),
        ("seed = 7", "seed = 70", false),
        ("seed = 7\n", "", false),
        ("size = 12", "size = 13", false),
        ("upscale = 1", "upscale = 2", false),
        ("'two.hex'", "['black', 'red']", false),
        ("[theme]", "seed = 'other'\n[theme]\nkey = 'E minor'", true),
        ("size = 12", "size = 12.0 # px", true),
        ("type = 'ice'\nframes = 2", "frames = 2\ntype = \"ice\"", true),
    ];
    for (from, to, is_held) in edits {
        for is_baked_between in [false, true] {
            let home = aged(RECIPE);
            if is_baked_between {
                home.held(RECIPE);
            }
            home.forget();
            let (before, recipe) = (home.read(KEPT), RECIPE.replace(from, to));
            assert_eq!(home.held(&recipe).contains(&BOTH[0].to_owned()), is_held, "{to}");
            let expected = if is_held { before } else { baked(&recipe).read(KEPT) };
            assert!(home.read(KEPT) == expected, "{to}");
        }
    }
    let home = aged(RECIPE);
    fs::write(home.0.path().join("two.hex"), "#102030\r\n#F0E0D0\r\n").unwrap();
    assert_eq!(home.held(RECIPE), BOTH);
    assert_eq!(home.held(&RECIPE.replace("'ice'", "'ICE'")), BOTH);
    fs::write(home.0.path().join("two.hex"), "302010\nf0e0d0").unwrap();
    assert_eq!(home.held(RECIPE), ["sfx.coin"]);
}

#[test]
fn the_quality_of_ogg_files_does_not_make_a_wav_anew() {
    let home = aged(RECIPE);
    assert_eq!(home.held(&RECIPE.replace("[output]", "[output]\nquality = 2")), BOTH);
}

#[test]
fn more_variants_and_a_seed_pasted_from_the_manifest_keep_what_is_there() {
    let home = aged(RECIPE);
    let seed = format!("[planet.free]\nseed = {}", home.manifest()["assets"][0]["seed"]);
    let recipe = RECIPE.replace("variants = 2", "variants = 3").replace("[planet.free]", &seed);
    let report = home.run(&recipe, |bake| bake).unwrap();
    assert!(report.written == ["audio/coin-3.wav"] && report.held.len() == 3, "{report:?}");
}

#[test]
fn a_held_file_that_is_gone_or_edited_is_never_replaced_in_silence() {
    const NORMALS: &str = "textures/kept.normal.png";
    let (home, fresh) = (baked(RECIPE), baked(RECIPE));
    home.age("0.0.9", &[KEPT, NORMALS]);
    let before = home.read(KEPT);
    let bake_without = |path: &str| {
        fs::remove_file(home.at(path)).unwrap();
        let report = home.run(RECIPE, |bake| bake).unwrap();
        assert!(home.read(path) == fresh.read(path));
        let is_named = report.warnings.iter().any(|warning| warning.message().contains(path));
        (is_named, home.read(KEPT) == before)
    };
    // This version makes the very same JSON.
    assert_eq!(bake_without("textures/kept.json"), (false, true));
    assert_eq!(bake_without(NORMALS), (true, true));
    home.put(KEPT, "touched up");
    assert!(
        home.run(RECIPE, |bake| bake).unwrap_err().to_string().contains("kept.png is in the way")
    );
    assert_eq!(bake_without(KEPT), (true, false));
    assert!(home.files() == fresh.files());
}

#[test]
fn an_atlas_agrees_with_its_held_members() {
    let recipe = &format!(
        "{RECIPE}[particles.puff]\nseed = 9\ntype = 'smoke'\nsize = 16\nframes = 2\n\
        [icon.gem]\nseed = 10\n[atlas.all]\nassets = ['*']\n"
    );
    let home = baked(recipe);
    let mut puff = home.json("textures/puff.json");
    puff["frames"][1]["pivot"]["x"] = 0.125.into();
    // As 0.1.0 wrote it.
    puff["meta"].as_object_mut().unwrap().remove("art_scale").unwrap();
    puff["meta"]["scale"] = 5.into();
    home.put("textures/puff.json", puff.to_string());
    home.age("0.0.9", &[]);

    let assert_agrees = |names: &[&str]| {
        let open =
            |name| image::open(home.at(&format!("textures/{name}.png"))).unwrap().into_rgba8();
        let atlas = home.json("textures/all.json");
        for &name in names {
            let tags = atlas["meta"]["frameTags"].as_array().unwrap();
            let first = &tags.iter().find(|tag| tag["name"] == name).unwrap()["from"];
            let frame = &atlas["frames"][first.as_u64().unwrap() as usize];
            let cut = |name, area: &Value| {
                let [x, y, w, h] =
                    ["x", "y", "w", "h"].map(|key| area[key].as_u64().unwrap() as u32);
                imageops::crop_imm(&open(name), x, y, w, h).to_image()
            };
            assert!(cut("all", &frame["frame"]) == cut(name, &frame["spriteSourceSize"]), "{name}");
        }
        atlas
    };
    home.run(recipe, |bake| bake.only("atlas.all")).unwrap();
    let atlas = assert_agrees(&["kept", "puff", "gem"]);
    assert_eq!(atlas["meta"]["assets"]["puff"]["scale"], 5);
    assert!(atlas["frames"].as_array().unwrap().iter().any(|frame| frame["pivot"]["x"] == 0.125));
    home.held(recipe);
    let all = ["kept", "puff", "gem", "free"];
    assert_eq!(assert_agrees(&all), atlas);
    assert_eq!(home.run(recipe, |bake| bake).unwrap().made, 0);
    let report = home.run(recipe, |bake| bake.upgrade(true).only("planet.kept")).unwrap();
    assert!(report.written.contains(&KEPT.to_owned()));
    assert_agrees(&all);
    home.forget();
    assert!(home.check(recipe).written.is_empty());
}

const EVERY_KIND: &str = include_str!("every_kind.toml");

fn every_kind() -> Home {
    let home = Home::new();
    for name in ["dusk.hex", "dot.svg", "folk.txt"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kit/upgrade");
        fs::copy(folder.join(name), home.0.path().join(name)).unwrap();
    }
    home.held(EVERY_KIND);
    home
}

fn first_inputs() -> BTreeMap<&'static str, &'static str> {
    include_str!("inputs.txt").lines().filter_map(|line| line.split_once(' ')).collect()
}

/// The assets that `bake --check` would not hold.
fn released(home: &Home, recipe: &str) -> Vec<&'static str> {
    let held = home.check(recipe).held;
    first_inputs().into_keys().filter(|id| !held.iter().any(|one| one == id)).collect()
}

/// If this fails, a key of 0.1.0 no longer serialises as it did, and its users would lose favourites.
#[test]
fn in_a_folder_of_the_first_release_changed_keys_are_told_from_the_new_version() {
    let home = every_kind();
    home.age_to_first_release(&first_inputs());
    assert_eq!(released(&home, EVERY_KIND), [""; 0]);
    assert!(home.check(EVERY_KIND).written.is_empty());
    let edited = (EVERY_KIND.replace("db = 2", "db = 3").replace("16 100%", "90 100%"))
        .replace("size = 16, frames = 3", "size = 16, frames = 4")
        .replace("seconds = 1, pairs", "seconds = 2, pairs");
    assert_eq!(
        released(&home, &edited),
        ["drone.hum", "particles.explosion", "song.march", "speckle.mars"]
    );
    // In a fresh clone only sizes and lengths can tell.
    home.forget();
    assert_eq!(released(&home, &edited), ["drone.hum", "particles.explosion"]);
    // From the first bake on, the manifest can.
    assert_eq!(home.held(EVERY_KIND).len(), first_inputs().len());
    home.forget();
    assert_eq!(released(&home, &edited).len(), 4);
}

/// Manifests hold these, so a change would make every favourite anew.
#[test]
fn fingerprints_never_change() {
    let manifest = every_kind().manifest();
    let line = |entry: &Value| format!("{} {}\n", entry["id"], entry["keys"]).replace('"', "");
    let lines = String::from_iter(manifest["assets"].as_array().unwrap().iter().map(line));
    assert_eq!(lines, include_str!("fingerprints.txt").replace('\r', ""));
}
