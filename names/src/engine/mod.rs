//! From a description of a style to a numbering of its names.
//!
//! A [`Graph`] lists the ways to spell a name, each with a cost: the lower, the more typical. It
//! becomes an [`Automaton`], in which every name has one path. A [`Sieve`] cuts out the unwanted
//! names, a [`Lexicon`] counts and ranks the rest by cost, and a [`Deal`] orders them for a seed.
//!
//! [`Shortcuts`] change no name, and spell the early ones faster.

mod automaton;
mod deal;
mod graph;
mod lexicon;
mod shortcuts;
mod shuffle;
mod sieve;

pub(crate) use automaton::{Automaton, END, TooLarge};
pub(crate) use deal::Deal;
pub(crate) use graph::{Graph, Label, Node};
pub(crate) use lexicon::Lexicon;
pub(crate) use shortcuts::Shortcuts;
pub(crate) use sieve::{Limits, Sieve};

/// How many names are made side by side.
const LANES: usize = 64;
