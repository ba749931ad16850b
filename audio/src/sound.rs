use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use seedkiln_core::Warning;

use crate::Source;
use crate::source::Layout;
use crate::synth::{BLOCK, Block, Synth};

/// A whole sound in memory. Clones share the samples.
#[derive(Clone, PartialEq)]
pub struct Sound {
    layout: Layout,
    samples: Arc<Vec<f32>>,
    warnings: Arc<[Warning]>,
}

impl Sound {
    pub(crate) fn new(layout: Layout, samples: Vec<f32>, warnings: Vec<Warning>) -> Self {
        Self { layout, samples: Arc::new(samples), warnings: warnings.into() }
    }

    /// Interleaved samples, from -1 to 1.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// Frames per second.
    pub fn sample_rate(&self) -> u32 {
        self.layout.sample_rate
    }

    /// 1 for mono, 2 for stereo.
    pub fn channels(&self) -> u16 {
        self.layout.channels
    }

    /// Length in frames.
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

    /// Plays the sound from its start, looping if it loops, without copying it.
    pub fn source(&self) -> Source {
        let replay = Replay { sound: self.clone(), frame: 0 };
        Source::new(Box::new(replay), self.layout, self.warnings.to_vec())
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sound").field("layout", &self.layout).finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct Replay {
    sound: Sound,
    frame: u64,
}

impl Synth for Replay {
    fn render(&mut self, block: &mut Block) {
        let channels = usize::from(self.sound.channels());
        let mut done = 0;
        while done < BLOCK && self.frame < self.sound.frames() {
            let rest = &self.sound.samples[self.frame as usize * channels..];
            let count = (BLOCK - done).min(rest.len() / channels);
            for (channel, side) in block[..channels].iter_mut().enumerate() {
                let samples = rest[channel..].iter().step_by(channels);
                side[done..].iter_mut().zip(samples).for_each(|(out, sample)| *out = *sample);
            }
            done += count;
            self.skip(count as u64);
        }
    }

    fn skip(&mut self, frames: u64) {
        self.frame += frames;
        if let Some(Range { start, end }) = self.sound.loop_frames()
            && self.frame >= end
        {
            self.frame = start + (self.frame - end) % (end - start);
        }
    }

    fn peak_bound(&self) -> Option<f64> {
        Some(1.0)
    }
}
