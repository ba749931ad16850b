//! The low-pass kernel for changing sample rates: a sinc under a Kaiser window.

use std::f64::consts::{PI, TAU};

/// Taps of the kernel, at the lower of the two rates.
pub(crate) const TAPS: usize = 32;

/// With these, it is flat to 0.35 of that rate and about 75 dB down from half of it.
const CUTOFF: f64 = 0.425;
const WINDOW_SHAPE: f64 = 7.5;

/// The kernel at a distance in frames from its centre. Its values a frame apart add up to 1.
pub(crate) fn kernel(frames: f64) -> f64 {
    let across = frames / (TAPS / 2) as f64;
    if across.abs() >= 1.0 {
        return 0.0;
    }
    let window = bessel(WINDOW_SHAPE * (1.0 - across * across).sqrt()) / bessel(WINDOW_SHAPE);
    window
        * if frames == 0.0 {
            2.0 * CUTOFF
        } else {
            libm::sin(TAU * CUTOFF * frames) / (PI * frames)
        }
}

/// The modified Bessel function of order 0.
fn bessel(x: f64) -> f64 {
    (1..18).rev().fold(1.0, |sum, n| 1.0 + sum * x * x / f64::from(4 * n * n))
}
