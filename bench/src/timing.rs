//! CPU time, best of several runs, for Rust and for node.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use cpu_time::ThreadTime;

const RUNS: usize = 9;

/// The least CPU seconds that `work` took.
pub fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut once = || {
        let start = ThreadTime::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..RUNS).map(|_| once()).fold(f64::INFINITY, f64::min)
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
    if !peers.join("node_modules/zzfx").exists() {
        run("npm", &["ci", "--silent"])?;
    }
    run("node", &[&[script], arguments].concat())
}
