//! What a bake is about to do, and doing it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use seedkiln_core::{SettingError, Warning};

use super::engine_files::{EngineFile, Exporting};
use super::folder::Folder;
use super::ledger::Ledger;
use super::loops::Loops;
use super::manifest::{self, Entry, FileEntry, GENERATOR, Manifest};
use super::memory::Memory;
use super::obstacles::{Records, Way};
use super::page::{self, Page};
use super::sharing::Sharing;
use super::staging::{Order, Stage, Staged};
use super::upgrade::Holder;
use super::{Bake, BakeReport, candidates};
use crate::{Diagnostic, Error};

pub(super) struct Plan<'a> {
    folder: &'a Folder,
    /// Whether it covers all that belongs in the folder, and so removes stale files.
    is_whole: bool,
    force: bool,
    jobs: usize,
    earlier: Manifest,
    /// Of the assets in this bake alone.
    manifest: Manifest,
    /// `None` if the recipe wants no gallery.
    page: Option<Page>,
    records: Records,
    ledger: Ledger,
    memory: Memory,
    sharing: Sharing,
    /// The real paths of the files that the recipe reads.
    inputs: BTreeSet<PathBuf>,
    staged: Vec<Staged>,
    engine_files: Vec<EngineFile>,
    /// The paths that hold the new bytes already.
    up_to_date: BTreeSet<String>,
    report: BakeReport,
}

impl<'a> Plan<'a> {
    /// Makes what has changed, and refuses to go on if anything that is not ours is in its way.
    pub(super) fn new(
        bake: &Bake<'_>,
        assets: &[Order],
        folder: &'a Folder,
    ) -> Result<Self, Error> {
        let (records, earlier, page) = Records::read(folder, bake.force, bake.has_gallery())?;
        let is_exploring = bake.explored.is_some();
        if is_exploring && !earlier.candidates && !earlier.assets.is_empty() {
            let message = format!("{} holds baked assets", bake.out.display());
            return Err(Error::new(
                message,
                "candidates would replace them, so use another folder",
            ));
        }
        let ledger = Ledger::read(folder, &earlier)?;
        let memory = Memory::read(folder);
        let has_contact_sheet = is_exploring && assets[0].asset.kind().folder() == "textures";
        let is_afresh = bake.force || has_contact_sheet || earlier.generator != GENERATOR;
        let holder = Holder::new(bake, folder, &earlier, &memory);
        let (engines, jobs) = (bake.engines(), bake.jobs);
        let has_engines = !engines.is_empty();
        let stage = Stage { folder, memory: (!is_afresh).then_some(&memory), holder, has_engines };
        let mut staged = stage.make_all(assets, bake.jobs, &bake.on_progress)?;
        if has_contact_sheet && folder.is_locked() {
            candidates::add_contact_sheet(&mut staged, folder)?;
        }
        let mut manifest = Manifest::new(staged.iter().map(|asset| asset.entry.clone()));
        manifest.candidates = is_exploring;
        let sharing = Sharing::read(bake, folder);
        // An empty recipe is far likelier a failed save than a wish to lose everything.
        let is_whole =
            is_exploring || bake.only.is_empty() && !assets.is_empty() && !sharing.is_shared();
        let engine_files = Exporting {
            engines,
            folder,
            earlier: &earlier,
            staged: &staged,
            is_whole,
            is_afresh,
            force: bake.force,
            jobs,
        }
        .add_to(&mut manifest)?;
        if bake.has_gallery() {
            Loops::of(&manifest).check_the_way(folder)?;
        }
        let Way { up_to_date, foreign } =
            Way::check(folder, drafted(&staged, &engine_files), &ledger, &records, bake.force)?;

        let held = staged.iter().filter(|asset| asset.is_held()).map(|asset| &asset.entry.id);
        let report = BakeReport {
            folder: bake.out.clone(),
            assets: assets.len(),
            made: staged.iter().filter(|asset| asset.is_made()).count(),
            held: BTreeSet::from_iter(held).into_iter().cloned().collect(),
            replaced: foreign,
            warnings: bake.recipe.warnings().to_vec(),
            ..BakeReport::default()
        };
        let mut plan = Self {
            folder,
            is_whole,
            force: bake.force,
            jobs,
            earlier,
            manifest,
            page: bake.has_gallery().then(|| page.offering(bake)),
            records,
            ledger,
            memory,
            sharing,
            inputs: bake.recipe.files().iter().filter_map(|f| f.canonicalize().ok()).collect(),
            staged,
            engine_files,
            up_to_date,
            report,
        };
        plan.warn_of_assets(assets);
        plan.warn_of_files();
        Ok(plan)
    }

