//! The sounds that are playing, and the groups that they play in.

use std::sync::Arc;
use std::time::Duration;

use super::{Shot, When};
use crate::Source;
use crate::dsp::ramp::Ramp;
use crate::dsp::resample::{Kernels, Resampler};
use crate::dsp::{pan_gains, sine};
use crate::synth::{BLOCK, Block, Control, SILENCE};

/// A stolen voice fades over this many blocks.
const STEAL_BLOCKS: usize = 4;

/// A layer that is switched while its track plays still fades over this many frames.
const SHORTEST_LAYER_FADE: u32 = 480;

/// Each block can steal every audible voice, and those take some blocks to go.
pub(super) const fn room_for(voices: usize) -> usize {
    voices * (STEAL_BLOCKS + 2)
}

/// A change to one voice.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Shot { shot: Shot, frames: u32 },
    Stop { frames: u32 },
    Layer { index: usize, gain: f32, frames: u32 },
    Tempo { tempo: f32, frames: u32 },
    Voices { intensity: f32 },
    Intensity { intensity: f64, duration: Duration },
}

pub(super) struct Voice {
    pub(super) id: u64,
    /// Whether it carries on from the track before, as if the two were one.
    pub(super) is_sequel: bool,
    reader: Resampler<Source>,
    /// The source's rate over the mixer's.
    rate_ratio: f64,
    pitch_ratio: Ramp,
    sides: [Ramp; 2],
    /// From 0 to 1, before the equal-power curve.
    presence: Ramp,
    tempo: Ramp,
    has_sounded: bool,
    is_stolen: bool,
}

impl Voice {
    pub(super) fn new(
        source: Source,
        kernels: Arc<Kernels>,
        rate_ratio: f64,
        shot: Shot,
        rise: u32,
    ) -> Self {
        let mut presence = Ramp::at(0.0);
        presence.glide(1.0, rise);
        Self {
            id: 0,
            is_sequel: false,
            rate_ratio,
            pitch_ratio: Ramp::at(shot.speed() as f32),
            sides: side_gains(shot).map(Ramp::at),
            presence,
            tempo: Ramp::at(source.tempo().unwrap_or(0.0) as f32),
            has_sounded: false,
            is_stolen: false,
            reader: Resampler::new(source, kernels),
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        match change {
            Change::Shot { shot, frames } => {
                self.pitch_ratio.glide(shot.speed() as f32, frames);
                self.sides
                    .iter_mut()
                    .zip(side_gains(shot))
                    .for_each(|(side, gain)| side.glide(gain, frames));
            }
            Change::Stop { frames }
                if !self.is_leaving() || frames < self.presence.frames_left() =>
            {
                self.presence.glide(0.0, if self.has_sounded { frames } else { 0 });
            }
            Change::Stop { .. } => {}
            Change::Layer { index, gain, frames } => {
                let frames =
                    if self.has_sounded { frames.max(SHORTEST_LAYER_FADE) } else { frames };
                let frames = (f64::from(frames) * self.rate_ratio) as u32;
                self.reader.stream.control(Control::Layer { index, gain, frames });
            }
            Change::Intensity { intensity, duration } => {
                self.reader.stream.set_intensity(intensity, duration)
            }
            Change::Voices { intensity } => {
                self.reader
                    .stream
                    .control(Control::Voices { intensity, waits_for_bar: self.has_sounded });
            }
            Change::Tempo { tempo, frames } => self.tempo.glide(tempo, frames.max(1)),
        }
    }

    pub(super) fn tempo(&self) -> Ramp {
        self.tempo
    }

    pub(super) fn take_tempo(&mut self, tempo: Ramp) {
        if tempo.value() != self.tempo.value() {
            self.reader.stream.control(Control::Tempo(tempo.value().into()));
        }
        self.tempo = tempo;
    }

    pub(super) fn is_one_shot(&self) -> bool {
        self.reader.stream.loop_frames().is_none()
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.presence.target() == 0.0
    }

    /// The beat that is about to be played.
    pub(super) fn beat(&self) -> Option<f64> {
        let (position, unread) = self.reader.stream.position()?;
        let beat =
            position.beat - (unread as f64 + self.reader.frames_ahead()) / position.frames_per_beat;
        // Just after the synth has gone round its loop, the loop's end is still to be played.
        let has_wrapped = beat < 0.0 && position.part_start == 0.0;
        Some(position.part_start + beat + if has_wrapped { position.part_beats } else { 0.0 })
    }

    /// Mixer frames until `when`; `None` if the voice has no beats.
    pub(super) fn frames_until(&self, when: When) -> Option<f64> {
        let beats = match when {
            When::Now => return None,
            When::NextBeat => 1.0,
            When::End => f64::INFINITY,
            When::NextBar => self.reader.stream.beats_per_bar()?,
        };
        let (position, unread) = self.reader.stream.position()?;
        Some(
            (position.frames_to_next(beats) + unread as f64 + self.reader.frames_ahead())
                / self.rate_ratio,
        )
    }

    fn add_to(&mut self, mix: &mut Block, frames: std::ops::Range<usize>) {
        let count = frames.len();
        if self.tempo.frames_left() > 0 {
            self.tempo.advance(count);
            self.reader.stream.control(Control::Tempo(self.tempo.value().into()));
        }
        let mut block = SILENCE;
        let [left, right] = block.each_mut().map(|side| &mut side[..count]);
        self.reader.read(self.rate_ratio * f64::from(self.pitch_ratio.value()), left, right);
        self.pitch_ratio.advance(count);
        self.has_sounded = true;

        let mut sides = [left, right];
        if self.presence.frames_left() > 0 || self.is_leaving() {
            self.presence.scale(&mut sides, |presence| sine(presence / 4.0));
        }
        for ((samples, gain), mix) in sides.into_iter().zip(&mut self.sides).zip(mix) {
            gain.scale(&mut [&mut *samples], |gain| gain);
            mix[frames.clone()].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += *sample);
        }
    }
}

