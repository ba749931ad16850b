//! Turns usvg's paths into polygons.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_core::SettingError;
use usvg::tiny_skia_path::{Path, PathSegment, PathStroker, Point};
use usvg::{FillRule, Group, Node, Paint, PaintOrder, Transform};

use super::copy::FRAME_ID;
use super::ignored::{GRADIENTS, Ignored, OPACITY};
use super::names::Name;
use super::viewport::Viewport;
use crate::Color;
use crate::color::to_byte;
use crate::kinds::vector::VectorShape;
use crate::kinds::vector::drawing::{MOST_POINTS, Tally, extent, too_many};

/// A polygon strays from its curve by at most the page's longer side over this.
const FINENESS: f32 = 8192.0;
const MOST_PIECES_OF_A_CURVE: f32 = 128.0;
/// Comparing every pair of shapes would take too long.
const NEIGHBOURS: usize = 32;

#[derive(Clone, Copy)]
struct Context<'a> {
    transform: Transform,
    opacity: f32,
    part: &'a str,
    frame: Option<usize>,
}

#[derive(Default)]
pub(super) struct Shapes {
    /// From the back to the front, each with its frame, or with none if it is in all.
    pub(super) found: Vec<(Option<usize>, VectorShape)>,
    pub(super) pivot: Option<[f64; 2]>,
    pub(super) ignored: BTreeSet<Ignored>,
    /// Those round the group that is being read.
    viewports: Vec<Viewport>,
    tolerance: f32,
    tally: Tally,
}

impl Shapes {
    pub(super) fn of(
        root: &Group,
        parts: &BTreeMap<String, Name>,
        view: [f64; 4],
    ) -> Result<Self, SettingError> {
        let [left, top, width, height] = view.map(|n| n as f32);
        let mut shapes = Self { tolerance: width.max(height) / FINENESS, ..Self::default() };
        let transform = Transform::from_translate(left, top);
        shapes.group(root, parts, Context { transform, opacity: 1.0, part: "", frame: None })?;
        Ok(shapes)
    }

