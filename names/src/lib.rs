//! Seeded names for games, with no name twice.
//!
//! ```
//! use seedkiln_core::Seed;
//! use seedkiln_names::{NameStyle, Names};
//!
//! let stars = Names::new(NameStyle::Stellar).count(400).render(Seed::from("galaxy"))?;
//! assert_eq!(stars.len(), 400);
//! # Ok::<(), seedkiln_core::SettingError>(())
//! ```
//!
//! Features: `serde` and `schemars` let settings be read from files.

mod bans;
mod batch;
mod blocklist;
mod capitals;
mod classic;
mod dealt;
mod definitions;
mod engine;
mod learnt;
mod letters;
mod name_list;
mod namer;
mod names;
mod permutation;
mod related;
mod styles;

pub use definitions::NameSyllables;
pub use name_list::{NameList, NameText};
pub use namer::Namer;
pub use names::Names;
pub use related::{NameTemplate, PlanetNaming, RelatedNames};
pub use styles::NameStyle;
