//! A user's own banned words and reserved names.

use std::sync::Arc;

use aho_corasick::AhoCorasick;
use rustc_hash::FxHashMap;
use seedkiln_core::SettingError;

use crate::NameList;
use crate::engine::Limits;
use crate::letters::{composed, folded_entry};

const MOST_BANNED: usize = 10_000;
const MOST_RESERVED: usize = 100_000;

pub(crate) struct Bans {
    words: Arc<AhoCorasick>,
    /// Each reserved name's place in its list.
    names: Arc<FxHashMap<String, usize>>,
}

impl Bans {
    /// `None` if nothing is ruled out.
    pub(crate) fn new(
        banned: &NameList,
        reserved: &NameList,
    ) -> Result<Option<Self>, SettingError> {
        if !banned.is_given() && !reserved.is_given() {
            return Ok(None);
        }
        let words = banned.learnt.get(Limits::default(), || {
            AhoCorasick::new(banned.checked_words(MOST_BANNED)?.into_iter().map(folded_entry))
                .map_err(|error| SettingError::new(error.to_string(), "ban less"))
        });
        let names = reserved.learnt.get(Limits::default(), || {
            let names = reserved.checked(MOST_RESERVED)?.into_iter().map(folded_entry);
            Ok(FxHashMap::from_iter(names.enumerate().rev().map(|(at, name)| (name, at))))
        });
        let words = words.map_err(|error| error.in_key("banned"))?;
        let names = names.map_err(|error| error.in_key("reserved"))?;
        Ok((words.patterns_len() > 0 || !names.is_empty()).then_some(Self { words, names }))
    }

    /// The number of the first rule that a folded name breaks. Banned words count first.
    pub(crate) fn broken_rule(&self, name: &str) -> Option<usize> {
        let name = &*composed(name);
        let word = self.words.find_overlapping_iter(name).map(|hit| hit.pattern().as_usize()).min();
        word.or_else(|| self.names.get(name).map(|at| MOST_BANNED + at))
    }
}
