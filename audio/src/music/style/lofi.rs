//! A loop of soft sevenths over a lazy beat, with the top rolled off.

use super::*;
use crate::Instrument::{
    Bass, Clarinet, Drums, ElectricPiano, Flute, Guitar, Harp, Keys, Marimba, MusicBox, Piano,
    UprightBass,
};

pub(super) const STYLE: Style = Style {
    forms: &[
        "i0 A1 V2 B3 i0 R2",
        "A2 I0 B2 R3 S1",
        "A1 A2 B3 I0 R2",
        "I1 A2 S3 R1 B2",
        "A2 B1 V3 I1 R2",
        "A3 V2 I0 B1 R2",
        "A2 S2 B3 R1 I0",
        "i2 A1 B2 R3 i0 S2",
    ],
    meters: &[FourFour],
    swing: Swing { chance: 1.0, amount: 0.75 },
    major_themes: &[
        "1 6 2 5",
        "1 4 1 4",
        "1 3 4 4m",
        "1 1 4 4",
        "1 D 6 4",
        "1 2 3 2",
        "1,D 2 2 5s,5",
        "1 1 2 b7",
        "1 4 4 3,2",
        "1 6 1 2,5",
    ],
    minor_themes: &[
        "1 4 1 4", "1 6 4 5", "1 1 6 5", "1 4 7 3", "1 7 6 V", "1 1 4 4", "1 D 4 5", "1 6 6 5",
    ],
    closes: &["2,5 1", "4,4m 1", "4 1", "2,b2 1"],
    bridges: &["4 3 2 1", "4 5 3 6", "2 5 3,D 2", "6 2 4 4m"],
    vamps: 0.7,
    modulates: 0.3,
    colors: &[Sevenths],
    habits: Habits { pace: -0.05, leaps: 0.6, rests: 0.7, ties: 0.55, pickups: 0.4 },
    figures: Figures {
        chords: &[
            "x--- ---- ---- ----",
            "x--- ---- --m- ----",
            "x--- --m- ---- ----",
            "x--- ---- ---- m---",
            "x--. ..x- ---- ....",
            "x--- m--. ..x- ----",
        ],
        arpeggios: &[
            ".... .... .... c---",
            ".... .... b-c- ----",
            ".... ..a- b-c- ----",
            "..c- ---- ..b- ----",
            "a-b- c--- .... ..d-",
            "..d- c-b- ---- a---",
            "a-c- b-d- --c- b---",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- ---- --1- ----",
            "1--- --1- ---- ....",
            "1--- .... 1--- ....",
            "1--- ..1- --5- ----",
            "1-1- ---- ..5- ----",
            "1--- ..5- 8--- ....",
            "1--. 1--. ..1- 5---",
            "1-.. ..1- 1-.. 5-3-",
        ],
        kicks: &[
            "x... .... ..x. ....",
            "x... .... x... ....",
            "x... ..m. ..x. ....",
            "x... ..x. .... ....",
            "x.m. .... ..x. ....",
            "x... .... x.x. ....",
            "x... ..x. x... ..m.",
            "x.x. ..m. ..x. ....",
        ],
        backbeats: &[
            ".... x... .... x...",
            ".... x... .... x...",
            ".... x... .... x.m.",
            ".... x.m. .... x...",
        ],
        ticks: &["x... x... x... x...", "x.m. x.m. x.m. x.m.", "x.x. x.x. x.x. x.x."],
    },
    kit: Some(Kit {
        low: "kick",
        backs: ["rim", "snare"],
        ticks: ["hat", "hat"],
        fill: ["rim", "snare", "rim"],
        is_constant: true,
        has_timpani: false,
    }),
    lowest_bass: 31,
    reverb: 0.4,
    has_drone: false,
    players,
};

fn players() -> Players {
    // Saturation rounds off the peaks of struck notes, as tape does.
    let soft = |instrument, gain| on(instrument, gain).brightness(0.35);
    Players {
        leads: [ElectricPiano, Guitar, Piano, Flute, Marimba]
            .map(|instrument| soft(instrument, 0.15).drive(0.25).echo(0.2))
            .into(),
        chords: [ElectricPiano, ElectricPiano, Piano, Keys]
            .map(|instrument| {
                soft(instrument, 0.07).attack(0.04).drive(0.3).chorus(0.5).lowpass(2600.0)
            })
            .into(),
        arpeggios: [Guitar, Harp, MusicBox]
            .map(|instrument| soft(instrument, 0.085).release(0.6).pan(-0.5))
            .into(),
        basses: vec![on(Bass, 0.15).brightness(0.15), soft(UprightBass, 0.15).attack(0.02)],
        counters: vec![soft(Clarinet, 0.08).pan(0.45)],
        pads: Vec::new(),
        drums: soft(Drums, 0.15).crush(0.2).lowpass(3800.0),
    }
}
