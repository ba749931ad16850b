//! Plays many notes of one instrument at once, each with its envelope, exact to the frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use seedkiln_core::Seed;

use super::body::{Amplifier, Body};
use super::table::design;
use super::{Engine, Patch, velocity_gain};
use crate::dsp::smooth_step;
use crate::synth::BLOCK;

/// Past this many notes, the oldest is faded out to make room.
pub(crate) const MOST_SOUNDING: usize = 64;

/// Room for notes that are being faded out.
const SPARE_SLOTS: usize = 16;

const STEAL_SECONDS: f64 = 0.008;

/// A note to play.
#[derive(Clone, Copy)]
pub(crate) struct Strike {
    pub(crate) pitch: i32,
    pub(crate) velocity: f32,
    /// Frames until it is released.
    pub(crate) held: u64,
    pub(crate) seed: Seed,
}

#[derive(Clone)]
pub(crate) struct Pool {
    /// The sounding notes, oldest first, and then the free slots.
    slots: Vec<Slot>,
    sounding: usize,
    /// How many may sound, not counting those being faded out.
    room: usize,
    gains: Arc<BTreeMap<i32, f32>>,
    attack_frames: f32,
    release_frames: f32,
    steal_frames: f32,
    body: Body,
    amplifier: Option<Amplifier>,
}

/// A note's blocks are counted from its own start, so it sounds the same wherever it falls.
#[derive(Clone)]
struct Slot {
    engine: Box<dyn Engine>,
    block: [f32; BLOCK],
    /// How much of `block` has been played.
    read: usize,
    is_last_block: bool,
    gain: f32,
    /// Frames rendered, and the frames at which the release and any stealing begin.
    age: u64,
    released_at: u64,
    stolen_at: Option<u64>,
}

impl Pool {
    /// `overlap` is the most notes expected at once.
    pub(crate) fn new(patch: &Patch, pitches: &[i32], overlap: usize, seed: Seed) -> Self {
        let (engine, gains) = patch.build(pitches, seed);
        let (attack, release) = patch.envelope();
        let frames = |seconds: f64| (seconds * f64::from(patch.sample_rate)).max(1.0) as f32;
        let slot = Slot {
            engine,
            block: [0.0; BLOCK],
            read: BLOCK,
            is_last_block: true,
            gain: 0.0,
            age: 0,
            released_at: 0,
            stolen_at: None,
        };
        // A faster tempo at run time makes more notes overlap.
        let room = (overlap + overlap / 2 + 1).min(MOST_SOUNDING);
        Self {
            slots: vec![slot; room + SPARE_SLOTS.min(room)],
            room,
            sounding: 0,
            gains: Arc::new(gains),
            attack_frames: frames(attack),
            release_frames: frames(release),
            steal_frames: frames(STEAL_SECONDS),
            body: patch.body(),
            amplifier: design(patch.instrument)
                .is_overdriven
                .then(|| Amplifier::new(patch.sample_rate)),
        }
    }

    /// Starts a note at the next frame that [`write`](Self::write) renders.
    pub(crate) fn strike(&mut self, strike: Strike) {
        let sounding = &mut self.slots[..self.sounding];
        let kept = sounding.iter().filter(|slot| slot.stolen_at.is_none()).count();
        let mut must_steal = kept >= self.room;
        for slot in sounding.iter_mut().filter(|slot| slot.stolen_at.is_none()) {
            if std::mem::take(&mut must_steal) || slot.engine.is_choked_by(strike.pitch) {
                slot.stolen_at = Some(slot.age);
            }
        }
        if self.sounding == self.slots.len() {
            // Notes are coming faster than they can be faded; the one furthest gone gives way.
            self.free(self.slots.iter().position(|slot| slot.stolen_at.is_some()).unwrap_or(0));
        }
        let slot = &mut self.slots[self.sounding];
        self.sounding += 1;
        slot.engine.start(strike.pitch, strike.velocity, strike.seed);
        slot.gain = velocity_gain(strike.velocity) * self.gains.get(&strike.pitch).unwrap_or(&0.0);
        (slot.read, slot.is_last_block) = (BLOCK, false);
        (slot.age, slot.released_at, slot.stolen_at) = (0, strike.held, None);
    }

    /// Makes the notes that are still held last `factor` times as long from now.
    pub(crate) fn stretch(&mut self, factor: f64) {
        for slot in
            self.slots[..self.sounding].iter_mut().filter(|slot| slot.released_at > slot.age)
        {
            slot.released_at =
                slot.age + ((slot.released_at - slot.age) as f64 * factor).round() as u64;
        }
    }

    /// Writes the next frames, at most a block of them, over silence.
    pub(crate) fn write(&mut self, out: &mut [f32]) {
        dispatch!(Level::new(), _ => self.add_each_to(out));
    }

    /// Passes a block, once all of it is written, through what the notes share.
    pub(crate) fn finish(&mut self, block: &mut [f32; BLOCK]) {
        if let Some(amplifier) = &mut self.amplifier {
            amplifier.process(block);
        }
        self.body.process(block);
    }

    #[inline(always)]
    fn add_each_to(&mut self, out: &mut [f32]) {
        let mut at = 0;
        while at < self.sounding {
            let mut done = self.slots[at].play(out);
            if done < out.len() && !self.slots[at].is_last_block {
                self.render(at);
                done += self.slots[at].play(&mut out[done..]);
            }
            if done < out.len() {
                self.free(at);
            } else {
                at += 1;
            }
        }
    }

    fn free(&mut self, at: usize) {
        self.slots[at..self.sounding].rotate_left(1);
        self.sounding -= 1;
    }

    #[inline(always)]
    fn render(&mut self, at: usize) {
        let slot = &mut self.slots[at];
        slot.block = [0.0; BLOCK];
        slot.is_last_block = !slot.engine.render(&mut slot.block);
        slot.read = 0;

        let (age, block) = (slot.age, &mut slot.block);
        if (age as f32) < self.attack_frames {
            shape(block, age as f32, self.attack_frames, smooth_step);
        }
        let endings =
            [(Some(slot.released_at), self.release_frames), (slot.stolen_at, self.steal_frames)];
        for (start, frames) in endings {
            if let Some(start) = start.filter(|&start| start < age + BLOCK as u64) {
                let since = (age as i64 - start as i64) as f32;
                // Falls as an exponential does, but reaches zero.
                shape(block, since, frames, |x| {
                    let left = (1.0 - x).clamp(0.0, 1.0);
                    left * left * left
                });
                slot.is_last_block |= since + BLOCK as f32 >= frames;
            }
        }
        slot.age += BLOCK as u64;
    }
}

/// Multiplies a block by a curve that runs from 0 to 1 over `frames`, and is `since` frames old.
#[inline(always)]
fn shape(block: &mut [f32; BLOCK], since: f32, frames: f32, curve: impl Fn(f32) -> f32) {
    let per_frame = 1.0 / frames;
    for (at, sample) in block.iter_mut().enumerate() {
        *sample *= curve((since + at as i32 as f32) * per_frame);
    }
}

impl Slot {
    /// Adds what is left of its block, and says how many frames that was.
    #[inline(always)]
    fn play(&mut self, out: &mut [f32]) -> usize {
        let left = &self.block[self.read..];
        for (out, sample) in out.iter_mut().zip(left) {
            *out += sample * self.gain;
        }
        let count = left.len().min(out.len());
        self.read += count;
        count
    }
}
