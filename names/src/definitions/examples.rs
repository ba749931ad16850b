//! Imitates example names with a chain of letters, in which a letter costs its surprise.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use seedkiln_core::SettingError;

use super::Draft;
use crate::NameList;
use crate::engine::{Automaton, END, Limits};
use crate::letters::{folded_entry, is_vowel};

const FEWEST: usize = 3;
const MOST: usize = 20_000;
const DEAREST: usize = 28;
/// Stands before a name's first letter.
const EDGE: char = '\u{1}';
/// Stands for a letter that is forgotten.
const ANY: char = '\u{2}';
/// Bits taken off each letter's surprise, or the cheapest names would all be the shortest.
const REBATE: u32 = 1;
/// Added for a letter that was only seen after the last letter, and not after the last two.
const LEAP: u32 = 3;
/// With more examples than this, there are names enough without such leaps.
const MOST_WITH_LEAPS: usize = 150;

/// The last three letters, oldest first.
type Context = [char; 3];

pub(super) fn draft(list: &NameList, limits: Limits) -> Result<Draft, SettingError> {
    let mut examples: Vec<String> = list.checked(MOST)?.into_iter().map(folded_entry).collect();
    examples.sort_unstable();
    examples.dedup();
    if examples.len() < FEWEST {
        let help = format!("give at least {FEWEST} different names, one a line; 50 do better");
        return Err(SettingError::new("there are too few examples", help));
    }
    let mut lengths: Vec<u32> = examples.iter().map(|name| name.chars().count() as u32).collect();
    lengths.sort_unstable();
    // All but the examples' extremes, unless the settings ask for something else.
    let usual = (lengths[lengths.len() / 8], lengths[lengths.len() - 1 - lengths.len() / 16]);
    let shortest = limits.shortest.unwrap_or(usual.0.min(limits.longest.unwrap_or(u32::MAX)));
    let longest = limits.longest.unwrap_or(usual.1.max(shortest));

    let chain = Chain::new(&examples);
    let automaton = Automaton::explore(([EDGE; 3], 0), |&(context, length), moves| {
        for (letter, cost) in chain.choices(context) {
            if if letter == END { length >= shortest } else { length < longest } {
                moves.push((letter, cost, (chain.after(context, letter), length + 1)));
            }
        }
        Ok(())
    })?;
    let pool = examples.len() as u64 * 4;
    Ok(Draft {
        automaton,
        dearest: DEAREST,
        enough: 1 << 32,
        pool,
        left_out: examples,
        capitals: None,
    })
}

struct Chain {
    /// How often each letter followed each context of one, two or three letters.
    followers: FxHashMap<Context, BTreeMap<char, u32>>,
    /// A context of three letters seen less often would only recite its examples.
    trusted_from: u32,
    leaps: bool,
}

impl Chain {
    fn new(examples: &[String]) -> Self {
        let mut followers: FxHashMap<Context, BTreeMap<char, u32>> = FxHashMap::default();
        for name in examples {
            name.chars().chain([END]).fold([EDGE; 3], |[a, b, c], letter| {
                for context in [[a, b, c], [ANY, b, c], [ANY, ANY, c]] {
                    *followers.entry(context).or_default().entry(letter).or_default() += 1;
                }
                [b, c, letter]
            });
        }
        let trusted_from = 6.max(examples.len() as u32 / 400);
        Self { followers, trusted_from, leaps: examples.len() <= MOST_WITH_LEAPS }
    }

    fn seen(&self, context: Context) -> u32 {
        self.followers.get(&context).map_or(0, |letters| letters.values().sum())
    }

    fn after(&self, [_, b, c]: Context, letter: char) -> Context {
        let whole = [b, c, letter];
        if opens_with_cluster(whole) || self.seen(whole) >= self.trusted_from {
            whole
        } else {
            [ANY, c, letter]
        }
    }

    fn choices(&self, context: Context) -> BTreeMap<char, u8> {
        let [_, b, c] = context;
        let mut choices = BTreeMap::new();
        let leap = self.leaps.then_some(([ANY, ANY, c], LEAP));
        for (known, extra) in [(context, 0), ([ANY, b, c], 2)].into_iter().chain(leap) {
            let seen = self.seen(known);
            for (&letter, &times) in self.followers.get(&known).into_iter().flatten() {
                // A leap must not make a cluster or an ending that no example has.
                let is_safe = match letter {
                    END => is_vowel(b) != is_vowel(c),
                    _ => is_vowel(c) != is_vowel(letter),
                };
                if is_safe || extra == 0 || (extra < LEAP && !opens_with_cluster(context)) {
                    // The half rounds to the nearest bit.
                    let bits = (seen * 3 / (times * 2)).ilog2();
                    choices.entry(letter).or_insert((bits.saturating_sub(REBATE) + extra) as u8);
                }
            }
        }
        choices
    }
}

/// What may follow two consonants inside a word, as f does in Ashford, may not at its start.
fn opens_with_cluster([a, b, c]: Context) -> bool {
    a == EDGE && b != EDGE && !is_vowel(b) && !is_vowel(c)
}
