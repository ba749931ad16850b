//! The memo cache.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use seedkiln_core::{Cache, Generator, Seed, SettingError};

/// Every value hashes alike when `collide` is set.
#[derive(Clone, PartialEq)]
struct Blob {
    bytes: usize,
    collide: bool,
}

fn blob(bytes: usize) -> Blob {
    Blob { bytes, collide: false }
}

impl Hash for Blob {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (if self.collide { 0 } else { self.bytes }).hash(hasher);
    }
}

impl Generator for Blob {
    type Output = Vec<u8>;

    fn generate(&self, seed: Seed) -> Result<Vec<u8>, SettingError> {
        match self.bytes {
            0 => Err(SettingError::new("empty", "ask for more")),
            bytes => Ok(vec![seed.to_bits() as u8; bytes]),
        }
    }

    fn bytes(output: &Vec<u8>) -> usize {
        output.len()
    }
}

const A: Seed = Seed::from_bits(1);
const B: Seed = Seed::from_bits(2);
const C: Seed = Seed::from_bits(3);

#[test]
fn a_hit_shares_the_value_and_is_counted() {
    let cache = Cache::new(1 << 20);
    let first = cache.get(&blob(10), A).unwrap();
    assert!(Arc::ptr_eq(&first, &cache.get(&blob(10), A).unwrap()));
    assert_eq!(*cache.get(&blob(10), B).unwrap(), [2; 10]);
    assert_eq!(cache.get(&blob(11), A).unwrap().len(), 11);
    let stats = cache.stats();
    assert_eq!((stats.hits, stats.misses, stats.entries), (1, 3, 3));
    cache.clear();
    assert_eq!((cache.stats().entries, cache.stats().bytes), (0, 0));
}

#[test]
fn the_least_recently_used_goes_first() {
    let cache = Cache::new(25_000);
    for seed in [A, B, A, C, A] {
        cache.get(&blob(10_000), seed).unwrap();
    }
    assert_eq!((cache.stats().hits, cache.stats().entries), (2, 2));
    cache.get(&blob(10_000), B).unwrap();
    assert_eq!(cache.stats().hits, 2, "B should have been forgotten");
}

#[test]
fn oversized_results_and_errors_evict_nothing() {
    let cache = Cache::new(1000);
    cache.get(&blob(10), A).unwrap();
    assert_eq!(cache.get(&blob(5000), A).unwrap().len(), 5000);
    assert!(cache.get(&blob(0), A).is_err());
    assert_eq!(cache.stats().entries, 1);
}

#[test]
fn keys_that_share_a_hash_are_not_confused() {
    let cache = Cache::new(1 << 20);
    for bytes in [5, 6, 5] {
        assert_eq!(cache.get(&Blob { bytes, collide: true }, A).unwrap().len(), bytes);
    }
    assert!(cache.stats().bytes < 200, "replaced entries must leave the count");
}

#[test]
fn threads_share_one_bounded_cache() {
    let cache = Cache::new(20_000);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for n in 0..2000 {
                    let seed = Seed::from_bits(n * n % 37);
                    assert_eq!(cache.get(&blob(1000), seed).unwrap()[0], seed.to_bits() as u8);
                    assert!(cache.stats().bytes <= 20_000);
                }
            });
        }
    });
    assert_eq!(cache.stats().hits + cache.stats().misses, 8000);
    assert!(cache.stats().hits > 0);
}
