//! The values that names have while a figure is built.

use seedkiln_core::Seed;

use super::Figures;
use crate::color::paint::Paint;
use crate::draw::shape::Shape;

#[derive(Clone)]
pub(super) enum Value {
    Number(f32),
    Word(&'static str),
    Paint(Paint),
    Shape(Shape),
}

/// Values that replace those that a figure gives to the same names.
#[derive(Clone, Default)]
pub(crate) struct Inputs(Vec<(&'static str, Value)>);

impl Inputs {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn number(self, name: &'static str, number: f32) -> Self {
        self.with(name, Some(Value::Number(number)))
    }

    /// One of the words of a `choose`. With `None`, or any other word, the seed picks.
    pub(crate) fn word(self, name: &'static str, word: impl Into<Option<&'static str>>) -> Self {
        self.with(name, word.into().map(Value::Word))
    }

    /// With `None`, the figure keeps its own.
    pub(crate) fn paint(self, name: &'static str, paint: impl Into<Option<Paint>>) -> Self {
        self.with(name, paint.into().map(Value::Paint))
    }

    fn with(mut self, name: &'static str, value: Option<Value>) -> Self {
        self.0.extend(value.map(|value| (name, value)));
        self
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().rfind(|(known, _)| *known == name).map(|(_, value)| value)
    }
}

pub(super) struct Scope<'a> {
    pub(super) figures: &'a Figures,
    pub(super) seed: Seed,
    /// The seed of this figure's own choices.
    choices: Seed,
    inputs: &'a Inputs,
    bound: Inputs,
}

impl<'a> Scope<'a> {
    pub(super) fn new(figures: &'a Figures, name: &str, seed: Seed, inputs: &'a Inputs) -> Self {
        Self { figures, seed, choices: seed.child(name), inputs, bound: Inputs::new() }
    }

    /// From 0 up to 1. Each choice has a number of its own, so that one never shifts another.
    pub(super) fn roll(&self, choice: u64) -> f32 {
        const BITS: u32 = f32::MANTISSA_DIGITS;
        (self.choices.nth(choice).to_bits() >> (u64::BITS - BITS)) as f32 / (1 << BITS) as f32
    }

    /// A name's first value is the caller's, if there is one that `fits`.
    pub(super) fn bind(&mut self, name: &'static str, own: Value, fits: impl Fn(&Value) -> bool) {
        let given = self.inputs.get(name).filter(|it| fits(it) && self.bound.get(name).is_none());
        let value = given.cloned().unwrap_or(own);
        self.bound.0.push((name, value));
    }

    /// The parser has seen to it that the name is bound.
    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.bound.get(name)
    }

    /// What a figure that this one uses is given.
    pub(super) fn handed_on(&self) -> Inputs {
        Inputs([&self.inputs.0[..], &self.bound.0[..]].concat())
    }
}
