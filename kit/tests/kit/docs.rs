//! Keeps the docs true.

mod art;
mod layout;
mod links;
mod samples;
mod sounds;

use std::fs;
use std::path::{Path, PathBuf};

use seedkiln::{Bake, KeyInfo, Kind, Recipe, Starter};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn is_updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

/// Every file under `docs`, but for hidden ones that a file browser may leave.
fn files() -> Vec<PathBuf> {
    let (mut files, mut unread) = (Vec::new(), vec![root().join("docs")]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some() {
            files.push(path);
        }
    }
    files
}

/// The README and every page under `docs`.
fn pages() -> impl Iterator<Item = PathBuf> {
    let pages = files().into_iter().filter(|path| path.extension() == Some("md".as_ref()));
    pages.chain([root().join("README.md")])
}

/// The page's blocks of code in one language.
fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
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
    if is_updating() {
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
        let blocks = blocks(&page, "toml");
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
    for starter in Starter::ALL.iter().filter(|&&starter| starter != Starter::Blank) {
        assert!(Recipe::parse(starter.text()).unwrap().assets().count() >= 40, "{starter}");
    }
}

#[test]
fn the_readme_s_first_recipe_is_part_of_the_platformer() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let excerpt = Recipe::parse(blocks(&readme, "toml").next().unwrap()).unwrap();
    let starter = Recipe::parse(Starter::Platformer.text()).unwrap();
    assert!(excerpt.assets().count() >= 5);
    for shown in excerpt.assets() {
        let real = starter.asset(shown.id()).unwrap();
        let same = shown.encode().unwrap().files[0].bytes == real.encode().unwrap().files[0].bytes;
        assert!(same, "{} differs from the starter's", shown.id());
    }
}
