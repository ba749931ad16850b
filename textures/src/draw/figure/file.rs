//! The figures of some files, by name. `docs/figures.md` describes the files.

use std::collections::BTreeMap;

use seedkiln_core::Seed;

use super::Figure;
use super::scope::{Inputs, Scope};
use super::statement::Statement;
use super::words::{Parsed, Parser};
use crate::draw::data::{DataFile, Line};

pub(crate) struct Figures(BTreeMap<&'static str, [Statement; 3]>);

impl Figures {
    /// For the library's own files, all of which the tests read.
    pub(crate) fn built_in(files: &[DataFile]) -> Self {
        Self::parse(files).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The same, with the lines of `common` at the start of every figure.
    pub(crate) fn sharing(common: DataFile, files: &[DataFile]) -> Self {
        Self::parse_after(&common.lines(), files).unwrap_or_else(|error| panic!("{error}"))
    }

    pub(super) fn parse(files: &[DataFile]) -> Parsed<Self> {
        Self::parse_after(&[], files)
    }

    /// A figure may use only those before it, so that none can use itself.
    fn parse_after(common: &[Line], files: &[DataFile]) -> Parsed<Self> {
        let mut figures = Self(BTreeMap::new());
        for file in files {
            let lines = file.lines();
            let first = lines.iter().position(|line| line.text.starts_with("figure "));
            let (preamble, headings) = lines.split_at(first.unwrap_or(lines.len()));
            for heading in headings {
                let mut parser = Parser::default();
                (figures.add(&mut parser, [common, preamble], heading))
                    .map_err(|error| format!("{}:{}: {error}", file.name, parser.line))?;
            }
        }
        Ok(figures)
    }

    /// The lines before a file's first figure start every figure in it.
    fn add(&mut self, parser: &mut Parser, preambles: [&[Line]; 2], heading: &Line) -> Parsed<()> {
        let [common, own] = preambles;
        let statements =
            [parser.block(common)?, parser.block(own)?, parser.block(&heading.children)?];
        parser.read(heading);
        parser.expect("figure")?;
        let name = parser.word()?;
        parser.end()?;
        if let Some(unknown) = parser.used.iter().find(|used| !self.has(used)) {
            return Err(format!("it uses `{unknown}`, which no earlier figure is called"));
        }
        match self.0.insert(name, statements) {
            Some(_) => Err(format!("`{name}` is the name of an earlier figure")),
            None => Ok(()),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The figure of this name, with the seed's choices.
    pub(crate) fn build(&self, name: &str, seed: Seed, inputs: &Inputs) -> Figure {
        debug_assert!(self.has(name), "no figure is called `{name}`");
        let (mut scope, mut figure) = (Scope::new(self, name, seed, inputs), Figure::default());
        self.0.get(name).into_iter().flatten().for_each(|add| add(&mut scope, &mut figure));
        figure
    }
}
