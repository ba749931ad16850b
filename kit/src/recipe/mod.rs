//! From a recipe's text to checked assets.

pub(crate) mod import;
pub(crate) mod naming;
mod reader;
pub(crate) mod section;
pub(crate) mod shared;
mod text;
pub(crate) mod tree;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seedkiln_core::Seed;
use seedkiln_core::internal::{Setting, quoted, suggest};

use self::reader::Fault;
use self::section::{Findings, Section};
use self::shared::{Output, Theme, Top, WrittenSeed};
use self::tree::{Entry, Value};
use crate::asset::Definition;
use crate::diagnostic::Text;
use crate::kinds::Context;
use crate::{Asset, Diagnostic, Error, Kind};

/// The newest recipe format.
const VERSION: u32 = 1;

/// A checked recipe: a root seed and a set of assets.
#[derive(Clone)]
pub struct Recipe {
    seed: Seed,
    /// Sorted by id.
    definitions: Vec<Arc<Definition>>,
    warnings: Vec<Diagnostic>,
    folder: Option<PathBuf>,
}

impl Recipe {
    /// What a recipe's file is called unless it is given another name.
    pub const FILE_NAME: &'static str = "seedkiln.toml";

    /// Reads and checks a recipe's text, without touching the file system. The error holds
    /// everything that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        text::check_size(text.len(), "the recipe")?;
        Self::read(Self::FILE_NAME, text, None)
    }

    /// Reads and checks a recipe's file, or the `seedkiln.toml` in a folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = &Self::path(path);
        if matches!(path.try_exists(), Ok(false)) {
            let help = "`seedkiln init space` writes one to start from";
            return Err(Error::new(format!("there is no recipe at {}", path.display()), help));
        }
        Self::read(&path.display().to_string(), &text::read(path)?, path.parent())
    }

    /// The file that [`load`](Self::load) reads for a file or folder.
    pub fn path(file_or_folder: impl AsRef<Path>) -> PathBuf {
        let path = file_or_folder.as_ref();
        if path.is_dir() { path.join(Self::FILE_NAME) } else { path.to_owned() }
    }

    /// The same recipe with another root seed. Assets that have their own `seed` stay as they are.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// Reads a seed as a recipe does: like [`Seed::from`], after composing accents (Unicode NFC)
    /// and making non-breaking spaces plain.
    pub fn read_seed(text: &str) -> Seed {
        WrittenSeed::from(text).0
    }

    /// The root seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The asset with an id such as `"speckle.mars"`; the first, if it has variants.
    pub fn asset(&self, id: &str) -> Result<Asset, Error> {
        let found = self.definitions.binary_search_by(|known| known.section.id.as_str().cmp(id));
        found.map(|at| Asset::first(self.definitions[at].clone(), self.seed)).map_err(|_| {
            let ids: Vec<&str> = self.definitions.iter().map(|d| d.section.id.as_str()).collect();
            Error::new(format!("the recipe has no asset {}", quoted(id)), suggest(id, &ids))
        })
    }

    /// Every variant of every asset, sorted by id and variant.
    pub fn assets(&self) -> impl Iterator<Item = Asset> {
        self.definitions.iter().flat_map(|known| Asset::first(known.clone(), self.seed).variants())
    }

    /// What is allowed but may not be meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The folder that the recipe was loaded from.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn read(name: &str, content: &str, folder: Option<&Path>) -> Result<Self, Error> {
        let text = Arc::new(Text { name: name.to_owned(), content: text::tidy(content) });
        let (top, tables) =
            tree::parse(&text)?.into_iter().partition(|e| Top::KEYS.contains(&&*e.key));
        let mut reading = Reading { text, findings: Findings::default() };
        let seed = reading.top(top)?;

        let (shared, groups): (Vec<Entry>, _) =
            Vec::into_iter(tables).partition(|entry| matches!(&*entry.key, "theme" | "output"));
        let inheritable = reading.shared(shared, folder);
        let mut definitions = Vec::new();
        for group in groups {
            for (kind, name, mut section) in reading.assets(group) {
                kind.inherit(&mut section.entries, &inheritable);
                let context = Context { extension: None, name: &name, folder };
                let definition = Definition::read(kind, section, &context, &mut reading.findings);
                definitions.push(definition);
            }
        }

        let Findings { mut errors, mut warnings } = reading.findings;
        let mut definitions = fill_atlases(definitions, &mut errors);
        definitions.sort_by_key(|definition| definition.section.heading.start);
        errors.extend(naming::check_together(&definitions));
        if !errors.is_empty() {
            errors.sort_by_key(Diagnostic::position);
            return Err(Error(errors));
        }
        if definitions.is_empty() {
            let help = "add a table such as [speckle.rock]";
            warnings.push(Diagnostic::error(format!("{name} has no assets"), help).into_warning());
        }
        warnings.sort_by_key(Diagnostic::position);
        definitions.sort_by(|a, b| a.section.id.cmp(&b.section.id));
        Ok(Self { seed, definitions, warnings, folder: folder.map(Path::to_owned) })
    }
}

