//! Polygons, gathered into frames and named animations.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use seedkiln_core::SettingError;
use seedkiln_core::internal::{check_range, quoted};

use crate::Color;

/// No coordinate is further from 0.
pub(super) const FURTHEST: f64 = 1e6;
pub(super) const SMALLEST_VIEW: f64 = 1e-3;
pub(super) const MOST_FRAMES: usize = 4096;
/// Over all frames, as are the points.
pub(super) const MOST_SHAPES: usize = 200_000;
pub(super) const MOST_POINTS: usize = 2_000_000;
pub(super) const LONGEST_NAME: usize = 255;
/// What frames with no name belong to.
#[cfg(any(feature = "serde", feature = "svg"))]
pub(super) const DEFAULT_ANIMATION: &str = "default";

/// A filled polygon of one colour. X runs right and y down.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorShape {
    pub(super) part: Arc<str>,
    pub(super) color: Color,
    pub(super) rings: Vec<Vec<[f32; 2]>>,
    pub(super) is_even_odd: bool,
}

impl VectorShape {
    /// A polygon whose last point joins its first. Shapes with the same `part`, such as `"coat"`,
    /// are recoloured together. Where it crosses itself it is filled.
    pub fn new(part: &str, color: Color, points: impl IntoIterator<Item = [f32; 2]>) -> Self {
        let rings = vec![points.into_iter().collect()];
        Self { part: part.into(), color, rings, is_even_odd: false }
    }

    /// Cuts a hole, whichever way round its points run. The shape then fills by the even-odd rule.
    #[must_use]
    pub fn with_hole(mut self, points: impl IntoIterator<Item = [f32; 2]>) -> Self {
        self.rings.push(points.into_iter().collect());
        Self { is_even_odd: true, ..self }
    }

    /// The name that it is recoloured by. May be empty.
    pub fn part(&self) -> &str {
        &self.part
    }

    /// Its colour as drawn.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Its closed outlines, holes included.
    pub fn rings(&self) -> &[Vec<[f32; 2]>] {
        &self.rings
    }

    pub(super) fn area(&self) -> f64 {
        let twice_signed = |ring: &Vec<[f32; 2]>| {
            let edges = ring.iter().zip(ring.iter().cycle().skip(1));
            let wide = f64::from;
            edges.map(|(a, b)| wide(a[0]) * wide(b[1]) - wide(a[1]) * wide(b[0])).sum::<f64>()
        };
        self.rings.iter().map(twice_signed).sum::<f64>().abs() / 2.0
    }

    pub(super) fn points(&self) -> impl Iterator<Item = [f32; 2]> {
        self.rings.iter().flatten().copied()
    }
}

/// A named run of frames. A frame is a list of shapes, from the back to the front.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorAnimation {
    pub(super) name: String,
    pub(super) frames: Vec<Vec<VectorShape>>,
}

impl VectorAnimation {
    /// An animation whose `name` becomes a tag of the sheet.
    pub fn new(name: &str, frames: impl IntoIterator<Item = Vec<VectorShape>>) -> Self {
        Self { name: name.to_owned(), frames: frames.into_iter().collect() }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its frames, in order.
    pub fn frames(&self) -> &[Vec<VectorShape>] {
        &self.frames
    }
}

/// The shapes of every frame of a drawing. Clones share them, so a cache hit does not read them.
#[derive(Clone, Default)]
pub struct VectorShapes {
    pub(super) animations: Arc<[VectorAnimation]>,
    hash: u64,
}

impl VectorShapes {
    /// Refuses animations with no frame or a shared name, and points that are absurdly far or many.
    pub fn new(
        animations: impl IntoIterator<Item = VectorAnimation>,
    ) -> Result<Self, SettingError> {
        let animations: Arc<[VectorAnimation]> = animations.into_iter().collect();
        let (mut names, mut tally) = (BTreeSet::new(), Tally::default());
        let mut hasher = DefaultHasher::new();
        for VectorAnimation { name, frames } in animations.iter() {
            check_name(name)?;
            if !names.insert(name) {
                let message = format!("two animations are called {}", quoted(name));
                return Err(SettingError::new(message, "rename one"));
            }
            if frames.is_empty() {
                let message = format!("the animation {} has no frames", quoted(name));
                return Err(SettingError::new(message, "add one"));
            }
            name.hash(&mut hasher);
            for frame in frames {
                tally.add_frame()?;
                frame.len().hash(&mut hasher);
                for shape in frame {
                    check_name(&shape.part)?;
                    tally.add_shape(shape)?;
                    (&shape.part, shape.color, shape.is_even_odd).hash(&mut hasher);
                    for value in shape.points().flatten() {
                        check_range(&f64::from(value), -FURTHEST, FURTHEST)?;
                        // Adding zero turns -0 into 0, which it equals.
                        hasher.write_u32((value + 0.0).to_bits());
                    }
                }
            }
        }
        let hash = if animations.is_empty() { 0 } else { hasher.finish() };
        Ok(Self { animations, hash })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &VectorShape> {
        self.animations.iter().flat_map(|animation| &animation.frames).flatten()
    }

    /// The smallest view that holds every point.
    pub(super) fn bounds(&self) -> [f64; 4] {
        let [left, top, right, bottom] =
            extent(self.all().flat_map(VectorShape::points)).unwrap_or_default().map(f64::from);
        [left, top, (right - left).max(SMALLEST_VIEW), (bottom - top).max(SMALLEST_VIEW)]
    }
}

impl PartialEq for VectorShapes {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.animations, &other.animations)
            || (self.hash == other.hash && self.animations == other.animations)
    }
}

