//! Plays a [`Source`] through the sound card.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, SupportedBufferSize};

use crate::Source;

/// Silence fed after a sound ends, because closing a stream discards what is still queued.
const DRAIN_SECONDS: f64 = 0.4;

/// Why sound cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceError {
    /// There is no output device, or it would not open. Holds the system's reason.
    Unavailable(String),
    /// The device went away while playing.
    Lost,
    /// The source was made for another sample rate than the device's.
    WrongSampleRate {
        /// The source's, in Hz.
        source: u32,
        /// The device's, in Hz.
        device: u32,
    },
}

impl fmt::Display for DeviceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unavailable(reason) => write!(
                f,
                "no sound device could be opened ({reason}); connect one or start your sound server"
            ),
            Self::Lost => f.write_str("the sound device went away; connect one and play again"),
            Self::WrongSampleRate { source, device } => {
                write!(f, "the sound is at {source} Hz; make it with `sample_rate({device})`")
            }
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
/// # use seedkiln_audio::{Device, Drone};
/// # use seedkiln_core::Seed;
/// let device = Device::open()?;
/// let drone = Drone::new().sample_rate(device.sample_rate());
/// let playback = device.play(drone.source(Seed::from("title"))?)?; // plays until dropped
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

    /// Frames per second. Make sounds for the device at this rate.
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

    /// Starts playing `source`. Mono goes to the first two channels; a mono device mixes stereo.
    pub fn play(&self, source: Source) -> Result<Playback, DeviceError> {
        if source.sample_rate() != self.sample_rate() {
            let (source, device) = (source.sample_rate(), self.sample_rate());
            return Err(DeviceError::WrongSampleRate { source, device });
        }
        let shared = Arc::new(Shared { parked: Mutex::new(Some(source)), ..Shared::default() });
        let frames = match *self.config.buffer_size() {
            SupportedBufferSize::Range { min, max } => self.buffer_frames.min(max).max(min),
            SupportedBufferSize::Unknown => self.buffer_frames,
        };
        let stream = self
            .stream(BufferSize::Fixed(frames), &shared)
            .or_else(|_| self.stream(BufferSize::Default, &shared))?;
        stream.play().map_err(unavailable)?;
        Ok(Playback { stream, shared })
    }

    fn stream(&self, size: BufferSize, shared: &Arc<Shared>) -> Result<cpal::Stream, DeviceError> {
        let build = match self.config.sample_format() {
            SampleFormat::F32 => Self::stream_of::<f32>,
            SampleFormat::F64 => Self::stream_of::<f64>,
            SampleFormat::I8 => Self::stream_of::<i8>,
            SampleFormat::I16 => Self::stream_of::<i16>,
            SampleFormat::I24 => Self::stream_of::<cpal::I24>,
            SampleFormat::I32 => Self::stream_of::<i32>,
            SampleFormat::I64 => Self::stream_of::<i64>,
            SampleFormat::U8 => Self::stream_of::<u8>,
            SampleFormat::U16 => Self::stream_of::<u16>,
            SampleFormat::U24 => Self::stream_of::<cpal::U24>,
            SampleFormat::U32 => Self::stream_of::<u32>,
            SampleFormat::U64 => Self::stream_of::<u64>,
            other => return Err(unavailable(format!("it takes only {other} samples"))),
        };
        build(self, size, shared).map_err(unavailable)
    }

    fn stream_of<T: SizedSample + FromSample<f32>>(
        &self,
        buffer_size: BufferSize,
        shared: &Arc<Shared>,
    ) -> Result<cpal::Stream, cpal::Error> {
        let mut feeder = Feeder::new(shared, self.config.channels());
        let shared = shared.clone();
        // Most stream errors pass without harm, sometimes hundreds at once.
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceNotAvailable
            | ErrorKind::HostUnavailable
            | ErrorKind::StreamInvalidated => {
                shared.is_lost.store(true, Relaxed);
            }
            _ => drop(shared.glitches.fetch_add(1, Relaxed)),
        };
        let config = cpal::StreamConfig { buffer_size, ..self.config.config() };
        let feed = move |out: &mut [T], _: &cpal::OutputCallbackInfo| feeder.feed(out);
        self.device.build_output_stream(config, feed, on_error, None)
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("config", &self.config).finish_non_exhaustive()
    }
}

