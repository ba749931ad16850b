//! Writes a seed into a recipe's file, changing nothing else.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use seedkiln_core::Seed;
use toml_edit::{DocumentMut, Item, Value};

use super::{beside, text};
use crate::diagnostic::tidy;
use crate::make::draft_in;
use crate::{Error, Recipe};

impl Recipe {
    /// Gives the asset `id` in a recipe's file this `seed`: what `seedkiln keep` does.
    ///
    /// Comments, layout, line ends and encoding stay. The file is replaced whole or not at all.
    pub fn keep(file_or_folder: impl AsRef<Path>, id: &str, seed: Seed) -> Result<(), Error> {
        let path = &Self::path(file_or_folder);
        Self::load(path)?.asset(id)?.check_has_candidates()?;
        let (bytes, before) = (text::read_bytes(path)?, text::read(path)?);
        let after = with_seed(&before, id, seed).ok_or_else(|| {
            Error::new(
                format!("cannot edit {}", path.display()),
                format!("add seed = \"{seed}\" to {id}"),
            )
        })?;
        Self::read(&path.display().to_string(), &after, beside(path))?;

        let units = after.encode_utf16();
        let encoded = match bytes[..] {
            _ if bytes == before.as_bytes() => after.as_bytes().to_vec(),
            [0xfe, 0xff, ..] | [0, ..] => units.flat_map(u16::to_be_bytes).collect(),
            _ => units.flat_map(u16::to_le_bytes).collect(),
        };
        replace(path, &encoded).map_err(Error::io("write", path))
    }
}

fn with_seed(text: &str, id: &str, seed: Seed) -> Option<String> {
    let mut document: DocumentMut = tidy(text).parse().ok()?;
    let (kind, name) = id.split_once('.')?;
    let asset = document.get_mut(kind)?.get_mut(name)?;
    let mut value = Value::from(seed.to_string());
    if let Some(old) = asset.as_table_like_mut()?.get_mut("seed").and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        asset.as_table_like_mut()?.insert("seed", value.into());
        // The space before the brace would be left before the new comma.
        if let Some(table) = asset.as_inline_table_mut().filter(|t| !t.to_string().contains('\n')) {
            table.fmt();
        }
    }
    let mark = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    Some(mark.to_owned() + &document.to_string().replace('\n', line_end))
}

/// Follows a link, so that the file behind it changes and the link stays.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut draft = draft_in(path.parent().unwrap_or(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
