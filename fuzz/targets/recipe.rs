//! Recipes, from their text to each asset's settings. `Recipe::parse` reads no files.

#![no_main]

use seedkiln::{Asset, Diagnostic, Error, Recipe};
use serde::Serialize;
use serde_json::Value;

const MOST_ASSETS: usize = 8;
/// A picture is drawn only if none of these keys is above its bound.
const SMALL: [(&str, u64); 3] = [("size", 24), ("frames", 2), ("upscale", 2)];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(text) = str::from_utf8(input) else { return };
    check_edits(text);
    let recipe = match Recipe::parse(text) {
        Ok(recipe) => recipe,
        Err(error) => return check_error(&error),
    };
    recipe.warnings().iter().take(MOST_ASSETS).for_each(check_diagnostic);
    // Draws that are each fine may clash, and an escape may spell either word.
    let may_clash = ["one_of", "between", "\\"].iter().any(|word| text.contains(word));
    for asset in recipe.assets().take(MOST_ASSETS) {
        let found = recipe.asset(asset.id()).expect("a listed asset is found by its id");
        assert_eq!(found.variant(asset.number()).seed(), asset.seed());
        match settings(&asset) {
            Ok(settings) if is_small_picture(&settings) => check_pages(&asset),
            Ok(_) => {}
            Err(error) if may_clash => check_error(&error),
            Err(error) => panic!("{} does not resolve: {error}", asset.id()),
        }
    }
});

/// A key can be set in any text, or the error says why not; once set, it is there to change.
fn check_edits(text: &str) {
    let Ok(set) = Recipe::set_key(text, "planet.a", "size", "1") else { return };
    assert_eq!(Recipe::set_key(&set, "planet.a", "size", "1").expect("it is set again"), set);
    Recipe::remove_key(&set, "planet.a", "size").expect("it is removed");
}

fn check_error(error: &Error) {
    assert!(!error.diagnostics().is_empty());
    error.diagnostics().iter().take(MOST_ASSETS).for_each(check_diagnostic);
}

fn check_diagnostic(diagnostic: &Diagnostic) {
    assert!(!diagnostic.message().is_empty());
    let shown = diagnostic.to_string();
    if let Some((line, _)) = diagnostic.line_and_column() {
        assert!(shown.contains(&format!("{}:{line}:", Recipe::FILE_NAME)), "{shown}");
    }
}

/// The asset's settings, with the theme, `like` and draws worked in.
fn settings(asset: &Asset) -> Result<Value, Error> {
    macro_rules! by_kind {
        ($($kind:ident)*) => {
            match asset.kind().name() {
                $(name if name.eq_ignore_ascii_case(stringify!($kind)) => {
                    asset.settings::<seedkiln::$kind>().map(as_json)
                })*
                name => panic!("add the kind {name} to this target"),
            }
        };
    }
    by_kind!(
        Drone Song Music Sfx Speech Ambience Speckle Planet Starfield Ship Particles Tile Autotile
        Terrain Wall Backdrop Prop Building Vector Creature Character Monster Animal Card Icon Panel
        Font Logo Atlas Names Galaxy
    )
}

fn as_json(settings: impl Serialize) -> Value {
    serde_json::to_value(settings).expect("settings can be written")
}

fn is_small_picture(settings: &Value) -> bool {
    let is_within = |value: &Value, most: u64| {
        let sides = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        sides.iter().all(|side| side.as_u64().is_some_and(|side| side <= most))
    };
    settings.get("upscale").is_some()
        && settings.get("size").is_some()
        && SMALL.iter().all(|&(key, most)| settings.get(key).is_none_or(|v| is_within(v, most)))
}

fn check_pages(asset: &Asset) {
    let pages = match asset.pages() {
        Ok(pages) => pages,
        // Whether its members fit is known only once they are drawn.
        Err(error) if asset.kind().name() == "atlas" => return check_error(&error),
        Err(error) => panic!("{} was accepted, but cannot be drawn: {error}", asset.id()),
    };
    for page in pages {
        for area in page.frames().iter().map(|frame| frame.area) {
            assert!(area.x + area.width <= page.width() && area.y + area.height <= page.height());
        }
    }
}
