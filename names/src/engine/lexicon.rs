//! Counts an automaton's names by cost, which turns a rank into a name and back.

use super::{Automaton, END, TooLarge};

/// Leaves room for the shuffles' arithmetic.
const MOST_NAMES: u64 = 1 << 62;
/// 96 MiB of counts.
const MOST_COUNTS: usize = 12 << 20;

pub(crate) struct Lexicon {
    automaton: Automaton,
    /// At `cost * states + state`: the ways to end a name from that state for exactly that cost.
    ways: Vec<u64>,
    states: usize,
}

/// A point in the spelling of a name.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub(super) state: u32,
    /// What is left to spend.
    pub(super) cost: usize,
    /// How many endings cost just that.
    pub(super) ways: u64,
}

impl Lexicon {
    /// Takes in ever dearer names, up to `dearest`, until it has `enough`.
    pub(crate) fn new(automaton: Automaton, dearest: usize, enough: u64) -> Result<Self, TooLarge> {
        let (states, order) = (automaton.states(), automaton.counting_order());
        let (mut ways, mut total) = (Vec::new(), 0u64);
        for cost in 0..=dearest {
            if ways.len() + states > MOST_COUNTS {
                return Err(TooLarge);
            }
            ways.resize((cost + 1) * states, 0u64);
            for &state in &order {
                let affordable = automaton.edges(state).iter().take_while(|e| e.cost() <= cost);
                let is_whole = u64::from(state == Automaton::FINISH && cost == 0);
                ways[cost * states + state as usize] = affordable.fold(is_whole, |sum, edge| {
                    sum.saturating_add(ways[(cost - edge.cost()) * states + edge.to as usize])
                });
            }
            let names = ways[cost * states + Automaton::START as usize];
            if names > MOST_NAMES - total {
                if total == 0 {
                    return Err(TooLarge);
                }
                ways.truncate(cost * states);
                break;
            }
            total += names;
            if total >= enough {
                break;
            }
        }
        ways.shrink_to_fit();
        Ok(Self { automaton, ways, states })
    }

    /// How many names there are of each cost, from 0.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = u64> {
        self.ways.chunks(self.states).map(|ways| ways[Automaton::START as usize])
    }

    fn ways(&self, cost: usize, state: u32) -> u64 {
        self.ways[cost * self.states + state as usize]
    }

    pub(super) fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    /// Each letter that some name takes next, and where it leads, in the order of their ranks.
    pub(super) fn branches(&self, from: Fork) -> impl Iterator<Item = (char, Fork)> {
        let edges = self.automaton.edges(from.state).iter();
        edges.take_while(move |edge| edge.cost() <= from.cost).filter_map(move |edge| {
            let cost = from.cost - edge.cost();
            let ways = self.ways(cost, edge.to);
            (ways > 0).then(|| (edge.letter(), Fork { state: edge.to, cost, ways }))
        })
    }

    /// The folded name at `rank`, which is below the number of names of that cost.
    pub(crate) fn name(&self, mut cost: usize, mut rank: u64) -> String {
        let mut name = String::with_capacity(16);
        let mut edges = self.automaton.edges(Automaton::START).iter();
        // The rank runs out before the edges that cost too much, which come last.
        while let Some(edge) = edges.next() {
            let ways = self.ways(cost - edge.cost(), edge.to);
            if rank >= ways {
                rank -= ways;
            } else if edge.to == Automaton::FINISH {
                break;
            } else {
                name.push(edge.letter());
                cost -= edge.cost();
                edges = self.automaton.edges(edge.to).iter();
            }
        }
        name
    }

    /// A folded name's cost and rank.
    pub(crate) fn rank(&self, name: &str) -> Option<(usize, u64)> {
        let (mut state, mut total, mut path) = (Automaton::START, 0, Vec::new());
        for letter in name.chars().chain([END]) {
            let edges = self.automaton.edges(state);
            let at = edges.iter().position(|edge| edge.letter() == letter)?;
            (state, total) = (edges[at].to, total + edges[at].cost());
            if total * self.states >= self.ways.len() {
                return None;
            }
            path.push((&edges[..at], edges[at].cost()));
        }
        let (mut left, mut rank) = (total, 0);
        for (passed, cost) in path {
            rank += passed.iter().map(|edge| self.ways(left - edge.cost(), edge.to)).sum::<u64>();
            left -= cost;
        }
        Some((total, rank))
    }
}
