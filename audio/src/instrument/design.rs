//! What tells one held-tone instrument from another.

use std::f64::consts::PI;

use super::Instrument;

/// What makes one of these instruments itself.
#[derive(Clone, Copy)]
pub(super) struct Design {
    /// The amplitude of each harmonic, by its number, and how many there are.
    pub(super) harmonic: fn(f64) -> f64,
    pub(super) harmonics: usize,
    /// The level of two more oscillators, and the cents by which they lie apart from middle C.
    pub(super) ensemble: Option<(f32, f64)>,
    pub(super) filter: Option<Filter>,
    /// The level that a note settles to, and the seconds that it takes to get most of the way.
    pub(super) sustain: (f64, f64),
    /// Its depth in cents, and the seconds before it is fully there.
    pub(super) vibrato: (f64, f64),
    /// The level of noise around the second harmonic.
    pub(super) breath: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Filter {
    /// It settles at `hz` plus this many times the note's frequency.
    pub(super) hz: f64,
    pub(super) tracking: f64,
    /// It starts this many octaves away, and takes `seconds` to get most of the way back.
    pub(super) octaves: f64,
    pub(super) seconds: f64,
    pub(super) q: f64,
}

fn sawtooth(number: f64) -> f64 {
    1.0 / number
}

pub(super) fn design(instrument: Instrument) -> Design {
    let plain = Design {
        harmonic: sawtooth,
        harmonics: 256,
        ensemble: None,
        filter: None,
        sustain: (1.0, 1.0),
        vibrato: (0.0, 1.0),
        breath: 0.0,
    };
    let filter =
        |hz, tracking, octaves, seconds, q| Some(Filter { hz, tracking, octaves, seconds, q });
    match instrument {
        Instrument::Pad => Design {
            harmonic: |number| (if number % 2.0 == 0.0 { 0.6 } else { 1.0 }) / number,
            ensemble: Some((0.42, 12.0)),
            filter: filter(650.0, 1.6, -0.7, 0.9, 0.8),
            vibrato: (3.0, 0.5),
            ..plain
        },
        Instrument::Bass => Design {
            harmonic: |number| if number == 1.0 { 1.25 } else { 1.0 / number },
            filter: filter(220.0, 2.6, 2.2, 0.085, 1.15),
            sustain: (0.6, 0.35),
            ..plain
        },
        Instrument::Lead => Design {
            // A pulse that is a little off square, with some sawtooth.
            harmonic: |number| (0.35 + libm::sin(0.42 * PI * number).abs()) / number,
            ensemble: Some((0.2, 7.0)),
            filter: filter(1700.0, 2.5, 1.1, 0.18, 1.1),
            sustain: (0.75, 0.25),
            vibrato: (14.0, 0.55),
            ..plain
        },
        Instrument::Flute => Design {
            harmonic: |number| [1.0, 0.32, 0.17, 0.05, 0.035, 0.012, 0.008][number as usize - 1],
            harmonics: 7,
            filter: filter(1800.0, 2.5, -0.8, 0.07, 0.7),
            sustain: (0.88, 0.3),
            vibrato: (11.0, 0.5),
            breath: 0.1,
            ..plain
        },
        Instrument::Strings => Design {
            // A bow a seventh of the way along the string weakens every seventh harmonic.
            harmonic: |number| (0.45 + 0.55 * libm::sin(PI * number / 7.0).abs()) / number,
            ensemble: Some((0.5, 8.0)),
            filter: filter(2600.0, 2.0, -0.9, 0.14, 0.75),
            vibrato: (9.0, 0.3),
            breath: 0.02,
            ..plain
        },
        Instrument::Organ => Design {
            harmonic: |number| [1.0, 0.1, 0.2, 0.5][number as usize - 1],
            harmonics: 4,
            ..plain
        },
        _ => Design {
            harmonic: |number| libm::sin(PI * number / 4.0) / number,
            sustain: (0.6, 0.22),
            vibrato: (10.0, 0.6),
            ..plain
        },
    }
}
