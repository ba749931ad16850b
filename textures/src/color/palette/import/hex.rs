//! Lists of hex colours. A line holds one or more, and then perhaps a name or a comment.

use seedkiln_core::internal::quoted;
use seedkiln_core::{SettingError, Warning};

use super::FORMATS;
use super::text::Line;
use crate::color::oklch::Rgba;

/// The English words that are also six hex digits.
const WORDS: [&str; 10] = [
    "accede", "beaded", "bedded", "beefed", "dabbed", "decade", "deeded", "deface", "efface",
    "facade",
];

pub(super) fn colors(
    lines: &[Line<'_>],
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Rgba>, SettingError> {
    // paint.net puts alpha first, and heads its files with comments.
    let is_eight_digits = |word: &str| word.len() == 8 && is_bare_hex(word);
    let is_alpha_last = lines.iter().all(|(_, line)| {
        let mut long_words = words(line).filter(|word| is_eight_digits(word));
        !uncommented(line).1 && long_words.all(|word| word[6..].eq_ignore_ascii_case("ff"))
    });
    let color = |word: &&str| match is_alpha_last && is_eight_digits(word) {
        true => hex_color(&format!("#{word}")),
        false => hex_color(word),
    };

    let mut colors = Vec::new();
    for &(number, line) in lines {
        let words: Vec<&str> = words(uncommented(line).0).take_while(|&word| word != "#").collect();
        let count = leading_colors(&words);
        if count == 0 && !words.is_empty() {
            let message = format!("line {number}, {}, is not a hex colour", quoted(line));
            return Err(SettingError::new(message, FORMATS));
        }
        let (leading, rest) = words.split_at(count);
        colors.extend(leading.iter().filter_map(color));
        let Some(first) = rest.first() else { continue };
        if is_mistyped(first) || rest.iter().any(|word| is_sure_color(word)) {
            colors.extend(rest.iter().filter(|word| is_sure_color(word)).filter_map(color));
            let message = format!("{} on line {number} is not a hex colour", quoted(first));
            let help = "write six hex digits, or put `;` before a comment";
            warnings.push(Warning(SettingError::new(message, help)));
        }
    }
    Ok(colors)
}

/// A line without its comment, and whether `;` began one. A `;` may also stand between colours.
fn uncommented(line: &str) -> (&str, bool) {
    let line = line.split("//").next().unwrap_or("");
    let Some((before, after)) = line.split_once(';') else { return (line, false) };
    let is_meant_as_color = |word: &str| is_sure_color(word) || is_mistyped(word);
    let divides = before.ends_with(|c: char| !c.is_whitespace()) || after.contains(';');
    let is_list = divides
        && words(before).next().is_some()
        && words(after).next().is_some_and(is_meant_as_color);
    if is_list { (line, false) } else { (before, true) }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| matches!(c, ',' | ';' | '|') || c.is_whitespace());
    words.map(|word| word.trim_matches(['"', '\'', '\0'])).filter(|word| !word.is_empty())
}

/// How many of a line's words are colours, before its name begins.
fn leading_colors(words: &[&str]) -> usize {
    let count = words.iter().take_while(|word| hex_color(word).is_some()).count();
    let is_named = count > 1 && !words[1..count].iter().any(|word| is_sure_color(word));
    if is_named { 1 } else { count }
}

fn is_sure_color(word: &str) -> bool {
    hex_color(word).is_some() && !WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether a word is one slip from six hex digits, and is unlike a name.
fn is_mistyped(word: &str) -> bool {
    let digits = word.strip_prefix('#').or(word.strip_prefix("0x")).unwrap_or(word);
    let strays = digits.chars().filter(|c| !c.is_ascii_hexdigit()).count();
    let is_unlike_a_name = digits != word
        || digits.contains(|c: char| c.is_ascii_digit())
        || digits.to_ascii_lowercase().contains("fff");
    let is_near = matches!((digits.chars().count(), strays), (5 | 7, 0) | (6, 1));
    is_near && is_unlike_a_name
}

/// `RRGGBB` with or without `#` or `0x`, CSS's `#RGB` and `#RRGGBBAA`, or paint.net's `AARRGGBB`.
pub(in crate::color::palette) fn hex_color(word: &str) -> Option<Rgba> {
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
