//! The notation of the built-in styles.
//!
//! A name is one `first` part, any number of `middle` parts and one `last`. A line gives a position,
//! a cost and some parts, in which `{b,d}{a,o}` stands for `ba bo da do`. Lines of `joins` list the
//! runs of consonants, or of vowels, that may meet, as in `l+m`. A line `---` begins a family of
//! parts that never mixes with those before it. Lines of `never` list whole names to leave out.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::definitions::Draft;
use crate::engine::{Graph, Label, Node, TooLarge};

const DEAREST: usize = 40;
const POOL: u64 = 4096;
/// See [`Graph::automaton`].
const SLACK: u8 = 7;

pub(super) fn draft(text: &str, enough: u64) -> Result<Draft, TooLarge> {
    let mut graph = Graph::new();
    let mut left_out = Vec::new();
    for family in text.split("\n---").map(Family::read) {
        family.add_to(&mut graph);
        left_out.extend(family.doubled_parts());
        left_out.extend(family.never);
    }
    let automaton = graph.automaton(SLACK)?;
    Ok(Draft { automaton, dearest: DEAREST, enough, pool: POOL, left_out, capitals: None })
}

#[derive(Default)]
struct Family {
    first: Vec<(String, u8)>,
    middle: Vec<(String, u8)>,
    last: Vec<(String, u8)>,
    joins: Vec<String>,
    never: Vec<String>,
}

impl Family {
    fn read(text: &str) -> Self {
        let mut family = Self::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (heading, words) = line.split_once(':').expect("a line has a heading");
            let words = words.split_whitespace().flat_map(expand);
            let Some((position, cost)) = heading.split_once(' ') else {
                if heading == "joins" { &mut family.joins } else { &mut family.never }
                    .extend(words);
                continue;
            };
            let cost: u8 = cost.parse().expect("a cost is a number");
            let parts = match position {
                "first" => &mut family.first,
                "middle" => &mut family.middle,
                _ => &mut family.last,
            };
            // Braces make stutters such as "lal" and "ror".
            let words = words.filter(|word| !stutters(word));
            parts.extend(words.map(|word| (word, cost)));
        }
        family
    }

    /// Names such as "Gorgor", of a part that may both begin and end one.
    fn doubled_parts(&self) -> Vec<String> {
        let first: FxHashSet<&String> = self.first.iter().map(|(part, _)| part).collect();
        let both = self.last.iter().filter(|(part, _)| first.contains(part));
        both.map(|(part, _)| part.repeat(2)).collect()
    }

    fn add_to(&self, graph: &mut Graph) {
        let joins: FxHashSet<_> = self.joins.iter().filter_map(|j| j.split_once('+')).collect();
        let heads: Vec<Edge> = self.middle.iter().chain(&self.last).map(|p| head(&p.0)).collect();
        // Parts that the same parts may follow share a node.
        let mut by_followers: BTreeMap<Vec<bool>, Node> = BTreeMap::new();
        let mut by_tail = BTreeMap::new();
        let mut words = Vec::new();
        for (part, cost) in self.first.iter().chain(&self.middle) {
            let join = *by_tail.entry(tail(part)).or_insert_with_key(|tail| {
                let followers = heads.iter().map(|head| may_meet(tail, head, &joins)).collect();
                *by_followers.entry(followers).or_insert_with(|| graph.node())
            });
            words.push((graph.word(part, join), *cost));
        }
        words.extend(self.last.iter().map(|(part, cost)| (graph.word(part, Graph::FINISH), *cost)));
        let (first, onward) = words.split_at(self.first.len());
        first.iter().for_each(|&(word, cost)| graph.link(Graph::START, Label::Skip, cost, word));
        for (followers, join) in by_followers {
            for (&(word, cost), _) in onward.iter().zip(followers).filter(|(_, follows)| *follows) {
                graph.link(join, Label::Skip, cost, word);
            }
        }
    }
}

fn expand(word: &str) -> Vec<String> {
    let Some((before, rest)) = word.split_once('{') else { return vec![word.to_owned()] };
    let (choices, after) = rest.split_once('}').expect("braces are closed");
    let endings = expand(after);
    choices.split(',').flat_map(|c| endings.iter().map(move |e| [before, c, e].concat())).collect()
}

/// One end of a part.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Edge<'a> {
    /// The vowels, or the consonants, at that end.
    run: &'a str,
    is_vowel: bool,
    /// The nearest consonant to that end; the h of th or sh does not count.
    consonant: Option<char>,
}

/// Our styles write y as a vowel only inside a part or at its end.
fn is_vowel(letter: char) -> bool {
    matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u' | 'y')
}

fn is_marked(letter: &char) -> bool {
    !is_vowel(*letter) && !matches!(letter, 'h' | '\'')
}

fn head(part: &str) -> Edge<'_> {
    let vowel = part.starts_with(is_vowel);
    let run = &part[..part.find(|letter| is_vowel(letter) != vowel).unwrap_or(part.len())];
    Edge { run, is_vowel: vowel, consonant: part.chars().find(is_marked) }
}

fn tail(part: &str) -> Edge<'_> {
    let vowel = part.ends_with(is_vowel);
    let run = &part[part.rfind(|letter| is_vowel(letter) != vowel).map_or(0, |at| at + 1)..];
    Edge { run, is_vowel: vowel, consonant: part.chars().rfind(is_marked) }
}

fn stutters(part: &str) -> bool {
    let is_marked = |letter: u8| is_marked(&letter.into());
    part.as_bytes().windows(3).any(|w| w[0] == w[2] && is_marked(w[0]) && is_vowel(w[1].into()))
}

fn may_meet(tail: &Edge<'_>, head: &Edge<'_>, joins: &FxHashSet<(&str, &str)>) -> bool {
    if tail.is_vowel == head.is_vowel {
        joins.contains(&(tail.run, head.run))
    } else {
        // The same consonant on both sides of a vowel stutters.
        tail.consonant.is_none() || tail.consonant != head.consonant
    }
}
