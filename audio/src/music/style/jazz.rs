//! A small combo: sevenths that fall by fifths, a walking bass and a swung ride.

use super::*;
use crate::Instrument::{
    Brass, Clarinet, Drums, ElectricPiano, Flute, Guitar, Marimba, Organ, Piano, UprightBass,
};

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 A2 B2 R3 S2",
        "A2 V2 B3 S1 R2",
        "i1 A2 B2 S3 R2 i0",
        "A1 S2 S3 R2 I1",
        "A2 B1 R2 S3 I0",
        "A3 B2 I1 R2 S3",
        "i0 A1 V2 B3 R2 i1",
    ],
    meters: &[FourFour],
    swing: Swing { chance: 1.0, amount: 1.0 },
    major_themes: &[
        "1 6 2 V",
        "1,6 2,V 3,D 2,V",
        "1 D 2 V",
        "1 1,D 4 4m",
        "1 4 3,D 2,V",
        "1 1 D V",
        "1 D 6 2,V",
        "1 2,V 1 2,V",
        "1 1 2 2,b2",
    ],
    minor_themes: &[
        "1 4 7 3",
        "1 1 4 V",
        "1 D 4 6,V",
        "1,6 4,V 1,6 4,V",
        "1 4 1 V",
        "1 4,D 3 6,V",
        "1 1 6 V",
        "1 4 4 V",
    ],
    closes: &["2,V 1", "2,D 1", "4,4m 1", "2,b2 1", "D 1"],
    bridges: &["4 4m 3,D 2", "2 5 1 D,4", "6 D 2 5", "3 D 2 5", "4 D 3 6"],
    vamps: 0.1,
    modulates: 0.5,
    colors: &[Sevenths],
    habits: Habits { pace: 0.15, leaps: 0.7, rests: 0.65, ties: 0.8, pickups: 0.6 },
    figures: Figures {
        chords: &[
            "x--- ---- ---- ----",
            "x--- --m- ---- ....",
            "x--. ..x- .... ....",
            "..x- .... x--. ....",
            ".... x-.. ..x- ....",
            "x-.. ..x- .... m-..",
            "..x- ..m- .... x-..",
            "m-.. x-.. m-.. x-..",
        ],
        arpeggios: &[
            ".... .... .... b-c-",
            ".... .... ..a- b---",
            ".... ..c- b--- ....",
            "..a- b-c- .... ....",
            ".... c-b- a-.. ..b-",
        ],
        basses: &[
            "1--- ---- 5--- ^---",
            "1--- 3--- 5--- >---",
            "1--- 2--- 3--- ^---",
            "1--- 5--- 3--- ^---",
            "1--- 3--- 5--- ^---",
            "8--- 7--- 5--- ^---",
            "1--- 2--- 3--- 5---",
            "1--- 5-5- 3--- ^---",
            "1-1- 3--- 5--- ^---",
        ],
        kicks: &[
            "m... .... .... ....",
            "m... .... m... ....",
            "m... ..m. .... ....",
            "m... .... ..m. ....",
            "m... .... .... ..m.",
            "m... m... m... m...",
        ],
        backbeats: &[
            ".... m... .... m...",
            ".... .... .... m...",
            ".... m... ..m. ....",
            ".... ..m. .... m...",
            "..m. .... .... m.m.",
            ".... m.m. .... m...",
        ],
        ticks: &[
            "x... x.x. x... x.x.",
            "x... x.x. x... x...",
            "x... x.x. x... x.x.",
            "x... x.x. x.x. x.x.",
            "x... x.x. x...",
        ],
    },
    kit: Some(Kit {
        low: "kick",
        backs: ["brush", "brush"],
        ticks: ["ride", "ride"],
        fill: ["brush", "snare", "tom"],
        is_constant: true,
        has_timpani: false,
    }),
    lowest_bass: 31,
    reverb: 0.4,
    has_drone: false,
    players,
};

fn players() -> Players {
    Players {
        leads: [Clarinet, Brass, Piano, Flute, Marimba]
            .map(|instrument| on(instrument, 0.17).staccato(0.08))
            .into(),
        chords: [Piano, Piano, ElectricPiano, Guitar, Organ]
            .map(|instrument| on(instrument, 0.08).release(0.12).pan(-0.4))
            .into(),
        arpeggios: [Guitar, Piano, ElectricPiano]
            .map(|instrument| on(instrument, 0.1).pan(0.45))
            .into(),
        basses: vec![on(UprightBass, 0.17).staccato(0.06)],
        counters: vec![on(Brass, 0.09).brightness(0.2).pan(0.35), on(Clarinet, 0.09).pan(0.35)],
        pads: Vec::new(),
        drums: on(Drums, 0.16).pan(0.25),
    }
}
