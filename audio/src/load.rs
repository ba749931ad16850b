//! How much work and memory a sound takes, so that an absurd one is refused before it starts.
//!
//! The unit is one frame of one plain oscillator, a few nanoseconds. The weights are rough ratios
//! of times. Raising one may refuse a recipe that used to bake, so they can only come down.

use seedkiln_core::SettingError;

/// A voice or a lane of one, even while it rests.
pub(crate) const IDLE: f64 = 0.2;
pub(crate) const SLIDING_NOTE: f64 = 5.0;
pub(crate) const INSTRUMENT_NOTE: f64 = 2.0;
/// A frame of those for which each pitch of an instrument is played and metered to find its level.
pub(crate) const CALIBRATION: f64 = 10.0;
/// Of a drone, on one channel.
pub(crate) const PARTIAL: f64 = 0.1;
/// A filter, an equaliser, an echo or a crush.
pub(crate) const LIGHT_EFFECT: f64 = 2.0;
/// A drive, a chorus or a reverb.
pub(crate) const HEAVY_EFFECT: f64 = 8.0;

const AN_HOUR: f64 = 3600.0 * 48_000.0;
const MOST_HOURS: f64 = 100.0;

/// Room for the longest echo on each of a song's 256 voices at 48 kHz.
const MOST_MEBIBYTES: f64 = 600.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    /// On average.
    pub(crate) per_frame: f64,
    pub(crate) setting_up: f64,
    /// Of what grows with the sample rate or as pitch falls: echo lines, drum hits and waves.
    pub(crate) bytes: f64,
}

impl Load {
    pub(crate) fn steady(per_frame: f64) -> Self {
        Self { per_frame, ..Self::default() }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            per_frame: self.per_frame + other.per_frame,
            setting_up: self.setting_up + other.setting_up,
            bytes: self.bytes + other.bytes,
        }
    }

    pub(crate) fn check(self, frames: u64) -> Result<(), SettingError> {
        let mebibytes = (self.bytes / f64::from(1 << 20)).ceil();
        if mebibytes > MOST_MEBIBYTES {
            let message =
                format!("the sound's echoes and instruments need {mebibytes} MiB of memory");
            let help = format!(
                "the limit is {MOST_MEBIBYTES}, so use fewer voices, put `echo` on the song and not on each voice, or lower `sample_rate`"
            );
            return Err(SettingError::new(message, help));
        }
        let hours = (self.setting_up + self.per_frame * frames as f64) / AN_HOUR;
        if hours <= MOST_HOURS {
            return Ok(());
        }
        let message =
            format!("the sound is as much work as {} hours of one plain voice", hours.ceil());
        let help = format!(
            "the limit is {MOST_HOURS}, so use fewer voices, notes or effects, shorten it or lower `sample_rate`"
        );
        Err(SettingError::new(message, help))
    }
}
