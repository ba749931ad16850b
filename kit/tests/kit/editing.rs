//! Setting and removing keys in a recipe's text.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln::{Recipe, Seed};
use toml::de::{DeTable, DeValue};

/// Checks an edit with each kind of line end, and with a byte-order mark.
fn assert_edit(before: &str, after: &str, edit: impl Fn(&str) -> Result<String, seedkiln::Error>) {
    let ends = if before.contains('\n') { &["\n", "\r\n", "\r"][..] } else { &["\n"] };
    for (mark, end) in ends.iter().flat_map(|end| [("", end), ("\u{feff}", end)]) {
        let saved = |text: &str| mark.to_owned() + &text.replace('\n', end);
        assert_eq!(edit(&saved(before)).unwrap(), saved(after));
    }
}

#[test]
fn a_key_of_an_asset_is_set_however_its_table_is_written() {
    for (before, after) in [
        ("[a.b]\nk  =  1 # é\nz = 2\n", "[a.b]\nk  =  9 # é\nz = 2\n"),
        ("[a.b]\n'k' = [\n 1, # x\n [2] ] # y\n", "[a.b]\n'k' = 9 # y\n"),
        ("[a.b] # x\n\n# y\n[a.c]\n", "[a.b] # x\nk = 9\n\n# y\n[a.c]\n"),
        ("[a.b]\n  z = '''\n[a.c]\n''' # x", "[a.b]\n  z = '''\n[a.c]\n''' # x\n  k = 9"),
        ("[a]\nb.z = 1\nc.z = 1\n", "[a]\nb.z = 1\nb.k = 9\nc.z = 1\n"),
        ("a.b = {}\n", "a.b = { k = 9 }\n"),
        ("a = { b.z = 1, c = {} }\n", "a = { b.z = 1, b.k = 9, c = {} }\n"),
        ("a = { c = {} }\n", "a = { c = {}, b = { k = 9 } }\n"),
        ("a.b = {\n  z = 1, # x\n}\n", "a.b = {\n  z = 1, # x\n  k = 9,\n}\n"),
        ("# x\n[[a.b.v]]\nk = 1\n", "# x\n[a.b]\nk = 9\n\n[[a.b.v]]\nk = 1\n"),
        ("[a.b]\nk.x = 1\nz = 2\nk.y = 1\n", "[a.b]\nz = 2\nk = 9\n"),
        ("[a.b]\n[[a.b.k]]\nx = 1\n[a.b.k.y]\n[a.c]\n", "[a.b]\nk = 9\n[a.c]\n"),
        ("[a.c]\nv = [{ k = 1 }]", "[a.c]\nv = [{ k = 1 }]\n\n[a.b]\nk = 9\n"),
        ("", "[a.b]\nk = 9\n"),
    ] {
        assert_edit(before, after, |text| Recipe::set_key(text, "a.b", "k", "9"));
    }
}

#[test]
fn the_theme_the_top_and_dotted_keys_are_set() {
    let text = "#:schema s\n# x\n[names.a]\nwords = { p = 1 }\n";
    for (table, key, value, after) in [
        ("", "seed", "7", "#:schema s\nseed = 7\n\n# x\n[names.a]\nwords = { p = 1 }\n"),
        ("theme", "palette", "[\n'red']", &format!("{text}\n[theme]\npalette = [\n'red']\n")),
        ("names.a", "words.bête", "2", &text.replace("1 }", "1, \"bête\" = 2 }")),
    ] {
        assert_edit(text, after, |text| Recipe::set_key(text, table, key, value));
    }
}

#[test]
fn a_key_is_removed_and_its_asset_stays() {
    for (before, after) in [
        ("[a.b]\n# x\nk = [\n1] # y\nz = 2\n", "[a.b]\n# x\nz = 2\n"),
        ("a.b = { k = 1, z = 2 }\n", "a.b = { z = 2 }\n"),
        ("a.b = { z = 2, k = { x = 1 } }\n", "a.b = { z = 2 }\n"),
        ("a.b = { k = 1 }\n", "a.b = { }\n"),
        ("a.b.k = 1\nseed = 2\n", "seed = 2\n\n[a.b]\n"),
        ("[[a.b.k]]\nx = 1\n", "[a.b]\n"),
        ("[a.c]\nk = 1\n", "[a.c]\nk = 1\n"),
    ] {
        assert_edit(before, after, |text| Recipe::remove_key(text, "a.b", "k"));
    }
}

