//! What makes each instrument itself.

use std::f64::consts::PI;

use super::Instrument;
use super::body::Resonance;
use super::held::{Ensemble, Filter, Held, Sustain, Vibrato};
use super::modal::{Knock, Mode, Modes, StiffString, Struck};

#[derive(Clone, Copy)]
pub(super) struct Design {
    pub(super) voicing: Voicing,
    /// In seconds.
    pub(super) attack: f64,
    pub(super) release: f64,
    pub(super) body: &'static [Resonance],
    pub(super) is_overdriven: bool,
    /// The nearest General MIDI program, from 0.
    #[cfg_attr(not(feature = "midi"), expect(dead_code))]
    pub(super) program: u8,
}

/// Which engine makes its notes.
#[derive(Clone, Copy)]
pub(super) enum Voicing {
    Struck(Struck),
    Held(Held),
    Bell,
    Drums,
}

const PLAIN: Design = Design {
    voicing: Voicing::Bell,
    attack: 0.001,
    release: 0.3,
    body: &[],
    is_overdriven: false,
    program: 0,
};

/// A violin's air and wood resonances, and the hill that its bridge adds.
const VIOLIN_BODY: &[Resonance] = &[
    Resonance { hz: 285.0, q: 5.0, db: 7.0 },
    Resonance { hz: 490.0, q: 6.0, db: 8.0 },
    Resonance { hz: 720.0, q: 5.0, db: -10.0 },
    Resonance { hz: 1450.0, q: 3.0, db: -11.0 },
    Resonance { hz: 2500.0, q: 5.0, db: 7.0 },
];