#[derive(Default)]
struct Shared {
    /// Holds the source whenever no stream does.
    parked: Mutex<Option<Source>>,
    is_finished: AtomicBool,
    is_lost: AtomicBool,
    glitches: AtomicU64,
}

impl Shared {
    fn swap_parked(&self, source: Option<Source>) -> Option<Source> {
        std::mem::replace(&mut self.parked.lock().unwrap_or_else(PoisonError::into_inner), source)
    }
}

/// The audio thread's side: owns the source and converts to the device's layout.
struct Feeder {
    source: Option<Source>,
    shared: Arc<Shared>,
    device_channels: usize,
    silent_frames: usize,
}

impl Feeder {
    fn new(shared: &Arc<Shared>, device_channels: u16) -> Self {
        Self {
            source: shared.swap_parked(None),
            shared: shared.clone(),
            device_channels: usize::from(device_channels).max(1),
            silent_frames: 0,
        }
    }

    fn feed<T: SizedSample + FromSample<f32>>(&mut self, out: &mut [T]) {
        const CHUNK_FRAMES: usize = 256;
        out.fill(T::EQUILIBRIUM);
        let Some(source) = &mut self.source else { return };
        if source.is_finished() {
            self.silent_frames += out.len() / self.device_channels;
            let has_drained =
                self.silent_frames as f64 > DRAIN_SECONDS * f64::from(source.sample_rate());
            self.shared.is_finished.store(has_drained, Relaxed);
            return;
        }
        let channels = usize::from(source.channels());
        let mut buffer = [0.0; 2 * CHUNK_FRAMES];
        for chunk in out.chunks_mut(CHUNK_FRAMES * self.device_channels) {
            let samples = &mut buffer[..chunk.len() / self.device_channels * channels];
            source.fill(samples);
            for (to, from) in chunk.chunks_mut(self.device_channels).zip(samples.chunks(channels)) {
                // Exactly 1 would wrap round in 24-bit formats.
                let convert = |sample: f32| T::from_sample(sample.clamp(-1.0, 0.999_999_9));
                let (left, right) = (from[0], from[channels - 1]);
                match to {
                    [first, second, ..] => (*first, *second) = (convert(left), convert(right)),
                    _ => to.fill(convert((left + right) / 2.0)),
                }
            }
        }
    }
}

impl Drop for Feeder {
    fn drop(&mut self) {
        self.shared.swap_parked(self.source.take());
    }
}

/// A sound playing on a [`Device`]. Dropping this stops it.
#[must_use = "the sound stops when this is dropped"]
pub struct Playback {
    stream: cpal::Stream,
    shared: Arc<Shared>,
}

impl Playback {
    /// Whether the sound has ended and the device has had time to play all of it.
    pub fn is_finished(&self) -> bool {
        self.shared.is_finished.load(Relaxed)
    }

    /// [`DeviceError::Lost`] once the device has gone away.
    pub fn status(&self) -> Result<(), DeviceError> {
        if self.shared.is_lost.load(Relaxed) { Err(DeviceError::Lost) } else { Ok(()) }
    }

    /// How many passing faults, such as late buffers, the system has reported.
    pub fn glitches(&self) -> u64 {
        self.shared.glitches.load(Relaxed)
    }

    /// Blocks until the sound has ended or the device is lost. A loop never ends.
    pub fn wait(&self) -> Result<(), DeviceError> {
        while !self.is_finished() {
            self.status()?;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    /// Stops, and hands back the source where it left off, to carry on with on another device.
    /// `None` if the system has not let go of it.
    pub fn stop(self) -> Option<Source> {
        drop(self.stream);
        self.shared.swap_parked(None)
    }
}

impl fmt::Debug for Playback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback").field("status", &self.status()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use seedkiln_core::Seed;

    use super::*;
    use crate::Drone;

    #[test]
    fn any_channel_count_and_sample_format_gets_the_sound() {
        let sound = Drone::new().seconds(1.0).render(Seed::default()).unwrap();
        for channels in [1, 2, 6] {
            let shared = Arc::new(Shared::default());
            shared.swap_parked(Some(sound.source()));
            let mut out = vec![0u16; 1000 * channels];
            Feeder::new(&shared, channels as u16).feed(&mut out);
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
