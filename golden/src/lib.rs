//! Hashes of every kind of asset. They show only that two builds agree, or that nothing changed;
//! each crate's own tests show that the results are right.

mod assets;
mod run_time;

use std::error::Error;

use seedkiln::Seed;

/// A line for each case: its name and its hash.
pub fn hashes() -> Result<String, Box<dyn Error>> {
    let cases = assets::hashes()?.into_iter().chain(run_time::hashes()?);
    Ok(cases.map(|(name, hash)| format!("{name} {hash}\n")).collect())
}

fn hash(numbers: impl IntoIterator<Item = u64>) -> Seed {
    numbers.into_iter().fold(Seed::from_bits(0), Seed::nth)
}

fn hash_floats(floats: &[f32]) -> Seed {
    hash(floats.iter().map(|float| float.to_bits().into()))
}

/// Where the hashes, or an error, lie in the module's memory, with a zero byte after them.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
pub extern "C" fn golden_hashes() -> *const u8 {
    (hashes().unwrap_or_else(|error| error.to_string()) + "\0").leak().as_ptr()
}
