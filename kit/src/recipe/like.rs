//! `like`: starts an asset from another's keys.

use std::collections::HashMap;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{quoted, suggest};

use super::implied;
use super::section::{Findings, Section};
use super::tree::Value;
use crate::Kind;

const NEVER_COPIED: [&str; 3] = ["like", "seed", "variants"];

/// An asset's table, before it is read.
pub(crate) struct Table {
    pub(crate) name: String,
    /// The name that may imply a key: its own, or that of an asset that it is like.
    pub(crate) type_name: String,
    pub(crate) section: Section,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Begun,
    Done,
}

/// Gives each of one kind's tables the keys of those that it is like.
pub(super) fn resolve(kind: &Kind, tables: &mut [Table], findings: &mut Findings) {
    let mut models = models(kind, tables, findings);
    let mut progress = vec![Progress::Waiting; tables.len()];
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
            let Some(model) = models[at].map(|model| &tables[model]) else { continue };
            let own = &tables[at].section.entries;
            let is_copied =
                |key: &str| !NEVER_COPIED.contains(&key) && own.iter().all(|e| e.key != key);
            let copied =
                Vec::from_iter(model.section.entries.iter().filter(|e| is_copied(&e.key)).cloned());
            if !implied::says_something(kind, &tables[at].name) {
                tables[at].type_name = model.type_name.clone();
            }
            tables[at].section.entries.extend(copied);
        }
    }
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
