//! Sums octaves over rows of points, in the widest vector lanes that the processor has.

use fearless_simd::{Level, dispatch};
use seedkiln_core::Seed;

use super::NoiseType;
use super::lattice::{self, Axis, larger, smaller};
use super::octave::{Octave, RUN, Run};
use super::strip::Strip;

/// The period, in cells, of noise that is not asked to tile.
const ENDLESS: f32 = 1_048_576.0;
/// Turns space between octaves, so that their lattices do not line up.
const TURN: [[f32; 3]; 3] = [[0.36, 0.48, -0.8], [-0.8, 0.6, 0.0], [0.48, 0.64, 0.6]];

/// Seeded noise, ready to read. Values lie from -1 to 1, and reading never allocates.
///
/// A place has the same value, to the bit, by every method and on every processor.
#[derive(Clone, Copy, Debug)]
pub struct NoiseField {
    kind: NoiseType,
    key: u32,
    /// Cells of the first octave per unit of each axis.
    frequency: [f32; 3],
    /// Cells of the first octave after which the plane repeats.
    period: Option<[f32; 2]>,
    octaves: u32,
    roughness: f32,
    warp: f32,
}

impl NoiseField {
    /// Noise whose first octave has `frequency` cells per unit.
    pub(crate) fn new(kind: NoiseType, seed: Seed, frequency: f32, octaves: u32) -> Self {
        let key = seed.random().bits() as u32;
        Self {
            kind,
            key,
            frequency: [frequency; 3],
            period: None,
            octaves,
            roughness: 0.5,
            warp: 0.0,
        }
    }

    /// Multiplies the frequency along each axis.
    pub(crate) fn squeezed(self, by: [f32; 3]) -> Self {
        Self { frequency: [0, 1, 2].map(|axis: usize| self.frequency[axis] * by[axis]), ..self }
    }

    /// Repeats the plane every `size` units, rounding the frequency to whole cells.
    pub(crate) fn tiled(mut self, size: [f32; 2]) -> Self {
        let cells = [0, 1].map(|axis: usize| (size[axis] * self.frequency[axis]).round().max(1.0));
        self.frequency[..2].copy_from_slice(&[cells[0] / size[0], cells[1] / size[1]]);
        Self { period: Some(cells), ..self }
    }

    /// Each octave's weight beside the one before. The default is 0.5.
    pub(crate) fn rough(self, roughness: f32) -> Self {
        Self { roughness, ..self }
    }

    /// Pushes each place aside by up to `warp` cells of smooth noise.
    pub(crate) fn warped(self, warp: f32) -> Self {
        Self { warp, ..self }
    }

