//! Reads palette files, telling their formats apart by content.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{decode_text, quoted};

use super::Palette;
use crate::color::oklch::Rgba;

const FORMATS: &str = "give a .hex, .gpl, .pal, paint.net .txt or PNG palette";

impl Palette {
    /// Reads a file's bytes: a `.hex` list, a GIMP `.gpl`, a JASC or RIFF `.pal`, a paint.net
    /// `.txt` or, with the `png` feature, a picture of swatches. Clear colours are left out.
    pub fn import(file: &[u8]) -> Result<Self, SettingError> {
        let colors = match file {
            [0x89, b'P', b'N', b'G', ..] => swatches(file)?,
            [b'R', b'I', b'F', b'F', ..] => riff(file)?,
            _ => lines(&decode_text(file).unwrap_or_else(|_| legacy_text(file)))?,
        };
        Self::from_rgba(colors.into_iter().filter(|color| color[3] > 0))
    }
}

/// Only names and comments hold other than ASCII, so any old code page will do.
fn legacy_text(file: &[u8]) -> String {
    String::from_utf8_lossy(file).into_owned()
}

fn lines(text: &str) -> Result<Vec<Rgba>, SettingError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{200b}');
    let numbered = (1..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank)));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty()).peekable();
    let heading = lines.peek().map(|(_, line)| line.to_ascii_lowercase()).unwrap_or_default();

    let mut colors = Vec::new();
    if heading.starts_with("gimp palette") {
        let mut has_alpha = false;
        for (number, line) in lines.skip(1).filter(|(_, line)| !line.starts_with('#')) {
            let key = line.split_once(':').map(|(key, _)| key.trim().to_ascii_lowercase());
            match key.as_deref() {
                // Aseprite's addition to the format.
                Some("channels") => has_alpha = line.ends_with(['A', 'a']),
                Some("name" | "columns") => {}
                _ => colors
                    .push(decimal_color(line, has_alpha).ok_or_else(|| not_rgb(number, line))?),
            }
        }
    } else if heading.starts_with("jasc-pal") {
        let count = lines.nth(2).and_then(|(_, count)| count.parse::<usize>().ok());
        for (number, line) in lines {
            colors.push(decimal_color(line, true).ok_or_else(|| not_rgb(number, line))?);
        }
        if count.is_none_or(|count| colors.len() < count) {
            return Err(cut_short());
        }
    } else {
        // paint.net puts alpha first, and heads its files with comments.
        let is_opaque_last = |word: &str| word.len() != 8 || word.to_lowercase().ends_with("ff");
        let is_alpha_last = !text.contains(';')
            && text
                .split([',', ' ', '\t', '\n', '\r'])
                .filter(|word| is_bare_hex(word))
                .all(is_opaque_last);
        let color = |word: &str| match is_alpha_last && word.len() == 8 && is_bare_hex(word) {
            true => hex_color(&format!("#{word}")),
            false => hex_color(word),
        };
        for (number, line) in lines {
            let code = line.split(';').next().unwrap_or("").split("//").next().unwrap_or("");
            let words =
                code.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
            let found: Vec<Rgba> = words.map_while(color).collect();
            let is_comment = code.is_empty() || code == "#" || code.starts_with("# ");
            if found.is_empty() && !is_comment {
                let message = format!("line {number}, {}, is not a hex colour", quoted(line));
                return Err(SettingError::new(message, FORMATS));
            }
            colors.extend(found);
        }
    }
    Ok(colors)
}

/// `RRGGBB` with or without `#` or `0x`, CSS's `#RGB` and `#RRGGBBAA`, or paint.net's `AARRGGBB`.
pub(super) fn hex_color(word: &str) -> Option<Rgba> {
    let css = word.strip_prefix('#');
    let digits = css.or(word.strip_prefix("0x")).unwrap_or(word);
    let bits = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    let [first, second, third, fourth] = bits.to_be_bytes();
    match (digits.len(), css) {
        (3, Some(_)) => Some([third & 15, fourth >> 4, fourth & 15, 15].map(|digit| digit * 17)),
        (6, _) => Some([second, third, fourth, 255]),
        (8, Some(_)) => Some([first, second, third, fourth]),
        (8, None) => Some([second, third, fourth, first]),
        _ => None,
    }
}

fn is_bare_hex(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn decimal_color(line: &str, may_have_alpha: bool) -> Option<Rgba> {
    let mut levels = line.split_whitespace().map(|word| word.parse::<u8>().ok());
    let [r, g, b] = [levels.next()??, levels.next()??, levels.next()??];
    Some([r, g, b, levels.next().flatten().filter(|_| may_have_alpha).unwrap_or(255)])
}

fn not_rgb(number: usize, line: &str) -> SettingError {
    let message = format!("line {number}, {}, is not a colour", quoted(line));
    SettingError::new(message, "write red, green and blue, each from 0 to 255")
}

fn cut_short() -> SettingError {
    SettingError::new("the palette holds fewer colours than it says", "save it again")
}

/// Microsoft's binary palette: a `data` chunk with a version, a count and four bytes a colour.
fn riff(file: &[u8]) -> Result<Vec<Rgba>, SettingError> {
    if file.get(8..16) != Some(b"PAL data") {
        return Err(SettingError::new("the file is not a palette", FORMATS));
    }
    let Some([low, high, colors @ ..]) = file.get(22..) else { return Err(cut_short()) };
    let colors = colors.as_chunks::<4>().0.get(..usize::from(u16::from_le_bytes([*low, *high])));
    Ok(colors.ok_or_else(cut_short)?.iter().map(|&[r, g, b, _]| [r, g, b, 255]).collect())
}

#[cfg(feature = "png")]
fn swatches(file: &[u8]) -> Result<Vec<Rgba>, SettingError> {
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

#[cfg(not(feature = "png"))]
fn swatches(_: &[u8]) -> Result<Vec<Rgba>, SettingError> {
    Err(SettingError::new("this build cannot read a PNG", "turn on the `png` feature"))
}
