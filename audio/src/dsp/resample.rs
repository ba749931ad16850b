//! Plays a stream faster or slower, without aliasing.

use std::sync::Arc;

use super::dot;
use super::sinc::{TAPS, kernel};
use crate::Stream;
use crate::synth::BLOCK;

/// The most input frames for each output frame.
pub(crate) const FASTEST: f64 = 8.0;

/// Rows of a kernel between one input frame and the next.
const PHASES: usize = 64;

/// Input frames that the widest kernel reaches to each side.
const REACH: usize = TAPS / 2 * FASTEST as usize;
const CAPACITY: usize = 1024;

/// A kernel for each range of speeds: the faster, the wider, so as to cut more treble.
pub(crate) struct Kernels(Vec<Kernel>);

struct Kernel {
    fastest: f64,
    taps: usize,
    rows: Vec<f32>,
}

impl Kernels {
    pub(crate) fn new() -> Arc<Self> {
        let build = |taps: usize| {
            let fastest = taps as f64 / TAPS as f64;
            let weight = |at: usize| {
                let past_frame = (at / taps) as f64 / PHASES as f64;
                let distance = (at % taps + 1) as f64 - (taps / 2) as f64 - past_frame;
                (kernel(distance / fastest) / fastest) as f32
            };
            Kernel { fastest, taps, rows: (0..(PHASES + 1) * taps).map(weight).collect() }
        };
        Arc::new(Self([32, 40, 48, 56, 64, 80, 96, 128, 160, 208, 2 * REACH].map(build).into()))
    }

    fn for_speed(&self, speed: f64) -> &Kernel {
        &self.0[self.0.partition_point(|kernel| kernel.fastest < speed).min(self.0.len() - 1)]
    }
}

/// A stream, read at any speed. At a speed of 1 its samples pass unchanged.
pub(crate) struct Resampler<S> {
    pub(crate) stream: S,
    kernels: Arc<Kernels>,
    input: [[f32; CAPACITY]; 2],
    filled: usize,
    /// In `input`, with `REACH` frames of history before it.
    position: f64,
    /// How many of the frames in `input` are silence from after the stream's end.
    padding: usize,
}

impl<S: Stream> Resampler<S> {
    pub(crate) fn new(stream: S, kernels: Arc<Kernels>) -> Self {
        Self {
            stream,
            kernels,
            input: [[0.0; CAPACITY]; 2],
            filled: REACH,
            position: REACH as f64,
            padding: 0,
        }
    }

    /// Frames that have been taken from the stream but not yet played.
    pub(crate) fn frames_ahead(&self) -> f64 {
        self.filled as f64 - self.position
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.stream.is_finished() && self.frames_ahead() + (TAPS / 2) as f64 <= self.padding as f64
    }

    /// Writes up to a block of frames. Mono goes to both sides.
    pub(crate) fn read(&mut self, speed: f64, left: &mut [f32], right: &mut [f32]) {
        let speed = speed.min(FASTEST);
        let taps = self.kernels.for_speed(speed).taps;
        self.take_in((speed * left.len() as f64) as usize + taps / 2 + 2);
        let channels = usize::from(self.stream.channels());
        let kernel = self.kernels.for_speed(speed);
        for (out, input) in [&mut *left, &mut *right].into_iter().zip(&self.input).take(channels) {
            if speed == 1.0 && self.position.fract() == 0.0 {
                out.copy_from_slice(&input[self.position as usize..][..out.len()]);
                continue;
            }
            for (frame, out) in (0..).zip(out) {
                let place = ((self.position + speed * f64::from(frame)) * PHASES as f64).max(0.0);
                let row_index = place as i32 as usize;
                let near = &input[row_index / PHASES + 1 - taps / 2..][..taps];
                let rows = &kernel.rows[row_index % PHASES * taps..][..2 * taps];
                let (before, after) = (dot(near, &rows[..taps]), dot(near, &rows[taps..]));
                *out = before + (after - before) * (place - row_index as f64) as f32;
            }
        }
        if channels == 1 {
            right.copy_from_slice(left);
        }
        self.position += speed * left.len() as f64;
    }

    /// Makes `frames` available after the position.
    fn take_in(&mut self, frames: usize) {
        if self.position as usize + frames + BLOCK > CAPACITY {
            let spent = self.position as usize - REACH;
            self.input.iter_mut().for_each(|side| side.copy_within(spent..self.filled, 0));
            self.filled -= spent;
            self.position -= spent as f64;
        }
        let channels = usize::from(self.stream.channels()).clamp(1, 2);
        while self.filled < self.position as usize + frames {
            let samples = &mut [0.0; 2 * BLOCK][..channels * BLOCK];
            self.padding += BLOCK - self.stream.fill(samples) / channels;
            for (channel, side) in self.input[..channels].iter_mut().enumerate() {
                let samples = samples[channel..].iter().step_by(channels);
                side[self.filled..].iter_mut().zip(samples).for_each(|(to, from)| *to = *from);
            }
            self.filled += BLOCK;
        }
    }
}
