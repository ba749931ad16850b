//! Writes a recipe's assets into a folder without ever harming a user's files.
//!
//! 1. Lock the folder, and learn from its manifest and journal which files are ours.
//! 2. Make every asset that has changed into a hidden staging folder. A favourite that differs only
//!    because the version does is held as it is. Engines' files are made from the result.
//! 3. Stop, having changed nothing, if a file that is not ours is in the way.
//! 4. Note every path and hash in the journal, so that a bake killed from here on is simply rerun.
//! 5. Remove our stale files, rename the new ones and the gallery into place, and write the manifest last.

mod candidates;
mod encoded;
mod engine_files;
mod exporting;
mod folder;
mod ledger;
mod loops;
mod manifest;
mod members;
mod memory;
mod obstacles;
mod page;
mod plan;
mod sharing;
mod shown;
mod staging;
mod upgrade;
mod workers;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

pub use self::encoded::{EncodedAsset, EncodedFile};
use self::folder::Folder;
pub(crate) use self::folder::hash;
use self::plan::Plan;
pub use self::shown::{Kept, Shown};
use self::staging::Order;
use crate::table::engine::Engine;
use crate::{Asset, Diagnostic, Error, Recipe};

type OnProgress<'a> = dyn Fn(usize, usize) + Sync + 'a;

/// Bakes a recipe into files: what `seedkiln bake` does.
///
/// ```no_run
/// // In build.rs:
/// let recipe = seedkiln::Recipe::load("seedkiln.toml")?;
/// seedkiln::Bake::new(&recipe).out("assets").run()?;
/// for file in seedkiln::Recipe::sources("seedkiln.toml") {
///     println!("cargo::rerun-if-changed={}", file.display());
/// }
/// # Ok::<(), seedkiln::Error>(())
/// ```
#[must_use]
pub struct Bake<'a> {
    recipe: &'a Recipe,
    out: PathBuf,
    only: BTreeSet<String>,
    /// The asset whose candidates are baked in place of the recipe, and the first one's number.
    explored: Option<(String, u32)>,
    jobs: usize,
    force: bool,
    upgrade: bool,
    on_progress: Box<OnProgress<'a>>,
    on_wait: Box<dyn Fn() + 'a>,
}

/// What a [`Bake`] did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BakeReport {
    /// The output folder.
    pub folder: PathBuf,
    /// How many assets there are, variants included.
    pub assets: usize,
    /// How many of them had to be made.
    pub made: usize,
    /// The files that are new or changed, as the manifest names them.
    pub written: Vec<String>,
    /// The files that already held the right bytes, and were not touched.
    pub unchanged: Vec<String>,
    /// The files of earlier bakes that the recipe no longer makes.
    pub removed: Vec<String>,
    /// The files that no bake wrote, or that were edited, which [`Bake::force`] replaced.
    pub replaced: Vec<String>,
    /// The ids of the assets that keep the files of another version. See [`Bake::upgrade`].
    pub held: Vec<String>,
    /// The recipe's warnings, and those of making and writing its assets.
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Bake<'a> {
    /// A bake of the whole recipe.
    pub fn new(recipe: &'a Recipe) -> Self {
        Self {
            recipe,
            out: recipe.folder().unwrap_or(Path::new("")).join("assets"),
            only: BTreeSet::new(),
            explored: None,
            jobs: 0,
            force: false,
            upgrade: false,
            on_progress: Box::new(|_, _| {}),
            on_wait: Box::new(|| {}),
        }
    }

    /// A bake of 24 [candidates](Asset::candidate) for one asset, numbered from `first` (1 or more):
    /// what `seedkiln explore` does. It goes to `.seedkiln-explore/ID` beside the recipe by default,
    /// refuses a folder that holds baked assets, and ignores [`only`](Self::only).
    pub fn candidates(recipe: &'a Recipe, id: &str, first: u32) -> Self {
        let out = candidates::usual_folder(recipe, id);
        Self { out, explored: Some((id.to_owned(), first)), ..Self::new(recipe) }
    }

    /// The output folder. Default: `assets`, beside the recipe if that was loaded from a file.
    pub fn out(self, folder: impl Into<PathBuf>) -> Self {
        Self { out: folder.into(), ..self }
    }

    /// Bakes only the asset with this id, and removes nothing. Call it again to add another.
    pub fn only(mut self, id: &str) -> Self {
        self.only.insert(id.to_owned());
        self
    }

    /// How many assets to make at once. Default: 0, which means one for each processor.
    pub fn jobs(self, jobs: usize) -> Self {
        Self { jobs, ..self }
    }

    /// Makes every asset again, bar those that are held, and replaces files in the way that no bake
    /// wrote. Default: false.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Makes held assets anew. An asset that has its own `seed` is otherwise held: it keeps its files
    /// when only seedkiln's version has changed. With [`only`](Self::only), the atlases that pack
    /// those assets are baked too. Default: false.
    pub fn upgrade(self, upgrade: bool) -> Self {
        Self { upgrade, ..self }
    }

    /// Is told, from any thread, how many assets are made and how many there are in all.
    pub fn on_progress(self, on_progress: impl Fn(usize, usize) + Sync + 'a) -> Self {
        Self { on_progress: Box::new(on_progress), ..self }
    }

    /// Is told when another bake holds the folder and this one is about to wait for it.
    #[doc(hidden)]
    pub fn on_wait(self, on_wait: impl Fn() + 'a) -> Self {
        Self { on_wait: Box::new(on_wait), ..self }
    }

    /// Makes the assets that have changed, and writes their files, those of the recipe's engines,
    /// `manifest.json` and `index.html`.
    pub fn run(self) -> Result<BakeReport, Error> {
        let assets = self.chosen_assets()?;
        let folder = Folder::lock(&self.out, &self.on_wait)?;
        Plan::new(&self, &assets, &folder)?.carry_out()
    }

    /// Reports what [`run`](Self::run) would write and remove, and changes nothing.
    pub fn check(self) -> Result<BakeReport, Error> {
        Plan::new(&self, &self.chosen_assets()?, &Folder::inspect(&self.out))?.foresee()
    }

    /// Candidates are there to be looked at, so they always have a page.
    fn has_gallery(&self) -> bool {
        self.explored.is_some() || self.recipe.has_gallery()
    }

    fn engines(&self) -> &[Engine] {
        if self.explored.is_some() { &[] } else { self.recipe.engines() }
    }

    fn chosen_assets(&self) -> Result<Vec<Order>, Error> {
        if let Some((id, first)) = &self.explored {
            return candidates::orders(&self.recipe.asset(id)?, *first);
        }
        if self.only.is_empty() {
            return Ok(self.recipe.assets().map(Order::from).collect());
        }
        self.only.iter().try_for_each(|id| self.recipe.asset(id).map(drop))?;
        let is_named = |asset: &Asset| self.only.contains(asset.id());
        let is_chosen = |asset: &Asset| {
            is_named(asset) || self.upgrade && asset.members().any(|member| is_named(&member))
        };
        Ok(self.recipe.assets().filter(is_chosen).map(Order::from).collect())
    }
}

impl fmt::Debug for Bake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bake").field("out", &self.out).finish_non_exhaustive()
    }
}
