//! Letter case and accents, one character at a time, so that a name never changes length.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Joins each accent to its letter. macOS and some web pages store the two apart.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// The form in which letters are compared.
pub(crate) fn fold(letter: char) -> char {
    if letter == 'ς' { 'σ' } else { letter.to_lowercase().next().unwrap_or(letter) }
}

pub(crate) fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}

/// The form in which a user's entry is kept.
pub(crate) fn folded_entry(text: &str) -> String {
    folded(&composed(text))
}

/// Leaves alone a letter such as ß, whose capital would not fold back to it.
pub(crate) fn capital(letter: char) -> char {
    letter.to_uppercase().next().filter(|&upper| fold(upper) == letter).unwrap_or(letter)
}

/// Capitalises each word of a folded name.
pub(crate) fn title_case(name: &str) -> String {
    let mut starts_word = true;
    let letters = name.chars().map(|letter| {
        let is_first = std::mem::replace(&mut starts_word, divides_words(letter));
        if is_first { capital(letter) } else { letter }
    });
    with_final_sigmas(letters.collect())
}

/// The same in place, for a name in ASCII.
pub(crate) fn title_case_ascii(mut name: &mut str) {
    while let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
        let Some(divider) = name.bytes().position(|byte| divides_words(byte.into())) else { break };
        name = &mut name[divider + 1..];
    }
}

pub(crate) fn divides_words(letter: char) -> bool {
    matches!(letter, ' ' | '-')
}

pub(crate) fn with_final_sigmas(letters: Vec<char>) -> String {
    let ends_word = |at: usize| !letters.get(at + 1).is_some_and(|next| next.is_alphabetic());
    let shown = |(at, &letter)| if letter == 'σ' && ends_word(at) { 'ς' } else { letter };
    letters.iter().enumerate().map(shown).collect()
}

/// A folded Latin letter without its accent.
pub(crate) fn plain(letter: char) -> char {
    const ACCENTED: [&str; 16] = [
        "aàáâãäåāăąæ",
        "cçćč",
        "dďđð",
        "eèéêëēėęě",
        "gğģ",
        "iìíîïīįı",
        "kķ",
        "lļľł",
        "nñńņň",
        "oòóôõöøōőœ",
        "rŕř",
        "sśşšșß",
        "tţťț",
        "uùúûüūůűų",
        "yýÿ",
        "zźżž",
    ];
    if letter.is_ascii() {
        return letter;
    }
    let family = ACCENTED.iter().find(|family| family.contains(letter));
    family.and_then(|family| family.chars().next()).unwrap_or(letter)
}

/// Whether a folded Latin, Greek or Cyrillic letter is a vowel; y is one.
pub(crate) fn is_vowel(letter: char) -> bool {
    "aeiouyαεηιουωάέήίόύώаеёиоуыэюяіїє".contains(plain(letter))
}
