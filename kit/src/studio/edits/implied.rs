//! Writes down what names stood for, so that a change of names changes no asset's type.

use super::Editor;
use crate::studio::check::{is_implied, values};
use crate::studio::written::{entries_of, to_json, to_toml};
use crate::{Asset, Error, Recipe};

impl Editor<'_> {
    /// `new_id` is a copy of the asset `id` of `before`, or is what that is now called.
    pub(super) fn keep_what_names_implied(
        &mut self,
        before: &Recipe,
        id: &str,
        new_id: Option<&str>,
    ) -> Result<(), Error> {
        let old = before.asset(id)?;
        if let Some(new_id) = new_id {
            for entry in old.definition.section.entries.iter().filter(|e| is_implied(&old, e)) {
                self.set(new_id, &entry.key, &to_toml(&to_json(&entry.node)))?;
            }
        }
        let is_kin =
            |other: &Asset| other.number() == 1 && other.kind().name() == old.kind().name();
        let kin = before.assets().filter(is_kin).map(|other| (other.id().to_owned(), other));
        let copy = new_id.map(|new_id| (new_id.to_owned(), old.clone()));
        let pairs = Vec::from_iter(copy.into_iter().chain(kin));
        // A key that is written for one asset reaches those that are like it, so look again.
        for _ in 0..pairs.len() * old.kind().implied().count() {
            let after = self.source.read();
            let Ok(after) = &after.recipe else { break };
            let lost = (pairs.iter())
                .find_map(|(id, was)| Some((id, lost_key(was, &after.asset(id).ok()?)?)));
            let Some((id, (key, toml))) = lost else { break };
            self.set(id, key, &toml)?;
        }
        Ok(())
    }
}

/// A key that a name can set and that has changed, with the value that it had.
fn lost_key(was: &Asset, now: &Asset) -> Option<(&'static str, String)> {
    let (old, new, entries) = (values(was), values(now), &was.definition.section.entries);
    let is_drawn = |key| entries.iter().any(|e| e.key == key && entries_of(e).is_some());
    let mut keys = was.kind().implied().map(|(one, _)| one.key).filter(|&key| !is_drawn(key));
    keys.find_map(|key| {
        let value = old.get(key).filter(|&value| new.get(key) != Some(value))?;
        Some((key, to_toml(value)))
    })
}
