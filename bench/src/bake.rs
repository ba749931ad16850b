//! Baking the starters.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use seedkiln::{Bake, Recipe, Starter};

use crate::timing::{least_of_three, median_pair, program};
use crate::{Measured, scale};

/// The commit of version 0.1.0.
const RELEASED: &str = "c093a75";

/// Wall-clock seconds to read the recipe and bake it.
fn bake(out: &Path, jobs: usize) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    Bake::new(&Recipe::parse(Starter::Space.text())?).out(out).jobs(jobs).run()?;
    Ok(start.elapsed().as_secs_f64())
}

fn afresh(jobs: usize) -> Result<f64, Box<dyn Error>> {
    bake(tempfile::tempdir()?.path(), jobs)
}

pub fn unchanged() -> Result<Measured, Box<dyn Error>> {
    let out = tempfile::tempdir()?;
    bake(out.path(), 0)?;
    let again = least_of_three(|| bake(out.path(), 0))?;
    Ok(Measured::ratio(again, "a full bake", least_of_three(|| afresh(0))?, 20.0))
}

pub fn two_jobs() -> Result<Measured, Box<dyn Error>> {
    let (two, one) = median_pair(9, || Ok((afresh(2)?, afresh(1)?)))?;
    Ok(Measured::ratio(two, "one job", one, 1.7))
}

/// The folder of version 0.1.0, which is taken from git and built the first time.
fn released() -> Result<PathBuf, Box<dyn Error>> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = checkout.join("target/released");
    if !folder.exists() {
        program(Command::new("git").args(["clone", "--no-checkout"]).args([&checkout, &folder]))?;
    }
    program(Command::new("git").args(["checkout", RELEASED]).current_dir(&folder))?;
    let build = ["build", "--release", "--locked", "--bin", "seedkiln", "--target-dir", "target"];
    program(Command::new("cargo").args(build).current_dir(&folder))?;
    Ok(folder)
}

/// Wall-clock seconds for a new process with one job to bake a recipe: this version's, and then
/// that of 0.1.0, which is in `released`.
fn now_and_then(
    recipe: &str,
    released: &Path,
    old_recipe: &str,
) -> Result<(f64, f64), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("old.toml"), old_recipe)?;
    let mut old = Command::new(released.join("target/release/seedkiln"));
    old.args(["bake", "old.toml", "--jobs", "1", "--out", "old"]).current_dir(&folder);
    Ok((
        program(&mut scale::bake_alone(recipe, &folder.path().join("new"), 1)?)?,
        program(&mut old)?,
    ))
}

pub fn starters() -> Result<Measured, Box<dyn Error>> {
    const MOST: f64 = 2.0;
    let released = released()?;
    let space = std::fs::read_to_string(released.join("kit/starters/space.toml"))?;
    let (mut figures, mut is_met) = (String::new(), true);
    for starter in Starter::ALL {
        let (now, before) = median_pair(3, || now_and_then(starter.text(), &released, &space))?;
        figures += &format!("{starter} {now:.2} s, {:.2} times; ", now / before);
        is_met &= now < MOST * before;
    }
    Ok(Measured { figures: format!("{figures}target under {MOST} times 0.1.0's space"), is_met })
}

/// Many variants of each kind of picture that 0.1.0 draws from a seed, with the default keys.
pub fn pictures() -> Result<Measured, Box<dyn Error>> {
    const MOST: f64 = 1.1;
    let variants = [
        ("speckle", 500),
        ("planet", 100),
        ("starfield", 4),
        ("ship", 500),
        ("tile", 500),
        ("prop", 200),
        ("creature", 20),
        ("particles", 40),
        ("icon", 500),
        ("card", 60),
        ("panel", 200),
    ];
    let (released, mut figures, mut is_met) = (released()?, String::new(), true);
    for (kind, count) in variants {
        let recipe = format!("{kind}.a.variants = {count}");
        let (now, before) = median_pair(21, || now_and_then(&recipe, &released, &recipe))?;
        figures += &format!("{kind} {:.2}; ", now / before);
        is_met &= now <= MOST * before;
    }
    Ok(Measured { figures: format!("{figures}target at most {MOST} times 0.1.0's time"), is_met })
}
