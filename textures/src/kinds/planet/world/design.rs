//! What tells one type of world from another, and the tools that each is made with.

use super::clouds::Clouds;
use super::points::Points;
use crate::color::oklch::{Oklch, Rgba, oklch};
use crate::draw::dice::Dice;
use crate::kinds::planet::body::Brief;
use crate::{NoiseField, NoiseType};

/// A material's colours at night, at dusk, in shade, by day and where the light is brightest.
pub(super) type Material = [Rgba; 5];

/// What lies at one place on the ground.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Texel {
    /// A material in each half, for the two colours of a chessboard.
    pub(super) materials: u8,
    /// The rise toward the east and the north. From 32, the slope changes the shade.
    pub(super) slope: [i8; 2],
    /// Moves the borders between day and night, to make them ragged.
    pub(super) rough: i8,
}

impl Texel {
    /// `rough` runs from -1 to 1.
    #[inline]
    pub(super) fn new(material: u8, rough: f32) -> Self {
        Self { materials: material * 17, slope: [0; 2], rough: (rough * 127.0) as i8 }
    }

    /// The material on a pixel whose row and column add up to `place`.
    #[inline]
    pub(super) fn material(self, place: i32) -> i32 {
        i32::from(self.materials) >> (4 * (place & 1)) & 15
    }

    /// Dithers with a second material.
    #[inline]
    pub(super) fn mixed(self, other: u8) -> Self {
        Self { materials: self.materials & 15 | other << 4, ..self }
    }

    /// From a `slope` times `steepness` of 1, it changes the shade.
    #[inline]
    pub(super) fn sloped(self, slope: [f32; 2], steepness: f32) -> Self {
        Self { slope: slope.map(|rise| (rise * steepness * 32.0) as i8), ..self }
    }
}

pub(super) type Ground = Box<dyn Fn(&Points) -> Vec<Texel>>;

pub(super) struct Design {
    pub(super) ground: Ground,
    /// At most 16, in the order in which the ground numbers them.
    pub(super) materials: Vec<Material>,
    /// How many of the first materials are smooth enough to mirror the sun.
    pub(super) glossy: u8,
    pub(super) clouds: Option<Clouds>,
    /// The atmosphere's rim, from faint to bright.
    pub(super) air: Option<[Rgba; 3]>,
}

/// A brief, with the scale that the world is seen at.
pub(super) struct Studio<'a> {
    pub(super) brief: &'a Brief<'a>,
    /// In pixels.
    pub(super) radius: f32,
}

impl Studio<'_> {
    pub(super) fn dice(&self, concern: &str) -> Dice {
        Dice::new(self.brief.seed.child(concern))
    }

    /// Gradient noise of `frequency` cells per radius, with detail down to cells of `finest` pixels.
    pub(super) fn noise(&self, concern: &str, frequency: f32, finest: f32) -> NoiseField {
        let fits = |octave: &u32| frequency * (1 << octave) as f32 * finest <= self.radius;
        let octaves = 1 + (1..7).take_while(fits).count() as u32;
        NoiseField::new(NoiseType::Gradient, self.brief.seed.child(concern), frequency, octaves)
    }

    /// Holds a frequency down to where its cells are `smallest` pixels wide.
    pub(super) fn coarse(&self, frequency: f32, smallest: f32) -> f32 {
        frequency.min(self.radius / smallest)
    }

    /// The colours for a ramp of lightness, chroma and hue, turned by `turn` degrees.
    pub(super) fn ramp<const N: usize>(
        &self,
        ramp: [[f32; 3]; N],
        turn: f32,
        rivals: &[&[Rgba]],
    ) -> [Rgba; N] {
        // Dark ends turn less, so that every world's night is much the same blue.
        let turned = ramp.map(|[l, c, h]| oklch(l, c, h).turned(turn * ((l - 0.1) * 2.5).min(1.0)));
        self.brief.palette.fit(turned, rivals)
    }

    /// The same for the main material, whose entry `day` is the written colour if there is one.
    pub(super) fn main_ramp<const N: usize>(
        &self,
        ramp: [[f32; 3]; N],
        day: usize,
        turn: f32,
    ) -> [Rgba; N] {
        let written = |color: Oklch| {
            self.brief.palette.shades(color, std::array::from_fn(|at| at as f32 - day as f32))
        };
        self.brief.color.map_or_else(|| self.ramp(ramp, turn, &[]), written)
    }
}

/// Snow and cloud, from night to noon.
pub(super) const WHITES: [[f32; 3]; 5] = [
    [0.33, 0.055, 284.0],
    [0.52, 0.07, 282.0],
    [0.73, 0.055, 270.0],
    [0.88, 0.028, 250.0],
    [0.985, 0.008, 100.0],
];
