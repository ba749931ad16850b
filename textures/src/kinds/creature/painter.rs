//! Gathers a frame's polygons, each in one tone of one part. A creature's own `x` runs forward and
//! its `y` up from the ground, so its angles are anticlockwise.

use super::looks::Looks;
use crate::color::inks::{Inks, Material, Ramp, Tone};
use crate::color::oklch::oklch;
use crate::color::paint::{BONE, GOLD, Paint, STEEL, STONE, WOOD};
use crate::color::role::Role;
use crate::draw::geometry::{Point, clipped};
use crate::draw::rig::Place;
use crate::draw::tube::Tube;
use crate::{Color, Palette, VectorShape};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Coat,
    Cloth,
    Hair,
    Pale,
    Points,
    Hoof,
    Skin,
    Leather,
    Metal,
    Trim,
    Horn,
    Eye,
}

/// In a palette of no more colours than this, the sheen on a coat would look like a marking.
const FEW_COLORS: usize = 16;

/// The name and the ramp of each [`Part`], in that order.
pub(super) struct Ramps([(&'static str, Ramp); 12]);

impl Ramps {
    pub(super) fn new(looks: &Looks, palette: &Palette) -> Self {
        let mut inks = Inks::new(palette);
        let hair = |color| Paint::new(Role::Hair, color);
        let mut coat = inks.of(looks.coat);
        if (1..=FEW_COLORS).contains(&palette.colors().len()) {
            let mut matt = inks.ramp(coat);
            matt[Tone::LIT.index()] = matt[Tone::BASE.index()];
            coat = inks.add(matt);
        }
        let cloth = inks.apart_from(Paint::new(Role::Cloth, looks.cloth), &[coat]);
        let skin = inks.of(Paint::new(Role::Skin, looks.skin));
        let parts = [
            ("coat", coat),
            ("cloth", cloth),
            ("hair", inks.apart_from(hair(looks.hair), &[coat])),
            ("markings", inks.of(BONE.colored(looks.pale))),
            ("points", looks.points.map_or(coat, |color| inks.of(hair(color)))),
            ("hoof", inks.of(STONE.colored(oklch(0.42, 0.02, 60.0)))),
            ("skin", skin),
            ("leather", inks.apart_from(WOOD.colored(oklch(0.39, 0.055, 50.0)), &[coat])),
            ("metal", inks.apart_from(STEEL, &[skin])),
            ("trim", inks.apart_from(GOLD, &[cloth])),
            ("horn", inks.of(BONE.colored(oklch(0.79, 0.06, 80.0)))),
            ("eye", Material::INK),
        ];
        Self(parts.map(|(name, material)| (name, inks.ramp(material))))
    }
}

/// The space round the pivot that any build needs in any gait, in the creature's own units.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) behind: f32,
    pub(super) ahead: f32,
    pub(super) above: f32,
}

/// How a creature's own units map to the pixels of a frame.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) size: [u32; 2],
    pub(super) pivot: [f32; 2],
    pub(super) scale: f32,
}

impl Layout {
    /// A pixel is kept clear all round for the outline, and one more lets the pivot lie on a corner.
    pub(super) fn new(width: u32, Room { behind, ahead, above }: Room) -> Self {
        let scale = (width - 3) as f32 / (behind + ahead);
        let height = (above * scale + 0.5).ceil() + 2.0;
        let pivot = [(behind * scale).ceil() + 1.0, height - 1.0];
        Self { size: [width, height as u32], pivot, scale }
    }
}

pub(super) struct Painter<'a> {
    layout: Layout,
    ramps: &'a Ramps,
    shapes: Vec<VectorShape>,
    /// Convex windows in which the coat is white.
    pub(super) patches: Vec<Vec<Point>>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(layout: Layout, ramps: &'a Ramps) -> Self {
        Self { layout, ramps, shapes: Vec::new(), patches: Vec::new() }
    }

    /// The side of a pixel, in the creature's units. Nothing thinner can be relied on to show.
    pub(super) fn pixel(&self) -> f32 {
        1.0 / self.layout.scale
    }

    /// Whether there are pixels enough for a detail of this size.
    pub(super) fn shows(&self, size: f32) -> bool {
        size >= self.pixel()
    }

    pub(super) fn fill(&mut self, part: Part, tone: Tone, outline: &[Point]) {
        if outline.len() < 3 {
            return;
        }
        let Layout { pivot: [left, ground], scale, .. } = self.layout;
        let (name, ramp) = self.ramps.0[part as usize];
        let [red, green, blue, _] = ramp[tone.index()];
        // What would sink into the ground is pressed flat on it.
        let to_pixels = |point: &Point| [left + point.x * scale, ground - point.y.max(0.0) * scale];
        let color = Color::rgb(red, green, blue);
        self.shapes.push(VectorShape::new(name, color, outline.iter().map(to_pixels)));
        if part == Part::Coat {
            let whites: Vec<_> = self.patches.iter().map(|patch| clipped(outline, patch)).collect();
            whites.iter().for_each(|white| self.fill(Part::Pale, tone, white));
        }
    }

    /// A smooth line that tapers from one width to another, and never breaks up.
    pub(super) fn line(&mut self, part: Part, tone: Tone, points: &[Point], widths: [f32; 2]) {
        let taper = (widths[1] - widths[0]) / (points.len() - 1) as f32;
        let spine: Vec<_> = (0..)
            .zip(points)
            .map(|(step, &point)| (point, widths[0] + taper * step as f32))
            .collect();
        self.fill(part, tone, &Tube::round(&spine, self.pixel() * 1.05).outline());
    }

    /// A round spot that fills at least the pixel it falls in, so that an eye never flickers.
    pub(super) fn dot(&mut self, part: Part, tone: Tone, middle: Point, radius: f32) {
        let pixel = self.pixel();
        let middle = if radius < pixel { (middle / pixel).snapped() * pixel } else { middle };
        let radius = radius.max(pixel * 0.6);
        self.fill(part, tone, &Place::new(middle, 0.0).oval([0.0; 2], [radius; 2]));
    }

    pub(super) fn into_shapes(self) -> Vec<VectorShape> {
        self.shapes
    }
}
