//! What every kind of asset can be asked to do.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Seek, Write};
use std::path::Path;

use seedkiln_core::{Seed, SettingError, Warning};
use serde_json::Value;

use crate::{Asset, Error, Sheet, Sound, Source};

/// What an asset's keys are read against.
pub(crate) struct Context<'a> {
    /// The extension that `make` was asked for, in lower case, or "-" for standard output.
    pub(crate) extension: Option<&'a str>,
    /// The asset's name, or that of the file that `make` writes.
    pub(crate) name: &'a str,
}

/// Checked settings of any kind. A method for another medium gives `None`.
pub(crate) trait Maker: Send + Sync {
    /// The files of one variant, the main one first.
    fn files(&self) -> Vec<FileKind>;

    /// About how many bytes one variant is before it is encoded, not counting its members.
    fn raw_bytes(&self) -> u64;

    /// How many pixels its picture has, if it draws one.
    fn pixels(&self) -> u64 {
        0
    }

    /// Writes each of those files.
    fn write(&self, seed: Seed, files: &mut dyn Files) -> Result<Made, Failure>;

    /// The settings type that it is read into.
    fn settings(&self) -> &dyn Any;

    fn sound(&self, _: Seed) -> Option<Result<Sound, SettingError>> {
        None
    }

    /// The main sound, and any other takes of it.
    fn takes(&self, seed: Seed) -> Option<Result<Vec<Sound>, SettingError>> {
        Some(self.sound(seed)?.map(|sound| vec![sound]))
    }

    fn source(&self, _: Seed, _sample_rate: u32) -> Option<Result<Source, SettingError>> {
        None
    }

    /// A picture's sheet, or an atlas's pages.
    fn sheets(&self, _: Seed) -> Option<Result<Vec<Sheet>, Failure>> {
        None
    }

    /// Which of the pictures with these ids it is made of.
    fn choose_members(&self, _pictures: &[&str]) -> Result<Vec<usize>, SettingError> {
        Ok(Vec::new())
    }

    /// The same settings, with every variant of those pictures.
    fn with_members(&self, _: Vec<Asset>) -> Option<Box<dyn Maker>> {
        None
    }

    fn galaxy(&self, _: Seed) -> Option<Result<crate::GalaxyMap, SettingError>> {
        None
    }

    fn names(&self, _: Seed) -> Option<Result<Vec<String>, SettingError>> {
        None
    }
}

pub(crate) struct FileKind {
    /// What follows the name and a dot, such as `wav`.
    pub(crate) ending: String,
    /// What the manifest calls it.
    pub(crate) role: &'static str,
}

impl FileKind {
    pub(crate) fn new(ending: impl Into<String>, role: &'static str) -> Self {
        Self { ending: ending.into(), role }
    }
}

/// Whether a file of an asset is text, by its name.
pub(crate) fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json" || extension == "tsx")
}

pub(crate) trait WriteSeek: Write + Seek {}
impl<T: Write + Seek> WriteSeek for T {}

/// Where an asset's files go.
pub(crate) trait Files {
    /// Starts the next of [`Maker::files`].
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek>;

    /// What their names start with, such as `rock-2`, for files that refer to each other.
    fn stem(&self) -> &str;

    /// An atlas's member as its own files show it, given what this version has `drawn`.
    fn as_baked(&self, _member: &Asset, drawn: Sheet) -> Result<Sheet, Error> {
        Ok(drawn)
    }
}

/// What was learnt in making an asset.
pub(crate) struct Made {
    /// What a game needs to know, for the manifest.
    pub(crate) facts: BTreeMap<String, Value>,
    pub(crate) warnings: Vec<Warning>,
    /// The files that were written. A maker lists only those beyond its [`Maker::files`].
    pub(crate) files: Vec<FileKind>,
}

impl Made {
    pub(crate) fn new(facts: impl IntoIterator<Item = (&'static str, Value)>) -> Self {
        let facts = facts.into_iter().filter(|(_, value)| !value.is_null());
        Self {
            facts: facts.map(|(key, value)| (key.to_owned(), value)).collect(),
            warnings: Vec::new(),
            files: Vec::new(),
        }
    }
}

pub(crate) enum Failure {
    Setting(SettingError),
    Io(io::Error),
    /// That of another asset, which this one is made of.
    Other(Error),
}

impl From<SettingError> for Failure {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
