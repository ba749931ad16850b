//! Finds the stars of any view from the seeds of the cells that it covers.

use super::stars::{FieldStar, LONGEST_ARM, StarLayer};
use crate::Size;

/// Places wrap here, far beyond where an `f64` can tell pixels apart, so that cells fit an `i64`.
const EDGE_OF_SPACE: f64 = (1u64 << 62) as f64;

/// Layers of stars that never repeat, from [`Starfield::endless`](crate::Starfield::endless).
///
/// ```
/// # use seedkiln_core::Seed;
/// # use seedkiln_textures::Starfield;
/// let sky = Starfield::new().endless(Seed::from(1))?;
/// for star in sky.view([-4.0e9, 250.5], [320, 180]) {
///     let [x, y] = star.position; // draw `star.color` here, or all of `star.pixels()`
/// }
/// # Ok::<(), seedkiln_core::SettingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EndlessStars {
    layers: Vec<StarLayer>,
}

impl EndlessStars {
    pub(super) fn new(layers: Vec<StarLayer>) -> Self {
        Self { layers }
    }

    /// Every star that shows, even in part, in a view of `size` pixels, from far to near. It does
    /// not allocate.
    ///
    /// `camera` is the view's top left corner in the world, in pixels right and down. A
    /// coordinate that is not finite counts as 0.
    pub fn view(&self, camera: [f64; 2], size: impl Into<Size>) -> impl Iterator<Item = FieldStar> {
        let Size { width, height } = size.into();
        let shows = move |star: &FieldStar| {
            let arm = f64::from(star.size / 2);
            let within = |place: f64, side: u32| place + arm > -1.0 && place - arm < side.into();
            within(star.position[0], width) && within(star.position[1], height)
        };
        let stars_of = move |layer| {
            cells(layer, camera[1], height).flat_map(move |(row, top)| {
                cells(layer, camera[0], width)
                    .filter_map(move |(column, left)| layer.star([column, row], [left, top]))
            })
        };
        self.layers.iter().flat_map(stars_of).filter(shows)
    }
}

/// Along one axis, the number of each cell near the view, and where in the view it starts.
fn cells(layer: &StarLayer, camera: f64, side: u32) -> impl Iterator<Item = (i64, f64)> + use<> {
    let start = if camera.is_finite() { camera * layer.scroll % EDGE_OF_SPACE } else { 0.0 };
    // Whole pixels are subtracted as integers, so that distance costs no precision.
    let (whole, part, cell) = (start.floor() as i64, start - start.floor(), layer.cell);
    let first = (whole - LONGEST_ARM).div_euclid(cell);
    let last = (whole + i64::from(side) + LONGEST_ARM).div_euclid(cell);
    (first..=last).map(move |number| (number, (number * cell - whole) as f64 - part))
}
