//! The kit lists its exports, so this notices one that was added to a medium's crate alone.

use std::collections::BTreeSet;

/// The type names in a file's `pub use` items, bar the hidden ones.
fn exported(source: &str) -> BTreeSet<&str> {
    let shown = source.split(';').filter(|item| !item.contains("#[doc(hidden)]"));
    let lists = shown.filter_map(|item| Some(item.split_once("pub use ")?.1));
    let words = lists.flat_map(|list| list.split(|c: char| !c.is_alphanumeric()));
    words.filter(|word| word.starts_with(char::is_uppercase)).collect()
}

#[test]
fn the_kit_exports_all_that_each_medium_does() {
    let kit = exported(include_str!("../../src/lib.rs"));
    for source in [
        include_str!("../../../audio/src/lib.rs"),
        include_str!("../../../audio/src/adaptors/mod.rs"),
        include_str!("../../../names/src/lib.rs"),
        include_str!("../../../textures/src/lib.rs"),
    ] {
        let own = exported(source);
        assert!(own.len() >= 3);
        assert_eq!(Vec::from_iter(own.difference(&kit)), [&""; 0]);
    }
}
