//! Reads an SVG with one group for each frame.

mod arcs;
mod colors;
mod copy;
mod frames;
mod guard;
mod names;
mod shapes;

use seedkiln_core::SettingError;
use usvg::roxmltree::{Document, Node, ParsingOptions};

use self::colors::with_plain_colors;
use self::copy::PlainCopy;
use self::frames::Frames;
use self::names::Name;
use self::shapes::Shapes;
use super::drawing::{DEFAULT_ANIMATION, Tally, check_view, middle};
use super::svg_text::Reading;
use super::{VectorAnimation, VectorDrawing};

/// usvg hides an element whose filter is missing, and the copy has none.
const NO_EFFECTS: &str = "*{filter:none!important;mask:none!important;clip-path:none!important}";

/// An element that is left out, what to say of it, and what to do instead.
const IGNORED: [(&str, &str, &str); 8] = [
    ("text", "text in the SVG is not drawn", "convert it to paths"),
    ("image", "pictures in the SVG are not drawn", "trace them, or remove them"),
    ("clipPath", "clipping paths in the SVG are ignored", "intersect the shapes instead"),
    ("mask", "masks in the SVG are ignored", "intersect the shapes instead"),
    ("filter", "filters in the SVG, such as blurs and shadows, are ignored", "draw them as shapes"),
    ("pattern", "patterns in the SVG are not drawn", "use flat colours"),
    ("marker", "markers in the SVG are not drawn", "convert the strokes to paths"),
    ("animate", "the SVG's own animation is ignored", "give each frame a group"),
];

pub(super) fn read(text: &str, flatten: bool) -> Result<Reading, SettingError> {
    // The text is decoded already, so its byte-order mark and declared encoding mean nothing.
    let text = text.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
    if !text.starts_with('<') {
        return Err(SettingError::new("this is not SVG text", "give what the file holds"));
    }
    guard::check(text)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(unreadable)?;
    let root = document.root_element();
    if !root.has_tag_name("svg") {
        return Err(SettingError::new("this XML is not an SVG", "it should start with <svg>"));
    }
    let frames = if flatten { Frames::default() } else { Frames::find(root) };
    let view_box = view_box(root);
    let copy =
        PlainCopy::new(root, &frames, view_box.map(|[_, _, width, height]| [width, height]))?;
    let style_sheet = Some(format!("{NO_EFFECTS}{}", with_plain_colors(&copy.style_sheet)));
    let options = usvg::Options { style_sheet, ..usvg::Options::default() };
    let tree = usvg::Tree::from_str(&copy.text, &options, &usvg::Resolvers::default())
        .map_err(unreadable)?;
    let view =
        view_box.unwrap_or([0.0, 0.0, tree.size().width(), tree.size().height()].map(f64::from));
    check_view(view).map_err(|error| {
        SettingError::new(format!("in the SVG's page, {}", error.message()), error.help())
    })?;

    let shapes = Shapes::of(tree.root(), &copy.parts, view)?;
    if shapes.found.is_empty() {
        let help = "only paths and basic shapes are drawn, so convert text and pictures to paths";
        return Err(SettingError::new("the SVG has nothing to draw", help));
    }
    let mut ignored = ignored(root, view);
    if shapes.has_gradient {
        ignored.push(("gradients in the SVG are drawn in their mean colour", "use flat colours"));
    }
    let pivot = shapes.pivot.unwrap_or(middle(view));
    Ok(Reading {
        drawing: VectorDrawing::new(view, pivot, animations(&frames, &shapes)?)?,
        ignored,
    })
}

fn unreadable(error: impl std::fmt::Display) -> SettingError {
    SettingError::new(format!("the SVG cannot be read: {error}"), "save it again as plain SVG")
}

fn view_box(root: Node<'_, '_>) -> Option<[f64; 4]> {
    let words = root.attribute("viewBox")?.split(|c: char| c == ',' || c.is_whitespace());
    let numbers = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let view: [f64; 4] = numbers.collect::<Option<Vec<f64>>>()?.try_into().ok()?;
    (view[2] > 0.0 && view[3] > 0.0).then_some(view)
}

fn ignored(root: Node<'_, '_>, view: [f64; 4]) -> Vec<(&'static str, &'static str)> {
    // Figma clips every export to its page, which changes nothing.
    let is_page = |node: Node<'_, '_>| {
        let side = |name| node.first_element_child()?.attribute(name)?.parse::<f64>().ok();
        node.has_tag_name("clipPath")
            && [side("width"), side("height")] == [2, 3].map(|at| Some(view[at]))
    };
    let has = |tag: &str| {
        let is_it = |name: &str| name == tag || (tag == "animate" && name.starts_with(tag));
        root.descendants().any(|node| is_it(node.tag_name().name()) && !is_page(node))
    };
    IGNORED.iter().filter(|(tag, ..)| has(tag)).map(|&(_, message, help)| (message, help)).collect()
}

fn animations(frames: &Frames, shapes: &Shapes) -> Result<Vec<VectorAnimation>, SettingError> {
    let whole_file = [(0, Name::default())];
    let found = if frames.found.is_empty() { &whole_file[..] } else { &frames.found };
    let (mut runs, mut tally) = (Vec::<(&str, Vec<_>)>::new(), Tally::default());
    for (index, (_, Name { stem, number })) in found.iter().enumerate() {
        tally.add_frame()?;
        let own = shapes.found.iter().filter(|(frame, _)| frame.is_none_or(|at| at == index));
        let counted = own.map(|(_, shape)| tally.add_shape(shape).map(|()| shape.clone()));
        let frame = (*number, counted.collect::<Result<Vec<_>, _>>()?);
        let name = stem.as_deref().unwrap_or(DEFAULT_ANIMATION);
        match runs.iter_mut().find(|(other, _)| *other == name) {
            Some((_, run)) => run.push(frame),
            None => runs.push((name, vec![frame])),
        }
    }
    let in_order = runs.into_iter().map(|(name, mut run)| {
        run.sort_by_key(|(number, _)| *number);
        VectorAnimation::new(name, run.into_iter().map(|(_, frame)| frame))
    });
    Ok(in_order.collect())
}