fn side_gains(shot: Shot) -> [f32; 2] {
    pan_gains(shot.pan).map(|side| side * shot.gain as f32)
}

/// The voices of one bus, oldest first.
pub(super) struct Group {
    #[allow(clippy::vec_box, reason = "voices are allocated and freed on the game's thread")]
    pub(super) voices: Vec<Box<Voice>>,
    most: usize,
    pub(super) gain: Ramp,
    /// 0 when paused.
    pub(super) running: Ramp,
}

impl Group {
    pub(super) fn new(most: usize) -> Self {
        Self {
            voices: Vec::with_capacity(room_for(most)),
            most,
            gain: Ramp::at(1.0),
            running: Ramp::at(1.0),
        }
    }

    /// Adds a voice. If that makes too many, the one that will be least missed is faded out.
    pub(super) fn add(&mut self, voice: Box<Voice>, retire: &mut impl FnMut(Box<Voice>)) {
        self.remove_spent(retire);
        let is_paused = self.running.is_silent();
        if self.voices.iter().filter(|voice| !voice.is_stolen).count() >= self.most {
            let kept = self.voices.iter_mut().filter(|voice| !voice.is_stolen);
            let worth = |voice: &&mut Box<Voice>| {
                (!voice.is_leaving(), voice.reader.stream.loop_frames().is_some())
            };
            if let Some(victim) = kept.min_by_key(worth) {
                victim.is_stolen = true;
                victim.change(Change::Stop {
                    frames: if is_paused { 0 } else { (STEAL_BLOCKS * BLOCK) as u32 },
                });
            }
        }
        if self.voices.len() == self.voices.capacity() {
            retire(self.voices.remove(0));
        }
        self.voices.push(voice);
    }

    /// Adds some frames of every voice to `mix`, unless the bus is paused.
    pub(super) fn add_voices_to(&mut self, mix: &mut Block, frames: std::ops::Range<usize>) {
        if !self.running.is_silent() && !frames.is_empty() {
            self.voices.iter_mut().for_each(|voice| voice.add_to(mix, frames.clone()));
        }
    }

    /// Applies the bus's gain to a block of its voices.
    pub(super) fn finish(&mut self, mix: &mut Block, retire: &mut impl FnMut(Box<Voice>)) {
        let mut sides = mix.each_mut().map(|side| &mut side[..]);
        self.gain.scale(&mut sides, |gain| gain);
        self.running.scale(&mut sides, |gain| gain);
        self.remove_spent(retire);
    }

    fn remove_spent(&mut self, retire: &mut impl FnMut(Box<Voice>)) {
        // While paused, a voice that is on its way out need not be heard again.
        let is_paused = self.running.is_silent();
        let is_spent = |voice: &mut Box<Voice>| {
            voice.presence.is_silent()
                || voice.reader.is_finished()
                || (is_paused && voice.is_leaving())
        };
        self.voices.extract_if(.., is_spent).for_each(retire);
    }
}
