//! Palettes that are rows of bytes.

use seedkiln_core::SettingError;

use super::{cut_short, unread};
use crate::color::oklch::Rgba;

/// 256 colours.
const TABLE_BYTES: usize = 768;
/// A NES emulator's 64 colours, in each of eight tints.
const TINTED_TABLE_BYTES: usize = 1536;
/// VGA has six bits to a channel.
const BRIGHTEST_VGA: u8 = 63;

/// Microsoft's palette: a `data` chunk with a version, a count and four bytes a colour.
pub(super) fn riff(file: &[u8]) -> Result<Vec<Rgba>, SettingError> {
    let mut rest = match file.get(8..).and_then(<[u8]>::split_first_chunk) {
        Some((b"PAL ", chunks)) => chunks,
        Some((b"WEBP", _)) => return Err(unread("a WebP picture")),
        _ => return Err(unread("not a palette")),
    };
    while let Some((&[a, b, c, d], body)) = rest.get(4..).and_then(<[u8]>::split_first_chunk) {
        if let (true, [_, _, low, high, colors @ ..]) = (rest.starts_with(b"data"), body) {
            let count = usize::from(u16::from_le_bytes([*low, *high]));
            let colors = colors.as_chunks::<4>().0.get(..count).ok_or_else(cut_short)?;
            return Ok(colors.iter().map(|&[r, g, b, _]| [r, g, b, 255]).collect());
        }
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        rest = body.get(length.saturating_add(length % 2)..).unwrap_or_default();
    }
    Err(cut_short())
}

/// Three bytes a colour and no header: a raw `.pal`, or Photoshop's `.act`, which may end with a
/// count and the number of a clear colour. `None` if the length fits neither.
pub(super) fn table(file: &[u8]) -> Option<Vec<Rgba>> {
    let (triples, odd_bytes) = file.as_chunks::<3>();
    let mut colors: Vec<Rgba> = triples.iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
    if let Some(&[a, b, c, d]) = file.get(TABLE_BYTES..) {
        let [count, clear] = [[a, b], [c, d]].map(|pair| usize::from(u16::from_be_bytes(pair)));
        if !(1..=TABLE_BYTES / 3).contains(&count) {
            return None;
        }
        colors.truncate(count);
        if clear < count {
            colors.remove(clear);
        }
        return Some(colors);
    }
    if !odd_bytes.is_empty() || (file.len() > TABLE_BYTES && file.len() != TINTED_TABLE_BYTES) {
        return None;
    }
    let padding = triples.iter().rev().take_while(|triple| **triple == [0; 3]).count();
    if file.len() == TABLE_BYTES && padding > 1 {
        colors.truncate(colors.len() - padding);
    }
    if file.iter().all(|&level| level <= BRIGHTEST_VGA) {
        let levels = colors.iter_mut().flat_map(|color| &mut color[..3]);
        levels.for_each(|level| *level = *level << 2 | *level >> 4);
    }
    Some(colors)
}

#[cfg(feature = "png")]
pub(super) fn png(file: &[u8]) -> Result<Vec<Rgba>, SettingError> {
    let mut reader =
        image::ImageReader::with_format(std::io::Cursor::new(file), image::ImageFormat::Png);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(64 << 20);
    reader.limits(limits);
    let picture = reader.decode().map_err(|cause| {
        SettingError::new(
            format!("the PNG cannot be read: {cause}"),
            "save it again, as a row of swatches",
        )
    })?;
    let mut colors: Vec<Rgba> = picture.into_rgba8().pixels().map(|pixel| pixel.0).collect();
    colors.dedup();
    Ok(colors)
}
