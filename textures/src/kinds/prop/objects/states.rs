//! The size and the states of each object.

use super::Object;
use crate::PropType;
use crate::draw::prelude::Clip;

/// One tag of an object's sheet.
pub(super) struct State {
    tag: &'static str,
    /// The figure's `pose` in each frame.
    pub(super) poses: &'static [u8],
    plays_once: bool,
    /// How many times as fast as `fps` it runs.
    pace: f64,
}

impl State {
    pub(super) fn clip(&self, fps: f64) -> Clip {
        let clip = Clip::looping(self.tag, self.poses.len() as u32, fps * self.pace);
        Clip { plays_once: self.plays_once, ..clip }
    }
}

const QUICK: f64 = 2.0;
const FOOT: [f64; 2] = [0.5, 1.0];
const MIDDLE: [f64; 2] = [0.5, 0.5];

const fn looping(tag: &'static str, poses: &'static [u8]) -> State {
    State { tag, poses, plays_once: false, pace: 1.0 }
}

const fn once(tag: &'static str, poses: &'static [u8]) -> State {
    State { tag, poses, plays_once: true, pace: QUICK }
}

const STILL: &[State] = &[looping("still", &[0])];
const OPENS: &[State] =
    &[looping("closed", &[0]), once("open", &[1, 2, 3]), once("close", &[2, 1, 0])];
const SWITCHES: &[State] = &[looping("off", &[0]), once("on", &[1, 2])];
const SINKS: &[State] = &[
    looping("up", &[0]),
    once("lower", &[1, 2, 3]),
    looping("down", &[3]),
    once("raise", &[2, 1, 0]),
];
const SPINS: &[State] = &[State { pace: QUICK, ..looping("spin", &[0, 1, 2, 3]) }];
const BOUNCES: &[State] = &[looping("still", &[0]), once("bounce", &[1, 2, 3, 0])];
const BURNS: &[State] = &[looping("on", &[0, 1, 2, 3]), looping("off", &[4])];
const SHINES: &[State] = &[looping("on", &[0]), looping("off", &[1])];
const BREAKS: &[State] = &[looping("still", &[0]), once("break", &[1, 2, 3, 4])];
const FLUTTERS: &[State] = &[looping("flutter", &[0, 1, 2, 3])];
const SWIRLS: &[State] = &[looping("swirl", &[0, 1, 2, 3, 4, 5])];
const GROWS: &[State] = &[
    looping("sown", &[0]),
    looping("sprout", &[1]),
    looping("growing", &[2]),
    looping("ripe", &[3]),
];

pub(in crate::kinds::prop) fn of(kind: PropType) -> Object {
    use PropType::*;
    let tiles = match kind {
        Lamp | Flag | Column | Statue | Bed | Cactus => [1, 2],
        Portal | Well | Table | Shelf => [2, 2],
        Palm | DeadTree => [3, 3],
        _ => [1, 1],
    };
    let states = match kind {
        Chest | Door | Gate => OPENS,
        Lever | Button => SWITCHES,
        Spikes => SINKS,
        Saw => SPINS,
        Spring => BOUNCES,
        Torch | Campfire => BURNS,
        Lamp => SHINES,
        Crate | Barrel | Pot => BREAKS,
        Flag => FLUTTERS,
        Portal => SWIRLS,
        Crop => GROWS,
        _ => STILL,
    };
    Object { tiles, states, pivot: if kind == Saw { MIDDLE } else { FOOT } }
}
