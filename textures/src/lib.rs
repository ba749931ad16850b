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
//! Features: `png`, `gif` and `json` add encoders; `ttf` writes fonts; `svg` reads drawings;
//! `serde` and `schemars` let settings be read from files.

mod color;
mod draw;
mod kinds;
mod noise;
mod output;
mod picture;
mod size;
mod viewpoint;

pub use crate::color::Color;
pub use color::palette::Palette;
pub use kinds::animal::{Animal, AnimalType};
pub use kinds::backdrop::{Backdrop, BackdropTime, BackdropType};
pub use kinds::building::{Building, BuildingType};
pub use kinds::card::{Card, CardRarity};
pub use kinds::character::{
    Beard, Character, CharacterAction, CharacterType, Eyewear, Gender, Hair, Hat, Outfit, Physique,
    Species, Weapon,
};
pub use kinds::creature::{Creature, CreatureType, Gait};
pub use kinds::font::{Font, FontType};
pub use kinds::icon::{GemCut, Icon, IconMaterial, IconType};
pub use kinds::logo::{Logo, LogoType};
pub use kinds::monster::{Monster, MonsterType};
pub use kinds::panel::{Panel, PanelType, PanelWidget};
pub use kinds::particles::{Emitter, Particle, Particles, ParticlesType};
pub use kinds::planet::{Planet, PlanetSurface, PlanetType};
pub use kinds::prop::{Prop, PropForm, PropType};
pub use kinds::ship::{Ship, ShipType};
pub use kinds::speckle::{Speckle, SpecklePreset};
pub use kinds::starfield::{EndlessStars, FieldStar, Starfield};
pub use kinds::terrain::{Terrain, TerrainLiquid, TerrainType};
pub use kinds::tile::{Autotile, AutotileOuter, Tile, TileDetail, TileType};
pub use kinds::vector::{
    Vector, VectorAnimation, VectorDrawing, VectorShape, VectorShapes, VectorSvg,
};
pub use kinds::wall::{Wall, WallType};
pub use noise::{Noise, NoiseField, NoiseType};
pub use output::atlas::Atlas;
pub use output::sheet::{Area, Fact, Frame, Sheet, Tag};
pub use output::texture::Texture;
#[doc(hidden)]
pub use picture::{Companion, Drawn, Picture};
pub use size::Size;
pub use viewpoint::Viewpoint;
