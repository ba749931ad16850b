//! CPU time, best of several runs, for Rust, node and Chromium.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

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

/// Runs a script in `peers/`, after installing the packages there if need be, and gives its lines.
pub fn node(script: &str, arguments: &[&str]) -> Result<Vec<String>, String> {
    let peers = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers");
    let run = |program: &str, arguments: &[&str]| {
        let output = Command::new(program).args(arguments).current_dir(&peers).output();
        let output = output.map_err(|error| format!("{program} could not be run: {error}"))?;
        if !output.status.success() {
            return Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).lines().map(String::from).collect())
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
    Ok((seconds.parse()?, values.iter().map(|value| value.parse()).collect::<Result<_, _>>()?))
}
