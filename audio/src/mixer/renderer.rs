//! The mixer's audio-thread half.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rtrb::{Consumer, Producer};

use super::bus::{Change, Group, Voice, room_for};
use super::limiter::Limiter;
use super::steering::Steering;
use super::{Bus, When};
use crate::dsp::ramp::Ramp;
use crate::stream::Outbox;
use crate::synth::{BLOCK, Block, SILENCE};

const MOST_TRACKS: usize = 4;
const MOST_EFFECTS: usize = 32;

/// With the track that waits to start.
pub(super) const MOST_VOICES_HELD: usize = room_for(MOST_TRACKS) + room_for(MOST_EFFECTS) + 1;

/// A track's synth runs ahead of what is played, so the time of a beat is fixed this many frames
/// before it, while the synth has still not passed it.
const LATCH_FRAMES: f64 = 1024.0;

pub(super) enum Command {
    Switch { voice: Option<Box<Voice>>, when: When, fall: u32 },
    Track(Change),
    Intensity(f32),
    Fire(Box<Voice>),
    Shot(u64, Change),
    Gain { bus: Bus, gain: f32, frames: u32 },
    Run { bus: Bus, is_running: bool, frames: u32 },
}

/// What the audio thread tells the game.
pub(super) struct Status {
    /// The bits of the music's beat, or of NaN.
    pub(super) beat: AtomicU64,
    /// The id of the latest track to have started.
    pub(super) track: AtomicU64,
    /// How many frames have been mixed.
    pub(super) frames: AtomicU64,
}

/// A change of music that waits for its moment.
struct Switch {
    voice: Option<Box<Voice>>,
    when: When,
    fall: u32,
    frames_left: Option<usize>,
}

/// Makes a [`Mixer`](crate::Mixer)'s sound: endless interleaved stereo.
///
/// Send it to the audio thread, or hand it to a device or an engine adaptor. [`fill`](Self::fill)
/// never allocates, frees, locks or changes the thread's floating-point flags.
pub struct Renderer {
    sample_rate: u32,
    commands: Consumer<Command>,
    spent: Producer<Box<Voice>>,
    status: Arc<Status>,
    intensity: f32,
    steering: Steering,
    music: Group,
    effects: Group,
    switch: Option<Switch>,
    limiter: Limiter,
    outbox: Outbox,
}

impl Renderer {
    pub(super) fn new(
        sample_rate: u32,
        commands: Consumer<Command>,
        spent: Producer<Box<Voice>>,
        status: Arc<Status>,
    ) -> Self {
        Self {
            sample_rate,
            commands,
            spent,
            status,
            intensity: 1.0,
            steering: Steering::new(Ramp::at(0.0)),
            music: Group::new(MOST_TRACKS),
            effects: Group::new(MOST_EFFECTS),
            switch: None,
            limiter: Limiter::new(sample_rate),
            outbox: Outbox::new(),
        }
    }

    /// Fills a buffer of any size with the next samples, left then right, and returns its length.
    pub fn fill(&mut self, buffer: &mut [f32]) -> usize {
        let mut filled = self.outbox.take(buffer);
        while filled < buffer.len() {
            let block = self.mix();
            if let Some(block) = self.limiter.process(block) {
                self.outbox.put(&block, BLOCK, 1.0);
            }
            filled += self.outbox.take(&mut buffer[filled..]);
        }
        filled
    }

    /// Always false: a mixer with nothing to play gives silence.
    pub fn is_finished(&self) -> bool {
        false
    }

    /// Frames per second.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Always 2.
    pub fn channels(&self) -> u16 {
        2
    }

