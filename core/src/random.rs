use std::ops::RangeInclusive;

use crate::Seed;

/// 2^64 divided by the golden ratio: the stream's step.
pub(crate) const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Scrambles 64 bits, one to one. The constants are David Stafford's "Mix13".
#[inline]
pub(crate) const fn mix(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The stream of random numbers that a [`Seed`] stands for.
///
/// It is SplitMix64 (Steele, Lea and Flood, 2014) and never changes between releases or platforms.
/// It is not fit for secrets.
///
/// ```
/// # use seedkiln_core::Seed;
/// let mut random = Seed::from("dice").random();
/// assert!((1..=6).contains(&random.whole(1..=6)));
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    pub(crate) fn new(seed: Seed) -> Self {
        Self { state: seed.to_bits() }
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(STEP);
        mix(self.state)
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number between `low` and `high`.
    #[inline]
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// A whole number in `range`, both ends included. A backward range gives its start.
    #[inline]
    pub fn whole(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        let choices = u128::from(high.max(low).abs_diff(low)) + 1;
        // Always one draw, so that changing a range never shifts the draws after it.
        low.wrapping_add_unsigned(((u128::from(self.bits()) * choices) >> 64) as u64)
    }

    /// `true` with the given probability, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// One of `items`, each as likely as the next; `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.whole(0..=items.len() as i64 - 1) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.whole(0..=last as i64) as usize);
        }
    }
}
