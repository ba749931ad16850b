//! Speckle at one pixel to the fleck, beside typed arrays in JavaScript.

use std::error::Error;
use std::hint::black_box;

use seedkiln::{Seed, Speckle};

use crate::{Measured, timing};

const SIDE: u32 = 256;
const TEXTURES: u64 = 500;

pub fn finest() -> Result<Measured, Box<dyn Error>> {
    let speckle = Speckle::new().size(SIDE).cell(1);
    speckle.check()?;
    let ours = timing::best(|| {
        (0..TEXTURES).for_each(|seed| drop(black_box(speckle.render(Seed::from_bits(seed)))));
    });
    let peer = timing::node("speckle.mjs", &[&SIDE.to_string(), &TEXTURES.to_string()])?
        .concat()
        .parse()?;
    Ok(Measured::ratio(ours, "typed arrays in node", peer, 4.0))
}
