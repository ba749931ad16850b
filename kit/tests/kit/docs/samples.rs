//! The tables of sample names.

use std::fs;

use super::layout::{asset, choices};
use super::{is_updating, root};

/// Fails unless the page's table whose heading is `key` holds the first `count` names of each word.
fn check(page: &str, key: &str, words: Vec<String>, count: usize) {
    let heading = format!("| `{key}` | First names, with `seed = 1` at the top |\n|---|---|\n");
    let rows = String::from_iter(words.iter().map(|word| {
        let names = asset("names", word, &format!("{key} = '{word}'\ncount = {count}")).names();
        format!("| `{word}` | {} |\n", names.unwrap().join(", "))
    }));
    let path = root().join(page);
    let text = fs::read_to_string(&path).unwrap();
    let (before, rest) = text.split_once(&heading).expect("the page has the table's heading");
    let after =
        String::from_iter(rest.split_inclusive('\n').skip_while(|row| row.starts_with('|')));
    let current = format!("{before}{heading}{rows}{after}");
    if current != text {
        assert!(is_updating(), "{page} is stale; run: UPDATE_DOCS=1 cargo test");
        fs::write(path, current).unwrap();
    }
}

#[test]
fn the_sample_names_are_current() {
    check("docs/names/names.md", "style", choices("names", "style"), 7);
    let templates = ["person", "hero", "card", "ship"].map(String::from);
    check("docs/names/related-names.md", "template", templates.into(), 5);
}
