//! From a recipe's text to checked assets.

mod arguments;
mod edit;
mod fallback;
mod implied;
pub(crate) mod keep;
mod like;
mod outranked;
mod reading;
mod schema;
mod seed_of;
mod together;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use seedkiln_core::Seed;
use seedkiln_core::internal::{quoted, suggest};

pub(crate) use self::arguments::read_arguments;
use self::reading::Read;
use crate::definition::Definition;
use crate::import::{Importer, Origin, text};
use crate::keys::{Description, KeyInfo};
use crate::table::engine::Engine;
use crate::table::shared::{self, WrittenSeed};
use crate::{Asset, Diagnostic, Error, Kind, Palette};

/// A checked recipe: a root seed and a set of assets.
#[derive(Clone)]
pub struct Recipe {
    seed: Seed,
    palette: Palette,
    output: shared::Output,
    /// Sorted by id.
    definitions: Vec<Arc<Definition>>,
    warnings: Vec<Diagnostic>,
    folder: Option<PathBuf>,
    /// Its own file, and then those that it names. None if it was parsed from text.
    files: Vec<PathBuf>,
}

impl Recipe {
    /// What a recipe's file is called unless it is given another name.
    #[doc(hidden)]
    pub const FILE_NAME: &'static str = "seedkiln.toml";

    /// Reads and checks a recipe's text, without touching the file system. The error holds
    /// everything that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::read(Self::FILE_NAME, text, Origin::Nowhere)
    }

    /// Like [`parse`](Self::parse), for a recipe that names files such as a palette or an SVG.
    ///
    /// `files` is given each such name, with `/` between folders, and returns that file's bytes if
    /// it has them. The name is whatever the recipe says, so it may hold `..`.
    pub fn parse_with<Bytes: Into<Vec<u8>>>(
        text: &str,
        mut files: impl FnMut(&str) -> Option<Bytes>,
    ) -> Result<Self, Error> {
        Self::read(Self::FILE_NAME, text, Origin::Caller(&mut |name| files(name).map(Into::into)))
    }

    /// Reads and checks a recipe's file, or the `seedkiln.toml` in a folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = &Self::path(path);
        if matches!(path.try_exists(), Ok(false)) {
            let is_id = path
                .to_str()
                .and_then(|id| id.split_once('.'))
                .is_some_and(|(kind, name)| Kind::named(kind).is_ok() && name != "toml");
            let help = match is_id {
                true => "to bake one asset, write --only before its id",
                false => "give a recipe's path, or write one with `seedkiln init platformer`",
            };
            return Err(Error::new(format!("there is no recipe at {}", path.display()), help));
        }
        Self::read(&path.display().to_string(), &text::read(path)?, beside(path))
    }

    /// Every key of `[theme]`.
    pub fn theme_keys() -> Vec<KeyInfo> {
        Description::of::<shared::Theme>().keys
    }

    /// Every key of `[output]`.
    pub fn output_keys() -> Vec<KeyInfo> {
        Description::of::<shared::Output>().keys
    }

    /// The file that [`load`](Self::load) reads for a file or folder.
    #[doc(hidden)]
    pub fn path(file_or_folder: impl AsRef<Path>) -> PathBuf {
        let path = file_or_folder.as_ref();
        if path.is_dir() { path.join(Self::FILE_NAME) } else { path.to_owned() }
    }

    /// The files that [`load`](Self::load) would try to read: the recipe, and those that it names.
    /// This works on a bad recipe too, as far as it can be read, so that they can be watched.
    pub fn sources(file_or_folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let path = Self::path(file_or_folder);
        let mut importer = Importer::new(beside(&path));
        let _ = text::read(&path).and_then(|text| reading::read("", &text, &mut importer));
        [vec![path.clone()], importer.into_paths()].concat()
    }

    /// The same recipe with another root seed. Assets that have their own `seed` stay as they are.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// Reads a seed as a recipe does: like [`Seed::from`], after composing accents (Unicode NFC)
    /// and making non-breaking spaces plain.
    #[doc(hidden)]
    pub fn read_seed(text: &str) -> Seed {
        WrittenSeed::from(text).0
    }

    /// The root seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The theme's palette, for pictures that a game draws without the recipe.
    pub fn palette(&self) -> &Palette {
        &self.palette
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

    /// Whether a bake writes `index.html`.
    #[doc(hidden)]
    pub fn has_gallery(&self) -> bool {
        self.output.gallery
    }

    /// The engines that a bake writes files for.
    pub(crate) fn engines(&self) -> &[Engine] {
        &self.output.engine.0
    }

    /// The folder that the recipe was loaded from.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The file that it was loaded from, and then those that it names.
    pub(crate) fn files(&self) -> &[PathBuf] {
        &self.files
    }

    fn read(name: &str, content: &str, origin: Origin<'_>) -> Result<Self, Error> {
        let folder = match origin {
            Origin::Folder(folder) => Some(folder.to_owned()),
            _ => text::check_size("the recipe", content.as_bytes()).map(|()| None)?,
        };
        let mut importer = Importer::new(origin);
        let Read { seed, palette, output, definitions, warnings } =
            reading::read(name, content, &mut importer)?;
        let own_file = folder.as_ref().map(|_| PathBuf::from(name));
        let files = own_file.into_iter().chain(importer.into_paths()).collect();
        Ok(Self { seed, palette, output, definitions, warnings, folder, files })
    }
}

fn beside(recipe: &Path) -> Origin<'_> {
    recipe.parent().map_or(Origin::Nowhere, Origin::Folder)
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<&str> = self.definitions.iter().map(|d| d.section.id.as_str()).collect();
        f.debug_struct("Recipe").field("seed", &self.seed).field("assets", &ids).finish()
    }
}