/// One entry to an instrument, each laid out alike.
#[rustfmt::skip]
pub(super) fn design(instrument: Instrument) -> Design {
    match instrument {
        Instrument::Pluck => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.17, stiffness: 2e-5, slope: 1.35, damping_hz: 2100.0, twins: 2 }),
                softness_hz: 3200.0, seconds: 3.0, knock: None,
            }),
            release: 0.5, program: 24, ..PLAIN
        },
        Instrument::Keys => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.122, stiffness: 3e-4, slope: 1.35, damping_hz: 2900.0, twins: 5 }),
                softness_hz: 1150.0, seconds: 4.2, knock: None,
            }),
            attack: 0.002, ..PLAIN
        },
        Instrument::Piano => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.118, stiffness: 3.6e-4, slope: 1.2, damping_hz: 4600.0, twins: 7 }),
                softness_hz: 1400.0, seconds: 6.0,
                knock: Some(Knock { level: 1.5, hz: 400.0, seconds: 0.7 }),
            }),
            attack: 0.002, release: 0.35, ..PLAIN
        },
        Instrument::Guitar => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.137, stiffness: 4e-5, slope: 1.1, damping_hz: 9000.0, twins: 2 }),
                softness_hz: 7000.0, seconds: 6.0,
                knock: Some(Knock { level: 7.0, hz: 170.0, seconds: 0.7 }),
            }),
            body: &[
                Resonance { hz: 104.0, q: 5.0, db: 8.0 },
                Resonance { hz: 205.0, q: 4.0, db: 7.0 },
                Resonance { hz: 1150.0, q: 1.2, db: -8.0 },
            ],
            release: 0.8, program: 25, ..PLAIN
        },
        Instrument::ElectricGuitar => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.14, stiffness: 2e-5, slope: 1.3, damping_hz: 3500.0, twins: 1 }),
                softness_hz: 2200.0, seconds: 8.0,
                knock: Some(Knock { level: 0.6, hz: 1800.0, seconds: 0.05 }),
            }),
            body: &[Resonance { hz: 2300.0, q: 0.6, db: -4.5 }],
            is_overdriven: true, release: 0.12, program: 29, ..PLAIN
        },
        Instrument::UprightBass => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.24, stiffness: 1e-4, slope: 1.3, damping_hz: 480.0, twins: 1 }),
                softness_hz: 650.0, seconds: 1.6,
                knock: Some(Knock { level: 2.5, hz: 140.0, seconds: 0.15 }),
            }),
            attack: 0.006, release: 0.15, program: 32, ..PLAIN
        },
        Instrument::Harp => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.43, stiffness: 2e-5, slope: 1.9, damping_hz: 1900.0, twins: 2 }),
                softness_hz: 2200.0, seconds: 3.2,
                knock: Some(Knock { level: 0.9, hz: 260.0, seconds: 0.9 }),
            }),
            attack: 0.003, release: 1.8, program: 46, ..PLAIN
        },
        Instrument::Pizzicato => Design {
            voicing: Voicing::Struck(Struck {
                modes: Modes::String(StiffString { point: 0.26, stiffness: 4e-5, slope: 1.1, damping_hz: 1500.0, twins: 3 }),
                softness_hz: 1600.0, seconds: 0.7,
                knock: Some(Knock { level: 3.0, hz: 420.0, seconds: 0.7 }),
            }),
            body: VIOLIN_BODY, attack: 0.008, release: 0.5, program: 45, ..PLAIN
        },
        Instrument::ElectricPiano => Design {
            voicing: Voicing::Struck(Struck {
                // The pickup adds whole harmonics to a tine, whose own overtone is a brief ping.
                modes: Modes::Listed(&[
                    Mode { ratio: 1.0, level: 1.0, lasting: 1.0 },
                    Mode { ratio: 2.0, level: 0.42, lasting: 0.6 },
                    Mode { ratio: 3.0, level: 0.2, lasting: 0.4 },
                    Mode { ratio: 4.0, level: 0.09, lasting: 0.3 },
                    Mode { ratio: 5.0, level: 0.04, lasting: 0.22 },
                    Mode { ratio: 7.1, level: 0.07, lasting: 0.1 },
                    Mode { ratio: 14.0, level: 0.05, lasting: 0.06 },
                ]),
                softness_hz: 1800.0, seconds: 5.2,
                knock: Some(Knock { level: 0.5, hz: 300.0, seconds: 0.08 }),
            }),
            attack: 0.002, release: 0.22, program: 4, ..PLAIN
        },
        Instrument::Marimba => Design {
            voicing: Voicing::Struck(Struck {
                // The bar is carved to put its first overtone two octaves up.
                modes: Modes::Listed(&[
                    Mode { ratio: 1.0, level: 1.0, lasting: 1.0 },
                    Mode { ratio: 3.0, level: 0.02, lasting: 0.6 },
                    Mode { ratio: 3.99, level: 0.22, lasting: 0.45 },
                    Mode { ratio: 5.1, level: 0.03, lasting: 0.5 },
                    Mode { ratio: 6.3, level: 0.03, lasting: 0.3 },
                    Mode { ratio: 9.8, level: 0.12, lasting: 0.15 },
                ]),
                softness_hz: 1600.0, seconds: 1.9,
                knock: Some(Knock { level: 0.7, hz: 420.0, seconds: 0.3 }),
            }),
            attack: 0.002, release: 0.9, program: 12, ..PLAIN
        },
        Instrument::MusicBox => Design {
            voicing: Voicing::Struck(Struck {
                // A tooth of the comb is a bar held at one end.
                modes: Modes::Listed(&[
                    Mode { ratio: 1.0, level: 1.0, lasting: 1.0 },
                    Mode { ratio: 2.0, level: 0.02, lasting: 0.5 },
                    Mode { ratio: 3.3, level: 0.1, lasting: 0.3 },
                    Mode { ratio: 6.27, level: 0.6, lasting: 0.45 },
                    Mode { ratio: 8.9, level: 0.2, lasting: 0.2 },
                    Mode { ratio: 17.55, level: 0.2, lasting: 0.08 },
                ]),
                softness_hz: 7000.0, seconds: 4.5,
                knock: Some(Knock { level: 0.6, hz: 1500.0, seconds: 0.15 }),
            }),
            release: 1.8, program: 10, ..PLAIN
        },
        Instrument::Timpani => Design {
            voicing: Voicing::Struck(Struck {
                // The kettle's air pulls the head's modes nearly into tune. The others are the thud.
                modes: Modes::Listed(&[
                    Mode { ratio: 1.0, level: 1.0, lasting: 1.0 },
                    Mode { ratio: 1.5, level: 0.4, lasting: 1.1 },
                    Mode { ratio: 1.98, level: 0.3, lasting: 0.9 },
                    Mode { ratio: 2.44, level: 0.2, lasting: 0.7 },
                    Mode { ratio: 2.9, level: 0.18, lasting: 0.5 },
                    Mode { ratio: 3.36, level: 0.15, lasting: 0.6 },
                    Mode { ratio: 3.8, level: 0.12, lasting: 0.6 },
                    Mode { ratio: 4.7, level: 0.1, lasting: 0.5 },
                    Mode { ratio: 1.66, level: 0.6, lasting: 0.2 },
                    Mode { ratio: 0.62, level: 0.4, lasting: 0.15 },
                ]),
                softness_hz: 500.0, seconds: 1.9,
                knock: Some(Knock { level: 8.0, hz: 330.0, seconds: 1.9 }),
            }),
            attack: 0.003, release: 1.6, program: 47, ..PLAIN
        },
        Instrument::Bell => Design { voicing: Voicing::Bell, release: 2.2, program: 14, ..PLAIN },
        Instrument::Pad => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| (if number % 2.0 == 0.0 { 0.6 } else { 1.0 }) / number,
                ensemble: Ensemble { level: 0.42, cents: 12.0 },
                filter: Some(Filter { hz: 650.0, tracking: 1.6, octaves: -0.7, seconds: 0.9, q: 0.8 }),
                vibrato: Vibrato { cents: 3.0, seconds: 0.5 },
                ..Held::SAWTOOTH
            }),
            attack: 0.45, release: 1.4, program: 89, ..PLAIN
        },
        Instrument::Bass => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| if number == 1.0 { 1.25 } else { 1.0 / number },
                filter: Some(Filter { hz: 220.0, tracking: 2.6, octaves: 2.2, seconds: 0.085, q: 1.15 }),
                sustain: Sustain { level: 0.6, seconds: 0.35 },
                ..Held::SAWTOOTH
            }),
            attack: 0.003, release: 0.09, program: 38, ..PLAIN
        },
        Instrument::Lead => Design {
            voicing: Voicing::Held(Held {
                // A pulse that is a little off square, with some sawtooth.
                harmonic: |number| (0.35 + libm::sin(0.42 * PI * number).abs()) / number,
                ensemble: Ensemble { level: 0.2, cents: 7.0 },
                filter: Some(Filter { hz: 1700.0, tracking: 2.5, octaves: 1.1, seconds: 0.18, q: 1.1 }),
                sustain: Sustain { level: 0.75, seconds: 0.25 },
                vibrato: Vibrato { cents: 14.0, seconds: 0.55 },
                ..Held::SAWTOOTH
            }),
            attack: 0.008, release: 0.16, program: 81, ..PLAIN
        },
        Instrument::Flute => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| [1.0, 0.32, 0.17, 0.05, 0.035, 0.012, 0.008][number as usize - 1],
                harmonics: 7,
                filter: Some(Filter { hz: 1800.0, tracking: 2.5, octaves: -0.8, seconds: 0.07, q: 0.7 }),
                sustain: Sustain { level: 0.88, seconds: 0.3 },
                vibrato: Vibrato { cents: 11.0, seconds: 0.5 },
                breath: 0.1,
                ..Held::SAWTOOTH
            }),
            attack: 0.06, release: 0.18, program: 73, ..PLAIN
        },
        Instrument::Clarinet => Design {
            voicing: Voicing::Held(Held {
                // A pipe closed at one end lacks its low even harmonics.
                harmonic: |number| [1.0, 0.04, 0.7, 0.09, 0.42, 0.14, 0.2, 0.08, 0.09, 0.04, 0.04, 0.02][number as usize - 1],
                harmonics: 12,
                filter: Some(Filter { hz: 1700.0, tracking: 1.2, octaves: -1.2, seconds: 0.04, q: 0.8 }),
                vibrato: Vibrato { cents: 1.5, seconds: 0.5 },
                breath: 0.025,
                ..Held::SAWTOOTH
            }),
            attack: 0.035, release: 0.12, program: 71, ..PLAIN
        },
        Instrument::Brass => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| 1.0 / (number + 1.5),
                ensemble: Ensemble { level: 0.2, cents: 5.0 },
                filter: Some(Filter { hz: 1400.0, tracking: 2.2, octaves: -2.0, seconds: 0.045, q: 0.9 }),
                sustain: Sustain { level: 0.8, seconds: 0.25 },
                vibrato: Vibrato { cents: 5.0, seconds: 0.7 },
                breath: 0.02,
                ..Held::SAWTOOTH
            }),
            body: &[Resonance { hz: 1200.0, q: 0.9, db: 7.0 }],
            attack: 0.03, release: 0.16, program: 61, ..PLAIN
        },
        Instrument::Strings => Design {
            voicing: Voicing::Held(Held {
                // A bow a seventh of the way along the string weakens every seventh harmonic.
                harmonic: |number| (0.45 + 0.55 * libm::sin(PI * number / 7.0).abs()) / number,
                ensemble: Ensemble { level: 0.5, cents: 6.5 },
                filter: Some(Filter { hz: 1800.0, tracking: 2.0, octaves: 0.0, seconds: 0.14, q: 0.7 }),
                vibrato: Vibrato { cents: 12.0, seconds: 0.15 },
                breath: 0.05,
                ..Held::SAWTOOTH
            }),
            body: VIOLIN_BODY, attack: 0.14, release: 0.55, program: 48, ..PLAIN
        },
        Instrument::Choir => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| 1.0 / number,
                ensemble: Ensemble { level: 0.65, cents: 5.0 },
                filter: Some(Filter { hz: 3300.0, tracking: 0.1, octaves: 0.0, seconds: 0.15, q: 0.7 }),
                vibrato: Vibrato { cents: 19.0, seconds: 0.05 },
                breath: 0.1,
                unsteadiness: 0.3,
                ..Held::SAWTOOTH
            }),
            // Four formants of "ah", the valley between the pairs, and the notch that the throat's
            // side pockets cut above them.
            body: &[
                Resonance { hz: 740.0, q: 4.0, db: 10.0 },
                Resonance { hz: 1100.0, q: 4.0, db: 13.0 },
                Resonance { hz: 1850.0, q: 1.2, db: -24.0 },
                Resonance { hz: 2750.0, q: 5.0, db: 14.0 },
                Resonance { hz: 3400.0, q: 5.0, db: 12.0 },
                Resonance { hz: 4700.0, q: 1.2, db: -18.0 },
            ],
            attack: 0.2, release: 1.0, program: 52, ..PLAIN
        },
        Instrument::Organ => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| [1.0, 0.1, 0.2, 0.5][number as usize - 1],
                harmonics: 4,
                ..Held::SAWTOOTH
            }),
            attack: 0.008, release: 0.08, program: 16, ..PLAIN
        },
        Instrument::Chip => Design {
            voicing: Voicing::Held(Held {
                harmonic: |number| libm::sin(PI * number / 4.0) / number,
                is_cosines: true,
                sustain: Sustain { level: 0.6, seconds: 0.22 },
                vibrato: Vibrato { cents: 10.0, seconds: 0.6 },
                ..Held::SAWTOOTH
            }),
            release: 0.03, program: 80, ..PLAIN
        },
        Instrument::Drums => Design { voicing: Voicing::Drums, attack: 0.0, release: f64::INFINITY, ..PLAIN },
    }
}
