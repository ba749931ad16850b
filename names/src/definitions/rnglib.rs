//! Reads the syllable files of the crate `random_name_generator`, whose library is `rnglib`.

use seedkiln_core::SettingError;
use seedkiln_core::internal::quoted;
use unicode_normalization::char::is_combining_mark;

use super::Draft;
use super::syllables::{self, MOST_SYLLABLES, Syllable};
use crate::name_list::{LONGEST_ENTRY, lines};

pub(super) fn draft(text: &str) -> Result<Draft, SettingError> {
    let (mut first, mut middle, mut last) = (Vec::new(), Vec::new(), Vec::new());
    for (start, line) in lines(text) {
        let end = start + line.len();
        let (list, rest) = match line.split_at_checked(1) {
            Some(("-", rest)) => (&mut first, rest),
            Some(("+", rest)) => (&mut last, rest),
            _ => (&mut middle, line),
        };
        if list.len() == MOST_SYLLABLES {
            let help = format!("give at most {MOST_SYLLABLES} for each position");
            return Err(SettingError::new("there are too many syllables", help).in_text(start..end));
        }
        list.push(syllable(rest, start, end)?);
    }
    for (list, position, mark) in [(&first, "first", '-'), (&last, "last", '+')] {
        if list.is_empty() {
            let message = format!("there is no {position} syllable");
            return Err(SettingError::new(message, format!("add a line such as `{mark}ka`")));
        }
    }
    Ok(syllables::draft(&first, &middle, &last)?)
}

/// Reads what follows the position mark on the line at bytes `start..end`.
fn syllable(text: &str, start: usize, end: usize) -> Result<Syllable, SettingError> {
    let is_letter = |c: char| c.is_alphabetic() || is_combining_mark(c) || c == '\'';
    let mut rules = text.trim_start_matches(is_letter);
    let letters = &text[..text.len() - rules.len()];
    if !(1..=LONGEST_ENTRY).contains(&letters.chars().count()) {
        let help = format!("write 1 to {LONGEST_ENTRY} letters, as in `-ka +c`");
        let message = format!("{} is not a syllable", quoted(text));
        return Err(SettingError::new(message, help).in_text(start..end));
    }
    let mut syllable = Syllable::new(letters);
    while !rules.is_empty() {
        rules = rules.trim_start();
        let at = end - rules.len();
        let (rule, wants_vowel) = match rules.get(..2).map(str::to_ascii_lowercase).as_deref() {
            Some("-v") => (&mut syllable.vowel_before, true),
            Some("-c") => (&mut syllable.vowel_before, false),
            Some("+v") => (&mut syllable.vowel_after, true),
            Some("+c") => (&mut syllable.vowel_after, false),
            _ => {
                let message = format!("{} is not a rule", quoted(rules));
                return Err(SettingError::new(message, "use +v, +c, -v or -c").in_text(at..end));
            }
        };
        if rule.replace(wants_vowel).is_some() {
            let error = SettingError::new("this side already has a rule", "keep one of the two");
            return Err(error.in_text(at..at + 2));
        }
        rules = &rules[2..];
    }
    Ok(syllable)
}
