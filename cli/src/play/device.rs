//! Plays through the sound card.

use seedkiln::{Device, Source};

use crate::terminal::Failure;

pub struct Speaker(Device);

impl Speaker {
    pub fn open() -> Result<Self, Failure> {
        // Nothing here must answer quickly, so take a buffer that survives a busy machine.
        Ok(Self(Device::open().map_err(Failure::plain)?.buffer_frames(4096)))
    }

    pub fn sample_rate(&self) -> u32 {
        self.0.sample_rate()
    }

    /// Returns when the sound has ended.
    pub fn play(self, source: Source) -> Result<(), Failure> {
        self.0.play(source).and_then(|playback| playback.wait()).map_err(Failure::plain)
    }
}
