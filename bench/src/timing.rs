//! CPU time, best of several runs, for Rust, node and Chromium.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use cpu_time::ThreadTime;
use serde_json::Value;

const RUNS: usize = 9;

/// The least CPU seconds that `work` took.
pub fn best<T>(work: impl FnMut() -> T) -> f64 {
    best_of(RUNS, work)
}

pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut once = || {
        let start = ThreadTime::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(|_| once()).fold(f64::INFINITY, f64::min)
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