    fn group<'a>(
        &mut self,
        group: &Group,
        parts: &'a BTreeMap<String, Name>,
        outer: Context<'a>,
    ) -> Result<(), SettingError> {
        let frame = group.id().strip_prefix(FRAME_ID).and_then(|number| number.parse().ok());
        let transform = outer.transform.pre_concat(group.transform());
        let (first_shape, outer_viewports) = (self.found.len(), self.viewports.len());
        self.viewports.extend(Viewport::of(group, transform));
        for node in group.children() {
            let part = parts.get(node.id()).and_then(|name| name.stem.as_deref());
            let context = Context {
                transform,
                opacity: outer.opacity * group.opacity().get(),
                part: part.unwrap_or(outer.part),
                frame: outer.frame.or(frame),
            };
            match node {
                Node::Group(inner) => self.group(inner, parts, context)?,
                Node::Path(path) if context.part.eq_ignore_ascii_case("pivot") => {
                    let rings = self.rings(path.data(), context.transform)?;
                    self.pivot = extent(rings.into_iter().flatten()).map(|edges| {
                        [0, 1].map(|axis: usize| f64::from(edges[axis] + edges[axis + 2]) / 2.0)
                    });
                }
                Node::Path(path) if path.is_visible() => match path.paint_order() {
                    PaintOrder::FillAndStroke => {
                        self.fill(path, context).and_then(|()| self.stroke(path, context))?;
                    }
                    PaintOrder::StrokeAndFill => {
                        self.stroke(path, context).and_then(|()| self.fill(path, context))?;
                    }
                },
                _ => {}
            }
        }
        self.viewports.truncate(outer_viewports);
        if group.opacity().get() < 1.0 && may_overlap(&self.found[first_shape..]) {
            self.ignored.insert(OPACITY);
        }
        Ok(())
    }

    fn fill(&mut self, path: &usvg::Path, context: Context<'_>) -> Result<(), SettingError> {
        let Some(fill) = path.fill() else { return Ok(()) };
        let color = self.color(fill.paint(), fill.opacity().get() * context.opacity);
        self.add(path.data(), color, fill.rule() == FillRule::EvenOdd, context)
    }

    fn stroke(&mut self, path: &usvg::Path, context: Context<'_>) -> Result<(), SettingError> {
        let Some(stroke) = path.stroke() else { return Ok(()) };
        let color = self.color(stroke.paint(), stroke.opacity().get() * context.opacity);
        // The stroker aims for a quarter of a unit at this resolution.
        let resolution =
            PathStroker::compute_resolution_scale(&context.transform) / (4.0 * self.tolerance);
        let pen = stroke.to_tiny_skia();
        let dashed = pen.dash.as_ref().and_then(|dash| path.data().dash(dash, resolution));
        match dashed.as_ref().unwrap_or(path.data()).stroke(&pen, resolution) {
            Some(outline) => self.add(&outline, color, false, context),
            None => Ok(()),
        }
    }

    fn color(&mut self, paint: &Paint, opacity: f32) -> Color {
        let stops = match paint {
            Paint::Color(color) => {
                return Color::rgb(color.red, color.green, color.blue).with_alpha(to_byte(opacity));
            }
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
            Paint::Pattern(_) => &[],
        };
        self.ignored.insert(GRADIENTS);
        let weight: f32 = stops.iter().map(|stop| stop.opacity().get()).sum();
        let mean = |channel: fn(usvg::Color) -> u8| {
            let levels = stops.iter().map(|s| f32::from(channel(s.color())) * s.opacity().get());
            (levels.sum::<f32>() / weight).round() as u8
        };
        Color::rgb(mean(|c| c.red), mean(|c| c.green), mean(|c| c.blue))
            .with_alpha(to_byte(opacity * weight / stops.len() as f32))
    }

    fn add(
        &mut self,
        path: &Path,
        color: Color,
        is_even_odd: bool,
        context: Context<'_>,
    ) -> Result<(), SettingError> {
        let mut rings = self.rings(path, context.transform)?;
        for viewport in &self.viewports {
            rings.iter_mut().for_each(|ring| viewport.clip(ring));
        }
        rings.retain(|ring| ring.len() > 2);
        if !rings.is_empty() && color.to_rgba()[3] > 0 {
            let shape = VectorShape { part: context.part.into(), color, rings, is_even_odd };
            self.tally.add_shape(&shape)?;
            self.found.push((context.frame, shape));
        }
        Ok(())
    }

    fn rings(&self, path: &Path, transform: Transform) -> Result<Vec<Vec<[f32; 2]>>, SettingError> {
        let Some(path) = path.clone().transform(transform) else { return Ok(Vec::new()) };
        let (mut rings, mut ring, mut pen) = (Vec::new(), Vec::new(), Point::zero());
        let mut count = 0;
        for segment in path.segments() {
            let controls = match segment {
                PathSegment::MoveTo(to) => {
                    rings.push(std::mem::take(&mut ring));
                    vec![to]
                }
                PathSegment::LineTo(to) => vec![to],
                PathSegment::QuadTo(control, to) => vec![pen, control, to],
                PathSegment::CubicTo(first, second, to) => vec![pen, first, second, to],
                PathSegment::Close => continue,
            };
            let pieces = self.pieces(&controls);
            count += pieces;
            if count > MOST_POINTS {
                return Err(too_many("points", MOST_POINTS));
            }
            ring.extend((1..pieces).map(|piece| along(&controls, piece as f32 / pieces as f32)));
            pen = controls[controls.len() - 1];
            ring.push([pen.x, pen.y]);
        }
        rings.push(ring);
        rings.retain(|ring| ring.len() > 2);
        Ok(rings)
    }

    /// How many straight pieces keep a Bézier curve within the tolerance, by Wang's formula.
    fn pieces(&self, controls: &[Point]) -> usize {
        let bends = controls.windows(3).map(|p| (p[0] - p[1] - p[1] + p[2]).length());
        let degree = (controls.len() - 1) as f32;
        let squared = degree * (degree - 1.0) / 8.0 * bends.fold(0.0, f32::max) / self.tolerance;
        squared.sqrt().ceil().clamp(1.0, MOST_PIECES_OF_A_CURVE) as usize
    }
}

/// Whether the box round a shape meets that of one of the few before it in the same frame.
fn may_overlap(shapes: &[(Option<usize>, VectorShape)]) -> bool {
    let boxed = |(frame, shape): &(_, VectorShape)| Some((*frame, extent(shape.points())?));
    let boxes: Vec<(Option<usize>, [f32; 4])> = shapes.iter().filter_map(boxed).collect();
    boxes.iter().enumerate().any(|(at, (frame, a))| {
        boxes[..at].iter().rev().take(NEIGHBOURS).any(|(other, b)| {
            frame == other && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
        })
    })
}

/// The point `share` of the way along a Bézier curve, by de Casteljau's method.
fn along(controls: &[Point], share: f32) -> [f32; 2] {
    let [_, _, ..] = controls else { return [controls[0].x, controls[0].y] };
    let [from, to] = [&controls[..controls.len() - 1], &controls[1..]].map(|c| along(c, share));
    [0, 1].map(|axis: usize| from[axis] + (to[axis] - from[axis]) * share)
}
