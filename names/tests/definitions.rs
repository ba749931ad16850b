//! Styles that users define.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;
use seedkiln_names::{NameStyle, NameSyllables, Names};

/// Every name in order, each checked against `index`.
fn all(names: &Names) -> Vec<String> {
    let namer = names.namer(Seed::from(1)).unwrap();
    let name = |index| {
        let name = namer.name(index).unwrap();
        assert_eq!(namer.index(&name), Some(index), "{name}");
        name
    };
    (0..namer.capacity()).map(name).collect()
}

fn sorted(names: &Names) -> String {
    let mut names = all(names);
    names.sort();
    names.join(" ")
}

fn pattern(text: &str) -> Names {
    Names::default().pattern(text)
}

fn syllables(first: &str, middle: &str, last: &str) -> Names {
    Names::default().syllables(NameSyllables::default().first(first).middle(middle).last(last))
}

fn towns() -> Vec<&'static str> {
    "Ashford Bradford Brighton Chester Dartmouth Doncaster Dorchester Falmouth Hereford Kendal \
     Lancaster Ludlow Norwich Oxford Plymouth Preston Stafford Swindon Taunton Warwick Windsor"
        .split(' ')
        .collect()
}

#[test]
fn definitions_are_frozen() {
    let tables = pattern("(x)<s|v|V|c|B|C|i|m|M|D|d>");
    let rnglib = Names::default().rnglib("-ka +c\n-tor\nel -c\nmi\n+on\n+dar -v");
    let lists =
        [tables, rnglib, syllables("a be", "lo ri", "n th"), Names::default().examples(towns())];
    let text = lists.map(|names| all(&names).join(" ")).join("\n");
    assert_eq!(Seed::from(text).to_string(), "0x0f96735f5dc006ea");
}

#[test]
fn a_name_with_two_spellings_counts_once_and_a_definition_beats_the_style() {
    let names = syllables("ka kar", "", "ra a").style(NameStyle::Classic);
    assert_eq!(sorted(&names), "Kaa Kara Karra");
    assert_eq!(sorted(&syllables("b", "o", "l")), "Bl Bol Bool Boool");
}

#[test]
fn a_small_style_starts_with_its_shorter_names() {
    let names = all(&syllables("ba de lo mi", "ra ve", "n l th"));
    let letters = |names: &[String]| names.concat().len();
    assert!(letters(&names[..20]) + 60 < letters(&names[names.len() - 20..]));
}

#[test]
fn rude_words_are_found_across_joins_marks_and_respellings() {
    assert_eq!(sorted(&syllables("fu phü fu' lu", "", "q ck n")), "Fu'n Fun Luck Lun Luq Phün");
}

#[test]
fn other_scripts_work_and_ascii_leaves_them_out() {
    let names = syllables("Жа ζε Mö ka", "", "ς l");
    assert_eq!(sorted(&names), "Kal Kaς Möl Möς Ζεl Ζες Жаl Жаς");
    assert_eq!(sorted(&names.ascii(true)), "Kal");
}

#[test]
fn patterns_follow_the_format() {
    for (text, names) in [
        ("(a<v>)", "Aa Ae Ai Ao Au Ay"),
        ("(ba|ba|do)(|n)|x", "Ba Ban Do Don X"),
        ("x!~(ab)", "XBa"),
        ("x~!(ab)", "XbA"),
        ("x~<(ab)!(el)>!", "XlEba"),
        ("x!(|a)b", "XAb Xb"),
        ("(Mc|mc)!(lean of Ur!)", "McLean of Ur!"),
    ] {
        assert_eq!(sorted(&pattern(text)), names, "{text}");
    }
}

#[test]
fn rnglib_rules_bind_both_neighbours() {
    let file = "\u{feff}-zu +c\r\n-Bel\n\n+olt -C\n+na-v\n+en\n";
    assert_eq!(sorted(&Names::default().rnglib(file)), "Belen Belolt Zuna");
    let file = "-zu\nmek -v +v\n+olt -c\n+da";
    assert_eq!(sorted(&Names::default().rnglib(file)), "Zuda Zumekolt");
}

#[test]
fn imitations_are_new_and_made_of_the_examples_letter_pairs() {
    let examples = towns();
    let names = all(&Names::default().examples(examples.join("\n")));
    assert!(names.len() > 5000, "{}", names.len());
    let text = format!(" {} ", examples.join(" ").to_lowercase());
    for name in names {
        assert!(!examples.contains(&name.as_str()));
        let name = format!(" {}", name.to_lowercase());
        assert!((0..name.len() - 1).all(|at| text.contains(&name[at..at + 2])), "{name}");
    }
}

