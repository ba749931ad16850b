//! Times seedkiln beside a peer doing the same work, in one run, and prints the ratios.
//!
//! `cargo run --release -p seedkiln-bench [-- [--check] [WORD]...]`. Words choose rows by name.
//! With `--check`, a missed target or a peer that could not be run exits with status 1.

mod bake;
mod drone;
mod imports;
mod land;
mod live;
mod music;
mod names;
mod noise;
mod people;
mod scale;
mod space;
mod speckle;
mod speech;
mod studio;
mod timing;
mod web_audio;

use std::error::Error;
use std::process::ExitCode;

/// One piece of work and its target. A budget has no peer that does the same work.
struct Row {
    name: &'static str,
    measure: fn() -> Result<Measured, Box<dyn Error>>,
}

struct Measured {
    figures: String,
    is_met: bool,
}

impl Measured {
    /// CPU seconds for the same work, and how many times faster ours should be.
    fn ratio(ours: f64, peer_name: &str, peer: f64, target: f64) -> Self {
        let (ratio, ours, peer) = (peer / ours, ours * 1e3, peer * 1e3);
        let figures =
            format!("{ours:.2} ms; {peer_name} {peer:.2} ms; {ratio:.1}x (target {target}x)");
        Self { figures, is_met: ratio >= target }
    }
}

const ROWS: &[Row] = &[
    Row { name: "opening drone, 60 s", measure: drone::opening },
    Row { name: "opening drone, beside Chromium", measure: web_audio::drone },
    Row { name: "song, three voices, beside Chromium", measure: web_audio::tiny_music },
    Row { name: "song, 64 saws, beside Chromium and fundsp", measure: web_audio::saws },
    Row { name: "budget: live, 64 voices with reverb", measure: live::callbacks },
    Row { name: "budget: live, ten-minute soak", measure: live::soak },
    Row { name: "imports, ZzFX", measure: imports::zzfx },
    Row { name: "imports, sfxr", measure: imports::sfxr },
    Row { name: "music, beside FluidSynth", measure: music::pieces },
    Row { name: "budget: speech, a line", measure: speech::line },
    Row { name: "speckle, 256 px, cell 1", measure: speckle::typed_arrays },
    Row { name: "speckle, beside Chromium", measure: speckle::canvas },
    Row { name: "noise, 2D grid", measure: noise::grid },
    Row { name: "noise, 3D", measure: noise::space },
    Row { name: "budget: planet, from scratch", measure: space::planet_from_scratch },
    Row { name: "budget: planet, redrawn", measure: space::planet_redrawn },
    Row { name: "budget: cache, a horse's frames", measure: land::cached_sprite },
    Row { name: "budget: scatter, near, far and wide", measure: land::scatter },
    Row { name: "budget: atlas, ten times the frames", measure: land::atlas },
    Row { name: "budget: character, a whole top-down sheet", measure: people::character },
    Row { name: "budget: bake, each starter beside 0.1.0", measure: bake::starters },
    Row { name: "budget: bake, each picture beside 0.1.0", measure: bake::pictures },
    Row { name: "budget: bake, unchanged", measure: bake::unchanged },
    Row { name: "budget: bake, two jobs", measure: bake::two_jobs },
    Row { name: "budget: studio, native", measure: studio::native },
    Row { name: "budget: studio, WebAssembly", measure: studio::wasm },
    Row { name: "budget: studio, download", measure: studio::download },
    Row { name: "budget: scale, ten times the assets", measure: scale::assets },
    Row { name: "budget: scale, ten times the notes", measure: scale::notes },
    Row { name: "budget: scale, ten times the names", measure: scale::names },
    Row { name: "budget: scale, ten times the pixels", measure: scale::pixels },
    Row { name: "budget: memory, a 30-minute drone", measure: scale::long_drone },
    Row { name: "budget: memory, many large assets", measure: scale::large_assets },
    Row { name: "names, built-in style", measure: names::built_in },
    Row { name: "names, imitated style", measure: names::imitated },
    Row { name: "names, a million imitated", measure: names::imitated_million },
    Row { name: "budget: names, tables", measure: names::tables },
    Row { name: "budget: names, memory while drawing", measure: names::memory },
];

fn main() -> ExitCode {
    let (flags, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    if flags == [scale::PEAK_FLAG] {
        let printed = scale::print_peak(&words).inspect_err(|error| eprintln!("{error}"));
        return ExitCode::from(u8::from(printed.is_err()));
    }
    let is_chosen =
        |row: &&Row| words.is_empty() || words.iter().any(|word| row.name.contains(word));
    if flags.iter().any(|flag| flag != "--check") || !ROWS.iter().any(|row| is_chosen(&row)) {
        eprintln!("usage: seedkiln-bench [--check] [WORD OF A ROW'S NAME]...");
        return ExitCode::from(2);
    }
    let mut all_met = true;
    for row in ROWS.iter().filter(is_chosen) {
        let Measured { figures, is_met } = (row.measure)()
            .unwrap_or_else(|error| Measured { figures: error.to_string(), is_met: false });
        println!("{:6} {}: {figures}", if is_met { "ok" } else { "MISSED" }, row.name);
        all_met &= is_met;
    }
    ExitCode::from(u8::from(!all_met && !flags.is_empty()))
}
