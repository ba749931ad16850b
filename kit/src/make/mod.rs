mod files;
mod save;

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use seedkiln_core::SettingError;

pub(crate) use self::files::draft_in;
use crate::definition::Definition;
use crate::diagnostic::Text;
use crate::recipe::import::Importer;
use crate::recipe::like::{self, Table};
use crate::recipe::section::{Findings, Section};
use crate::recipe::tree::{Entry, Node, Value};
use crate::{Asset, Diagnostic, Error, Kind, Seed};

/// Makes one asset from keys given as text, with no recipe: what `seedkiln make` does.
///
/// ```
/// # use seedkiln::{Kind, Make};
/// let make = Make::new(Kind::named("names")?).set("count", "3").set("seed", "moons");
/// let (bytes, _warnings) = make.to_bytes()?;
/// assert_eq!(String::from_utf8_lossy(&bytes).lines().count(), 3);
/// # Ok::<(), seedkiln::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Make {
    kind: &'static Kind,
    keys: Vec<(String, String)>,
}

impl Make {
    /// An asset of this kind, with its default settings and the seed 0.
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, keys: Vec::new() }
    }

    /// Sets a key, replacing any earlier value. Text and seeds are taken as they are; other values
    /// are read as TOML, where a list may leave out its outer brackets.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.keys.retain(|(earlier, _)| earlier != key);
        self.keys.push((key.to_owned(), value.to_owned()));
        self
    }

    /// The asset as one file in memory (a sound, a PNG, or one name a line), and any warnings.
    pub fn to_bytes(&self) -> Result<(Vec<u8>, Vec<Diagnostic>), Error> {
        let (asset, mut warnings) = self.read("", "-")?;
        if asset.definition.variant_count() > 1
            || asset.definition.resolve(asset.seed())?.maker.files().len() > 1
        {
            let error = SettingError::new("these keys make several files", "give a file name");
            return Err(asset.definition.section.diagnose(error).into());
        }
        let mut file = Cursor::new(Vec::new());
        asset.note(asset.write(&mut file)?.warnings, &mut warnings);
        Ok((file.into_inner(), warnings))
    }

    fn read(&self, name: &str, extension: &str) -> Result<(Asset, Vec<Diagnostic>), Error> {
        let mut content = self.kind.name().to_owned();
        let mut entries = Vec::new();
        for (key, value) in &self.keys {
            let key_span = content.len() + 1..content.len() + 1 + key.len();
            content += &format!(" {key}={value}");
            let node = Node::from_argument(value, key_span.end + 1);
            add_entry(&mut entries, Entry { key: key.clone(), key_span, node });
        }
        let text = Arc::new(Text { name: "arguments".to_owned(), content });
        let id = self.kind.name().to_owned();
        let mut section = Section::new(id.clone(), entries, 0..id.len(), &text);

        let mut findings = Findings::default();
        Importer::new(Some(Path::new(""))).import(&mut section, &mut findings);
        if self.keys.iter().any(|(key, _)| key == "like") {
            let error = SettingError::new("there is no other asset here", "use it in a recipe");
            findings.errors.push(section.diagnose(error.in_key("like")));
            section.entries.retain(|entry| entry.key != "like");
        }
        let mut table = Table { name: name.to_owned(), section };
        like::resolve(self.kind, std::slice::from_mut(&mut table), &mut findings);
        let mut definition = Definition::read(self.kind, table, Some(extension), &mut findings);
        findings.tidy();
        if !findings.errors.is_empty() {
            return Err(Error(findings.errors));
        }
        if self.kind.is_atlas() {
            return Err(Error::new(
                "an atlas packs other assets",
                "put it in a recipe, and bake that",
            ));
        }
        definition.own_seed.get_or_insert_default();
        Ok((Asset::first(Arc::new(definition), Seed::default()), findings.warnings))
    }
}

/// A key such as `words.beast` goes into a table, as it does in TOML.
fn add_entry(entries: &mut Vec<Entry>, entry: Entry) {
    let Some((outer, inner)) = entry.key.split_once('.') else { return entries.push(entry) };
    let inner = Entry { key: inner.to_owned(), ..entry.clone() };
    match entries.iter_mut().find(|known| known.key == outer).map(|known| &mut known.node.value) {
        Some(Value::Table(table)) => table.push(inner),
        _ => {
            let node =
                Node { value: Value::Table(vec![inner]), span: entry.node.span, verbatim: None };
            entries.push(Entry { key: outer.to_owned(), key_span: entry.key_span, node });
        }
    }
}
