//! Fewer levels and held samples. Its aliasing is the point.

use super::{Effect, Situation};
use crate::synth::Block;

#[derive(Clone)]
pub(super) struct Crush {
    level_step: f32,
    /// A new sample is taken `takes` times in every `period` frames, counted in whole numbers so
    /// that the pattern comes round with a loop.
    takes: u64,
    period: u64,
    count: u64,
    held: [f32; 2],
}

impl Crush {
    pub(super) fn new(amount: f64, situation: &Situation) -> Self {
        let bits = 9.0 - 5.5 * amount;
        let period = situation.loop_frames.unwrap_or(1 << 24);
        let takes_per_frame = situation.looping_rate(24_000.0 * libm::exp2(-3.0 * amount)).min(1.0);
        Self {
            level_step: situation.usual_peak * libm::exp2(1.0 - bits) as f32,
            takes: (takes_per_frame * period as f64).round() as u64,
            period,
            count: 0,
            held: [0.0; 2],
        }
    }
}

impl Effect for Crush {
    fn process(&mut self, [left, right]: &mut Block) {
        for (left, right) in left.iter_mut().zip(right) {
            self.count += self.takes;
            if self.count >= self.period {
                self.count -= self.period;
                self.held =
                    [*left, *right].map(|x| (x / self.level_step).round() * self.level_step);
            }
            [*left, *right] = self.held;
        }
    }

    fn skip(&mut self, frames: u64) {
        self.count = (self.count + frames % self.period * self.takes) % self.period;
    }
}