#[test]
fn a_bad_edit_says_why() {
    for (text, key, value, cause) in [
        ("[a.b", "k", "1", "not valid TOML"),
        ("[a.b]", "k", "ice", "not a TOML value"),
        ("[a.b]", "k", "1\nz = 2", "not a TOML value"),
        ("[a.b]", "k", "1 # x", "not a TOML value"),
        ("[a.b]", "k", "", "not a TOML value"),
        ("[a.b]", "k.", "1", "names no table or key"),
        ("[a.b]\nk = 1", "k.x", "1", "a.b.k is not a table"),
        ("[[a.b.k]]\nx = 1", "k.x", "2", "a.b.k is not a table"),
    ] {
        let error = Recipe::set_key(text, "a.b", key, value).unwrap_err().to_string();
        assert!(error.contains(cause), "{text} {key} {value}: {error}");
    }
}

/// Every value that is no table, with its dotted path.
fn values(text: &str) -> Option<Vec<(String, String)>> {
    fn walk(prefix: &str, table: &DeTable<'_>, found: &mut Vec<(String, String)>) {
        for (key, value) in table {
            let path = format!("{prefix}{}", key.get_ref());
            match value.get_ref() {
                DeValue::Table(inner) => walk(&format!("{path}."), inner, found),
                DeValue::Integer(number) => found.push((path, number.to_string())),
                other => found.push((path, other.type_str().to_owned())),
            }
        }
    }
    let mut found = Vec::new();
    walk("", DeTable::parse(text).ok()?.get_ref(), &mut found);
    found.sort();
    Some(found)
}

const LINES: &[&str] = &[
    "",
    "# k = 1",
    "[a]",
    "[a.b]",
    " [ a . 'b' ] # é",
    "[a.c]",
    "[a.b.k]",
    "[[a.b.k]]",
    "[[a.b.v]]",
    "k = 1",
    "z = 2 # }",
    "k.x = 3",
    "b.k = 4",
    "a.b.k = 5",
    "a.b.z = 6",
    "a.c.k = 7",
    "b = {}",
    "b = { z = 1, k.x = 2, k.y = 3 }",
    "a = { b.k = 1 }",
    "a.b = {\nk = 1, # x\nz = 2\n}",
    "b = { z = 1\n, k = 2 }",
    "v = [{ k = 1 },\n[]]",
    "t = '''\n[a.b]\n'''",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_edit_changes_that_key_and_no_other(
        lines in prop::collection::vec(prop::sample::select(LINES), 0..6),
    ) {
        let text = lines.join("\n");
        let Some(mut expected) = values(&text) else { return Ok(()) };
        expected.retain(|(path, _)| !path.starts_with("a.b.k"));
        let removed = Recipe::remove_key(&text, "a.b", "k").unwrap();
        prop_assert_eq!(values(&removed), Some(expected.clone()));
        expected.push(("a.b.k".to_owned(), "9".to_owned()));
        expected.sort();
        prop_assert_eq!(values(&Recipe::set_key(&text, "a.b", "k", "9").unwrap()), Some(expected));
    }
}

#[test]
fn keep_adds_one_line_beside_wide_seeds_scattered_keys_and_mixed_line_ends() {
    let home = tempfile::tempdir().unwrap();
    let (path, seed) = (home.path().join("seedkiln.toml"), Seed::from_bits(7));
    for (head, line, tail) in [
        ("[icon.star]\nseed = 0x8000000000000000\n[icon.coin]\n", "seed", ""),
        (
            "# coins\nicon.coin.size = 16\nicon.star.size = 16\nspeckle.x.size = 8\nicon.coin.upscale = 3\n",
            "icon.coin.seed",
            "",
        ),
        ("[icon.coin]\n", "seed", "[icon.star]\r\nsize = 16\n"),
    ] {
        fs::write(&path, format!("{head}{tail}")).unwrap();
        Recipe::keep(&path, "icon.coin", seed).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            format!("{head}{line} = \"{seed}\"\n{tail}")
        );
    }
}

#[test]
fn keeps_at_once_all_stay() {
    let home = tempfile::tempdir().unwrap();
    let text = String::from_iter((0..8).map(|at| format!("[speckle.s{at}]\n")));
    fs::write(home.path().join("seedkiln.toml"), text).unwrap();
    std::thread::scope(|scope| {
        for at in 0..8 {
            let (folder, id) = (home.path(), format!("speckle.s{at}"));
            scope.spawn(move || Recipe::keep(folder, &id, Seed::from_bits(at)).unwrap());
        }
    });
    let seeds = Vec::from_iter(Recipe::load(home.path()).unwrap().assets().map(|a| a.seed()));
    assert_eq!(seeds, Vec::from_iter((0..8).map(Seed::from_bits)));
}
