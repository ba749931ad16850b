//! Finds the gain that keeps a sound within full scale.

use seedkiln_core::{SettingError, Warning};

/// -1 dBFS: where a sound that would have clipped is made to peak, leaving room for resampling.
const SAFE_PEAK: f32 = 0.891_250_9;

#[derive(Default)]
pub(crate) struct Meter {
    peak: f32,
}

impl Meter {
    pub(crate) fn add(&mut self, samples: &[f32]) {
        // Magnitudes order as their bits do, and an integer maximum vectorises.
        let bits = samples.iter().map(|sample| sample.abs().to_bits()).max();
        self.peak = self.peak.max(f32::from_bits(bits.unwrap_or(0)));
    }

    pub(crate) fn gain(&self) -> (f32, Option<Warning>) {
        if self.peak <= 1.0 {
            return (1.0, None);
        }
        let gain = SAFE_PEAK / self.peak;
        let decibels = -20.0 * libm::log10f(gain);
        let message = format!("the sound would clip, so it was turned down by {decibels:.1} dB");
        (gain, Some(Warning(SettingError::new(message, "lower `gain` to set the level yourself"))))
    }
}
