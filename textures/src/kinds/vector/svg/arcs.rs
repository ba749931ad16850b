//! What an element's arcs will cost. usvg cuts an arc into more curves the wider it is, without
//! limit, and does so before we can count them.

use svgtypes::{Length, PathParser, PathSegment};
use usvg::roxmltree::Node;

use crate::kinds::vector::drawing::FURTHEST;

/// An arc with a radius this small is drawn as a straight line.
const NARROWEST: f64 = 1e-5;
/// A whole turn has as many curves as the sixth root of this times its radius.
const FINENESS: f64 = 11.2;
/// The time for one arc grows with the square of its curves, so past this many each counts for more.
const CHEAP_COUNT: f64 = 100.0;

/// The most curves that the element's arcs become, counting only those wider than any drawing.
pub(super) fn curves_of_wide_arcs(node: Node<'_, '_>) -> f64 {
    let longest = |names: &[&str]| {
        let lengths = names.iter().filter_map(|name| node.attribute(*name)?.parse::<Length>().ok());
        lengths.map(|length| length.number).fold(0.0, f64::max)
    };
    match node.tag_name().name() {
        "path" => radii(node.attribute("d").unwrap_or("")).map(curves).sum(),
        "circle" => curves(longest(&["r"])),
        "ellipse" => curves(longest(&["rx", "ry"])),
        "rect" => curves(longest(&["rx", "ry"]).min(longest(&["width", "height"]))),
        _ => 0.0,
    }
}

fn curves(radius: f64) -> f64 {
    let count = if radius <= FURTHEST { 0.0 } else { libm::cbrt(FINENESS * radius).sqrt() };
    count * (count / CHEAP_COUNT).max(1.0)
}

/// At least the longer radius of each arc in a path, once it is enlarged to join its ends.
fn radii(data: &str) -> impl Iterator<Item = f64> {
    let (mut pen, mut start) = ([0.0; 2], [0.0; 2]);
    PathParser::from(data).map_while(Result::ok).filter_map(move |segment| {
        let from = pen;
        pen = end_of(segment, from).unwrap_or(start);
        if let PathSegment::MoveTo { .. } = segment {
            start = pen;
        }
        let PathSegment::EllipticalArc { rx, ry, .. } = segment else { return None };
        let (shorter, longer) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
        let half_chord = libm::hypot(pen[0] - from[0], pen[1] - from[1]) / 2.0;
        (shorter > NARROWEST).then(|| longer * (half_chord / shorter).max(1.0))
    })
}

/// `None` for a segment that goes back to the start.
fn end_of(segment: PathSegment, pen: [f64; 2]) -> Option<[f64; 2]> {
    let [left, top] = if segment.is_abs() { [0.0; 2] } else { pen };
    match segment {
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::CurveTo { x, y, .. }
        | PathSegment::SmoothCurveTo { x, y, .. }
        | PathSegment::Quadratic { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. }
        | PathSegment::EllipticalArc { x, y, .. } => Some([left + x, top + y]),
        PathSegment::HorizontalLineTo { x, .. } => Some([left + x, pen[1]]),
        PathSegment::VerticalLineTo { y, .. } => Some([pen[0], top + y]),
        PathSegment::ClosePath { .. } => None,
    }
}