#[test]
fn a_small_style_loses_only_the_names_that_are_ruled_out() {
    let names = syllables("ba de lo mi", "ra ve", "n l th");
    let before = all(&names);
    let once = all(&names.clone().banned(["dev"]));
    let twice = all(&names.banned(["dev"]).reserved([&before[3]]));
    for (old, new, ruled_out) in [(&before, &once, "Dev"), (&once, &twice, "")] {
        let is_kept = |name: &&String| match ruled_out {
            "" => **name != before[3],
            start => !name.starts_with(start),
        };
        assert_eq!(BTreeSet::from_iter(new), old.iter().filter(is_kept).collect());
        assert!(old.iter().zip(new).all(|(old, new)| old == new || !is_kept(&old)));
    }
}

#[test]
fn errors_give_their_position() {
    let rnglib = |text: &str| Names::default().rnglib(text);
    for (names, key, bytes) in [
        (pattern("s(a<v>"), "pattern", Some(1..2)),
        (pattern("é(a>"), "pattern", Some(4..5)),
        (pattern("s)"), "pattern", Some(1..2)),
        (pattern(&"<".repeat(5000)), "pattern", Some(32..33)),
        (pattern(""), "pattern", None),
        (rnglib("-ka\n+lo +x\n"), "rnglib", Some(8..10)),
        (rnglib("-ka +v +c"), "rnglib", Some(7..9)),
        (rnglib("-ka\n+\n"), "rnglib", Some(4..5)),
        (rnglib("-ka"), "rnglib", None),
        (syllables("ka", "", " "), "syllables.last", None),
        (syllables("ka l\0", "", "n"), "syllables.first", Some(3..5)),
        (Names::default().examples(["Ann", "Bo\u{7}"]), "examples[1]", Some(0..3)),
        (Names::default().examples(["Ann", "ann", "Bo"]), "examples", None),
        (pattern("v"), "count", None),
    ] {
        let error = names.check().unwrap_err();
        assert_eq!((error.key().as_str(), error.text_range()), (key, bytes), "{error}");
    }
}

#[test]
fn a_definition_that_would_compile_too_large_is_refused() {
    let ambiguous = format!("{}(a){}", "(a|b|)".repeat(40), "(a|b)".repeat(30));
    for text in [ambiguous, "s".repeat(12), "s".repeat(5000)] {
        let error = pattern(&text).check().unwrap_err();
        assert!(error.message().contains("too large"), "{error}");
    }
}

fn errs_or_round_trips(names: Names) {
    let Ok(namer) = names.namer(Seed::from(1)) else { return };
    for index in (0..namer.capacity().min(30)).chain([namer.capacity() - 1]) {
        assert_eq!(namer.index(&namer.name(index).unwrap()), Some(index));
    }
    assert!(namer.names_from(0).take(100).eq((0..100).map_while(|index| namer.name(index))));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn syllables_give_exactly_the_names_that_brute_force_does(
        lists in prop::array::uniform3(prop::collection::vec("[dev]{1,3}", 1..4)),
    ) {
        let join = |starts: &[String], ends: &[String]| -> Vec<String> {
            starts.iter().flat_map(|a| ends.iter().map(move |b| format!("{a}{b}"))).collect()
        };
        let (mut starts, mut expected) = (lists[0].clone(), BTreeSet::new());
        for _ in 0..4 {
            expected.extend(join(&starts, &lists[2]));
            starts = join(&starts, &lists[1]);
        }
        let [first, middle, last] = lists.map(|list| list.join(" "));
        let names = sorted(&syllables(&first, &middle, &last)).to_lowercase();
        prop_assert_eq!(names, Vec::from_iter(expected).join(" "));
    }

    #[test]
    fn any_pattern_is_refused_or_works(text in "([svB!~|<>()aKßİς ]|\\(a\\|É\\)){0,7}") {
        errs_or_round_trips(pattern(&text));
    }

    #[test]
    fn any_rnglib_file_is_refused_or_works(text in "-ka\n\\+on\n([-+]?[aékЖ']{0,2} ?([-+][vcé])?\n){0,4}") {
        errs_or_round_trips(Names::default().rnglib(text));
    }

    #[test]
    fn any_examples_are_refused_or_work(examples in prop::collection::vec("[aeKlnİΣ' -]{0,9}", 0..12)) {
        errs_or_round_trips(Names::default().examples(examples));
    }
}
