//! A theme passed between winds, brass and strings, over ostinatos and timpani.

use super::*;
use crate::Instrument::{
    Brass, Choir, Clarinet, Drums, Flute, Harp, Piano, Pizzicato, Strings, UprightBass,
};

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 V2 B3 R2 I0",
        "i1 A2 B1 R3 i0 V2",
        "A2 V3 B1 R2 I1",
        "I0 A1 B2 R3 S2",
        "A3 B1 V2 S3 I0",
        "A2 I0 B2 R3 V1",
        "i2 A2 V2 B1 R3 i0",
        "A1 B2 S2 R3 I1",
    ],
    meters: &[FourFour, FourFour, FourFour, ThreeFour, SixEight],
    swing: Swing { chance: 0.0, amount: 0.0 },
    major_themes: &[
        "1 b7 1 b7",
        "1 4p 1 Vs,V",
        "1 5i 6 4,V",
        "1 1 b6 b7",
        "1 b3 4 V",
        "1 6 D V",
        "1 2p 4p V",
        "1 3 4,4m V",
        "1 1 1 b7",
        "1 4 4 Vs,V",
    ],
    minor_themes: &[
        "1 6 3 7",
        "1 1 6 V",
        "1 4p 1 V",
        "1 7i 3 Vs,V",
        "1 6m 1 V",
        "1 D 4 V",
        "1 6 1 6",
        "1 1 b2 b2",
        "1 6 6 V",
    ],
    closes: &["b6,b7 1", "Vs,V 1", "4,V 1", "4m 1", "c 1", "2i,V 1"],
    bridges: &["4 5 3 6", "6 4 1i 5", "b6 b3 b7 4", "4 1i D 5", "6 3 4 Vs,V"],
    vamps: 0.1,
    modulates: 0.6,
    colors: &[Triads, Triads, Triads, Ninths],
    habits: Habits { pace: -0.05, leaps: 0.85, rests: 0.2, ties: 0.2, pickups: 0.75 },
    figures: Figures {
        chords: &[
            "x--- ---- ---- ----",
            "x--- ---- ---- ----",
            "x--- ---- x--- ----",
            "x--- ---- ---- x-m-",
            "x-.. m-m- x-.. m-m-",
            "x-.. ..x- .... x-..",
            "x-mm x-.. x-mm x-..",
            "x-m- m-x- m-m- x-m-",
        ],
        arpeggios: &[
            "a--- b--- c--- d---",
            "a-b- c-d- e--- ----",
            "a-b- c-d- e-d- c-b-",
            "a-c- b-c- a-c- b-c-",
            "c-a- a-c- a-a- d-a-",
            "abcd e--- .... ....",
            "a-aa c-a- a-aa d-c-",
            "abcb abcb abcb abcd",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- ---- 1--- ----",
            "1--- ---- ---- 5---",
            "1--- --1- 1--- ----",
            "1-.. 1-.. 1-.. 1-..",
            "1--- --1- ---- 5---",
            "1-.. 5-.. 8-.. 5-..",
            "1-.. 1-1- 1-.. 5-..",
            "1-11 1-.. 1-11 5-..",
            "1-1- 1-1- 1-1- 1-1-",
        ],
        kicks: &[
            "x... .... .... ....",
            "x... .... x... ....",
            "x... ..m. x... ....",
            "x... ..x. .... x...",
            "x... x... x... x...",
            "x..m x... x..m x...",
        ],
        backbeats: &[
            ".... .... .... ....",
            ".... .... .... m.m.",
            ".... m... .... m.mm",
            "m... m.mm m... m.m.",
            "m.mm x... m.mm x.m.",
            "m.mm m.m. m.mm x.mm",
        ],
        ticks: &[],
    },
    kit: Some(Kit {
        low: "low-tom",
        backs: ["snare", "snare"],
        ticks: ["ride", "ride"],
        fill: ["snare", "snare", "low-tom"],
        is_constant: false,
        has_timpani: true,
    }),
    lowest_bass: 33,
    reverb: 0.65,
    has_drone: false,
    players,
};

fn players() -> Players {
    let bowed = |gain| on(Strings, gain).attack(0.05).release(0.3);
    Players {
        leads: vec![
            on(Brass, 0.16),
            bowed(0.165),
            on(Flute, 0.165),
            on(Clarinet, 0.16),
            on(Brass, 0.16),
        ],
        chords: vec![
            bowed(0.08).pan(-0.4),
            bowed(0.08).pan(-0.4),
            on(Brass, 0.07).brightness(0.3).pan(0.4),
            on(Choir, 0.075).attack(0.08).pan(-0.3),
        ],
        arpeggios: [Harp, Pizzicato, Harp, Piano]
            .map(|instrument| on(instrument, 0.115).release(0.4).pan(0.55))
            .into(),
        basses: vec![bowed(0.14).pan(0.2), bowed(0.14).pan(0.2), on(UprightBass, 0.16).pan(0.2)],
        counters: vec![on(Brass, 0.1).brightness(0.25).pan(-0.5), on(Clarinet, 0.1).pan(-0.5)],
        pads: vec![held(Choir, 0.07), held(Strings, 0.07), held(Brass, 0.055)],
        drums: on(Drums, 0.11),
    }
}
