//! A bake loses no file of its user's.

use std::fs;

use seedkiln::{Bake, BakeReport, Recipe};

use crate::bake::Home;

fn warnings(report: &BakeReport) -> String {
    String::from_iter(report.warnings.iter().map(ToString::to_string))
}

#[test]
fn a_refusal_names_every_file_and_force_lists_what_it_replaced() {
    let (home, recipe) = (Home::new(), "[speckle.coin]\nsize = 4\nvariants = 30");
    let pictures = (1..=30).map(|number| format!("textures/coin-{number}.png"));
    let own = Vec::from_iter(pictures.chain(["manifest.json".into(), "index.html".into()]));
    own.iter().for_each(|path| home.put(path, "mine"));
    let before = home.files();
    let error = home.bake(recipe).unwrap_err().to_string();
    assert!(own.iter().all(|path| error.contains(path)) && home.files() == before, "{error}");
    let force = || home.bake_with(recipe, |bake| bake.force(true)).unwrap().replaced;
    assert_eq!(force(), own);
    assert!(force().is_empty());
}

#[test]
fn a_file_made_during_a_bake_is_kept() {
    for name in ["index.html", "manifest.json", "textures/a.png"] {
        for home in [Home::new(), Home::baked("[speckle.a]\nsize = 3")] {
            fs::create_dir_all(home.at("textures")).unwrap();
            let path = home.at(name);
            let save = move |_, _| fs::write(&path, "mine").unwrap();
            let outcome = home.bake_with("[speckle.a]\nsize = 4", |bake| bake.on_progress(save));
            assert!(outcome.unwrap_err().to_string().contains(name));
            assert_eq!(home.read(name), b"mine");
        }
    }
}

#[test]
fn a_bake_keeps_a_file_that_its_recipe_reads() {
    let home = Home::new();
    let (a, b) =
        ("[names.a]\n[speckle.c]\n", "[names.b]\ncount = 2\nexamples = 'out/data/a.json'\n");
    home.run(a, |bake| bake).unwrap();
    let report = home.run(&format!("seed = 2\n{a}{b}"), |bake| bake).unwrap();
    assert!(warnings(&report).contains("a.json, which this bake changes"));
    let names = home.read("data/a.json");
    assert_eq!(home.check(b).removed, ["textures/c.png"]);
    let report = home.run(b, |bake| bake).unwrap();
    assert!(report.removed == ["textures/c.png"] && warnings(&report).contains("still reads it"));
    assert!(home.run(b, |bake| bake).unwrap().warnings.is_empty());
    assert_eq!(home.read("data/a.json"), names);
}

#[test]
fn an_empty_recipe_removes_nothing() {
    let home = Home::baked("[speckle.a]\n[names.b]");
    let before = home.files();
    for recipe in ["", "seed = 1\n[theme]\n"] {
        let report = home.bake_with(recipe, |bake| bake.force(true)).unwrap();
        assert!(warnings(&report).contains("has no assets") && home.files() == before);
    }
}

#[test]
fn a_second_recipe_always_warns_and_removes_nothing() {
    let home = Home::new();
    let bake = |name: &str, text: &str, force: bool| {
        let path = home.0.path().join(name);
        fs::write(&path, text).unwrap();
        Bake::new(&Recipe::load(path).unwrap()).out(home.at("")).force(force).run().unwrap()
    };
    let (one, two) = ("[speckle.both]\n[speckle.a]", "[speckle.both]\n[speckle.b]");
    assert!(bake("one.toml", one, false).warnings.is_empty());
    for (name, text, other) in
        [("two.toml", two, "one.toml"), ("one.toml", one, "two.toml")].repeat(2)
    {
        let report = bake(name, text, false);
        assert!(warnings(&report).contains(other) && report.removed.is_empty());
    }
    assert_eq!(bake("one.toml", one, true).removed, ["textures/b.png"]);
    // Neither a renamed recipe nor a renamed asset is a second recipe.
    fs::remove_file(home.0.path().join("one.toml")).unwrap();
    for text in ["[speckle.a]", "[speckle.c]"] {
        let report = bake("new.toml", text, false);
        assert!(report.warnings.is_empty() && report.removed.len() == 1);
    }
    home.forget();
    assert!(warnings(&bake("two.toml", two, false)).contains("none of the assets"));
}
