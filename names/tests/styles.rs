//! The built-in styles, and the options that apply to every style.

use std::collections::{BTreeMap, HashSet};

use rustrict::{CensorStr, Type};
use seedkiln_core::Seed;
use seedkiln_names::{NameStyle, Names};

fn list(names: Names, count: u32) -> Vec<String> {
    names.count(count).render(Seed::from("stars")).unwrap()
}

fn written_styles() -> impl Iterator<Item = NameStyle> {
    NameStyle::ALL.iter().copied().filter(|&style| style != NameStyle::Classic)
}

fn mean_length(names: &[String]) -> f64 {
    names.concat().len() as f64 / names.len() as f64
}

/// The share of the names that have the commonest value of `part`.
fn commonest(names: &[String], part: fn(&str) -> &str) -> f64 {
    let mut counts = BTreeMap::new();
    names.iter().for_each(|name| *counts.entry(part(name)).or_insert(0u32) += 1);
    f64::from(counts.into_values().max().unwrap()) / names.len() as f64
}

#[test]
fn the_styles_are_frozen() {
    let hash = |names: Names| {
        let namer = names.namer(Seed::from("stars")).unwrap();
        let indices = (0..2000).chain((1..500).map(|step| namer.capacity() / 500 * step));
        Seed::from(indices.map(|index| namer.name(index).unwrap()).collect::<String>()).to_string()
    };
    let tongues = (0..8).map(|word| hash(Names::default().tongue(word.to_string())));
    let mut hashes: Vec<String> = written_styles().map(|style| hash(Names::new(style))).collect();
    hashes.push(Seed::from(tongues.collect::<String>()).to_string());
    assert_eq!(
        hashes,
        [
            "0xed83e3408822f632",
            "0x4b806d4e1ea2a32e",
            "0xb01f3cf18d361c0c",
            "0x37df232b5faf345b",
            "0x98f72d064bdf77c3",
            "0xa08e5d17fe1027c5",
            "0x72966bd95b24e07e",
            "0xdad2303a710dd7d9",
            "0xaa156f6bfdc453ea"
        ]
    );
}

#[test]
fn names_differ_and_lead_back_to_their_indices_up_to_the_capacity() {
    for &style in NameStyle::ALL {
        let namer = Names::new(style).namer(Seed::from(3)).unwrap();
        let capacity = namer.capacity();
        let deep = (1..=2000).map(|step| capacity / 2000 * step - 1).chain([capacity - 1]);
        for index in (0..20_000).chain(deep) {
            let name = namer.name(index).unwrap();
            assert_eq!(namer.index(&name.to_uppercase()), Some(index), "{style} {name}");
        }
        assert_eq!((namer.name(capacity), namer.name(u64::MAX)), (None, None));
        for stranger in ["", "\0", "Qqqqq", "Vega\0a", "名前", &"ana".repeat(500)] {
            assert_eq!(namer.index(stranger), None);
        }
    }
}

#[test]
fn a_name_of_another_seed_has_its_own_index_or_none() {
    let namer = Names::default().namer(Seed::from("other")).unwrap();
    let names = list(Names::default(), 1000);
    let found = names.iter().filter_map(|name| Some((namer.index(name)?, name)));
    let found = found.inspect(|&(index, name)| assert_eq!(namer.name(index).as_ref(), Some(name)));
    assert!((400..600).contains(&found.count()), "half are stand-ins");
}

#[test]
fn every_style_holds_ten_million_even_with_bans() {
    let tongues = (0..60).map(|word| Names::default().tongue(word.to_string()));
    for names in written_styles().map(Names::new).chain(tongues) {
        let capacity = names.clone().banned(["zzz"]).namer(Seed::default()).unwrap().capacity();
        assert!(capacity >= 10_000_000, "{names:?}");
    }
    let stars = Names::default().banned(["zzz"]).namer(Seed::default()).unwrap();
    assert!(stars.capacity() > 1_000_000_000);
}

