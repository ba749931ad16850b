//! The ways to give a style, and compiling each.

mod examples;
mod pattern;
mod pattern_tables;
mod rnglib;
mod syllables;

use std::sync::{Arc, OnceLock};

use seedkiln_core::SettingError;
pub use syllables::NameSyllables;

use crate::capitals::Capitals;
use crate::dealt::Compiled;
use crate::engine::{Automaton, Graph, Lexicon, Limits, Shortcuts, Sieve, TooLarge};
use crate::learnt::Learnt;
use crate::letters::divides_words;
use crate::{NameList, NameStyle, styles};

#[derive(Clone, Copy)]
pub(crate) enum Definition<'a> {
    Style(NameStyle),
    Tongue(&'a str),
    Syllables(&'a NameSyllables),
    Pattern(&'a str),
    Rnglib(&'a str, &'a Learnt),
    Examples(&'a NameList),
}

/// A style before it is sifted and counted.
pub(crate) struct Draft {
    pub(crate) automaton: Automaton,
    /// The greatest cost counted, and the number of names after which no dearer ones are.
    pub(crate) dearest: usize,
    pub(crate) enough: u64,
    pub(crate) pool: u64,
    pub(crate) left_out: Vec<String>,
    pub(crate) capitals: Option<Graph>,
}

impl Draft {
    /// Every name of a graph without loops.
    fn whole(graph: &Graph, dearest: usize) -> Result<Self, TooLarge> {
        let automaton = graph.automaton(u8::MAX)?;
        Ok(Self {
            automaton,
            dearest,
            enough: u64::MAX,
            pool: 16,
            left_out: Vec::new(),
            capitals: None,
        })
    }
}

impl From<TooLarge> for SettingError {
    fn from(_: TooLarge) -> Self {
        let help = "use fewer or shorter parts, or drop the length limits; \
                    the most is 300,000 states and 2^62 names";
        Self::new("the style is too large to compile", help)
    }
}

impl Definition<'_> {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Style(_) => "style",
            Self::Tongue(_) => "tongue",
            Self::Syllables(_) => "syllables",
            Self::Pattern(_) => "pattern",
            Self::Rnglib(..) => "rnglib",
            Self::Examples(_) => "examples",
        }
    }

    /// Not for `classic`, which needs no tables.
    pub(crate) fn compile(self, limits: Limits) -> Result<Arc<Compiled>, SettingError> {
        type Once = OnceLock<Result<Arc<Compiled>, SettingError>>;
        static BUILT_IN: [Once; NameStyle::ALL.len()] = [const { Once::new() }; _];
        let compile = || self.compile_afresh(limits).map_err(|error| error.in_key(self.key()));
        match self {
            // They are all ASCII anyway.
            Self::Style(style) if Limits { ascii: false, ..limits } == Limits::default() => {
                BUILT_IN[style as usize].get_or_init(|| compile().map(Arc::new)).clone()
            }
            Self::Rnglib(_, learnt) | Self::Examples(NameList { learnt, .. }) => {
                learnt.get(limits, compile)
            }
            _ => compile().map(Arc::new),
        }
    }

    fn compile_afresh(self, limits: Limits) -> Result<Compiled, SettingError> {
        let draft = match self {
            Self::Style(style) => styles::built_in(style)?,
            Self::Tongue(word) => styles::invented(word)?,
            Self::Syllables(lists) => lists.draft()?,
            Self::Pattern(text) => pattern::draft(text)?,
            Self::Rnglib(text, _) => rnglib::draft(text)?,
            Self::Examples(names) => examples::draft(names, limits)?,
        };
        let sifted = Sieve::new(limits, &draft.left_out).sift(&draft.automaton)?;
        let is_plain = |letter: char| letter.is_ascii() && !divides_words(letter);
        let capitals = match draft.capitals {
            Some(graph) => Capitals::AsIn(graph),
            None if sifted.letters().all(is_plain) => Capitals::First,
            None => Capitals::EachWord,
        };
        let lexicon = Lexicon::new(sifted.merged(), draft.dearest, draft.enough)?;
        let shortcuts = Shortcuts::new(&lexicon);
        Ok(Compiled { lexicon, shortcuts, pool: draft.pool, capitals })
    }
}
