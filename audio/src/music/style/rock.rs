//! Guitar and bass play one riff, in power chords, under a lead and over a hard backbeat.

use super::*;
use crate::Instrument::{Bass, Choir, Drums, ElectricGuitar, Guitar, Lead, Organ, Piano, Strings};

pub(super) const STYLE: Style = Style {
    forms: &[
        "i2 A1 V2 B3 R2 i0",
        "A2 B3 S2 R3 I1",
        "A1 A2 B3 I0 R3",
        "I2 A1 B2 R3 S2",
        "A2 V1 B3 i0 S2 i2",
        "A3 B1 R2 S3 I0",
        "i0 A2 B2 i1 R3 S2",
        "A2 I1 B2 R3 S3",
    ],
    meters: &[FourFour],
    swing: Swing { chance: 0.12, amount: 0.9 },
    major_themes: &[
        "1 b7 4 4",
        "1 5 6 4",
        "1 1 4 5",
        "1 4 1 5",
        "1 b3 4 b6,b7",
        "1 1 1 b7,4",
        "1 4 1 4",
        "1 1 b7 b7",
        "1 4 4 5",
    ],
    minor_themes: &[
        "1 1 6 7",
        "1 3 4 6,7",
        "1 7 6 V",
        "1 b2 1 b2",
        "1 1 1 3,4",
        "1 6 1 V",
        "1 1 4 4",
        "1,3 4 1,3 7",
        "1 6 6 7",
        "1 1,b2 1 7",
    ],
    closes: &["b6,b7 1", "4,5 1", "c 1", "b7 1", "1 1"],
    bridges: &["4 4 1 5", "6 7 1 1", "6 4 1 5", "4 b6 b7 b7", "6 3 7 4"],
    vamps: 0.5,
    modulates: 0.4,
    colors: &[Triads],
    habits: Habits { pace: -0.12, leaps: 0.6, rests: 0.45, ties: 0.65, pickups: 0.4 },
    figures: Figures {
        chords: &[],
        arpeggios: &[
            "a--- ---- c--- ----",
            "a--- b--- c--- b---",
            "a-b- c--- a-b- c---",
            "c-b- a-c- b-a- c-b-",
            "a-c- b-c- a-c- d-c-",
            "c--- --b- ---- a---",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- --1- ---- ----",
            "1--- ..1- 1--- ....",
            "1--- 1--- 1--- 1-5-",
            "1-.. 1-.. ..1- 3-4-",
            "1-1- 1-1- 1-1- 1-1-",
            "1-1- ..1- ..1- 4-3-",
            "1--1 --1- 1-.. 3-1-",
            "1-1- 3-1- 1-4- 1-3-",
            "1-11 1-.. 1-11 3-4-",
            "1--1 --1- -1-- 4-3-",
            "1-11 1-11 1-11 5-4-",
            "11.1 1.1. 11.1 3-2-",
        ],
        kicks: &[
            "x... .... x... ....",
            "x... ..x. .... ....",
            "x... .... x.x. ....",
            "x... ..x. x... ....",
            "x.x. .... x.x. ....",
            "x.x. ..x. ..x. ....",
            "x..x ..x. x... ..x.",
            "x.x. x.x. x.x. x.x.",
            "x.xx .... x.xx ....",
            "x..x ..x. .x.. ..x.",
        ],
        backbeats: &[
            ".... .... x... ....",
            ".... x... .... x...",
            ".... x... .... x...",
            ".... x... .... x.m.",
            ".... x... .... x...",
            "x... x... x... x...",
        ],
        ticks: &["x... x... x... x...", "x.x. x.x. x.x. x.x.", "x.x. x.x. x.x. x.x."],
    },
    kit: Some(Kit {
        low: "kick",
        backs: ["snare", "snare"],
        ticks: ["hat", "ride"],
        fill: ["snare", "high-tom", "low-tom"],
        is_constant: true,
        has_timpani: false,
    }),
    lowest_bass: 31,
    reverb: 0.32,
    has_drone: false,
    players,
};

fn players() -> Players {
    Players {
        leads: [ElectricGuitar, ElectricGuitar, ElectricGuitar, Lead, Organ]
            .map(|instrument| on(instrument, 0.18).echo(0.15))
            .into(),
        chords: vec![
            on(ElectricGuitar, 0.15).brightness(0.4).staccato(0.15).release(0.05).pan(-0.55),
        ],
        arpeggios: [Guitar, Organ, Piano, ElectricGuitar]
            .map(|instrument| on(instrument, 0.085).release(0.15).pan(0.55))
            .into(),
        basses: vec![on(Bass, 0.16).brightness(0.35).staccato(0.1)],
        counters: [Organ, Strings, Choir].map(|instrument| on(instrument, 0.09).pan(0.4)).into(),
        pads: vec![held(Organ, 0.05), held(Strings, 0.06), held(Choir, 0.06)],
        drums: on(Drums, 0.18).brightness(0.4),
    }
}
