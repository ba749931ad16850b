//! One octave's share of a field, over a run of `R` places in `N` dimensions.

use super::lattice::{self, Axis, larger, smaller};

/// Points worked at once: a few vectors' worth, on the stack.
pub(super) const RUN: usize = 64;

pub(super) type Run = [f32; RUN];

#[derive(Clone, Copy)]
pub(super) struct Octave {
    pub(super) key: u32,
    pub(super) scale: f32,
    pub(super) weight: f32,
    /// Keeps the octaves' lattice points apart, where gradient noise is 0.
    pub(super) shift: f32,
    pub(super) period: [f32; 2],
}

impl Octave {
    /// A place along an axis of the plane.
    #[inline(always)]
    pub(super) fn axis(self, axis: usize, place: f32) -> Axis {
        Axis::tiling(axis, place * self.scale + self.shift, self.period[axis])
    }

    #[inline(always)]
    fn axis_in<const N: usize>(self, axis: usize, place: f32) -> Axis {
        if N == 2 {
            self.axis(axis, place)
        } else {
            Axis::endless(axis, place * self.scale + self.shift)
        }
    }

    #[inline(always)]
    pub(super) fn add_smooth<const GRADIENT: bool, const N: usize, const R: usize>(
        self,
        run: &[[f32; R]; N],
        sum: &mut [f32; R],
    ) {
        for (at, sum) in sum.iter_mut().enumerate() {
            let (x, y) = (self.axis_in::<N>(0, run[0][at]), self.axis_in::<N>(1, run[1][at]));
            *sum += self.weight
                * match run.get(2) {
                    None => lattice::smooth_2d::<GRADIENT>(self.key, [x, y]),
                    Some(zs) => lattice::smooth_3d::<GRADIENT>(
                        self.key,
                        [x, y, self.axis_in::<N>(2, zs[at])],
                    ),
                };
        }
    }

    #[inline(always)]
    pub(super) fn add_cells<const N: usize, const R: usize>(
        self,
        is_cracks: bool,
        run: &[[f32; R]; N],
        sum: &mut [f32; R],
    ) {
        let (mut lines, mut parts) = ([[[0; R]; 3]; N], [[0.0; R]; N]);
        for (axis, places) in run.iter().enumerate() {
            for (at, &place) in places.iter().enumerate() {
                let place = self.axis_in::<N>(axis, place);
                [lines[axis][0][at], lines[axis][1][at], lines[axis][2][at]] =
                    [place.line(-1), place.line(0), place.line(1)];
                parts[axis][at] = place.part;
            }
        }
        let (mut nearest, mut second) = ([9.0; R], [9.0; R]);
        for cell in 0..if N == 2 { 9 } else { 27 } {
            let sides = [cell % 3, cell / 3 % 3, cell / 9 % 3];
            let middles = [sides[0] as f32 - 0.5, sides[1] as f32 - 0.5, sides[2] as f32 - 0.5];
            for at in 0..R {
                let key = (0..N).fold(self.key, |key, axis| key ^ lines[axis][sides[axis]][at]);
                let jitter = lattice::draws(key);
                let squared = (0..N).fold(0.0, |squared, axis| {
                    let apart = middles[axis] + 0.42 * jitter[axis] - parts[axis][at];
                    squared + apart * apart
                });
                second[at] = smaller(second[at], larger(nearest[at], squared));
                nearest[at] = smaller(nearest[at], squared);
            }
        }
        for (at, sum) in sum.iter_mut().enumerate() {
            let nearest = nearest[at].sqrt();
            let apart = if is_cracks { second[at].sqrt() - nearest } else { nearest };
            *sum += self.weight * (2.0 * apart - 1.0);
        }
    }
}
