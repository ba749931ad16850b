//! An asset that is not what its name says still bakes, with a warning.

use seedkiln::{Kind, Make, Recipe, Starter};

fn warnings(recipe: &str) -> Vec<String> {
    let recipe = Recipe::parse(recipe).unwrap();
    recipe.warnings().iter().map(|one| format!("{}; {}", one.message(), one.help())).collect()
}

#[test]
fn the_warning_names_what_was_made_and_what_would_fit() {
    for (id, fallback, advice) in [
        ("creature.slime", "horse", ""),
        ("prop.gazebo", "tree", ""),
        ("icon.zeppelin", "sword", "choose from: sword, shield"),
        ("tile.custard", "grass", "set `type`"),
        ("autotile.custard", "grass", "set `inner`"),
        ("particles.custard", "explosion", "set `type`"),
        ("music.battle", "calm", "mood = \"combat\""),
        ("music.game-over", "calm", "sting = \"defeat\""),
        ("creature.wlof", "horse", "did you mean `wolf`?"),
        ("prop.big-boulders", "tree", "type = \"rock\""),
        ("creature.sword", "horse", "[icon.sword]"),
        ("icon.BlackHole", "sword", "[planet.black-hole]"),
        ("prop.enemy-ship", "tree", "[ship.enemy-ship]"),
    ] {
        let [warning] = &warnings(&format!("[{id}]"))[..] else {
            panic!("{id} has no one warning")
        };
        assert!(warning.contains(&format!("falls back to \"{fallback}\"")), "{warning}");
        assert!(warning.starts_with(id) && warning.contains(advice), "{warning}");
    }
}

#[test]
fn the_asset_is_still_the_default_type() {
    let sheet = |keys: &str| {
        let recipe = Recipe::parse(&format!("[creature.slime]\nframes = 1\n{keys}")).unwrap();
        recipe.asset("creature.slime").unwrap().texture().unwrap()
    };
    assert_eq!(sheet(""), sheet("type = 'horse'"));
}

#[test]
fn a_name_that_misleads_nobody_is_left_alone() {
    for recipe in [
        "[planet.home]\n[ship.player]\n[panel.dialog]\n[names.towns]\n[card.ace]",
        "[creature.slime]\ntype = 'horse'\n[creature.ooze]\nlike = 'slime'",
        "[creature.wolf]\n[creature.boss]\nlike = 'wolf'",
        "prop.thing.type = { one_of = ['rock', 'bush'] }",
        "[prop.old-tree]\n[icon.a]\n[icon.x2]\n[icon.icons]\n[particles.particles]",
        "[music.end]\nsting = 'victory'",
    ] {
        assert_eq!(warnings(recipe), [""; 0], "{recipe}");
    }
    for starter in Starter::ALL {
        assert_eq!(warnings(starter.text()), [""; 0], "{starter}");
    }
}

#[test]
fn make_goes_by_the_name_of_its_file() {
    let (folder, icon) = (tempfile::tempdir().unwrap(), Make::new(Kind::named("icon").unwrap()));
    let warnings = |make: &Make, name: &str| make.save(folder.path().join(name)).unwrap().1;
    assert!(warnings(&icon, "zeppelin.png")[0].message().ends_with("falls back to \"sword\""));
    assert!(warnings(&icon, "heart.png").is_empty());
    assert!(warnings(&icon.clone().set("type", "coin"), "prize.png").is_empty());
    assert!(icon.to_bytes().unwrap().1.is_empty());
}
