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

fn list(namer: &Namer, count: u64) {
    namer.names_from(0).take(count as usize).for_each(|name| drop(black_box(name)));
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

pub fn imitated() -> Result<Measured, Box<dyn Error>> {
    imitation(Names::new(NameStyle::Stellar).count(1000).render(Seed::default())?, NAMES)
}

/// The examples are of every style, which makes large tables.
pub fn imitated_million() -> Result<Measured, Box<dyn Error>> {
    let namers =
        NameStyle::ALL.iter().map(|&style| Names::new(style).ascii(true).namer(Seed::default()));
    let namers = namers.collect::<Result<Vec<_>, _>>()?;
    let examples = (0..).flat_map(|index| namers.iter().filter_map(move |namer| namer.name(index)));
    imitation(examples.take(5000).collect(), 1_000_000)
}

/// Both learn from the same examples and make a `String` of every name. The whole job comes first.
/// The target is for the names alone, since a game learns once.
fn imitation(examples: Vec<String>, count: u64) -> Result<Measured, Box<dyn Error>> {
    let learn = || Names::default().examples(&examples[..]).namer(Seed::default());
    let train = || CharacterChainGenerator::builder().train(examples.iter().cloned()).build();
    let (namer, chain, mut random) = (learn()?, train(), SmallRng::seed_from_u64(1));
    if namer.capacity() < count {
        return Err("the imitation holds too few names".into());
    }
    let peer = timing::best_of(5, || {
        (0..count).for_each(|_| drop(black_box(chain.generate_one(&mut random))));
    });
    let whole = timing::best(|| learn().map(|namer| list(&namer, count))) * 1e3;
    let peer_whole = (timing::best(train) + peer) * 1e3;
    let singly = peer / timing::best(|| draw(&namer, count));
    let Measured { figures, is_met } =
        Measured::ratio(timing::best(|| list(&namer, count)), "markov_namegen", peer, TARGET);
    let figures = format!(
        "{whole:.0} ms against {peer_whole:.0} ms, {:.1}x; once learnt, {figures}; one index at a time {singly:.1}x",
        peer_whole / whole
    );
    Ok(Measured { figures, is_met })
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

/// The most held while listing a million names, beside the same for a thousand.
pub fn memory() -> Result<Measured, Box<dyn Error>> {
    let namer = Names::new(NameStyle::Stellar).namer(Seed::default())?;
    let heap = |count| {
        allocation_counter::measure(|| {
            draw(&namer, count);
            list(&namer, count);
        })
    };
    let (few, many) = (heap(1000), heap(1_000_000));
    let (peak, kept) = (many.bytes_max, many.bytes_current);
    let figures = format!(
        "a million names: peak {peak} bytes, {kept} kept; a thousand: peak {} (target none kept, no higher)",
        few.bytes_max
    );
    Ok(Measured { figures, is_met: kept == 0 && peak <= few.bytes_max })
}
