//! The kind that makes a list of names.

use std::any::Any;

use seedkiln_core::{Seed, SettingError};

use super::maker::FileKind;
use super::rules::{Implied, Outranked};
use super::{Failure, Family, Kind, Maker, Medium, Output, Product};
use crate::keys::Description;
use crate::{NameTemplate, Names};

const NAME_BYTES: u64 = 32;
const OWN_STYLES: &[&str] = &["tongue", "syllables", "pattern", "rnglib", "examples"];

pub(super) const KIND: Kind = Kind {
    name: "names",
    medium: &Medium { family: Family::Data, extensions: &["txt", "json"], inherits: &[] },
    inherits: &["theme.language as style"],
    implied: &[Implied::key("style").unless(OWN_STYLES)],
    synonyms: &[],
    outranked: Some(Outranked { key: "style", by: OWN_STYLES }),
    read: |keys, context| {
        let names = keys.read_checked(|names: &mut Names| names.check());
        let template = keys.read_checked(|template: &mut NameTemplate| template.check());
        let one_per_line = matches!(context.extension, Some("txt" | "-"));
        Box::new(NamesMaker { names, template, one_per_line })
    },
    describe: || Description::of::<Names>().and::<NameTemplate>(),
};

pub(crate) struct NamesMaker {
    names: Names,
    template: NameTemplate,
    one_per_line: bool,
}

impl NamesMaker {
    pub(crate) fn render(&self, seed: Seed) -> Result<Vec<String>, SettingError> {
        self.template.render(&self.names, seed)
    }

    fn file(&self) -> FileKind {
        FileKind::new(if self.one_per_line { "txt" } else { "json" }, "data")
    }
}

impl Maker for NamesMaker {
    fn settings(&self) -> &dyn Any {
        &self.names
    }

    fn files(&self) -> Vec<FileKind> {
        vec![self.file()]
    }

    fn raw_bytes(&self) -> u64 {
        NAME_BYTES * u64::from(self.names.list_length())
    }

    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure> {
        let names = self.render(seed)?;
        let file = output.start(self.file())?;
        if self.one_per_line {
            names.iter().try_for_each(|name| writeln!(file, "{name}"))?;
        } else {
            serde_json::to_writer_pretty(&mut *file, &names).map_err(std::io::Error::from)?;
            writeln!(file)?;
        }
        output.note([("count", names.len().into())]);
        Ok(())
    }

    fn product(&self) -> Product<'_> {
        Product::Names(self)
    }
}
