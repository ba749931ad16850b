//! Seeded pixel textures for games.
//!
//! A generator is a settings type whose `render` gives a [`Texture`]:
//!
//! ```
//! use seedkiln_core::Seed;
//! use seedkiln_textures::{Color, Speckle};
//!
//! let mars = Speckle::new().base(Color::hsl(16.0, 100.0, 66.0)).size(32).render(Seed::from(1))?;
//! assert_eq!(mars.rgba().len(), 32 * 32 * 4);
//! # Ok::<(), seedkiln_core::SettingError>(())
//! ```
//!
//! Features: `png` adds `Texture::to_png`; `serde` and `schemars` let settings be read from files.

mod color;
mod css;
mod size;
mod speckle;
mod texture;

pub use crate::color::Color;
pub use size::Size;
pub use speckle::{Speckle, SpecklePreset};
pub use texture::Texture;
