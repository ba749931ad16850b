//! One piano. The left hand breaks or strides through the chords; the right has the tune.

use super::*;
use crate::Instrument::{Drums, Piano};

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 V2 B3 R2 I0",
        "i0 A1 V2 B3 R1 i0",
        "A2 B1 R3 S2 I0",
        "A1 A2 B2 R3 I1",
        "A2 V3 I0 B1 R2",
        "A3 B1 V2 I0 R3",
        "I0 A2 B3 R1 V2",
        "A2 S1 B3 R2 i0 i1",
    ],
    meters: &[FourFour, FourFour, FourFour, ThreeFour],
    swing: Swing { chance: 0.2, amount: 0.8 },
    major_themes: &[
        "1 5i 6 4,V",
        "1 6 2 V",
        "1 D 6 4,V",
        "1 1,D 4 4m",
        "1 4p 1 V",
        "1 3 4 Vs,V",
        "1 1 D V",
        "1 4 4m V",
        "1,5i 6,3 4,1i 2,V",
        "1 1 2 2,V",
    ],
    minor_themes: &[
        "1 4 7 3",
        "1 6 4 V",
        "1 Vi 1 4,V",
        "1 D 4 V",
        "1 7 6 V",
        "1 1 4i Vs,V",
        "1 4p 1 4p",
        "1 6 6 V",
    ],
    closes: &["2,V 1", "Vs,V 1", "4,4m 1", "V 1", "4,V 1", "b2i,V 1"],
    bridges: &["4 5 3 6", "6 3 4 1i", "2 5 1,D 4", "4 4m 1i D,2", "6 D 5 5"],
    vamps: 0.1,
    modulates: 0.45,
    colors: &[Triads, Triads, Sevenths, Ninths],
    habits: Habits { pace: 0.08, leaps: 0.7, rests: 0.3, ties: 0.25, pickups: 0.7 },
    figures: Figures {
        chords: &[
            "m--- ---- ---- ----",
            "m--- ---- ---- ----",
            "m--- ---- m--- ----",
            ".... m--- ---- m---",
            ".... x-.. .... x-..",
            "..m- ..m- ..m- ..m-",
            "m--- ---- ----",
            "m--- ---- ----",
            ".... m--- m---",
            ".... x-.. m-..",
        ],
        arpeggios: &[
            ".... .... .... b---",
            ".... .... ..a- b---",
            ".... ..a- ---- ..b-",
            "..a- b--- ..a- b---",
            "..a- b-a- ..a- b-c-",
            "..a- b-c- ..c- b-a-",
        ],
        basses: &[
            "1--- 5--- 8--- ----",
            "1-5- 8--- T--- ----",
            "1--- 5--- T--- 5---",
            "1-5- 8-T- W--- T---",
            "1-5- 8-5- T-5- 8-5-",
            "1--- --5- 8--- 5---",
            "1--- .... 5--- ....",
            "1--- ..8- 5--- ..8-",
            "1-.. 8-.. 5-.. 8-..",
            "1-8- 5-8- 1-8- 5-8-",
            "1-3- 5-6- 8-6- 5-3-",
            "1--- 5--- T---",
            "1-5- 8--- T---",
            "1-5- 8-T- 8-5-",
            "1--- ---- ----",
            "1--- .... 5---",
            "1-.. 8-.. 5-..",
        ],
        kicks: &[],
        backbeats: &[],
        ticks: &[],
    },
    kit: None,
    lowest_bass: 36,
    reverb: 0.5,
    has_drone: false,
    players,
};

fn players() -> Players {
    // The long releases stand for the pedal.
    let hand = |gain, release, pan| vec![on(Piano, gain).release(release).pan(pan)];
    Players {
        leads: hand(0.18, 0.35, 0.15),
        chords: hand(0.09, 0.3, -0.1),
        arpeggios: hand(0.1, 0.5, 0.3),
        basses: hand(0.14, 0.6, -0.3),
        counters: hand(0.11, 0.3, 0.0),
        drums: on(Drums, 0.1),
    }
}
