//! Seeded pixel art for games.
//!
//! A generator is a settings type whose `render` gives a [`Texture`], or a [`Sheet`] of frames:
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
//! Features: `png`, `gif` and `json` add encoders; `serde` and `schemars` let settings be read from
//! files.

mod atlas;
mod color;
mod css;
mod dither;
mod encode;
mod noise;
mod normals;
mod oklch;
mod palette;
mod particles;
mod picture;
mod planet;
mod sheet;
mod ship;
mod size;
mod speckle;
mod starfield;
mod texture;

pub use crate::color::Color;
pub use atlas::Atlas;
pub use noise::{Noise, NoiseField, NoiseType};
pub use palette::Palette;
pub use particles::{Emitter, Particle, Particles, ParticlesType};
#[doc(hidden)]
pub use picture::Picture;
pub use planet::{Planet, PlanetSurface, PlanetType};
pub use sheet::{Area, Fact, Frame, Sheet, Tag};
pub use ship::{Ship, ShipType};
pub use size::Size;
pub use speckle::{Speckle, SpecklePreset};
pub use starfield::{EndlessStars, FieldStar, Starfield};
pub use texture::Texture;
