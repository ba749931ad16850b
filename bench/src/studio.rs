//! How soon the studio has a changed asset ready to show or play, in Chromium, by the wall clock.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use crate::{Measured, timing};

/// What `peers/studio.mjs` changes, and the most milliseconds for it on the native back end.
const TARGETS: [(&str, f64); 4] =
    [("a monster", 100.0), ("a character", 100.0), ("an effect", 100.0), ("music", 1000.0)];

pub fn native() -> Result<Measured, Box<dyn Error>> {
    build(env!("CARGO"), &["build", "--release", "--locked", "-p", "seedkiln-cli"])?;
    let command = std::env::current_exe()?.with_file_name("../release/seedkiln");
    measure(&[&command.to_string_lossy()], 1.0)
}

pub fn wasm() -> Result<Measured, Box<dyn Error>> {
    build("bash", &["wasm/build"])?;
    measure(&[], 3.0)
}

pub fn download() -> Result<Measured, Box<dyn Error>> {
    build("bash", &["wasm/build"])?;
    let megabytes = timing::node("studio.mjs", &["--size"])?.concat().parse::<f64>()? / 1e6;
    let figures = format!("{megabytes:.2} MB with gzip (target under 3)");
    Ok(Measured { figures, is_met: megabytes < 3.0 })
}

fn build(program: &str, arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    timing::program(Command::new(program).args(arguments).current_dir(root)).map(drop)
}

/// `allowance` is how many times the native target the back end may take.
fn measure(arguments: &[&str], allowance: f64) -> Result<Measured, Box<dyn Error>> {
    let lines = timing::node("studio.mjs", arguments)?;
    let (mut figures, mut is_met) = (Vec::new(), lines.len() == TARGETS.len());
    for ((what, target), line) in TARGETS.into_iter().zip(lines) {
        let (milliseconds, target) = (line.parse::<f64>()?, target * allowance);
        figures.push(format!("{what} {milliseconds:.0} ms (target {target})"));
        is_met &= milliseconds <= target;
    }
    Ok(Measured { figures: figures.join("; "), is_met })
}
