//! The recipes that `init` writes. `docs.rs` bakes each of them whole.

use std::collections::BTreeSet;
use std::fs;

use seedkiln::{Engine, Recipe, Seed, Starter};

const GAMES: [Starter; 4] = [Starter::Platformer, Starter::Dungeon, Starter::Farm, Starter::Puzzle];

#[test]
fn each_game_has_all_from_a_title_to_the_sound_of_losing() {
    for starter in GAMES {
        let recipe = Recipe::parse(starter.text()).unwrap();
        for id in ["logo.title", "font.text", "panel.button", "music.victory", "music.defeat"] {
            assert!(recipe.asset(id).is_ok(), "{starter} lacks {id}");
        }
        let kinds = BTreeSet::from_iter(recipe.assets().map(|asset| asset.kind().name()));
        for kind in ["character", "backdrop", "prop", "icon", "particles", "sfx"] {
            assert!(kinds.contains(kind), "{starter} has no {kind}");
        }
    }
}

#[test]
fn another_seed_reaches_every_asset() {
    for starter in GAMES {
        let recipe = Recipe::parse(starter.text()).unwrap();
        let other = recipe.clone().with_seed(Seed::from("another"));
        for (asset, other) in recipe.assets().zip(other.assets()) {
            assert_ne!(asset.seed(), other.seed(), "{starter}: {}", asset.id());
        }
    }
}

#[test]
fn another_palette_reaches_every_picture() {
    let greens = [[15, 56, 15], [48, 98, 48], [139, 172, 15], [155, 188, 15]];
    for starter in GAMES {
        let text = Recipe::set_key(starter.text(), "theme", "palette", "'game-boy'").unwrap();
        let recipe = Recipe::parse(&text).unwrap();
        assert!(recipe.warnings().is_empty(), "{:?}", recipe.warnings());
        for asset in recipe.assets().filter(|it| !it.is_sound() && it.kind().name() != "names") {
            let fits = |pixel: &[u8]| pixel[3] == 0 || greens.iter().any(|it| it == &pixel[..3]);
            let texture = asset.texture().unwrap();
            assert!(texture.rgba().chunks(4).all(fits), "{starter}: {}", asset.id());
        }
    }
}

#[test]
fn every_starter_is_written_with_the_engine_that_is_asked_for() {
    for starter in Starter::ALL {
        let folder = tempfile::tempdir().unwrap();
        let path = starter.write_for(folder.path(), &[Engine::Love]).unwrap();
        assert!(fs::read_to_string(&path).unwrap().contains("[output]\nengine = \"love\""));
        assert!(Recipe::load(path).unwrap().warnings().is_empty(), "{starter}");
    }
}

#[test]
fn the_lines_that_blank_suggests_are_assets() {
    let recipe = Recipe::parse(&Starter::Blank.text().replace("# [", "[")).unwrap();
    assert!(recipe.warnings().is_empty(), "{:?}", recipe.warnings());
    assert!(recipe.assets().count() > 5);
}
