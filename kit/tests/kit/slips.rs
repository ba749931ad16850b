//! What newcomers write gives what they mean, or says why not.

use std::fs;

use seedkiln::{Kind, Make, Recipe};

use crate::bake::Home;

fn files(recipe: &str) -> Vec<Vec<u8>> {
    let folder = Home::baked(&format!("output.sample_rate = 8000\n{recipe}"));
    let manifest = folder.manifest();
    let first = |asset: &serde_json::Value| folder.at(asset["files"][0]["path"].as_str().unwrap());
    manifest["assets"].as_array().unwrap().iter().map(|one| fs::read(first(one)).unwrap()).collect()
}

fn warnings(recipe: &str) -> String {
    let report = Home::new().bake(recipe).unwrap();
    report.warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn a_name_stands_in_for_the_key_that_it_is_a_value_of() {
    for (kind, name, meant, others) in [
        ("planet", "Black_Hole", "type = 'black-hole'", "size = 16"),
        ("music", "combat", "mood = 'combat'", "seconds = 1"),
        ("music", "defeat", "sting = 'defeat'", "tempo = 220\nloop = false"),
        ("names", "orcish", "style = 'orcish'", "count = 3"),
        ("speckle", "blue", "preset = 'blue'", "size = 8"),
        ("autotile", "lava", "inner = 'lava'", "size = 16"),
        ("card", "epic", "rarity = 'epic'", "title = 'Owl'"),
        ("card", "back", "back = true", "upscale = 1"),
        ("panel", "button", "button = true", "type = 'wood'"),
    ] {
        let made = |name: &str, keys: &str| {
            files(&format!("theme.language = 'latin'\n[{kind}.{name}]\nseed = 1\n{others}\n{keys}"))
        };
        assert!(made(name, "") == made("x", meant), "{kind}.{name}");
        assert!(made(name, "") != made("x", ""), "{kind}.{name}");
    }
}

#[test]
fn like_copies_each_key_that_a_name_set() {
    for (kind, model, name, keys, meant) in [
        ("panel", "button", "stone", "", "button = true, type = 'stone'"),
        ("icon", "coin", "heart", "", "type = 'heart'"),
        (
            "sfx",
            "coin",
            "deep",
            ", layers = [{ hz = 99 }]",
            "type = 'coin', layers = [{ hz = 99 }]",
        ),
    ] {
        let both = files(&format!(
            "[{kind}]\n{model} = {{}}\n{name} = {{ like = '{model}', seed = 1{keys} }}"
        ));
        assert!(both[1] == files(&format!("{kind}.x = {{ seed = 1, {meant} }}"))[0], "{name}");
    }
}

#[test]
fn written_keys_outrank_a_name() {
    for (kind, name, keys) in [
        ("music", "victory", "seconds = 1, tempo = 220"),
        ("music", "combat", "mood = 'sad', seconds = 1, tempo = 220"),
        ("speckle", "sun", "base = 'teal'"),
        ("sfx", "laser", "zzfx = '[,,200]'"),
    ] {
        let made = |name: &str| files(&format!("{kind}.{name} = {{ seed = 1, {keys} }}"));
        assert!(made(name) == made("x"), "{kind}.{name}");
    }
}

#[test]
fn what_is_probably_not_meant_gets_a_warning() {
    for (recipe, words) in [
        ("[tile.water2]", "exactly `water` sets `type`"),
        ("planet.LavaWorld.size = 16", "exactly `lava` sets `type`"),
        ("[panel.ok-button]", "set `button` to true"),
        (
            "song.a = { order = 'a a', voices = [{ patterns.a = 'C4 q' }, { notes = 'E4 h' }] }",
            "only 1 of their 2 beats",
        ),
        ("[prop.big-rocks]", "exactly `rock` sets `type`"),
        ("[names.elven_towns]", "exactly `elven` sets `style`"),
        ("sfx.a.layers = [{ hz = 30000 }]", "silent"),
        (
            "vector.a = { shapes = [{ color = 'red', points = '0,0 8,0 4,4' }], view = [99, 99, 8, 8] }",
            "blank",
        ),
        ("music.a = { sting = 'victory', seconds = 3, reverb = 1, sample_rate = 8000 }", "ring on"),
        ("drone.a = { preset = 'opening', beat_rates = [1, 2] }", "does nothing"),
    ] {
        assert!(warnings(recipe).contains(words), "{recipe}: {}", warnings(recipe));
    }
    assert_eq!(warnings("[tile.grass2]\n[tile.water-2]\ntype = 'sand'\n[planet.start]"), "");
}

#[test]
fn a_slip_is_refused_by_its_cause() {
    for (recipe, words) in [
        ("planet.a.type = ice", "in quotes"),
        ("planet.a.type = terran", "in quotes"),
        ("sfx.a.type = footstep", "in quotes"),
        ("theme.palette = neon", "in quotes"),
        ("song.a.voices = [{ notes = 'C4 D4 E4' }]", "give each note a length"),
        ("names.a.syllables = { first = 'first.txt', last = 'by' }", "a file's name"),
        ("names.a.banned = ['ban.txt']", "a file's name"),
    ] {
        let said = Recipe::parse(recipe).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn bans_may_be_divided_by_commas_or_kept_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let names = |keys: &str| {
        fs::write(folder.path().join("seedkiln.toml"), format!("[names.a]\ncount = 3\n{keys}"))
            .unwrap();
        Recipe::load(folder.path()).unwrap().asset("names.a").unwrap().names().unwrap()
    };
    let [a, b, c] = <[String; 3]>::try_from(names("")).unwrap();
    fs::write(folder.path().join("taken.txt"), format!("\u{feff}{a} # hero\r\n{b}\r\n")).unwrap();
    fs::write(folder.path().join("taken.json"), serde_json::json!([a, b]).to_string()).unwrap();
    for keys in [
        format!("reserved = '{a}, {b}'"),
        format!("banned = '{a} {b}'"),
        "reserved = 'taken.txt'".to_owned(),
        "reserved = 'taken.json'".to_owned(),
        "banned = 'taken.txt'".to_owned(),
    ] {
        let left = names(&keys);
        assert!(!left.contains(&a) && !left.contains(&b) && left[2] == c, "{keys}: {left:?}");
    }
    let joined = names("syllables = { first = 'ash, elm', last = 'by,ford' }");
    assert!(joined.iter().all(|name| name.chars().all(char::is_alphabetic)), "{joined:?}");
}

#[test]
fn make_takes_a_list_of_words_or_of_one_item_without_brackets() {
    for (kind, key, typed, full) in [
        ("particles", "colors", "red, rgb(1,2,3)", "['red', 'rgb(1,2,3)']"),
        ("particles", "colors", "red", "['red']"),
        ("icon", "palette", "red, blue", "['red', 'blue']"),
        ("icon", "palette", "rgb(1,2,3),red", "['rgb(1,2,3)', 'red']"),
        ("icon", "palette", "112233,445e66", "['#112233', '#445e66']"),
        ("sfx", "layers", "{hz=300}", "[{hz=300}]"),
    ] {
        let made =
            |value| Make::new(Kind::named(kind).unwrap()).set(key, value).to_bytes().unwrap().0;
        assert!(made(typed) == made(full), "{typed}");
    }
}

#[test]
fn make_replaces_its_own_further_files_and_no_others() {
    let make =
        Make::new(Kind::named("autotile").unwrap()).set("size", "16").set("normal_map", "true");
    for other in ["pond.json", "pond.tsx", "pond.normal.png"] {
        let folder = tempfile::tempdir().unwrap();
        let (picture, other) = (folder.path().join("pond.png"), folder.path().join(other));
        fs::write(&other, "mine").unwrap();
        assert!(make.save(&picture).unwrap_err().to_string().contains("in the way"));
        assert_eq!(fs::read(&other).unwrap(), b"mine");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        fs::remove_file(&other).unwrap();
        assert_eq!(make.save(&picture).unwrap().0.len(), 4);
        make.clone().set("seed", "2").save(&picture).unwrap();
    }
}

#[test]
fn make_replaces_variants_only_on_a_second_run() {
    let folder = tempfile::tempdir().unwrap();
    let make = Make::new(Kind::named("names").unwrap()).set("variants", "2");
    let [list, second] = ["a.json", "a-2.json"].map(|name| folder.path().join(name));
    fs::write(&second, "mine").unwrap();
    for _ in 0..2 {
        assert!(make.save(&list).unwrap_err().to_string().contains("a-2.json is in the way"));
    }
    fs::remove_file(&second).unwrap();
    make.save(&list).unwrap();
    make.save(&list).unwrap();
}

#[test]
fn make_takes_dotted_keys_and_reports_a_missing_file_once() {
    let names =
        Make::new(Kind::named("names").unwrap()).set("count", "1").set("template", "{a} {b}");
    assert_eq!(
        names.set("words.a", "elk,elk").set("words.b", "owl").to_bytes().unwrap().0,
        b"elk owl\n"
    );
    let error =
        Make::new(Kind::named("vector").unwrap()).set("svg", "no.svg").to_bytes().unwrap_err();
    assert_eq!(error.diagnostics().len(), 1, "{error}");
}

#[test]
fn line_ends_that_git_changed_are_no_edit() {
    let folder = Home::baked("[autotile.a]\nsize = 16\n[names.b]");
    for path in ["textures/a.json", "textures/a.tsx", "data/b.json"] {
        folder.put(path, fs::read_to_string(folder.at(path)).unwrap().replace('\n', "\r\n"));
    }
    assert_eq!(folder.bake("[autotile.a]\nsize = 16\n[names.b]").unwrap().written.len(), 0);
    let report = folder.bake("[autotile.a]\nsize = 24").unwrap();
    assert_eq!((report.written.len(), report.removed.len()), (3, 1));
}

#[test]
fn a_recipe_that_replaces_all_of_another_s_assets_says_so() {
    let folder = Home::baked("[icon.a]\n[icon.b]");
    assert!(folder.bake("[icon.a]\n[icon.c]").unwrap().warnings.is_empty());
    assert!(folder.bake("[icon.d]").unwrap().warnings[0].help().contains("--out"));
    assert!(folder.bake("[icon.e]").unwrap().warnings.is_empty());
}
