//! Names that follow from other names, and templates.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use seedkiln_core::{Seed, SettingError};
use seedkiln_names::{NameStyle, NameTemplate, Names, PlanetNaming, RelatedNames};

const BUILT_IN: [&str; 4] = ["person", "hero", "card", "ship"];

fn render(template: &NameTemplate, count: u32) -> Result<Vec<String>, SettingError> {
    template.render(&Names::new(NameStyle::Stellar).count(count), Seed::from("related"))
}

fn only(template: &str, word: &str) -> String {
    render(&NameTemplate::new(template).list("it", [word]), 1).unwrap().remove(0)
}

#[test]
fn planets_and_moons_follow_their_star() {
    let vega = RelatedNames::of("Vega");
    let numerals = vega.planets(PlanetNaming::Numerals, 255);
    assert_eq!([3, 48, 254].map(|at| &numerals[at]), ["Vega IV", "Vega XLIX", "Vega CCLV"]);
    assert_eq!(RelatedNames::of("Vega IV").moons(2), ["Vega IV a", "Vega IV b"]);
    assert!(vega.planets(PlanetNaming::Root, 9).iter().all(|name| !name.contains(' ')));
    for &naming in PlanetNaming::ALL {
        for count in [0, 5, 21, 26, 255] {
            let names = BTreeSet::from_iter(vega.planets(naming, count));
            assert!(
                names.len() == usize::from(count) && names.iter().all(|n| n.starts_with("Vega"))
            );
        }
    }
}

#[test]
fn demonyms_follow_english_habits() {
    let places = [("Arcadia", "Arcadian"), ("Elysium", "Elysian"), ("Norland", "Norlander")];
    for (place, people) in places.into_iter().chain([("Tal 9", "Tal 9"), ("", "")]) {
        assert_eq!(RelatedNames::of(place).demonym(), people);
    }
    for line in render(&NameTemplate::new("{name} {demonym}"), 500).unwrap() {
        let (place, people) = line.split_once(' ').unwrap();
        assert_eq!(RelatedNames::of(place).demonym(), people);
    }
}

#[test]
fn no_listed_word_appears_across_a_join() {
    assert_eq!(RelatedNames::of("Dum").planets(PlanetNaming::Letters, 1), ["Dum I"]);
    assert_eq!(RelatedNames::of("Naz").planets(PlanetNaming::Numerals, 1), ["Naz 1"]);
    assert_eq!(RelatedNames::of("Titan").moons(1), ["Titan I"]);
    assert_eq!(RelatedNames::of("Altaria").demonym(), "Altarese");
    let glued = NameTemplate::new("{l}{r}").list("l", ["cra", "titan"]).list("r", ["pot", "ne"]);
    let kept = BTreeSet::from_iter(render(&glued, 3).unwrap());
    assert!(!kept.contains("crapot") && render(&glued, 4).is_err());

    // A plain search of the list, apart from the matcher that the crate uses.
    let lines = include_str!("../src/blocklist.txt").lines().filter(|line| !line.starts_with('#'));
    let listed = Vec::from_iter(lines.flat_map(str::split_whitespace).map(|w| w.replace('=', "")));
    let mut derived = render(&NameTemplate::new("person"), 4000).unwrap();
    for star in Names::new(NameStyle::Stellar).count(2000).render(Seed::from(1)).unwrap() {
        let related = RelatedNames::of(&star);
        derived.extend(PlanetNaming::ALL.iter().flat_map(|&naming| related.planets(naming, 4)));
        derived.push(related.demonym());
    }
    for name in derived {
        let letters = name.to_lowercase().replace(' ', "");
        assert_eq!(listed.iter().find(|word| letters.contains(*word)), None, "{name}");
    }
}

#[test]
fn articles_and_capitals_suit_the_word() {
    for word in
        ["owl", "hour", "heir", "umber", "unbroken", "unidentified", "X-ray", "8", "11", "MK"]
    {
        assert_eq!(only("a {it}", word), format!("an {word}"));
    }
    for word in ["unicorn", "useful", "eulogy", "one-eyed", "yew", "herald", "U-boat", "110"] {
        assert_eq!(only("of an {it}", word), format!("of a {word}"));
    }
    assert_eq!(only("A {It}", "éclair of the sea-king"), "An Éclair of the Sea-King");
    assert_eq!(only("{IT}!", "ox"), "OX!");
    assert_eq!(only(r"Class A {it} \{\|\}", "ox"), "Class A ox {|}");
    assert_eq!(only(r"Oda \a {it}", "Eva"), "Oda a Eva");
}

#[test]
fn lists_have_no_repeats_and_grow_at_the_end() {
    for template in BUILT_IN.map(NameTemplate::new) {
        let long = render(&template, 30_000).unwrap();
        assert_eq!(BTreeSet::from_iter(long.iter().map(|n| n.to_lowercase())).len(), 30_000);
        assert_eq!(render(&template, 77).unwrap(), long[..77]);
    }
}

