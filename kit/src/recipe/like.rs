//! `like`: starts an asset from another's keys.

use std::collections::HashMap;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{quoted, suggest};

use super::{implied, outranked};
use crate::Kind;
use crate::table::section::{Findings, Section};
use crate::table::tree::{Entry, Value};

const NEVER_COPIED: [&str; 4] = ["like", "seed", "seed_of", "variants"];

/// An asset's table, before it is read.
pub(super) struct Table {
    pub(super) name: String,
    pub(super) section: Section,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Begun,
    Done,
}

/// Gives each of one kind's tables the keys of those that it is like, and those that names imply.
pub(super) fn resolve(kind: &Kind, tables: &mut [Table], findings: &mut Findings) {
    let mut models = models(kind, tables, findings);
    let mut progress = vec![Progress::Waiting; tables.len()];
    // Kept apart at first, since a table's own name outranks its model's but no written key.
    let mut named: Vec<Vec<Entry>> = vec![Vec::new(); tables.len()];
    for first in 0..tables.len() {
        // A chain may be as long as the recipe, so it is walked without recursion.
        let (mut chain, mut next) = (Vec::new(), Some(first));
        while let Some(at) = next.filter(|&at| progress[at] == Progress::Waiting) {
            progress[at] = Progress::Begun;
            chain.push(at);
            next = models[at];
        }
        if let (Some(again), Some(&last)) =
            (next.filter(|&at| progress[at] == Progress::Begun), chain.last())
        {
            let message = format!("{} leads back here, in a cycle", tables[again].section.id);
            let error = SettingError::new(message, "remove `like` from one asset in the cycle");
            findings.errors.push(tables[last].section.diagnose(error.in_key("like")));
            models[last] = None;
        }
        for &at in chain.iter().rev() {
            progress[at] = Progress::Done;
            let written = tables[at].section.entries.len();
            if let Some(model) = models[at] {
                let copied = not_in(&tables[at].section.entries, &tables[model].section.entries);
                tables[at].section.entries.extend(copied);
            }
            let outranked = kind.outranked();
            findings.warnings.extend(
                outranked.and_then(|rule| outranked::warning(rule, &tables[at].section, written)),
            );
            named[at].extend(implied::entry(kind, &tables[at]));
            if let Some(model) = models[at] {
                let copied =
                    not_in(&tables[at].section.entries, &not_in(&named[at], &named[model]));
                named[at].extend(copied);
            }
        }
    }
    for (table, named) in tables.iter_mut().zip(named) {
        table.section.entries.extend(named);
        findings.warnings.extend(implied::warning(kind, table));
    }
}

/// The entries of a model that are copied to a table with these of its `own`.
fn not_in(own: &[Entry], model: &[Entry]) -> Vec<Entry> {
    let is_copied = |key: &str| !NEVER_COPIED.contains(&key) && own.iter().all(|e| e.key != key);
    model.iter().filter(|entry| is_copied(&entry.key)).cloned().collect()
}

/// Which table each is like.
fn models(kind: &Kind, tables: &[Table], findings: &mut Findings) -> Vec<Option<usize>> {
    let ids: Vec<&str> = tables.iter().map(|table| table.section.id.as_str()).collect();
    let places: HashMap<&str, usize> = ids.iter().copied().zip(0..).collect();
    let model = |table: &Table| {
        let entry = table.section.entries.iter().find(|entry| entry.key == "like")?;
        let Value::Text(id) = &entry.node.value else { return None };
        let id = id.trim();
        let found = places.get(id).or_else(|| places.get(&*format!("{}.{id}", kind.name())));
        if found.is_none() {
            let message =
                format!("{} is not one of the recipe's {} assets", quoted(id), kind.name());
            let help = if findings.errors.len() < 100 { suggest(id, &ids) } else { String::new() };
            findings
                .errors
                .push(table.section.diagnose(SettingError::new(message, help).in_key("like")));
        }
        found.copied()
    };
    tables.iter().map(model).collect()
}
