//! Reads palette files, telling their formats apart by content.

mod adobe;
#[cfg(feature = "aseprite")]
mod aseprite;
mod binary;
mod hex;
#[cfg(feature = "json")]
mod json;
mod text;

use seedkiln_core::internal::decode_text;
use seedkiln_core::{SettingError, Warning};

pub(super) use self::hex::hex_color;
use super::Palette;
use crate::color::oklch::Rgba;

const FORMATS: &str = "give a .hex, .gpl, .pal, .act, .ase, .aseprite, .aco, .json, paint.net .txt \
                       or PNG palette";

/// How other files that hold colours begin, and what they are.
const UNREAD: [(&[u8], &str); 9] = [
    (b"GIF8", "a GIF picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"II*\0", "a TIFF picture"),
    (b"8BPS", "a Photoshop picture"),
    (b"8BCB", "an Adobe colour book"),
    (b"PK\x03\x04", "a ZIP archive, such as a Krita or Procreate palette"),
    (b"\x1f\x8b\x08", "a gzip archive"),
    (b"bplist", "an Apple colour list"),
    (b"{\\rtf", "rich text"),
];

impl Palette {
    /// Reads a file's bytes: a `.hex` list, a GIMP `.gpl`, a JASC, RIFF or raw `.pal`, a paint.net
    /// `.txt`, or Adobe's `.act`, `.aco` or `.ase`. With the features of those names, it also reads
    /// `json`, an `aseprite` file's palette and a `png` of swatches.
    ///
    /// Clear colours are left out. A colour that cannot be read exactly is an error.
    pub fn import(file: &[u8]) -> Result<Self, SettingError> {
        let (palette, warnings) = Self::import_leniently(file)?;
        warnings.into_iter().next().map_or(Ok(palette), |warning| Err(warning.0))
    }

    /// Like [`import`](Self::import), but gives what it could read, and warns of the rest.
    #[doc(hidden)]
    pub fn import_leniently(file: &[u8]) -> Result<(Self, Vec<Warning>), SettingError> {
        let mut warnings = Vec::new();
        let colors = colors(file, &mut warnings)?;
        // The first shows what is wrong, and a file may have thousands.
        warnings.truncate(1);
        Ok((Self::from_rgba(colors.into_iter().filter(|color| color[3] > 0))?, warnings))
    }
}

fn colors(file: &[u8], warnings: &mut Vec<Warning>) -> Result<Vec<Rgba>, SettingError> {
    if let Some((_, what)) = UNREAD.iter().find(|(start, _)| file.starts_with(start)) {
        return Err(unread(what));
    }
    match file {
        #[cfg(feature = "png")]
        [0x89, b'P', b'N', b'G', ..] => binary::png(file),
        #[cfg(not(feature = "png"))]
        [0x89, b'P', b'N', b'G', ..] => Err(needs_feature("a PNG", "png")),
        #[cfg(feature = "aseprite")]
        [_, _, _, 0, 0xe0, 0xa5, ..] if is_sprite(file) => aseprite::colors(file),
        #[cfg(not(feature = "aseprite"))]
        [_, _, _, 0, 0xe0, 0xa5, ..] if is_sprite(file) => {
            Err(needs_feature("an Aseprite file", "aseprite"))
        }
        [b'B', b'M', _, _, _, 0, 0, 0, 0, 0, ..] => Err(unread("a BMP picture")),
        [b'R', b'I', b'F', b'F', ..] => binary::riff(file),
        [b'A', b'S', b'E', b'F', ..] => adobe::swatch_exchange(file, warnings),
        _ if adobe::is_color_swatch(file) => adobe::color_swatch(file, warnings),
        _ => unmarked(file, warnings),
    }
}

/// Two bytes alone could be part of a colour, so the header's reserved zeros count too.
fn is_sprite(file: &[u8]) -> bool {
    file.iter().skip(20).take(8).all(|&byte| byte == 0)
}

/// Text, or bare bytes of red, green and blue.
fn unmarked(file: &[u8], warnings: &mut Vec<Warning>) -> Result<Vec<Rgba>, SettingError> {
    // Only names and comments hold other than ASCII, so any old code page will do.
    let text = decode_text(file).unwrap_or_else(|_| String::from_utf8_lossy(file).into_owned());
    let text = text.trim_start_matches('\u{feff}');
    let found = match text.trim_start().chars().next() {
        #[cfg(feature = "json")]
        Some('[' | '{') => json::colors(text),
        #[cfg(not(feature = "json"))]
        Some('[' | '{') => Err(needs_feature("JSON", "json")),
        _ => text::colors(text, warnings),
    };
    if found.as_ref().is_ok_and(|colors| !colors.is_empty()) || is_text(text) {
        return found;
    }
    binary::table(file).ok_or_else(|| unread("neither text nor a binary palette of a known kind"))
}

/// Palette text is mostly ASCII. Of colours' bytes about a third are, and a tenth are controls.
fn is_text(text: &str) -> bool {
    let is_plain = |c: &char| c.is_ascii_graphic() || c.is_ascii_whitespace();
    let is_control = |c: &char| c.is_ascii_control() && !c.is_ascii_whitespace();
    let (plain, all) = (text.chars().filter(is_plain).count(), text.chars().count());
    let controls = text.chars().filter(is_control).count();
    plain * 3 >= all * 2 && controls * 50 <= all
}

fn unread(what: &str) -> SettingError {
    SettingError::new(format!("the file is {what}"), FORMATS)
}

fn cut_short() -> SettingError {
    SettingError::new("the palette holds fewer colours than it says", "save it again")
}

#[cfg(not(all(feature = "aseprite", feature = "json", feature = "png")))]
fn needs_feature(what: &str, feature: &str) -> SettingError {
    let help = format!("turn on the `{feature}` feature");
    SettingError::new(format!("this build cannot read {what}"), help)
}
