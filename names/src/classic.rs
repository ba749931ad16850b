//! The syllable rule of Jaime González García's game "Earth That Was", without its duplicates.
//!
//! A name's *shape* is its pattern of consonants and vowels. No name has two shapes, so dealing
//! each shape's spellings from a shuffled deck can never repeat a name, and nothing is stored.
//! Names come in *rounds*, in which each shape takes as many turns as the rule gives it chances.

use std::collections::BTreeMap;

use seedkiln_core::Seed;

use crate::bans::Bans;
use crate::blocklist::Blocklist;
use crate::engine::Limits;
use crate::permutation::Permutation;

const SYLLABLES: [&str; 3] = ["V", "CV", "CVC"];
const VOWELS: [char; 8] = ['a', 'e', 'i', 'o', 'u', 'ä', 'ö', 'å'];
const ASCII_VOWELS: usize = 5;
const CONSONANTS: [char; 21] = [
    'b', 'c', 'd', 'f', 'g', 'h', 'j', 'k', 'l', 'm', 'n', 'p', 'q', 'r', 's', 't', 'v', 'w', 'x',
    'y', 'z',
];
const LONGEST_NAME: usize = 12;

/// Spellings reserved for each turn. A rude one gives way to the next, renaming nothing else.
const SPARES: u64 = 16;

pub(crate) struct Classic {
    /// Longest-lasting first, so the shapes in play in any round are a prefix.
    shapes: Vec<Shape>,
    order: Seed,
    blocklist: &'static Blocklist,
    bans: Option<Bans>,
}

struct Shape {
    /// The letters allowed at each place.
    alphabets: Vec<&'static [char]>,
    /// Turns per round, and those of all the shapes before it.
    turns: u64,
    turns_before: u64,
    /// Rounds until its spellings are spent.
    rounds: u64,
    deck: Permutation,
}

impl Classic {
    pub(crate) fn new(limits: Limits, bans: Option<Bans>, seed: Seed) -> Self {
        let vowels = if limits.ascii { &VOWELS[..ASCII_VOWELS] } else { &VOWELS[..] };
        let mut shapes: Vec<Shape> = chances_of_shapes()
            .into_iter()
            .filter(|(pattern, _)| limits.lengths().contains(&(pattern.len() as u32)))
            .filter_map(|(pattern, turns)| {
                let alphabet = |place: char| if place == 'V' { vowels } else { &CONSONANTS[..] };
                let mut alphabets: Vec<&[char]> = pattern.chars().map(alphabet).collect();
                if let Some(initial) = limits.initial {
                    alphabets[0] = alphabets[0].chunks(1).find(|letter| letter[0] == initial)?;
                }
                let spellings = alphabets.iter().map(|letters| letters.len() as u64).product();
                let deck = Permutation::new(spellings, seed.child(&pattern));
                let rounds = spellings / SPARES / turns;
                Some(Shape { alphabets, turns, turns_before: 0, rounds, deck })
            })
            .collect();
        shapes.sort_by_key(|shape| std::cmp::Reverse(shape.rounds));
        for at in 1..shapes.len() {
            shapes[at].turns_before = shapes[at - 1].turns_before + shapes[at - 1].turns;
        }
        Self { shapes, order: seed.child("order"), blocklist: Blocklist::shared(), bans }
    }

    /// Name number `index`; `None` past the style's end.
    pub(crate) fn name(&self, index: u64) -> Option<String> {
        let (round, turn) = self.round_and_turn(index)?;
        let shape = &self.shapes[self.shapes.partition_point(|s| s.turns_before <= turn) - 1];
        let first_spare = (round * shape.turns + turn - shape.turns_before) * SPARES;
        let mut letters = ['\0'; LONGEST_NAME];
        let letters = &mut letters[..shape.alphabets.len()];
        (first_spare..first_spare + SPARES).find_map(|card| {
            let mut spelling = shape.deck.apply(card);
            for (letter, alphabet) in letters.iter_mut().zip(&shape.alphabets) {
                *letter = alphabet[(spelling % alphabet.len() as u64) as usize];
                spelling /= alphabet.len() as u64;
            }
            let is_banned = |bans: &Bans| bans.broken_rule(&String::from_iter(&*letters)).is_some();
            (!self.blocklist.blocks(letters) && !self.bans.as_ref().is_some_and(is_banned))
                .then(|| letters[0].to_uppercase().chain(letters[1..].iter().copied()).collect())
        })
    }

    pub(crate) fn capacity(&self) -> u64 {
        self.shapes.iter().map(|shape| shape.rounds * shape.turns).sum()
    }

    /// The only index that could have this lower-case name.
    pub(crate) fn index(&self, name: &[char]) -> Option<u64> {
        let (shape, spelling) = self.shapes.iter().find_map(|shape| {
            let places = name.iter().zip(&shape.alphabets).rev();
            let mut places = (name.len() == shape.alphabets.len()).then_some(places)?;
            let spelling = places.try_fold(0, |spelling, (letter, alphabet)| {
                let digit = alphabet.iter().position(|known| known == letter)?;
                Some(spelling * alphabet.len() as u64 + digit as u64)
            })?;
            Some((shape, spelling))
        })?;
        let slot = shape.deck.undo(spelling) / SPARES;
        let (round, turn) = (slot / shape.turns, shape.turns_before + slot % shape.turns);
        let before: u64 = self.shapes.iter().map(|s| s.rounds.min(round) * s.turns).sum();
        let turns = self.shapes.iter().filter(|s| s.rounds > round).map(|s| s.turns).sum();
        (round < shape.rounds)
            .then(|| before + Permutation::new(turns, self.order.nth(round)).undo(turn))
    }

    /// Rounds get shorter as shapes are spent. Each has its own order of turns.
    fn round_and_turn(&self, mut index: u64) -> Option<(u64, u64)> {
        let mut rounds_past = 0;
        for next_spent in self.shapes.iter().rev() {
            let turns = next_spent.turns_before + next_spent.turns;
            let names = (next_spent.rounds - rounds_past) * turns;
            if index < names {
                let round = rounds_past + index / turns;
                let turn = Permutation::new(turns, self.order.nth(round)).apply(index % turns);
                return Some((round, turn));
            }
            index -= names;
            rounds_past = next_spent.rounds;
        }
        None
    }
}

/// Each shape's chances in 243, when 2, 3 and 4 syllables are equally likely and so is each kind.
fn chances_of_shapes() -> BTreeMap<String, u64> {
    let mut chances = BTreeMap::new();
    let mut patterns: Vec<String> = SYLLABLES.map(String::from).to_vec();
    for chance in [9, 3, 1] {
        patterns = patterns.iter().flat_map(|start| SYLLABLES.map(|s| start.clone() + s)).collect();
        for pattern in &patterns {
            *chances.entry(pattern.clone()).or_default() += chance;
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_style_holds_over_a_trillion_names_and_then_ends() {
        for ascii in [false, true] {
            let classic = Classic::new(Limits { ascii, ..Limits::default() }, None, Seed::from(1));
            let capacity = classic.capacity();
            assert!(capacity > 1_000_000_000_000);
            assert!(classic.name(capacity - 1).is_some());
            assert_eq!(classic.name(capacity), None);
            assert_eq!(classic.name(u64::MAX), None);
        }
    }
}
