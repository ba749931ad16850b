//! One table of a recipe, from its TOML to settings types. Nothing here knows the kinds of asset.

pub(crate) mod draw;
pub(crate) mod engine;
pub(crate) mod name;
pub(crate) mod reader;
pub(crate) mod section;
pub(crate) mod settings;
pub(crate) mod shared;
pub(crate) mod tree;
