//! Writes a seed into a recipe's file, changing nothing else.

use std::path::Path;
use std::{fs, io};

use seedkiln_core::Seed;

use super::{beside, text};
use crate::replace::{take_turn, write_over};
use crate::{Error, Recipe};

impl Recipe {
    /// Gives the asset `id` in a recipe's file this `seed`: what `seedkiln keep` does.
    ///
    /// Comments, layout, line ends and encoding stay. The file is replaced whole or not at all, and
    /// two calls at once take turns.
    pub fn keep(file_or_folder: impl AsRef<Path>, id: &str, seed: Seed) -> Result<(), Error> {
        let path = &Self::path(file_or_folder);
        // Behind a link, it is the file that changes, and the link stays.
        let real = &path.canonicalize().unwrap_or_else(|_| path.clone());
        let _turn = take_turn(real.parent().unwrap_or(real));
        Self::load(path)?.asset(id)?.check_has_candidates()?;
        let (bytes, before) = (text::read_bytes(path)?, text::read(path)?);
        let after = Self::set_key(&before, id, "seed", &format!("\"{seed}\""))?;
        Self::read(&path.display().to_string(), &after, beside(path))?;
        rewrite(real, &bytes, &before, &after).map_err(Error::io("write", path))
    }
}

/// Writes `after`, in the same encoding, over a file whose `old` bytes were read as `before`.
pub(crate) fn rewrite(path: &Path, old: &[u8], before: &str, after: &str) -> io::Result<()> {
    let units = after.encode_utf16();
    let new: Vec<u8> = match old {
        _ if old == before.as_bytes() => after.into(),
        [0xfe, 0xff, ..] | [0, ..] => units.flat_map(u16::to_be_bytes).collect(),
        _ => units.flat_map(u16::to_le_bytes).collect(),
    };
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // An editor takes no turn.
    if fs::read(path)? != old {
        return Err(io::Error::other("it was saved meanwhile, so try again"));
    }
    write_over(path, &new)
}
