//! A limiter for a sound whose peaks are known ahead: a gain that dips round each of them.
//!
//! It depends only on the place in the sound, so stems that share it still add up to their mix,
//! and a loop meets itself.

use std::sync::Arc;

use crate::dsp::amplitude;
use crate::peaks::Peaks;
use crate::source::Layout;

const SLICES_PER_SECOND: u64 = 200;

/// Decibels for each slice. The rise is slower than a bass note's cycle, so as not to distort it.
const FALL: f64 = 2.0;
const RISE: f64 = 0.2;

#[derive(Clone)]
pub(crate) struct Limiting {
    /// At the start of each slice, and at the end of the last, which is the same as the first.
    gains: Arc<[f32]>,
    frames: u64,
}

impl Limiting {
    /// What [`new`](Self::new) needs to be filled, if the sound can be limited. A loop that has an
    /// intro cannot, since its end does not lead to its first frame.
    pub(crate) fn peaks(layout: Layout) -> Option<Peaks> {
        let slices = layout.frames * SLICES_PER_SECOND / u64::from(layout.sample_rate);
        matches!(layout.loop_start, None | Some(0)).then(|| Peaks::new(layout, slices))
    }

    /// Keeps every sample within `ceiling`.
    pub(crate) fn new(layout: Layout, Peaks { tops, .. }: &Peaks, ceiling: f32) -> Self {
        let count = tops.len();
        let before = |at: usize| (at + count - 1) % count;
        let allowed = |at: usize| (ceiling / tops[at].max(tops[before(at)])).min(1.0);
        let mut gains = Vec::from_iter((0..count).map(allowed));
        let [fall, rise] = [FALL, RISE].map(|decibels| amplitude(decibels) as f32);
        // Twice round, to carry a dip over the seam.
        for at in (0..count).chain(0..count) {
            gains[at] = gains[at].min(gains[before(at)] * rise);
        }
        for at in (0..count).chain(0..count).rev() {
            gains[before(at)] = gains[before(at)].min(gains[at] * fall);
        }
        gains.push(gains[0]);
        Self { gains: gains.into(), frames: layout.frames }
    }

    /// The gain of each frame from `first` on, round and round.
    pub(crate) fn gains(&self, first: u64) -> impl Iterator<Item = f32> {
        let slices_per_frame = (self.gains.len() - 1) as f64 / self.frames as f64;
        (first % self.frames..self.frames).chain((0..self.frames).cycle()).map(move |frame| {
            let place = frame as f64 * slices_per_frame;
            let (from, to) = (self.gains[place as usize], self.gains[place as usize + 1]);
            from + (to - from) * (place - place as usize as f64) as f32
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_dips_smoothly_round_peaks_and_over_the_seam() {
        let layout = Layout::new(8000, 8011, true);
        for spike in [0, 39, 40, 4000, 8010] {
            let mut samples = vec![0.4; 8011];
            samples[spike] = -1.0;
            let mut peaks = Limiting::peaks(layout).unwrap();
            peaks.add(&samples);
            let gains = Vec::from_iter(Limiting::new(layout, &peaks, 0.5).gains(0).take(2 * 8011));
            assert_eq!((gains[spike], gains[spike + 4000]), (0.5, 1.0));
            assert!(gains.windows(2).all(|two| (two[1] - two[0]).abs() < 0.006), "{spike}");
        }
    }
}
