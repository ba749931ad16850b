//! Reads a ZzFX list as people paste it.

use seedkiln_core::SettingError;
use seedkiln_core::internal::{check_range, quoted};

/// Each parameter's name, default and range, in ZzFX's order.
const PARAMETERS: [(&str, f64, f64, f64); 21] = [
    ("volume", 1.0, -1000.0, 1000.0),
    ("randomness", 0.05, -100.0, 100.0),
    ("frequency", 220.0, -1e6, 1e6),
    ("attack", 0.0, 0.0, 30.0),
    ("sustain", 0.0, 0.0, 30.0),
    ("release", 0.1, 0.0, 30.0),
    ("shape", 0.0, -100.0, 100.0),
    // Below 0 it divides by the wave, and so by zero.
    ("shapeCurve", 1.0, 0.0, 1000.0),
    ("slide", 0.0, -1e5, 1e5),
    ("deltaSlide", 0.0, -1e5, 1e5),
    ("pitchJump", 0.0, -1e6, 1e6),
    ("pitchJumpTime", 0.0, -1000.0, 1000.0),
    ("repeatTime", 0.0, -1000.0, 1000.0),
    ("noise", 0.0, -1e4, 1e4),
    ("modulation", 0.0, -1e6, 1e6),
    ("bitCrush", 0.0, -1000.0, 1000.0),
    ("delay", 0.0, 0.0, 30.0),
    ("sustainVolume", 1.0, -100.0, 100.0),
    ("decay", 0.0, 0.0, 30.0),
    ("tremolo", 0.0, -100.0, 100.0),
    // The cutoff is twice this, and past half the rate the filter is unstable.
    ("filter", 0.0, -11_024.0, 11_024.0),
];

pub(super) type Parameters = [f64; 21];

pub(super) fn parse(text: &str) -> Result<Parameters, SettingError> {
    let code = without_comments(text);
    let start = code.rfind('[').or(code.rfind('(')).map_or(0, |at| at + 1);
    let end = code[start..].find([']', ')']).map_or(code.len(), |at| start + at);
    let is_closed = (start == 0) == (end == code.len());
    let is_closing = |c: char| c.is_whitespace() || matches!(c, ']' | ')' | ';' | ',');
    if !is_closed
        || code[..start].contains([']', ';'])
        || !code[end..].chars().all(is_closing)
        || code.trim().is_empty()
    {
        let help = "paste one list such as [,,440,,.1], or one call such as zzfx(...[,,440,,.1])";
        return Err(SettingError::new(format!("{} is not one ZzFX sound", quoted(text)), help));
    }

    let mut values = PARAMETERS.map(|(_, default, ..)| default);
    let mut place = start;
    for (index, slot) in code[start..end].split(',').enumerate() {
        let (word, word_start) = (slot.trim(), place + slot.len() - slot.trim_start().len());
        place += slot.len() + 1;
        if matches!(word, "" | "undefined") {
            continue;
        }
        let error = |message: String, help: &str| {
            SettingError::new(message, help).in_text(word_start..word_start + word.len())
        };
        let Some(&(name, _, min, max)) = PARAMETERS.get(index) else {
            return Err(error("the list is too long".to_owned(), "ZzFX 1.3 has 21 parameters"));
        };
        // In ZzFX, null acts as 0 and not as the default.
        let value = if word == "null" { Ok(0.0) } else { word.parse::<f64>() };
        let value = value.map_err(|_| {
            error(
                format!("{name} is {}, not a number", quoted(word)),
                "write a plain number, or leave a hole",
            )
        })?;
        check_range(&value, min, max)
            .map_err(|e| error(format!("{name}: {}", e.message()), e.help()))?;
        values[index] = value;
    }
    Ok(values)
}

/// Blanks out JavaScript comments, leaving every other byte where it was.
fn without_comments(text: &str) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(start) =
        rest.as_bytes().windows(2).position(|pair| pair == b"//" || pair == b"/*")
    {
        let (before, comment) = rest.split_at(start);
        let closer = if comment.starts_with("//") { "\n" } else { "*/" };
        let length = comment[2..].find(closer).map_or(comment.len(), |at| 2 + at + closer.len());
        code += before;
        code += &" ".repeat(length);
        rest = &comment[length..];
    }
    code + rest
}
