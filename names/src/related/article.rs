//! English articles and capitals.

use super::demonym::is_vowel;

/// Beginnings that are not said as they are spelt, and whether each takes "an". The first that
/// fits is used.
const EXCEPTIONS: [(&str, bool); 2] = [
    ("heir honest honor honour hour unid unim unin yt yg yv", true),
    ("eu ewe once one- ubi uku unanim uni ura uri usa use usu ute uti uto y", false),
];

/// Those that stay in lower case inside a title.
const SMALL_WORDS: [&str; 11] =
    ["a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to"];

/// Whether `text` starts with a vowel sound, as far as its spelling tells.
pub(super) fn takes_an(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let word = text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
    let Some(first) = word.chars().next() else { return false };
    if first.is_ascii_digit() {
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        return first == '8' || digits % 3 == 2 && ["11", "18"].contains(&&word[..2]);
    }
    let is_spelt_out = word.len() == 1 || word.chars().all(|c| c.is_uppercase() && !is_vowel(c));
    if is_spelt_out {
        return "AEFHILMNORSX".contains(first.to_ascii_uppercase());
    }
    let word = word.to_lowercase() + "-";
    let fits = |starts: &str| starts.split(' ').any(|start| word.starts_with(start));
    EXCEPTIONS.iter().find(|(starts, _)| fits(starts)).map_or(is_vowel(first), |&(_, an)| an)
}

/// Adds `text` with a capital on each word, bar small ones after the first.
pub(super) fn push_title(out: &mut String, text: &str) {
    for (at, word) in text.split_inclusive([' ', '-']).enumerate() {
        let mut letters = word.chars();
        if at == 0 || !SMALL_WORDS.contains(&word.trim_end_matches([' ', '-'])) {
            out.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        }
        out.push_str(letters.as_str());
    }
}
