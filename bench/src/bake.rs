//! Baking a starter.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use seedkiln::{Bake, Recipe, Starter};

use crate::Measured;

/// Wall-clock seconds to read the recipe and bake it.
fn bake(out: &Path, jobs: usize) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    Bake::new(&Recipe::parse(Starter::Space.text())?).out(out).jobs(jobs).run()?;
    Ok(start.elapsed().as_secs_f64())
}

fn least(mut run: impl FnMut() -> Result<f64, Box<dyn Error>>) -> Result<f64, Box<dyn Error>> {
    (0..3).try_fold(f64::INFINITY, |least, _| Ok(least.min(run()?)))
}

fn afresh(jobs: usize) -> Result<f64, Box<dyn Error>> {
    least(|| bake(tempfile::tempdir()?.path(), jobs))
}

pub fn unchanged() -> Result<Measured, Box<dyn Error>> {
    let out = tempfile::tempdir()?;
    bake(out.path(), 0)?;
    Ok(Measured::ratio(least(|| bake(out.path(), 0))?, "a full bake", afresh(0)?, 20.0))
}

pub fn two_jobs() -> Result<Measured, Box<dyn Error>> {
    // In turn, so that a slow spell of the machine falls on both.
    let (mut two, mut one) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..3 {
        (two, one) = (two.min(afresh(2)?), one.min(afresh(1)?));
    }
    Ok(Measured::ratio(two, "one job", one, 1.7))
}
