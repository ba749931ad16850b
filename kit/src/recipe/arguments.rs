//! One asset from `KEY=VALUE` arguments, read as a recipe's table is.

use std::path::Path;
use std::sync::Arc;

use seedkiln_core::{Seed, SettingError};

use super::like::Table;
use super::reading::{Surroundings, define};
use crate::diagnostic::Text;
use crate::import::{Importer, Origin};
use crate::table::section::{Findings, Section};
use crate::table::tree::{Entry, Node, Value};
use crate::{Asset, Diagnostic, Error, Kind};

/// The asset to write to `NAME.EXTENSION`, and any warnings. Its seed is 0 unless one is given.
pub(crate) fn read_arguments(
    kind: &'static Kind,
    arguments: &[(String, String)],
    name: &str,
    extension: &str,
) -> Result<(Asset, Vec<Diagnostic>), Error> {
    let (mut section, mut findings) = (section(kind, arguments), Findings::default());
    for link in ["like", "seed_of"] {
        if arguments.iter().any(|(key, _)| key == link) {
            let error = SettingError::new("there is no other asset here", "use it in a recipe");
            findings.errors.push(section.diagnose(error.in_key(link)));
            section.entries.retain(|entry| entry.key != link);
        }
    }
    let tables = vec![Table { name: name.to_owned(), section }];
    let around = Surroundings { inheritable: &[], extension: Some(extension) };
    let importer = &mut Importer::new(Origin::Folder(Path::new("")));
    let mut definition = define(kind, tables, &around, importer, &mut findings).remove(0);
    findings.tidy();
    if !findings.errors.is_empty() {
        return Err(Error(findings.errors));
    }
    if kind.is_atlas() {
        return Err(Error::new("an atlas packs other assets", "put it in a recipe, and bake that"));
    }
    definition.own_seed.get_or_insert_default();
    Ok((Asset::first(Arc::new(definition), Seed::default()), findings.warnings))
}

/// Diagnostics point into the arguments, as if they were typed on one line.
fn section(kind: &Kind, arguments: &[(String, String)]) -> Section {
    let (mut line, mut entries) = (kind.name().to_owned(), Vec::new());
    for (key, value) in arguments {
        let key_span = line.len() + 1..line.len() + 1 + key.len();
        // Each byte of a line end keeps its place.
        line += &format!(" {key}={value}").replace('\r', " ");
        let node = Node::from_argument(value, key_span.end + 1);
        add_entry(&mut entries, Entry { key: key.clone(), key_span, node });
    }
    let heading = 0..kind.name().len();
    Section::new(kind.name().to_owned(), entries, heading, &Text::new("arguments", &line))
}

/// A key such as `words.beast` goes into a table, as it does in TOML.
fn add_entry(entries: &mut Vec<Entry>, entry: Entry) {
    let Some((outer, inner)) = entry.key.split_once('.') else { return entries.push(entry) };
    let inner = Entry { key: inner.to_owned(), ..entry.clone() };
    match entries.iter_mut().find(|known| known.key == outer).map(|known| &mut known.node.value) {
        Some(Value::Table(table)) => table.push(inner),
        _ => {
            let node = Node::new(Value::Table(vec![inner]), entry.node.span);
            entries.push(Entry { key: outer.to_owned(), key_span: entry.key_span, node });
        }
    }
}
