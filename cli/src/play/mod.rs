//! `seedkiln play`.

#[cfg_attr(any(feature = "alsa", target_os = "windows", target_os = "macos"), path = "device.rs")]
#[cfg_attr(
    not(any(feature = "alsa", target_os = "windows", target_os = "macos")),
    path = "pipe.rs"
)]
mod speaker;

use seedkiln::Recipe;

use self::speaker::Speaker;
use crate::args;
use crate::terminal::{self, Failure};

pub fn run(args: &args::Play) -> Result<(), Failure> {
    let asset = Recipe::load(&args.recipe)?.asset(&args.id)?;
    if !asset.is_sound() {
        return Err(Failure::plain(format_args!("{} is not a sound", asset.id())));
    }
    let speaker = Speaker::open()?;
    let mut source = asset.source(speaker.sample_rate())?;
    for warning in source.warnings() {
        terminal::message(format_args!("warning: {warning}"));
    }
    let is_endless = source.loop_frames().is_some() && args.seconds.is_none();
    terminal::message(format_args!(
        "playing {}{}",
        asset.id(),
        if is_endless { "; Ctrl-C stops" } else { "" }
    ));
    if let Some(duration) = args.seconds {
        source = source.stop_after(duration);
    }
    speaker.play(source)
}
