//! `seedkiln init` and `seedkiln bake`.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use seedkiln::{Bake, BakeReport, Recipe, Starter};

use crate::args;
use crate::terminal::{self, Failure};
use crate::watch::Saves;

pub fn init(args: &args::Init) -> Result<(), Failure> {
    let starter: Starter = args.starter.parse().map_err(seedkiln::Error::from)?;
    let recipe = starter.write(&args.dir)?;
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
        return bake_once(args);
    }
    loop {
        // Watching starts first, so that a save during the bake is not lost.
        let saves = Saves::of(&args.recipe)?;
        if let Err(failure) = bake_once(args) {
            failure.show();
        }
        terminal::message("watching for saves; Ctrl-C stops");
        while !saves.wait(Duration::from_secs(3600)) {}
    }
}

fn bake_once(args: &args::Bake) -> Result<(), Failure> {
    let mut recipe = Recipe::load(&args.recipe)?;
    if let Some(seed) = &args.seed {
        recipe = recipe.with_seed(Recipe::read_seed(seed));
    }
    let mut bake = Bake::new(&recipe).jobs(args.jobs.map_or(0, usize::from)).force(args.force);
    if let Some(out) = &args.out {
        bake = bake.out(out);
    }
    let bake = args.only.iter().fold(bake, |bake, id| bake.only(id));
    let report = with_progress(bake, |bake| if args.check { bake.check() } else { bake.run() })?;
    if args.check {
        return report_stale(&report);
    }
    terminal::message(summary(&report));
    Ok(())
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
