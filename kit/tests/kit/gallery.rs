use std::fs;

use seedkiln::{Bake, BakeReport, Error, Recipe};
use serde_json::{Value, json};

use crate::bake::Home;

const SHIP_AND_NAMES: &str = "[ship.a]\n[names.b]\ncount = 3\n";
const LOOP: &str = "[drone.hum]\nseconds = 1\nsample_rate = 8000\n";

fn page(home: &Home) -> String {
    fs::read_to_string(home.at("index.html")).unwrap()
}

/// The assets in the page's data.
fn shown(home: &Home) -> Value {
    let page = page(home);
    let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str::<Value>(data).unwrap()["assets"].take()
}

fn explore(home: &Home, recipe: &str, id: &str, first: u32) -> Result<BakeReport, Error> {
    Bake::candidates(&Recipe::parse(recipe)?, id, first).out(home.at("")).run()
}

#[test]
fn equal_settings_give_an_equal_page_that_an_idle_bake_leaves_alone() {
    let home = Home::baked(&format!("{SHIP_AND_NAMES}{LOOP}"));
    let respelled = format!("{LOOP}\n# Mine\n[names]\nb = {{ count = 3.0 }}\n[ship.a]\n");
    assert!(home.files() == Home::baked(&respelled).files());

    let times = || {
        let paths = home.files().into_keys().chain(["out".into()]);
        Vec::from_iter(
            paths.map(|path| home.0.path().join(path).metadata().unwrap().modified().ok()),
        )
    };
    let before = times();
    home.bake(&respelled).unwrap();
    assert_eq!(times(), before);
}

#[test]
fn a_page_is_restored_survives_crlf_and_is_the_users_once_edited() {
    let home = Home::baked(SHIP_AND_NAMES);
    let original = page(&home);
    fs::remove_file(home.at("index.html")).unwrap();
    home.bake(SHIP_AND_NAMES).unwrap();
    assert!(page(&home) == original);

    home.put("index.html", original.replace('\n', "\r\n"));
    home.bake("[ship.a]").unwrap();
    assert_eq!(shown(&home).as_array().unwrap().len(), 1);

    home.put("index.html", page(&home) + "<p>Mine");
    let before = home.files();
    assert!(home.bake(SHIP_AND_NAMES).unwrap_err().to_string().contains("--force"));
    assert!(home.files() == before);
}

#[test]
fn a_partial_bake_shows_everything_and_a_whole_one_fills_its_gaps() {
    let home = Home::baked(SHIP_AND_NAMES);
    let changed = SHIP_AND_NAMES.replace('3', "4");
    fs::remove_file(home.at("textures/a.json")).unwrap();
    home.bake_with(&changed, |bake| bake.only("names.b")).unwrap();
    assert_eq!(shown(&home)[1]["id"], "ship.a");
    home.bake(&changed).unwrap();
    assert!(page(&home) == page(&Home::baked(&changed)));
}

#[test]
fn long_lists_and_large_galaxies_are_cut_to_their_start_and_middle() {
    let recipe = "[names.n]\ncount = 900\n[galaxy.g]\nsize = 21";
    let assets = shown(&Home::baked(recipe));
    let names = Recipe::parse(recipe).unwrap().asset("names.n").unwrap().names().unwrap();
    assert_eq!(assets[1]["names"], json!(names[..500]));
    let sectors = assets[0]["sectors"].as_array().unwrap();
    assert_eq!(sectors.len(), 256);
    assert_eq!([&sectors[0]["at"], &sectors[255]["at"]], [&json!([-8, -8]), &json!([7, 7])]);
}

#[test]
fn loudness_and_waveform_are_those_of_the_sound() {
    let recipe = "[drone.a]\nseconds = 0.3\nloudness = -27\n[sfx.explosion]\nloudness = -24";
    let manifest = Home::baked(recipe).manifest();
    for (entry, lufs) in manifest["assets"].as_array().unwrap().iter().zip([-27.0, -24.0]) {
        assert!((entry["loudness"].as_f64().unwrap() - lufs).abs() < 0.15, "{entry}");
        let asset = Recipe::parse(recipe).unwrap().asset(entry["id"].as_str().unwrap()).unwrap();
        let sound = asset.sound().unwrap();
        let mut peaks = [0.0_f32; 128];
        for (at, sample) in sound.samples().iter().enumerate() {
            let peak = &mut peaks[at * 128 / sound.samples().len()];
            *peak = peak.max(sample.abs());
        }
        let hex = peaks.map(|peak| format!("{:02x}", (peak * 255.0).round() as u8));
        assert_eq!(entry["waveform"], hex.concat());
    }
}

