use std::num::NonZero;
use std::ops::Range;
use std::time::Duration;

use crate::Stream;

/// A [`Source`](crate::Source) or a mixer's [`Renderer`](crate::Renderer), as a rodio 0.23 source.
///
/// ```
/// use seedkiln_audio::{Drone, Mixer, RodioSource};
/// use seedkiln_core::Seed;
/// # use std::num::NonZero;
/// # let (rodio_mixer, output) = rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(48_000).unwrap());
///
/// let (mixer, renderer) = Mixer::new(48_000)?;
/// mixer.play(Drone::new().source(Seed::from("title"))?)?;
/// // `rodio_mixer` is your output stream's `mixer()`.
/// rodio_mixer.add(RodioSource::new(renderer));
/// # assert!(output.take(48_000).any(|sample| sample.abs() > 0.05));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct RodioSource<S> {
    stream: S,
    samples: [f32; 128],
    unread: Range<usize>,
}

impl<S: Stream> RodioSource<S> {
    /// Wraps a stream. A loop or a mixer never ends, so do not ask rodio to repeat it.
    pub fn new(stream: S) -> Self {
        Self { stream, samples: [0.0; 128], unread: 0..0 }
    }
}

impl<S: Stream> Iterator for RodioSource<S> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.unread.is_empty() {
            self.unread = 0..self.stream.fill(&mut self.samples);
        }
        self.unread.next().map(|at| self.samples[at])
    }
}

impl<S: Stream> rodio::Source for RodioSource<S> {
    fn current_span_len(&self) -> Option<usize> {
        (self.unread.is_empty() && self.stream.is_finished()).then_some(0)
    }

    fn channels(&self) -> NonZero<u16> {
        NonZero::new(self.stream.channels()).unwrap_or(NonZero::<u16>::MIN)
    }

    fn sample_rate(&self) -> NonZero<u32> {
        NonZero::new(self.stream.sample_rate()).unwrap_or(NonZero::<u32>::MIN)
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
