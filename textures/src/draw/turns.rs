//! Angles counted in whole turns, for what spins or loops, and blends between numbers.

use std::f32::consts::TAU;

use super::geometry::{Point, at};

impl Point {
    /// The point so many turns round the unit circle.
    #[inline]
    pub(crate) fn heading(turns: f32) -> Self {
        let (sin, cos) = libm::sincosf(turns * TAU);
        at(cos, sin)
    }

    /// The inverse of [`heading`](Self::heading), from -0.5 to 0.5.
    pub(crate) fn turns(self) -> f32 {
        libm::atan2f(self.y, self.x) / TAU
    }

    /// Turned about the origin by a [`heading`](Self::heading), which spares working it out again.
    #[inline]
    pub(crate) fn turned_by(self, Self { x: cos, y: sin }: Self) -> Self {
        at(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// As a heading, the turn that undoes it.
    #[inline]
    pub(crate) fn reversed(self) -> Self {
        at(self.x, -self.y)
    }
}

/// The sine of a number of turns.
pub(crate) fn wave(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// The cosine of a number of turns, which peaks at every whole number.
pub(crate) fn cosine(turns: f32) -> f32 {
    libm::cosf(turns * TAU)
}

/// From 0 up to 1 and back to 0, as `share` goes from 0 to 1.
pub(crate) fn arch(share: f32) -> f32 {
    cosine(share.clamp(0.0, 1.0) / 2.0 - 0.25).max(0.0)
}

#[inline]
pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 where `value` is `from` to 1 where it is `to`.
#[inline]
pub(crate) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
