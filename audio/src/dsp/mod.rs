//! Building blocks that give the same bits on every platform.

pub(crate) mod biquad;
pub(crate) mod cascade;
pub(crate) mod delay;
pub(crate) mod phasor;
pub(crate) mod pitched;
pub(crate) mod ramp;
pub(crate) mod resample;
pub(crate) mod sinc;
pub(crate) mod svf;
pub(crate) mod wavetable;

use std::f32::consts::TAU;

use seedkiln_core::Random;

/// A constant far below hearing. Added to a feedback path, it keeps a dying signal from turning
/// subnormal, which is slow, without touching the thread's floating-point flags.
pub(crate) const KEEP_NORMAL: f32 = 1e-18;

/// In cycles per frame. At a half, a filter's tuning is infinite.
pub(crate) const HIGHEST_CUTOFF: f64 = 0.48;

/// Frames in one vector.
pub(crate) const RUN: usize = 16;

/// The sine of a number of cycles below a million, within 1e-6. It has no branches, so loops over
/// it vectorise.
#[inline(always)]
pub(crate) fn sine(cycles: f32) -> f32 {
    // Adding and removing this rounds to a whole number.
    const ROUNDER: f32 = 12_582_912.0;
    let centred = cycles - ((cycles + ROUNDER) - ROUNDER);
    let x = TAU * (0.25 - (centred.abs() - 0.25).abs()).copysign(centred);
    let x2 = x * x;
    let high_terms = 1.0 / 362_880.0 - x2 * (1.0 / 39_916_800.0);
    x * (1.0 - x2 * (1.0 / 6.0 - x2 * (1.0 / 120.0 - x2 * (1.0 / 5040.0 - x2 * high_terms))))
}

/// White noise from -1 to 1.
#[inline]
pub(crate) fn noise(random: &mut Random) -> f32 {
    (random.bits() >> 32) as i32 as f32 / (1u32 << 31) as f32
}

/// Rises from 0 to 1 as `x` does, with no corner at either end.
#[inline]
pub(crate) fn smooth_step(x: f32) -> f32 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

pub(crate) fn amplitude(decibels: f64) -> f64 {
    libm::exp10(decibels / 20.0)
}

/// Left and right gains of constant power for a place from -1 to 1. The centre is 1 on both sides.
pub(crate) fn pan_gains(pan: f64) -> [f32; 2] {
    [(1.0 - pan).sqrt() as f32, (1.0 + pan).sqrt() as f32]
}

pub(crate) fn peak(samples: &[f32]) -> f32 {
    // Magnitudes order as their bits do, and an integer maximum vectorises.
    f32::from_bits(samples.iter().map(|sample| sample.abs().to_bits()).max().unwrap_or(0))
}

/// The sum of products, for lengths that are a multiple of 8, added in a fixed order.
#[inline]
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    let halves: [f32; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

/// The step of an oscillator whose whole cycle is 2^64, for less than two cycles per frame.
#[inline]
pub(crate) fn phase_step(cycles_per_frame: f64) -> u64 {
    // Through `i64`, which converts in one instruction.
    ((cycles_per_frame * (1u64 << 62) as f64) as i64 as u64) << 2
}

/// Such a phase in cycles, from -1/2 to 1/2.
#[inline]
pub(crate) fn cycles(phase: u64) -> f32 {
    (phase >> 32) as i32 as f32 / (1u64 << 32) as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fast_sine_is_a_sine() {
        for step in -4000..4000 {
            let cycles = step as f32 / 1024.0;
            let exact = libm::sin(std::f64::consts::TAU * f64::from(cycles));
            assert!((f64::from(super::sine(cycles)) - exact).abs() < 1e-6, "{cycles}");
        }
    }
}
