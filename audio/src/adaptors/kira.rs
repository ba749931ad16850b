use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use crate::Stream;
use crate::dsp::ramp::Ramp;
use crate::dsp::resample::{Kernels, Resampler};
use crate::synth::{BLOCK, SILENCE};

const STOP_FADE_SECONDS: f64 = 0.01;

/// A [`Source`](crate::Source) or a mixer's [`Renderer`](crate::Renderer), as kira 0.12 sound data.
/// It is resampled if kira runs at another rate.
///
/// ```
/// use seedkiln_audio::{Drone, KiraSound, Mixer};
/// use seedkiln_core::Seed;
/// # use kira::{AudioManager, AudioManagerSettings, backend::mock::MockBackend};
/// # let mut manager = AudioManager::<MockBackend>::new(AudioManagerSettings::default()).unwrap();
///
/// let (mixer, renderer) = Mixer::new(48_000)?;
/// mixer.play(Drone::new().source(Seed::from("title"))?)?;
/// // `manager` is your `AudioManager`.
/// let handle = manager.play(KiraSound::new(renderer))?;
/// # assert!(!handle.is_finished());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct KiraSound<S>(S);

impl<S: Stream> KiraSound<S> {
    /// Wraps a stream.
    pub fn new(stream: S) -> Self {
        Self(stream)
    }
}

/// Controls a [`KiraSound`] that is playing. Dropping it leaves the sound playing.
#[derive(Clone, Debug)]
pub struct KiraHandle(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    should_stop: AtomicBool,
    is_finished: AtomicBool,
}

impl KiraHandle {
    /// Fades the sound out over 10 ms.
    pub fn stop(&self) {
        self.0.should_stop.store(true, Relaxed);
    }

    /// Whether the sound has ended or been stopped.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished.load(Relaxed)
    }
}

impl<S: Stream> SoundData for KiraSound<S> {
    type Error = Infallible;
    type Handle = KiraHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, KiraHandle), Infallible> {
        let flags = Arc::new(Flags::default());
        let reader = Resampler::new(self.0, Kernels::new());
        Ok((
            Box::new(Playing { reader, level: Ramp::at(1.0), flags: flags.clone() }),
            KiraHandle(flags),
        ))
    }
}

struct Playing<S> {
    reader: Resampler<S>,
    level: Ramp,
    flags: Arc<Flags>,
}

impl<S: Stream> Sound for Playing<S> {
    fn process(&mut self, out: &mut [Frame], seconds_per_frame: f64, _: &Info<'_>) {
        let kira_rate = (1.0 / seconds_per_frame).round();
        if self.flags.should_stop.load(Relaxed) && self.level.target() > 0.0 {
            self.level.glide(0.0, (STOP_FADE_SECONDS * kira_rate) as u32);
        }
        for frames in out.chunks_mut(BLOCK) {
            let mut block = SILENCE;
            let [left, right] = block.each_mut().map(|side| &mut side[..frames.len()]);
            self.reader.read(f64::from(self.reader.stream.sample_rate()) / kira_rate, left, right);
            self.level.scale(&mut [left, right], |gain| gain);
            (0..)
                .zip(frames)
                .for_each(|(at, frame)| *frame = Frame::new(block[0][at], block[1][at]));
        }
        self.flags.is_finished.store(self.level.is_silent() || self.reader.is_finished(), Relaxed);
    }

    fn finished(&self) -> bool {
        self.flags.is_finished.load(Relaxed)
    }
}
