//! `seedkiln play`.

#[cfg_attr(any(feature = "alsa", target_os = "windows", target_os = "macos"), path = "device.rs")]
#[cfg_attr(
    not(any(feature = "alsa", target_os = "windows", target_os = "macos")),
    path = "pipe.rs"
)]
mod speaker;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use seedkiln::{Asset, Mixer, Recipe, Source, When};

use self::speaker::Speaker;
use crate::args;
use crate::terminal::{self, Failure};
use crate::watch::Saves;

/// From one save's sound to the next: short, so that the new first beat is heard.
const CROSSFADE: Duration = Duration::from_millis(30);

pub fn run(args: &args::Play) -> Result<(), Failure> {
    let asset = load(args)?;
    let speaker = Speaker::open()?;
    let source = start(&asset, speaker.sample_rate())?;
    let saves = args.watch.then(|| Saves::of(&args.recipe)).transpose()?;
    let is_endless = (source.loop_frames().is_some() || args.watch) && args.seconds.is_none();
    terminal::message(format_args!(
        "playing {}{}",
        asset.id(),
        if is_endless { "; Ctrl-C stops" } else { "" }
    ));
    let Some(saves) = saves else {
        return speaker.play(source.stop_after(args.seconds.unwrap_or(Duration::MAX)), || false);
    };

    let (mixer, renderer) = Mixer::new(speaker.sample_rate()).map_err(Failure::plain)?;
    mixer.play(source).map_err(Failure::plain)?;
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(move || follow_saves(args, saves, &mixer, is_over));
        let outcome = speaker.play(renderer, || is_over.load(Relaxed));
        is_over.store(true, Relaxed);
        outcome
    })
}

fn load(args: &args::Play) -> Result<Asset, Failure> {
    let asset = Recipe::load(&args.recipe)?.asset(&args.id)?;
    if !asset.is_sound() {
        return Err(Failure::plain(format_args!("{} is not a sound", asset.id())));
    }
    Ok(asset)
}

fn start(asset: &Asset, sample_rate: u32) -> Result<Source, Failure> {
    let source = asset.source(sample_rate)?;
    for warning in source.warnings() {
        terminal::message(format_args!("warning: {warning}"));
    }
    Ok(source)
}

/// Swaps each good save in, until the time is up or `is_over` is set.
fn follow_saves(args: &args::Play, mut saves: Saves, mixer: &Mixer, is_over: &AtomicBool) {
    let started = Instant::now();
    while !is_over.load(Relaxed) && args.seconds.is_none_or(|limit| started.elapsed() < limit) {
        if !saves.wait(Duration::from_millis(20)) {
            continue;
        }
        saves = Saves::of(&args.recipe).unwrap_or(saves);
        let source = load(args).and_then(|asset| start(&asset, mixer.sample_rate()));
        let swap = |source: Source| {
            // A one-shot is all attack, so it is not faded in.
            let fade = if source.loop_frames().is_some() { CROSSFADE } else { Duration::ZERO };
            mixer.crossfade(source, fade, When::NextBar).map_err(Failure::plain)
        };
        match source.and_then(swap) {
            Ok(()) => terminal::message(format_args!("reloaded {}", args.id)),
            Err(failure) => {
                failure.show();
                terminal::message("still playing the last good save");
            }
        }
    }
    if mixer.stop(CROSSFADE, When::Now).is_ok() {
        // Lets the fade through the speaker's buffer.
        thread::sleep(Duration::from_millis(300));
    }
    is_over.store(true, Relaxed);
}
