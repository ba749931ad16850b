//! One octave of noise at one point. Nothing here branches, so loops over these vectorise, and
//! nothing fuses or reorders arithmetic, so every lane width gives the same bits.

/// Adding this to a small float leaves its nearest whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;
/// Odd numbers with well-spread bits, one for each axis.
const SPREAD: [u32; 3] = [0x9e37_79b1, 0x85eb_ca77, 0xc2b2_ae3d];
/// Brings gradient noise to about the spread of value noise.
const GRADIENT_GAIN: f32 = 1.6;
const PER_RAW: f32 = 1.0 / 2_147_483_648.0;

/// A place along one axis: its cell, and how far into it.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    cell: i32,
    period: i32,
    spread: u32,
    pub(super) part: f32,
}

impl Axis {
    /// The lattice repeats every `period` cells.
    #[inline(always)]
    pub(super) fn tiling(axis: usize, place: f32, period: f32) -> Self {
        let (_, whole) = floor(place);
        let (cell, _) = floor(whole - floor((whole + 0.5) * (1.0 / period)).1 * period + 0.5);
        Self { cell, period: period as i32, ..Self::endless(axis, place) }
    }

    #[inline(always)]
    pub(super) fn endless(axis: usize, place: f32) -> Self {
        let (cell, whole) = floor(place);
        // Far or unreal places give some finite value.
        let part = smaller(larger(place - whole, 0.0), 1.0);
        Self { cell, period: 0, spread: SPREAD[axis], part }
    }

    /// What the lattice line `offset` cells along adds to a hash.
    #[inline(always)]
    pub(super) fn line(self, offset: i32) -> u32 {
        let cell = self.cell.wrapping_add(offset);
        let cell = if cell < 0 { cell.wrapping_add(self.period) } else { cell };
        let cell = if cell >= self.period { cell.wrapping_sub(self.period) } else { cell };
        (cell as u32).wrapping_mul(self.spread)
    }

    #[inline(always)]
    pub(super) fn blend(self, from: f32, to: f32) -> f32 {
        blend(self.part, from, to)
    }

    /// The lattice lines on either side of it.
    #[inline(always)]
    pub(super) fn lines(self) -> [u32; 2] {
        [self.line(0), self.line(1)]
    }
}

#[inline(always)]
fn blend(part: f32, from: f32, to: f32) -> f32 {
    from + (to - from) * (part * part * (3.0 - 2.0 * part))
}

/// A whole number may come out one lower, with a part of 1: the same place.
#[inline(always)]
fn floor(place: f32) -> (i32, f32) {
    let rounded = (place - 0.5) + ROUNDER;
    (rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32, rounded - ROUNDER)
}

#[inline(always)]
pub(super) fn smaller(value: f32, limit: f32) -> f32 {
    if value < limit { value } else { limit }
}

#[inline(always)]
pub(super) fn larger(value: f32, limit: f32) -> f32 {
    if value > limit { value } else { limit }
}

/// Three numbers from -1 to 1 for a lattice point.
#[inline(always)]
pub(super) fn draws(key: u32) -> [f32; 3] {
    let [a, b, c] = raw_draws(key);
    [a * PER_RAW, b * PER_RAW, c * PER_RAW]
}

/// The same before scaling, which is quicker done once on a blend of them.
#[inline(always)]
fn raw_draws(key: u32) -> [f32; 3] {
    let bits = (key ^ (key >> 15)).wrapping_mul(0x2c1b_3c6d);
    [bits as i32 as f32, (bits << 10) as i32 as f32, (bits << 20) as i32 as f32]
}

/// Three value noises in space for little more than the price of one, since each hash has three draws.
#[inline(always)]
pub(super) fn drift_3d(key: u32, [x, y, z]: [Axis; 3]) -> [f32; 3] {
    #[inline(always)]
    fn mix(axis: Axis, from: [f32; 3], to: [f32; 3]) -> [f32; 3] {
        [axis.blend(from[0], to[0]), axis.blend(from[1], to[1]), axis.blend(from[2], to[2])]
    }
    #[inline(always)]
    fn edge(key: u32, x: Axis) -> [f32; 3] {
        mix(x, raw_draws(key ^ x.line(0)), raw_draws(key ^ x.line(1)))
    }
    let (near, far) = (key ^ z.line(0), key ^ z.line(1));
    let near = mix(y, edge(near ^ y.line(0), x), edge(near ^ y.line(1), x));
    let far = mix(y, edge(far ^ y.line(0), x), edge(far ^ y.line(1), x));
    let [a, b, c] = mix(z, near, far);
    [a * PER_RAW, b * PER_RAW, c * PER_RAW]
}

/// On the lattice row that `key` names, a `part` of the way between two columns: the noise, and
/// its slope away from the row.
#[inline(always)]
pub(super) fn row<const GRADIENT: bool>(key: u32, columns: [u32; 2], part: f32) -> [f32; 2] {
    let (left, right) = (draws(key ^ columns[0]), draws(key ^ columns[1]));
    if !GRADIENT {
        return [blend(part, left[0], right[0]), 0.0];
    }
    let level = blend(part, left[0] * part, right[0] * (part - 1.0));
    [level * GRADIENT_GAIN, blend(part, left[1], right[1]) * GRADIENT_GAIN]
}

/// The noise a `part` of the way between two [`row`]s.
#[inline(always)]
pub(super) fn between([upper, lower]: [[f32; 2]; 2], part: f32) -> f32 {
    blend(part, upper[0] + upper[1] * part, lower[0] + lower[1] * (part - 1.0))
}

#[inline(always)]
pub(super) fn smooth_2d<const GRADIENT: bool>(key: u32, [x, y]: [Axis; 2]) -> f32 {
    let upper = row::<GRADIENT>(key ^ y.line(0), x.lines(), x.part);
    between([upper, row::<GRADIENT>(key ^ y.line(1), x.lines(), x.part)], y.part)
}

#[inline(always)]
pub(super) fn smooth_3d<const GRADIENT: bool>(key: u32, [x, y, z]: [Axis; 3]) -> f32 {
    let level = z.blend(face::<GRADIENT>(key, [x, y, z], 0), face::<GRADIENT>(key, [x, y, z], 1));
    level * if GRADIENT { PER_RAW * GRADIENT_GAIN } else { PER_RAW }
}

#[inline(always)]
fn face<const GRADIENT: bool>(key: u32, axes: [Axis; 3], k: i32) -> f32 {
    let [x, y, _] = axes;
    y.blend(
        x.blend(corner::<GRADIENT>(key, axes, [0, 0, k]), corner::<GRADIENT>(key, axes, [1, 0, k])),
        x.blend(corner::<GRADIENT>(key, axes, [0, 1, k]), corner::<GRADIENT>(key, axes, [1, 1, k])),
    )
}

#[inline(always)]
fn corner<const GRADIENT: bool>(key: u32, [x, y, z]: [Axis; 3], [i, j, k]: [i32; 3]) -> f32 {
    let [a, b, c] = raw_draws(key ^ x.line(i) ^ y.line(j) ^ z.line(k));
    if GRADIENT {
        a * (x.part - i as f32) + b * (y.part - j as f32) + c * (z.part - k as f32)
    } else {
        a
    }
}
