use std::fmt;
use std::ops::Range;
use std::time::Duration;

use seedkiln_core::Warning;

use crate::synth::{BLOCK, SILENCE, Synth};

/// How long [`Source::stop_after`] takes to fade out.
const STOP_FADE_SECONDS: f64 = 0.02;

/// The measurements of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) sample_rate: u32,
    pub(crate) channels: u16,
    /// At least 1. A loop ends at the last of them.
    pub(crate) frames: u64,
    pub(crate) loop_start: Option<u64>,
    /// Beats per minute, for a sound that has beats.
    pub(crate) tempo: Option<f64>,
}

impl Layout {
    pub(crate) fn samples(&self) -> u64 {
        self.frames * u64::from(self.channels)
    }

    pub(crate) fn loop_frames(&self) -> Option<Range<u64>> {
        self.loop_start.map(|start| start..self.frames)
    }
}

/// A sound being made as it is needed.
///
/// [`fill`](Self::fill) gives the same samples whatever the sizes of the buffers, and neither
/// allocates, frees nor locks, so it may run on the audio thread. A loop never ends. A clone
/// carries on from the same place.
#[derive(Clone)]
pub struct Source {
    synth: Box<dyn Synth>,
    layout: Layout,
    gain: f32,
    warnings: Vec<Warning>,
    /// The latest block, interleaved, and the part of it not yet handed out.
    ready: [f32; 2 * BLOCK],
    unread: Range<usize>,
    frames_rendered: u64,
    /// The frame at which the source falls silent, and how many frames before it fade.
    end: u64,
    fade_frames: u64,
}

impl Source {
    pub(crate) fn new(synth: Box<dyn Synth>, layout: Layout, warnings: Vec<Warning>) -> Self {
        Self {
            synth,
            layout,
            gain: 1.0,
            warnings,
            ready: [0.0; 2 * BLOCK],
            unread: 0..0,
            frames_rendered: 0,
            end: if layout.loop_start.is_some() { u64::MAX } else { layout.frames },
            fade_frames: 0,
        }
    }

    /// Fills `buffer` with the next interleaved samples, and returns how many there were. That is
    /// less than its length only once the sound has ended; the rest is then set to silence.
    pub fn fill(&mut self, buffer: &mut [f32]) -> usize {
        let mut filled = 0;
        while filled < buffer.len() && !self.is_finished() {
            if self.unread.is_empty() {
                self.render_block();
            }
            let count = self.unread.len().min(buffer.len() - filled);
            buffer[filled..][..count].copy_from_slice(&self.ready[self.unread.start..][..count]);
            self.unread.start += count;
            filled += count;
        }
        buffer[filled..].fill(0.0);
        filled
    }

    /// Whether every sample has been handed out.
    pub fn is_finished(&self) -> bool {
        self.unread.is_empty() && self.frames_rendered >= self.end
    }

    /// Ends the source, with a fade of 20 ms, once `duration` has played since its start.
    #[must_use]
    pub fn stop_after(mut self, duration: Duration) -> Self {
        let rate = f64::from(self.layout.sample_rate);
        let end = (duration.as_secs_f64() * rate).round() as u64;
        if end < self.end {
            self.end = end;
            self.fade_frames = (STOP_FADE_SECONDS * rate) as u64;
        }
        self
    }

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
    pub fn loop_frames(&self) -> Option<Range<u64>> {
        self.layout.loop_frames()
    }

    /// Beats per minute, for a sound that has beats.
    pub fn tempo(&self) -> Option<f64> {
        self.layout.tempo
    }

    /// What may not be as the settings' author meant.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn set_level(&mut self, gain: f32, warning: Option<Warning>) {
        self.gain = gain;
        self.warnings.extend(warning);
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
        let [left, right] = &block;
        let channels = usize::from(self.layout.channels);
        if channels == 1 {
            for (out, sample) in self.ready.iter_mut().zip(left) {
                *out = sample * self.gain;
            }
        } else {
            for (at, frame) in self.ready.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                *frame = [left[at] * self.gain, right[at] * self.gain];
            }
        }

        let frames_left = self.end - self.frames_rendered;
        let frames = frames_left.min(BLOCK as u64);
        if frames_left - frames < self.fade_frames {
            for (frame, left) in self.ready.chunks_mut(channels).zip((0..frames_left).rev()) {
                let fade = (left as f32 / self.fade_frames as f32).min(1.0);
                frame.iter_mut().for_each(|sample| *sample *= fade);
            }
        }
        self.frames_rendered += frames;
        self.unread = 0..frames as usize * channels;
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("layout", &self.layout).finish_non_exhaustive()
    }
}
