//! The classic style.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustrict::{CensorStr, Type};
use seedkiln_core::Seed;
use seedkiln_names::{NameStyle, Names};

fn classic(count: u32, ascii: bool, seed: impl Into<Seed>) -> Vec<String> {
    Names::new(NameStyle::Classic).count(count).ascii(ascii).render(seed.into()).unwrap()
}

/// Whether a pattern of C and V splits into exactly `count` syllables.
fn splits_into(pattern: &str, count: u32) -> bool {
    if count == 0 {
        return pattern.is_empty();
    }
    let rests = ["V", "CV", "CVC"].map(|syllable| pattern.strip_prefix(syllable));
    rests.into_iter().flatten().any(|rest| splits_into(rest, count - 1))
}

#[test]
fn the_style_is_frozen() {
    assert_eq!(classic(5, false, "stars").join(" "), "Wäu Vabcudqåvi Xäxoxvål Zäducdih Höwråcäz");
    assert_eq!(classic(5, true, "stars").join(" "), "Peo Qabfupfiwe Siuhiqev Oudutquj Gizupria");
    let many = classic(50_000, false, "stars").join(" ");
    assert_eq!(Seed::from(many).to_string(), "0x5edc7744ebb19312");
}

#[test]
fn names_lead_back_to_their_indices() {
    let namer = Names::new(NameStyle::Classic).namer(Seed::from(2)).unwrap();
    for index in (0..3000).chain((1..1000).map(|step| namer.capacity() / 1000 * step)) {
        assert_eq!(namer.index(&namer.name(index).unwrap().to_uppercase()), Some(index));
    }
}

#[test]
fn half_a_million_names_are_all_different() {
    for ascii in [false, true] {
        let names = classic(500_000, ascii, 7);
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
    }
}

#[test]
fn lengths_follow_the_rule_s_odds() {
    // Three syllables of two letters on average. Two-vowel names (9 chances in 243) are left out.
    let expected = (243.0 * 6.0 - 9.0 * 2.0) / 234.0;
    let letters: usize = classic(234 * 4, false, 3).iter().map(|name| name.chars().count()).sum();
    assert!((letters as f64 / (234.0 * 4.0) - expected).abs() < 1e-9);
}

#[test]
fn every_letter_is_used_and_ascii_drops_only_the_accented() {
    let letters = |ascii| -> HashSet<char> {
        classic(2000, ascii, 1).concat().to_lowercase().chars().collect()
    };
    assert_eq!(letters(true), ('a'..='z').collect());
    assert_eq!(letters(false), ('a'..='z').chain(['ä', 'ö', 'å']).collect());
}

#[test]
fn an_independent_filter_finds_little_that_is_severe() {
    // It flags 0.36% of real place names as severe, so none at all is not the mark.
    let names = classic(20_000, true, "filter");
    let severe = names.iter().filter(|name| name.is(Type::INAPPROPRIATE & Type::SEVERE)).count();
    assert!(severe * 1000 < names.len() * 3, "{severe} of {}", names.len());
    for word in ["fuck", "fuk", "nig", "fag", "cum", "sex", "rape", "nazi", "anal", "tit", "ass"] {
        assert_eq!(names.iter().find(|name| name.to_lowercase().contains(word)), None);
    }
}

#[test]
fn too_many_names_is_an_error_that_gives_the_limit() {
    let error = Names::default().count(u32::MAX).render(Seed::default()).unwrap_err();
    assert_eq!(error.to_string(), "count: 4294967295 is out of range; use 1 to 10000000");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn names_follow_the_rule_and_longer_lists_keep_them(seed: u64, ascii: bool, count in 1..600u32) {
        let names = classic(count, ascii, seed);
        prop_assert_eq!(&names[..], &classic(count + 300, ascii, seed)[..count as usize]);
        for name in names {
            let mut letters = name.chars();
            prop_assert!(letters.next().unwrap().is_uppercase() && letters.all(char::is_lowercase));
            let class = |letter| if "aeiouäöå".contains(letter) { 'V' } else { 'C' };
            let pattern: String = name.to_lowercase().chars().map(class).collect();
            prop_assert!((2..=4).any(|count| splits_into(&pattern, count)), "{}", name);
        }
    }
}
