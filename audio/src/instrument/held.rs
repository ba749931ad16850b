//! What tells one held-tone instrument from another.

#[derive(Clone, Copy)]
pub(super) struct Held {
    /// The amplitude of each harmonic, by its number, and how many there are.
    pub(super) harmonic: fn(f64) -> f64,
    pub(super) harmonics: usize,
    /// A pulse is a sum of cosines; other waves are of sines.
    pub(super) is_cosines: bool,
    pub(super) ensemble: Ensemble,
    pub(super) filter: Option<Filter>,
    pub(super) sustain: Sustain,
    pub(super) vibrato: Vibrato,
    /// How far, in cycles, vibrato's phase may stray in a tenth of a second, as a singer's does.
    pub(super) unsteadiness: f32,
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

/// The level of two more oscillators, and how far apart they lie at middle C.
#[derive(Clone, Copy)]
pub(super) struct Ensemble {
    pub(super) level: f32,
    pub(super) cents: f64,
}

/// The level that a note settles to, and how long it takes to get most of the way.
#[derive(Clone, Copy)]
pub(super) struct Sustain {
    pub(super) level: f64,
    pub(super) seconds: f64,
}

/// Its depth, and how long before it is fully there. With the ensemble's cents it must stay within
/// `MOST_BEND`, which is 24.
#[derive(Clone, Copy)]
pub(super) struct Vibrato {
    pub(super) cents: f64,
    pub(super) seconds: f64,
}

impl Held {
    pub(super) const SAWTOOTH: Self = Self {
        harmonic: |number| 1.0 / number,
        harmonics: 256,
        is_cosines: false,
        ensemble: Ensemble { level: 0.0, cents: 0.0 },
        filter: None,
        sustain: Sustain { level: 1.0, seconds: 1.0 },
        vibrato: Vibrato { cents: 0.0, seconds: 1.0 },
        unsteadiness: 0.0,
        breath: 0.0,
    };
}