impl Hash for VectorShapes {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

impl fmt::Debug for VectorShapes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = self.animations.iter().map(|each| (&each.name, each.frames.len()));
        f.write_str("VectorShapes ")?;
        f.debug_map().entries(lengths).finish()
    }
}

seedkiln_core::hashed_setting!(VectorShapes);

/// Animations, with the rectangle that is shown and the point to place them by. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorDrawing {
    pub(super) shapes: VectorShapes,
    pub(super) view: [f64; 4],
    pub(super) pivot: [f64; 2],
}

impl VectorDrawing {
    /// `view` is left, top, width and height. It and `pivot` are in the shapes' own units.
    pub fn new(
        view: [f64; 4],
        pivot: [f64; 2],
        animations: impl IntoIterator<Item = VectorAnimation>,
    ) -> Result<Self, SettingError> {
        check_view(view).map_err(|error| error.in_key("view"))?;
        check_range(&pivot, -2.0 * FURTHEST, 2.0 * FURTHEST).map_err(|e| e.in_key("pivot"))?;
        let shapes = VectorShapes::new(animations)?;
        if shapes.animations.is_empty() {
            return Err(SettingError::new("the drawing has no frames", "add an animation"));
        }
        Ok(Self { shapes, view, pivot })
    }

    /// Its animations, in order.
    pub fn animations(&self) -> &[VectorAnimation] {
        &self.shapes.animations
    }

    /// Left, top, width and height of what is shown.
    pub fn view(&self) -> [f64; 4] {
        self.view
    }

    /// The point to place it by.
    pub fn pivot(&self) -> [f64; 2] {
        self.pivot
    }

    /// The names of its parts, in alphabetical order.
    pub fn parts(&self) -> Vec<&str> {
        let names: BTreeSet<&str> = self.shapes.all().map(VectorShape::part).collect();
        names.into_iter().filter(|name| !name.is_empty()).collect()
    }
}

/// Counts a drawing as it is built, so that one too large is refused before it takes the memory.
#[derive(Default)]
pub(super) struct Tally {
    frames: usize,
    shapes: usize,
    points: usize,
}

impl Tally {
    pub(super) fn add_frame(&mut self) -> Result<(), SettingError> {
        add(&mut self.frames, 1, MOST_FRAMES, "frames")
    }

    pub(super) fn add_shape(&mut self, shape: &VectorShape) -> Result<(), SettingError> {
        add(&mut self.shapes, 1, MOST_SHAPES, "shapes")?;
        let points = shape.rings.iter().map(|ring| ring.len().max(1)).sum();
        add(&mut self.points, points, MOST_POINTS, "points")
    }
}

fn add(total: &mut usize, more: usize, most: usize, what: &str) -> Result<(), SettingError> {
    *total += more;
    if *total > most { Err(too_many(what, most)) } else { Ok(()) }
}

pub(super) fn too_many(what: &str, most: usize) -> SettingError {
    SettingError::new(format!("the drawing has too many {what}"), format!("the limit is {most}"))
}

pub(super) fn check_view(view: [f64; 4]) -> Result<(), SettingError> {
    (0..4).try_for_each(|at| {
        let (least, most) =
            if at < 2 { (-FURTHEST, FURTHEST) } else { (SMALLEST_VIEW, 2.0 * FURTHEST) };
        check_range(&view[at], least, most).map_err(|error| error.in_item(at))
    })
}

fn check_name(name: &str) -> Result<(), SettingError> {
    if name.len() <= LONGEST_NAME {
        return Ok(());
    }
    let message = format!("the name {} is too long", quoted(name));
    Err(SettingError::new(message, format!("the limit is {LONGEST_NAME} bytes")))
}

pub(super) fn middle([left, top, width, height]: [f64; 4]) -> [f64; 2] {
    [left + width / 2.0, top + height / 2.0]
}

/// Left, top, right and bottom of some points.
pub(super) fn extent(points: impl Iterator<Item = [f32; 2]>) -> Option<[f32; 4]> {
    points.map(|[x, y]| [x, y, x, y]).reduce(|[left, top, right, bottom], [x, y, ..]| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}
