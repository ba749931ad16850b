use std::ops::Range;

use crate::synth::BLOCK;

/// What a sound device or an engine adaptor can play: a [`Source`](crate::Source), or a mixer's
/// [`Renderer`](crate::Renderer). Both have these methods of their own too.
pub trait Stream: Send + 'static + sealed::Sealed {
    /// Fills `buffer` with interleaved samples and returns how many were sound, not padding.
    fn fill(&mut self, buffer: &mut [f32]) -> usize;

    /// Whether every sample has been handed out.
    fn is_finished(&self) -> bool;

    /// Frames per second.
    fn sample_rate(&self) -> u32;

    /// 1 for mono, 2 for stereo.
    fn channels(&self) -> u16;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! streams {
    ($($name:ty),*) => {$(
        impl sealed::Sealed for $name {}

        impl Stream for $name {
            fn fill(&mut self, buffer: &mut [f32]) -> usize {
                self.fill(buffer)
            }

            fn is_finished(&self) -> bool {
                self.is_finished()
            }

            fn sample_rate(&self) -> u32 {
                self.sample_rate()
            }

            fn channels(&self) -> u16 {
                self.channels()
            }
        }
    )*};
}
streams!(crate::Source, crate::Renderer);

/// Holds one rendered block, interleaved, between a renderer and a caller's buffers.
#[derive(Clone)]
pub(crate) struct Outbox {
    samples: [f32; 2 * BLOCK],
    unread: Range<usize>,
}

impl Outbox {
    pub(crate) fn new() -> Self {
        Self { samples: [0.0; 2 * BLOCK], unread: 0..0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.unread.len()
    }

    /// Takes the first `frames` of one or two channels, scaled by `gain`.
    pub(crate) fn put(&mut self, channels: &[[f32; BLOCK]], frames: usize, gain: f32) {
        if let [left, right] = channels {
            for (at, frame) in self.samples.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                *frame = [left[at] * gain, right[at] * gain];
            }
        } else {
            self.samples
                .iter_mut()
                .zip(&channels[0])
                .for_each(|(out, sample)| *out = sample * gain);
        }
        self.unread = 0..frames * channels.len();
    }

    /// Hands over as many samples as fit, and says how many.
    pub(crate) fn take(&mut self, buffer: &mut [f32]) -> usize {
        let count = self.unread.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self.samples[self.unread.start..][..count]);
        self.unread.start += count;
        count
    }
}
