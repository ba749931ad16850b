//! Compares every case with what is stored in `frozen` and `evolving`.

mod evolving;
mod pictures;

use std::collections::BTreeSet;

use seedkiln::{Kind, Recipe};
use seedkiln_golden::Case;

fn lines(cases: &[Case]) -> String {
    cases.iter().map(Case::to_string).collect()
}

/// The lines that are only stored, after `-`, and those that are only made, after `+`.
fn changed_lines(stored: &str, made: &str) -> String {
    let [stored, made] = [stored, made].map(|text| BTreeSet::from_iter(text.lines()));
    let gone = stored.difference(&made).map(|line| format!("- {line}\n"));
    gone.chain(made.difference(&stored).map(|line| format!("+ {line}\n"))).collect()
}

/// Nothing rewrites these hashes, on purpose.
#[test]
fn frozen_output_never_changes() {
    let made = lines(&seedkiln_golden::frozen().unwrap_or_else(|error| panic!("{error}")));
    let changed = changed_lines(include_str!("../../frozen/hashes.txt"), &made);
    assert!(
        changed.is_empty(),
        "frozen output differs from golden/frozen/hashes.txt:\n{changed}\
         Mend the code, unless a case is new: then add its line by hand."
    );
}

#[test]
fn every_kind_has_an_asset_named_after_it() {
    let texts =
        [include_str!("../../frozen/recipe.toml"), include_str!("../../evolving/recipe.toml")];
    let recipes = texts.map(|text| Recipe::parse(text).unwrap_or_else(|error| panic!("{error}")));
    for id in Kind::all().iter().map(|kind| format!("{0}.{0}", kind.name())) {
        let is_there = recipes.iter().any(|recipe| recipe.asset(&id).is_ok());
        assert!(is_there, "add [{id}] to golden/evolving/recipe.toml");
    }
}
