//! `UPDATE_GOLDEN=1` rewrites the hashes. A frozen one may change only to correct a fault.

use seedkiln::Kind;

#[test]
fn every_kind_has_its_stored_hashes() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/hashes.txt");
    let made = seedkiln_golden::hashes().unwrap_or_else(|error| panic!("{error}"));
    for kind in Kind::all() {
        assert!(made.contains(&format!("{0}.{0} ", kind.name())), "{kind:?} is not in recipe.toml");
    }
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        std::fs::write(path, &made).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    let changed = Vec::from_iter(made.lines().filter(|line| !stored.contains(line)));
    assert!(changed.is_empty(), "these changed: {changed:#?}");
    assert_eq!(made.lines().count(), stored.lines().count(), "some cases are gone");
}
