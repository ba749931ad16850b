//! The items that `seedkiln` 0.1.0 takes from its other crates. `cargo semver-checks` cannot see
//! across crates, so it would miss one that is no longer passed on. Then this fails to compile.

#[expect(unused_imports)]
use seedkiln::{
    Ambience, AmbienceType, Area, Atlas, Autotile, AutotileOuter, Band, Bus, Cache, CacheStats,
    Card, CardRarity, Chord, Color, Creature, CreatureType, Dialect, Drone, DronePreset, Emitter,
    EndlessMusic, EndlessStars, Fact, FieldStar, Frame, Gait, Generator, Icon, IconType,
    Instrument, Key, Layer, Loudness, Meter, Mixer, MixerError, Mood, Music, MusicStyle, NameList,
    NameStyle, NameSyllables, NameTemplate, NameText, Namer, Names, Noise, NoiseField, NoiseType,
    Notes, Order, Palette, Panel, PanelType, Particle, Particles, ParticlesType, Planet,
    PlanetNaming, PlanetSurface, PlanetType, Prop, PropType, Random, RelatedNames, Renderer,
    Scatter, ScatterCells, ScatterChange, ScatterPoint, ScatterPoints, ScatterView, Seed,
    SettingError, Sfx, SfxStyle, SfxType, Sheet, Ship, ShipType, Shot, ShotId, Size, Song,
    SongDrone, Sound, Source, Speckle, SpecklePreset, Starfield, Sting, Stream, Sweep, Tag,
    Texture, Tile, TileType, Timbre, Vector, VectorAnimation, VectorDrawing, VectorShape,
    VectorShapes, VectorSvg, Voice, Warning, WavFormat, Wave, When,
};
