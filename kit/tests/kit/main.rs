//! Recipes and baking, from outside.
#![cfg(feature = "recipe")]

mod bake;
mod docs;
mod galaxy;
mod pictures;
mod recipe;
mod refusals;
