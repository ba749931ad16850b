//! `one_of` and `between`: values that each variant draws for itself.

use seedkiln_core::{Seed, SettingError};

use super::reader::Fault;
use super::section::Section;
use super::tree::{Entry, Node, Value};
use crate::keys::{self, KeyInfo};

/// These say which assets and files there are, and are not a generator's.
pub(crate) const NEVER_DRAWN: [&str; 6] =
    ["assets", "encoding", "like", "seed", "seed_of", "variants"];
const MOST_ROUNDS: usize = 4096;

pub(crate) enum Draw<'a> {
    OneOf(&'a [Node]),
    Between(&'a [Node]),
}

/// How every draw in a table is settled.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// By a variant's seed and the key's path.
    Seeded(Seed),
    /// In turn, so that every alternative and both ends come up in some round.
    Round(usize),
}

impl Node {
    pub(crate) fn draw(&self) -> Option<Draw<'_>> {
        let Value::Table(entries) = &self.value else { return None };
        match &entries[..] {
            [Entry { key, node: Node { value: Value::List(items), .. }, .. }] => match &**key {
                "one_of" => Some(Draw::OneOf(items)),
                "between" => Some(Draw::Between(items)),
                _ => None,
            },
            _ => None,
        }
    }

    fn number(&self) -> Option<f64> {
        match self.value {
            Value::Whole(whole) => Some(whole as f64),
            Value::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// How many rounds try every alternative in a section; 0 if it has no draws.
pub(crate) fn rounds(section: &Section) -> Result<usize, Fault> {
    let mut drawable = section.entries.iter().filter(|entry| !NEVER_DRAWN.contains(&&*entry.key));
    drawable.try_fold(0, |most, entry| {
        let rounds = rounds_in(&entry.node).map_err(|fault| fault.map(|e| e.in_key(&entry.key)));
        Ok(most.max(rounds?))
    })
}

pub(crate) fn rounds_in(node: &Node) -> Result<usize, Fault> {
    let most = |nodes: &mut dyn Iterator<Item = &Node>| {
        nodes.map(rounds_in).try_fold(0, |most, rounds| Ok::<_, Fault>(most.max(rounds?)))
    };
    let refuse = |message: &str, help: &str| {
        Err(Fault::from(SettingError::new(message, help)).at(&node.span))
    };
    match (node.draw(), &node.value) {
        (Some(Draw::OneOf([])), _) => {
            refuse("`one_of` has nothing to choose from", "list some values")
        }
        (Some(Draw::OneOf(items)), _) => match items.len() * most(&mut items.iter())?.max(1) {
            rounds @ ..=MOST_ROUNDS => Ok(rounds),
            _ => refuse("there are too many alternatives", &format!("the limit is {MOST_ROUNDS}")),
        },
        (Some(Draw::Between(ends)), _) => {
            match ends.iter().map(Node::number).collect::<Vec<_>>()[..] {
                [Some(low), Some(high)] if low > high => {
                    refuse("the ends of `between` are the wrong way round", "put the smaller first")
                }
                [Some(_), Some(_)] => Ok(2),
                _ => refuse(
                    "`between` takes two numbers",
                    "write { between = [24, 40] }, or use `one_of`",
                ),
            }
        }
        (None, Value::List(items)) => most(&mut items.iter()),
        (None, Value::Table(entries)) => most(&mut entries.iter().map(|entry| &entry.node)),
        _ => Ok(0),
    }
}

/// The section with every draw settled. [`rounds`] must have accepted it.
pub(crate) fn settle(section: &Section, keys: &[KeyInfo], choice: Choice) -> Section {
    let settle = |entry: &Entry| {
        if NEVER_DRAWN.contains(&&*entry.key) {
            return entry.clone();
        }
        Place { keys, key: entry.key.clone(), path: entry.key.clone() }.entry(entry, choice)
    };
    section.with_entries(section.entries.iter().map(settle).collect())
}

struct Place<'a> {
    keys: &'a [KeyInfo],
    /// Such as `voices.gain`.
    key: String,
    /// Such as `voices[1].gain`.
    path: String,
}

impl Place<'_> {
    fn entry(&self, entry: &Entry, choice: Choice) -> Entry {
        Entry {
            key: entry.key.clone(),
            key_span: entry.key_span.clone(),
            node: self.node(&entry.node, choice),
        }
    }

    fn node(&self, node: &Node, choice: Choice) -> Node {
        if node.shared.is_some() {
            return node.clone();
        }
        let value = match (node.draw(), choice, &node.value) {
            (Some(Draw::OneOf(items) | Draw::Between(items)), Choice::Round(round), _) => {
                return self.node(&items[round % items.len()], Choice::Round(round / items.len()));
            }
            (Some(Draw::OneOf(items)), Choice::Seeded(seed), _) => {
                let at = self.seed(seed).random().whole(0..=items.len() as i64 - 1) as usize;
                // A draw inside an alternative must not repeat the number that chose it.
                return self.inside("", &format!("|{at}")).node(&items[at], choice);
            }
            (Some(Draw::Between(ends)), Choice::Seeded(seed), _) => {
                let [low, high] = [0, 1].map(|end: usize| ends[end].number().unwrap_or(0.0));
                let mut random = self.seed(seed).random();
                if keys::find(self.keys, &self.key)
                    .is_some_and(|key| key.value_type().has_whole_numbers())
                {
                    Value::Whole(random.whole(low as i64..=high as i64))
                } else {
                    Value::Number(random.between(low, high).min(high))
                }
            }
            (None, _, Value::List(items)) => {
                let item = |(at, item): (usize, &Node)| {
                    self.inside("", &format!("[{at}]")).node(item, choice)
                };
                Value::List(items.iter().enumerate().map(item).collect())
            }
            (None, _, Value::Table(entries)) => {
                let entry = |entry: &Entry| {
                    let step = format!(".{}", entry.key);
                    self.inside(&step, &step).entry(entry, choice)
                };
                Value::Table(entries.iter().map(entry).collect())
            }
            _ => return node.clone(),
        };
        Node {
            value,
            span: node.span.clone(),
            verbatim: node.verbatim.clone().filter(|_| node.draw().is_none()),
            shared: None,
        }
    }

    fn inside(&self, key: &str, path: &str) -> Self {
        Self { keys: self.keys, key: self.key.clone() + key, path: self.path.clone() + path }
    }

    fn seed(&self, variant: Seed) -> Seed {
        variant.child("draw").child(&self.path)
    }
}
