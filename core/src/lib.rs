//! What every seedkiln generator shares.
//!
//! - [`Seed`] names a result, and derives the seeds of its parts.
//! - [`Random`] is the stream of numbers behind a seed, the same on every platform.
//! - [`Cache`] remembers what a [`Generator`] made.
//! - [`Scatter`] places things over an endless world.
//! - [`SettingError`] and [`Warning`] say which setting to change, and how.

mod cache;
mod error;
mod macros;
mod random;
mod scatter;
mod seed;
mod setting;
mod spelling;
mod text;

pub use cache::{Cache, CacheStats, Generator};
pub use error::{SettingError, Warning};
pub use random::Random;
pub use scatter::{Scatter, ScatterCells, ScatterChange, ScatterPoint, ScatterPoints, ScatterView};
pub use seed::Seed;

/// Shared by the seedkiln crates. Not part of the supported API.
#[doc(hidden)]
pub mod internal {
    pub use crate::error::Step;
    pub use crate::setting::{Ranged, Setting, check_range};
    pub use crate::spelling::{counted, find_word, misfit, quoted, suggest};
    pub use crate::text::{decode_text, split_list};
}
