use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use seedkiln_core::Warning;

use crate::level::Gain;
use crate::stream::Outbox;
use crate::survey::Survey;
use crate::synth::{BLOCK, Control, Position, SILENCE, Synth};

/// How long [`Source::stop_after`] takes to fade out.
const STOP_FADE_SECONDS: f64 = 0.02;

/// The measurements of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) sample_rate: u32,
    pub(crate) channels: u16,
    /// At least 1. A loop ends at the last of them.
    pub(crate) frames: u64,
    /// How many of a one-shot's frames only ring on. The later half of them fades out.
    pub(crate) tail: u64,
    pub(crate) loop_start: Option<u64>,
    pub(crate) pulse: Option<Pulse>,
}

/// The beats of a sound that has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pulse {
    pub(crate) tempo: f64,
    pub(crate) beats_per_bar: f64,
}

impl Layout {
    /// A mono sound with no beats.
    pub(crate) fn new(sample_rate: u32, frames: u64, looping: bool) -> Self {
        let loop_start = looping.then_some(0);
        Self { sample_rate, channels: 1, frames: frames.max(1), tail: 0, loop_start, pulse: None }
    }

    pub(crate) fn samples(&self) -> u64 {
        self.frames * u64::from(self.channels)
    }

    pub(crate) fn loop_frames(&self) -> Option<Range<u64>> {
        self.loop_start.map(|start| start..self.frames)
    }
}

/// The methods that say the same of a [`Source`] and a [`Sound`](crate::Sound).
macro_rules! measurements {
    () => {
        /// Frames per second.
        pub fn sample_rate(&self) -> u32 {
            self.layout.sample_rate
        }

        /// 1 for mono, 2 for stereo.
        pub fn channels(&self) -> u16 {
            self.layout.channels
        }

        /// The length in frames of the whole sound, with a loop going round once.
        pub fn frames(&self) -> u64 {
            self.layout.frames
        }

        /// The frames that repeat; `None` for a one-shot.
        pub fn loop_frames(&self) -> Option<std::ops::Range<u64>> {
            self.layout.loop_frames()
        }

        /// Beats (quarter notes) per minute, for a sound that has beats.
        pub fn tempo(&self) -> Option<f64> {
            self.layout.pulse.map(|pulse| pulse.tempo)
        }

        /// Beats (quarter notes) in a bar, for a sound that has beats.
        pub fn beats_per_bar(&self) -> Option<f64> {
            self.layout.pulse.map(|pulse| pulse.beats_per_bar)
        }

        /// What may not be as the settings' author meant.
        pub fn warnings(&self) -> &[Warning] {
            &self.warnings
        }
    };
}
pub(crate) use measurements;

/// A sound being made as it is needed.
///
/// [`fill`](Self::fill) gives the same samples whatever the sizes of the buffers, and neither
/// allocates, frees nor locks, so it may run on the audio thread. A loop never ends. A clone
/// carries on from the same place.
#[derive(Clone)]
pub struct Source {
    synth: Box<dyn Synth>,
    pub(crate) layout: Layout,
    pub(crate) gain: Gain,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) layers: Arc<[String]>,
    outbox: Outbox,
    frames_rendered: u64,
    /// False once a new tempo has moved its peaks. The mixer's own limiter then has to catch them.
    /// Dropping `gain.limiting` instead would free memory on the audio thread.
    keeps_time: bool,
    /// The frame at which the sound is over, if it does not loop.
    end: u64,
    /// The frame at which it is cut short, if it is.
    stop: u64,
    survey: Option<Survey>,
}

impl Source {
    pub(crate) fn new(synth: Box<dyn Synth>, layout: Layout, warnings: Vec<Warning>) -> Self {
        Self {
            synth,
            layout,
            gain: 1.0.into(),
            warnings,
            layers: Arc::default(),
            outbox: Outbox::new(),
            frames_rendered: 0,
            keeps_time: true,
            end: if layout.loop_start.is_some() { u64::MAX } else { layout.frames },
            stop: u64::MAX,
            survey: None,
        }
    }

    /// Fills `buffer` with the next interleaved samples, and returns how many there were. That is
    /// less than its length only once the sound has ended; the rest is then set to silence.
    pub fn fill(&mut self, buffer: &mut [f32]) -> usize {
        let mut filled = self.outbox.take(buffer);
        while filled < buffer.len() && !self.is_finished() {
            self.render_block();
            filled += self.outbox.take(&mut buffer[filled..]);
        }
        buffer[filled..].fill(0.0);
        filled
    }

