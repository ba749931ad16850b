//! Seeds and the random stream.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_core::Seed;

#[test]
fn the_stream_is_splitmix64() {
    // The algorithm's published first outputs for the state 1234567.
    let mut random = Seed::from_bits(1_234_567).random();
    let expected = [6457827717110365317, 3203168211198807973, 9817491932198370423];
    assert_eq!([random.bits(), random.bits(), random.bits()], expected);
}

#[test]
fn derived_seeds_are_frozen() {
    let world = Seed::from("earth that was");
    let seeds = [Seed::default(), world, world.child("planet"), world.at(3, -7), world.nth(2)];
    assert_eq!(
        seeds.map(|seed| seed.to_string()).join(" "),
        "0xad709427114f4447 0xfbf6dbb05e941d98 0xc6f4e7b1caa331ec 0x8afcc4b6c0a0792d 0x26d55c9a0e05552d"
    );
}

#[test]
fn only_0x_and_sixteen_hex_digits_is_a_literal() {
    assert_eq!(Seed::from("0x00000000000000Ff").to_bits(), 255);
    for text in ["0xff", "0x+0000000000000ff", "0x000000000000000ff", "00000000000000ff"] {
        assert_ne!(Seed::from(text).to_bits(), 255, "{text}");
    }
}

#[test]
fn related_seeds_never_coincide() {
    let root = Seed::from(0);
    let mut seeds = vec![root, root.child(""), root.child("\0"), Seed::from(""), Seed::from("\0")];
    seeds.extend([root.child("a").child("b"), root.child("ab"), root.child("b").child("a")]);
    for x in -100..100 {
        seeds.extend((-100..100).map(|y| root.at(x, y)));
        seeds.extend([root.nth((x + 100) as u64), root.child(&x.to_string())]);
    }
    assert_eq!(seeds.iter().collect::<BTreeSet<_>>().len(), seeds.len());
}

#[test]
fn neighbouring_places_differ_in_each_bit_half_the_time() {
    let root = Seed::from("grid");
    for bit in 0..64 {
        let flipped = |x: &i32| (root.at(*x, 0).to_bits() ^ root.at(x + 1, 0).to_bits()) >> bit & 1;
        let flips: u64 = (0..4000).map(|x| flipped(&x)).sum();
        assert!((1850..2150).contains(&flips), "bit {bit} flipped {flips} times");
    }
}

#[test]
fn draws_are_even() {
    let mut random = Seed::from("dice").random();
    let (mut faces, mut tenths, mut firsts) = ([0; 6], [0; 10], [0; 3]);
    for _ in 0..60_000 {
        faces[random.whole(1..=6) as usize - 1] += 1;
        tenths[random.between(0.0, 10.0) as usize] += 1;
        let mut cards = [0, 1, 2];
        random.shuffle(&mut cards);
        firsts[cards[0]] += 1;
    }
    assert!(faces.iter().all(|n| (9_600..10_400).contains(n)), "{faces:?}");
    assert!(tenths.iter().all(|n| (5_700..6_300).contains(n)), "{tenths:?}");
    assert!(firsts.iter().all(|n| (19_500..20_500).contains(n)), "{firsts:?}");
    assert_eq!(random.pick::<u8>(&[]), None);
    assert!(random.chance(1.0) && !random.chance(0.0));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_printed_seed_reads_back(text in ".*") {
        let seed = Seed::from(&text);
        prop_assert_eq!(Seed::from(seed.to_string()), seed);
    }

    #[test]
    fn a_number_is_its_decimal_text(number: i64) {
        prop_assert_eq!(Seed::from(number), Seed::from(number.to_string()));
    }

    #[test]
    fn whole_numbers_stay_in_any_range(bits: u64, low: i64, high: i64) {
        let drawn = Seed::from_bits(bits).random().whole(low..=high);
        prop_assert!((low..=high.max(low)).contains(&drawn));
    }
}
