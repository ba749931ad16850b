//! CPU time, best of several runs, for Rust, node and Chromium.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use cpu_time::ThreadTime;
use serde_json::Value;

const RUNS: usize = 9;
/// A shared machine has slow spells, in one of which all the runs of quick work could fall.
const LEAST_SECONDS: f64 = 2.0;

/// The least CPU seconds that `work` took.
pub fn best<T>(work: impl FnMut() -> T) -> f64 {
    least_time(RUNS, LEAST_SECONDS, work)
}

/// For work that leaves something behind each time.
pub fn best_of<T>(runs: usize, work: impl FnMut() -> T) -> f64 {
    least_time(runs, 0.0, work)
}

fn least_time<T>(least_runs: usize, least_seconds: f64, mut work: impl FnMut() -> T) -> f64 {
    let (mut best, mut total, mut runs) = (f64::INFINITY, 0.0, 0);
    while runs < least_runs || total < least_seconds {
        let start = ThreadTime::now();
        black_box(work());
        let seconds = start.elapsed().as_secs_f64();
        (best, total, runs) = (best.min(seconds), total + seconds, runs + 1);
    }
    best
}

pub fn least_of_three(
    mut seconds: impl FnMut() -> Result<f64, Box<dyn Error>>,
) -> Result<f64, Box<dyn Error>> {
    (0..3).try_fold(f64::INFINITY, |least, _| Ok(least.min(seconds()?)))
}

/// Of some rounds that each give two times, the one whose ratio is in the middle.
/// A slow spell of the machine then falls on both times, or on a round that is left out.
pub fn median_pair(
    rounds: usize,
    mut round: impl FnMut() -> Result<(f64, f64), Box<dyn Error>>,
) -> Result<(f64, f64), Box<dyn Error>> {
    let mut pairs = (0..rounds).map(|_| round()).collect::<Result<Vec<_>, _>>()?;
    pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    Ok(pairs[rounds / 2])
}

/// The wall-clock seconds that a program took to succeed.
pub fn program(command: &mut Command) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    output_of(command)?;
    Ok(start.elapsed().as_secs_f64())
}

pub fn output_of(command: &mut Command) -> Result<String, String> {
    let program = command.get_program().display().to_string();
    let output =
        command.output().map_err(|error| format!("{program} could not be run: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a script in `peers/`, after installing the packages there if need be, and gives its lines.
pub fn node(script: &str, arguments: &[&str]) -> Result<Vec<String>, String> {
    let peers = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers");
    let run = |program: &str, arguments: &[&str]| {
        let output = output_of(Command::new(program).args(arguments).current_dir(&peers))?;
        Ok(output.lines().map(String::from).collect())
    };
    let packages = ["jsfxr", "playwright-core", "tinymusic", "zzfx"];
    if !packages.iter().all(|package| peers.join("node_modules").join(package).exists()) {
        run("npm", &["ci", "--silent"])?;
    }
    run("node", &[&[script], arguments].concat())
}

/// The least CPU seconds that a function of `peers/page.mjs` took, and the start of its result.
pub fn chromium(work: &str, settings: &Value) -> Result<(f64, Vec<f32>), Box<dyn Error>> {
    let lines = node("chromium.mjs", &[work, &settings.to_string()])?;
    let (seconds, values) = lines.split_first().ok_or("Chromium gave no time")?;
    Ok((
        seconds.parse()?,
        values.iter().map(|value| value.parse::<f32>()).collect::<Result<_, _>>()?,
    ))
}