#[test]
fn every_combination_comes_once_before_a_template_runs_out() {
    let list = |letter: char, count| (0..count).map(move |number| format!("{letter}{number}"));
    let template = NameTemplate::new("{x} {y} {z} | {x} {x} | {x} {y} {z}");
    let template = template.list("x", list('x', 4)).list("y", list('y', 6)).list("z", list('z', 9));
    let all = 4 * 6 * 9 + 4 * 3;
    assert_eq!(BTreeSet::from_iter(render(&template, all).unwrap()).len(), all as usize);
    let error = render(&template, 10_000_000).unwrap_err();
    assert!(error.key() == "count" && error.message().contains("after 228 of"), "{error}");
}

#[test]
fn a_short_list_uses_no_word_twice_and_people_have_relatives() {
    let cards = render(&NameTemplate::new("{Adjective} {Role} | {Role} {Adjective}"), 70).unwrap();
    assert_eq!(BTreeSet::from_iter(cards.iter().flat_map(|card| card.split(' '))).len(), 140);

    let mut families = BTreeMap::new();
    for person in render(&NameTemplate::new("person"), 600).unwrap() {
        *families.entry(person.split_once(' ').unwrap().1.to_owned()).or_insert(0) += 1;
    }
    assert!((150..300).contains(&families.len()) && families.values().all(|&size| size < 20));
}

#[test]
fn faults_name_their_place() {
    let new = NameTemplate::new;
    for (template, wanted) in [
        (new("{Adjectiv} x"), "template: there is no word list \"Adjectiv\" (at character 1)"),
        (new("é {name"), "never closed (at character 3)"),
        (new("name}"), "closes nothing"),
        (new("{name} || {role}"), "a form is empty"),
        (new("cards"), "not a built-in template"),
        (new(&"{role}".repeat(13)), "too many slots"),
        (new("{x}").list("x", ["a", " "]), "words.x[1]"),
        (new("{x}").list("x", ["a\nb"]), "words.x[0]"),
        (new("{x}").list("x", [""; 0]), "words.x: this list is empty"),
        (new("{x}").list("x", ["a".repeat(201)]), "201 bytes"),
        (new("{name}").list("Name", ["a"]), "words.Name: this name is taken"),
    ] {
        let error = template.check().unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
    assert_eq!(new("card").list("rolle", ["a"]).check().unwrap()[0].key(), "words.rolle");
    assert_eq!(render(&new("{Role}").list("Role", ["cook"]), 1).unwrap(), ["Cook"]);
}

#[test]
fn built_in_templates_are_frozen() {
    let names = Names::new(NameStyle::Classic).count(2000);
    let lists = BUILT_IN.map(|name| NameTemplate::new(name).render(&names, Seed::from(1)).unwrap());
    assert_eq!(Seed::from(lists.concat().join("\n")).to_string(), "0xab2d8a866b15d276");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_template_gives_single_lines_or_an_error(
        template in r"(\{it\}|\{IT\}|\{It\}|\{demonym\}|a |An |[ \n|{}\\éß]){1,8}",
        words in prop::collection::vec("\\PC{1,5}", 1..4),
    ) {
        for word in &words {
            let related = RelatedNames::of(word);
            prop_assert!(!related.demonym().is_empty());
            prop_assert_eq!(related.planets(PlanetNaming::Root, 3).len() + related.moons(2).len(), 5);
        }
        for name in render(&NameTemplate::new(&template).list("it", words), 2).unwrap_or_default() {
            prop_assert!(name.lines().count() == 1 && name.trim() == name, "{:?}", name);
        }
    }
}

#[test]
fn bans_replace_whole_lines_and_leave_the_rest_in_place() {
    for template in BUILT_IN.map(NameTemplate::new) {
        let names = Names::default().count(200);
        let list = |names: Names| template.render(&names, Seed::from(4)).unwrap();
        let free = list(names.clone());
        let word = free[3].rsplit(' ').next().unwrap().to_lowercase();
        let ruled = names.banned([word.to_uppercase()]).reserved([free[10].to_uppercase()]);
        let kept = list(ruled.clone());
        for (before, after) in free.iter().zip(&kept) {
            let offends = |line: &String| line.to_lowercase().contains(&word) || *line == free[10];
            assert!(!offends(after), "{after}");
            assert_eq!(before != after, offends(before), "{before} became {after}");
        }
        assert_eq!(BTreeSet::from_iter(&kept).len(), 200);
        assert_eq!(list(ruled.count(50)), kept[..50]);
    }
}

#[test]
fn bans_leave_a_template_every_other_line_and_then_it_runs_out() {
    let template = NameTemplate::new("{hue} {beast}")
        .list("hue", ["red", "blue", "grey"])
        .list("beast", ["elk", "owl"]);
    let names = Names::default().banned(["blue"]).reserved(["Red Owl"]);
    for seed in (0..20).map(Seed::from) {
        let mut lines = template.render(&names.clone().count(3), seed).unwrap();
        lines.sort();
        assert_eq!(lines, ["grey elk", "grey owl", "red elk"]);
        assert_eq!(template.render(&names.clone().count(4), seed).unwrap_err().key(), "count");
    }
    let hopeless = NameTemplate::new("Blue {name}").render(&names, Seed::from(1));
    assert!(hopeless.unwrap_err().message().contains("after 0 of"));
}
