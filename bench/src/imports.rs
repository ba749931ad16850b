//! Imported sounds, beside the JavaScript that defines them. The peer chooses the sounds.

use std::error::Error;
use std::hint::black_box;

use seedkiln::{Seed, Sfx};

use crate::{Measured, timing};

pub fn zzfx() -> Result<Measured, Box<dyn Error>> {
    compare("zzfx", |text| Sfx::default().zzfx(text), 5.0)
}

pub fn sfxr() -> Result<Measured, Box<dyn Error>> {
    compare("jsfxr", |text| Sfx::default().sfxr(text), 2.0)
}

/// The peer prints a line of frames and text for each sound, and then its time.
fn compare(
    peer_name: &str,
    import: fn(&str) -> Sfx,
    target: f64,
) -> Result<Measured, Box<dyn Error>> {
    let mut lines = timing::node("imports.mjs", &[peer_name])?;
    let peer = lines.pop().ok_or("the peer printed nothing")?.parse()?;
    let mut sounds = Vec::new();
    for line in &lines {
        let (frames, text) = line.split_once(' ').ok_or("the peer printed no sound")?;
        if import(text).render(Seed::default())?.frames().abs_diff(frames.parse()?) > 2 {
            return Err(format!("the two differ in length for {text}").into());
        }
        sounds.push(import(text));
    }
    let ours =
        timing::best(|| sounds.iter().for_each(|sfx| drop(black_box(sfx.render(Seed::default())))));
    Ok(Measured::ratio(ours, peer_name, peer, target))
}
