//! Plays through a player program, so that building needs no system package.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use seedkiln::Stream;

use crate::terminal::Failure;

const SAMPLE_RATE: u32 = 48_000;

/// Each reads stereo 32-bit floats at that rate. Newer versions of pw-cat need `--raw`, and older
/// ones refuse it.
const PLAYERS: [&str; 4] = [
    "pacat --raw --format=float32le --rate=48000 --channels=2 --latency-msec=150",
    "pw-cat --playback --raw --format=f32 --rate=48000 --channels=2 -",
    "pw-cat --playback --format=f32 --rate=48000 --channels=2 -",
    "aplay --quiet --file-type=raw --format=FLOAT_LE --rate=48000 --channels=2",
];

/// A player that has no device to play on gives up within this time.
const PROBATION: Duration = Duration::from_millis(250);

pub struct Speaker(Child);

impl Speaker {
    pub fn open() -> Result<Self, Failure> {
        let mut any_is_installed = false;
        for player in PLAYERS {
            let Ok(mut child) = start(player) else { continue };
            any_is_installed = true;
            let started = Instant::now();
            while let Ok(None) = child.try_wait() {
                if started.elapsed() > PROBATION {
                    return Ok(Self(child));
                }
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        Err(Failure::plain(if any_is_installed {
            "no sound device could be opened; connect one or start your sound server"
        } else {
            "no sound player was found; install pacat, pw-cat or aplay, or build with `--features alsa`"
        }))
    }

    pub fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    /// Returns when the sound has ended, or `should_stop` says so.
    pub fn play(
        mut self,
        sound: impl Stream,
        should_stop: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        let fed = self.0.stdin.take().is_some_and(|pipe| feed(sound, pipe, should_stop).is_ok());
        if self.0.wait().is_ok_and(|status| status.success()) && fed {
            return Ok(());
        }
        Err(Failure::plain("the sound device went away; connect one and play again"))
    }
}

fn start(player: &str) -> io::Result<Child> {
    let mut words = player.split(' ');
    let mut command = Command::new(words.next().unwrap_or(player));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

fn feed(
    mut sound: impl Stream,
    mut pipe: impl Write,
    should_stop: impl Fn() -> bool,
) -> io::Result<()> {
    let copies = if sound.channels() == 1 { 2 } else { 1 };
    let (mut samples, mut bytes) = ([0.0; 1024], Vec::new());
    while !sound.is_finished() && !should_stop() {
        let count = sound.fill(&mut samples);
        bytes.clear();
        for sample in &samples[..count] {
            (0..copies).for_each(|_| bytes.extend(sample.to_le_bytes()));
        }
        pipe.write_all(&bytes)?;
    }
    Ok(())
}
