//! Seeded names for games, with no name twice.
//!
//! ```
//! use seedkiln_core::Seed;
//! use seedkiln_names::{NameStyle, Names};
//!
//! let stars = Names::new(NameStyle::Classic).count(400).render(Seed::from("galaxy"))?;
//! assert_eq!(stars.len(), 400);
//! # Ok::<(), seedkiln_core::SettingError>(())
//! ```
//!
//! Features: `serde` and `schemars` let settings be read from files.

mod blocklist;
mod classic;
mod names;
mod permutation;

pub use names::{NameStyle, Names};
