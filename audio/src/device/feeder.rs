//! The audio thread's side of playback: converts a stream to the device's rate, channels and format.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use cpal::{FromSample, SizedSample};

use crate::Stream;
use crate::dsp::resample::Resampler;
use crate::synth::{BLOCK, SILENCE};

/// Silence fed after a sound ends, because closing a stream discards what is still queued.
const DRAIN_SECONDS: f64 = 0.4;

pub(super) struct Shared<S> {
    /// Holds the sound whenever no feeder does.
    parked: Mutex<Option<Resampler<S>>>,
    pub(super) is_finished: AtomicBool,
    pub(super) is_lost: AtomicBool,

    pub(super) callbacks: AtomicU64,
}

impl<S> Shared<S> {
    pub(super) fn new(reader: Resampler<S>) -> Arc<Self> {
        Arc::new(Self {
            parked: Mutex::new(Some(reader)),
            is_finished: false.into(),
            is_lost: false.into(),

            callbacks: 0.into(),
        })
    }

    pub(super) fn swap_parked(&self, reader: Option<Resampler<S>>) -> Option<Resampler<S>> {
        std::mem::replace(&mut self.parked.lock().unwrap_or_else(PoisonError::into_inner), reader)
    }
}

pub(super) struct Feeder<S> {
    reader: Option<Resampler<S>>,
    shared: Arc<Shared<S>>,
    device_rate: f64,
    device_channels: usize,
    silent_frames: usize,
}

impl<S: Stream> Feeder<S> {
    pub(super) fn new(shared: &Arc<Shared<S>>, device_rate: u32, device_channels: u16) -> Self {
        Self {
            reader: shared.swap_parked(None),
            shared: shared.clone(),
            device_rate: device_rate.into(),
            device_channels: usize::from(device_channels).max(1),
            silent_frames: 0,
        }
    }

    pub(super) fn feed<T: SizedSample + FromSample<f32>>(&mut self, out: &mut [T]) {
        out.fill(T::EQUILIBRIUM);
        self.shared.callbacks.fetch_add(1, Relaxed);
        let Some(reader) = &mut self.reader else { return };
        if reader.is_finished() {
            self.silent_frames += out.len() / self.device_channels;
            self.shared
                .is_finished
                .store(self.silent_frames as f64 > DRAIN_SECONDS * self.device_rate, Relaxed);
            return;
        }
        let speed = f64::from(reader.stream.sample_rate()) / self.device_rate;
        // Exactly 1 would wrap round in 24-bit formats.
        let convert = |sample: f32| T::from_sample(sample.clamp(-1.0, 0.999_999_9));
        for chunk in out.chunks_mut(BLOCK * self.device_channels) {
            let ([mut left, mut right], frames) = (SILENCE, chunk.len() / self.device_channels);
            reader.read(speed, &mut left[..frames], &mut right[..frames]);
            for ((frame, left), right) in
                chunk.chunks_mut(self.device_channels).zip(left).zip(right)
            {
                match frame {
                    [first, second, ..] => (*first, *second) = (convert(left), convert(right)),
                    _ => frame.fill(convert((left + right) / 2.0)),
                }
            }
        }
    }
}

impl<S> Drop for Feeder<S> {
    fn drop(&mut self) {
        self.shared.swap_parked(self.reader.take());
    }
}

#[cfg(test)]
mod tests {
    use seedkiln_core::Seed;

    use super::*;
    use crate::Drone;
    use crate::dsp::resample::Kernels;

    #[test]
    fn any_channel_count_and_sample_format_gets_the_sound() {
        let sound = Drone::new().seconds(1.0).render(Seed::default()).unwrap();
        for channels in [1, 2, 6] {
            let shared = Shared::new(Resampler::new(sound.source(), Kernels::new()));
            let mut out = vec![0u16; 1000 * channels];
            Feeder::new(&shared, 44_100, channels as u16).feed(&mut out);
            for (frame, sample) in out.chunks(channels).zip(sound.samples()) {
                for (channel, &got) in frame.iter().enumerate() {
                    let expected = if channel < 2 { *sample } else { 0.0 };
                    assert!((f32::from(got) - 32768.0 * (1.0 + expected)).abs() < 1.01);
                }
            }
            assert!(shared.swap_parked(None).is_some(), "the source comes back");
        }
    }
}
