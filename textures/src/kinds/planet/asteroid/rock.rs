//! The shape of an asteroid: a height in every direction, kept on the six faces of a cube.

use seedkiln_core::Seed;

use crate::draw::dice::Dice;
use crate::draw::geometry::Point;
use crate::draw::normals::{cross, dot, unit};
use crate::draw::turns::{ease, mix};
use crate::{NoiseField, NoiseType};

type Vector = [f32; 3];

/// A rock that just fits in the unit sphere, all of whose surface is in sight of its middle.
pub(super) struct Rock {
    /// Cells along the side of a face.
    cells: usize,
    /// The corners of the cells: by face, then row, then column.
    points: Vec<Vector>,
    grounds: Vec<Ground>,
}

/// The three parts of the normal, then shades to add, then how rich the ore is.
pub(super) type Ground = [f32; 5];

struct Crater {
    centre: Vector,
    radius: f32,
}

impl Rock {
    /// Has as much detail as a picture of `size` pixels can show.
    pub(super) fn new(seed: Seed, size: usize) -> Self {
        let cells = (size * 2 / 3).clamp(16, 256).next_multiple_of(4);
        let boulders = boulders(&mut Dice::new(seed.child("boulders")));
        let craters = craters(&mut Dice::new(seed.child("craters")), size);
        let directions: Vec<Vector> = (0..6 * (cells + 1) * (cells + 1))
            .map(|at| {
                let side =
                    |at: usize| (2.0 * (at % (cells + 1)) as f32 - cells as f32) / cells as f32;
                let face = at / ((cells + 1) * (cells + 1));
                let mut on_cube =
                    [if face < 3 { 1.0 } else { -1.0 }, side(at), side(at / (cells + 1))];
                on_cube.rotate_right(face % 3);
                unit(on_cube)
            })
            .collect();
        let [xs, ys, zs]: [Vec<f32>; 3] =
            std::array::from_fn(|axis| directions.iter().map(|way| way[axis]).collect());
        let noise = |name: &str, frequency: f32, octaves: u32| {
            let mut values = vec![0.0; xs.len()];
            NoiseField::new(NoiseType::Gradient, seed.child(name), frequency, octaves).space(
                &xs,
                &ys,
                &zs,
                &mut values,
            );
            values
        };
        let octaves = size.ilog2().saturating_sub(3).max(1);
        let (bumps, veins) = (noise("bumps", 2.2, octaves), noise("veins", 1.0, octaves.min(2)));
        let (mut points, mut grounds) = (Vec::new(), Vec::new());
        for ((&way, bump), vein) in directions.iter().zip(bumps).zip(veins) {
            // The ray from the middle leaves a boulder by the nearest of its planes.
            let exit = |planes: &Vec<Vector>| {
                1.0 / planes.iter().map(|&plane| dot(plane, way)).fold(0.1, f32::max)
            };
            let mut height = boulders.iter().map(exit).fold(0.0, f32::max) * (1.0 + 0.055 * bump);
            let mut shade = 0.0;
            for crater in &craters {
                let squared = (2.0 - 2.0 * dot(way, crater.centre)).max(0.0);
                if squared < 2.25 * crater.radius * crater.radius {
                    let out = squared.sqrt() / crater.radius + 0.25 * bump;
                    let (bowl, rim) = (ease(1.0, 0.35, out), ease(1.4, 0.95, out));
                    height *= 1.0 + crater.radius * (0.1 * rim - 0.36 * bowl);
                    shade += 0.35 * rim - 1.35 * ease(1.0, 0.85, out);
                }
            }
            points.push(way.map(|part| part * height));
            grounds.push([0.0, 0.0, 0.0, shade, vein + 0.22 * bump]);
        }
        let reach = points.iter().map(|&point| dot(point, point)).fold(0.0, f32::max).sqrt();
        points.iter_mut().flatten().for_each(|part| *part /= reach);
        let mut rock = Self { cells, points, grounds };
        rock.find_normals();
        rock
    }

    fn index(&self, face: usize, column: usize, row: usize) -> usize {
        (face * (self.cells + 1) + row) * (self.cells + 1) + column
    }

    fn find_normals(&mut self) {
        let last = self.cells;
        for (face, row) in (0..6).flat_map(|face| (0..=last).map(move |row| (face, row))) {
            for column in 0..=last {
                let point = |column, row| self.points[self.index(face, column, row)];
                let [left, up] = [column, row].map(|at| at.saturating_sub(1));
                let [right, down] = [column, row].map(|at| last.min(at + 1));
                let span = |from: Vector, to: Vector| [0, 1, 2].map(|at: usize| to[at] - from[at]);
                let a = span(point(left, row), point(right, row));
                let b = span(point(column, up), point(column, down));
                let outward = unit(cross(a, b)).map(|part| if face < 3 { part } else { -part });
                let at = self.index(face, column, row);
                self.grounds[at][..3].copy_from_slice(&outward);
            }
        }
    }

