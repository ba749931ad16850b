//! Finds what an SVG uses that is not drawn as it says.

use std::collections::BTreeSet;

use svgtypes::{Length, Paint, Transform};
use usvg::roxmltree::Node;

use super::colors::with_plain_colors;
use super::copy::link;

/// A message and its help.
pub(super) type Ignored = (&'static str, &'static str);

const FLAT: &str = "use flat colours";
const AS_PATHS: &str = "convert the strokes to paths";
const TEXT: Ignored = ("text in the SVG is not drawn", "convert it to paths");
const PICTURES: Ignored = ("pictures in the SVG are not drawn", "trace them, or remove them");
const CLIPS: Ignored = ("clipping paths in the SVG are ignored", "intersect the shapes instead");
const MASKS: Ignored = ("masks in the SVG are ignored", "intersect the shapes instead");
const FILTERS: Ignored =
    ("filters in the SVG, such as blurs and shadows, are ignored", "draw them as shapes");
const PATTERNS: Ignored = ("patterns in the SVG are not drawn", FLAT);
const MARKERS: Ignored = ("markers in the SVG are not drawn", AS_PATHS);
const ANIMATION: Ignored = ("the SVG's own animation is ignored", "give each frame a group");
const SCRIPTS: Ignored = ("scripts in the SVG are not run", "draw the shapes in the file itself");
const HTML: Ignored = ("HTML inside the SVG is not drawn", "convert it to paths");
const MESHES: Ignored = ("meshes and hatches in the SVG are not drawn", FLAT);
const BLENDING: Ignored =
    ("blend modes in the SVG are ignored", "give the shapes the colours that they should show");
const LINKS: Ignored = (
    "the SVG refers to another file, or to an id that it lacks",
    "copy what it needs into the file itself",
);
const COLORS: Ignored =
    ("a colour in the SVG is unknown, or is a `var()` with no fallback", "write it like #c83c32");
const FIXED_STROKES: Ignored = ("non-scaling strokes in the SVG are scaled", AS_PATHS);
const PATH_LENGTH: Ignored = ("`pathLength` in the SVG is ignored, so dashes differ", AS_PATHS);
const BACKGROUND: Ignored = ("the SVG's CSS background is not drawn", "draw it as a rectangle");
const GEOMETRY: Ignored =
    ("transforms or shapes that the SVG sets in CSS are ignored", "write them as attributes");
const RULES: Ignored = (
    "`@media` rules and selectors such as `:nth-child` in the SVG are ignored",
    "style by class or by attribute",
);
const STRETCH: Ignored =
    ("the SVG is not stretched to its width and height", "give its `viewBox` the same proportions");
pub(super) const GRADIENTS: Ignored = ("gradients in the SVG are drawn in their mean colour", FLAT);
pub(super) const OPACITY: Ignored = (
    "an `opacity` in the SVG is applied to each fill and stroke, so their overlaps show",
    "unite the shapes, or use opaque colours",
);

const UNREAD_RULES: [&str; 7] =
    ["@media", ":nth-", ":last-", ":not(", ":is(", ":where(", "-of-type"];

pub(super) fn find(root: Node<'_, '_>, sheet: &str, view: [f64; 4]) -> BTreeSet<Ignored> {
    let ids: BTreeSet<&str> = root.descendants().filter_map(|node| node.attribute("id")).collect();
    let mut found = BTreeSet::new();
    for node in root.descendants().filter(Node::is_element) {
        found.extend(of_element(node, &ids, view));
        let attributes = node.attributes().filter(|each| each.namespace().is_none());
        found.extend(attributes.filter_map(|each| of_property(each.name(), each.value(), &ids)));
        for (name, value) in declarations(node.attribute("style").unwrap_or("")) {
            found.extend(of_css(name, value, &ids));
            let is_background = name.starts_with("background") && node == root;
            found.extend((is_background && is_visible(value)).then_some(BACKGROUND));
        }
    }
    let sheet: String = sheet.split("*/").filter_map(|piece| piece.split("/*").next()).collect();
    found.extend(declarations(&sheet).filter_map(|(name, value)| of_css(name, value, &ids)));
    found.extend(UNREAD_RULES.iter().any(|rule| sheet.contains(rule)).then_some(RULES));
    let mut instructions = root.prev_siblings().filter_map(|node| node.pi());
    let has_outer_sheet = instructions.any(|instruction| instruction.target == "xml-stylesheet");
    found.extend((has_outer_sheet || sheet.contains("@import")).then_some(LINKS));
    found.extend(is_stretched(root, view).then_some(STRETCH));
    found
}

