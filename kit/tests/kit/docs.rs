//! Keeps the docs true.

use std::fs;
use std::path::{Path, PathBuf};

use seedkiln::{Bake, KeyInfo, Kind, Recipe, Starter};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The README and every page under `docs`.
fn pages() -> Vec<PathBuf> {
    let (mut pages, mut unread) = (vec![root().join("README.md")], vec![root().join("docs")]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("md".as_ref()) {
            pages.push(path);
        }
    }
    pages
}

fn reference_page() -> String {
    let mut page = "# Kinds and keys\n\n<!-- Generated from the settings types: UPDATE_DOCS=1 cargo test -->\n\n\
        `seedkiln list KIND` prints the same. In Rust, each key is a method of the settings type.\n\
        The main keys come first, in bold.\n"
        .to_owned();
    page += &section("theme", "What makes the assets feel like one game.", Recipe::theme_keys());
    page += &section("output", "How files are written.", Recipe::output_keys());
    page.extend(Kind::all().iter().map(|kind| section(kind.name(), &kind.summary(), kind.keys())));
    page
}

fn section(name: &str, summary: &str, mut keys: Vec<KeyInfo>) -> String {
    let mut text = format!("\n## {name}\n\n{summary}\n\n");
    text += "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
    keys.sort_by_key(|key| !key.is_main());
    for key in &keys {
        let bold = if key.is_main() { "**" } else { "" };
        let takes = Vec::from_iter([key.takes()].into_iter().chain(key.unit())).join(" ");
        let defaults = [key.inherits(), key.default()].into_iter().flatten();
        let default = Vec::from_iter(defaults.map(|value| format!("`{value}`"))).join(", else ");
        let meaning = key.meaning().replace('|', "\\|");
        text += &format!("| {bold}`{}`{bold} | {takes} | {default} | {meaning} |\n", key.name());
    }
    for key in keys.iter().filter(|key| key.is_main()) {
        let choices = key.choices().iter().filter(|choice| !choice.meaning.is_empty());
        let rows =
            String::from_iter(choices.map(|c| format!("| `{}` | {} |\n", c.word, c.meaning)));
        if !rows.is_empty() {
            text += &format!("\n| `{}` | Gives |\n|---|---|\n{rows}", key.name());
        }
    }
    text
}

#[test]
fn the_reference_page_is_current() {
    let path = root().join("docs/reference.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, reference_page()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == reference_page(), "run: UPDATE_DOCS=1 cargo test");
}

#[test]
fn every_starter_and_every_recipe_in_the_docs_bakes_without_a_warning() {
    let mut recipes: Vec<String> =
        Starter::ALL.iter().map(|starter| starter.text().into()).collect();
    for page in pages() {
        let page = fs::read_to_string(page).unwrap();
        let blocks = page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        recipes.extend(blocks.filter(|block| !block.contains("dependencies]")).map(String::from));
    }
    assert!(recipes.len() > Starter::ALL.len() + 2);
    for text in recipes {
        let out = tempfile::tempdir().unwrap();
        let report = Bake::new(&Recipe::parse(&text).unwrap()).out(out.path()).run().unwrap();
        assert!(report.assets > 0 && report.warnings.is_empty(), "{text}\n{:?}", report.warnings);
    }
}

#[test]
fn every_starter_has_forty_assets() {
    for starter in Starter::ALL {
        assert!(Recipe::parse(starter.text()).unwrap().assets().count() >= 40, "{starter}");
    }
}

#[test]
fn the_readme_shows_what_its_first_recipe_bakes() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let recipe = readme.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let pictures = Recipe::parse(recipe)
        .unwrap()
        .assets()
        .map(|asset| asset.texture().unwrap())
        .collect::<Vec<_>>();
    let (sky, sprites) = pictures.split_last().unwrap();
    let cover = image::RgbaImage::from_fn(2 * sky.width(), 2 * sky.height(), |x, y| {
        let (x, y) = (x / 2, y / 2);
        let over = (0..).zip(sprites).find_map(|(at, sprite): (u32, _)| {
            let cell = at * 5 % 12;
            let (left, top) = (
                60 + cell % 6 * 104 - sprite.width() / 2,
                60 + cell / 6 * 104 - sprite.height() / 2,
            );
            sprite.pixel(x.checked_sub(left)?, y.checked_sub(top)?).filter(|pixel| pixel[3] > 0)
        });
        image::Rgba(over.or(sky.pixel(x, y)).unwrap())
    });
    let path = root().join("docs/cover.png");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        cover.save(&path).unwrap();
    }
    assert!(image::open(path).unwrap().to_rgba8() == cover, "run: UPDATE_DOCS=1 cargo test");
}
