//! A game's whole soundtrack in real time: the handle that the game thread holds.

mod bus;
mod limiter;
mod renderer;
mod steering;
mod types;

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rtrb::{Consumer, Producer, RingBuffer};
use seedkiln_core::SettingError;
use seedkiln_core::internal::{check_range, quoted, suggest};

use self::bus::{Change, Voice};
pub use self::renderer::Renderer;
use self::renderer::{Command, Status};
pub use self::types::{Bus, MixerError, Shot, ShotId, When};
use crate::Source;
use crate::dsp::resample::{FASTEST, Kernels};

/// Commands that can wait for the audio thread.
const QUEUE: usize = 1024;

/// No change is quicker than this, so that none clicks.
const SHORTEST_GLIDE: Duration = Duration::from_millis(10);

/// Controls a [`Renderer`] from the game's threads. Clones control the same one.
///
/// The music bus plays one track, or crossfades between two. The effects bus plays up to 32
/// sounds; one more fades the oldest out. Sounds at other sample rates are resampled, and a
/// limiter keeps the sum within full scale. No method waits for the audio thread.
///
/// ```
/// # use std::time::Duration;
/// # use seedkiln_audio::*;
/// # use seedkiln_core::Seed;
/// let (mixer, mut renderer) = Mixer::new(48_000)?;
/// let bass = Voice::new("A1 q, A2 q, G2 q, E2 q").instrument(Instrument::Bass);
/// mixer.play(Drone::new().source(Seed::from("title"))?)?;
/// mixer.crossfade(Song::new([bass]).source(Seed::default())?, Duration::from_secs(2), When::NextBar)?;
///
/// // On the audio thread:
/// renderer.fill(&mut [0.0; 512]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Mixer {
    sample_rate: u32,
    kernels: Arc<Kernels>,
    /// Only game threads take this lock.
    line: Arc<Mutex<Line>>,
    status: Arc<Status>,
}

struct Line {
    commands: Producer<Command>,
    /// Voices come back to be freed here, off the audio thread.
    spent: Consumer<Box<Voice>>,
    /// The layers of the latest track.
    layers: Arc<[String]>,
    /// How often the music has been changed, which is also the latest track's id.
    switches: u64,
    shots_fired: u64,
}

impl Mixer {
    /// A mixer for stereo at `sample_rate` (8,000 to 192,000 Hz), and its audio-thread half.
    pub fn new(sample_rate: u32) -> Result<(Self, Renderer), MixerError> {
        within("sample_rate", sample_rate.into(), 8000.0, 192_000.0)?;
        let (commands, inbox) = RingBuffer::new(QUEUE);
        // Every command collects first, so this holds all the voices that can be out at once.
        let (returns, spent) = RingBuffer::new(QUEUE + renderer::MOST_VOICES_HELD + 1);
        let status =
            Arc::new(Status { beat: f64::NAN.to_bits().into(), track: 0.into(), frames: 0.into() });
        let renderer = Renderer::new(sample_rate, inbox, returns, status.clone());
        let line = Line { commands, spent, layers: Arc::default(), switches: 0, shots_fired: 0 };
        Ok((
            Self { sample_rate, kernels: Kernels::new(), line: Arc::new(Mutex::new(line)), status },
            renderer,
        ))
    }

    /// Frames per second. Sounds made at this rate need no resampling.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Plays a track now, in place of any other. Takes a [`Source`] or a `&Sound`.
    pub fn play(&self, track: impl Into<Source>) -> Result<(), MixerError> {
        self.crossfade(track, Duration::ZERO, When::Now)
    }

    /// Starts a track at `when` and fades it in over `duration`, while the old one fades out.
    /// It replaces any track that is still waiting to start.
    pub fn crossfade(
        &self,
        track: impl Into<Source>,
        duration: Duration,
        when: When,
    ) -> Result<(), MixerError> {
        self.switch_to(track.into(), duration, when, None).map(drop)
    }

