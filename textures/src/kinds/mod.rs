//! The kinds of picture, each a settings type and what draws it.

pub(crate) mod animal;
pub(crate) mod backdrop;
mod beast;
pub(crate) mod building;
pub(crate) mod card;
pub(crate) mod character;
pub(crate) mod creature;
pub(crate) mod font;
pub(crate) mod icon;
pub(crate) mod logo;
pub(crate) mod monster;
pub(crate) mod panel;
mod parallax;
pub(crate) mod particles;
pub(crate) mod planet;
pub(crate) mod prop;
pub(crate) mod ship;
pub(crate) mod speckle;
pub(crate) mod starfield;
pub(crate) mod terrain;
pub(crate) mod tile;
pub(crate) mod vector;
pub(crate) mod wall;
