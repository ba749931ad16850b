//! Music that keeps being composed while it plays.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use seedkiln_core::{Seed, SettingError};

use super::{Ending, Music};
use crate::{Mixer, MixerError, When};

/// Keeps a thread composing for a mixer. Drop it to stop; the piece that is playing then plays out,
/// and so does the one after it if that is ready.
#[derive(Debug)]
#[must_use = "composing stops when this is dropped"]
pub struct EndlessMusic {
    /// The thread ends when this closes. It is not waited for, so that dropping never stalls a game.
    _alive: Sender<()>,
}

impl Music {
    /// Plays piece after piece on `mixer`, all in one key and tempo and on one motif. A thread
    /// composes each while the one before plays, so memory stays flat. The first is composed before
    /// this returns. The thread ends by itself if other music is played.
    pub fn play_endless(&self, mixer: &Mixer, seed: Seed) -> Result<EndlessMusic, MixerError> {
        let music = Self { sting: None, sample_rate: mixer.sample_rate(), ..self.clone() };
        let brief = music.brief(seed)?;
        let piece = move |number: u64| {
            music
                .movement(&brief, Ending::Open, seed.nth(number))
                .looping(false)
                .source(seed.nth(number))
        };
        let mut playing = mixer.switch_to(piece(0)?, Duration::ZERO, When::Now, None)?;

        let (mixer, (alive, closed)) = (mixer.clone(), channel());
        let compose = move || {
            for number in 1.. {
                let Ok(next) = piece(number) else { return };
                loop {
                    if closed.recv_timeout(Duration::from_millis(20))
                        != Err(RecvTimeoutError::Timeout)
                    {
                        return;
                    }
                    if mixer.has_started(playing) {
                        match mixer.switch_to(
                            next.clone(),
                            Duration::ZERO,
                            When::End,
                            Some(playing),
                        ) {
                            Ok(queued) => break playing = queued,
                            Err(MixerError::QueueFull) => {}
                            Err(_) => return,
                        }
                    }
                }
            }
        };
        let thread = thread::Builder::new().name("seedkiln composer".to_owned()).spawn(compose);
        thread.map_err(|cause| {
            SettingError::new(format!("no thread could be started: {cause}"), "play a loop")
        })?;
        Ok(EndlessMusic { _alive: alive })
    }
}
