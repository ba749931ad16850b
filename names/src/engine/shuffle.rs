//! A seeded shuffle of the numbers below a size, computed one at a time. It is several times
//! quicker than the Feistel network with which `classic` was frozen.

use seedkiln_core::Seed;

use super::LANES;

/// Odd, so that multiplying by it can be undone.
const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;
const INVERSE_FACTOR: u64 = 0xf1de_83e1_9937_733d;
const _: () = assert!(FACTOR.wrapping_mul(INVERSE_FACTOR) == 1);

/// Each round adds a key, multiplies and folds the high bits into the low ones, all within the
/// bits that the size needs. The rounds are repeated until the result is in range.
pub(super) struct Shuffle {
    size: u64,
    mask: u64,
    /// At least half the bits, which makes the fold its own inverse.
    shift: u32,
    keys: [u64; 4],
}

impl Shuffle {
    pub(super) fn new(size: u64, seed: Seed) -> Self {
        let mut random = seed.random();
        let mask = u64::MAX >> (size.saturating_sub(1) | 1).leading_zeros();
        let shift = mask.count_ones().div_ceil(2);
        Self { size, mask, shift, keys: std::array::from_fn(|_| random.bits()) }
    }

    /// Where `number`, which is below the size, goes.
    pub(super) fn apply(&self, mut number: u64) -> u64 {
        loop {
            for key in self.keys {
                number = number.wrapping_add(key).wrapping_mul(FACTOR) & self.mask;
                number ^= number >> self.shift;
            }
            if number < self.size {
                return number;
            }
        }
    }

    /// Applies to the numbers in the lanes where `chosen` is all ones. The size is below 2^32.
    #[inline(always)]
    pub(super) fn apply_where(&self, mut chosen: [u32; LANES], numbers: &mut [u32; LANES]) {
        let (size, mask) = (self.size as u32, self.mask as u32);
        let mut any_chosen = u32::MAX;
        while std::mem::take(&mut any_chosen) != 0 {
            for (number, chosen) in numbers.iter_mut().zip(&mut chosen) {
                let mut next = *number;
                for key in self.keys {
                    next = next.wrapping_add(key as u32).wrapping_mul(FACTOR as u32) & mask;
                    next ^= next >> self.shift;
                }
                *number = next & *chosen | *number & !*chosen;
                *chosen &= u32::from(next >= size).wrapping_neg();
                any_chosen |= *chosen;
            }
        }
    }

    /// The number that goes to `number`, which is below the size.
    pub(super) fn undo(&self, mut number: u64) -> u64 {
        loop {
            for key in self.keys.into_iter().rev() {
                number ^= number >> self.shift;
                number = number.wrapping_mul(INVERSE_FACTOR).wrapping_sub(key) & self.mask;
            }
            if number < self.size {
                return number;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_size_is_shuffled_one_to_one() {
        for size in (1..70).chain([256, 1000, 4097]) {
            let shuffle = Shuffle::new(size, Seed::from(size));
            let is_undone = |at| shuffle.apply(at) < size && shuffle.undo(shuffle.apply(at)) == at;
            assert!((0..size).all(is_undone), "size {size}");
        }
    }

    #[test]
    fn neighbours_land_independently() {
        // Pairs of neighbours, by the eighth of the range that each lands in: 128 expected a cell.
        let shuffle = Shuffle::new(1 << 13, Seed::from(1));
        let mut cells = [0; 64];
        for at in 1..1 << 13 {
            cells[((shuffle.apply(at - 1) >> 10) * 8 + (shuffle.apply(at) >> 10)) as usize] += 1;
        }
        assert!(cells.iter().all(|count| (85..175).contains(count)), "{cells:?}");
    }
}
