//! Warns of an asset that is not what its name says: `[creature.slime]` with no type is a horse.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{find_word, quoted, suggest};

use crate::keys::{Flag, KeyInfo};
use crate::kinds::Kind;
use crate::table::name::words_in;

/// `open` holds the keys that neither the asset nor its name has set.
pub(super) fn doubt(kind: &Kind, name: &str, open: Vec<&KeyInfo>) -> Option<SettingError> {
    let key = open.into_iter().find(|key| key.is(Flag::Subject))?;
    let default = key.default()?;
    // A name such as `a`, `x2` or `icons` asks for nothing in particular.
    let is_telling = |word: &&str| {
        word.len() > 1 && !is_same(word.trim_end_matches('s'), kind.name().trim_end_matches('s'))
    };
    let words = Vec::from_iter(words_in(name).filter(is_telling));
    if words.is_empty() {
        return None;
    }
    let words = [&[name], &words[..]].concat();

    let help = match words.iter().find_map(|word| choice_for(kind, word)) {
        Some(fit) if fit.key == key.name() && quoted(fit.word) == default => return None,
        Some(Fit { key, word }) => format!("write {key} = \"{word}\", if that is what you mean"),
        None => words.iter().find_map(|word| other_kind(kind, name, word)).unwrap_or_else(|| {
            let choices = Vec::from_iter(key.choices().iter().map(|choice| choice.word.as_str()));
            format!("set `{}`; {}", key.name(), suggest(name, &choices))
        }),
    };
    let message =
        format!("{} sets no `{}`, so this falls back to {default}", quoted(name), key.name());
    Some(SettingError::new(message, help))
}

/// A choice that a word of a name stands for.
struct Fit {
    key: &'static str,
    word: &'static str,
}

fn choice_for(kind: &Kind, word: &str) -> Option<Fit> {
    let synonym = kind.synonyms().iter().find(|one| find_word(word, one.words, "").is_ok());
    let fit = |word: &str| {
        kind.implied().find_map(|(_, key)| {
            let choice = key.choices().iter().find(|choice| is_same(word, &choice.word))?;
            Some(Fit { key: key.name(), word: &choice.word })
        })
    };
    fit(word).or_else(|| fit(synonym?.choice))
}

/// Advice to use another kind of the same family, which is called `word` or has it as a choice.
fn other_kind(kind: &Kind, name: &str, word: &str) -> Option<String> {
    let mut others = Kind::all()
        .iter()
        .filter(|other| other.family() == kind.family() && other.name() != kind.name());
    if let Some(other) = others.clone().find(|other| is_same(word, other.name())) {
        return Some(format!("the kind `{0}` makes those, as in [{0}.{name}]", other.name()));
    }
    others.find_map(|other| {
        let (Fit { key, word }, other) = (choice_for(other, word)?, other.name());
        Some(format!("the kind `{other}` has {key} = \"{word}\", as in [{other}.{word}]"))
    })
}

fn is_same(word: &str, other: &str) -> bool {
    find_word(word, &[other], "").is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_synonym_leads_to_a_choice() {
        for kind in Kind::all() {
            for word in kind.synonyms().iter().flat_map(|synonyms| synonyms.words) {
                assert!(choice_for(kind, word).is_some(), "{kind:?} {word}");
            }
        }
    }

    #[test]
    fn every_subject_can_be_set_by_a_name_and_has_a_default() {
        for kind in Kind::all() {
            for key in kind.keys().iter().filter(|key| key.is(Flag::Subject)) {
                assert!(kind.implied().any(|(implied, _)| implied.key == key.name()), "{key:?}");
                assert!(key.default().is_some(), "{key:?}");
            }
        }
    }
}
