//! Measures a sound while it is written to a file, so that it is not rendered twice.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::level::Meter;
use crate::peaks::Peaks;
use crate::source::Layout;

const SLICES: u64 = 128;

/// A handle on what a [`Source`](crate::Source) has written so far.
#[derive(Clone)]
pub struct Survey(Arc<Mutex<Readings>>);

struct Readings {
    layout: Layout,
    meter: Meter,
    /// The samples of a loop too short to measure in one turn.
    short_loop: Option<Vec<f32>>,
    peaks: Peaks,
}

impl Survey {
    pub(crate) fn new(layout: Layout) -> Self {
        let meter = Meter::new(layout);
        let short_loop = meter.wants_another_turn(layout, layout.frames as usize).then(Vec::new);
        let peaks = Peaks::new(layout, SLICES);
        Self(Arc::new(Mutex::new(Readings { layout, meter, short_loop, peaks })))
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn add(&self, samples: &[f32]) {
        let readings = &mut *self.readings();
        readings.meter.add(samples, 1.0);
        readings.short_loop.iter_mut().for_each(|kept| kept.extend_from_slice(samples));
        readings.peaks.add(samples);
    }

    /// The loudness in LUFS, unless it is too quiet to measure, and the peak of each of up to 128
    /// equal slices.
    pub fn finish(self) -> (Option<f64>, Vec<f32>) {
        let readings = &mut *self.readings();
        let turn = readings.short_loop.take().unwrap_or_default();
        let meter = &mut readings.meter;
        while !turn.is_empty() && meter.wants_another_turn(readings.layout, meter.frames) {
            meter.add(&turn, 1.0);
        }
        (meter.loudness(), std::mem::take(&mut readings.peaks.tops))
    }
}

impl std::fmt::Debug for Survey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Survey").finish_non_exhaustive()
    }
}
