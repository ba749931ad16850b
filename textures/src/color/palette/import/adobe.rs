//! Adobe's swatch files, `.ase` and `.aco`. Their numbers are big-endian.

use seedkiln_core::{SettingError, Warning};

use super::cut_short;
use crate::Color;
use crate::color::oklch::Rgba;
use crate::color::to_byte;

/// The other blocks of an `.ase` begin and end groups.
const COLOR_BLOCK: u16 = 1;
/// An `.aco` entry is a colour space and four levels, of two bytes each.
const ENTRY_BYTES: usize = 10;

/// Levels run from 0 to 1, except Lab's, which are as in CSS.
enum Swatch {
    Rgb([f32; 3]),
    Hsb([f32; 3]),
    Cmyk([f32; 4]),
    Lab([f32; 3]),
}

impl Swatch {
    fn to_rgba(&self, warnings: &mut Vec<Warning>) -> Result<Rgba, SettingError> {
        let opaque = |[red, green, blue]: [f32; 3]| [red, green, blue, 1.0].map(to_byte);
        let css = match *self {
            Self::Rgb(levels) => return Ok(opaque(levels)),
            Self::Cmyk([cyan, magenta, yellow, black]) => {
                let message = "CMYK swatches can only be roughly matched on a screen";
                warnings.push(Warning(SettingError::new(message, "convert them to RGB")));
                return Ok(opaque([cyan, magenta, yellow].map(|ink| (1.0 - ink) * (1.0 - black))));
            }
            Self::Hsb([hue, saturation, brightness]) => {
                let [white, black] = [(1.0 - saturation) * brightness, 1.0 - brightness];
                format!("hwb({} {}% {}%)", hue * 360.0, white * 100.0, black * 100.0)
            }
            Self::Lab([lightness, a, b]) => format!("lab({lightness} {a} {b})"),
        };
        css.parse().map(Color::to_rgba).map_err(|_| not_rgb())
    }
}

fn not_rgb() -> SettingError {
    let message = "an Adobe swatch is not RGB, HSB, Lab, CMYK or grey";
    SettingError::new(message, "convert the swatches to RGB, and save them again")
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], SettingError> {
        self.0.split_off(..count).ok_or_else(cut_short)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], SettingError> {
        self.take(N)?.try_into().map_err(|_| cut_short())
    }

    fn short(&mut self) -> Result<u16, SettingError> {
        self.bytes().map(u16::from_be_bytes)
    }

    fn long(&mut self) -> Result<usize, SettingError> {
        self.bytes().map(|bytes| u32::from_be_bytes(bytes) as usize)
    }

    fn floats<const N: usize>(&mut self) -> Result<[f32; N], SettingError> {
        let levels = self.take(4 * N)?.as_chunks().0;
        Ok(std::array::from_fn(|at| f32::from_be_bytes(levels[at])))
    }
}

/// An `.ase`: a signature, a version and a count, then blocks with a type and a length.
pub(super) fn swatch_exchange(
    file: &[u8],
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Rgba>, SettingError> {
    let (mut file, mut colors) = (Reader(file), Vec::new());
    file.take(8)?;
    for _ in 0..file.long()? {
        let (kind, length) = (file.short()?, file.long()?);
        let mut block = Reader(file.take(length)?);
        if kind != COLOR_BLOCK {
            continue;
        }
        let name_length = usize::from(block.short()?);
        block.take(2 * name_length)?;
        let swatch = match &block.bytes()?.map(|letter: u8| letter.to_ascii_uppercase()) {
            b"RGB " => Swatch::Rgb(block.floats()?),
            b"GRAY" => Swatch::Rgb([block.floats::<1>()?[0]; 3]),
            b"CMYK" => Swatch::Cmyk(block.floats()?),
            b"LAB " => block.floats().map(|[l, a, b]| Swatch::Lab([l * 100.0, a, b]))?,
            _ => return Err(not_rgb()),
        };
        colors.push(swatch.to_rgba(warnings)?);
    }
    Ok(colors)
}

/// An `.aco` has no signature. It has a list of version 1, one of version 2, or both in turn.
pub(super) fn is_color_swatch(file: &[u8]) -> bool {
    match file {
        [0, 1, high, low, entries @ ..] => {
            let length = ENTRY_BYTES * usize::from(u16::from_be_bytes([*high, *low]));
            let is_end = |rest: &[u8]| rest.is_empty() || rest.starts_with(&[0, 2, *high, *low]);
            entries.get(length..).is_some_and(is_end)
        }
        // The high bytes of the first colour space, and of the first name's length.
        [0, 2, _, _, 0, _, _, _, _, _, _, _, _, _, 0, 0, 0, 1..=255, ..] => true,
        _ => false,
    }
}

/// Reads the first list of an `.aco`. Version 2 adds a name to each entry.
pub(super) fn color_swatch(
    file: &[u8],
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Rgba>, SettingError> {
    let (mut file, mut colors) = (Reader(file), Vec::new());
    let has_names = file.short()? == 2;
    for _ in 0..file.short()? {
        let space = file.short()?;
        let levels = [file.short()?, file.short()?, file.short()?, file.short()?];
        let shares @ [first, second, third, _] = levels.map(|level| f32::from(level) / 65535.0);
        let [l, a, b, _] = levels.map(|level| f32::from(level.cast_signed()) / 100.0);
        let swatch = match space {
            0 => Swatch::Rgb([first, second, third]),
            1 => Swatch::Hsb([first, second, third]),
            2 => Swatch::Cmyk(shares.map(|paper| 1.0 - paper)),
            7 => Swatch::Lab([l, a, b]),
            // Grey is the percentage of black ink.
            8 => Swatch::Rgb([1.0 - l / 100.0; 3]),
            _ => return Err(not_rgb()),
        };
        colors.push(swatch.to_rgba(warnings)?);
        if has_names {
            let name_length = file.long()?;
            file.take(name_length.saturating_mul(2))?;
        }
    }
    Ok(colors)
}
