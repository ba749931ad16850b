//! The recipe that a request carries.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use seedkiln_core::internal::find_word;

use super::Message;
use super::written::Written;
use crate::definition::Definition;
use crate::diagnostic::tidy;
use crate::table::section::Findings;
use crate::table::tree::{Entry, Node, Value};
use crate::{Asset, Diagnostic, Error, Recipe};

/// Gives the file that a recipe names.
pub(super) type Fetch<'a> = dyn Fn(&str) -> Option<Vec<u8>> + 'a;

/// The newest first. One change of a recipe brings a request for every asset that is in view.
static RECENT: Mutex<Vec<Arc<Reading>>> = Mutex::new(Vec::new());
const MOST_RECENT: usize = 4;

pub(super) struct Source<'a> {
    /// With line feeds alone, as the page has it.
    pub(super) text: String,
    fetch: &'a Fetch<'a>,
}

/// What came of reading a recipe, and all that it depended on.
pub(super) struct Reading {
    text: String,
    pub(super) imports: BTreeMap<String, Option<Vec<u8>>>,
    pub(super) recipe: Result<Recipe, Error>,
    /// One for each place where WAV stands in for Ogg.
    pub(super) ogg_warnings: Vec<Diagnostic>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &str, fetch: &'a Fetch<'a>) -> Self {
        Self { text: tidy(text), fetch }
    }

    pub(super) fn with_text(&self, text: String) -> Self {
        Self { text, fetch: self.fetch }
    }

    /// Reuses a recent reading if the text and its imports are the same.
    pub(super) fn read(&self) -> Arc<Reading> {
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let is_current = |known: &Arc<Reading>| {
            known.text == self.text
                && known.imports.iter().all(|(name, bytes)| (self.fetch)(name) == *bytes)
        };
        let known = recent().clone();
        known.into_iter().find(is_current).unwrap_or_else(|| {
            let (reading, mut recent) = (Arc::new(self.read_once()), recent());
            recent.insert(0, reading.clone());
            recent.truncate(MOST_RECENT);
            reading
        })
    }

    /// For a text that will not be asked about again.
    pub(super) fn read_once(&self) -> Reading {
        let (text, ogg_warnings) = match cfg!(feature = "ogg") {
            true => (self.text.clone(), Vec::new()),
            false => without_ogg(&self.text),
        };
        let mut imports = BTreeMap::new();
        let recipe = Recipe::parse_with(&text, |name| {
            imports.entry(name.to_owned()).or_insert_with(|| (self.fetch)(name)).clone()
        });
        Reading { text: self.text.clone(), imports, recipe, ogg_warnings }
    }

    /// The recipe, with the request's `root_seed` if it has one.
    pub(super) fn recipe(&self, request: &Message) -> Result<Recipe, Error> {
        let recipe = self.read().recipe.clone()?;
        let seed = request.field::<Option<String>>("root_seed")?;
        let seed = seed.map_or(recipe.seed(), |seed| Recipe::read_seed(&seed));
        Ok(recipe.with_seed(seed))
    }

    pub(super) fn target(&self, request: &Message) -> Result<Asset, Error> {
        self.target_with(request, |_| Ok(Vec::new()))
    }

    /// The asset that a request names, with some of its keys overruled.
    pub(super) fn target_with(
        &self,
        request: &Message,
        overruled: impl FnOnce(&Asset) -> Result<Vec<(&'static str, Value)>, Error>,
    ) -> Result<Asset, Error> {
        let recipe = self.recipe(request)?;
        let asset = recipe.asset(&request.field::<String>("id")?)?;
        let mut keys = overruled(&asset)?;
        let seed = request.field::<Option<String>>("seed")?;
        keys.extend(seed.map(|seed| ("seed", Value::Text(seed.into()))));
        let asset = with_keys(&recipe, asset, keys)?;
        let number = |name| request.field::<Option<std::num::NonZeroU32>>(name);
        Ok(match (number("candidate")?, number("variant")?) {
            (Some(number), _) => {
                asset.check_has_candidates()?;
                asset.candidate(number.get())
            }
            (None, number) => asset.variant(number.map_or(1, u32::from)),
        })
    }
}

pub(super) fn with_keys(
    recipe: &Recipe,
    asset: Asset,
    keys: Vec<(&str, Value)>,
) -> Result<Asset, Error> {
    if keys.is_empty() {
        return Ok(asset);
    }
    let Definition { kind, name, section, members, own_seed, seed_of, .. } = &*asset.definition;
    let mut entries = section.entries.clone();
    for (key, value) in keys {
        entries.retain(|entry| entry.key != key);
        let node = Node::new(value, section.heading.clone());
        entries.push(Entry { key: key.to_owned(), key_span: node.span.clone(), node });
    }
    let mut findings = Findings::default();
    let mut definition =
        Definition::read(kind, name.clone(), section.with_entries(entries), None, &mut findings);
    // These came of reading the other assets.
    (definition.members, definition.seed_of) = (members.clone(), seed_of.clone());
    definition.own_seed = definition.own_seed.or(*own_seed);
    match findings.errors.is_empty() {
        true => Ok(Asset::first(Arc::new(definition), recipe.seed())),
        false => Err(Error(findings.errors)),
    }
}

/// The Ogg encoder is in C, and so is not in the WebAssembly build. Lines keep their numbers.
fn without_ogg(text: &str) -> (String, Vec<Diagnostic>) {
    let Ok(written) = Written::parse(text) else { return (text.to_owned(), Vec::new()) };
    let assets = written.assets().map(|asset| asset.entries);
    let entries = assets.chain([written.table("output")]).flatten();
    let mut nodes = Vec::from_iter(entries.filter(|e| e.key == "encoding").map(|e| &e.node));
    let mut spans = Vec::new();
    while let Some(node) = nodes.pop() {
        match &node.value {
            Value::Text(word) if find_word(word, &["ogg"], "").is_ok() => spans.push(&node.span),
            Value::List(items) => nodes.extend(items),
            Value::Table(entries) => nodes.extend(entries.iter().map(|entry| &entry.node)),
            _ => {}
        }
    }
    spans.sort_by_key(|span| span.start);
    let mut text = text.to_owned();
    spans.iter().rev().for_each(|&span| text.replace_range(span.clone(), "'pcm16'"));
    let warning = Diagnostic::error(
        "Ogg is not available in the WebAssembly build, so these sounds are WAV",
        "the `seedkiln bake` command writes them as Ogg",
    );
    let at = |span: &std::ops::Range<usize>| warning.clone().at(&written.text, span.clone());
    (text, spans.into_iter().map(|span| at(span).into_warning()).collect())
}
