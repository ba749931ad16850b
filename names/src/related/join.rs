//! Finds listed rude words that only appear when two harmless pieces meet.

use crate::blocklist::Censor;

/// No listed word reaches further than this many letters from a join.
const REACH: usize = 12;

fn is_listed(letters: &[char]) -> bool {
    let censor = Censor::shared();
    letters.iter().try_fold(censor.start(), |heard, &letter| censor.step(heard, letter)).is_none()
}

/// Whether a listed word runs from `left` into `right`, whatever spaces or marks lie between.
/// One that lies wholly in either side, as in "Titan", is its writer's choice.
pub(super) fn is_rude(left: &str, right: &str) -> bool {
    let mut letters = ['\0'; 2 * REACH];
    let (mut start, mut end) = (REACH, REACH);
    for letter in nearest_letters(left.chars().rev()) {
        start -= 1;
        letters[start] = letter;
    }
    for letter in nearest_letters(right.chars()) {
        letters[end] = letter;
        end += 1;
    }
    if !is_listed(&letters[start..end]) {
        return false;
    }
    while start < REACH && is_listed(&letters[start..REACH]) {
        start += 1;
    }
    while end > REACH && is_listed(&letters[REACH..end]) {
        end -= 1;
    }
    is_listed(&letters[start..end])
}

/// The same, letter for letter. A numeral is seen but not sounded, so "Vega I" is harmless.
pub(super) fn looks_rude(left: &str, right: &str) -> bool {
    const LISTS: [&str; 2] =
        [include_str!("../blocklist.txt"), include_str!("../blocklist_later.txt")];
    if !is_rude(left, right) {
        return false;
    }
    let (left, right) = (left.to_lowercase().replace(' ', ""), right.to_lowercase());
    let lines = LISTS.iter().flat_map(|list| list.lines()).filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(|word| word.trim_start_matches('=')).any(|word| {
        let mut splits = (1..word.len()).filter_map(|at| word.split_at_checked(at));
        splits.any(|(head, tail)| left.ends_with(head) && right.starts_with(tail))
    })
}

/// In lower case. A digit ends a word for a reader, so it ends these too.
fn nearest_letters(text: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let before_digits = text.take_while(|c| !c.is_numeric());
    before_digits.filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).take(REACH)
}
