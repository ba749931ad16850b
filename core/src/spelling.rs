//! Reading words as people type them, and helping when they are misspelt.

use crate::SettingError;

/// Longer text is cut short in messages, and is too far from any word to be a typo.
const LONGEST_SHOWN: usize = 60;

/// Lower case, without the `-`, `_` or spaces that may join a word's parts.
fn folded(word: &str) -> String {
    word.chars()
        .filter(|c| !matches!(c, '-' | '_') && !c.is_whitespace())
        .flat_map(char::to_lowercase)
        .collect()
}

/// A number with its noun, as in "1 beat" and "1.5 beats". The plural must be the noun and an s.
pub fn counted(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A user's text in quotes, made safe and short enough for a terminal.
pub fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for (count, c) in text.chars().enumerate() {
        if count == LONGEST_SHOWN {
            shown.push_str("...");
            break;
        } else if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown + "\""
}

/// The choice that `word` is most likely a slip for.
fn nearest<'a>(word: &str, choices: &[&'a str]) -> Option<&'a str> {
    let word = folded(word);
    if word.is_empty() || word.len() > LONGEST_SHOWN {
        return None;
    }
    let slips_allowed = word.len().div_ceil(3);
    choices
        .iter()
        .filter_map(|&choice| {
            let plain = folded(choice);
            let slips = strsim::osa_distance(&word, &plain);
            let is_part = word.len() >= 3 && (plain.contains(&word) || word.starts_with(&plain));
            (slips <= slips_allowed || is_part).then_some((slips, choice))
        })
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, choice)| choice)
}

/// Help for an unknown `word`: the nearest spelling, if any is near, and the choices.
pub fn suggest(word: &str, choices: &[&str]) -> String {
    const MOST_LISTED: usize = 40;
    let listed = match choices.len() {
        0 => "there is nothing to choose from".to_owned(),
        1..=MOST_LISTED => format!("choose from: {}", choices.join(", ")),
        _ => format!("choose from: {}, ...", choices[..MOST_LISTED].join(", ")),
    };
    match nearest(word, choices) {
        Some(choice) => format!("did you mean `{choice}`? ({listed})"),
        None => listed,
    }
}

/// The position of `word` among `choices`, in any letter case and with any joiner.
/// `what` names the choice in the error, as in "a wave".
pub fn find_word(word: &str, choices: &[&str], what: &str) -> Result<usize, SettingError> {
    let plain = folded(word);
    choices.iter().position(|choice| folded(choice) == plain).ok_or_else(|| {
        SettingError::new(format!("{} is not {what}", quoted(word)), suggest(word, choices))
    })
}

/// The error for text that is none of the forms that a key takes.
pub fn misfit(text: &str, expected: &str) -> SettingError {
    SettingError::new(format!("{} does not fit here", quoted(text)), format!("write {expected}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: [&str; 4] = ["size", "sawtooth", "gas-giant", "sample_rate"];

    #[test]
    fn words_are_read_in_any_case_and_with_any_joiner() {
        for word in ["gas-giant", "Gas Giant", "GAS_GIANT", "gasGiant", " gas-giant "] {
            assert_eq!(find_word(word, &KEYS, "a key"), Ok(2));
        }
        assert!(find_word("gas", &KEYS, "a key").is_err());
    }

    #[test]
    fn slips_and_parts_of_words_get_a_suggestion_but_strangers_do_not() {
        assert_eq!(nearest("sise", &KEYS), Some("size"));
        assert_eq!(nearest("szie", &KEYS), Some("size"));
        assert_eq!(nearest("saw", &KEYS), Some("sawtooth"));
        assert_eq!(nearest("rate", &KEYS), Some("sample_rate"));
        assert_eq!(nearest("banana", &KEYS), None);
    }

    #[test]
    fn quoted_text_cannot_steer_or_flood_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J"), "\"a\\u{1b}[2J\"");
        assert!(quoted(&"é".repeat(1000)).chars().count() < 70);
    }
}
