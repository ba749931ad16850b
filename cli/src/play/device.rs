//! Plays through the sound card.

use std::time::Duration;

use seedkiln::{Device, Stream};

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

    /// Returns when the sound has ended, or `should_stop` says so.
    pub fn play(self, sound: impl Stream, should_stop: impl Fn() -> bool) -> Result<(), Failure> {
        let playback = self.0.play(sound).map_err(Failure::plain)?;
        while !playback.is_finished() && !should_stop() {
            playback.status().map_err(Failure::plain)?;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}
