//! Slow chords that hang over a drone, and a tune with room in it.

use super::*;
use crate::Instrument::{
    Bass, Bell, Choir, Drums, ElectricPiano, Flute, Harp, Keys, Marimba, Pad, Piano, Pluck, Strings,
};

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 V2 B3 R2 I0",
        "i0 A1 B2 R3 i0 V2",
        "A2 I0 B3 R1 V2",
        "A2 B1 V3 I0 R2",
        "I0 A2 V1 B3 R2",
        "A1 B3 I0 R2 S1",
        "A2 S1 B2 R3 I0",
        "A3 V1 I0 B2 R2",
    ],
    meters: &[FourFour],
    swing: Swing { chance: 0.0, amount: 0.0 },
    major_themes: &[
        "1 1 4 4",
        "1 4p 1 4p",
        "1 6 4 5s",
        "1 2p 1 c",
        "1 3 4 4m",
        "1 1 6 4",
        "1 5i 6 4",
        "1 4 4 c",
        "1 1 1 4",
        "1 b7 4i 4",
    ],
    minor_themes: &[
        "1 1 6 6",
        "1 4p 1 4p",
        "1 6 3 7",
        "1 7p 1 c",
        "1 3 4 4",
        "1 1 4 6",
        "1 5 6 6",
        "1 6 6 c",
        "1 1 1 7",
    ],
    closes: &["4 1", "c 1", "4p 1", "5s 1", "4,4m 1", "1 1"],
    bridges: &["4 4 6 5", "6 4 6 5s", "4 5 3 6", "2 6 4 4", "b6 b7 b6 b7"],
    vamps: 0.35,
    modulates: 0.0,
    colors: &[Triads, Ninths, Ninths, Sevenths],
    habits: Habits { pace: 0.0, leaps: 0.6, rests: 0.35, ties: 0.25, pickups: 0.3 },
    figures: Figures {
        chords: &["x--- ---- ---- ----"],
        arpeggios: &[
            "a--- ---- c--- ----",
            ".... b--- ---- c---",
            "a--- b--- c--- ----",
            "a--- c--- b--- d---",
            "a-b- c--- ---- ..d-",
            "..a- b-c- d--- ----",
            "a--- --b- ---- c---",
            "a-c- d--- b-c- ----",
            "a-b- c-d- c--- b---",
            "a-b- c-a- b-c- d-c-",
            "a-c- b-d- a-c- b-d-",
            "a-b- c-d- e-d- c-b-",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- ---- 1--- ----",
            "1--- ---- --5- ----",
            "1--- --1- ---- ----",
            "1--- 8--- ---- ----",
            "1--- ---- ---- 5---",
            "1-5- ---- ---- ----",
            "1--- --1- ---- 5---",
            "1--- ---- 5--- 8---",
            "1--- --1- --1- ----",
            "1--- 1--- 1--- 1---",
        ],
        kicks: &[
            "x... .... .... ....",
            "x... .... ..m. ....",
            "x... ..m. .... ....",
            "x.m. .... .... ....",
            "x... .... x... ....",
            "x... ..x. ..x. ....",
            "x... ..x. x... ....",
        ],
        backbeats: &[
            ".... .... .... ....",
            ".... .... .... m...",
            ".... .... x... ....",
            ".... .... x... ..m.",
            ".... x... .... x...",
        ],
        ticks: &[
            ".... x... .... x...",
            "..x. .... ..x. ....",
            "..x. ..x. ..x. ..x.",
            "x.x. x.x. x.x. x.x.",
        ],
    },
    kit: Some(Kit {
        low: "frame",
        backs: ["rim", "rim"],
        ticks: ["shaker", "shaker"],
        fill: ["shaker", "tom", "low-tom"],
        is_constant: false,
        has_timpani: false,
    }),
    lowest_bass: 33,
    reverb: 0.78,
    has_drone: true,
    players,
};

fn players() -> Players {
    let lead = |instrument| on(instrument, 0.13).echo(0.28);
    let wash = |instrument| on(instrument, 0.055).attack(0.45).release(1.0).chorus(0.6);
    let sparkle = |instrument| on(instrument, 0.115).release(0.9).echo(0.3).pan(-0.35);
    Players {
        leads: [Keys, Bell, Flute, ElectricPiano, Piano].map(lead).into(),
        chords: [Pad, Pad, Choir, Strings].map(wash).into(),
        arpeggios: [Pluck, Keys, Harp, Marimba].map(sparkle).into(),
        basses: vec![on(Bass, 0.135).brightness(0.2).attack(0.04).release(0.3)],
        counters: vec![on(Strings, 0.08).pan(0.4), on(Flute, 0.08).pan(0.4)],
        pads: vec![held(Choir, 0.06), held(Strings, 0.045)],
        drums: on(Drums, 0.19),
    }
}
