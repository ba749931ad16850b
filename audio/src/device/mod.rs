//! Plays a [`Stream`] through the sound card.

mod feeder;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, SupportedBufferSize};

use self::feeder::{Feeder, Shared};
use crate::Stream;
use crate::dsp::resample::{FASTEST, Kernels, Resampler};

/// Some systems do not report a lost device, but only stop asking for sound.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

/// Why sound cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceError {
    /// There is no output device, or it would not open. Holds the system's reason.
    Unavailable(String),
    /// The device went away while playing.
    Lost,
}

impl fmt::Display for DeviceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unavailable(reason) => write!(
                f,
                "no sound device could be opened ({reason}); connect one or start your sound server"
            ),
            Self::Lost => f.write_str("the sound device went away; connect one and play again"),
        }
    }
}

impl std::error::Error for DeviceError {}

fn unavailable(reason: impl fmt::Display) -> DeviceError {
    DeviceError::Unavailable(reason.to_string())
}

/// The system's default sound output, at its own rate, channel count and sample format.
///
/// ```no_run
/// # use seedkiln_audio::{Device, Drone, Mixer};
/// # use seedkiln_core::Seed;
/// let device = Device::open()?;
/// let (mixer, renderer) = Mixer::new(device.sample_rate())?;
/// let mut playback = device.play(renderer)?; // plays until dropped
/// mixer.play(Drone::new().source(Seed::from("title"))?)?;
///
/// // Now and then, as when headphones may have been pulled out:
/// if playback.status().is_err() {
///     let _ = Device::open().and_then(|device| playback.move_to(&device));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Device {
    device: cpal::Device,
    config: cpal::SupportedStreamConfig,
    buffer_frames: u32,
}

impl Device {
    /// Opens the default output.
    pub fn open() -> Result<Self, DeviceError> {
        // Without this, ALSA prints a screenful to standard error when there is no card.
        #[cfg(target_os = "linux")]
        let _captured = alsa::Output::local_error_handler();

        let device = cpal::default_host().default_output_device();
        let device = device.ok_or_else(|| unavailable("the system lists none"))?;
        let mut config = device.default_output_config().map_err(unavailable)?;
        if !(8000..=192_000).contains(&config.sample_rate()) {
            let configs = device.supported_output_configs().map_err(unavailable)?;
            config = configs
                .filter(|range| range.try_with_standard_sample_rate().is_some())
                .max_by(cpal::SupportedStreamConfigRange::cmp_default_heuristics)
                .map(cpal::SupportedStreamConfigRange::with_standard_sample_rate)
                .ok_or_else(|| unavailable("it takes neither 44,100 nor 48,000 Hz"))?;
        }
        Ok(Self { device, config, buffer_frames: 1024 })
    }

    /// Frames per second. Sounds at another rate are resampled.
    pub fn sample_rate(&self) -> u32 {
        self.config.sample_rate()
    }

    /// The buffer size to ask for, in frames. Less answers sooner; more survives a busy machine.
    /// The device may use another. Default: 1024.
    #[must_use]
    pub fn buffer_frames(mut self, frames: u32) -> Self {
        self.buffer_frames = frames;
        self
    }

    /// Starts playing a source or a mixer's renderer. Mono goes to the first two channels; a mono
    /// device mixes stereo.
    pub fn play<S: Stream>(&self, sound: S) -> Result<Playback<S>, DeviceError> {
        let mut playback = Playback {
            stream: None,
            sample_rate: sound.sample_rate(),
            shared: Shared::new(Resampler::new(sound, Kernels::new())),
            last_sign_of_life: Mutex::new((0, Instant::now())),
        };
        playback.move_to(self)?;
        Ok(playback)
    }

    fn start<S: Stream>(&self, shared: &Arc<Shared<S>>) -> Result<cpal::Stream, DeviceError> {
        let frames = frames_to_ask_for(self.buffer_frames, *self.config.buffer_size());
        let stream = self
            .stream(BufferSize::Fixed(frames), shared)
            .or_else(|_| self.stream(BufferSize::Default, shared))?;
        stream.play().map_err(unavailable)?;
        Ok(stream)
    }

