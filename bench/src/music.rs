//! A whole default piece of each mood, beside FluidSynth playing its notes.

use std::error::Error;
use std::process::Command;

use seedkiln::{Mood, Music, Seed};

use crate::{Measured, timing};

/// Where Debian's `fluid-soundfont-gm` puts it.
const SOUNDFONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";

/// Ours composes and renders, with effects, loop and loudness. The peer has its reverb and no
/// chorus, and loads only the samples that it plays.
pub fn pieces() -> Result<Measured, Box<dyn Error>> {
    let soundfont = std::env::var("SOUNDFONT").unwrap_or_else(|_| SOUNDFONT.into());
    // Without one, FluidSynth would play silence and succeed.
    std::fs::metadata(&soundfont).map_err(|error| format!("{soundfont}: {error}"))?;
    let folder = tempfile::tempdir()?;
    let (mut ours, mut peer, mut length, mut least) = (0.0, 0.0, 0.0, (f64::INFINITY, Mood::Calm));
    for &mood in Mood::ALL {
        let (music, seed) = (Music::new(mood), Seed::default());
        let sound = music.render(seed)?;
        std::fs::write(folder.path().join("piece.mid"), music.compose(seed)?.to_midi()?)?;
        let mut fluidsynth = Command::new("fluidsynth");
        fluidsynth
            .args(["-niq", "--reverb=1", "--chorus=0", "-o", "synth.dynamic-sample-loading=1"])
            .args(["-r", &sound.sample_rate().to_string(), "-F", "piece.wav"])
            .args([&soundfont, "piece.mid"])
            .current_dir(&folder);
        let one = timing::best_of(3, || music.render(seed));
        let other = timing::least_of_three(|| timing::program(&mut fluidsynth))?;
        (ours, peer) = (ours + one, peer + other);
        length += sound.frames() as f64 / f64::from(sound.sample_rate());
        if other / one < least.0 {
            least = (other / one, mood);
        }
    }
    let count = Mood::ALL.len() as f64;
    let Measured { figures, is_met } =
        Measured::ratio(ours / count, "FluidSynth", peer / count, 3.0);
    let (seconds, (ratio, mood)) = (length / count, least);
    let figures = format!("a mean piece of {seconds:.0} s, {figures}; least {ratio:.1}x, {mood}");
    Ok(Measured { figures, is_met })
}
