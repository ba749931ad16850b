//! A delay line that is written and read a block at a time, so that its users vectorise.

use wide::bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x16;

use super::RUN;
use crate::synth::BLOCK;

/// The latest samples of a signal.
#[derive(Clone)]
pub(crate) struct Delay {
    /// A ring, followed by a copy of its first block so that any block of it can be read whole.
    /// As vectors, the blocks line up with the cache.
    runs: Box<[f32x16]>,
    newest: usize,
}

impl Delay {
    pub(crate) fn new(longest: usize) -> Self {
        Self { runs: vec![f32x16::ZERO; Self::room(longest) / RUN].into(), newest: 0 }
    }

    /// The samples that it takes to reach `longest` frames back.
    pub(crate) fn room(longest: usize) -> usize {
        longest.next_multiple_of(BLOCK) + 2 * BLOCK
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, block: &[f32; BLOCK]) {
        let samples: &mut [f32] = cast_slice_mut(&mut self.runs);
        let ring = samples.len() - BLOCK;
        self.newest += BLOCK;
        if self.newest == ring {
            samples[ring..][..BLOCK].copy_from_slice(block);
            self.newest = 0;
        }
        samples[self.newest..][..BLOCK].copy_from_slice(block);
    }

    /// The block that began `frames` before the newest one.
    #[inline(always)]
    pub(crate) fn back(&self, frames: usize) -> &[f32; BLOCK] {
        let samples: &[f32] = cast_slice(&self.runs);
        let wrap = if frames > self.newest { samples.len() - BLOCK } else { 0 };
        samples[self.newest + wrap - frames..].first_chunk().expect("a block follows the ring")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lag_up_to_the_longest_gives_what_was_pushed() {
        for longest in [0, 1, BLOCK, 3 * BLOCK + 5] {
            let mut delay = Delay::new(longest);
            for first in (0..12).map(|block| block * BLOCK) {
                let from = |first: usize, lag: usize| -> [f32; BLOCK] {
                    std::array::from_fn(|at| (first + at).saturating_sub(lag) as f32)
                };
                delay.push(&from(first, 0));
                (0..=longest).for_each(|lag| assert_eq!(*delay.back(lag), from(first, lag)));
            }
        }
    }
}
