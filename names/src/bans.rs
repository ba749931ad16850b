//! A user's own banned words and reserved names.

use aho_corasick::AhoCorasick;
use rustc_hash::FxHashMap;
use seedkiln_core::SettingError;

use crate::NameList;
use crate::letters::folded;

const MOST_BANNED: usize = 10_000;
const MOST_RESERVED: usize = 100_000;

pub(crate) struct Bans {
    words: AhoCorasick,
    /// Each reserved name's place in its list.
    names: FxHashMap<String, usize>,
}

impl Bans {
    /// `None` if nothing is ruled out.
    pub(crate) fn new(
        banned: &NameList,
        reserved: &NameList,
    ) -> Result<Option<Self>, SettingError> {
        let banned = banned.checked_words(MOST_BANNED).map_err(|error| error.in_key("banned"))?;
        let reserved = reserved.checked(MOST_RESERVED).map_err(|error| error.in_key("reserved"))?;
        if banned.is_empty() && reserved.is_empty() {
            return Ok(None);
        }
        let words = AhoCorasick::new(banned.into_iter().map(folded))
            .map_err(|error| SettingError::new(error.to_string(), "ban less").in_key("banned"))?;
        let names = reserved.into_iter().map(folded).enumerate().rev();
        Ok(Some(Self { words, names: names.map(|(at, name)| (name, at)).collect() }))
    }

    /// The number of the first rule that a folded name breaks. Banned words count first.
    pub(crate) fn broken_rule(&self, name: &str) -> Option<usize> {
        let word = self.words.find_overlapping_iter(name).map(|hit| hit.pattern().as_usize()).min();
        word.or_else(|| self.names.get(name).map(|at| MOST_BANNED + at))
    }
}
