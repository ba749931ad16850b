//! A lullaby on a comb of steel teeth: everything is high, plucked and left to ring.

use super::*;
use crate::Instrument::{Bell, Drums, ElectricPiano, Harp, Marimba, MusicBox, Pizzicato};

pub(super) const STYLE: Style = Style {
    forms: &[
        "A1 V2 B3 R2 I0",
        "i0 A1 B2 R3 i0 V1",
        "A2 B1 V3 I0 R1",
        "A1 A2 B2 R3 I0",
        "I0 A2 B3 R1 V2",
        "A3 V1 B2 I0 R2",
        "A2 I0 B1 R3 S2",
        "A2 S3 B1 R2 I0",
    ],
    meters: &[ThreeFour, ThreeFour, FourFour, SixEight],
    swing: Swing { chance: 0.0, amount: 0.0 },
    major_themes: &[
        "1 5i 6 4",
        "1 4p 1 V",
        "1 1 2 V",
        "1 3 4 4m",
        "1 2p 1 2p",
        "1 6 D V",
        "1 1 4 4",
        "1 4 4 V",
        "1 D 6 Vs,V",
        "1 1 1 V",
    ],
    minor_themes: &[
        "1 4 1 V",
        "1 6 4 V",
        "1 1 4 V",
        "1 7 6 V",
        "1 4p 1 4p",
        "1 D 3 V",
        "1 1 6 6",
        "1 6 6 V",
    ],
    closes: &["V 1", "4,V 1", "4m 1", "2 1", "Vs,V 1"],
    bridges: &["4 1i 2 5", "6 3 4 1", "4 4m 1 D,4", "6 D 5 5"],
    vamps: 0.15,
    modulates: 0.35,
    colors: &[Triads, Triads, Ninths, Sevenths],
    habits: Habits { pace: 0.15, leaps: 0.8, rests: 0.15, ties: 0.1, pickups: 0.6 },
    figures: Figures {
        chords: &[
            "m--- ---- ---- ----",
            ".... m--- ---- ----",
            ".... m--- .... m---",
            "m--- ---- ----",
            ".... m--- ----",
            ".... m--- m---",
            "m----- ------",
            "...... m-----",
        ],
        arpeggios: &[
            ".... a--- b--- c---",
            "..a- b-c- ---- ----",
            "..a- b-a- c-a- b-a-",
            "..a- b-c- d-c- b-a-",
            ".... a--- b---",
            "..a- b-c- ----",
            "..a- b-c- b-a-",
            "..b- a-c- a-b-",
            "..a-b- c-----",
            "..a-b- c-b-a-",
            "..a-c- ..b-c-",
        ],
        basses: &[
            "1--- ---- ---- ----",
            "1--- ---- 5--- ----",
            "1--- 5--- 8--- ----",
            "1--- --5- 8--- ----",
            "1--- 5--- 3--- 5---",
            "1--- ---- ----",
            "1--- ---- 5---",
            "1--- 5--- ----",
            "1-5- 8--- ----",
            "1--- 5--- 8---",
            "1----- ------",
            "1----- 5-----",
            "1-5-8- ------",
            "1---5- 8-----",
        ],
        kicks: &[],
        backbeats: &[],
        ticks: &[],
    },
    kit: None,
    lowest_bass: 48,
    reverb: 0.6,
    has_drone: false,
    players,
};

fn players() -> Players {
    let high = |instrument, gain, pan| on(instrument, gain).transpose(12).pan(pan);
    Players {
        leads: vec![on(MusicBox, 0.17)],
        chords: vec![
            high(MusicBox, 0.08, 0.4),
            high(Harp, 0.06, 0.4),
            high(Bell, 0.045, 0.4).release(1.0),
        ],
        arpeggios: vec![
            high(MusicBox, 0.1, -0.4),
            high(MusicBox, 0.1, -0.4),
            high(Harp, 0.09, -0.4),
            high(ElectricPiano, 0.08, -0.4),
        ],
        basses: [MusicBox, Harp, Marimba, Pizzicato]
            .map(|instrument| on(instrument, 0.13).pan(-0.1))
            .into(),
        counters: vec![high(MusicBox, 0.1, 0.25), high(Bell, 0.08, 0.25)],
        pads: Vec::new(),
        drums: on(Drums, 0.1),
    }
}
