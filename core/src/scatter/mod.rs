//! Points spread over an endless world, worked out from the seeds of its cells.
//!
//! Candidates arrive in each cell at random times and places (a Poisson process, so the cells leave
//! no trace), and one stays unless an earlier one lies too near: Bertil Matérn's second hard-core
//! process. A higher density only waits longer, which is why it only adds points.

mod cells;
mod points;
mod view;

use std::ops::Range;

use self::cells::Block;
pub use self::cells::ScatterCells;
pub use self::points::{ScatterPoint, ScatterPoints};
pub use self::view::{ScatterChange, ScatterView};
use crate::{Seed, SettingError};

const MOST_DENSITY: f64 = 16.0;
/// The limit on density times the square of the spacing in cells. The process saturates at 1/π.
const MOST_CROWDING: f64 = 0.3;

/// Places trees, grass or stars over an endless world, storing nothing.
///
/// Any rectangle gives the same points whenever it is asked for, and they never change between
/// releases. Lengths are in your world's units.
///
/// ```
/// # use seedkiln_core::{Scatter, Seed};
/// let trees = Scatter::new(128.0).density(0.8).spacing(48.0);
/// for tree in trees.points(Seed::from("steppe").child("trees"), -320.0..320.0, 0.0..360.0)? {
///     let variant = tree.seed.random().whole(0..=5);
///     println!("tree {variant} at {}, {}", tree.x, tree.y);
/// }
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Scatter {
    cell: f64,
    density: f64,
    spacing: f64,
}

impl Scatter {
    /// A scatter whose square cells have sides of this length, from 1e-9 to 1e12.
    pub fn new(cell: f64) -> Self {
        Self { cell, density: 1.0, spacing: 0.0 }
    }

    /// The mean number of points in a cell, from 0 to 16 and at most `0.3 * (cell / spacing)²`.
    /// Raising it only adds points. Default: 1.
    pub fn density(self, density: f64) -> Self {
        Self { density, ..self }
    }

    /// The least distance between two points, up to a cell's side. Default: 0.
    pub fn spacing(self, spacing: f64) -> Self {
        Self { spacing, ..self }
    }

    /// Checks the settings without placing anything.
    pub fn check(&self) -> Result<(), SettingError> {
        let limits = [
            ("cell", self.cell, 1e-9, 1e12),
            ("density", self.density, 0.0, MOST_DENSITY),
            ("spacing", self.spacing, 0.0, self.cell),
        ];
        for (key, value, least, most) in limits {
            if !(least..=most).contains(&value) {
                let help = format!("it goes from {least} to {most}");
                return Err(SettingError::new(format!("{value} is out of range"), help).in_key(key));
            }
        }
        // The slack admits the limit itself, however the caller's arithmetic rounded it.
        if self.density * self.spacing_squared() > MOST_CROWDING + 1e-9 {
            let message = format!(
                "{} to a cell cannot stay {} apart",
                crate::spelling::counted(self.density, "point"),
                self.spacing
            );
            let most = (MOST_CROWDING / self.spacing_squared() * 1000.0).floor() / 1000.0;
            let help = format!("lower it to {most}, or lower the spacing");
            return Err(SettingError::new(message, help).in_key("density"));
        }
        Ok(())
    }

    /// The points in a rectangle, cell by cell in rows. It holds its low edges but not its high
    /// ones, so rectangles that adjoin share no point and miss none. A backward range is empty.
    ///
    /// It refuses an edge that is NaN or more than 2^40 cells out, and more than 2^26 cells.
    pub fn points(
        &self,
        seed: Seed,
        x: Range<f64>,
        y: Range<f64>,
    ) -> Result<ScatterPoints, SettingError> {
        self.check()?;
        let block = Block::covering(self.cell, &x, &y)?;
        Ok(ScatterPoints::new(*self, seed, block, [x, y]))
    }

    /// The points of one cell, such as a [`ScatterView`] reports. Cell `[0, 0]` starts at the origin.
    pub fn points_in_cell(
        &self,
        seed: Seed,
        cell: [i64; 2],
    ) -> Result<ScatterPoints, SettingError> {
        self.check()?;
        let everywhere = f64::NEG_INFINITY..f64::INFINITY;
        Ok(ScatterPoints::new(*self, seed, Block::single(cell)?, [everywhere.clone(), everywhere]))
    }

    /// A tracker of the cells that a camera sees. It starts with none in view.
    pub fn view(&self) -> Result<ScatterView, SettingError> {
        self.check()?;
        Ok(ScatterView::new(self.cell))
    }

    /// In cells.
    fn spacing_squared(&self) -> f64 {
        (self.spacing / self.cell) * (self.spacing / self.cell)
    }
}
