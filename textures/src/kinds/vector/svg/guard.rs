//! Refuses text that would overflow the XML parser's stack or swell in its memory.

use seedkiln_core::SettingError;

pub(super) const DEEPEST: usize = 64;
/// In bytes, before and after entities and `use` are expanded.
pub(super) const LONGEST_TEXT: usize = 16 << 20;
const MOST_ENTITIES: usize = 256;
/// Matching a selector takes time that grows as the depth to the power of its length.
const LONGEST_SELECTOR: usize = 4;

pub(super) fn too_deep() -> SettingError {
    let message = format!("the SVG nests more than {DEEPEST} deep");
    SettingError::new(message, "ungroup some of it, and make sure that no `use` contains itself")
}

pub(super) fn too_large() -> SettingError {
    let help = "simplify it, or use fewer clones, entities and style rules";
    SettingError::new("the SVG is too large once it is expanded", help)
}

pub(super) fn check(text: &str) -> Result<(), SettingError> {
    let (mut rest, mut depth) = (text, 0_usize);
    let (mut entities, mut longest_entity) = (0, 0);
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let unparsed = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = unparsed.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
            continue;
        }
        let tag;
        (tag, rest) = rest.split_at(tag_length(rest));
        if tag.starts_with("<!ENTITY") {
            // Illustrator's entities are all plain text. Others can multiply, or hide nesting.
            if tag[1..].contains(['&', '<']) {
                let message = "an entity in the SVG holds markup or another entity";
                return Err(SettingError::new(message, "save it as plain SVG"));
            }
            (entities, longest_entity) = (entities + 1, tag.len().max(longest_entity));
        } else if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with("/>") {
            depth += 1;
        }
        if depth > DEEPEST {
            return Err(too_deep());
        }
    }
    let references = text.matches('&').count() - text.matches("&#").count();
    let expanded = references.saturating_mul(longest_entity).saturating_add(text.len());
    if expanded > LONGEST_TEXT || entities > MOST_ENTITIES { Err(too_large()) } else { Ok(()) }
}

/// Up to the `>` outside quotes, or the `[` that opens a document type's declarations.
fn tag_length(text: &str) -> usize {
    let mut quote = None;
    let is_end = |byte: u8| {
        match (quote, byte) {
            (None, b'>' | b'[') => return true,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        false
    };
    text.bytes().position(is_end).map_or(text.len(), |at| at + 1)
}

/// How many selectors and declarations a style sheet tries on each element.
pub(super) fn style_cost(sheet: &str) -> Result<usize, SettingError> {
    let uncommented: String =
        sheet.split("*/").map(|piece| piece.split("/*").next().unwrap_or("")).collect();
    let mut cost = 0_usize;
    for (selectors, body) in uncommented.split('}').filter_map(|rule| rule.split_once('{')) {
        let is_long = |selector: &str| selector.split_whitespace().count() > LONGEST_SELECTOR;
        if !selectors.trim_start().starts_with('@') && selectors.split(',').any(is_long) {
            let message = format!("a selector in the SVG has more than {LONGEST_SELECTOR} parts");
            return Err(SettingError::new(message, "style by class or by attribute"));
        }
        let tries = selectors.split(',').count().saturating_mul(body.split(';').count());
        cost = cost.saturating_add(tries);
    }
    Ok(cost)
}