#[test]
fn early_names_are_short_plain_and_varied() {
    for style in written_styles() {
        let names = list(Names::new(style), 10_000);
        let namer = Names::new(style).namer(Seed::from("stars")).unwrap();
        let deep: Vec<String> = (0..500).filter_map(|at| namer.name(9_000_000 + at)).collect();
        assert!(mean_length(&names) + 1.5 < mean_length(&deep), "{style}");
        assert!(style != NameStyle::Stellar || mean_length(&names) <= 8.0);
        assert!(names.concat().chars().all(|c| c.is_ascii_alphabetic() || c == '\''));
        let early = &names[..300];
        assert!(early.iter().map(String::len).collect::<HashSet<_>>().len() >= 4, "{style}");
        assert!(commonest(early, |name| &name[..1]) < 0.25, "{style}");
        // Latin, with its -ius, comes nearest. An invented tongue is known by its few endings.
        let is_invented = style == NameStyle::Invented;
        assert!(is_invented || commonest(early, |name| &name[name.len() - 3..]) < 0.3, "{style}");
        let alike = early.windows(2).filter(|pair| pair[0][..2] == pair[1][..2]);
        assert!(alike.count() < 25, "{style}");
    }
}

#[test]
fn tongues_differ_in_their_letters() {
    let letters = |word: i32| {
        let names = list(Names::default().tongue(word.to_string()), 300).concat().to_lowercase();
        ('a'..='z').filter(|&letter| names.contains(letter)).collect::<String>()
    };
    assert!((0..20).map(letters).collect::<HashSet<_>>().len() >= 19);
}

#[test]
fn no_listed_word_appears_and_an_independent_filter_finds_little() {
    let lists = [include_str!("../src/blocklist.txt"), include_str!("../src/blocklist_later.txt")];
    let lines = lists.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    for style in written_styles() {
        let names = list(Names::new(style), 10_000);
        let text = names.join(" ").to_lowercase().replace('\'', "");
        assert_eq!(words.iter().find(|word| text.contains(word.trim_start_matches('='))), None);
        // It flags 0.36% of real place names as severe.
        let severe = names.iter().filter(|name| name.is(Type::INAPPROPRIATE & Type::SEVERE));
        assert!(severe.count() <= 10, "{style}");
    }
}

#[test]
fn limits_hold_in_every_style() {
    for &style in NameStyle::ALL {
        let initial = list(Names::new(style), 1)[0].chars().next().unwrap();
        let names = Names::new(style).min_length(7).max_length(9).initial(initial);
        let namer = names.namer(Seed::from(1)).unwrap();
        for index in (0..200).chain([namer.capacity() - 1]) {
            let name = namer.name(index).unwrap();
            assert!(name.starts_with(initial) && (7..=9).contains(&name.chars().count()), "{name}");
            assert_eq!(namer.index(&name), Some(index));
        }
    }
}

#[test]
fn bans_rename_only_the_offenders() {
    for &style in NameStyle::ALL {
        let before = list(Names::new(style), 3000);
        let (word, taken) = ("AL", [before[1].to_uppercase(), before[70].clone()]);
        let names = Names::new(style).banned([word]).reserved(taken);
        let namer = names.namer(Seed::from("stars")).unwrap();
        for (index, (old, new)) in before.iter().zip(list(names, 3000)).enumerate() {
            let offends = old.to_uppercase().contains(word) || index == 1 || index == 70;
            assert_eq!(*old != new, offends, "{old} {new}");
            assert!(!new.to_uppercase().contains(word));
            assert_eq!(namer.index(&new), Some(index as u64));
            assert_eq!(namer.index(old).is_none(), offends);
        }
    }
}

#[test]
fn impossible_options_name_their_key() {
    let key = |names: Names| names.render(Seed::default()).unwrap_err().key();
    assert_eq!(key(Names::default().min_length(9).max_length(4)), "min_length");
    assert_eq!(key(Names::default().max_length(1)), "max_length");
    assert_eq!(key(Names::default().initial("ka")), "initial");
    assert_eq!(key(Names::new(NameStyle::Classic).initial("7")), "initial");
    assert_eq!(key(Names::default().banned(["a", "e", "i", "o", "u", "y"])), "banned");
    assert_eq!(key(Names::default().reserved(["Sol", "a\tb"])), "reserved[1]");
    assert_eq!(key(Names::default().tongue("a").pattern("s")), "pattern");
}
