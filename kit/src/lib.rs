//! Music, sounds, pictures and names for a game, from one recipe and one seed.
//!
//! Call a generator directly, or ask a recipe for exactly what `seedkiln bake` would write:
//!
//! ```
//! # #[cfg(feature = "recipe")] {
//! use seedkiln::{Recipe, Seed, Speckle};
//!
//! let world = Seed::from("earth that was");
//! let direct = Speckle::new().size(32).render(world.child("speckle.mars"))?;
//!
//! let recipe = Recipe::parse("seed = 'earth that was'\n[speckle.mars]\nsize = 32")?;
//! assert_eq!(recipe.asset("speckle.mars")?.texture()?, direct);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `audio`, `textures`, `names` | that medium's generators |
//! | `wav`, `midi`, `png`, `gif`, `json` | encoders |
//! | `svg` | reading `Vector` drawings from SVG |
//! | `ttf` | writing a `Font` as TrueType |
//! | `serde`, `schemars` | those traits, for settings types |
//! | `recipe` (default) | all of the above, recipes and baking |
//! | `ogg` | the Ogg Vorbis encoder, which needs a C compiler |
//! | `rodio`, `kira` | adaptors for those engines |
//! | `device` | playback through the sound card; on Linux it needs ALSA's headers to build |

#[cfg(feature = "rodio")]
pub use seedkiln_audio::RodioSource;
#[cfg(feature = "wav")]
pub use seedkiln_audio::WavFormat;
#[cfg(feature = "audio")]
pub use seedkiln_audio::{
    Ambience, AmbienceType, Band, Bus, Chord, Cry, Dialect, Drone, DronePreset, Emotion,
    EndlessMusic, Instrument, Key, Layer, Loudness, Meter, Mixer, MixerError, Mood, Music,
    MusicStyle, Notes, Order, PolledMusic, Renderer, Sfx, SfxMaterial, SfxStyle, SfxType, Shot,
    ShotId, Song, SongDrone, Sound, Source, Speech, SpeechType, SpokenSyllable, Sting, Stream,
    Sweep, Timbre, Voice, Wave, When,
};
#[cfg(feature = "device")]
pub use seedkiln_audio::{Device, DeviceError, Playback};
#[cfg(feature = "kira")]
pub use seedkiln_audio::{KiraHandle, KiraSound};
pub use seedkiln_core::{
    Cache, CacheStats, Generator, Random, Scatter, ScatterCells, ScatterChange, ScatterPoint,
    ScatterPoints, ScatterView, Seed, SettingError, Warning,
};
#[cfg(feature = "names")]
pub use seedkiln_names::{
    NameList, NameStyle, NameSyllables, NameTemplate, NameText, Namer, Names, PlanetNaming,
    RelatedNames,
};
#[cfg(feature = "textures")]
#[doc(hidden)]
pub use seedkiln_textures::Picture;
#[cfg(feature = "textures")]
pub use seedkiln_textures::{
    Animal, AnimalType, Area, Atlas, Autotile, AutotileOuter, Backdrop, BackdropTime, BackdropType,
    Beard, Building, BuildingType, Card, CardRarity, Character, CharacterAction, CharacterType,
    Color, Creature, CreatureType, Emitter, EndlessStars, Eyewear, Fact, FieldStar, Font, FontType,
    Frame, Gait, GemCut, Gender, Hair, Hat, Icon, IconMaterial, IconType, Logo, LogoType, Monster,
    MonsterType, Noise, NoiseField, NoiseType, Outfit, Palette, Panel, PanelType, PanelWidget,
    Particle, Particles, ParticlesType, Physique, Planet, PlanetSurface, PlanetType, Prop,
    PropForm, PropType, Sheet, Ship, ShipType, Size, Species, Speckle, SpecklePreset, Starfield,
    Tag, Terrain, TerrainLiquid, TerrainType, Texture, Tile, TileDetail, TileType, Vector,
    VectorAnimation, VectorDrawing, VectorShape, VectorShapes, VectorSvg, Viewpoint, Wall,
    WallType, Weapon,
};

#[cfg(all(feature = "names", feature = "textures"))]
mod galaxy;
#[cfg(all(feature = "names", feature = "textures"))]
pub use galaxy::{
    AsteroidBelt, Galaxy, GalaxyMap, Sector, SectorBody, SectorStar, StarClass, WrittenPlanet,
    WrittenSystem,
};

macro_rules! with_recipes {
    ($($item:item)*) => { $(#[cfg(feature = "recipe")] $item)* };
}

with_recipes! {
    pub use asset::Asset;
    pub use bake::{Bake, BakeReport, EncodedAsset, EncodedFile};
    pub use diagnostic::{Diagnostic, Error, Severity};
    pub use keys::{KeyChoice, KeyInfo, KeyType};
    pub use kinds::Kind;
    pub use recipe::Recipe;
    pub use starter::Starter;

    // For the command alone.
    #[doc(hidden)]
    pub use disk::discard_drafts;
    #[doc(hidden)]
    pub use make::Make;
    #[doc(hidden)]
    pub use bake::{Kept, Shown};
    #[doc(hidden)]
    pub use table::engine::Engine;
}

// Outside the macro, where rustfmt would not follow them. Each of these uses only those before it:
// diagnostic, keys, table, import, kinds, definition, asset, recipe, engines, and then make and bake.
#[cfg(feature = "recipe")]
mod asset;
#[cfg(feature = "recipe")]
mod bake;
#[cfg(feature = "recipe")]
mod definition;
#[cfg(feature = "recipe")]
mod diagnostic;
#[cfg(feature = "recipe")]
mod disk;
#[cfg(feature = "recipe")]
mod engines;
#[cfg(feature = "recipe")]
mod gallery;
#[cfg(feature = "recipe")]
mod import;
#[cfg(feature = "recipe")]
mod keys;
#[cfg(feature = "recipe")]
mod kinds;
#[cfg(feature = "recipe")]
mod make;
#[cfg(feature = "recipe")]
mod recipe;
#[cfg(feature = "recipe")]
mod replace;
#[cfg(feature = "recipe")]
mod starter;
#[cfg(feature = "studio")]
#[doc(hidden)]
pub mod studio;
#[cfg(feature = "recipe")]
mod table;

#[cfg(all(doctest, feature = "recipe"))]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/rust/library.md")]
#[doc = include_str!("../../docs/rust/live.md")]
#[doc = include_str!("../../docs/audio/sound-effects.md")]
#[doc = include_str!("../../docs/audio/music.md")]
#[doc = include_str!("../../docs/audio/speech.md")]
#[doc = include_str!("../../docs/art/planets.md")]
#[doc = include_str!("../../docs/art/starfields-and-particles.md")]
#[doc = include_str!("../../docs/art/props-and-scatter.md")]
#[doc = include_str!("../../docs/art/creatures.md")]
#[doc = include_str!("../../docs/art/characters.md")]
#[doc = include_str!("../../docs/art/monsters.md")]
#[doc = include_str!("../../docs/art/vector.md")]
#[doc = include_str!("../../docs/art/text.md")]
#[doc = include_str!("../../docs/names/related-names.md")]
#[doc = include_str!("../../docs/names/galaxy.md")]
#[doc = include_str!("../../docs/names/names.md")]
struct Manual;
