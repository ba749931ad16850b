//! Pictures, tested through the public API.

mod atlas;
mod bodies;
mod building;
mod card;
mod color;
mod creature;
mod facts;
mod files;
mod icon;
mod noise;
mod normals;
mod objects;
mod palette;
mod palette_files;
mod panel;
mod particles;
mod planet;
mod prop;
mod recolor;
mod ship;
mod speckle;
mod sprites;
mod starfield;
mod support;
mod tile;
mod vector;
