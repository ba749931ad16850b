//! Writes a recipe's assets into a folder without ever harming a user's files.
//!
//! 1. Lock the folder, and learn from its manifest and journal which files are ours.
//! 2. Make every asset into a hidden staging folder.
//! 3. Stop, having changed nothing, if a file that is not ours is in the way.
//! 4. Note every path and hash in the journal, so that a bake killed from here on is simply rerun.
//! 5. Remove our stale files, rename the new ones into place, and write the manifest last.

mod folder;
mod ledger;
mod manifest;
mod staging;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use self::folder::{Folder, Occupant};
use self::ledger::Ledger;
use self::manifest::Manifest;
use self::staging::Staged;
use crate::{Asset, Diagnostic, Error, Recipe};

type OnProgress<'a> = dyn Fn(usize, usize) + Sync + 'a;

/// Bakes a recipe into files: what `seedkiln bake` does.
///
/// ```no_run
/// // In build.rs:
/// let recipe = seedkiln::Recipe::load("seedkiln.toml")?;
/// seedkiln::Bake::new(&recipe).out("assets").run()?;
/// println!("cargo::rerun-if-changed=seedkiln.toml");
/// # Ok::<(), seedkiln::Error>(())
/// ```
#[must_use]
pub struct Bake<'a> {
    recipe: &'a Recipe,
    out: PathBuf,
    only: BTreeSet<String>,
    jobs: usize,
    force: bool,
    on_progress: Box<OnProgress<'a>>,
    on_wait: Box<dyn Fn() + 'a>,
}

/// What a [`Bake`] did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BakeReport {
    /// The output folder.
    pub folder: PathBuf,
    /// How many assets were made, variants included.
    pub assets: usize,
    /// The files that are new or changed, as the manifest names them.
    pub written: Vec<String>,
    /// The files that already held the right bytes, and were not touched.
    pub unchanged: Vec<String>,
    /// The files of earlier bakes that the recipe no longer makes.
    pub removed: Vec<String>,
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
            jobs: 0,
            force: false,
            on_progress: Box::new(|_, _| {}),
            on_wait: Box::new(|| {}),
        }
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

    /// Replaces files that are in the way although no bake wrote them. Default: false.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Is told, from any thread, how many assets are made and how many there are in all.
    pub fn on_progress(self, on_progress: impl Fn(usize, usize) + Sync + 'a) -> Self {
        Self { on_progress: Box::new(on_progress), ..self }
    }

    /// Is told when another bake holds the folder and this one is about to wait for it.
    pub fn on_wait(self, on_wait: impl Fn() + 'a) -> Self {
        Self { on_wait: Box::new(on_wait), ..self }
    }

    /// Makes the assets and writes their files and `manifest.json`.
    pub fn run(self) -> Result<BakeReport, Error> {
        let assets = self.chosen_assets()?;
        let folder = Folder::lock(&self.out, &self.on_wait)?;
        let earlier = Manifest::read(&folder, self.force)?;
        let mut ledger = Ledger::read(&folder, &earlier)?;

        let mut report =
            BakeReport { folder: self.out.clone(), assets: assets.len(), ..BakeReport::default() };
        let staged = staging::make_all(&assets, &folder, self.jobs, &self.on_progress)?;
        report.warnings = self.warnings(&assets, &staged);
        let up_to_date = self.check_the_way(&staged, &folder, &ledger)?;

        let mut manifest = Manifest::new(staged.iter().map(|asset| asset.entry.clone()));
        ledger.add(&manifest);
        ledger.write_journal(&folder, &earlier)?;
        if self.only.is_empty() {
            ledger.remove_stale(&folder, &manifest, &mut report)?;
        }
        for (file, draft) in staged.iter().flat_map(Staged::files) {
            // On a case-blind disk, a renamed asset's file was just removed under its old name.
            if up_to_date.contains(file.path.as_str()) && folder.holds(&file.path) {
                report.unchanged.push(file.path.clone());
            } else {
                folder.install(draft, &file.path)?;
                report.written.push(file.path.clone());
            }
        }
        ledger.forget_paths_in(&manifest);
        if !self.only.is_empty() {
            manifest.keep_others(earlier);
        }
        manifest.write(&folder)?;
        ledger.write_journal(&folder, &manifest)?;
        Ok(report)
    }

    fn chosen_assets(&self) -> Result<Vec<Asset>, Error> {
        if self.only.is_empty() {
            return Ok(self.recipe.assets().collect());
        }
        let firsts =
            self.only.iter().map(|id| self.recipe.asset(id)).collect::<Result<Vec<_>, _>>()?;
        Ok(firsts.iter().flat_map(Asset::variants).collect())
    }

    fn warnings(&self, assets: &[Asset], staged: &[Staged]) -> Vec<Diagnostic> {
        let mut warnings = self.recipe.warnings().to_vec();
        let mut seen: BTreeSet<String> = warnings.iter().map(|w| w.message().to_owned()).collect();
        for (asset, staged) in assets.iter().zip(staged) {
            let of_making =
                staged.warnings.iter().map(|w| asset.definition.section.warn(w.clone()));
            warnings.extend(of_making.filter(|warning| seen.insert(warning.message().to_owned())));
        }
        warnings
    }

    /// Refuses to go on if anything that is not ours stands where a file is to go. Returns the
    /// paths that hold the new bytes already.
    fn check_the_way<'s>(
        &self,
        staged: &'s [Staged],
        folder: &Folder,
        ledger: &Ledger,
    ) -> Result<BTreeSet<&'s str>, Error> {
        let mut up_to_date = BTreeSet::new();
        let mut obstacles = Vec::new();
        for (file, _) in staged.iter().flat_map(Staged::files) {
            folder.check_parent(&file.path)?;
            match folder.occupant(&file.path)? {
                Occupant::Nothing => {}
                Occupant::File(hash) if hash == file.hash => drop(up_to_date.insert(&*file.path)),
                Occupant::File(hash) if ledger.knows(&file.path, &hash) => {}
                Occupant::Folder => obstacles.push(folder.blocked_by_folder(&file.path)),
                _ if self.force => {}
                _ => obstacles.push(folder.not_ours(&file.path)),
            }
        }
        if obstacles.is_empty() { Ok(up_to_date) } else { Err(Error(obstacles)) }
    }
}

impl fmt::Debug for Bake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bake").field("out", &self.out).finish_non_exhaustive()
    }
}
