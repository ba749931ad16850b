//! Seeded music and sound for games.
//!
//! A generator is a settings type: [`Drone`] or [`Song`]. Its `render` gives a whole [`Sound`];
//! its `source` gives a [`Source`], which makes the same samples a buffer at a time.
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
//! Features: `wav` writes WAV files; `device` plays through the sound card; `serde` and `schemars`
//! let settings be read from files.

mod biquad;
#[cfg(feature = "device")]
mod device;
mod drone;
mod level;
mod plan;
mod song;
mod sound;
mod source;
mod synth;
mod theory;
#[cfg(feature = "wav")]
mod wav;
mod wavetable;

#[cfg(feature = "device")]
pub use device::{Device, DeviceError, Playback};
pub use drone::{Drone, DronePreset};
pub use song::{Band, Dialect, Notes, Song, Voice, Wave};
pub use sound::Sound;
pub use source::Source;
pub use theory::{Chord, Key};
#[cfg(feature = "wav")]
pub use wav::WavFormat;
