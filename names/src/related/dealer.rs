//! Deals the names of a template, one at a time and never the same twice.

use std::collections::HashSet;

use seedkiln_core::{Random, Seed};

use super::form::{Capitals, Filling, Form, Piece};
use super::{article, demonym, join};
use crate::Namer;

/// A form is given up once it has had this many refusals, plus so many for each name it gave.
/// That bounds the time spent on lists whose combinations nearly all spell the same.
const PATIENCE: (u64, u64) = (10_000, 20);
/// How often a person founds a family, and otherwise how many of the latest are there to join.
const FAMILIES: (f64, usize) = (0.35, 8);
/// An index that few lists reach, and whose names are still short.
const LATE_NAME: u64 = 100_000;

/// Which word one slot takes at each turn of its form.
///
/// Every slot steps through its list at every turn, so words are used evenly. Whenever it would
/// fall back in step with the slots before it, it skips a word, so every combination comes once.
struct Wheel {
    start: u64,
    words: u64,
    /// Turns between skips.
    in_step: u64,
    /// The combinations of this slot and those before it.
    combinations: u64,
}

impl Wheel {
    fn word_at(&self, turn: u64) -> usize {
        let turn = turn % self.combinations;
        ((self.start + turn % self.words + turn / self.in_step % self.words) % self.words) as usize
    }
}

struct Hand<'a> {
    form: &'a Form,
    wheels: Vec<Wheel>,
    turn: u64,
    turns: u64,
    given: u64,
}

impl Hand<'_> {
    fn is_spent(&self) -> bool {
        self.turn >= self.turns || self.turn - self.given > PATIENCE.0 + PATIENCE.1 * self.given
    }
}

pub(super) struct Dealer<'a> {
    hands: Vec<Hand<'a>>,
    /// The hands that have yet to give a name in this round.
    waiting: Vec<usize>,
    lists: Vec<Vec<&'a str>>,
    cast: Cast,
    /// Fingerprints of the names so far.
    seen: HashSet<Seed>,
    random: Random,
    is_reversed: bool,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(
        forms: &'a [Form],
        lists: &'a [(&str, Vec<String>)],
        namer: Namer,
        seed: Seed,
    ) -> Self {
        let shuffled = |(name, words): &'a (&str, Vec<String>)| {
            let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
            seed.child("words").child(name).random().shuffle(&mut words);
            words
        };
        let lists: Vec<_> = lists.iter().map(shuffled).collect();
        let mut uses_so_far = vec![0; lists.len()];
        let mut hand = |form: &'a Form| {
            let (mut wheels, mut combinations, mut is_endless) = (Vec::new(), 1u64, false);
            for filling in form.fillings() {
                let Filling::Word(list) = filling else {
                    is_endless = true;
                    continue;
                };
                // Slots that share a list start far apart in it.
                let uses = forms.iter().flat_map(Form::fillings).filter(|f| *f == filling).count();
                let words = lists[list].len() as u64;
                let start = words * uses_so_far[list] / uses as u64;
                uses_so_far[list] += 1;
                let in_step = combinations.saturating_mul(words / gcd(combinations, words));
                combinations = combinations.saturating_mul(words);
                wheels.push(Wheel { start, words, in_step, combinations });
            }
            let turns = if is_endless { u64::MAX } else { combinations };
            Hand { form, wheels, turn: 0, turns, given: 0 }
        };
        Self {
            hands: forms.iter().map(&mut hand).collect(),
            waiting: Vec::new(),
            lists,
            cast: Cast { namer, next: 0, families: Vec::new(), random: seed.child("kin").random() },
            seen: HashSet::new(),
            random: seed.child("forms").random(),
            is_reversed: false,
        }
    }

    /// Deals first what would otherwise come last, or late.
    pub(super) fn reversed(mut self) -> Self {
        self.cast.next = LATE_NAME.min(self.cast.namer.capacity() / 2);
        Self { is_reversed: true, ..self }
    }

    /// The next name that is wanted. Those that are not count as refusals.
    pub(super) fn next_if(&mut self, mut is_wanted: impl FnMut(&str) -> bool) -> Option<String> {
        loop {
            if self.waiting.is_empty() {
                self.waiting.extend((0..self.hands.len()).filter(|&at| !self.hands[at].is_spent()));
                self.random.shuffle(&mut self.waiting);
            }
            let at = self.waiting.pop()?;
            if let Some(name) = self.next_of(at, &mut is_wanted) {
                return Some(name);
            }
        }
    }

    fn next_of(&mut self, at: usize, is_wanted: &mut impl FnMut(&str) -> bool) -> Option<String> {
        while !self.hands[at].is_spent() {
            let Some(fillings) = self.fill(at) else {
                self.hands[at].turns = 0;
                break;
            };
            let hand = &mut self.hands[at];
            hand.turn += 1;
            let is_new = |name: &String| self.seen.insert(fingerprint(name)) && is_wanted(name);
            if let Some(name) = assemble(hand.form, &fillings).filter(is_new) {
                hand.given += 1;
                return Some(name);
            }
        }
        None
    }

    /// What goes in each slot, or `None` if the style has run out.
    fn fill(&mut self, at: usize) -> Option<Vec<String>> {
        let hand = &self.hands[at];
        let turn = if self.is_reversed { hand.turns - 1 - hand.turn } else { hand.turn };
        let mut wheels = hand.wheels.iter();
        let mut place: Option<String> = None;
        let fill = |filling| match filling {
            Filling::Word(list) => Some(self.lists[list][wheels.next()?.word_at(turn)].into()),
            Filling::Name => Some(place.insert(self.cast.name()?).clone()),
            Filling::Family => self.cast.family(),
            Filling::Demonym => Some(demonym::of(&place.take().or_else(|| self.cast.name())?)),
        };
        hand.form.fillings().map(fill).collect()
    }
}

