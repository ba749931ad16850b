//! Names of a first syllable, some middle ones and a last one.

use seedkiln_core::{SettingError, settings};

use super::Draft;
use crate::NameList;
use crate::engine::{Graph, Label, TooLarge};
use crate::letters::{folded_entry, is_vowel};

pub(super) const MOST_SYLLABLES: usize = 5_000;
const MOST_MIDDLES: usize = 3;

settings! {
    /// A name is one first syllable, up to three middle ones and one last.
    pub struct NameSyllables {
        /// The syllables that begin a name, up to 5,000. Spaces also divide them.
        first: NameList = NameList::default(), from impl Into<NameList>, is main;
        /// The syllables that may come between, if any.
        middle: NameList = NameList::default(), from impl Into<NameList>, is main;
        /// The syllables that end a name.
        last: NameList = NameList::default(), from impl Into<NameList>, is main;
    }
}

impl NameSyllables {
    pub(super) fn draft(&self) -> Result<Draft, SettingError> {
        let read = |key: &str, list: &NameList| {
            let entries = list.checked_words(MOST_SYLLABLES).map_err(|error| error.in_key(key))?;
            if entries.is_empty() && key != "middle" {
                let help = format!("list some, as in {key} = [\"ka\", \"lor\"]");
                let error = SettingError::new(format!("there is no {key} syllable"), help);
                return Err(error.in_key(key));
            }
            Ok(entries.into_iter().map(Syllable::new).collect::<Vec<_>>())
        };
        let (first, middle) = (read("first", &self.first)?, read("middle", &self.middle)?);
        Ok(draft(&first, &middle, &read("last", &self.last)?)?)
    }
}

pub(super) struct Syllable {
    text: String,
    /// Whether the letter before it, and the one after it, must be a vowel or must not be.
    pub(super) vowel_before: Option<bool>,
    pub(super) vowel_after: Option<bool>,
}

/// All that a syllable passes on: whether it ends with a vowel, and its `vowel_after`.
const JOINS: [(bool, Option<bool>); 6] = [
    (false, None),
    (false, Some(false)),
    (false, Some(true)),
    (true, None),
    (true, Some(false)),
    (true, Some(true)),
];

impl Syllable {
    pub(super) fn new(text: &str) -> Self {
        Self { text: folded_entry(text), vowel_before: None, vowel_after: None }
    }

    fn may_follow(&self, (ends_with_vowel, vowel_after): (bool, Option<bool>)) -> bool {
        self.vowel_before.is_none_or(|wanted| wanted == ends_with_vowel)
            && vowel_after.is_none_or(|wanted| wanted == self.text.starts_with(is_vowel))
    }

    fn join(&self) -> usize {
        let own = (self.text.ends_with(is_vowel), self.vowel_after);
        JOINS.iter().position(|&join| join == own).unwrap_or(0)
    }
}

/// Each middle syllable costs 1.
pub(super) fn draft(
    first: &[Syllable],
    middle: &[Syllable],
    last: &[Syllable],
) -> Result<Draft, TooLarge> {
    let mut graph = Graph::new();
    let joins = [(); MOST_MIDDLES + 1].map(|()| JOINS.map(|_| graph.node()));
    for syllable in first {
        let word = graph.word(&syllable.text, joins[0][syllable.join()]);
        graph.link(Graph::START, Label::Skip, 0, word);
    }
    for (middles, nodes) in joins.iter().enumerate() {
        let onward = joins.get(middles + 1).into_iter();
        let onward = onward.flat_map(|next| middle.iter().map(|s| (s, 1, next[s.join()])));
        for (syllable, cost, to) in onward.chain(last.iter().map(|s| (s, 0, Graph::FINISH))) {
            let word = graph.word(&syllable.text, to);
            for (&node, join) in nodes.iter().zip(JOINS) {
                if syllable.may_follow(join) {
                    graph.link(node, Label::Skip, cost, word);
                }
            }
        }
    }
    Draft::whole(&graph, MOST_MIDDLES)
}
