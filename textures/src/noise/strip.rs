//! One octave over some columns of a grid. Each place along an axis is worked out once, and a
//! lattice row is hashed once for all the rows in its cells.

use super::lattice;
use super::octave::{Octave, RUN, Run};

/// Aligned so that no vector straddles two cache lines.
#[repr(C, align(64))]
pub(super) struct Strip {
    /// The levels and slopes of the lattice rows above and below the latest row.
    edges: [[Run; 2]; 2],
    columns: Places,
    rows: Places,
    /// Which lattice rows those are.
    known: [Option<u32>; 2],
    octave: Octave,
}

/// Places along one axis: the lattice lines on either side of each, and how far it is between them.
#[derive(Clone, Copy)]
struct Places {
    lines: [[u32; RUN]; 2],
    parts: Run,
}

impl Places {
    #[inline(always)]
    fn new(octave: &Octave, axis: usize, places: &Run, frequency: f32) -> Self {
        let (mut lines, mut parts) = ([[0; RUN]; 2], [0.0; RUN]);
        for at in 0..RUN {
            let place = octave.axis(axis, places[at] * frequency);
            ([lines[0][at], lines[1][at]], parts[at]) = (place.lines(), place.part);
        }
        Self { lines, parts }
    }
}

impl Strip {
    #[inline(always)]
    pub(super) fn new(octave: Octave, xs: &Run, frequency: f32) -> Self {
        let columns = Places::new(&octave, 0, xs, frequency);
        Self { edges: [[[0.0; RUN]; 2]; 2], columns, rows: columns, known: [None; 2], octave }
    }

    /// Says where the coming rows are.
    #[inline(always)]
    pub(super) fn set_rows(&mut self, ys: &Run, frequency: f32) {
        self.rows = Places::new(&self.octave, 1, ys, frequency);
    }

    /// Adds one of those rows.
    #[inline(always)]
    pub(super) fn add_row<const GRADIENT: bool>(&mut self, row: usize, sum: &mut Run) {
        let Self { edges, columns, rows, known, octave } = self;
        let lines = [rows.lines[0][row], rows.lines[1][row]];
        if known[0] != Some(lines[0]) && known[1] == Some(lines[0]) {
            (known[0], edges[0]) = (known[1], edges[1]);
        }
        for ((known, line), [levels, slopes]) in known.iter_mut().zip(lines).zip(&mut *edges) {
            if known.replace(line) != Some(line) {
                for at in 0..RUN {
                    let sides = [columns.lines[0][at], columns.lines[1][at]];
                    [levels[at], slopes[at]] =
                        lattice::row::<GRADIENT>(octave.key ^ line, sides, columns.parts[at]);
                }
            }
        }
        let [upper, lower] = &*edges;
        for (at, sum) in sum.iter_mut().enumerate() {
            let edges = [[upper[0][at], upper[1][at]], [lower[0][at], lower[1][at]]];
            *sum += octave.weight * lattice::between(edges, rows.parts[row]);
        }
    }
}
