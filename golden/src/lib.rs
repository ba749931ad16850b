//! Cases of every kind of asset, to compare with what is stored. They show only that two builds
//! agree, or that nothing changed; each crate's own tests show that the results are right.

mod assets;
mod run_time;

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;
use std::sync::LazyLock;

use image::RgbaImage;
use seedkiln::{Asset, Seed, Texture};

use self::assets::Json;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FROZEN: &str = include_str!("../frozen/recipe.toml");
const EVOLVING: &str = include_str!("../evolving/recipe.toml");

/// One result. It displays as its line in a file of hashes.
pub struct Case {
    /// An asset's id, or the name of something made at run time.
    pub name: String,
    pub hash: Seed,
    /// Every page and part, if it is a picture.
    pub pictures: Vec<RgbaImage>,
}

impl Case {
    fn new(name: impl Into<String>, hash: Seed) -> Self {
        Self { name: name.into(), hash, pictures: Vec::new() }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.name, self.hash)
    }
}

/// What never changes.
pub fn frozen() -> Result<Vec<Case>> {
    let assets = assets::with_derived(FROZEN)?;
    assets
        .iter()
        .map(|asset| assets::case(asset, Json::Ignored))
        .chain(run_time::frozen())
        .collect()
}

/// Read once, since checking a thousand assets takes longer than making most groups.
fn evolving_assets() -> Result<&'static [Asset]> {
    static ASSETS: LazyLock<std::result::Result<Vec<Asset>, String>> =
        LazyLock::new(|| assets::with_derived(EVOLVING).map_err(|error| error.to_string()));
    Ok(ASSETS.as_ref().map_err(String::as_str)?)
}

/// The names of the groups of evolving cases: kinds of asset, and a few things besides.
pub fn groups() -> Result<BTreeSet<&'static str>> {
    let kinds = evolving_assets()?.iter().map(|asset| asset.kind().name());
    Ok(kinds.chain(run_time::EVOLVING.iter().map(|&(group, _)| group)).collect())
}

/// The cases of one group, which may get better in a new version.
pub fn evolving(group: &str) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (_, make) in run_time::EVOLVING.iter().filter(|(name, _)| *name == group) {
        cases.extend(make()?);
    }
    for asset in evolving_assets()? {
        if asset.kind().name() == group {
            cases.push(assets::case(asset, Json::Hashed)?);
        }
    }
    Ok(cases)
}

fn hash(numbers: impl IntoIterator<Item = u64>) -> Seed {
    numbers.into_iter().fold(Seed::from_bits(0), Seed::nth)
}

fn hash_floats(floats: &[f32]) -> Seed {
    hash(floats.iter().map(|float| float.to_bits().into()))
}

fn to_image(texture: &Texture) -> RgbaImage {
    RgbaImage::from_raw(texture.width(), texture.height(), texture.rgba().to_vec())
        .expect("a texture has four bytes for each pixel")
}

/// Where every case's line, or an error, lies in the module's memory, with a zero byte after it.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
pub extern "C" fn golden_hashes() -> *const u8 {
    (every_line().unwrap_or_else(|error| error.to_string()) + "\0").leak().as_ptr()
}

/// The line of every case, frozen or evolving.
pub fn every_line() -> Result<String> {
    let mut cases = frozen()?;
    for group in groups()? {
        cases.extend(evolving(group)?);
    }
    Ok(cases.iter().map(Case::to_string).collect())
}