    /// The value at one place in the plane. Reading many at once is far quicker.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let mut value = [0.0];
        self.points::<2, 1>([&[x], &[y]], &mut value);
        value[0]
    }

    /// Fills `out` with rows of `width` values, one for each whole place from `corner` on.
    pub fn grid(&self, corner: [i32; 2], width: usize, out: &mut [f32]) {
        if width == 0 {
            return;
        }
        for start in (0..width.min(out.len())).step_by(RUN) {
            let (xs, top) =
                (whole_places(i64::from(corner[0]) + start as i64), i64::from(corner[1]));
            let rows = out.chunks_mut(width).map_while(|row| {
                let end = row.len().min(start + RUN);
                row.get_mut(start..end)
            });
            match self.kind {
                NoiseType::Value if self.warp == 0.0 => {
                    dispatch!(Level::new(), _ => self.strip::<false>(&xs, top, rows));
                }
                NoiseType::Gradient if self.warp == 0.0 => {
                    dispatch!(Level::new(), _ => self.strip::<true>(&xs, top, rows));
                }
                _ => (top..).zip(rows).for_each(|(y, row)| self.plane(&xs, &[y as f32; RUN], row)),
            }
        }
    }

    /// Fills `out` with the values at these places in the plane, as far as the shortest goes.
    pub fn plane(&self, xs: &[f32], ys: &[f32], out: &mut [f32]) {
        dispatch!(Level::new(), _ => self.points::<2, RUN>([xs, ys], out));
    }

    /// The same in space, which does not tile. Places on a sphere give a globe with no seam.
    pub fn space(&self, xs: &[f32], ys: &[f32], zs: &[f32], out: &mut [f32]) {
        dispatch!(Level::new(), _ => self.points::<3, RUN>([xs, ys, zs], out));
    }

    #[inline(always)]
    fn each_octave(&self) -> impl Iterator<Item = Octave> + use<> {
        let Self { key, period, roughness, octaves, .. } = *self;
        let total = (1..octaves).fold(1.0, |total, _| total * roughness + 1.0);
        (0..octaves).scan(1.0 / total, move |weight, number| {
            let scale = (1 << number) as f32;
            let octave = Octave {
                key: key.wrapping_add(number.wrapping_mul(0x68e3_1da5)),
                scale,
                weight: *weight,
                shift: 0.31 + 0.37 * number as f32,
                period: period.map_or([ENDLESS; 2], |cells| cells.map(|cells| cells * scale)),
            };
            *weight *= roughness;
            Some(octave)
        })
    }

    /// Columns of a grid, from the row `top` down.
    #[inline(always)]
    fn strip<'a, const GRADIENT: bool>(
        &self,
        xs: &Run,
        top: i64,
        rows: impl Iterator<Item = &'a mut [f32]>,
    ) {
        let mut strips = [const { None }; super::MOST_OCTAVES];
        for (slot, octave) in strips.iter_mut().zip(self.each_octave()) {
            *slot = Some(Strip::new(octave, xs, self.frequency[0]));
        }
        for (number, out) in rows.enumerate() {
            if number % RUN == 0 {
                let ys = whole_places(top + number as i64);
                for strip in strips.iter_mut().map_while(Option::as_mut) {
                    strip.set_rows(&ys, self.frequency[1]);
                }
            }
            let mut sum = [0.0; RUN];
            for strip in strips.iter_mut().map_while(Option::as_mut) {
                strip.add_row::<GRADIENT>(number % RUN, &mut sum);
            }
            write_clamped(&sum, out);
        }
    }

    /// Always works whole runs of `R`, since a loop of fixed length needs no scalar tail.
    #[inline(always)]
    fn points<const N: usize, const R: usize>(&self, places: [&[f32]; N], out: &mut [f32]) {
        let count = places.iter().fold(out.len(), |count, axis| count.min(axis.len()));
        for (number, out) in out[..count].chunks_mut(R).enumerate() {
            let mut run = [[0.0; R]; N];
            for (axis, run) in run.iter_mut().enumerate() {
                for (scaled, place) in run.iter_mut().zip(&places[axis][number * R..count]) {
                    *scaled = place * self.frequency[axis];
                }
            }
            if self.warp != 0.0 {
                self.push_aside(&mut run);
            }
            let mut sum = [0.0; R];
            for octave in self.each_octave() {
                turn(&mut run);
                match self.kind {
                    NoiseType::Value => octave.add_smooth::<false, N, R>(&run, &mut sum),
                    NoiseType::Gradient => octave.add_smooth::<true, N, R>(&run, &mut sum),
                    kind => octave.add_cells(kind == NoiseType::Cracks, &run, &mut sum),
                }
            }
            write_clamped(&sum, out);
        }
    }

    #[inline(always)]
    fn push_aside<const N: usize, const R: usize>(&self, run: &mut [[f32; R]; N]) {
        if let [xs, ys, zs] = &mut run[..] {
            for ((x, y), z) in xs.iter_mut().zip(ys).zip(zs) {
                // Finer than the field, as value noise is smoother than gradient noise.
                let axis = |axis: usize, place: f32| Axis::endless(axis, 1.4 * place + 0.6);
                let drift = lattice::drift_3d(!self.key, [axis(0, *x), axis(1, *y), axis(2, *z)]);
                let reach = 0.8 * self.warp;
                [*x, *y, *z] =
                    [*x + reach * drift[0], *y + reach * drift[1], *z + reach * drift[2]];
            }
            return;
        }
        let start = *run;
        for (axis, places) in (1u32..).zip(run) {
            let key = self.key ^ axis.wrapping_mul(0x5bd1_e995);
            let period = self.period.unwrap_or([ENDLESS; 2]);
            let octave = Octave { key, scale: 1.0, weight: self.warp, shift: 0.6, period };
            octave.add_smooth::<true, N, R>(&start, places);
        }
    }
}

#[inline(always)]
fn whole_places(first: i64) -> Run {
    std::array::from_fn(|at| (first + at as i64) as f32)
}

#[inline(always)]
fn write_clamped(sum: &[f32], out: &mut [f32]) {
    for (out, &sum) in out.iter_mut().zip(sum) {
        *out = smaller(larger(sum, -1.0), 1.0);
    }
}

/// Turns places in space, and leaves those in the plane, which must tile.
#[inline(always)]
fn turn<const R: usize>(run: &mut [[f32; R]]) {
    let [xs, ys, zs] = run else { return };
    for ((x, y), z) in xs.iter_mut().zip(ys).zip(zs) {
        let along = |row: [f32; 3]| row[0] * *x + row[1] * *y + row[2] * *z;
        [*x, *y, *z] = [along(TURN[0]), along(TURN[1]), along(TURN[2])];
    }
}
