//! Assets that share a seed.

use seedkiln::{Recipe, Seed};

const HEARTS: &str = "[icon.heart]\n[icon.empty]\nlike = 'heart'\nseed_of = 'icon.heart'\n";

fn seeds(recipe: &Recipe) -> [Seed; 2] {
    ["icon.heart", "icon.empty"].map(|id| recipe.asset(id).unwrap().seed())
}

fn seeds_in(text: &str) -> [Seed; 2] {
    seeds(&Recipe::parse(text).unwrap())
}

#[test]
fn both_follow_the_root_seed() {
    for root in [1, 2].map(Seed::from) {
        let recipe = Recipe::parse(HEARTS).unwrap().with_seed(root);
        assert_eq!(seeds(&recipe), [root.child("icon.heart"); 2]);
    }
    assert_eq!(seeds_in(&HEARTS.replace("icon.heart'", "heart'")), seeds_in(HEARTS));
}

#[test]
fn keeping_the_source_keeps_both_and_keeping_the_other_parts_them() {
    let kept = |id| seeds_in(&Recipe::set_key(HEARTS, id, "seed", "7").unwrap());
    assert_eq!(kept("icon.heart"), [Seed::from(7); 2]);
    assert_eq!(kept("icon.empty"), [seeds_in(HEARTS)[0], Seed::from(7)]);
}

#[test]
fn like_does_not_copy_it() {
    let recipe = Recipe::parse(&format!("{HEARTS}[icon.third]\nlike = 'empty'")).unwrap();
    assert_eq!(recipe.asset("icon.third").unwrap().seed(), recipe.seed().child("icon.third"));
}

#[test]
fn it_must_name_an_asset_of_its_kind_whose_seed_is_its_own() {
    for (more, expected) in [
        ("[icon.star]\nseed_of = 'icon.haert'", "`icon.heart`"),
        ("[prop.tree]\nseed_of = 'icon.heart'", "not one of the recipe's prop assets"),
        ("[icon.star]\nseed_of = 'empty'", "icon.empty has a `seed_of` too"),
        ("[icon.star]\nseed_of = 'star'", "icon.star has a `seed_of` too"),
        ("[icon.star]\nseed_of = { one_of = ['heart'] }", "seed_of"),
    ] {
        let error = Recipe::parse(&format!("{HEARTS}{more}")).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
