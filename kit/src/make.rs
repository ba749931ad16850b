use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seedkiln_core::SettingError;
use tempfile::NamedTempFile;

use crate::definition::Definition;
use crate::diagnostic::Text;
use crate::kinds::{Files, WriteSeek};
use crate::recipe::implied;
use crate::recipe::import::Importer;
use crate::recipe::like::Table;
use crate::recipe::section::{Findings, Section};
use crate::recipe::tree::{Entry, Node};
use crate::{Asset, Diagnostic, Error, Kind, Seed};

/// How a sheet's JSON and a tileset say what wrote them.
const SIGNATURES: [&str; 2] = [r#""app": "seedkiln""#, "<!-- seedkiln -->"];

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

    /// Writes the asset to `path`, whose extension picks the encoding, and returns the files
    /// written and any warnings. Variants and further files go beside it. Each file appears whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(Vec<PathBuf>, Vec<Diagnostic>), Error> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !self.kind.extensions().contains(&extension.as_str()) {
            let message = format!("cannot write a {} to {}", self.kind.name(), path.display());
            let help = format!("end the name with .{}", self.kind.extensions().join(" or ."));
            return Err(Error::new(message, help));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (first, mut warnings) = self.read(&name, &extension)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;

        let mut written = Vec::new();
        for asset in first.variants() {
            let mut drafts = Drafts { folder, stem: asset.stem(), files: Vec::new() };
            let made = asset.write(&mut drafts)?;
            asset.note(made.warnings, &mut warnings);
            let names = made.files.iter().map(|file| format!("{}.{}", asset.stem(), file.ending));
            let mut targets = Vec::from_iter(names.map(|name| folder.join(name)));
            if asset.definition.variants.is_none() {
                targets[0] = path.to_owned();
            }
            check_the_way(&targets)?;
            for (draft, target) in drafts.files.into_iter().zip(&targets) {
                let draft = draft.into_inner().map_err(io::IntoInnerError::into_error);
                draft
                    .and_then(|draft| Ok(draft.persist(target)?))
                    .map_err(Error::io("write", target))?;
            }
            written.append(&mut targets);
        }
        Ok((written, warnings))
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
            entries.push(Entry { key: key.clone(), key_span, node });
        }
        let text = Arc::new(Text { name: "arguments".to_owned(), content });
        let id = self.kind.name().to_owned();
        let mut section = Section::new(id.clone(), entries, 0..id.len(), &text);

        let mut findings = Findings::default();
        Importer::new(Some(Path::new(""))).import(&mut section, &mut findings);
        if self.keys.iter().any(|(key, _)| key == "like") {
            let error = SettingError::new("there is no other asset here", "use it in a recipe");
            findings.errors.push(section.diagnose(error.in_key("like")));
        }
        let mut table = Table { name: name.to_owned(), type_name: name.to_owned(), section };
        implied::add(self.kind, &mut table, &mut findings);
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

/// Only the first file was asked for by name. Another is replaced if it looks like an earlier run's:
/// a text file by naming us, and any other by lying beside the first.
fn check_the_way(targets: &[PathBuf]) -> Result<(), Error> {
    let is_ours = |path: &Path| match is_text(path) {
        true => File::open(path)
            .and_then(io::read_to_string)
            .is_ok_and(|text| SIGNATURES.iter().any(|signature| text.contains(signature))),
        false => targets[0].exists(),
    };
    match targets[1..].iter().find(|path| path.exists() && !(path.is_file() && is_ours(path))) {
        Some(path) => Err(Error::new(
            format!("{} is in the way, and may be your own work", path.display()),
            format!("it would go with {}, so move it or choose another name", targets[0].display()),
        )),
        None => Ok(()),
    }
}

/// Whether a file of an asset is text, by its name.
pub(crate) fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json" || extension == "tsx")
}

impl Files for Cursor<Vec<u8>> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self)
    }

    fn stem(&self) -> &str {
        ""
    }
}

/// A hidden file in `folder`, which is removed unless it is moved into place.
pub(crate) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Unlike the crate's own, this file gets the user's usual permissions.
    tempfile::Builder::new().prefix(".seedkiln-").make_in(folder, |path| File::create_new(path))
}

struct Drafts<'a> {
    folder: &'a Path,
    stem: String,
    files: Vec<BufWriter<NamedTempFile>>,
}

impl Files for Drafts<'_> {
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek> {
        Ok(self.files.push_mut(BufWriter::new(draft_in(self.folder)?)))
    }

    fn stem(&self) -> &str {
        &self.stem
    }
}
