//! Reads a whole recipe, collecting everything that is wrong with it.

use std::sync::Arc;

use seedkiln_core::Seed;
use seedkiln_core::internal::{Setting, quoted, suggest};

use super::like::{self, Table};
use super::{seed_of, together};
use crate::definition::Definition;
use crate::diagnostic::Text;
use crate::import::Importer;
use crate::keys::Description;
use crate::kinds::{Family, Product};
use crate::table::name::check_name;
use crate::table::reader::Fault;
use crate::table::section::{Findings, Section};
use crate::table::settings::{Keys, Settings};
use crate::table::shared::{Output, Theme, Top};
use crate::table::tree::{self, Entry, Value};
use crate::{Diagnostic, Error, Kind, Palette};

/// The newest recipe format.
const VERSION: u32 = 1;

pub(super) struct Read {
    pub(super) seed: Seed,
    pub(super) palette: Palette,
    pub(super) output: Output,
    /// Sorted by id.
    pub(super) definitions: Vec<Arc<Definition>>,
    pub(super) warnings: Vec<Diagnostic>,
}

pub(super) fn read(name: &str, content: &str, importer: &mut Importer<'_>) -> Result<Read, Error> {
    let text = Text::new(name, content);
    let (top, tables) = tree::parse(&text)?.into_iter().partition(|e| Top::KEYS.contains(&&*e.key));
    let (findings, theme, output) = Default::default();
    let mut reading = Reading { text, findings, theme, output };
    let seed = reading.top(top)?;

    let (shared, groups): (Vec<Entry>, _) =
        Vec::into_iter(tables).partition(|entry| matches!(&*entry.key, "theme" | "output"));
    let inheritable = reading.shared(shared, importer);
    let mut definitions = Vec::new();
    for group in groups {
        let Some((kind, tables)) = reading.assets(group) else { continue };
        let around = Surroundings { inheritable: &inheritable, extension: None };
        definitions.extend(define(kind, tables, &around, importer, &mut reading.findings));
    }

    let mut findings = reading.findings;
    let mut definitions = fill_atlases(definitions, &mut findings.errors);
    definitions.sort_by_key(|definition| definition.section.heading.start);
    findings.errors.extend(together::check(&definitions));
    if definitions.is_empty() {
        let help = "add a table such as [planet.home]";
        findings
            .warnings
            .push(Diagnostic::error(format!("{name} has no assets"), help).into_warning());
    }
    findings.tidy();
    if !findings.errors.is_empty() {
        return Err(Error(findings.errors));
    }
    definitions.sort_by(|a, b| a.section.id.cmp(&b.section.id));
    let (palette, output) = (reading.theme.palette, reading.output);
    Ok(Read { seed, palette, output, definitions, warnings: findings.warnings })
}

/// What an asset's table is read amid.
pub(super) struct Surroundings<'a> {
    /// The entries of `[theme]` and `[output]`, keyed as in `theme.key`.
    pub(super) inheritable: &'a [Entry],
    /// The extension that `make` was asked for.
    pub(super) extension: Option<&'a str>,
}

/// Takes one kind's tables through `like`, names, imports and the theme to checked settings.
pub(super) fn define(
    kind: &'static Kind,
    mut tables: Vec<Table>,
    around: &Surroundings<'_>,
    importer: &mut Importer<'_>,
    findings: &mut Findings,
) -> Vec<Definition> {
    like::resolve(kind, &mut tables, findings);
    let define = |Table { name, mut section }| {
        importer.import(&mut section, kind.known_keys(), findings);
        kind.inherit(&mut section.entries, around.inheritable);
        Definition::read(kind, name, section, around.extension, findings)
    };
    let mut definitions = Vec::from_iter(tables.into_iter().map(define));
    seed_of::resolve(&mut definitions, findings);
    definitions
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
        Vec::from_iter(all.iter().filter(|d| d.kind.family() == Family::Picture).cloned());
    pictures.sort_by(|a, b| a.section.id.cmp(&b.section.id));
    let ids: Vec<&str> = pictures.iter().map(|picture| picture.section.id.as_str()).collect();
    for mut atlas in atlases {
        let Product::Atlas(maker) = atlas.first.maker.product() else { continue };
        match maker.choose_members(&ids) {
            Ok(chosen) => atlas.members = chosen.iter().map(|&at| pictures[at].clone()).collect(),
            Err(error) => errors.push(atlas.section.diagnose(error)),
        }
        all.push(Arc::new(atlas));
    }
    all
}

/// A recipe on its way to being read.
struct Reading {
    text: Arc<Text>,
    findings: Findings,
    theme: Theme,
    output: Output,
}

impl Reading {
    /// The root seed. A recipe of another format is not read any further.
    fn top(&mut self, entries: Vec<Entry>) -> Result<Seed, Error> {
        let section = Section::new(String::new(), entries, 0..0, &self.text);
        let mut keys = Keys::new(&section);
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
    fn shared(&mut self, tables: Vec<Entry>, importer: &mut Importer<'_>) -> Vec<Entry> {
        let mut inheritable = Vec::new();
        for table in tables {
            let help = format!("write [{}] above its keys", table.key);
            let Some(section) = self.section(table.key.clone(), table, &help) else { continue };
            if section.id == "theme" {
                self.theme = self.shared_table(section, importer, &mut inheritable);
            } else {
                self.output = self.shared_table(section, importer, &mut inheritable);
            }
        }
        inheritable
    }

    fn shared_table<T: Settings>(
        &mut self,
        mut section: Section,
        importer: &mut Importer<'_>,
        inheritable: &mut Vec<Entry>,
    ) -> T {
        importer.import(&mut section, &Description::of::<T>().keys, &mut self.findings);
        let mut keys = Keys::new(&section);
        let settings = keys.read();
        let keyed =
            |entry: &Entry| Entry { key: format!("{}.{}", section.id, entry.key), ..entry.clone() };
        inheritable.extend(keys.finish(&mut self.findings).into_iter().map(keyed));
        settings
    }

    /// The well-named tables under a kind's name.
    fn assets(&mut self, group: Entry) -> Option<(&'static Kind, Vec<Table>)> {
        let Some(kind) = Kind::all().iter().find(|kind| kind.name() == group.key) else {
            let kinds = Kind::all().iter().map(Kind::name);
            let known: Vec<&str> =
                kinds.chain(["theme", "output"]).chain(Top::KEYS.iter().copied()).collect();
            let what = if matches!(group.node.value, Value::Table(_)) { "kind" } else { "key" };
            let message = format!("unknown {what} {}", quoted(&group.key));
            self.refuse(Fault::new(message, suggest(&group.key, &known)), &group);
            return None;
        };
        let help =
            format!("an asset has a kind and a name: write [{}.NAME] above its keys", kind.name());
        let group = self.section(group.key.clone(), group, &help)?;
        if group.entries.is_empty() {
            self.findings.errors.push(group.diagnose(Fault::new("the asset has no name", &help)));
        }
        let mut assets = Vec::new();
        for entry in group.entries {
            let name = entry.key.clone();
            if let Err(error) = check_name(&name) {
                self.refuse(error.into(), &entry);
            } else if let Some(section) =
                self.section(format!("{}.{name}", kind.name()), entry, &help)
            {
                assets.push(Table { name, section });
            }
        }
        Some((kind, assets))
    }

    fn section(&mut self, id: String, entry: Entry, help: &str) -> Option<Section> {
        if let Value::Table(entries) = entry.node.value {
            return Some(Section::new(id, entries, entry.key_span, &self.text));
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
