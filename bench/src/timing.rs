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

/// Runs a script in `peers/`, which prints its own best CPU seconds.
pub fn node(script: &str, arguments: &[&str]) -> Result<f64, String> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(script);
    let output = Command::new("node").arg(script).args(arguments).output();
    let output = output.map_err(|error| format!("node could not be run: {error}"))?;
    let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
    seconds.map_err(|_| format!("the peer failed: {}", String::from_utf8_lossy(&output.stderr)))
}
