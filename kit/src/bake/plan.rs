//! What a bake is about to do, and doing it.

use std::collections::BTreeSet;

use seedkiln_core::{SettingError, Warning};

use super::folder::{Folder, Occupant};
use super::ledger::Ledger;
use super::loops::Loops;
use super::manifest::{self, GENERATOR, Manifest};
use super::memory::Memory;
use super::page::{self, Page};
use super::staging::{self, Order, Staged};
use super::{Bake, BakeReport, candidates};
use crate::{Asset, Diagnostic, Error};

pub(super) struct Plan<'a> {
    folder: &'a Folder,
    /// Whether it covers the whole recipe, and so removes stale files.
    is_whole: bool,
    force: bool,
    jobs: usize,
    earlier: Manifest,
    /// Of the assets in this bake alone.
    manifest: Manifest,
    page: Page,
    ledger: Ledger,
    memory: Memory,
    staged: Vec<Staged>,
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
        let earlier = Manifest::read(folder, bake.force)?;
        let is_exploring = bake.explored.is_some();
        if is_exploring && !earlier.candidates && !earlier.assets.is_empty() {
            let message = format!("{} holds baked assets", bake.out.display());
            return Err(Error::new(
                message,
                "candidates would replace them, so use another folder",
            ));
        }
        let page = Page::read(folder, bake.force)?;
        let ledger = Ledger::read(folder, &earlier)?;
        let (memory, blank) = (Memory::read(folder), Memory::default());
        let has_contact_sheet = is_exploring && assets[0].asset.kind().folder() == "textures";
        let is_afresh = bake.force || has_contact_sheet || earlier.generator != GENERATOR;
        let trusted = if is_afresh { &blank } else { &memory };
        let mut staged = staging::make_all(assets, folder, trusted, bake.jobs, &bake.on_progress)?;
        if has_contact_sheet && folder.is_locked() {
            candidates::add_contact_sheet(&mut staged, folder)?;
        }
        let report = BakeReport {
            folder: bake.out.clone(),
            assets: assets.len(),
            made: staged.iter().filter(|asset| asset.drafts.is_some()).count(),
            warnings: bake.recipe.warnings().to_vec(),
            ..BakeReport::default()
        };
        let mut manifest = Manifest::new(staged.iter().map(|asset| asset.entry.clone()));
        manifest.candidates = is_exploring;
        let is_whole = is_exploring || bake.only.is_empty();
        let mut plan = Self {
            folder,
            is_whole,
            force: bake.force,
            jobs: bake.jobs,
            earlier,
            manifest,
            page,
            ledger,
            memory,
            staged,
            up_to_date: BTreeSet::new(),
            report,
        };
        plan.warn(assets);
        plan.report.warnings.extend(plan.takeover_warning());
        plan.check_the_way()?;
        Ok(plan)
    }

    pub(super) fn carry_out(self) -> Result<BakeReport, Error> {
        let Self { folder, mut manifest, mut ledger, mut report, .. } = self;
        ledger.add(&manifest);
        ledger.write_journal(folder, &self.earlier)?;
        if self.is_whole {
            for path in ledger.stale(folder, &manifest, &mut report.warnings)? {
                folder.remove(&path)?;
                report.removed.push(path);
            }
        }
        for asset in &self.staged {
            let mut drafts = asset.drafts.iter().flatten();
            for file in &asset.entry.files {
                // On a case-blind disk, a renamed asset's file was just removed under its old name.
                match drafts
                    .next()
                    .filter(|_| !self.up_to_date.contains(&file.path) || !folder.holds(&file.path))
                {
                    Some(draft) => {
                        folder.install(draft, &file.path)?;
                        report.written.push(file.path.clone());
                    }
                    None => report.unchanged.push(file.path.clone()),
                }
            }
        }
        ledger.forget_paths_in(&manifest);
        if !self.is_whole {
            manifest.keep_others(&self.earlier);
        }
        self.memory.write(folder, &self.staged, self.is_whole)?;
        Loops::of(&manifest).update(folder, self.force, self.jobs)?;
        self.page.update(folder, &manifest, self.is_whole)?;
        manifest.write(folder)?;
        ledger.write_journal(folder, &manifest)?;
        Ok(report)
    }

    pub(super) fn foresee(self) -> Result<BakeReport, Error> {
        let Self { folder, mut manifest, mut ledger, mut report, .. } = self;
        let new_files = self.staged.iter().flat_map(Staged::files).map(|(file, _)| &file.path);
        let stale = BTreeSet::from_iter(new_files.filter(|path| !self.up_to_date.contains(*path)));
        (report.written, report.unchanged) =
            manifest.files().map(|file| file.path.clone()).partition(|path| stale.contains(path));
        if self.is_whole {
            report.removed = ledger.stale(folder, &manifest, &mut report.warnings)?;
        }
        let is_listed = manifest
            .assets
            .iter()
            .all(|entry| self.earlier.entry(&entry.id, entry.variant) == Some(entry));
        if !is_listed || self.is_whole && self.earlier.assets.len() != manifest.assets.len() {
            report.written.push(manifest::NAME.to_owned());
        }
        if !self.is_whole {
            manifest.keep_others(&self.earlier);
        }
        // A missing page is no fault: many will keep it out of version control.
        if self.page.is_stale(&manifest) {
            report.written.push(page::NAME.to_owned());
        }
        Ok(report)
    }

    fn warn(&mut self, assets: &[Order]) {
        let mut seen: BTreeSet<String> =
            self.report.warnings.iter().map(|w| w.message().to_owned()).collect();
        for (Order { asset, .. }, staged) in assets.iter().zip(&self.staged) {
            let of_making = staged.warnings.iter().map(|[key, message, help]| {
                let about = SettingError::new(message, help);
                asset.definition.section.warn(Warning(if key.is_empty() {
                    about
                } else {
                    about.in_key(key)
                }))
            });
            let warnings = Vec::from_iter(of_making.chain(self.upgrade_warning(asset, staged)));
            self.report
                .warnings
                .extend(warnings.into_iter().filter(|w| seen.insert(w.message().to_owned())));
        }
    }

    /// Two recipes in one folder share `assets` by default, and each would remove the other's.
    fn takeover_warning(&self) -> Option<Diagnostic> {
        let is_gone = |old: &manifest::Entry| self.manifest.entry(&old.id, 1).is_none();
        let earlier = &self.earlier.assets;
        let is_takeover = earlier.first().map(|old| &old.id) != earlier.last().map(|old| &old.id)
            && earlier.iter().all(is_gone);
        (is_takeover && self.is_whole && !self.manifest.candidates).then(|| {
            let folder = self.report.folder.display();
            let message = format!("this recipe has none of the assets that {folder} held");
            let help = "a folder holds one recipe's assets; if another made them, bake it again \
                        and give this one its own --out";
            Diagnostic::error(message, help).into_warning()
        })
    }

    /// Someone who kept a seed chose that very result.
    fn upgrade_warning(&self, asset: &Asset, staged: &Staged) -> Option<Diagnostic> {
        let (old, new) = (self.earlier.entry(asset.id(), staged.entry.variant)?, &staged.entry);
        let is_upgrade =
            self.earlier.generator != GENERATOR && !self.memory.has_other_inputs(staged);
        let is_kept = !self.manifest.candidates
            && asset.definition.own_seed.is_some()
            && old.seed == new.seed;
        (is_upgrade && is_kept && old.files != new.files).then(|| {
            let message =
                format!("this kept asset differs from what {} made", self.earlier.generator);
            let warning = SettingError::new(
                message,
                "check it, and bake with that version if you want it back",
            );
            asset.definition.section.warn(Warning(warning.in_key("seed")))
        })
    }

    fn check_the_way(&mut self) -> Result<(), Error> {
        Loops::of(&self.manifest).check_the_way(self.folder)?;
        let (folder, mut obstacles) = (self.folder, Vec::new());
        for (file, _) in self.staged.iter().flat_map(Staged::files) {
            folder.check_parent(&file.path)?;
            match folder.occupant(&file.path)? {
                Occupant::Nothing => {}
                Occupant::File(hash) if hash == file.hash => {
                    self.up_to_date.insert(file.path.clone());
                }
                Occupant::File(hash) if self.ledger.knows(&file.path, &hash) => {}
                Occupant::Folder => obstacles.push(folder.blocked_by_folder(&file.path)),
                _ if self.force => {}
                _ => obstacles.push(folder.not_ours(&file.path)),
            }
        }
        if obstacles.is_empty() { Ok(()) } else { Err(Error(obstacles)) }
    }
}
