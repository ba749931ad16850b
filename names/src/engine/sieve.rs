//! Cuts unwanted names out of an automaton, so that none has to be drawn and thrown away.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Automaton, END, TooLarge};
use crate::blocklist::Censor;

/// What the settings ask of every name.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Limits {
    pub(crate) shortest: Option<u32>,
    pub(crate) longest: Option<u32>,
    /// Folded.
    pub(crate) initial: Option<char>,
    pub(crate) ascii: bool,
}

impl Limits {
    pub(crate) fn lengths(&self) -> RangeInclusive<u32> {
        self.shortest.unwrap_or(1)..=self.longest.unwrap_or(u32::MAX)
    }
}

/// Lets through the names that are within limits, not rude and not left out.
pub(crate) struct Sieve {
    limits: Limits,
    /// The names left out, as a trie whose root is 1. Node 0 stands for any other beginning.
    branches: FxHashMap<(u32, char), u32>,
    leaves: FxHashSet<u32>,
}

impl Sieve {
    pub(crate) fn new(limits: Limits, left_out: &[String]) -> Self {
        let mut sieve =
            Self { limits, branches: FxHashMap::default(), leaves: FxHashSet::default() };
        for name in left_out {
            let leaf = name.chars().fold(1, |node, letter| {
                let unused = sieve.branches.len() as u32 + 2;
                *sieve.branches.entry((node, letter)).or_insert(unused)
            });
            sieve.leaves.insert(leaf);
        }
        sieve
    }

    pub(crate) fn sift(&self, names: &Automaton) -> Result<Automaton, TooLarge> {
        let (censor, limits) = (Censor::shared(), self.limits);
        let lengths = limits.lengths();
        // Counting letters multiplies the states, so it stops once no limit depends on it.
        let last_counted = limits.longest.unwrap_or(*lengths.start());
        let start = (Automaton::START, censor.start(), 0, 1);
        Automaton::explore(start, |&(state, heard, length, prefix), moves| {
            for edge in names.edges(state) {
                let (letter, cost) = (edge.letter(), edge.cost() as u8);
                if letter == END {
                    if lengths.contains(&length) && !self.leaves.contains(&prefix) {
                        moves.push((END, cost, start));
                    }
                    continue;
                }
                let fits = length < *lengths.end()
                    && (letter.is_ascii() || !limits.ascii)
                    && (length > 0 || limits.initial.is_none_or(|initial| initial == letter));
                if let Some(heard) = censor.step(heard, letter).filter(|_| fits) {
                    let prefix = self.branches.get(&(prefix, letter)).copied().unwrap_or(0);
                    let length = last_counted.min(length + 1);
                    moves.push((letter, cost, (edge.to, heard, length, prefix)));
                }
            }
            Ok(())
        })
    }
}
