//! Reads an SVG with one group for each frame.

mod arcs;
mod colors;
mod copy;
mod frames;
mod guard;
mod ignored;
mod names;
mod shapes;
mod still;
mod viewport;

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
    let mut ignored = ignored::find(root, &copy.style_sheet, view);
    ignored.extend(&shapes.ignored);
    let pivot = shapes.pivot.unwrap_or(middle(view));
    Ok(Reading {
        drawing: VectorDrawing::new(view, pivot, animations(&frames, &shapes)?)?,
        ignored: ignored.into_iter().collect(),
        looks_still: still::looks_still(&frames, &shapes),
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