    fn mix(&mut self) -> Block {
        // Only what is waiting now, so that a busy sender cannot hold the thread.
        for _ in 0..self.commands.slots() {
            if let Ok(command) = self.commands.pop() {
                self.obey(command);
            }
        }
        let (mut music, mut effects) = (SILENCE, SILENCE);
        let switch_at = self.frames_to_switch();
        self.music.add_voices_to(&mut music, 0..switch_at.unwrap_or(BLOCK));
        if let Some(frame) = switch_at {
            self.make_switch();
            self.music.add_voices_to(&mut music, frame..BLOCK);
        }
        if !self.music.running.is_silent() {
            self.steering.advance(BLOCK);
        }
        self.effects.add_voices_to(&mut effects, 0..BLOCK);
        self.music.finish(&mut music, &mut retire(&mut self.spent));
        self.effects.finish(&mut effects, &mut retire(&mut self.spent));
        self.status.frames.store(self.status.frames.load(Relaxed) + BLOCK as u64, Relaxed);
        self.status
            .beat
            .store(self.track().and_then(Voice::beat).unwrap_or(f64::NAN).to_bits(), Relaxed);

        music
            .as_flattened_mut()
            .iter_mut()
            .zip(effects.as_flattened())
            .for_each(|(sum, x)| *sum += x);
        music
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Switch { voice, when, fall } => {
                let replaced = self.switch.replace(Switch { voice, when, fall, frames_left: None });
                replaced
                    .and_then(|switch| switch.voice)
                    .into_iter()
                    .for_each(retire(&mut self.spent));
                if when == When::Now || self.track().is_none() {
                    self.make_switch();
                }
            }
            Command::Track(change) => self.steer(change),
            Command::Intensity(intensity) => {
                self.intensity = intensity;
                self.music
                    .voices
                    .iter_mut()
                    .for_each(|track| track.change(Change::Voices { intensity }));
            }
            Command::Fire(voice) => self.effects.add(voice, &mut retire(&mut self.spent)),
            Command::Shot(id, change) => {
                if let Some(voice) = self.effects.voices.iter_mut().find(|voice| voice.id == id) {
                    voice.change(change);
                }
            }
            Command::Gain { bus, gain, frames } => self.group(bus).gain.glide(gain, frames),
            Command::Run { bus, is_running, frames } => {
                self.group(bus).running.glide(is_running.into(), frames)
            }
        }
    }

    /// Changes the latest track. A sequel that is waiting gets the change when it starts.
    fn steer(&mut self, change: Change) {
        let waiting = self.switch.as_mut().and_then(|switch| switch.voice.as_mut());
        if let Some(track) = waiting.filter(|track| !track.is_sequel) {
            return track.change(change);
        }
        self.steering.note(change);
        // The piece before a sequel may still be ringing out.
        for track in self.music.voices.iter_mut().rev().take_while(|track| !track.is_leaving()) {
            track.change(change);
            if !track.is_sequel {
                break;
            }
        }
    }

    fn group(&mut self, bus: Bus) -> &mut Group {
        match bus {
            Bus::Music => &mut self.music,
            Bus::Effects => &mut self.effects,
        }
    }

    /// The music that is playing, and not on its way out.
    fn track(&self) -> Option<&Voice> {
        self.music.voices.last().map(|voice| &**voice).filter(|voice| !voice.is_leaving())
    }

    /// The frame of this block at which the waiting change of music is due, if it is.
    fn frames_to_switch(&mut self) -> Option<usize> {
        let when = self.switch.as_ref().filter(|_| !self.music.running.is_silent())?.when;
        let estimate = self.track().and_then(|track| track.frames_until(when)).unwrap_or(0.0);
        let switch = self.switch.as_mut()?;
        let frames = switch
            .frames_left
            .or((estimate < LATCH_FRAMES).then(|| (estimate - 1e-5).ceil() as usize))?;
        switch.frames_left = frames.checked_sub(BLOCK);
        (frames < BLOCK).then_some(frames)
    }

    fn make_switch(&mut self) {
        let Some(Switch { voice, fall, when, .. }) = self.switch.take() else { return };
        let is_ringing_out = |old: &Voice| when == When::End && old.is_one_shot();
        for old in self.music.voices.iter_mut().filter(|old| !is_ringing_out(old)) {
            old.change(Change::Stop { frames: fall });
        }
        if let Some(mut voice) = voice {
            voice.change(Change::Voices { intensity: self.intensity });
            if voice.is_sequel {
                self.steering.hand_to(&mut voice);
            } else {
                self.steering = Steering::new(voice.tempo());
            }
            self.status.track.store(voice.id, Relaxed);
            self.music.add(voice, &mut retire(&mut self.spent));
        }
    }
}

/// Sends a voice back to be freed. The queue has room for every voice that can exist.
fn retire(spent: &mut Producer<Box<Voice>>) -> impl FnMut(Box<Voice>) {
    |voice| drop(spent.push(voice))
}

impl fmt::Debug for Renderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Renderer").field("sample_rate", &self.sample_rate).finish_non_exhaustive()
    }
}
