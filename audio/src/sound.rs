use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use seedkiln_core::Warning;

use crate::Source;
use crate::source::{Layout, measurements};
use crate::synth::{BLOCK, Block, Position, Synth};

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

    measurements!();

    /// Plays the sound from its start, looping if it loops, without copying it.
    pub fn source(&self) -> Source {
        let replay = Replay { sound: self.clone(), frame: 0 };
        // The tail has been faded already.
        Source::new(Box::new(replay), Layout { tail: 0, ..self.layout }, self.warnings.to_vec())
    }
}

impl From<&Sound> for Source {
    fn from(sound: &Sound) -> Self {
        sound.source()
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

    fn position(&self) -> Option<Position> {
        let frames_per_beat = 60.0 * f64::from(self.sound.sample_rate()) / self.sound.tempo()?;
        let beats = |frames: u64| frames as f64 / frames_per_beat;
        let part = match self.sound.loop_frames() {
            Some(repeated) if self.frame < repeated.start => 0..repeated.start,
            repeated => repeated.unwrap_or(0..self.sound.frames()),
        };
        Some(Position {
            part_start: beats(part.start),
            part_beats: beats(part.end - part.start),
            beat: beats(self.frame - part.start),
            frames_per_beat,
        })
    }
}
