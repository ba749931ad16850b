//! Unique names, beside two crates that draw names at random and so repeat themselves.

use std::error::Error;
use std::hint::black_box;

use markov_namegen::{CharacterChainGenerator, RandomTextGenerator};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rnglib::{Language, RNG};
use seedkiln::{NameStyle, Namer, Names, Seed};

use crate::{Measured, timing};

const NAMES: u64 = 50_000;
const TARGET: f64 = 15.0;

fn draw(namer: &Namer, count: u64) {
    (0..count).for_each(|index| drop(black_box(namer.name(index))));
}

fn rnglib_seconds(count: u64) -> Result<f64, Box<dyn Error>> {
    let peer = RNG::new(&Language::Fantasy).map_err(|_| "the peer's language did not load")?;
    Ok(timing::best(|| (0..count).for_each(|_| drop(black_box(peer.generate_name())))))
}

pub fn built_in() -> Result<Measured, Box<dyn Error>> {
    let namer = Names::new(NameStyle::Stellar).namer(Seed::default())?;
    let ours = timing::best(|| draw(&namer, NAMES));
    Ok(Measured::ratio(ours, "random_name_generator", rnglib_seconds(NAMES)?, TARGET))
}

/// Both learn from the same 1,000 names, which is not timed.
pub fn imitated() -> Result<Measured, Box<dyn Error>> {
    let examples = Names::new(NameStyle::Stellar).count(1000).render(Seed::default())?;
    let namer = Names::default().examples(&examples[..]).namer(Seed::default())?;
    if namer.capacity() < NAMES {
        return Err("the imitation holds too few names".into());
    }
    let ours = timing::best(|| draw(&namer, NAMES));
    let peer = CharacterChainGenerator::builder().train(examples.into_iter()).build();
    let mut random = SmallRng::seed_from_u64(1);
    let peer =
        timing::best(|| (0..NAMES).for_each(|_| drop(black_box(peer.generate_one(&mut random)))));
    Ok(Measured::ratio(ours, "markov_namegen", peer, TARGET))
}

/// The slowest and the largest of the built-in styles.
pub fn tables() -> Result<Measured, Box<dyn Error>> {
    let (mut seconds, mut bytes) = (0.0f64, 0);
    for &style in NameStyle::ALL {
        // A limit that rules out nothing gets the same tables built afresh, not the shared ones.
        let build = || Names::new(style).min_length(1).namer(Seed::default());
        build()?;
        seconds = seconds.max(timing::best(build));
        let mut kept = None;
        bytes = bytes.max(allocation_counter::measure(|| kept = Some(build())).bytes_current);
    }
    let Measured { figures, is_met } =
        Measured::ratio(seconds, "5,000 of random_name_generator", rnglib_seconds(5000)?, 1.0);
    let figures = format!("{figures}; {} kB (target under 1,000)", bytes / 1000);
    Ok(Measured { figures, is_met: is_met && bytes < 1_000_000 })
}

pub fn memory() -> Result<Measured, Box<dyn Error>> {
    let namer = Names::new(NameStyle::Stellar).namer(Seed::default())?;
    let heap = allocation_counter::measure(|| draw(&namer, 1_000_000));
    let (peak, kept) = (heap.bytes_max, heap.bytes_current);
    let figures = format!("a million names: peak {peak} bytes, {kept} kept (target none kept)");
    Ok(Measured { figures, is_met: kept == 0 && peak < 1000 })
}
