//! The resonances of struck things.

use super::Timbre;

/// A resonance: its frequency as a multiple of the pitch, its level, and how much faster than the
/// layer it dies.
pub(super) type Mode = (f64, f32, f64);

/// Empty for what is not struck.
pub(super) fn modes(timbre: Timbre) -> &'static [Mode] {
    match timbre {
        // A short, thick bar.
        Timbre::Wood => &[
            (1.0, 1.0, 0.0),
            (1.58, 0.5, 3.0),
            (2.57, 0.6, 6.0),
            (4.64, 0.35, 14.0),
            (6.98, 0.2, 24.0),
        ],
        // A free bar's modes (1, 2.76, 5.40, 8.93), split into beating pairs, and some of a plate's.
        Timbre::Metal => &[
            (1.0, 0.8, 0.0),
            (1.012, 0.5, 0.3),
            (1.48, 0.6, 1.0),
            (2.14, 0.7, 1.2),
            (2.756, 1.0, 0.8),
            (2.79, 0.6, 1.5),
            (3.63, 0.6, 2.5),
            (4.42, 0.5, 3.0),
            (5.404, 0.6, 3.0),
            (6.81, 0.4, 5.0),
            (8.933, 0.35, 7.0),
        ],
        // Nearly harmonic, so that chords of it stay in tune.
        Timbre::Glass => &[
            (1.0, 1.0, 0.0),
            (2.003, 0.3, 2.0),
            (3.01, 0.16, 5.0),
            (4.24, 0.14, 9.0),
            (6.63, 0.08, 18.0),
        ],
        // A round membrane: ratios of the zeros of Bessel functions.
        Timbre::Skin => &[
            (1.0, 1.0, 0.0),
            (1.594, 0.5, 4.0),
            (2.136, 0.35, 7.0),
            (2.296, 0.25, 9.0),
            (2.653, 0.2, 12.0),
            (2.918, 0.15, 15.0),
            (3.501, 0.1, 20.0),
        ],
        _ => &[],
    }
}
