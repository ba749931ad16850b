//! The page's edits, each made of the recipe editor's.

mod atlases;
mod implied;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::source::Source;
use super::written::{Written, WrittenAsset, to_toml};
use super::{Message, catalog};
use crate::table::name::check_name;
use crate::{Error, Kind, Recipe};

/// For the kinds that are nothing without some key: the keys of which one is needed, and a value
/// for the first.
const FIRST_KEYS: [(&str, &[&str], &str); 3] = [
    ("song", &["voices"], r#"[{ instrument = "keys", notes = "C4 q, E4 q, G4 q, E4 q" }]"#),
    ("vector", &["shapes", "svg"], r#"[{ color = "gold", points = "5,0 10,9 0,9" }]"#),
    ("atlas", &["assets"], r#"["*"]"#),
];

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum Edit {
    Set { table: String, key: String, value: Value },
    SetToml { table: String, key: String, toml: String },
    Unset { table: String, key: String },
    Add(NewAsset),
    Rename { id: String, name: String },
    Duplicate { id: String, name: Option<String> },
    Remove { id: String },
    Keep { id: String, seed: String },
}

#[derive(Deserialize)]
pub(super) struct NewAsset {
    pub(super) kind: String,
    name: Option<String>,
    #[serde(default)]
    keys: BTreeMap<String, Value>,
}

/// A recipe that is being edited.
pub(super) struct Editor<'a> {
    pub(super) source: Source<'a>,
}

pub(super) fn edit(source: &Source<'_>, edits: Vec<Edit>) -> Result<Message, Error> {
    let (mut editor, mut newest) = (Editor { source: source.with_text(source.text.clone()) }, None);
    for edit in edits {
        match edit {
            Edit::Set { table, key, value } => editor.set(&table, &key, &to_toml(&value))?,
            Edit::SetToml { table, key, toml } => editor.set(&table, &key, &toml)?,
            Edit::Unset { table, key } => editor.unset(&table, &key)?,
            Edit::Add(asset) => newest = Some(editor.add(asset)?),
            Edit::Rename { id, name } => newest = Some(editor.rename(&id, &name)?),
            Edit::Duplicate { id, name } => newest = Some(editor.duplicate(&id, name)?),
            Edit::Remove { id } => editor.remove(&id)?,
            Edit::Keep { id, seed } => editor.keep(&id, &seed)?,
        }
    }
    Ok(json!({ "text": editor.source.text, "id": newest }).into())
}

impl Editor<'_> {
    fn change(&mut self, edit: impl FnOnce(&str) -> Result<String, Error>) -> Result<(), Error> {
        edit(&self.source.text).map(|text| self.source.text = text)
    }

    pub(super) fn set(&mut self, table: &str, key: &str, toml: &str) -> Result<(), Error> {
        self.change(|text| Recipe::set_key(text, table, key, toml))
    }

    fn unset(&mut self, table: &str, key: &str) -> Result<(), Error> {
        self.change(|text| Recipe::remove_key(text, table, key))
    }

    fn written(&self) -> Result<Written, Error> {
        Written::parse(&self.source.text)
    }

    fn keep(&mut self, id: &str, seed: &str) -> Result<(), Error> {
        self.written()?.asset(id)?;
        self.set(id, "seed", &to_toml(&seed.into()))
    }

    pub(super) fn add(&mut self, NewAsset { kind, name, keys }: NewAsset) -> Result<String, Error> {
        let kind = Kind::named(&kind)?;
        let subject = catalog::subject(kind).and_then(|key| keys.get(key.name())?.as_str());
        let name = name.as_deref().or(subject).unwrap_or(kind.name());
        let id = free_id(&self.written()?, kind, name)?;
        self.change(|text| Recipe::add_table(text, &id, kind.name()))?;
        for (key, value) in &keys {
            self.set(&id, key, &to_toml(value))?;
        }
        for (needy, needs, toml) in FIRST_KEYS {
            let is_met = needs.iter().chain(&["like"]).any(|key| keys.contains_key(*key));
            if needy == kind.name() && !is_met {
                self.set(&id, needs[0], toml)?;
            }
        }
        Ok(id)
    }

    fn rename(&mut self, id: &str, name: &str) -> Result<String, Error> {
        check_name(name)?;
        let (written, before) = (self.written()?, self.source.read());
        let asset = written.asset(id)?;
        let new_id = format!("{}.{name}", asset.kind.name());
        if new_id == id {
            return Ok(new_id);
        }
        if let Some(other) = namesake(&written, asset.kind, name, id) {
            let message = format!("{other} has that name, and their files would clash");
            return Err(Error::new(message, "choose another"));
        }
        for key in ["like", "seed_of"] {
            for follower in followers(&written, key, id) {
                self.set(&follower.id, key, &to_toml(&json!(new_id)))?;
            }
        }
        self.follow_in_atlases(&written, id, Some(&new_id))?;
        self.change(|text| Recipe::rename_table(text, id, name))?;
        if let Ok(before) = &before.recipe {
            // Its seed came from its id.
            if asset.get("seed").or(asset.get("seed_of")).is_none() && !asset.kind.is_atlas() {
                self.keep(&new_id, &before.asset(id)?.seed().to_string())?;
            }
            self.keep_what_names_implied(before, id, Some(&new_id))?;
        }
        Ok(new_id)
    }

    fn duplicate(&mut self, id: &str, name: Option<String>) -> Result<String, Error> {
        let (written, before) = (self.written()?, self.source.read());
        let asset = written.asset(id)?;
        let new_id = free_id(&written, asset.kind, name.as_ref().unwrap_or(&asset.heading.key))?;
        self.change(|text| Recipe::add_table(text, &new_id, id))?;
        for entry in
            asset.entries.iter().filter(|entry| !["seed", "seed_of"].contains(&&*entry.key))
        {
            self.set(&new_id, &entry.key, &written.toml(&entry.node))?;
        }
        if let Ok(before) = &before.recipe {
            self.keep_what_names_implied(before, id, Some(&new_id))?;
        }
        Ok(new_id)
    }

    fn remove(&mut self, id: &str) -> Result<(), Error> {
        let (written, before) = (self.written()?, self.source.read());
        let asset = written.asset(id)?;
        for follower in followers(&written, "seed_of", id) {
            if let (Ok(before), None) = (&before.recipe, follower.get("seed")) {
                self.keep(&follower.id, &before.asset(id)?.seed().to_string())?;
            }
            self.unset(&follower.id, "seed_of")?;
        }
        for follower in followers(&written, "like", id) {
            self.unset(&follower.id, "like")?;
            let is_taken_over = |key: &str| match key {
                "seed" | "seed_of" | "variants" => false,
                _ => key == "like" || follower.get(key).is_none(),
            };
            for entry in asset.entries.iter().filter(|entry| is_taken_over(&entry.key)) {
                self.set(&follower.id, &entry.key, &written.toml(&entry.node))?;
            }
        }
        self.follow_in_atlases(&written, id, None)?;
        self.change(|text| Recipe::remove_table(text, id))?;
        match &before.recipe {
            Ok(before) => self.keep_what_names_implied(before, id, None),
            Err(_) => Ok(()),
        }
    }
}

/// The assets whose `key` gives this id.
fn followers<'a>(written: &'a Written, key: &str, id: &str) -> Vec<WrittenAsset<'a>> {
    written.assets().filter(|other| other.refers_to(key).as_deref() == Some(id)).collect()
}

/// Another asset than `except` that would write its files under this name.
fn namesake(written: &Written, kind: &Kind, name: &str, except: &str) -> Option<String> {
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let mut others = written.assets().filter(|other| other.id != except);
    let other = others.find(|other| {
        let is_named = |name: &str| other.heading.key.eq_ignore_ascii_case(name);
        let is_variant = numbered.is_some_and(|(stem, _)| is_named(stem));
        other.kind.folder() == kind.folder()
            && (is_named(name) || is_variant && other.get("variants").is_some())
    });
    other.map(|other| other.id)
}

/// Numbers follow the name directly, since `rock-2` is what a variant of `rock` is called.
fn free_id(written: &Written, kind: &Kind, name: &str) -> Result<String, Error> {
    check_name(name)?;
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('-');
    let (mut free, mut number) = (name.to_owned(), 1);
    while namesake(written, kind, &free, "").is_some() {
        number += 1;
        free = format!("{stem}{number}");
    }
    check_name(&free)?;
    Ok(format!("{}.{free}", kind.name()))
}
