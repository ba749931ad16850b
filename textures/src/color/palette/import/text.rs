//! Palettes with a colour on each line.

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};

use super::{cut_short, hex};
use crate::color::oklch::Rgba;

/// A line that is not blank, after its number.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) fn colors(text: &str, warnings: &mut Vec<Warning>) -> Result<Vec<Rgba>, SettingError> {
    let text = text.replace("\r\n", "\n");
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{200b}');
    let numbered = (1..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank)));
    let lines: Vec<Line<'_>> = numbered.filter(|(_, line)| !line.is_empty()).collect();
    let heading = lines.first().map(|(_, line)| line.to_ascii_lowercase()).unwrap_or_default();
    if heading.starts_with("gimp palette") {
        gimp(&lines[1..])
    } else if heading.starts_with("jasc-pal") {
        jasc(&lines[1..])
    } else {
        hex::colors(&lines, warnings)
    }
}

fn gimp(lines: &[Line<'_>]) -> Result<Vec<Rgba>, SettingError> {
    let (mut colors, mut has_alpha) = (Vec::new(), false);
    for &(number, line) in lines.iter().filter(|(_, line)| !line.starts_with('#')) {
        let key = line.split_once(':').map(|(key, _)| key.trim().to_ascii_lowercase());
        match key.as_deref() {
            // Aseprite's addition to the format.
            Some("channels") => has_alpha = line.ends_with(['A', 'a']),
            Some("name" | "columns") => {}
            _ => colors.push(decimal_color(line, has_alpha).ok_or_else(|| not_rgb(number, line))?),
        }
    }
    Ok(colors)
}

fn jasc(lines: &[Line<'_>]) -> Result<Vec<Rgba>, SettingError> {
    let [_version, (_, count), lines @ ..] = lines else { return Err(cut_short()) };
    let color =
        |&(number, line): &Line<'_>| decimal_color(line, true).ok_or_else(|| not_rgb(number, line));
    let colors = lines.iter().map(color).collect::<Result<Vec<_>, _>>()?;
    let is_whole = count.parse().is_ok_and(|count: usize| colors.len() >= count);
    if is_whole { Ok(colors) } else { Err(cut_short()) }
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
