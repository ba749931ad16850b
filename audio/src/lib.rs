//! Seeded music and sound for games.
//!
//! A generator is a settings type: [`Drone`], [`Song`], [`Music`], [`Sfx`], [`Speech`] or [`Ambience`]. Its
//! `render` gives a whole [`Sound`]; its `source` gives a [`Source`], which makes the same samples a buffer at a time.
//!
//! ```
//! use seedkiln_audio::{Song, Voice};
//! use seedkiln_core::Seed;
//!
//! let march = Song::new([Voice::new("G3 q, E4 q | C4 h")]).tempo(132.0);
//! let mut source = march.source(Seed::default())?;
//! let mut buffer = [0.0; 512];
//! source.fill(&mut buffer);
//! assert_eq!(buffer, march.render(Seed::default())?.samples()[..512]);
//! # Ok::<(), seedkiln_core::SettingError>(())
//! ```
//!
//! A *sample* is one `f32`, with full scale at ±1. A *frame* is one sample for each channel.
//!
//! A [`Mixer`] plays many of them at once in real time.
//!
//! Features: `wav`, `ogg` and `midi` write files; `device` plays through the sound card; `rodio` and `kira`
//! play through those engines; `serde` and `schemars` let settings be read from files.

#[cfg(any(feature = "kira", feature = "rodio"))]
mod adaptors;
mod ambience;
mod clip;
mod comments;
#[cfg(feature = "device")]
mod device;
mod drone;
mod dsp;
mod effects;
mod instrument;
mod layer;
mod level;
mod limiting;
mod load;
mod loudness;
mod mixer;
mod music;
#[cfg(feature = "ogg")]
mod ogg;
mod peaks;
mod plan;
mod sfx;
mod song;
mod sound;
mod sound_settings;
mod source;
mod speech;
mod stream;
mod survey;
mod synth;
mod theory;
#[cfg(feature = "wav")]
mod wav;
mod wave;

#[cfg(any(feature = "kira", feature = "rodio"))]
pub use adaptors::*;
pub use ambience::{Ambience, AmbienceType};
#[cfg(feature = "device")]
pub use device::{Device, DeviceError, Playback};
pub use drone::{Drone, DronePreset, SongDrone};
pub use instrument::Instrument;
pub use layer::{Layer, Sweep, Timbre};
pub use loudness::Loudness;
pub use mixer::{Bus, Mixer, MixerError, Renderer, Shot, ShotId, When};
pub use music::{EndlessMusic, Mood, Music, MusicStyle, PolledMusic, Sting};
pub use sfx::{Sfx, SfxMaterial, SfxStyle, SfxType};
pub use song::{Band, Dialect, Notes, Order, Song, Voice};
pub use sound::Sound;
pub use source::Source;
pub use speech::{Cry, Emotion, Speech, SpeechType, SpokenSyllable};
pub use stream::Stream;
pub use theory::{Chord, Key, Meter};
#[cfg(feature = "wav")]
pub use wav::WavFormat;
pub use wave::Wave;
