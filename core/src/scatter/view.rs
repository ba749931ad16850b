//! Tells a game which cells to fill and which to clear as its camera moves.

use std::ops::Range;

use super::cells::{Block, ScatterCells};
use crate::SettingError;

/// The cells that a camera sees. It remembers one rectangle and nothing else.
///
/// ```
/// # use std::collections::BTreeMap;
/// # use seedkiln_core::{Scatter, Seed};
/// let (trees, seed) = (Scatter::new(100.0).spacing(40.0), Seed::from("trees"));
/// let (mut view, mut shown) = (trees.view()?, BTreeMap::new());
/// for camera in [0.0, 30.0, -1e9] {
///     let change = view.move_to(camera..camera + 400.0, 0.0..300.0)?;
///     for cell in change.left {
///         shown.remove(&cell);
///     }
///     for cell in change.entered {
///         shown.insert(cell, trees.points_in_cell(seed, cell)?.collect::<Vec<_>>());
///     }
/// }
/// assert_eq!(shown.len(), 4 * 3);
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ScatterView {
    side: f64,
    seen: Block,
}

/// What one move of a [`ScatterView`] changed. No cell is in both lists.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct ScatterChange {
    /// The cells that came into view.
    pub entered: ScatterCells,
    /// The cells that went out of view.
    pub left: ScatterCells,
}

impl ScatterView {
    pub(super) fn new(side: f64) -> Self {
        Self { side, seen: Block::default() }
    }

    /// Looks at another rectangle, however far off. An empty one takes every cell out of view.
    /// One that [`Scatter::points`](super::Scatter::points) would refuse changes nothing.
    pub fn move_to(&mut self, x: Range<f64>, y: Range<f64>) -> Result<ScatterChange, SettingError> {
        let now = Block::covering(self.side, &x, &y)?;
        let before = std::mem::replace(&mut self.seen, now);
        Ok(ScatterChange { entered: now.without(before), left: before.without(now) })
    }

    /// The cells now in view, in rows.
    pub fn cells(&self) -> ScatterCells {
        self.seen.cells()
    }
}