    /// Whether every sample has been handed out.
    pub fn is_finished(&self) -> bool {
        self.outbox.len() == 0 && self.frames_rendered >= self.end.min(self.stop)
    }

    /// Ends the source, with a fade of 20 ms, once `duration` has played since its start.
    #[must_use]
    pub fn stop_after(mut self, duration: Duration) -> Self {
        let stop = (duration.as_secs_f64() * f64::from(self.sample_rate())).round() as u64;
        self.stop = if stop < self.end { stop } else { u64::MAX };
        self
    }

    measurements!();

    /// The names of the layers that a [`Mixer`](crate::Mixer) can fade. Only a song that is being
    /// synthesized has any, and only such a song can change its tempo.
    pub fn layers(&self) -> &[String] {
        &self.layers
    }

    /// Glides an ambience to an `intensity` from 0 to 1, without allocating. Other sounds ignore it,
    /// as every sound does a value out of range.
    pub fn set_intensity(&mut self, intensity: f64, duration: Duration) {
        if (0.0..=1.0).contains(&intensity) {
            let frames = (duration.as_secs_f64().max(STOP_FADE_SECONDS)
                * f64::from(self.sample_rate())) as u32;
            self.control(Control::Intensity { intensity: intensity as f32, frames });
        }
    }

    /// For baking: measures the sound as it is written to a file.
    #[doc(hidden)]
    pub fn survey(&mut self) -> Survey {
        self.survey.insert(Survey::new(self.layout)).clone()
    }

    pub(crate) fn control(&mut self, control: Control) {
        if let (Control::Tempo(tempo), Some(pulse)) = (control, &mut self.layout.pulse) {
            if self.layout.loop_start.is_none() {
                let notes_left = (self.end - self.layout.tail).saturating_sub(self.frames_rendered);
                self.end = self.end - notes_left
                    + (notes_left as f64 * pulse.tempo / tempo).round() as u64;
            }
            if tempo != pulse.tempo {
                self.keeps_time = false;
            }
            pulse.tempo = tempo;
        }
        self.synth.control(control);
    }

    /// Where the synth is, and how many frames it is ahead of what has been handed out.
    pub(crate) fn position(&self) -> Option<(Position, usize)> {
        Some((self.synth.position()?, self.outbox.len() / usize::from(self.channels())))
    }

    /// Hands over the next [`frames`](Self::frames) frames in pieces, stopping at an error.
    pub(crate) fn try_for_each_chunk<E>(
        &mut self,
        mut take: impl FnMut(&[f32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut buffer = [0.0; 4096];
        let mut left = self.layout.samples();
        while left > 0 {
            let chunk = &mut buffer[..left.min(4096) as usize];
            self.fill(chunk);
            self.survey.iter().for_each(|survey| survey.add(chunk));
            take(chunk)?;
            left -= chunk.len() as u64;
        }
        Ok(())
    }

    pub(crate) fn for_each_chunk(&mut self, mut take: impl FnMut(&[f32])) {
        let Ok(()) = self.try_for_each_chunk::<std::convert::Infallible>(|chunk| {
            take(chunk);
            Ok(())
        });
    }

    fn render_block(&mut self) {
        let mut block = SILENCE;
        self.synth.render(&mut block);
        let channels = &mut block[..usize::from(self.layout.channels)];
        let stop_fade = (STOP_FADE_SECONDS * f64::from(self.sample_rate())) as u64;
        for (end, fade_frames) in [(self.end, self.layout.tail / 2), (self.stop, stop_fade)] {
            let frames_left = end - self.frames_rendered;
            if frames_left.saturating_sub(BLOCK as u64) < fade_frames {
                for side in channels.iter_mut() {
                    for (sample, left) in side.iter_mut().zip((0..frames_left).rev()) {
                        *sample *= (left as f32 / fade_frames as f32).min(1.0);
                    }
                }
            }
        }
        if let Some(limiting) = self.gain.limiting.as_ref().filter(|_| self.keeps_time) {
            for (at, gain) in (0..BLOCK).zip(limiting.gains(self.frames_rendered)) {
                channels.iter_mut().for_each(|side| side[at] *= gain);
            }
        }
        let frames = (self.end.min(self.stop) - self.frames_rendered).min(BLOCK as u64);
        self.outbox.put(channels, frames as usize, self.gain.overall);
        self.frames_rendered += frames;
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("layout", &self.layout).finish_non_exhaustive()
    }
}