#[test]
fn scripts_follow_their_loops_and_spare_other_files() {
    let home = Home::baked(LOOP);
    let script = || home.at(shown(&home)[0]["script"].as_str().unwrap());
    let first = script();
    fs::remove_file(&first).unwrap();
    home.bake(LOOP).unwrap();
    assert!(first.exists());
    home.put(".seedkiln-gallery/mine.js", "");
    home.bake(&format!("{LOOP}seed = 2")).unwrap();
    assert!(!first.exists() && script().exists() && home.at(".seedkiln-gallery/mine.js").exists());
}

#[cfg(unix)]
#[test]
fn no_script_is_written_or_removed_through_a_link() {
    let (home, outside) = (Home::baked("[ship.a]"), Home::baked(LOOP));
    let scripts = ".seedkiln-gallery";
    std::os::unix::fs::symlink(outside.at(scripts), home.at(scripts)).unwrap();
    let before = outside.files();
    assert!(home.bake_with(&format!("{LOOP}seed = 2"), |bake| bake.force(true)).is_err());
    home.bake("[ship.b]").unwrap();
    assert!(outside.files() == before);
}

#[test]
fn candidates_are_numbered_and_are_what_keeping_them_bakes() {
    let (home, recipe) = (Home::new(), "[speckle.a]\nsize = 8\nvariants = 2");
    explore(&home, recipe, "speckle.a", 1).unwrap();
    explore(&home, recipe, "speckle.a", 20).unwrap();
    let assets = shown(&home);
    assert!(assets.as_array().unwrap().iter().map(|a| a["variant"].as_u64().unwrap()).eq(20..44));
    assert!(!home.at("textures/a-19.png").exists());

    let candidate = Recipe::parse(recipe).unwrap().asset("speckle.a").unwrap().candidate(27);
    let kept = Home::baked(&format!("{recipe}\nseed = '{}'", candidate.seed()));
    let picture = fs::read(home.at("textures/a-27.png")).unwrap();
    assert!(picture == fs::read(kept.at("textures/a-1.png")).unwrap());

    // The eighth cell is the second of the second row, and holds the picture at 32 times its size.
    let sheet = image::open(home.at("textures/contact.sheet.png")).unwrap().into_rgba8();
    let texture = candidate.texture().unwrap();
    for (x, y) in (0..64).map(|at| (at % 8, at / 8)) {
        assert_eq!(Some(sheet.get_pixel(296 + x * 32, 324 + y * 32).0), texture.pixel(x, y));
    }
}

#[test]
fn exploring_refuses_to_harm_anything() {
    let baked = Home::baked(SHIP_AND_NAMES);
    let edited = Home::new();
    explore(&edited, SHIP_AND_NAMES, "ship.a", 1).unwrap();
    edited.put("textures/contact.sheet.png", "with my notes");
    let with_atlas = format!("{SHIP_AND_NAMES}[atlas.c]\nassets = ['*']");
    let refusals = [
        (&baked, "ship.a", 1, "holds baked assets"),
        (&edited, "ship.a", 25, "--force"),
        (&edited, "ship.a", 0, "cannot start"),
        (&edited, "ship.a", u32::MAX, "cannot start"),
        (&edited, "../ship.a", 1, "no asset"),
        (&edited, "atlas.c", 1, "no candidates"),
    ];
    for (home, id, first, cause) in refusals {
        let before = home.files();
        let error = explore(home, &with_atlas, id, first).unwrap_err().to_string();
        assert!(error.contains(cause) && home.files() == before, "{error}");
    }
}

#[test]
fn the_stamp_is_blank_from_the_first_changed_file_until_the_page_is_new() {
    let home = Home::baked(SHIP_AND_NAMES);
    let stamp = || fs::read_to_string(home.at(".seedkiln-stamp.js")).unwrap();
    let is_the_pages = || page(&home).contains(stamp().split('"').nth(1).unwrap());
    let first = stamp();
    assert!(first.contains("sha256:") && is_the_pages());

    // A folder in place of the bake's memory stops it after the assets and before the page.
    let recipe = Recipe::parse(&format!("seed = 2\n{SHIP_AND_NAMES}")).unwrap();
    let memory = home.at(".seedkiln-made");
    fs::remove_file(&memory).and_then(|()| fs::create_dir(&memory)).unwrap();
    let old_picture = fs::read(home.at("textures/a.png")).unwrap();
    assert!(Bake::new(&recipe).out(home.at("")).run().is_err());
    assert!(fs::read(home.at("textures/a.png")).unwrap() != old_picture);
    assert_eq!(stamp(), "receiveStamp(\"\");\n");

    fs::remove_dir(&memory).unwrap();
    Bake::new(&recipe).out(home.at("")).run().unwrap();
    assert!(stamp() != first && stamp().contains("sha256:") && is_the_pages());
}
