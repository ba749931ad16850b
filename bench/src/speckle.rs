//! Speckle at one pixel to the fleck, beside typed arrays and a canvas in JavaScript.

use std::error::Error;
use std::hint::black_box;

use seedkiln::{Seed, Speckle};
use serde_json::json;

use crate::{Measured, timing};

const SIDE: u32 = 256;
const TEXTURES: u64 = 500;

fn our_seconds() -> Result<f64, Box<dyn Error>> {
    let speckle = Speckle::new().size(SIDE).cell(1);
    speckle.check()?;
    Ok(timing::best(|| {
        (0..TEXTURES).for_each(|seed| drop(black_box(speckle.render(Seed::from_bits(seed)))));
    }))
}

pub fn typed_arrays() -> Result<Measured, Box<dyn Error>> {
    let peer = timing::node("speckle.mjs", &[&SIDE.to_string(), &TEXTURES.to_string()])?
        .concat()
        .parse()?;
    Ok(Measured::ratio(our_seconds()?, "typed arrays in node", peer, 4.0))
}

/// The canvas draws a hundredth as many, so its time is scaled up.
pub fn canvas() -> Result<Measured, Box<dyn Error>> {
    let settings = json!({ "side": SIDE, "textures": TEXTURES / 100 });
    let (peer, bytes) = timing::chromium("speckle", &settings)?;
    if bytes.is_empty() || bytes.chunks(4).any(|pixel| pixel[3] != 255.0) {
        return Err("the canvas was not filled".into());
    }
    Ok(Measured::ratio(our_seconds()?, "fillRect in Chromium", peer * 100.0, 1000.0))
}
