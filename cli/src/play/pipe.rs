//! Plays through a player program, so that building needs no system package.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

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

/// Waits are counted in ticks and not by the clock, which runs on while the command is suspended.
const TICK: Duration = Duration::from_millis(10);

/// Most players that have no device to play on give up within this many ticks.
const PROBATION_TICKS: u32 = 25;

/// A player that takes no sound for this long, or outlives its sound by as much, is stuck. pw-cat
/// is, if the server never links its stream.
const PATIENCE_TICKS: u32 = 400;

/// A player that has taken this much is playing: it is more than its pipe and buffer hold.
const PROOF_BYTES: usize = 192 << 10;

const NO_DEVICE: &str = "no sound device could be opened; connect one or start your sound server";

pub struct Speaker {
    player: Player,
    untried: Vec<&'static str>,
}

impl Speaker {
    pub fn open() -> Result<Self, Failure> {
        let mut untried = PLAYERS.to_vec();
        Ok(Self { player: next_player(&mut untried).map_err(Failure::plain)?, untried })
    }

    pub fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    /// Returns when the sound has ended, or `should_stop` says so. If a player fails before it has
    /// played anything, the next one gets the sound from its start.
    pub fn play(
        self,
        mut sound: impl Stream,
        should_stop: impl Fn() -> bool,
    ) -> Result<(), Failure> {
        let Self { mut player, mut untried } = self;
        let (mut opening, mut taken) = (Vec::new(), 0);
        loop {
            let mut feed = || {
                opening.iter().cloned().try_for_each(|chunk| player.write(chunk))?;
                while !sound.is_finished() && !should_stop() {
                    let chunk = next_chunk(&mut sound);
                    if taken < PROOF_BYTES {
                        taken += chunk.len();
                        opening.push(chunk.clone());
                    }
                    player.write(chunk)?;
                }
                player.finish()
            };
            let Err(fault) = feed() else { return Ok(()) };
            if taken >= PROOF_BYTES {
                return Err(Failure::plain(
                    "the sound device went away; connect one and play again",
                ));
            }
            if fault == Fault::Stuck {
                untried.retain(|line| program(line) != player.program);
            }
            drop(player);
            player = next_player(&mut untried).map_err(|_| Failure::plain(NO_DEVICE))?;
        }
    }
}

/// The first of these that starts and does not give up at once.
fn next_player(untried: &mut Vec<&'static str>) -> Result<Player, &'static str> {
    let mut reason = "no sound player was found; install pacat, pw-cat or aplay, or build with `--features alsa`";
    while !untried.is_empty() {
        let Ok(mut player) = Player::start(untried.remove(0)) else { continue };
        if player.wait(PROBATION_TICKS) == Err(Fault::Stuck) {
            return Ok(player);
        }
        reason = NO_DEVICE;
    }
    Err(reason)
}

fn program(line: &str) -> &str {
    line.split(' ').next().unwrap_or(line)
}

fn next_chunk(sound: &mut impl Stream) -> Vec<u8> {
    let copies = if sound.channels() == 1 { 2 } else { 1 };
    let mut samples = [0.0; 1024];
    let count = sound.fill(&mut samples);
    samples[..count]
        .iter()
        .flat_map(|x| std::iter::repeat_n(x.to_le_bytes(), copies))
        .flatten()
        .collect()
}

#[derive(PartialEq)]
enum Fault {
    Failed,
    Stuck,
}

/// A running program, which is ended when this is dropped. A thread writes to it, since a write to
/// a full pipe cannot be given up.
struct Player {
    program: &'static str,
    child: Child,
    /// Dropping this closes the pipe.
    chunks: Option<Sender<Vec<u8>>>,
    written: Receiver<()>,
}

impl Player {
    fn start(line: &'static str) -> io::Result<Self> {
        let (input, mut pipe) = io::pipe()?;
        let ((chunks, inbox), (report, written)) = (channel::<Vec<u8>>(), channel());
        thread::Builder::new().spawn(move || {
            inbox.iter().all(|chunk| pipe.write_all(&chunk).is_ok() && report.send(()).is_ok())
        })?;
        let mut command = Command::new(program(line));
        command
            .args(line.split(' ').skip(1))
            .stdin(input)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(Self { program: program(line), child: command.spawn()?, chunks: Some(chunks), written })
    }

    fn write(&self, chunk: Vec<u8>) -> Result<(), Fault> {
        self.chunks.as_ref().and_then(|chunks| chunks.send(chunk).ok()).ok_or(Fault::Failed)?;
        let mut answers = (0..PATIENCE_TICKS).map(|_| self.written.recv_timeout(TICK));
        let answer = answers.find(|answer| *answer != Err(RecvTimeoutError::Timeout));
        answer.ok_or(Fault::Stuck)?.map_err(|_| Fault::Failed)
    }

    /// Lets it play what it holds, and exit.
    fn finish(&mut self) -> Result<(), Fault> {
        self.chunks = None;
        self.wait(PATIENCE_TICKS)
    }

    fn wait(&mut self, ticks: u32) -> Result<(), Fault> {
        for _ in 0..ticks {
            match self.child.try_wait() {
                Ok(None) => thread::sleep(TICK),
                Ok(Some(status)) if status.success() => return Ok(()),
                _ => return Err(Fault::Failed),
            }
        }
        Err(Fault::Stuck)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