    fn stream<S: Stream>(
        &self,
        size: BufferSize,
        shared: &Arc<Shared<S>>,
    ) -> Result<cpal::Stream, DeviceError> {
        let build = match self.config.sample_format() {
            SampleFormat::F32 => Self::stream_of::<S, f32>,
            SampleFormat::F64 => Self::stream_of::<S, f64>,
            SampleFormat::I8 => Self::stream_of::<S, i8>,
            SampleFormat::I16 => Self::stream_of::<S, i16>,
            SampleFormat::I24 => Self::stream_of::<S, cpal::I24>,
            SampleFormat::I32 => Self::stream_of::<S, i32>,
            SampleFormat::I64 => Self::stream_of::<S, i64>,
            SampleFormat::U8 => Self::stream_of::<S, u8>,
            SampleFormat::U16 => Self::stream_of::<S, u16>,
            SampleFormat::U24 => Self::stream_of::<S, cpal::U24>,
            SampleFormat::U32 => Self::stream_of::<S, u32>,
            SampleFormat::U64 => Self::stream_of::<S, u64>,
            other => return Err(unavailable(format!("it takes only {other} samples"))),
        };
        build(self, size, shared).map_err(unavailable)
    }

    fn stream_of<S: Stream, T: SizedSample + FromSample<f32>>(
        &self,
        buffer_size: BufferSize,
        shared: &Arc<Shared<S>>,
    ) -> Result<cpal::Stream, cpal::Error> {
        let mut feeder = Feeder::new(shared, self.sample_rate(), self.config.channels());
        let shared = shared.clone();
        // Most stream errors pass without harm, sometimes hundreds at once.
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceNotAvailable
            | ErrorKind::HostUnavailable
            | ErrorKind::StreamInvalidated => {
                shared.is_lost.store(true, Relaxed);
            }
            _ => {}
        };
        let config = cpal::StreamConfig { buffer_size, ..self.config.config() };
        let feed = move |out: &mut [T], _: &cpal::OutputCallbackInfo| feeder.feed(out);
        self.device.build_output_stream(config, feed, on_error, None)
    }
}

/// Windows reports its one period as the whole range, yet takes a buffer of any size. A device that
/// does have only one size refuses, and is then opened with its default.
fn frames_to_ask_for(wanted: u32, supported: SupportedBufferSize) -> u32 {
    match supported {
        SupportedBufferSize::Range { min, max } if min < max => wanted.clamp(min, max),
        SupportedBufferSize::Range { min, .. } => wanted.max(min),
        SupportedBufferSize::Unknown => wanted,
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("config", &self.config).finish_non_exhaustive()
    }
}

/// A sound playing on a [`Device`]. Dropping this stops it.
#[must_use = "the sound stops when this is dropped"]
pub struct Playback<S> {
    stream: Option<cpal::Stream>,
    sample_rate: u32,
    shared: Arc<Shared<S>>,
    /// How often the device had asked for sound when that was last seen to change, and when.
    last_sign_of_life: Mutex<(u64, Instant)>,
}

impl<S: Stream> Playback<S> {
    /// Whether the sound has ended and the device has had time to play all of it.
    pub fn is_finished(&self) -> bool {
        self.shared.is_finished.load(Relaxed)
    }

    /// [`DeviceError::Lost`] once the device has gone away. On Windows, a change of the default
    /// output counts as that too. Either way, [`move_to`](Self::move_to) carries on.
    pub fn status(&self) -> Result<(), DeviceError> {
        let callbacks = self.shared.callbacks.load(Relaxed);
        let mut last = self.last_sign_of_life.lock().unwrap_or_else(PoisonError::into_inner);
        if callbacks != last.0 {
            *last = (callbacks, Instant::now());
        }
        let is_lost = self.stream.is_none() || self.shared.is_lost.load(Relaxed);
        if is_lost || last.1.elapsed() > LONGEST_SILENCE { Err(DeviceError::Lost) } else { Ok(()) }
    }

    /// Carries on from the same place on another device. After an error it can be tried again.
    pub fn move_to(&mut self, device: &Device) -> Result<(), DeviceError> {
        if f64::from(self.sample_rate) > FASTEST * f64::from(device.sample_rate()) {
            return Err(unavailable("its sample rate is far below the sound's"));
        }
        // Closing the old stream is what hands the sound back.
        self.stream = None;
        self.shared.is_lost.store(false, Relaxed);
        self.stream = Some(device.start(&self.shared)?);
        self.last_sign_of_life = Mutex::new((self.shared.callbacks.load(Relaxed), Instant::now()));
        Ok(())
    }
}

impl<S: Stream> fmt::Debug for Playback<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback").field("status", &self.status()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_of_one_period_does_not_shrink_the_buffer() {
        let range = |min, max| SupportedBufferSize::Range { min, max };
        assert_eq!(frames_to_ask_for(4096, range(480, 480)), 4096);
        assert_eq!(frames_to_ask_for(64, range(480, 480)), 480);
        assert_eq!(frames_to_ask_for(4096, range(64, 2048)), 2048);
        assert_eq!(frames_to_ask_for(4096, SupportedBufferSize::Unknown), 4096);
    }
}
