//! Random choices in the types that drawing wants.

use std::ops::RangeInclusive;

use seedkiln_core::{Random, Seed};

use crate::color::oklch::Oklch;

pub(crate) struct Dice(Random);

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(seed.random())
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.unit() as f32
    }

    pub(crate) fn within(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    /// Both ends are included.
    pub(crate) fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.whole((*range.start()).into()..=(*range.end()).into()) as i32
    }

    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        self.0.chance(probability)
    }

    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.0.whole(0..=N as i64 - 1) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }

    /// One of `colors`, a little altered.
    pub(crate) fn tint<const N: usize>(&mut self, colors: [Oklch; N]) -> Oklch {
        let color = self.pick(colors);
        color.turned(self.within(7.0)).with_lightness(color.l + self.within(0.02))
    }

    /// Dice for a part whose number of throws depends on its size.
    pub(crate) fn fork(&mut self) -> Self {
        Self(Seed::from_bits(self.0.bits()).random())
    }
}
