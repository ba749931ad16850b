//! Recipes and baking, from outside.
#![cfg(feature = "recipe")]

mod bake;
mod choosing;
mod docs;
mod editing;
mod every_key;
mod extremes;
mod galaxy;
mod gallery;
mod incremental;
mod limits;
mod pictures;
mod recipe;
mod refusals;
mod safety;
mod slips;
mod sounds;
mod upgrade;
