//! Which seed `explore` last showed under each number. A candidate follows the recipe's seed, which
//! may have changed by the time that one is kept.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use seedkiln_core::Seed;
use serde::{Deserialize, Serialize};

use super::candidates;
use super::folder::hash_text;
use crate::replace::{take_turn, write_over};
use crate::{Asset, Diagnostic, Error, Recipe};

#[derive(Serialize, Deserialize)]
struct Candidate {
    seed: String,
    /// A hash of its settings.
    inputs: String,
}

/// The candidates of one asset in one recipe's file: what `seedkiln explore` tells `seedkiln keep`.
#[derive(Debug)]
pub struct Shown {
    recipe: PathBuf,
    asset: Asset,
}

/// What [`Shown::keep`] did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Kept {
    /// The asset's seed now.
    pub seed: Seed,
    /// The seed that it had written before.
    pub replaced: Option<Seed>,
    /// Ways in which the result may not be what was seen.
    pub warnings: Vec<Diagnostic>,
}

impl Shown {
    /// For the asset `id` of a recipe that was loaded from a file.
    pub fn of(recipe: &Recipe, id: &str) -> Result<Self, Error> {
        let file =
            recipe.files().first().ok_or_else(|| Error::new("the recipe has no file", ""))?;
        Ok(Self { recipe: file.clone(), asset: recipe.asset(id)? })
    }

    /// Notes that a page of candidates was shown, numbered from `first`.
    pub fn note(&self, first: u32) -> Result<(), Error> {
        let path = self.path();
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        let _turn = take_turn(folder);
        let mut shown = self.read();
        for number in (first..=u32::MAX).take(candidates::COUNT as usize) {
            let candidate = self.asset.candidate(number);
            let (seed, inputs) = (candidate.seed().to_string(), hash_text(candidate.inputs()?));
            shown.insert(number, Candidate { seed, inputs });
        }
        let json = serde_json::to_vec_pretty(&shown).expect("a number can be a key");
        write_over(&path, &json).map_err(Error::io("write", &path))
    }

    /// Keeps the candidate that was last shown as `number`, or the one with `seed` if that is given.
    pub fn keep(&self, number: u32, seed: Option<Seed>) -> Result<Kept, Error> {
        let (id, shown) = (self.asset.id(), self.read().remove(&number));
        let seen = seed.or(shown.as_ref().map(|shown| Seed::from(shown.seed.as_str())));
        let seed = seen.unwrap_or_else(|| self.asset.candidate(number).seed());
        Recipe::keep(&self.recipe, id, seed)?;

        let mut warnings = Vec::new();
        let mut warn = |message: String, help: &str| {
            warnings.push(Diagnostic::error(message, help).into_warning());
        };
        if seen.is_none() {
            let message =
                format!("`explore` has not shown candidate {number} of this recipe's {id}");
            warn(message, "it is kept all the same; look at it after the next bake");
        }
        if let Some(shown) = shown.filter(|shown| shown.seed == seed.to_string())
            && shown.inputs != hash_text(Recipe::load(&self.recipe)?.asset(id)?.inputs()?)
        {
            let message = format!("the settings of {id} have changed since `explore` showed it");
            warn(message, "it has the seed that was shown, but may not look or sound the same");
        }
        Ok(Kept { seed, replaced: self.asset.definition.own_seed, warnings })
    }

    /// The command that keeps candidate `number`, which may be a placeholder such as `N`.
    pub fn command(&self, number: &str) -> String {
        keep_command(Some(&self.recipe), self.asset.id(), number)
    }

    /// The dot sets it apart from the assets' folders. Recipes in one folder each have their own.
    fn path(&self) -> PathBuf {
        let folder = self.recipe.with_file_name(candidates::FOLDER).join(".shown");
        let own = folder.join(self.recipe.file_name().unwrap_or_default());
        own.join(format!("{}.json", self.asset.id()))
    }

    fn read(&self) -> BTreeMap<u32, Candidate> {
        serde_json::from_slice(&fs::read(self.path()).unwrap_or_default()).unwrap_or_default()
    }
}

/// A `seedkiln keep` to be run where `explore` was.
pub(super) fn keep_command(recipe: Option<&Path>, id: &str, number: &str) -> String {
    let command = format!("seedkiln keep {id} {number}");
    let is_default = |path: &Path| path.strip_prefix(".").unwrap_or(path) == Recipe::FILE_NAME;
    match recipe.filter(|path| !is_default(path)).map(Path::to_string_lossy) {
        Some(path) if path.starts_with('-') => format!("{command} --recipe={}", for_shell(&path)),
        Some(path) => format!("{command} --recipe {}", for_shell(&path)),
        None => command,
    }
}

/// Quotes only where it must, and then so that sh, cmd and PowerShell agree if they can.
fn for_shell(word: &str) -> String {
    // Forward slashes work in every shell of Windows, and backslashes not in its bash.
    let word = word.replace(std::path::MAIN_SEPARATOR, "/");
    if word.chars().all(|letter| letter.is_alphanumeric() || "-_./:".contains(letter)) {
        word
    } else if word.contains(['"', '$', '`', '!', '\\']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}
