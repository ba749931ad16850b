//! Functions with no branches or library calls, so that loops over them vectorise.

use std::f64::consts::{LN_2, TAU};

/// The nearest whole number, for magnitudes below 2^51.
#[inline(always)]
fn nearest(x: f64) -> f64 {
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    (x + ROUNDER) - ROUNDER
}

#[inline(always)]
pub(super) fn floor(x: f64) -> f64 {
    let whole = nearest(x);
    whole - if whole > x { 1.0 } else { 0.0 }
}

/// A product, and what rounding took from it (Dekker, 1971).
#[inline(always)]
fn exact_product(a: f64, b: f64) -> (f64, f64) {
    let halves = |x: f64| {
        let scaled = 134_217_729.0 * x;
        let high = scaled - (scaled - x);
        (high, x - high)
    };
    let ((a_high, a_low), (b_high, b_low), product) = (halves(a), halves(b), a * b);
    (product, ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low)
}

/// The cube, rounded once. The sine of a huge cube depends on its last bit.
#[inline(always)]
pub(super) fn cube(x: f64) -> f64 {
    let (square, square_error) = exact_product(x, x);
    let (cube, error) = exact_product(square, x);
    cube + (error + square_error * x)
}

/// An angle as cycles past the nearest zero crossing, and the sine's slope there (1 or -1). It is
/// exact enough to tell which side the angle lies on, which decides a sample of a squared-off wave.
#[inline(always)]
fn past_crossing(radians: f64) -> (f64, f64) {
    const INVERSE_TAU: (f64, f64) = (0.159_154_943_091_895_35, -9.839_338_337_591_243e-18);
    let (high, error) = exact_product(radians, INVERSE_TAU.0);
    let low = error + radians * INVERSE_TAU.1;
    let (high, low) = (high - nearest(high), low - nearest(low));
    let halves = nearest(2.0 * (high + low));
    ((high - 0.5 * halves) + low, 1.0 - 2.0 * (halves - 2.0 * nearest(0.5 * halves)).abs())
}

#[inline(always)]
pub(super) fn sine(radians: f64) -> f64 {
    let (cycles, slope) = past_crossing(radians);
    slope * near_sine(cycles)
}

#[inline(always)]
pub(super) fn tangent(radians: f64) -> f64 {
    let (cycles, _) = past_crossing(radians);
    near_sine(cycles) / near_sine(0.25 - cycles.abs())
}

/// The sine of up to a quarter of a cycle either way, within 1e-7.
#[inline(always)]
fn near_sine(cycles: f64) -> f64 {
    let x = TAU * cycles;
    let x2 = x * x;
    let high_terms = 1.0 / 362_880.0 - x2 * (1.0 / 39_916_800.0);
    x * (1.0 - x2 * (1.0 / 6.0 - x2 * (1.0 / 120.0 - x2 * (1.0 / 5040.0 - x2 * high_terms))))
}

/// A magnitude from 0 to 1 raised to a power above 0, within 2e-6.
#[inline(always)]
pub(super) fn power(base: f32, exponent: f32) -> f32 {
    // The base is 2^whole times a number between the square roots of 1/2 and 2.
    let whole = (base.to_bits() as i32 - 0x3f35_04f3) >> 23;
    let rest = f32::from_bits((base.to_bits() as i32 - (whole << 23)) as u32);
    let t = (rest - 1.0) / (rest + 1.0);
    let series = t * (1.0 + t * t * (1.0 / 3.0 + t * t * (0.2 + t * t * (1.0 / 7.0))));
    let octaves = exponent * (whole as f32 + (2.0 / LN_2) as f32 * series);
    let octaves = if octaves < -100.0 { -100.0 } else { octaves };

    const ROUNDER: f32 = 12_582_912.0;
    let shifted = octaves + ROUNDER;
    let x = (octaves - (shifted - ROUNDER)) * LN_2 as f32;
    let fraction = 1.0
        + x * (1.0
            + x * (0.5
                + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * (1.0 / 120.0 + x * (1.0 / 720.0))))));
    let result = f32::from_bits(fraction.to_bits().wrapping_add(shifted.to_bits() << 23));
    if base > 0.0 { result } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_libm() {
        let mut random = seedkiln_core::Seed::from(1).random();
        for _ in 0..20_000 {
            let angle = libm::exp10(random.between(-3.0, 15.0)) * random.between(-1.0, 1.0);
            assert!((sine(angle) - libm::sin(angle)).abs() < 1e-7, "{angle}");
            let (base, exponent) = (random.unit() as f32, random.between(0.01, 9.0) as f32);
            assert!((power(base, exponent) - libm::powf(base, exponent)).abs() < 2e-6);
            assert_eq!(floor(angle % 1e9), (angle % 1e9).floor());
        }
        for half_turns in 1..2000 {
            let angle = f64::from(half_turns) * TAU / 2.0;
            assert_eq!(sine(angle) < 0.0, libm::sin(angle) < 0.0, "{half_turns}");
        }
    }
}