/// Each `name: value` of a `style` attribute or a style sheet.
pub(super) fn declarations(css: &str) -> impl Iterator<Item = (&str, &str)> {
    let pieces = css.split_inclusive([';', '{', '}']).filter(|piece| !piece.ends_with('{'));
    pieces.filter_map(|piece| {
        let (name, value) = piece.trim_end_matches([';', '}']).split_once(':')?;
        Some((name.trim(), value.trim().trim_end_matches("!important").trim_end()))
    })
}

fn of_element(node: Node<'_, '_>, ids: &BTreeSet<&str>, view: [f64; 4]) -> Option<Ignored> {
    let is_here = |href: &str| href.trim().strip_prefix('#').is_some_and(|id| ids.contains(id));
    Some(match node.tag_name().name() {
        "text" | "flowRoot" => TEXT,
        "image" => PICTURES,
        "clipPath" if !is_page(node, view) => CLIPS,
        "mask" => MASKS,
        "filter" => FILTERS,
        "pattern" => PATTERNS,
        "marker" => MARKERS,
        "set" | "animate" | "animateColor" | "animateMotion" | "animateTransform" => ANIMATION,
        "script" if node.has_children() || link(node).is_some() => SCRIPTS,
        // Illustrator keeps its private data in one that nothing draws.
        "foreignObject" if !node.has_attribute("requiredExtensions") => HTML,
        "meshgradient" | "meshGradient" | "hatch" | "solidColor" | "solidcolor" => MESHES,
        "use" if link(node).is_some_and(|href| !is_here(href)) => LINKS,
        _ if node.has_attribute("pathLength") => PATH_LENGTH,
        _ => return None,
    })
}

/// What may be written as an attribute or in CSS.
fn of_property(name: &str, value: &str, ids: &BTreeSet<&str>) -> Option<Ignored> {
    if ["", "none", "normal", "inherit", "initial", "unset"].contains(&value.trim()) {
        return None;
    }
    // What a `url()` points to is reported as an element.
    let is_function = !value.trim_start().starts_with("url(");
    Some(match name {
        "fill" | "stroke" | "stop-color" => match Paint::from_str(&with_plain_colors(value)) {
            Ok(Paint::FuncIRI(id, None)) if !ids.contains(id) => LINKS,
            // An animation's `fill` is not a colour.
            Err(_) if !matches!(value, "freeze" | "remove") => COLORS,
            _ => return None,
        },
        "transform" if value.parse::<Transform>().is_err() => GEOMETRY,
        "filter" if is_function => FILTERS,
        "clip-path" if is_function => CLIPS,
        "mask" | "mask-image" if is_function => MASKS,
        "vector-effect" => FIXED_STROKES,
        _ => return None,
    })
}

fn of_css(name: &str, value: &str, ids: &BTreeSet<&str>) -> Option<Ignored> {
    match name {
        _ if matches!(value, "none" | "normal" | "view-box") => None,
        "mix-blend-mode" => Some(BLENDING),
        "animation" | "animation-name" | "-webkit-animation" => Some(ANIMATION),
        "transform-box" | "translate" | "rotate" | "scale" => Some(GEOMETRY),
        "d" | "r" | "rx" | "ry" | "cx" | "cy" | "x" | "y" => Some(GEOMETRY),
        _ => of_property(name, value, ids),
    }
}

fn is_visible(color: &str) -> bool {
    color.parse::<svgtypes::Color>().is_ok_and(|color| color.alpha > 0)
}

fn number(node: Node<'_, '_>, name: &str) -> Option<f64> {
    node.attribute(name)?.parse::<Length>().ok().map(|length| length.number)
}

/// Figma clips every export to its page, which changes nothing.
fn is_page(clip: Node<'_, '_>, view: [f64; 4]) -> bool {
    clip.children().filter(Node::is_element).all(|shape| {
        let [x, y, width, height, rx, ry] =
            ["x", "y", "width", "height", "rx", "ry"].map(|n| number(shape, n).unwrap_or(0.0));
        [x, y, width, height] == view && [rx, ry] == [0.0; 2]
    })
}

fn is_stretched(root: Node<'_, '_>, [.., across, down]: [f64; 4]) -> bool {
    let is_in_percent = root.attribute("width").is_some_and(|width| width.ends_with('%'));
    let sides = number(root, "width").zip(number(root, "height")).filter(|_| !is_in_percent);
    root.attribute("preserveAspectRatio") == Some("none")
        && sides
            .is_some_and(|(width, height)| (width * down / (height * across) - 1.0).abs() > 0.01)
}
