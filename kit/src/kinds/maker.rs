//! What every kind of asset can be asked to do.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Seek, Write};
use std::path::Path;

use seedkiln_core::{Seed, SettingError, Warning};
use serde_json::Value;

use super::atlas::{AtlasMaker, Member};
use super::names::NamesMaker;
use crate::diagnostic::Error;
use crate::{Galaxy, Picture, Sound, Source};

/// What an asset's keys are read against.
pub(crate) struct Context<'a> {
    /// The extension that `make` was asked for, in lower case, or "-" for standard output.
    pub(crate) extension: Option<&'a str>,
    /// The asset's name, or that of the file that `make` writes.
    pub(crate) name: &'a str,
}

/// Checked settings of any kind.
pub(crate) trait Maker: Send + Sync {
    /// The settings type that it is read into.
    fn settings(&self) -> &dyn Any;

    /// What it gives a game that asks at run time.
    fn product(&self) -> Product<'_>;

    /// About how many bytes one variant is before it is encoded, not counting its members.
    fn raw_bytes(&self) -> u64;

    /// The files that every variant is known to have, the main one first.
    fn files(&self) -> Vec<FileKind>;

    /// Makes one variant, naming each file as it starts it.
    fn write(&self, seed: Seed, output: &mut Output<'_>) -> Result<(), Failure>;
}

pub(crate) enum Product<'a> {
    Sound(&'a dyn Sounds),
    Picture(&'a dyn Picture),
    Atlas(&'a AtlasMaker),
    Names(&'a NamesMaker),
    Galaxy(&'a Galaxy),
}

/// The forms in which a sound can be had.
pub(crate) trait Sounds {
    fn sound(&self, seed: Seed) -> Result<Sound, SettingError>;

    /// The main sound, and any other takes of it.
    fn takes(&self, seed: Seed) -> Result<Vec<Sound>, SettingError> {
        Ok(vec![self.sound(seed)?])
    }

    fn source(&self, seed: Seed, sample_rate: u32) -> Result<Source, SettingError>;
}

#[derive(Debug, PartialEq)]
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
    const TEXT: [&str; 11] =
        ["json", "tsx", "fnt", "xml", "tres", "tscn", "import", "lua", "js", "mjs", "ts"];
    path.extension().is_some_and(|extension| TEXT.iter().any(|text| extension == *text))
}

pub(crate) trait WriteSeek: Write + Seek {}
impl<T: Write + Seek> WriteSeek for T {}

/// Where an asset's files go.
pub(crate) trait Files {
    /// Starts the next of [`Made::files`].
    fn next(&mut self) -> io::Result<&mut dyn WriteSeek>;

    /// What their names start with, such as `rock-2`, for files that refer to each other.
    fn stem(&self) -> &str;
}

/// What was learnt in making an asset.
#[derive(Default)]
pub(crate) struct Made {
    /// What a game needs to know, for the manifest.
    pub(crate) facts: BTreeMap<String, Value>,
    pub(crate) warnings: Vec<Warning>,
    /// The files that were written, in order.
    pub(crate) files: Vec<FileKind>,
}

/// What a [`Maker`] writes to.
pub(crate) struct Output<'a> {
    pub(crate) files: &'a mut dyn Files,
    /// Every variant of every asset that this one is made of.
    pub(crate) members: &'a [Member<'a>],
    pub(crate) made: Made,
}

impl Output<'_> {
    pub(super) fn start(&mut self, file: FileKind) -> io::Result<&mut dyn WriteSeek> {
        self.made.files.push(file);
        self.files.next()
    }

    pub(super) fn write(&mut self, file: FileKind, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.start(file)?.write_all(bytes.as_ref())
    }

    /// Adds to the manifest's entry, leaving out what is null.
    pub(super) fn note(&mut self, facts: impl IntoIterator<Item = (&'static str, Value)>) {
        let facts = facts.into_iter().filter(|(_, value)| !value.is_null());
        self.made.facts.extend(facts.map(|(key, value)| (key.to_owned(), value)));
    }
}

pub(crate) enum Failure {
    Setting(SettingError),
    /// Each is an error in its own right.
    Settings(Vec<SettingError>),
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
