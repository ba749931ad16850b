//! Music that keeps being composed while it plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;
use std::{fmt, thread};

use seedkiln_core::{Seed, SettingError};

use super::{Brief, Ending, Music};
use crate::plan::{PendingSource, Plan};
use crate::{Mixer, MixerError, Source, When};

/// How many times as fast as the music plays the next piece is measured. It may take four passes.
const PACE: u64 = 8;

/// So that polling gets somewhere while the mixer stands still.
const LEAST_FRAMES_PER_POLL: u64 = 512;

/// How long the composing thread sleeps between looks at the mixer.
const NAP: Duration = Duration::from_millis(20);

/// Endless music that the game keeps going by calling [`poll`](Self::poll). It uses no thread or
/// clock, so it works on WebAssembly. Once it is dropped, the piece that is playing plays out, and
/// so does the one after it if that is ready.
///
/// ```
/// # use seedkiln_audio::{Mixer, Mood, Music};
/// # use seedkiln_core::Seed;
/// let (mixer, mut renderer) = Mixer::new(22_050)?;
/// let mut music = Music::new(Mood::Tense).seconds(10.0).play_polled(&mixer, Seed::from("cave"))?;
/// for _frame in 0..60 {
///     music.poll();
///     renderer.fill(&mut [0.0; 736]); // in the audio callback
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "no more is composed unless this is polled"]
pub struct PolledMusic {
    pieces: Pieces,
    mixer: Mixer,
    next: Next,
    /// The mixer's id for the latest piece that it was given.
    queued: u64,
    frames_at_last_poll: u64,
}

/// The pieces of one endless music, in order.
struct Pieces {
    music: Music,
    brief: Brief,
    seed: Seed,
    count: u64,
}

impl Pieces {
    fn compose(&mut self) -> Result<Plan, SettingError> {
        let seed = self.seed.nth(self.count);
        self.count += 1;
        self.music.movement(&self.brief, Ending::Open, seed).looping(false).checked_plan(seed)
    }
}

/// How far the piece after the queued one has come.
enum Next {
    Unwritten,
    Measuring(Box<PendingSource>),
    Ready(Box<Source>),
    Never,
}

impl PolledMusic {
    /// Does a little of the work on the next piece, in step with how much has played since the last
    /// call. Call it every frame, or at least every second. It returns false once the music is over:
    /// other music has been played, or the mixer was stopped or has lost its renderer.
    pub fn poll(&mut self) -> bool {
        let now = self.mixer.frames_mixed();
        let played = now - std::mem::replace(&mut self.frames_at_last_poll, now);
        self.work((PACE * played).max(LEAST_FRAMES_PER_POLL))
    }

    /// Whether the next piece is waiting its turn.
    pub fn is_next_ready(&self) -> bool {
        self.pieces.count > 1 && !self.mixer.has_started(self.queued)
    }

    /// Measures up to `frames` of the next piece, and queues it when its turn comes.
    fn work(&mut self, frames: u64) -> bool {
        if !self.mixer.is_latest(self.queued) {
            self.next = Next::Never;
        }
        // Waiting for the queued piece to start keeps only two in memory.
        if matches!(self.next, Next::Unwritten) && self.mixer.has_started(self.queued) {
            self.next = match self.pieces.compose() {
                Ok(plan) => Next::Measuring(Box::new(plan.into_pending_source())),
                Err(_) => Next::Never,
            };
        }
        if let Next::Measuring(pending) = &mut self.next
            && let Some(source) = pending.advance(frames)
        {
            self.next = Next::Ready(Box::new(source));
        }
        if let Next::Ready(source) = &self.next {
            let after = Some(self.queued);
            match self.mixer.switch_to((**source).clone(), Duration::ZERO, When::End, after) {
                Ok(id) => (self.queued, self.next) = (id, Next::Unwritten),
                Err(MixerError::QueueFull) => {}
                Err(_) => self.next = Next::Never,
            }
        }
        !matches!(self.next, Next::Never)
    }
}

impl fmt::Debug for PolledMusic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PolledMusic").field("pieces", &self.pieces.count).finish_non_exhaustive()
    }
}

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
    ///
    /// Where there are no threads, as on WebAssembly, it fails and leaves the mixer as it was. Use
    /// [`play_polled`](Self::play_polled) there.
    pub fn play_endless(&self, mixer: &Mixer, seed: Seed) -> Result<EndlessMusic, MixerError> {
        self.play_on(thread::Builder::new().name("seedkiln composer".to_owned()), mixer, seed)
    }

    /// Plays the same pieces as [`play_endless`](Self::play_endless), with no thread. The first is
    /// composed before this returns, and the others as the game [polls](PolledMusic::poll).
    pub fn play_polled(&self, mixer: &Mixer, seed: Seed) -> Result<PolledMusic, MixerError> {
        let music = Self { sting: None, sample_rate: mixer.sample_rate(), ..self.clone() };
        let mut pieces = Pieces { brief: Brief::new(&music, seed)?, music, seed, count: 0 };
        let first = pieces.compose()?.into_source();
        Ok(PolledMusic {
            queued: mixer.switch_to(first, Duration::ZERO, When::Now, None)?,
            pieces,
            mixer: mixer.clone(),
            next: Next::Unwritten,
            frames_at_last_poll: mixer.frames_mixed(),
        })
    }

    fn play_on(
        &self,
        thread: thread::Builder,
        mixer: &Mixer,
        seed: Seed,
    ) -> Result<EndlessMusic, MixerError> {
        let ((alive, closed), (hand_over, handed)) = (channel(), channel::<PolledMusic>());
        let handle = EndlessMusic { _alive: alive, mixer: mixer.clone(), queued: Arc::default() };
        let queued = handle.queued.clone();
        let compose = move || {
            let Ok(mut music) = handed.recv() else { return };
            // A second of music at a time, so that a dropped handle is noticed before it is queued.
            let slice = music.mixer.sample_rate().into();
            while music.work(slice) {
                if music.is_next_ready() {
                    queued.store(music.queued, Ordering::Release);
                }
                let nap =
                    if matches!(music.next, Next::Measuring(_)) { Duration::ZERO } else { NAP };
                if closed.recv_timeout(nap) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        };
        // The thread comes first, so that no music starts that cannot go on.
        thread.spawn(compose).map_err(|cause| {
            let help = "use `play_polled`, which needs none";
            SettingError::new(format!("no thread could be started: {cause}"), help)
        })?;
        let _ = hand_over.send(self.play_polled(mixer, seed)?);
        Ok(handle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_thread_no_music_starts() {
        let (mixer, mut renderer) = Mixer::new(8000).unwrap();
        let impossible = thread::Builder::new().stack_size(usize::MAX / 4);
        let error = Music::default().seconds(5.0).play_on(impossible, &mixer, Seed::default());
        assert!(error.unwrap_err().to_string().contains("`play_polled`"));
        let mut samples = [1.0; 8000];
        renderer.fill(&mut samples);
        assert!(samples == [0.0; 8000] && mixer.beat().is_none());
    }
}
