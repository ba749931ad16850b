//! Random choices in the types that drawing wants.

use seedkiln_core::{Random, Seed};

pub(super) struct Dice(Random);

impl Dice {
    pub(super) fn new(seed: Seed) -> Self {
        Self(seed.random())
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.unit() as f32
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        self.0.chance(probability)
    }

    pub(super) fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.0.whole(0..=N as i64 - 1) as usize]
    }
}
