//! Lays out the hops of every fork that the cheaper names pass.

use super::{Deck, HOP, Hop, Shortcuts, WINDOW};
use crate::engine::lexicon::Fork;
use crate::engine::{Automaton, END, Lexicon};

/// A deal's first million indices draw on about half as many.
const MOST_NAMES: u64 = 1 << 24;
/// 12 MiB of hops and totals.
const MOST_HOPS: usize = 1 << 20;
/// Above every total, with room to add to one.
const UNREACHED: u32 = 1 << 31;
/// The bytes that a name's first hop spells. Few forks start names, so they can afford many hops.
const OPENING: usize = 3;

impl Shortcuts {
    /// Takes in ever dearer names, for as long as they are within the limits.
    pub(crate) fn new(lexicon: &Lexicon) -> Self {
        let mut builder = Builder {
            lexicon,
            widest_letter: lexicon.automaton().letters().map(char::len_utf8).max().unwrap_or(1),
            hops: vec![Hop::default()],
            totals: vec![0],
            total: 1,
            forks: vec![Fork { state: Automaton::FINISH, cost: 0, ways: 1 }],
            first_hops: vec![0],
            numbers: Vec::new(),
        };
        let (mut decks, mut whole_hops, mut names) = (Vec::new(), 1, 0);
        for (cost, ways) in lexicon.sizes().enumerate() {
            names += ways;
            let start = Fork { state: Automaton::START, cost, ways };
            let deck = (names <= MOST_NAMES).then(|| builder.add_deck(start));
            let Some(deck) = deck.flatten() else { break };
            decks.push(deck);
            whole_hops = builder.hops.len();
        }
        let Builder { mut hops, mut totals, .. } = builder;
        hops.truncate(whole_hops);
        hops.shrink_to_fit();
        totals.truncate(whole_hops);
        totals.extend([UNREACHED; WINDOW]);
        totals.shrink_to_fit();
        Self { decks, hops, totals }
    }
}

/// Its methods give `None` when the tables have grown too large.
struct Builder<'a> {
    lexicon: &'a Lexicon,
    /// In bytes.
    widest_letter: usize,
    /// Until their deck is whole, these lead to the numbers of forks.
    hops: Vec<Hop>,
    totals: Vec<u32>,
    total: u32,
    /// In the order met, which numbers them.
    forks: Vec<Fork>,
    /// Of the forks that have their hops.
    first_hops: Vec<u32>,
    /// At `cost * states + state`: that fork's number, or 0 if it has none yet.
    numbers: Vec<u32>,
}

impl Builder<'_> {
    fn add_deck(&mut self, start: Fork) -> Option<Deck> {
        self.numbers.resize((start.cost + 1) * self.lexicon.automaton().states(), 0);
        let first = self.hops.len();
        let total = self.total;
        self.add_hops(start, Hop::default(), OPENING)?;
        let deck = self.deck(first, total);
        while let Some(&fork) = self.forks.get(self.first_hops.len()) {
            self.first_hops.push(self.hops.len() as u32);
            self.add_hops(fork, Hop::default(), 0)?;
        }
        for hop in &mut self.hops[first..] {
            hop.to_and_length = self.first_hops[hop.to() as usize] << 3 | hop.length() as u32;
        }
        Some(deck)
    }

    /// A guide to the hops from `first` on, with a few of them to each entry.
    fn deck(&self, first: usize, total: u32) -> Deck {
        let (names, hops) = (self.total - total, (self.hops.len() - first) as u32);
        let shift = (2 * names).checked_div(hops).map_or(0, u32::ilog2);
        let holder = |rank| self.totals[first..].partition_point(|&sum| sum <= total + rank) - 1;
        let guide = (0..names).step_by(1 << shift).map(|rank| (first + holder(rank)) as u32);
        Deck { total, guide: guide.collect(), shift }
    }

    /// A hop goes on to `opening` bytes, and then for as long as only one ending is left.
    fn add_hops(&mut self, fork: Fork, so_far: Hop, opening: usize) -> Option<()> {
        for (letter, next) in self.lexicon.branches(fork) {
            if letter == END {
                self.add_hop(so_far, 0, 1)?;
                continue;
            }
            let mut hop = so_far;
            hop.to_and_length += letter.encode_utf8(&mut hop.text[so_far.length()..]).len() as u32;
            let has_room = hop.length() + self.widest_letter <= HOP;
            if has_room && (hop.length() < opening || next.ways == 1) {
                self.add_hops(next, hop, opening)?;
            } else {
                let to = self.number(next);
                self.add_hop(hop, to, next.ways as u32)?;
            }
        }
        Some(())
    }

    fn add_hop(&mut self, hop: Hop, to: u32, ways: u32) -> Option<()> {
        self.hops.push(Hop { to_and_length: to << 3 | hop.to_and_length, ..hop });
        self.totals.push(self.total);
        self.total += ways;
        (self.hops.len() <= MOST_HOPS && self.total < UNREACHED).then_some(())
    }

    fn number(&mut self, fork: Fork) -> u32 {
        let at = fork.cost * self.lexicon.automaton().states() + fork.state as usize;
        if self.numbers[at] == 0 {
            self.numbers[at] = self.forks.len() as u32;
            self.forks.push(fork);
        }
        self.numbers[at]
    }
}
