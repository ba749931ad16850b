//! Bouncing basses, quick arpeggios and a hook, on the pulse waves and FM of old consoles.

use super::*;
use crate::Instrument::{Bass, Bell, Chip, Drums, ElectricPiano, Lead, Organ};
use crate::Wave;

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 V2 B3 R2 I0",
        "i1 A2 V2 B3 R2 i0",
        "A2 B1 R3 S2 I0",
        "A2 V3 I0 B2 R3",
        "A3 B2 I0 V2 R3",
        "i0 A2 B2 S3 R1 i2",
        "A2 A3 B1 R2 I1",
        "A1 B2 R2 B3 I0",
    ],
    meters: &[FourFour],
    swing: Swing { chance: 0.35, amount: 0.9 },
    major_themes: &[
        "1 5 6 4",
        "1 6 4 V",
        "1 4 1 V",
        "1 b7 1 b7",
        "1 D 6 4,V",
        "1 1 4 V",
        "1,4 1,5 6,4 V",
        "1 3 4 4m",
        "1 1 b6 b7",
        "1 6 D V",
        "1 4 4 V",
        "1 1 1 V",
    ],
    minor_themes: &[
        "1 6 7 V",
        "1 7 1 7",
        "1 1 6 7",
        "1 4 1 V",
        "1 3 7 4",
        "1,7 6,7 1,7 6,V",
        "1 D 4 V",
        "1 6 6 c",
        "1 1 1 c",
    ],
    closes: &["4,V 1", "b6,b7 1", "V 1", "2,V 1", "c 1", "4,4m 1"],
    bridges: &["4 5 3 6", "6 4 1 5", "4 4m 1 D,4", "b6 b7 1 1", "4 1i D 5", "2 5 1,D 4"],
    vamps: 0.25,
    modulates: 0.5,
    colors: &[Triads, Triads, Triads, Sevenths],
    habits: Habits { pace: 0.0, leaps: 0.75, rests: 0.35, ties: 0.45, pickups: 0.6 },
    figures: Figures {
        chords: &[
            "x--- ---- ---- ----",
            "x--- ---- x--- ----",
            "x--- --x- ---- ....",
            ".... x--. .... x--.",
            "x-.. ..x- .... x-..",
            "..x- .... ..x- x-..",
            "..x- ..x- ..x- ..x-",
            "x-.x -.x- ..x- x-..",
        ],
        arpeggios: &[
            "a--- b--- c--- b---",
            "a-b- c--- a-b- c---",
            "a-c- b-c- a-c- b-c-",
            "a-b- c-d- c-b- a-b-",
            "d-c- b-a- d-c- b-a-",
            "a-b- c-a- b-c- a-c-",
            "abc. abc. abc. abc.",
            "abcd abcd abcd abcd",
            "abcb abcb abcb abcb",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- ---- 5--- ----",
            "1--- --1- 5--- ----",
            "1--- 5--- 1--- 5---",
            "1-.. ..1- 5-.. 8-..",
            "1-.. 3-.. 5-.. 3-..",
            "1-1- ..1- ..1- 5-..",
            "1-.. 1-5- ..5- 8-5-",
            "1--3 --5- 1--3 --5-",
            "1-8- ..8- 1-8- ..8-",
            "1-8- 1-8- 1-8- 1-8-",
            "1-1- 5-1- ..1- 5-8-",
        ],
        kicks: &[
            "x... .... .... ....",
            "x... .... x... ....",
            "x... ..x. .... ....",
            "x... ..x. x... ....",
            "x... .... x.x. ....",
            "x... ..x. ..x. ....",
            "x.x. .... x... ....",
            "x... x... x... x...",
            "x.x. ..x. ..x. ....",
            "x..x ..x. x... ..x.",
        ],
        backbeats: &[
            ".... .... x... ....",
            ".... .... .... x...",
            ".... x... .... x...",
            ".... x... .... x...",
            ".... x... .... x.m.",
            ".... x..m .m.. x...",
        ],
        ticks: &[
            "x... x... x... x...",
            "..x. ..x. ..x. ..x.",
            "x.x. x.x. x.x. x.x.",
            "x.xx x.x. x.xx x.x.",
        ],
    },
    kit: Some(Kit {
        low: "kick",
        backs: ["snare", "snare"],
        ticks: ["hat", "hat"],
        fill: ["snare", "high-tom", "low-tom"],
        is_constant: false,
        has_timpani: false,
    }),
    lowest_bass: 33,
    reverb: 0.33,
    has_drone: false,
    players,
};

fn players() -> Players {
    let wave = |wave, gain| Voice::default().wave(wave).gain(gain).staccato(0.12);
    let leads = [
        on(Chip, 0.16),
        on(Chip, 0.16).brightness(0.25),
        on(Lead, 0.145),
        wave(Wave::Square, 0.04).lowpass(4500.0),
    ];
    let arpeggio =
        |instrument| on(instrument, 0.1).brightness(0.3).staccato(0.4).release(0.08).pan(-0.4);
    Players {
        leads: leads.map(|voice| voice.staccato(0.1).echo(0.2)).into(),
        chords: vec![
            wave(Wave::Square, 0.02).lowpass(3000.0).pan(0.4),
            on(Organ, 0.07).pan(0.4),
            on(ElectricPiano, 0.08).release(0.06).pan(0.4),
        ],
        arpeggios: [Chip, Chip, Bell].map(arpeggio).into(),
        basses: vec![
            wave(Wave::Triangle, 0.075),
            wave(Wave::Triangle, 0.075),
            on(Bass, 0.15).staccato(0.2),
        ],
        counters: vec![wave(Wave::Triangle, 0.04).pan(0.3)],
        pads: vec![held(Lead, 0.04).brightness(0.25)],
        drums: on(Drums, 0.19).brightness(0.4).crush(0.35),
    }
}
