//! Plays through the sound card.

use std::time::{Duration, Instant};

use seedkiln::{Device, DeviceError, Stream};

use crate::terminal::Failure;

/// Outputs that are lost this often within [`SETTLING`] of each other are not going to play.
const MOST_MOVES: u32 = 3;
const SETTLING: Duration = Duration::from_secs(5);

pub struct Speaker(Device);

fn default_output() -> Result<Device, DeviceError> {
    // Nothing here must answer quickly, so take a buffer that survives a busy machine.
    Ok(Device::open()?.buffer_frames(4096))
}

impl Speaker {
    pub fn open() -> Result<Self, Failure> {
        default_output().map(Self).map_err(Failure::plain)
    }

    pub fn sample_rate(&self) -> u32 {
        self.0.sample_rate()
    }

    /// Returns when the sound has ended, or `should_stop` says so.
    pub fn play(self, sound: impl Stream, should_stop: impl Fn() -> bool) -> Result<(), Failure> {
        let mut playback = self.0.play(sound).map_err(Failure::plain)?;
        let mut moves = Moves::default();
        while !playback.is_finished() && !should_stop() {
            // Windows ends a stream when the default output changes, as when headphones go in.
            if let Err(lost) = playback.status()
                && !moves.attempt(Instant::now(), || playback.move_to(&default_output()?))
            {
                return Err(Failure::plain(lost));
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}

/// The latest run of moves from one output to the next.
#[derive(Default)]
struct Moves {
    count: u32,
    last: Option<Instant>,
}

impl Moves {
    /// Whether the sound plays on.
    fn attempt(
        &mut self,
        now: Instant,
        move_sound: impl FnOnce() -> Result<(), DeviceError>,
    ) -> bool {
        let had_settled = self.last.replace(now).is_none_or(|last| now - last > SETTLING);
        self.count = if had_settled { 1 } else { self.count + 1 };
        self.count <= MOST_MOVES && move_sound().is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_follows_the_default_output_unless_none_lasts() {
        let (mut moves, start) = (Moves::default(), Instant::now());
        let mut at = |seconds| moves.attempt(start + Duration::from_secs(seconds), || Ok(()));
        assert_eq!([0, 10, 20, 30, 40].map(&mut at), [true; 5]);
        assert_eq!([43, 46, 49].map(&mut at), [true, true, false]);
        assert!(!Moves::default().attempt(start, || Err(DeviceError::Lost)));
    }
}