/// Gives each atlas its members, in the order of their ids.
fn fill_atlases(
    definitions: Vec<Definition>,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Arc<Definition>> {
    let (atlases, others): (Vec<_>, Vec<_>) =
        definitions.into_iter().partition(|d| d.kind.is_atlas());
    let mut all: Vec<Arc<Definition>> = others.into_iter().map(Arc::new).collect();
    let mut pictures =
        Vec::from_iter(all.iter().filter(|d| d.kind.folder() == "textures").cloned());
    pictures.sort_by(|a, b| a.section.id.cmp(&b.section.id));
    let ids: Vec<&str> = pictures.iter().map(|picture| picture.section.id.as_str()).collect();
    for mut atlas in atlases {
        match atlas.maker.choose_members(&ids) {
            Ok(chosen) => atlas.members = chosen.iter().map(|&at| pictures[at].clone()).collect(),
            Err(error) => errors.push(atlas.section.diagnose(error)),
        }
        all.push(Arc::new(atlas));
    }
    all
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<&str> = self.definitions.iter().map(|d| d.section.id.as_str()).collect();
        f.debug_struct("Recipe").field("seed", &self.seed).field("assets", &ids).finish()
    }
}

/// A recipe on its way to being read.
struct Reading {
    text: Arc<Text>,
    findings: Findings,
}

impl Reading {
    /// The root seed. A recipe of another format is not read any further.
    fn top(&mut self, entries: Vec<Entry>) -> Result<Seed, Error> {
        let section =
            Section { id: String::new(), entries, heading: 0..0, text: self.text.clone() };
        let mut keys = section.keys();
        let top: Top = keys.read();
        keys.finish(&mut self.findings);
        if top.version != VERSION {
            let message =
                format!("this seedkiln reads recipe format {VERSION}, not {}", top.version);
            let error =
                seedkiln_core::SettingError::new(message, "update seedkiln, or correct the number");
            return Err(section.diagnose(error.in_key("version")).into());
        }
        Ok(top.seed.map_or_else(Seed::default, |seed| seed.0))
    }

    /// The sound entries of `[theme]` and `[output]`, keyed as in `theme.key`.
    fn shared(&mut self, tables: Vec<Entry>, folder: Option<&Path>) -> Vec<Entry> {
        let mut inheritable = Vec::new();
        for table in tables {
            let help = format!("write [{}] above its keys", table.key);
            let Some(mut section) = self.section(table.key.clone(), table, &help) else { continue };
            import::palette(&mut section, folder, &mut self.findings);
            let mut keys = section.keys();
            if section.id == "theme" {
                let _: Theme = keys.read();
            } else {
                let _: Output = keys.read();
            }
            for entry in keys.finish(&mut self.findings) {
                inheritable
                    .push(Entry { key: format!("{}.{}", section.id, entry.key), ..entry.clone() });
            }
        }
        inheritable
    }

    /// The well-named tables under a kind's name.
    fn assets(&mut self, group: Entry) -> Vec<(&'static Kind, String, Section)> {
        let Some(kind) = Kind::all().iter().find(|kind| kind.name() == group.key) else {
            let kinds = Kind::all().iter().map(Kind::name);
            let known: Vec<&str> =
                kinds.chain(["theme", "output"]).chain(Top::KEYS.iter().copied()).collect();
            let what = if matches!(group.node.value, Value::Table(_)) { "kind" } else { "key" };
            let message = format!("unknown {what} {}", quoted(&group.key));
            self.refuse(Fault::new(message, suggest(&group.key, &known)), &group);
            return Vec::new();
        };
        let help =
            format!("an asset has a kind and a name: write [{}.NAME] above its keys", kind.name());
        let Some(group) = self.section(group.key.clone(), group, &help) else { return Vec::new() };
        if group.entries.is_empty() {
            self.findings.errors.push(group.diagnose(Fault::new("the asset has no name", &help)));
        }
        let mut assets = Vec::new();
        for entry in group.entries {
            let name = entry.key.clone();
            if let Err(error) = naming::check_name(&name) {
                self.refuse(error.into(), &entry);
            } else if let Some(section) =
                self.section(format!("{}.{name}", kind.name()), entry, &help)
            {
                assets.push((kind, name, section));
            }
        }
        assets
    }

    fn section(&mut self, id: String, entry: Entry, help: &str) -> Option<Section> {
        if let Value::Table(entries) = entry.node.value {
            return Some(Section { id, entries, heading: entry.key_span, text: self.text.clone() });
        }
        let message = format!("{id}: expected a table, found {}", entry.node.describe());
        self.refuse(Fault::new(message, help), &entry);
        None
    }

    fn refuse(&mut self, Fault { error, .. }: Fault, entry: &Entry) {
        let diagnostic = Diagnostic::error(error.message(), error.help());
        self.findings.errors.push(diagnostic.at(&self.text, entry.key_span.clone()));
    }
}