    /// Returns the track's id. With `after`, it is refused unless that is still the latest track,
    /// and is its sequel: a piece with the same layers, which takes on its tempo and layer gains.
    pub(crate) fn switch_to(
        &self,
        track: Source,
        duration: Duration,
        when: When,
        after: Option<u64>,
    ) -> Result<u64, MixerError> {
        let layers = track.layers.clone();
        // A short rise keeps the first note's attack, and still hides the start of a loop.
        let rise = self.frames(duration.max(Duration::from_millis(1)));
        let mut voice = self.voice(track, Shot::new(), rise)?;
        let mut line = self.lock();
        if after.is_some_and(|id| id != line.switches) {
            return Err(SettingError::new("other music has been played since", "").into());
        }
        (voice.id, voice.is_sequel) = (line.switches + 1, after.is_some());
        line.send(Command::Switch { voice: Some(voice), when, fall: self.glide(duration) })?;
        (line.layers, line.switches) = (layers, line.switches + 1);
        Ok(line.switches)
    }

    pub(crate) fn has_started(&self, track: u64) -> bool {
        self.status.track.load(Relaxed) >= track
    }

    /// False once other music has been played, the music stopped or the renderer dropped.
    pub(crate) fn is_latest(&self, track: u64) -> bool {
        let line = self.lock();
        line.switches == track && !line.commands.is_abandoned()
    }

    pub(crate) fn frames_mixed(&self) -> u64 {
        self.status.frames.load(Relaxed)
    }

    /// From the next bar line, plays only the voices whose `intensity` this reaches (0 to 1; the
    /// default is 1). It holds for later tracks too.
    pub fn set_music_intensity(&self, intensity: f64) -> Result<(), MixerError> {
        within("intensity", intensity, 0.0, 1.0)?;
        self.lock().send(Command::Intensity(intensity as f32))
    }

    /// Fades the music out over `duration`, starting at `when`.
    pub fn stop(&self, duration: Duration, when: When) -> Result<(), MixerError> {
        let mut line = self.lock();
        line.send(Command::Switch { voice: None, when, fall: self.glide(duration) })?;
        (line.layers, line.switches) = (Arc::default(), line.switches + 1);
        Ok(())
    }

    /// Fades a layer of the latest track to `gain` (0 to 4; as written is 1). For a track that is
    /// waiting to start, the fade begins when it does, unless `duration` is zero. Endless music is
    /// one track: the fade starts in the piece that is playing, and holds for those that follow.
    pub fn fade_layer(&self, layer: &str, gain: f64, duration: Duration) -> Result<(), MixerError> {
        within("gain", gain, 0.0, 4.0)?;
        let mut line = self.lock();
        let names: Vec<&str> = line.layers.iter().map(String::as_str).collect();
        let index = names.iter().position(|name| *name == layer).ok_or_else(|| {
            SettingError::new(
                format!("the track has no layer {}", quoted(layer)),
                suggest(layer, &names),
            )
        })?;
        let frames = if duration.is_zero() { 0 } else { self.glide(duration) };
        line.send(Command::Track(Change::Layer { index, gain: gain as f32, frames }))
    }

    /// Moves the latest track to `tempo` (1 to 10,000 beats a minute) without changing its pitch.
    /// That track must be a song's own [`Source`], not a rendered sound. Endless music keeps the
    /// new tempo from piece to piece.
    pub fn set_tempo(&self, tempo: f64, duration: Duration) -> Result<(), MixerError> {
        within("tempo", tempo, 1.0, 10_000.0)?;
        let mut line = self.lock();
        if line.layers.is_empty() {
            let help = "play a song's `source`, which is made as it plays";
            return Err(SettingError::new("the track's tempo cannot change", help).into());
        }
        line.send(Command::Track(Change::Tempo {
            tempo: tempo as f32,
            frames: self.frames(duration),
        }))
    }

    /// The beat that the music is at, counted from 0 at its start and going round with its loop;
    /// `None` if no music with beats is playing. It runs ahead of the speakers by their buffer.
    pub fn beat(&self) -> Option<f64> {
        Some(f64::from_bits(self.status.beat.load(Relaxed))).filter(|beat| !beat.is_nan())
    }

