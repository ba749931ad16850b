//! What a sector holds. Lengths are in pixels, from the star in the sector's middle.

use seedkiln_core::{Seed, words};

use super::layout;
use crate::{Color, Planet, PlanetType};

words! {
    /// How hot a star is, which sets its colour, its size and how far its warmth reaches.
    pub enum StarClass: "a class of star" {
        /// Small and cool.
        Red = "red",
        /// A little cooler than the Sun.
        Orange = "orange",
        /// Like the Sun.
        Yellow = "yellow",
        /// Hotter than the Sun.
        White = "white",
        /// Huge, and too short-lived for living worlds.
        Blue = "blue",
    }
}

/// One square of a [`GalaxyMap`](crate::GalaxyMap), with a star in its middle.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Sector {
    /// Its coordinates, x then y. The star is at these times [`SIDE`](Self::SIDE).
    pub at: [i32; 2],
    /// Its sun.
    pub star: SectorStar,
    /// Innermost first; 1 to 5 unless written.
    pub planets: Vec<SectorBody>,
    /// At most one unless written.
    pub belts: Vec<AsteroidBelt>,
}

impl Sector {
    /// The width and height of a sector, in pixels.
    pub const SIDE: u32 = 10_000;

    /// The names of its star, planets and moons.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let bodies =
            self.planets.iter().flat_map(|planet| [planet].into_iter().chain(&planet.moons));
        [self.star.name.as_str()].into_iter().chain(bodies.map(|body| body.name.as_str()))
    }
}

/// The sun of a [`Sector`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SectorStar {
    /// Shared with nothing else in the galaxy.
    pub name: String,
    /// How hot it is.
    pub class: StarClass,
    /// The colour of its class.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_hex"))]
    pub color: Color,
    /// In pixels, 110 to 210.
    pub radius: u32,
    /// The seed that draws it.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub seed: Seed,
}

impl SectorStar {
    /// The settings that, with [`seed`](Self::seed), draw it at about its radius.
    pub fn picture(&self) -> Planet {
        Planet::new(PlanetType::Star).color(self.color).size(3 * self.radius)
    }
}

/// A planet, moon or asteroid on a round orbit.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SectorBody {
    /// Shared with nothing else in the galaxy. Empty for an asteroid.
    pub name: String,
    /// What it is.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub kind: PlanetType,
    /// In pixels, without rings, which reach twice as far.
    pub radius: u32,
    /// Pixels from the middle of what it circles.
    pub orbit: u32,
    /// Where it is at time 0, in degrees from the x axis toward the y axis, 0 to 359.
    pub angle: u32,
    /// Seconds for one orbit.
    pub period: u32,
    /// The seed that draws it.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub seed: Seed,
    /// Innermost first.
    pub moons: Vec<Self>,
}

impl SectorBody {
    /// Its x and y after so many seconds, in pixels from the middle of what it circles.
    pub fn position(&self, seconds: f64) -> [f64; 2] {
        let degrees = f64::from(self.angle) + 360.0 * (seconds / f64::from(self.period)).fract();
        let (sin, cos) = libm::sincos(degrees.to_radians());
        [cos, sin].map(|part| part * f64::from(self.orbit))
    }

    /// The settings that, with [`seed`](Self::seed), draw it at about its radius.
    pub fn picture(&self) -> Planet {
        let size = layout::edge(self.kind, self.radius).saturating_mul(2);
        Planet::new(self.kind).size(size.clamp(8, 1024))
    }
}

/// A ring of rocks round a star.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct AsteroidBelt {
    /// Pixels from the star to its inner edge.
    pub inner: u32,
    /// Pixels from the star to its outer edge.
    pub outer: u32,
    /// How many rocks it has.
    pub count: u32,
    /// The seed that scatters them.
    #[cfg_attr(feature = "serde", serde(serialize_with = "as_text"))]
    pub seed: Seed,
}

impl AsteroidBelt {
    /// Its rocks, made as they are asked for. They turn as one, so they keep their distances.
    pub fn asteroids(&self) -> impl Iterator<Item = SectorBody> {
        (0..self.count).map(|number| layout::asteroid(self, number))
    }
}

#[cfg(feature = "serde")]
fn as_text<S: serde::Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

/// The one form of colour that every engine reads.
#[cfg(feature = "serde")]
fn as_hex<S: serde::Serializer>(color: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    let [red, green, blue, _] = color.to_rgba();
    serializer.collect_str(&format_args!("#{red:02x}{green:02x}{blue:02x}"))
}
