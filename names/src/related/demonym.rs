//! What the people of a place are called.

use seedkiln_core::Seed;

use super::join;

/// A place's ending, how many of its letters go, and what may follow. The first that fits is used.
const RULES: &[(&str, usize, &[&str])] = &[
    ("land", 0, &["er"]),
    ("burg", 0, &["er"]),
    ("polis", 1, &["tan"]),
    ("ium", 2, &["an"]),
    ("ius", 2, &["an"]),
    ("um", 2, &["an", "ine"]),
    ("us", 2, &["ian", "an"]),
    ("is", 2, &["ian", "ite"]),
    ("es", 2, &["ian"]),
    ("os", 2, &["ian", "ite"]),
    ("ia", 0, &["n"]),
    ("ia", 2, &["ese"]),
    ("ea", 0, &["n"]),
    ("na", 1, &["ese", "ian"]),
    ("a", 0, &["n"]),
    ("a", 1, &["ese", "ite"]),
    ("e", 1, &["ean", "ian", "ite"]),
    ("i", 0, &["an"]),
    ("i", 1, &["ese", "ite"]),
    ("ay", 0, &["an"]),
    ("ey", 0, &["an"]),
    ("y", 1, &["ian"]),
    ("o", 0, &["an", "nian"]),
    ("u", 0, &["vian", "an"]),
    ("an", 0, &["ese", "i", "ite"]),
    ("n", 0, &["ian", "ese", "ite"]),
    ("m", 0, &["ese", "ite"]),
    ("r", 0, &["ian", "an", "i"]),
    ("l", 0, &["ian", "ite", "i"]),
    ("", 0, &["ian", "ite", "i"]),
];

/// Fewer letters than this no longer recall the place.
const SHORTEST_STEM: usize = 3;

pub(super) fn is_vowel(letter: char) -> bool {
    letter.to_lowercase().any(|letter| "aeiouyàáâäåèéêëìíîïòóôöøùúûü".contains(letter))
}

/// The place's name alone picks among the endings, so that it has one demonym everywhere.
pub(super) fn of(place: &str) -> String {
    let letters = place.chars().count();
    let fitting = RULES.iter().filter(|&&(ending, dropped, _)| {
        place.ends_with(ending) && (dropped == 0 || letters >= SHORTEST_STEM + dropped)
    });
    let turn = Seed::from(place).child("demonym").to_bits() as u16 as usize;
    let mut choices = fitting.flat_map(|&(_, dropped, suffixes)| {
        let in_turn = suffixes.iter().cycle().skip(turn % suffixes.len()).take(suffixes.len());
        in_turn.map(move |suffix| (&place[..place.len() - dropped], *suffix))
    });
    let is_word = place.ends_with(char::is_alphabetic);
    match choices.find(|(stem, suffix)| is_word && !join::is_rude(stem, suffix)) {
        Some((stem, suffix)) => [stem, suffix].concat(),
        None => place.to_owned(),
    }
}
