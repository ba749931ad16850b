//! The peak of each equal slice of a sound.

use crate::dsp::peak;
use crate::source::Layout;

pub(crate) struct Peaks {
    pub(crate) tops: Vec<f32>,
    samples: u64,
    total: u64,
}

impl Peaks {
    /// There are no more slices than frames.
    pub(crate) fn new(layout: Layout, slices: u64) -> Self {
        let tops = vec![0.0; slices.clamp(1, layout.frames) as usize];
        Self { tops, samples: 0, total: layout.samples() }
    }

    /// Takes the next samples, and ignores any after the sound's end.
    pub(crate) fn add(&mut self, mut samples: &[f32]) {
        let slices = self.tops.len() as u64;
        while !samples.is_empty() && self.samples < self.total {
            let slice = self.samples * slices / self.total;
            let left_in_slice = ((slice + 1) * self.total).div_ceil(slices) - self.samples;
            let (part, rest) = samples.split_at(left_in_slice.min(samples.len() as u64) as usize);
            let top = &mut self.tops[slice as usize];
            *top = top.max(peak(part));
            self.samples += part.len() as u64;
            samples = rest;
        }
    }
}
