//! The ways to spell a style's names. One name may have many paths, and costs the least of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Automaton, END, TooLarge};
use crate::letters::{capital, with_final_sigmas};

/// Links followed before compiling is given up.
const MOST_WORK: usize = 8_000_000;

pub(crate) type Node = u32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Label {
    Letter(char),
    Skip,
    /// Begins a stretch of letters.
    Open,
    /// Ends the stretch, and capitalises its ends.
    Close {
        first: bool,
        last: bool,
    },
}

#[derive(Clone, Copy)]
struct Link {
    label: Label,
    cost: u8,
    to: Node,
}

pub(crate) struct Graph {
    links: Vec<Vec<Link>>,
    /// Words that end alike share their nodes, which keeps the automaton small.
    spelt: FxHashMap<(char, Node), Node>,
}

impl Graph {
    pub(crate) const START: Node = 0;
    /// A name is whole when it reaches this node.
    pub(crate) const FINISH: Node = 1;

    pub(crate) fn new() -> Self {
        let end = Link { label: Label::Letter(END), cost: 0, to: 2 };
        Self { links: vec![vec![], vec![end], vec![]], spelt: FxHashMap::default() }
    }

    pub(crate) fn node(&mut self) -> Node {
        self.links.push(Vec::new());
        self.links.len() as Node - 1
    }

    pub(crate) fn link(&mut self, from: Node, label: Label, cost: u8, to: Node) {
        self.links[from as usize].push(Link { label, cost, to });
    }

    /// A new node that leads to `to` alone.
    pub(crate) fn before(&mut self, label: Label, to: Node) -> Node {
        let node = self.node();
        self.link(node, label, 0, to);
        node
    }

    /// The node from which the folded `word` leads to `to`.
    pub(crate) fn word(&mut self, word: &str, to: Node) -> Node {
        word.chars().rev().fold(to, |to, letter| {
            if let Some(&node) = self.spelt.get(&(letter, to)) {
                return node;
            }
            let node = self.before(Label::Letter(letter), to);
            self.spelt.insert((letter, to), node);
            node
        })
    }

    /// The subset construction, with costs (Mohri's): a state holds the nodes that its letters may
    /// have led to, each with what it owes above the cheapest. One that owes over `slack` is
    /// dropped, without which a graph with loops might have no end of states.
    pub(crate) fn automaton(&self, slack: u8) -> Result<Automaton, TooLarge> {
        let mut work = 0;
        let mut least_owed = vec![u8::MAX; self.links.len()];
        let (mut stack, mut visited, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        Automaton::explore(vec![(Self::START, 0u8)], |state, moves| {
            stack.extend_from_slice(state);
            while let Some((node, owed)) = stack.pop() {
                if owed >= least_owed[node as usize] {
                    continue;
                }
                least_owed[node as usize] = owed;
                visited.push(node);
                work += self.links[node as usize].len();
                for link in &self.links[node as usize] {
                    let owed = owed.saturating_add(link.cost);
                    match link.label {
                        Label::Letter(letter) => steps.push((letter, link.to, owed)),
                        _ => stack.push((link.to, owed)),
                    }
                }
            }
            visited.drain(..).for_each(|node| least_owed[node as usize] = u8::MAX);
            steps.sort_unstable();
            steps.dedup_by_key(|&mut (letter, to, _)| (letter, to));
            for alike in steps.chunk_by(|a, b| a.0 == b.0) {
                let cost = alike.iter().map(|step| step.2).min().unwrap_or(0);
                let next = alike.iter().map(|&(_, to, owed)| (to, owed - cost));
                moves.push((alike[0].0, cost, next.filter(|&(_, owed)| owed <= slack).collect()));
            }
            steps.clear();
            if work > MOST_WORK { Err(TooLarge) } else { Ok(()) }
        })
    }

    /// A folded name with a capital first, and those of the first path that spells it.
    pub(crate) fn capitalise(&self, name: &str) -> String {
        let mut letters: Vec<char> = name.chars().collect();
        let mut opened = Vec::new();
        let mut capitals = vec![0];
        for (label, at) in self.path(&letters) {
            match label {
                Label::Open => opened.push(at),
                Label::Close { first, last } => {
                    if let Some(start) = opened.pop().filter(|&start| start < at) {
                        capitals.extend(first.then_some(start));
                        capitals.extend(last.then_some(at - 1));
                    }
                }
                _ => {}
            }
        }
        capitals.into_iter().for_each(|at| letters[at] = capital(letters[at]));
        with_final_sigmas(letters)
    }

    /// Each label on the way, with how many letters came before it.
    fn path(&self, letters: &[char]) -> Vec<(Label, usize)> {
        let mut tried = FxHashSet::default();
        let mut stack = vec![(Self::START, 0, 0)];
        while let Some((node, at, taken)) = stack.last_mut() {
            if *node == Self::FINISH && *at == letters.len() {
                stack.pop();
                break;
            }
            let Some(link) = self.links[*node as usize].get(*taken) else {
                stack.pop();
                continue;
            };
            *taken += 1;
            let next = match link.label {
                Label::Letter(letter) if letters.get(*at) != Some(&letter) => continue,
                Label::Letter(_) => *at + 1,
                _ => *at,
            };
            if tried.insert((link.to, next)) {
                stack.push((link.to, next, 0));
            }
        }
        let label = |node: Node, taken: usize| self.links[node as usize][taken - 1].label;
        stack.into_iter().map(|(node, at, taken)| (label(node, taken), at)).collect()
    }
}
