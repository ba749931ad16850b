use seedkiln_core::Seed;

/// Small ranges need more rounds than a cipher's four before their orders look even.
const ROUNDS: usize = 6;

/// A seeded shuffle of the numbers below a size, computed one at a time: a Feistel network,
/// repeated until it lands in range ("cycle walking", Black and Rogaway, 2002).
pub(crate) struct Permutation {
    size: u64,
    half_bits: u32,
    keys: [u64; ROUNDS],
}

impl Permutation {
    pub(crate) fn new(size: u64, seed: Seed) -> Self {
        let mut random = seed.random();
        let bits = u64::BITS - size.saturating_sub(1).leading_zeros();
        Self { size, half_bits: bits.div_ceil(2), keys: std::array::from_fn(|_| random.bits()) }
    }

    /// Where `position`, which is below the size, goes.
    pub(crate) fn apply(&self, mut position: u64) -> u64 {
        let mask = (1 << self.half_bits) - 1;
        loop {
            let (mut left, mut right) = (position >> self.half_bits, position & mask);
            for key in self.keys {
                let scrambled = Seed::from_bits(key ^ right).random().bits();
                (left, right) = (right, left ^ (scrambled & mask));
            }
            position = left << self.half_bits | right;
            if position < self.size {
                return position;
            }
        }
    }

    /// The position that goes to `moved`, which is below the size.
    pub(crate) fn undo(&self, mut moved: u64) -> u64 {
        let mask = (1 << self.half_bits) - 1;
        loop {
            let (mut left, mut right) = (moved >> self.half_bits, moved & mask);
            for key in self.keys.into_iter().rev() {
                let scrambled = Seed::from_bits(key ^ left).random().bits();
                (left, right) = (right ^ (scrambled & mask), left);
            }
            moved = left << self.half_bits | right;
            if moved < self.size {
                return moved;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_is_shuffled_one_to_one() {
        for size in (1..70).chain([243, 1000, 4097]) {
            let permutation = Permutation::new(size, Seed::from(size));
            let mut moved: Vec<u64> = (0..size).map(|at| permutation.apply(at)).collect();
            assert!(size < 10 || !moved.is_sorted());
            moved.sort_unstable();
            assert!(moved.into_iter().eq(0..size), "size {size}");
        }
    }
}