    /// Plays a sound on the effects bus. Takes a `&Sound`, which is cheap, or a [`Source`].
    /// A looping one plays until it is stopped.
    pub fn fire(&self, sound: impl Into<Source>, shot: Shot) -> Result<ShotId, MixerError> {
        let sound = sound.into();
        // A one-shot starts from zero by itself.
        let rise = if sound.loop_frames().is_some() { self.glide(Duration::ZERO) } else { 0 };
        let mut voice = self.voice(sound, shot, rise)?;
        let mut line = self.lock();
        line.shots_fired += 1;
        voice.id = line.shots_fired;
        line.send(Command::Fire(voice))?;
        Ok(ShotId(line.shots_fired))
    }

    /// Glides a fired sound to another gain, pitch and pan. Does nothing once it has ended.
    pub fn adjust(&self, id: ShotId, shot: Shot, duration: Duration) -> Result<(), MixerError> {
        shot.check()?;
        self.lock().send(Command::Shot(id.0, Change::Shot { shot, frames: self.glide(duration) }))
    }

    /// Glides a fired ambience to an `intensity` from 0 to 1. It must be the ambience's own
    /// [`Source`], not a rendered sound.
    pub fn set_intensity(
        &self,
        id: ShotId,
        intensity: f64,
        duration: Duration,
    ) -> Result<(), MixerError> {
        within("intensity", intensity, 0.0, 1.0)?;
        self.lock().send(Command::Shot(id.0, Change::Intensity { intensity, duration }))
    }

    /// Fades a fired sound out. Does nothing once it has ended.
    pub fn stop_shot(&self, id: ShotId, duration: Duration) -> Result<(), MixerError> {
        self.lock().send(Command::Shot(id.0, Change::Stop { frames: self.glide(duration) }))
    }

    /// Glides a bus to `gain` (0 to 4; the default is 1).
    pub fn set_gain(&self, bus: Bus, gain: f64, duration: Duration) -> Result<(), MixerError> {
        within("gain", gain, 0.0, 4.0)?;
        self.lock().send(Command::Gain { bus, gain: gain as f32, frames: self.glide(duration) })
    }

    /// Silences a bus and holds its sounds where they are.
    pub fn pause(&self, bus: Bus) -> Result<(), MixerError> {
        self.lock().send(Command::Run {
            bus,
            is_running: false,
            frames: self.glide(Duration::ZERO),
        })
    }

    /// Lets a paused bus carry on.
    pub fn resume(&self, bus: Bus) -> Result<(), MixerError> {
        self.lock().send(Command::Run { bus, is_running: true, frames: self.glide(Duration::ZERO) })
    }

    fn voice(&self, source: Source, shot: Shot, rise: u32) -> Result<Box<Voice>, MixerError> {
        shot.check()?;
        let speed = f64::from(source.sample_rate()) / f64::from(self.sample_rate);
        if speed * shot.speed() > FASTEST {
            let message = format!("the sound would play at over {FASTEST} times the mixer's rate");
            return Err(SettingError::new(message, "make it at a lower `sample_rate`").into());
        }
        Ok(Box::new(Voice::new(source, self.kernels.clone(), speed, shot, rise)))
    }

    fn frames(&self, duration: Duration) -> u32 {
        (duration.as_secs_f64() * f64::from(self.sample_rate)).round() as u32
    }

    fn glide(&self, duration: Duration) -> u32 {
        self.frames(duration.max(SHORTEST_GLIDE))
    }

    fn lock(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Line {
    fn send(&mut self, command: Command) -> Result<(), MixerError> {
        while self.spent.pop().is_ok() {}
        if self.commands.is_abandoned() {
            return Err(MixerError::Closed);
        }
        self.commands.push(command).map_err(|_| MixerError::QueueFull)
    }
}

fn within(key: &str, value: f64, min: f64, max: f64) -> Result<(), SettingError> {
    check_range(&value, min, max).map_err(|error| error.in_key(key))
}

impl fmt::Debug for Mixer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mixer").field("sample_rate", &self.sample_rate).finish_non_exhaustive()
    }
}
