//! Recipes and baking, from outside.
#![cfg(feature = "recipe")]

mod aseprite;
mod bake;
mod choosing;
mod docs;
mod editing;
mod engine_files;
mod every_key;
mod exports;
mod extremes;
mod fallbacks;
mod galaxy;
mod gallery;
mod godot;
mod in_memory;
mod incremental;
mod late_errors;
mod limits;
mod name_files;
mod palette_and_svg_files;
mod pictures;
mod recipe;
mod refusals;
mod safety;
mod seed_of;
mod slips;
mod sounds;
mod starters;
#[cfg(feature = "studio")]
mod studio;
mod typed_keys;
mod upgrade;