    /// Hands over its surface as four-cornered patches, all wound the same way.
    pub(super) fn each_patch(&self, mut take: impl FnMut([Vector; 4])) {
        let step = if self.cells > 32 { 4 } else { 2 };
        for face in 0..6 {
            for row in (0..self.cells).step_by(step) {
                for column in (0..self.cells).step_by(step) {
                    let [a, b, c, d] = [(0, 0), (step, 0), (step, step), (0, step)]
                        .map(|(x, y)| self.points[self.index(face, column + x, row + y)]);
                    take(if face < 3 { [a, b, c, d] } else { [d, c, b, a] });
                }
            }
        }
    }

    /// The ground in a direction of any length.
    #[inline]
    pub(super) fn ground(&self, way: Vector) -> Ground {
        let [x, y, z] = way.map(f32::abs);
        let axis = if x >= y && x >= z {
            0
        } else if y >= z {
            1
        } else {
            2
        };
        let split = |part: f32| {
            let place = (part / way[axis].abs() + 1.0) * 0.5 * self.cells as f32;
            let cell = (place as usize).min(self.cells - 1);
            (cell, place - cell as f32)
        };
        let ((column, right), (row, down)) =
            (split(way[(axis + 1) % 3]), split(way[(axis + 2) % 3]));
        let at = self.index(if way[axis] < 0.0 { axis + 3 } else { axis }, column, row);
        let [a, b, c, d] = [0, 1, self.cells + 1, self.cells + 2].map(|by| &self.grounds[at + by]);
        std::array::from_fn(|part| {
            mix(mix(a[part], b[part], right), mix(c[part], d[part], right), down)
        })
    }

    /// The mean distance of its surface from its middle.
    pub(super) fn radius(&self) -> f32 {
        let heights = self.points.iter().map(|&point| f64::from(dot(point, point).sqrt()));
        (heights.sum::<f64>() / self.points.len() as f64) as f32
    }

    pub(super) fn bytes(&self) -> usize {
        self.points.capacity() * size_of::<Vector>() + self.grounds.capacity() * size_of::<Ground>()
    }
}

/// Directions spread over the sphere along a golden spiral, each pushed aside by up to `jitter`.
fn spread(dice: &mut Dice, count: usize, jitter: f32) -> Vec<Vector> {
    let start = dice.between(0.0, 1.0);
    let one = |number: usize| {
        let z = 1.0 - (2 * number + 1) as f32 / count as f32;
        let Point { x, y } =
            Point::heading(start + 0.381_966 * number as f32) * (1.0 - z * z).sqrt();
        unit([x, z, y].map(|part| part + dice.within(jitter)))
    };
    (0..count).map(one).collect()
}

/// Overlapping convex lumps. Each is its planes, as normals divided by distance from the middle.
fn boulders(dice: &mut Dice) -> Vec<Vec<Vector>> {
    let count = dice.whole(2..=4) as usize;
    let stretch = [dice.between(1.0, 1.15), dice.between(0.9, 1.1), 0.95];
    let ways = spread(dice, count, 0.35);
    let boulder = |way: Vector| {
        let radius = dice.between(0.56, 0.72);
        let centre = way.map(|part| part * (1.0 - radius));
        let normals = spread(dice, 26, 0.2);
        let plane = |normal: Vector| {
            let distance = (radius * dice.between(0.86, 1.04) + dot(normal, centre)).max(0.2);
            [0, 1, 2].map(|axis: usize| normal[axis] / (distance * stretch[axis]))
        };
        normals.into_iter().map(plane).collect()
    };
    ways.into_iter().map(boulder).collect()
}

/// A few large craters and many small ones, less those too small to see.
fn craters(dice: &mut Dice, size: usize) -> Vec<Crater> {
    let mut craters: Vec<Crater> = Vec::new();
    for (count, smallest, largest) in [(9, 0.22, 0.38), (24, 0.11, 0.19), (44, 0.04, 0.08)] {
        for centre in spread(dice, count, 0.3) {
            let radius = dice.between(smallest, largest);
            let is_apart = |other: &Crater| {
                (2.0 - 2.0 * dot(centre, other.centre)).max(0.0).sqrt()
                    > 1.1 * (radius + other.radius)
            };
            if radius * size as f32 > 7.0 && craters.iter().all(is_apart) {
                craters.push(Crater { centre, radius });
            }
        }
    }
    craters
}
