//! Rounded cells that wrap, for cobbles, crust and the light on water.

use super::patch::places;
use super::seeds::Seeds;
use crate::draw::dice::Dice;
use crate::draw::geometry::{Point, at};
use crate::draw::turns::ease;

/// How far a centre may lie from its place in the grid, in cells.
const STRAY: f32 = 0.27;
/// The direction that light travels in.
const LIGHT: Point = at(0.55, 0.83);

/// Smooth wrapping noise from -1 to 1: the style's on the border, the seed's in the middle.
pub(super) struct Swirl {
    knots: i32,
    values: Vec<[f32; 2]>,
}

impl Swirl {
    pub(super) fn new(seeds: Seeds, knots: i32) -> Self {
        let mut both = [seeds.shared, seeds.own].map(Dice::new);
        let knot = |_| both.each_mut().map(|dice| dice.within(1.0));
        Self { knots, values: places(knots).map(knot).collect() }
    }

    pub(super) fn at(&self, x: i32, y: i32, size: i32) -> f32 {
        let ease = |share: f32| ease(0.0, 1.0, share);
        let inward = |at: i32| ease(at.min(size - 1 - at) as f32 * 4.0 / size as f32);
        let own = inward(x) * inward(y);
        // Knots lie off the border, so that it is no special line of the pattern.
        let [across, down] = [x, y].map(|at| (at * self.knots) as f32 / size as f32 + 0.37);
        let corner = |(dx, dy): (i32, i32)| {
            let weight = |at: f32, far: i32| ease(1.0 - (at.fract() - far as f32).abs());
            let [column, row] = [across as i32 + dx, down as i32 + dy].map(|at| at % self.knots);
            let [shared, mine] = self.values[(row * self.knots + column) as usize];
            weight(across, dx) * weight(down, dy) * (shared + (mine - shared) * own)
        };
        places(2).map(corner).sum()
    }
}

pub(super) struct Cells {
    size: i32,
    grid: [i32; 2],
    /// Each cell's centre, counted in cells.
    centres: Vec<Point>,
    bends: [Swirl; 2],
    /// How far the bends move a point, and how wide corners are rounded, in pixels.
    bend: f32,
    rounding: f32,
}

/// What lies at one pixel.
pub(super) struct Hit {
    pub(super) cell: usize,
    /// Pixels in from the cell's rounded outline; below 0 in the gaps at its corners.
    pub(super) depth: f32,
    /// How far the nearest outline faces the light at the top left, from -1 to 1.
    pub(super) facing: f32,
}

impl Cells {
    /// Staggered rows, so `grid` must have an even number of them.
    pub(super) fn new(seeds: Seeds, size: i32, grid: [i32; 2], bend: f32, rounding: f32) -> Self {
        let mut dice = Dice::new(seeds.shared.child("centres"));
        let centre = |number: i32| {
            let (column, row) = (number % grid[0], number / grid[0]);
            let mut stray = || dice.within(STRAY);
            at(column as f32 + 0.2 + 0.5 * (row % 2) as f32 + stray(), row as f32 + 0.3 + stray())
        };
        let centres = (0..grid[0] * grid[1]).map(centre).collect();
        let bends = ["across", "down"].map(|name| Swirl::new(seeds.child(name), grid[0].max(2)));
        Self { size, grid, centres, bends, bend, rounding }
    }

    /// Whether each cell touches the border.
    pub(super) fn on_border(&self) -> Vec<bool> {
        let mut touches = vec![false; self.centres.len()];
        let last = self.size - 1;
        for (x, y) in (0..self.size).flat_map(|at| [(at, 0), (at, last), (0, at), (last, at)]) {
            touches[self.at(x, y, [0.0; 2]).cell] = true;
        }
        touches
    }

    pub(super) fn at(&self, x: i32, y: i32, shift: [f32; 2]) -> Hit {
        let pitch = self.grid.map(|count| self.size as f32 / count as f32);
        let place = [(0, x), (1, y)].map(|(axis, at): (usize, i32)| {
            (at as f32 + shift[axis] + self.bend * self.bends[axis].at(x, y, self.size))
                / pitch[axis]
        });
        let near: [(usize, Point); 25] = std::array::from_fn(|number| {
            let column = place[0].floor() as i32 + number as i32 % 5 - 2;
            let row = place[1].floor() as i32 + number as i32 / 5 - 2;
            let home = [column.rem_euclid(self.grid[0]), row.rem_euclid(self.grid[1])];
            let cell = (home[1] * self.grid[0] + home[0]) as usize;
            let laps = at((column - home[0]) as f32, (row - home[1]) as f32);
            (cell, self.centres[cell] + laps - at(place[0], place[1]))
        });
        let square = |point: Point| point.dot(point);
        let closer = |best: (usize, Point), next: &(usize, Point)| {
            if square(next.1) < square(best.1) { *next } else { best }
        };
        let (cell, nearest) = near.iter().fold(near[0], closer);
        let (mut least, mut crowding, mut facing) = (f32::MAX, 0.0, 0.0);
        for &(_, other) in near.iter().filter(|other| other.1 != nearest) {
            let outward = at((other.x - nearest.x) / pitch[0], (other.y - nearest.y) / pitch[1]);
            let length = outward.length();
            let distance = (square(other) - square(nearest)) / (2.0 * length);
            let nearness = (self.rounding - distance).max(0.0);
            least = least.min(distance);
            crowding += nearness * nearness;
            facing -= nearness * LIGHT.dot(outward) / length;
        }
        if crowding == 0.0 {
            return Hit { cell, depth: least, facing };
        }
        Hit { cell, depth: self.rounding - crowding.sqrt(), facing: facing / crowding.sqrt() }
    }
}
