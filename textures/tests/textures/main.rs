//! Pictures, tested through the public API.

mod atlas;
mod backdrop;
mod beasts;
mod bodies;
mod building;
mod card;
mod character;
mod color;
mod creature;
mod effects;
mod facts;
mod files;
mod floors;
mod font;
mod icon;
mod logo;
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
mod terrain;
mod tile;
#[cfg(feature = "ttf")]
mod ttf;
mod vector;
