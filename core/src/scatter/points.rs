//! The candidates of each cell, and which of them stay. Every draw here is frozen.

use std::f64::consts::{LN_2, PI};
use std::iter::FusedIterator;
use std::ops::Range;

use super::Scatter;
use super::cells::{Block, ScatterCells, cell_at, edge};
use crate::{Random, Seed};

/// One place that a [`Scatter`] chose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScatterPoint {
    /// Its first coordinate, in world units.
    pub x: f64,
    /// Its second coordinate, in world units.
    pub y: f64,
    /// The column and row of the cell that holds it.
    pub cell: [i64; 2],
    /// Its own seed, for choosing what stands there.
    pub seed: Seed,
}

/// The points of a [`Scatter`], found one at a time and without allocating.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScatterPoints {
    field: Field,
    bounds: [Range<f64>; 2],
    cells: ScatterCells,
    arrivals: Option<Arrivals>,
    /// Candidates that arrive from this time on are left out.
    deadline: f64,
}

impl ScatterPoints {
    pub(super) fn new(scatter: Scatter, seed: Seed, block: Block, bounds: [Range<f64>; 2]) -> Self {
        // By time t, (1 - e^(-t a)) / a points to a cell have stayed, where each keeps an area a
        // clear. Solving that for t makes the density true whatever the spacing.
        let clear = PI * scatter.spacing_squared();
        let deadline =
            if clear < 1e-6 { scatter.density } else { -ln(1.0 - scatter.density * clear) / clear };
        // A branch of its own keeps the cells' seeds apart from a game's `seed.at(x, y)`.
        let field = Field { scatter, seed: seed.child("scatter") };
        Self { field, bounds, cells: block.cells(), arrivals: None, deadline }
    }
}

impl Iterator for ScatterPoints {
    type Item = ScatterPoint;

    fn next(&mut self) -> Option<ScatterPoint> {
        loop {
            let Some(arrivals) = &mut self.arrivals else {
                self.arrivals = Some(self.field.arrivals(self.cells.next()?));
                continue;
            };
            match arrivals.next_before(self.deadline) {
                None => self.arrivals = None,
                Some([x, y]) => {
                    let is_inside = self.bounds[0].contains(&x) && self.bounds[1].contains(&y);
                    if is_inside && self.field.has_room([x, y], arrivals) {
                        let seed = arrivals.seed.nth(arrivals.count);
                        return Some(ScatterPoint { x, y, cell: arrivals.cell, seed });
                    }
                }
            }
        }
    }
}

impl FusedIterator for ScatterPoints {}

#[derive(Clone, Debug)]
struct Field {
    scatter: Scatter,
    seed: Seed,
}

impl Field {
    fn arrivals(&self, cell: [i64; 2]) -> Arrivals {
        let seed = self.seed.at(cell[0], cell[1]);
        Arrivals { side: self.scatter.cell, cell, seed, random: seed.random(), time: 0.0, count: 0 }
    }

    /// Whether the latest candidate of `own` is far enough from all that came no later. It measures
    /// between rounded places, so the spacing holds for the numbers that a game is given.
    fn has_room(&self, [x, y]: [f64; 2], own: &Arrivals) -> bool {
        let Scatter { cell: side, spacing, .. } = self.scatter;
        if spacing == 0.0 {
            return true;
        }
        let near = |along: f64| cell_at(side, along - spacing)..=cell_at(side, along + spacing);
        for row in near(y) {
            for column in near(x) {
                let mut rivals = self.arrivals([column, row]);
                while let Some([rival_x, rival_y]) = rivals.next_before(own.time.next_up()) {
                    let is_itself = rivals.cell == own.cell && rivals.count == own.count;
                    let [across, down] = [rival_x - x, rival_y - y];
                    if !is_itself && across * across + down * down < spacing * spacing {
                        return false;
                    }
                }
            }
        }
        true
    }
}

/// A cell's candidates in order of arrival, one to each unit of time on average.
#[derive(Clone, Debug)]
struct Arrivals {
    side: f64,
    cell: [i64; 2],
    seed: Seed,
    random: Random,
    time: f64,
    count: u64,
}

impl Arrivals {
    fn next_before(&mut self, deadline: f64) -> Option<[f64; 2]> {
        self.time -= ln(1.0 - self.random.unit());
        if self.time >= deadline {
            return None;
        }
        self.count += 1;
        Some(self.cell.map(|along| {
            let place = edge(self.side, along) + self.random.unit() * self.side;
            place.min(edge(self.side, along + 1).next_down())
        }))
    }
}

/// The natural logarithm of a positive normal number, to within 1e-9. Plain arithmetic gives the
/// same bits on every platform, which a maths library does not.
fn ln(value: f64) -> f64 {
    const FRACTION_BITS: u32 = 52;
    // Splitting at the square root of a half keeps the fraction near 1, where the series is quick.
    let exponent = (value.to_bits() as i64 - std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64)
        >> FRACTION_BITS;
    let fraction = f64::from_bits((value.to_bits() as i64 - (exponent << FRACTION_BITS)) as u64);
    let ratio = (fraction - 1.0) / (fraction + 1.0);
    let terms = [1.0 / 9.0, 1.0 / 7.0, 1.0 / 5.0, 1.0 / 3.0, 1.0];
    let series = terms.into_iter().fold(0.0, |sum, term| sum * (ratio * ratio) + term);
    exponent as f64 * LN_2 + 2.0 * ratio * series
}
