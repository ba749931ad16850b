//! The names that an artist gave, told apart from those that an editor made up.

use usvg::roxmltree::Node;

/// What Inkscape, Figma, Illustrator, Affinity and Sketch call things, before their numbers.
const MADE_UP: &[&str] = &[
    "",
    "artboard",
    "circle",
    "clip path group",
    "compound path",
    "ellipse",
    "exclude",
    "frame",
    "g",
    "group",
    "intersect",
    "layer",
    "line",
    "mask group",
    "oval",
    "page",
    "path",
    "polygon",
    "polyline",
    "rect",
    "rectangle",
    "shape",
    "star",
    "subtract",
    "svg",
    "svgid",
    "symbol",
    "union",
    "use",
    "vector",
    "xmlid",
];

/// A name such as `run_1`, taken apart.
#[derive(Clone, Default)]
pub(super) struct Name {
    /// `None` if the editor made it up.
    pub(super) stem: Option<String>,
    /// `None` unless it may be a frame's number, which the 12 of `g12` is not.
    pub(super) number: Option<u64>,
}

impl Name {
    pub(super) fn of(node: Node<'_, '_>) -> Self {
        // Inkscape's label, Illustrator's and Affinity's keep what an id cannot hold.
        let label = node.attributes().find(|attribute| match attribute.namespace() {
            Some(_) => matches!(attribute.name(), "label" | "id"),
            None => attribute.name() == "data-name",
        });
        let text = match label {
            Some(label) => label.value().to_owned(),
            None => unescaped(node.attribute("id").unwrap_or("")),
        };
        let is_joiner = |c: char| matches!(c, '_' | '-' | '.' | '#' | '/' | '(' | ')' | ' ');
        let text = text.trim_end_matches(is_joiner);
        let (stem, digits) =
            text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let stem = stem.trim_matches(is_joiner);
        // Inkscape's copies of `path12` are `path12-3` and `path12-3-7`.
        let word = stem.trim_end_matches(|c: char| is_joiner(c) || c.is_ascii_digit());
        let word = word.to_lowercase().replace(['_', '-'], " ");
        let is_made_up = MADE_UP.contains(&word.as_str());
        let is_counted = !is_made_up || matches!(word.as_str(), "" | "frame");
        Self {
            stem: (!is_made_up).then(|| stem.to_owned()),
            number: digits.parse().ok().filter(|_| is_counted),
        }
    }

    pub(super) fn is(&self, word: &str) -> bool {
        self.stem.as_ref().is_some_and(|stem| stem.eq_ignore_ascii_case(word))
    }
}

/// Illustrator writes `run_1` as `run_x5F_1`, and ends a repeated name with such as `_2_`.
fn unescaped(id: &str) -> String {
    let mut pieces = id.split("_x");
    let mut text = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        let escape = piece.split_once('_').and_then(|(hex, after)| {
            let code = u32::from_str_radix(hex, 16).ok().filter(|_| matches!(hex.len(), 2 | 4))?;
            Some(format!("{}{after}", char::from_u32(code)?))
        });
        text += &escape.unwrap_or_else(|| format!("_x{piece}"));
    }
    match text.strip_suffix('_').and_then(|text| text.rsplit_once('_')) {
        Some((name, copy)) if copy.bytes().all(|byte| byte.is_ascii_digit()) => name.to_owned(),
        _ => text,
    }
}
