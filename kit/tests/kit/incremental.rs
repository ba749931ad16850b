//! A bake makes only what has changed.

use std::fs;
use std::path::Path;

use seedkiln::{Bake, BakeReport, Recipe};

const RECIPE: &str = "[theme]\npalette = 'two.hex'\n[planet.a]\nsize = 16\nvariants = 2\n[speckle.b]\nsize = 8\nseed = 1\n\
    [atlas.c]\nassets = ['speckle.b']\n[drone.loud]\nseconds = 1\npairs = [[100, 101]]\npair_gain = 1\ngain = 1\n";

fn bake(home: &Path, recipe: &str) -> BakeReport {
    fs::write(home.join("seedkiln.toml"), recipe).unwrap();
    Bake::new(&Recipe::load(home).unwrap()).run().unwrap()
}

fn baked() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("two.hex"), "102030\nf0e0d0").unwrap();
    assert_eq!(bake(home.path(), RECIPE).made, 5);
    home
}

#[test]
fn only_changed_settings_imports_and_members_are_made_again() {
    let home = baked();
    let home = home.path();
    let respelled = bake(home, &RECIPE.replace("size = 16", "size = 16.0 # px\ntype = 'TERRAN'"));
    assert_eq!((respelled.made, respelled.written.len(), respelled.warnings.len()), (0, 0, 1));
    fs::write(home.join("two.hex"), "#102030\r\n#F0E0D0\r\n").unwrap();
    assert_eq!(bake(home, RECIPE).made, 0);
    fs::write(home.join("two.hex"), "302010\nf0e0d0").unwrap();
    assert_eq!(bake(home, RECIPE).written, ["textures/a-1.png", "textures/a-2.png"]);
    assert_eq!(bake(home, &RECIPE.replace("variants = 2", "variants = 3")).made, 1);
    assert_eq!(
        bake(home, &RECIPE.replace("seed = 1", "seed = 2")).written,
        ["textures/c.png", "textures/b.png"]
    );
    assert_eq!(Bake::new(&Recipe::load(home).unwrap()).force(true).run().unwrap().made, 5);
}

#[test]
fn a_missing_file_is_restored_and_an_edit_of_the_same_size_is_noticed() {
    let home = baked();
    let file = home.path().join("assets/textures/c.json");
    let json = fs::read_to_string(&file).unwrap();
    fs::remove_file(&file).unwrap();
    let report = bake(home.path(), RECIPE);
    assert_eq!((report.made, report.written), (1, vec!["textures/c.json".to_owned()]));
    fs::write(&file, json.replace("frames", "FRAMES")).unwrap();
    let error = Bake::new(&Recipe::load(home.path()).unwrap()).run().unwrap_err();
    assert!(error.to_string().contains("--force"));
}

#[test]
fn check_foresees_a_bake_and_changes_nothing() {
    let home = baked();
    let check = |text: &str, out: &str| {
        fs::write(home.path().join("seedkiln.toml"), text).unwrap();
        let report = Bake::new(&Recipe::load(home.path()).unwrap())
            .out(home.path().join(out))
            .check()
            .unwrap();
        [report.written, report.removed]
    };
    assert_eq!(check(RECIPE, "nowhere")[0].len(), 7);
    assert!(!home.path().join("nowhere").exists());
    fs::remove_file(home.path().join("assets/.seedkiln-made")).unwrap();
    assert!(check(RECIPE, "assets").iter().all(Vec::is_empty));
    assert_eq!(
        check(&RECIPE.replace("variants = 2", "variants = 1"), "assets"),
        [vec!["manifest.json", "index.html"], vec!["textures/a-2.png"]]
    );
    assert!(home.path().join("assets/textures/a-2.png").exists());
}
