//! A cursor over the words of a statement, and what the parser knows of the figure so far.

use super::scope::Scope;
use crate::color::inks::Tone;
use crate::draw::data::Line;

/// Something that a figure file says, ready to be worked out for a seed.
pub(super) type Expression<T> = Box<dyn Fn(&Scope<'_>) -> T + Send + Sync>;
pub(super) type Parsed<T> = Result<T, String>;

/// What a name stands for.
#[derive(Clone, PartialEq)]
pub(super) enum Sort {
    Number,
    Paint,
    Shape,
    /// One of these words.
    Choice(Vec<&'static str>),
}

/// What a letter of `pixels` stands for.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub(super) character: char,
    pub(super) paint: &'static str,
    pub(super) tone: Tone,
    pub(super) is_outlined: bool,
}

#[derive(Default)]
pub(super) struct Parser {
    /// What is left of the statement, the next word last.
    words: Vec<&'static str>,
    /// The line being read, for an error.
    pub(super) line: usize,
    pub(super) names: Vec<(&'static str, Sort)>,
    pub(super) letters: Vec<Letter>,
    /// The figures that this one uses.
    pub(super) used: Vec<&'static str>,
    choices: u64,
}

impl Parser {
    /// Starts on a line.
    pub(super) fn read(&mut self, line: &Line) {
        self.line = line.number;
        self.read_text(line.text);
    }

    pub(super) fn read_text(&mut self, text: &'static str) {
        self.words = split(text).rev().collect();
    }

    /// Takes the lines under a statement as more of its words.
    pub(super) fn continue_with(&mut self, lines: &[Line]) {
        for line in lines {
            self.words.splice(0..0, split(line.text).rev());
            self.continue_with(&line.children);
        }
    }

    pub(super) fn peek(&self) -> &'static str {
        self.words.last().copied().unwrap_or_default()
    }

    pub(super) fn word(&mut self) -> Parsed<&'static str> {
        self.words.pop().ok_or_else(|| "the line ends too soon".to_owned())
    }

    /// Passes over `word` if it is next.
    pub(super) fn takes(&mut self, word: &str) -> bool {
        self.words.pop_if(|next| *next == word).is_some()
    }

    pub(super) fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.takes(word) { Ok(()) } else { Err(self.unexpected(&format!("`{word}`"))) }
    }

    pub(super) fn end(&self) -> Parsed<()> {
        if self.words.is_empty() { Ok(()) } else { Err(self.unexpected("the end of the line")) }
    }

    pub(super) fn unexpected(&self, wanted: &str) -> String {
        format!("expected {wanted}, not `{}`", self.peek())
    }

    /// A number that is written out.
    pub(super) fn literal(&mut self) -> Parsed<f32> {
        let number = literal(self.peek()).ok_or_else(|| self.unexpected("a number"))?;
        self.word().map(|_| number)
    }

    pub(super) fn sort_of(&self, name: &str) -> Option<&Sort> {
        self.names.iter().rfind(|(known, _)| *known == name).map(|(_, sort)| sort)
    }

    /// The number for a new seeded choice.
    pub(super) fn new_choice(&mut self) -> u64 {
        self.choices += 1;
        self.choices
    }

    /// One or more of `item` between `|`, of which the seed picks one.
    pub(super) fn alternatives<T: 'static>(
        &mut self,
        item: fn(&mut Self) -> Parsed<Expression<T>>,
    ) -> Parsed<Expression<T>> {
        let mut items = vec![item(self)?];
        while self.takes("|") {
            items.push(item(self)?);
        }
        if items.len() == 1 {
            return Ok(items.remove(0));
        }
        let choice = self.new_choice();
        Ok(Box::new(move |scope| items[(scope.roll(choice) * items.len() as f32) as usize](scope)))
    }

    /// The same up to a `)`, whose `(` has been read.
    pub(super) fn bracketed<T: 'static>(
        &mut self,
        item: fn(&mut Self) -> Parsed<Expression<T>>,
    ) -> Parsed<Expression<T>> {
        let inside = self.alternatives(item)?;
        self.expect(")").map(|()| inside)
    }
}

pub(super) fn literal(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite())
}

/// Commas are spaces, and each of `( ) | : = ~` is a word.
fn split(text: &'static str) -> impl DoubleEndedIterator<Item = &'static str> {
    let is_sign = |character: char| "()|:=~".contains(character);
    let pieces = text.split([' ', ',']).flat_map(move |run| run.split_inclusive(is_sign));
    let halves = pieces.map(move |piece| piece.split_at(piece.trim_end_matches(is_sign).len()));
    halves.flat_map(<[&str; 2]>::from).filter(|word| !word.is_empty())
}
