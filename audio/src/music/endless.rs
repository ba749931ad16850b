//! Music that keeps being composed while it plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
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
    mixer: Mixer,
    /// The id of the latest piece that the thread has queued, or 0.
    queued: Arc<AtomicU64>,
}

impl EndlessMusic {
    /// Whether the next piece is waiting its turn. To render faster than real time without a gap,
    /// wait for this during each piece.
    pub fn is_next_ready(&self) -> bool {
        !self.mixer.has_started(self.queued.load(Ordering::Acquire))
    }
}

impl Music {
    /// Plays piece after piece on `mixer`, all in one key and tempo and on one motif. A thread
    /// composes each while the one before plays, so memory stays flat. The first is composed before
    /// this returns. The thread ends by itself if other music is played. [`Mixer::set_tempo`] and
    /// [`Mixer::fade_layer`] steer the pieces as one track.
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

        let (alive, closed) = channel();
        let handle = EndlessMusic { _alive: alive, mixer: mixer.clone(), queued: Arc::default() };
        let (mixer, queued) = (mixer.clone(), handle.queued.clone());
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
                            Ok(id) => break playing = id,
                            Err(MixerError::QueueFull) => {}
                            Err(_) => return,
                        }
                    }
                }
                queued.store(playing, Ordering::Release);
            }
        };
        let thread = thread::Builder::new().name("seedkiln composer".to_owned()).spawn(compose);
        thread.map_err(|cause| {
            SettingError::new(format!("no thread could be started: {cause}"), "play a loop")
        })?;
        Ok(handle)
    }
}
