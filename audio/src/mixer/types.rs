//! What a mixer's methods take and give.

use std::fmt;

use seedkiln_core::SettingError;

use super::within;

/// A group of sounds with one gain and one pause switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bus {
    /// The tracks that are played and crossfaded.
    Music,
    /// The sounds that are fired.
    Effects,
}

/// When a change of music happens. Without music that has beats, each of these is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum When {
    /// At once.
    Now,
    /// On the playing track's next beat.
    NextBeat,
    /// On its next bar line.
    NextBar,
    /// Where its intro, its loop or its notes end. A one-shot is left to ring out.
    End,
}

/// How a fired sound is played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Shot {
    pub(super) gain: f64,
    pub(super) pitch: f64,
    pub(super) pan: f64,
}

impl Shot {
    /// As the sound was made.
    pub fn new() -> Self {
        Self { gain: 1.0, pitch: 0.0, pan: 0.0 }
    }

    /// Its level, from 0 to 16. Default: 1.
    pub fn gain(self, gain: f64) -> Self {
        Self { gain, ..self }
    }

    /// Semitones up or down, from -24 to 24. Higher is also shorter. Default: 0.
    pub fn pitch(self, pitch: f64) -> Self {
        Self { pitch, ..self }
    }

    /// From -1 (left) to 1 (right). Default: 0.
    pub fn pan(self, pan: f64) -> Self {
        Self { pan, ..self }
    }

    pub(super) fn check(&self) -> Result<(), SettingError> {
        within("gain", self.gain, 0.0, 16.0)?;
        within("pitch", self.pitch, -24.0, 24.0)?;
        within("pan", self.pan, -1.0, 1.0)
    }

    pub(super) fn speed(&self) -> f64 {
        libm::exp2(self.pitch / 12.0)
    }
}

impl Default for Shot {
    fn default() -> Self {
        Self::new()
    }
}

/// Names a fired sound, to adjust or stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShotId(pub(super) u64);

/// Why a mixer did not take a command. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MixerError {
    /// 1,024 commands are waiting: the renderer is not being run, or is far behind.
    QueueFull,
    /// The renderer has been dropped.
    Closed,
    /// An argument is out of range, or does not suit the track.
    Setting(SettingError),
}

impl From<SettingError> for MixerError {
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

impl fmt::Display for MixerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::QueueFull => f.write_str("the mixer's queue is full; is its renderer playing?"),
            Self::Closed => f.write_str("the mixer's renderer has been dropped"),
            Self::Setting(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for MixerError {}