    pub(super) fn carry_out(self) -> Result<BakeReport, Error> {
        if self.page.is_some() && self.changed_paths().next().is_some() {
            Page::before_changes(self.folder)?;
        }
        let Self { folder, mut manifest, mut ledger, mut report, .. } = self;
        ledger.add(&manifest);
        ledger.write_journal(folder, &self.earlier)?;
        if self.is_whole {
            for path in ledger.stale(folder, &manifest, &self.inputs, &mut report.warnings)? {
                folder.remove(&path)?;
                report.removed.push(path);
            }
        }
        let of_assets = self.staged.iter().flat_map(|asset| {
            asset.entry.files.iter().map(|file| (&file.path, asset.drafts.get(&file.path)))
        });
        let of_engines = self.engine_files.iter().map(|one| (&one.file.path, one.draft.as_ref()));
        for (path, draft) in of_assets.chain(of_engines) {
            // On a case-blind disk, a renamed asset's file was just removed under its old name.
            match draft.filter(|_| !self.up_to_date.contains(path) || !folder.holds(path)) {
                Some(draft) => {
                    folder.install(draft, path)?;
                    report.written.push(path.clone());
                }
                None => report.unchanged.push(path.clone()),
            }
        }
        ledger.forget_paths_in(&manifest);
        if !self.is_whole {
            manifest.keep_others(&self.earlier);
        }
        self.memory.write(folder, &self.staged, self.is_whole)?;
        self.sharing.write(folder)?;
        if self.page.is_some() {
            Loops::of(&manifest).update(folder, self.force, self.jobs)?;
        }
        // Copying the sounds may have taken a while.
        Way::check(folder, [], &ledger, &self.records, self.force)?;
        if let Some(page) = &self.page {
            page.update(folder, &manifest, self.is_whole)?;
        } else if self.is_whole && Page::remove(folder)? {
            report.removed.push(page::NAME.to_owned());
        }
        manifest.write(folder)?;
        ledger.write_journal(folder, &manifest)?;
        Ok(report)
    }

    pub(super) fn foresee(self) -> Result<BakeReport, Error> {
        let stale = BTreeSet::from_iter(self.changed_paths().map(str::to_owned));
        let Self { folder, mut manifest, mut ledger, mut report, earlier, .. } = self;
        (report.written, report.unchanged) =
            manifest.files().map(|file| file.path.clone()).partition(|path| stale.contains(path));
        if self.is_whole {
            report.removed = ledger.stale(folder, &manifest, &self.inputs, &mut report.warnings)?;
            if self.page.is_none() && Page::is_in(folder) {
                report.removed.push(page::NAME.to_owned());
            }
        }
        let is_listed =
            |new: &Entry| earlier.entry(&new.id, new.variant).is_some_and(|old| old.describes(new));
        let is_stale = !manifest.assets.iter().all(is_listed)
            || !manifest.files.iter().all(|file| earlier.files.contains(file))
            || self.is_whole && earlier.assets.len() != manifest.assets.len()
            || self.is_whole && earlier.files.len() != manifest.files.len();
        if is_stale {
            report.written.push(manifest::NAME.to_owned());
        }
        if !self.is_whole {
            manifest.keep_others(&earlier);
        }
        // A missing page is no fault, since many keep it out of version control. Nor is one that
        // another version made of the same assets.
        let shown = if is_stale { &manifest } else { &earlier };
        if (is_stale || earlier.generator == GENERATOR)
            && self.page.is_some_and(|page| page.is_stale(shown))
        {
            report.written.push(page::NAME.to_owned());
        }
        Ok(report)
    }

    fn changed_paths(&self) -> impl Iterator<Item = &str> {
        let paths = drafted(&self.staged, &self.engine_files).map(|file| file.path.as_str());
        paths.filter(|&path| !self.up_to_date.contains(path))
    }

    fn warn_of_assets(&mut self, assets: &[Order]) {
        let mut seen: BTreeSet<String> =
            self.report.warnings.iter().map(|w| w.message().to_owned()).collect();
        for (Order { asset, .. }, staged) in assets.iter().zip(&self.staged) {
            let warnings = staged.warnings.iter().map(|[key, message, help]| {
                let about = SettingError::new(message, help);
                asset.definition.section.warn(Warning(if key.is_empty() {
                    about
                } else {
                    about.in_key(key)
                }))
            });
            self.report.warnings.extend(warnings.filter(|w| seen.insert(w.message().to_owned())));
        }
    }

    fn warn_of_files(&mut self) {
        let mut warnings = Vec::new();
        let lost = Vec::from_iter(self.staged.iter().flat_map(|asset| &asset.lost));
        if !lost.is_empty() {
            let paths = self.folder.all_shown(&lost);
            warnings.push(Diagnostic::error(
                format!("missing or edited, and so made anew by this version: {paths}"),
                "to keep what an earlier seedkiln made, restore that and manifest.json from \
                 version control",
            ));
        }
        for path in self.changed_paths().filter(|path| self.folder.is_among(path, &self.inputs)) {
            warnings.push(Diagnostic::error(
                format!("the recipe reads {}, which this bake changes", self.folder.shown(path)),
                "the next bake will differ, so have it read a copy outside the output folder",
            ));
        }
        let whole = self.is_whole.then_some(&self.manifest);
        warnings.extend(self.sharing.warning(&self.report.folder, &self.earlier, whole));
        self.report.warnings.extend(warnings.into_iter().map(Diagnostic::into_warning));
    }
}

/// The files that wait to be put in place.
fn drafted<'a>(
    staged: &'a [Staged],
    engine_files: &'a [EngineFile],
) -> impl Iterator<Item = &'a FileEntry> {
    let of_engines = engine_files.iter().filter(|one| one.draft.is_some()).map(|one| &one.file);
    staged.iter().flat_map(Staged::files).map(|(file, _)| file).chain(of_engines)
}
