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
//! Features: `png`, `gif` and `json` add encoders; `svg` reads drawings; `serde` and `schemars`
//! let settings be read from files.

mod atlas;
mod card;
mod color;
mod creature;
mod css;
mod dice;
mod dither;
mod encode;
mod noise;
mod normals;
mod oklch;
mod palette;
mod particles;
mod picture;
mod planet;
mod prop;
mod sheet;
mod ship;
mod size;
mod speckle;
mod starfield;
mod texture;
mod tile;
mod vector;

pub use crate::color::Color;
pub use atlas::Atlas;
pub use card::{Card, CardRarity, Icon, IconType, Panel, PanelType};
pub use creature::{Creature, CreatureType, Gait};
pub use noise::{Noise, NoiseField, NoiseType};
pub use palette::Palette;
pub use particles::{Emitter, Particle, Particles, ParticlesType};
#[doc(hidden)]
pub use picture::Picture;
pub use planet::{Planet, PlanetSurface, PlanetType};
pub use prop::{Prop, PropType};
pub use sheet::{Area, Fact, Frame, Sheet, Tag};
pub use ship::{Ship, ShipType};
pub use size::Size;
pub use speckle::{Speckle, SpecklePreset};
pub use starfield::{EndlessStars, FieldStar, Starfield};
pub use texture::Texture;
pub use tile::{Autotile, AutotileOuter, Tile, TileType};
pub use vector::{Vector, VectorAnimation, VectorDrawing, VectorShape, VectorShapes, VectorSvg};
