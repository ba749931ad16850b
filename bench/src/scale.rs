//! How a bake's time and memory grow with its size.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use seedkiln::{Bake, Recipe};

use crate::{Measured, timing};

/// Given a number of jobs, a recipe and a folder, the benchmark only bakes and prints its peak.
pub const PEAK_FLAG: &str = "--peak-of-bake";

const MOST_GROWTH: f64 = 12.0;

fn bake(recipe: &str, out: &Path, jobs: usize) -> Result<(), Box<dyn Error>> {
    Bake::new(&Recipe::parse(recipe)?).out(out).jobs(jobs).run()?;
    Ok(())
}

/// The CPU time of reading and baking a recipe of ten times the `count`, beside that of one.
fn growth(count: u32, recipe: impl Fn(u32) -> String) -> Result<Measured, Box<dyn Error>> {
    let (small, large) = (recipe(count), recipe(10 * count));
    let milliseconds = |recipe: &str| {
        let (folder, mut result) = (tempfile::tempdir()?, Ok(()));
        let seconds = timing::best_of(1, || result = bake(recipe, folder.path(), 1));
        result.map(|()| seconds * 1e3)
    };
    // The small bake is repeated, so that both sides last as long and share any slow spell.
    let mean_of_five =
        || (0..5).map(|_| Ok(milliseconds(&small)? / 5.0)).sum::<Result<f64, Box<dyn Error>>>();
    let (large, small) = timing::median_pair(3, || {
        let (before, large, after) = (mean_of_five()?, milliseconds(&large)?, mean_of_five()?);
        Ok((large, (before + after) / 2.0))
    })?;
    let times = large / small;
    let figures =
        format!("{small:.0} ms, then {large:.0} ms; {times:.1}x (target at most {MOST_GROWTH}x)");
    Ok(Measured { figures, is_met: times <= MOST_GROWTH })
}

pub fn assets() -> Result<Measured, Box<dyn Error>> {
    let three = |at: u32| {
        format!("speckle.s{at} = {{}}\nsfx.c{at}.type = 'coin'\nnames.n{at}.count = 20\n")
    };
    growth(200, |count| (0..count).map(three).collect())
}

pub fn notes() -> Result<Measured, Box<dyn Error>> {
    growth(1000, |bars| {
        let notes =
            "C4 s, E4 s, G4 s, C5 s, B4 s, G4 s, F4 s, D4 s, A4 e, E4 e | ".repeat(bars as usize);
        format!(
            "[song.long]\ntempo = 1200\nvoices = [{{ instrument = 'chip', notes = '{notes}' }}]"
        )
    })
}

pub fn names() -> Result<Measured, Box<dyn Error>> {
    growth(100_000, |count| format!("names.many.count = {count}"))
}

pub fn pixels() -> Result<Measured, Box<dyn Error>> {
    growth(1, |times| {
        let (height, frames) = (200 * times, 8 * times);
        format!(
            "speckle.a.size = [4096, {height}]\nstarfield.b.size = [1024, {height}]\n\
             planet.c = {{ size = 256, frames = {frames} }}"
        )
    })
}

/// Prints the most memory that this process held, in KiB, as Linux reports it.
pub fn print_peak(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [jobs, recipe, out] = arguments else {
        return Err("give jobs, a recipe and a folder".into());
    };
    bake(recipe, Path::new(out), jobs.parse()?)?;
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak is given")?;
    println!("{}", peak.trim_end_matches("kB"));
    Ok(())
}

/// A bake in a process of its own, which prints its peak.
pub fn bake_alone(recipe: &str, out: &Path, jobs: usize) -> std::io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args([PEAK_FLAG, &jobs.to_string(), recipe]).arg(out);
    Ok(command)
}

fn peak_mib(recipe: &str, jobs: usize) -> Result<f64, Box<dyn Error>> {
    let out = tempfile::tempdir()?;
    let kib = timing::output_of(&mut bake_alone(recipe, out.path(), jobs)?)?;
    Ok(kib.trim().parse::<f64>()? / 1024.0)
}

pub fn long_drone() -> Result<Measured, Box<dyn Error>> {
    let mib = peak_mib("drone.long = { seconds = 1800, loudness = -23, spread = 0.5 }", 1)?;
    Ok(Measured { figures: format!("{mib:.0} MiB (target under 100)"), is_met: mib < 100.0 })
}

pub fn large_assets() -> Result<Measured, Box<dyn Error>> {
    let recipe = |variants: u32| {
        format!(
            "drone.a = {{ seconds = 300, loudness = -23, variants = {variants} }}\n\
             speckle.b = {{ size = 4096, cell = 8, variants = {variants} }}\n\
             names.c = {{ count = 1000000, variants = {variants} }}"
        )
    };
    let (one, alone, two_jobs) =
        (peak_mib(&recipe(1), 1)?, peak_mib(&recipe(8), 1)?, peak_mib(&recipe(8), 2)?);
    let figures = format!(
        "3 assets {one:.0} MiB; 24 assets {alone:.0} MiB, and {two_jobs:.0} MiB with two jobs \
         (target within a tenth of the first for each job)"
    );
    Ok(Measured { figures, is_met: alone.max(two_jobs / 2.0) <= 1.1 * one })
}
