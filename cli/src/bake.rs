//! `seedkiln init` and `seedkiln bake`.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use seedkiln::{Bake, BakeReport, Engine, Recipe, Starter};

use crate::args;
use crate::terminal::{self, Failure};
use crate::watch::Saves;

/// How long `--watch` waits for the rest of a recipe that looks half saved.
const SLOW_SAVE: Duration = Duration::from_secs(2);

pub fn init(args: &args::Init) -> Result<(), Failure> {
    let starter: Starter = args.starter.parse().map_err(seedkiln::Error::from)?;
    let engines: Result<Vec<Engine>, _> = args.engine.iter().map(|name| name.parse()).collect();
    let recipe = starter.write_for(&args.dir, &engines.map_err(seedkiln::Error::from)?)?;
    terminal::message(format_args!("wrote {}", recipe.display()));
    run(&args::Bake { recipe: recipe.clone(), ..args::Bake::default() })?;
    let page = recipe.with_file_name("assets").join("index.html");
    terminal::message(format_args!("open {} to see and hear it all", page.display()));
    terminal::message(format_args!(
        "next: edit the recipe, then run `seedkiln bake {}`",
        recipe.display()
    ));
    Ok(())
}

pub fn run(args: &args::Bake) -> Result<(), Failure> {
    if !args.watch {
        return bake_once(args).map(drop);
    }
    let mut baked = Outline::default();
    loop {
        // Watching starts first, so that a save during the bake is not lost.
        let saves = Saves::of(&args.recipe)?;
        let outline = Outline::of(args);
        if outline.is_part_of(&baked) && saves.wait(SLOW_SAVE) {
            continue;
        }
        match bake_once(args) {
            Ok(report) => {
                let written = report.written.iter().map(String::as_str);
                let written = written.chain(["manifest.json", "index.html"]);
                saves.overlook(written.map(|path| report.folder.join(path)));
                if report.assets > 0 {
                    baked = outline;
                }
            }
            Err(failure) => failure.show(),
        }
        terminal::message("watching for saves; Ctrl-C stops");
        while !saves.wait(Duration::from_secs(3600)) {}
    }
}

/// Enough of a recipe to tell that a save may not be over.
#[derive(Default)]
struct Outline {
    bytes: Vec<u8>,
    /// `None` if the recipe is bad.
    ids: Option<BTreeSet<String>>,
}

impl Outline {
    fn of(args: &args::Bake) -> Self {
        let Ok(recipe) = Recipe::load(&args.recipe) else { return Self::default() };
        let ids = recipe.assets().map(|asset| asset.id().to_owned()).collect();
        Self { bytes: fs::read(Recipe::path(&args.recipe)).unwrap_or_default(), ids: Some(ids) }
    }

    /// Whether it is a good recipe that lacks some of the other's assets, or its end.
    fn is_part_of(&self, other: &Self) -> bool {
        let (Some(ids), Some(other_ids)) = (&self.ids, &other.ids) else { return false };
        let is_cut = self.bytes.len() < other.bytes.len() && other.bytes.starts_with(&self.bytes);
        is_cut || !ids.is_superset(other_ids)
    }
}

fn bake_once(args: &args::Bake) -> Result<BakeReport, Failure> {
    let mut recipe = Recipe::load(&args.recipe)?;
    if let Some(seed) = &args.seed {
        recipe = recipe.with_seed(Recipe::read_seed(seed));
    }
    let jobs = args.jobs.map_or(0, usize::from);
    let mut bake = Bake::new(&recipe).jobs(jobs).force(args.force).upgrade(args.upgrade);
    if let Some(out) = &args.out {
        bake = bake.out(out);
    }
    let bake = args.only.iter().fold(bake, |bake, id| bake.only(id));
    let report = with_progress(bake, |bake| if args.check { bake.check() } else { bake.run() })?;
    if !report.held.is_empty() {
        terminal::message(format_args!(
            "note: held as an earlier seedkiln made them: {}; `seedkiln bake --upgrade` makes them anew",
            report.held.join(", ")
        ));
    }
    if args.check {
        report_stale(&report)?;
    } else {
        list_replaced(&report);
        terminal::message(summary(&report));
    }
    Ok(report)
}

pub fn list_replaced(report: &BakeReport) {
    for path in &report.replaced {
        terminal::message(format_args!("replaced {}", report.folder.join(path).display()));
    }
}

/// Shows a bake's progress while `finish` runs it, and then its warnings.
pub fn with_progress(
    bake: Bake<'_>,
    finish: impl FnOnce(Bake<'_>) -> Result<BakeReport, seedkiln::Error>,
) -> Result<BakeReport, Failure> {
    // The bar draws only on a terminal.
    let style =
        ProgressStyle::with_template("baking [{bar:30}] {pos}/{len}").map_err(Failure::plain)?;
    let bar = ProgressBar::no_length().with_style(style.progress_chars("=> "));
    let shown = bar.clone();
    let bake = bake
        .on_wait(|| terminal::message("waiting for another bake of this folder to finish"))
        .on_progress(move |done, total| {
            shown.set_length(total as u64);
            shown.set_position(done as u64);
        });
    let report = finish(bake);
    bar.finish_and_clear();

    let report = report?;
    terminal::diagnostics(&report.warnings);
    Ok(report)
}

fn report_stale(report: &BakeReport) -> Result<(), Failure> {
    let stale = Vec::from_iter(report.written.iter().chain(&report.removed));
    if stale.is_empty() {
        terminal::message(format_args!("{} is up to date", report.folder.display()));
        return Ok(());
    }
    terminal::result(String::from_iter(stale.iter().map(|path| format!("{path}\n"))))?;
    Err(Failure::plain(format_args!("{} is stale; run `seedkiln bake`", report.folder.display())))
}

fn summary(report: &BakeReport) -> String {
    let counted =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    format!(
        "baked {} into {}: {} written, {} unchanged, {} removed",
        counted(report.assets, "asset"),
        report.folder.display(),
        counted(report.written.len(), "file"),
        report.unchanged.len(),
        report.removed.len(),
    )
}
