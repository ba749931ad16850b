//! The drawing core. Shapes and text grids make [figures](figure), figures fill an indexed
//! [canvas], [passes] light and outline it, [inks](crate::color::inks) colour it last, and
//! [clips] lay the frames out as a sheet. `y` runs down, and light comes from the top left.

pub(crate) mod brush;
pub(crate) mod canvas;
pub(crate) mod clips;
pub(crate) mod curves;
pub(crate) mod data;
pub(crate) mod dice;
pub(crate) mod dither;
pub(crate) mod figure;
pub(crate) mod geometry;
pub(crate) mod light;
pub(crate) mod normals;
pub(crate) mod parts;
pub(crate) mod passes;
pub(crate) mod raster;
pub(crate) mod resize;
pub(crate) mod rig;
pub(crate) mod shape;
pub(crate) mod stamp;
pub(crate) mod tube;
pub(crate) mod turns;

/// What a kind that builds its figures in Rust needs.
pub(crate) mod prelude {
    pub(crate) use super::canvas::{Canvas, Cell};
    pub(crate) use super::clips::{Clip, Clips};
    pub(crate) use super::data::{DataFile, data_file};
    pub(crate) use super::dice::Dice;
    pub(crate) use super::figure::{Figure, Figures, Inputs, path};
    pub(crate) use super::geometry::{Point, Transform, at};
    pub(crate) use super::light::Relief::*;
    pub(crate) use super::light::View;
    pub(crate) use super::shape::{Shape, disc, mirrored, polygon, slab, starburst, stroke};
    pub(crate) use crate::color::inks::{Inks, Tone};
    pub(crate) use crate::color::paint::*;
}
