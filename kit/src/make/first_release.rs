//! Knows the files that version 0.1.0's `make` wrote, which left no receipts, so that a script
//! which ran then still runs.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::Texture;

/// Whether `path` is an untouched earlier form of `draft`.
pub(super) fn wrote(path: &Path, draft: &Path) -> bool {
    let is_earlier = match path.extension().and_then(|extension| extension.to_str()) {
        Some("png") => is_earlier_picture,
        Some("json") => is_earlier_sheet,
        _ => return false,
    };
    let read = |path: &Path| fs::read(path).ok();
    read(path).zip(read(draft)).and_then(|(old, new)| is_earlier(&old, &new)) == Some(true)
}

/// Its pixels may have been redrawn since. An editor would not save the very bytes that we do.
fn is_earlier_picture(old: &[u8], new: &[u8]) -> Option<bool> {
    // The signature and the header's size come first, and spare decoding a vast foreign picture.
    const UP_TO_SIZE: usize = 24;
    Some(
        old.get(..UP_TO_SIZE)? == new.get(..UP_TO_SIZE)? && Texture::from_png(old)?.to_png() == old,
    )
}

/// It wrote the fact `scale` over Aseprite's key, and marked no one-shots.
fn is_earlier_sheet(old: &[u8], new: &[u8]) -> Option<bool> {
    let mut sheet: Value = serde_json::from_slice(new).ok()?;
    let meta = sheet.get_mut("meta")?.as_object_mut()?;
    let scale = meta.remove("art_scale")?;
    meta.insert("scale".to_owned(), scale);
    for tag in meta.get_mut("frameTags")?.as_array_mut()? {
        tag.as_object_mut()?.remove("repeat");
    }
    Some(serde_json::from_slice::<Value>(old).ok()? == sheet)
}
