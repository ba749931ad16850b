mod aseprite;
mod files;
mod first_release;
mod install;
mod receipts;
mod save;

use std::io::Cursor;

use seedkiln_core::SettingError;

use crate::recipe::read_arguments;
use crate::{Asset, Diagnostic, Error, Kind};

/// Makes one asset from keys given as text, with no recipe: what `seedkiln make` does.
///
/// ```
/// # use seedkiln::{Kind, Make};
/// let make = Make::new(Kind::named("names")?).set("count", "3").set("seed", "moons");
/// let (bytes, _warnings) = make.to_bytes()?;
/// assert_eq!(String::from_utf8_lossy(&bytes).lines().count(), 3);
/// # Ok::<(), seedkiln::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Make {
    kind: &'static Kind,
    keys: Vec<(String, String)>,
}

impl Make {
    /// An asset of this kind, with its default settings and the seed 0.
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, keys: Vec::new() }
    }

    /// Sets a key, replacing any earlier value. Text and seeds are taken as they are; other values
    /// are read as TOML, where a list may leave out its outer brackets.
    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.keys.retain(|(earlier, _)| earlier != key);
        self.keys.push((key.to_owned(), value.to_owned()));
        self
    }

    /// The asset as one file in memory (a sound, a PNG, or one name a line), and any warnings.
    pub fn to_bytes(&self) -> Result<(Vec<u8>, Vec<Diagnostic>), Error> {
        let (asset, mut warnings) = self.read("", "-")?;
        if asset.definition.variant_count() > 1 || asset.known_files()?.len() > 1 {
            let error = SettingError::new("these keys make several files", "give a file name");
            return Err(asset.definition.section.diagnose(error).into());
        }
        let mut file = Cursor::new(Vec::new());
        asset.note(asset.write(&mut file)?.warnings, &mut warnings);
        Ok((file.into_inner(), warnings))
    }

    fn read(&self, name: &str, extension: &str) -> Result<(Asset, Vec<Diagnostic>), Error> {
        read_arguments(self.kind, &self.keys, name, extension)
    }
}
