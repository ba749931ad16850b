//! Names made from other names and from words.

mod article;
mod bodies;
mod dealer;
mod demonym;
mod form;
mod join;
mod lists;
mod template;

pub use bodies::{PlanetNaming, RelatedNames};
pub use template::NameTemplate;