impl Iterator for Dealer<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.next_if(|_| true)
    }
}

/// The same for a name in any letter case.
pub(super) fn fingerprint(name: &str) -> Seed {
    Seed::default().child(&name.to_lowercase())
}

/// Hands out the style's names, each once.
struct Cast {
    namer: Namer,
    next: u64,
    families: Vec<String>,
    random: Random,
}

impl Cast {
    fn name(&mut self) -> Option<String> {
        self.next += 1;
        self.namer.name(self.next - 1)
    }

    fn family(&mut self) -> Option<String> {
        // A short list should not be all one family.
        if self.families.len() >= 3 && !self.random.chance(FAMILIES.0) {
            return self.random.pick(&self.families).cloned();
        }
        let family = self.name()?;
        if self.families.len() == FAMILIES.1 {
            self.families.remove(0);
        }
        self.families.push(family.clone());
        Some(family)
    }
}

/// `None` if the name would use a word twice, or gain a rude one at a join.
fn assemble(form: &Form, fillings: &[String]) -> Option<String> {
    let is_repeat =
        |at: usize| fillings[..at].iter().any(|w| w.eq_ignore_ascii_case(&fillings[at]));
    if (1..fillings.len()).any(is_repeat) {
        return None;
    }
    let (mut name, mut fillings) = (String::new(), fillings);
    let mut follows_invention = false;
    for piece in &form.pieces {
        let start = name.len();
        match piece {
            Piece::Text(text) => name.push_str(text),
            Piece::Article { is_capital } => {
                name.push(if *is_capital { 'A' } else { 'a' });
                name.push_str(if article::takes_an(fillings.first()?) { "n " } else { " " });
            }
            Piece::Slot(_, capitals) => {
                let word = fillings.split_off_first()?;
                match capitals {
                    Capitals::AsWritten => name.push_str(word),
                    Capitals::Title => article::push_title(&mut name, word),
                    Capitals::All => name.push_str(&word.to_uppercase()),
                }
            }
        }
        // Written words with a space between them are read apart. An invented one may not be.
        let (left, right) = name.split_at(start);
        let is_invented = matches!(piece, Piece::Slot(f, _) if !matches!(f, Filling::Word(_)));
        let is_glued = !left.ends_with(' ') && !right.starts_with(' ');
        if (is_glued || is_invented || follows_invention) && join::is_rude(left, right) {
            return None;
        }
        follows_invention =
            is_invented || follows_invention && !right.contains(char::is_alphabetic);
    }
    Some(name)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
