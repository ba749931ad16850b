//! A deterministic automaton over letters, with a cost on each.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The letter that ends every name.
pub(crate) const END: char = '\0';

const MOST_STATES: usize = 300_000;
const MOST_EDGES: usize = 3_000_000;

/// Compiling was given up, to bound its time and memory.
#[derive(Debug)]
pub(crate) struct TooLarge;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The cost above the letter's 24 bits, so that edges sort cheapest first.
    cost_and_letter: u32,
}

impl Edge {
    pub(super) fn cost(self) -> usize {
        (self.cost_and_letter >> 24) as usize
    }

    pub(super) fn letter(self) -> char {
        char::from_u32(self.cost_and_letter & 0xff_ffff).unwrap_or(END)
    }
}

/// It may have loops, but none that costs nothing.
pub(crate) struct Automaton {
    /// Where each state's edges begin, and where the last state's end.
    offsets: Vec<u32>,
    edges: Vec<Edge>,
}

impl Automaton {
    /// Where [`END`] leads.
    pub(super) const FINISH: u32 = 0;
    pub(super) const START: u32 = 1;

    /// Numbers every state that `start` leads to. `moves` adds a state's letters, each with its
    /// cost and the next state, which is ignored for [`END`].
    pub(crate) fn explore<S: Clone + Eq + Hash>(
        start: S,
        mut moves: impl FnMut(&S, &mut Vec<(char, u8, S)>) -> Result<(), TooLarge>,
    ) -> Result<Self, TooLarge> {
        let mut numbers = FxHashMap::default();
        numbers.insert(start.clone(), Self::START);
        let mut waiting = std::collections::VecDeque::from([start]);
        let (mut offsets, mut edges, mut found) = (vec![0, 0], Vec::new(), Vec::new());
        while let Some(state) = waiting.pop_front() {
            moves(&state, &mut found)?;
            let first = edges.len();
            for (letter, cost, next) in found.drain(..) {
                let unused = numbers.len() as u32 + 1;
                let to = match letter {
                    END => Self::FINISH,
                    _ => *numbers.entry(next).or_insert_with_key(|next| {
                        waiting.push_back(next.clone());
                        unused
                    }),
                };
                edges.push(Edge { to, cost_and_letter: u32::from(cost) << 24 | letter as u32 });
            }
            edges[first..].sort_unstable_by_key(|edge| edge.cost_and_letter);
            offsets.push(edges.len() as u32);
            if numbers.len() > MOST_STATES || edges.len() > MOST_EDGES {
                return Err(TooLarge);
            }
        }
        Ok(Self::new(offsets, edges))
    }

    /// The same names at the same costs, with one state in place of several that have equal edges.
    /// Going backwards finds most of those that only become equal by it.
    pub(crate) fn merged(mut self) -> Self {
        let mut twins: Vec<u32> = (0..self.states() as u32).collect();
        let mut first_with = FxHashMap::<&[Edge], u32>::default();
        let mut unread = &mut self.edges[..];
        for state in (Self::START as usize + 1..twins.len()).rev() {
            let edges;
            (unread, edges) = unread.split_at_mut(self.offsets[state] as usize);
            edges.iter_mut().for_each(|edge| edge.to = twins[edge.to as usize]);
            twins[state] = *first_with.entry(edges).or_insert(state as u32);
        }
        let kept = || (0..).zip(&twins).filter(|&(state, &twin)| state == twin).map(|pair| pair.0);
        let mut numbers = vec![0; twins.len()];
        kept().zip(0..).for_each(|(state, number)| numbers[state as usize] = number);
        let renumbered =
            |&edge: &Edge| Edge { to: numbers[twins[edge.to as usize] as usize], ..edge };
        let (mut offsets, mut edges) = (vec![0], Vec::new());
        for state in kept() {
            edges.extend(self.edges(state).iter().map(renumbered));
            offsets.push(edges.len() as u32);
        }
        Self::new(offsets, edges)
    }

    fn new(mut offsets: Vec<u32>, mut edges: Vec<Edge>) -> Self {
        offsets.shrink_to_fit();
        edges.shrink_to_fit();
        Self { offsets, edges }
    }

    pub(super) fn states(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.edges.iter().map(|edge| edge.letter()).filter(|&letter| letter != END)
    }

    /// Cheapest first.
    pub(super) fn edges(&self, state: u32) -> &[Edge] {
        let state = state as usize;
        &self.edges[self.offsets[state] as usize..self.offsets[state + 1] as usize]
    }

    /// Every state, after all those that it reaches for free.
    pub(super) fn counting_order(&self) -> Vec<u32> {
        let mut order = Vec::with_capacity(self.states());
        let mut is_seen = vec![false; self.states()];
        let mut stack = Vec::new();
        for root in (0..self.states()).rev() {
            if !std::mem::replace(&mut is_seen[root], true) {
                stack.push((root as u32, 0));
            }
            while let Some((state, at)) = stack.pop() {
                let Some(edge) = self.edges(state).get(at).filter(|edge| edge.cost() == 0) else {
                    order.push(state);
                    continue;
                };
                stack.push((state, at + 1));
                if !std::mem::replace(&mut is_seen[edge.to as usize], true) {
                    stack.push((edge.to, 0));
                }
            }
        }
        order
    }
}
