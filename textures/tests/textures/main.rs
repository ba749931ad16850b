//! Pictures, tested through the public API.

mod atlas;
mod bodies;
mod color;
mod files;
mod noise;
mod palette;
mod particles;
mod planet;
mod ship;
mod speckle;
mod starfield;
mod support;
