//! Rewrites the CSS colours that usvg does not know, and would draw black, as plain ones.

use crate::Color;

/// Longer than any colour, so that an unclosed bracket costs little.
const LONGEST_CALL: usize = 200;
const FUNCTIONS: [&str; 11] =
    ["var", "rgb", "rgba", "hsl", "hsla", "color", "hwb", "lab", "lch", "oklab", "oklch"];

/// Figma writes `color(display-p3 ...)`, and `var(--fill, red)`, of which the fallback is kept.
pub(super) fn with_plain_colors(css: &str) -> String {
    let (mut plain, mut rest) = (String::new(), css);
    while let Some(bracket) = rest.find('(') {
        let start = rest[..bracket].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        let is_known =
            FUNCTIONS.iter().any(|name| name.eq_ignore_ascii_case(&rest[start..bracket]));
        let call = is_known.then(|| whole_call(&rest[start..])).flatten();
        match call.and_then(|call| Some((call.len(), rewritten(call)?))) {
            Some((length, color)) => {
                plain.extend([&rest[..start], &color]);
                rest = &rest[start + length..];
            }
            None => {
                plain += &rest[..=bracket];
                rest = &rest[bracket + 1..];
            }
        }
    }
    plain + rest
}

/// The text up to the bracket that closes its first.
fn whole_call(text: &str) -> Option<&str> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    };
    text.bytes().take(LONGEST_CALL).position(closes).map(|end| &text[..=end])
}

fn rewritten(call: &str) -> Option<String> {
    if let Some(arguments) = call.strip_prefix("var(").and_then(|rest| rest.strip_suffix(')')) {
        return Some(with_plain_colors(arguments.split_once(',')?.1.trim()));
    }
    if call.parse::<svgtypes::Color>().is_ok() {
        return None;
    }
    let rgba = call.parse::<Color>().ok()?.to_rgba();
    Some(format!("#{:08x}", u32::from_be_bytes(rgba)))
}
