//! A recipe's tables as they are written, whether or not they make a good recipe.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::diagnostic::Text;
use crate::table::tree::{self, Entry, Node, Value};
use crate::{Error, Kind, Recipe};

/// JavaScript rounds whole numbers beyond this.
const LARGEST_EXACT: u64 = 1 << 53;

pub(super) struct Written {
    pub(super) text: Arc<Text>,
    pub(super) top: Vec<Entry>,
    line_ends: Vec<usize>,
}

/// One `[KIND.NAME]`.
pub(super) struct WrittenAsset<'a> {
    pub(super) id: String,
    pub(super) kind: &'static Kind,
    pub(super) heading: &'a Entry,
    pub(super) entries: &'a [Entry],
}

impl WrittenAsset<'_> {
    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.node)
    }

    /// The id that its `like` or `seed_of` gives.
    pub(super) fn refers_to(&self, key: &str) -> Option<String> {
        let Value::Text(id) = &self.get(key)?.value else { return None };
        let prefix = format!("{}.", self.kind.name());
        Some(prefix.clone() + id.trim().strip_prefix(&prefix).unwrap_or(id.trim()))
    }
}

impl Written {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let text = Text::new(Recipe::FILE_NAME, text);
        Ok(Self { top: tree::parse(&text)?, text, line_ends })
    }

    /// The entries of `[theme]` or `[output]`.
    pub(super) fn table(&self, name: &str) -> &[Entry] {
        self.top.iter().find(|entry| entry.key == name).and_then(entries_of).unwrap_or(&[])
    }

    /// Kind by kind.
    pub(super) fn assets(&self) -> impl Iterator<Item = WrittenAsset<'_>> {
        Kind::all().iter().flat_map(|kind| {
            self.table(kind.name()).iter().filter_map(move |heading| {
                let id = format!("{}.{}", kind.name(), heading.key);
                Some(WrittenAsset { id, kind, heading, entries: entries_of(heading)? })
            })
        })
    }

    pub(super) fn asset(&self, id: &str) -> Result<WrittenAsset<'_>, Error> {
        let found = self.assets().find(|asset| asset.id == id && !asset.heading.key.contains('.'));
        found.ok_or_else(|| Error::new(format!("the recipe has no asset {id:?}"), ""))
    }

    pub(super) fn line(&self, entry: &Entry) -> usize {
        self.line_ends.partition_point(|&end| end < entry.key_span.start) + 1
    }

    /// As it could stand after `=`, which is how it is written unless it has headers or dotted keys.
    pub(super) fn toml(&self, node: &Node) -> String {
        let written = &self.text.content[node.span.clone()];
        let is_inline = |node: &Node| match node.value {
            Value::Table(_) => self.text.content[node.span.clone()].starts_with('{'),
            _ => true,
        };
        match &node.value {
            Value::Table(entries) if !is_inline(node) => {
                inline_table(entries.iter().map(|entry| (&entry.key, self.toml(&entry.node))))
            }
            Value::List(items) if !items.iter().all(is_inline) => {
                let lines = items.iter().map(|item| format!("  {},\n", self.toml(item)));
                format!("[\n{}]", String::from_iter(lines))
            }
            _ => written.to_owned(),
        }
    }
}

pub(super) fn entries_of(entry: &Entry) -> Option<&[Entry]> {
    match &entry.node.value {
        Value::Table(entries) => Some(entries),
        _ => None,
    }
}

pub(super) fn to_json(node: &Node) -> Json {
    match (&node.verbatim, &node.value) {
        (Some(verbatim), _) => json!(verbatim),
        (_, Value::Text(text)) => json!(**text),
        (_, Value::Whole(whole)) if whole.unsigned_abs() > LARGEST_EXACT => {
            json!(whole.to_string())
        }
        (_, Value::Whole(whole)) => json!(whole),
        (_, Value::Number(number)) if !number.is_finite() => json!(number.to_string()),
        (_, Value::Number(number)) => json!(number),
        (_, Value::Switch(switch)) => json!(switch),
        (_, Value::List(items)) => items.iter().map(to_json).collect(),
        (_, Value::Table(entries)) => entries.iter().map(|e| (&e.key, to_json(&e.node))).collect(),
    }
}

/// TOML has no null, so the editor will refuse one.
pub(super) fn to_toml(value: &Json) -> String {
    match value {
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(to_toml)).join(", ")),
        Json::Object(table) => inline_table(table.iter().map(|(key, value)| (key, to_toml(value)))),
        // The two write text alike, but for this one character.
        plain => plain.to_string().replace('\u{7f}', "\\u007f"),
    }
}

fn inline_table<'a>(pairs: impl Iterator<Item = (&'a String, String)>) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    let pairs = pairs.map(|(key, value)| match !key.is_empty() && key.bytes().all(is_bare) {
        true => format!(" {key} = {value}"),
        false => format!(" {} = {value}", to_toml(&json!(key))),
    });
    format!("{{{} }}", Vec::from_iter(pairs).join(","))
}
