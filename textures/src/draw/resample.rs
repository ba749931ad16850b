//! Scales pixels that were placed by hand, before they are coloured and outlined.

use super::canvas::{Canvas, Cell};
use super::geometry::Point;

impl Canvas {
    /// What is drawn, scaled about the origin, on a canvas laid out like `like`. Enlarging turns
    /// steps into slopes; a stretch near 1 only repeats or drops whole rows and columns.
    pub(crate) fn resampled(&self, scale: f32, stretch: Point, like: &Self) -> Self {
        if scale > 1.0 {
            return self.doubled().resampled(scale / 2.0, stretch, like);
        }
        // Counting outward from the origin keeps a symmetric drawing symmetric.
        let source = |at: i32, by: f32| match at {
            0.. => ((at as f32 + 0.5) / by) as i32,
            _ => -1 - ((-0.5 - at as f32) / by) as i32,
        };
        let by = stretch * scale;
        like.map(|x, y| self.get(source(x, by.x), source(y, by.y)))
    }

    /// The first and the last column and row that are drawn, as left, top, right and bottom.
    pub(crate) fn drawn_span(&self) -> Option<[i32; 4]> {
        let drawn = self.places().zip(self.values()).filter(|(_, cell)| cell.is_some());
        drawn
            .map(|((x, y), _)| [x, y, x, y])
            .reduce(|[left, top, right, _], [x, y, ..]| [left.min(x), top, right.max(x), y])
    }

    /// Twice the size, cropped to what is drawn.
    fn doubled(&self) -> Self {
        let [left, top, right, bottom] = self.drawn_span().unwrap_or_default();
        let [width, height] = [right - left, bottom - top].map(|span| 2 * (span as u32 + 1));
        Self::new(width, height)
            .with_origin([-2 * left, -2 * top])
            .map(|x, y| self.quarter([x >> 1, y >> 1], [2 * (x & 1) - 1, 2 * (y & 1) - 1]))
    }

    /// One corner of a pixel. By the rule of EPX, it goes to two like neighbours that meet across
    /// it. That is asked of the silhouette, then of materials, then of tones, so shading never
    /// roughens an edge.
    fn quarter(&self, [x, y]: [i32; 2], [dx, dy]: [i32; 2]) -> Option<Cell> {
        type Likeness = fn(Option<Cell>, Option<Cell>) -> bool;
        const LIKENESSES: [Likeness; 3] = [
            |a, b| a.is_some() == b.is_some(),
            |a, b| a.map(|it| it.material) == b.map(|it| it.material),
            |a, b| a.map(|it| (it.material, it.tone)) == b.map(|it| (it.material, it.tone)),
        ];
        let [own, beside, over, across, behind, under] =
            [[0, 0], [dx, 0], [0, dy], [dx, dy], [-dx, 0], [0, -dy]]
                .map(|[right, down]| self.get(x + right, y + down));
        let gives_way = |like: Likeness| {
            let is_corner = like(beside, over) && !like(own, beside);
            let is_tip = like(beside, behind) || like(over, under);
            // Where two diagonals cross, the drawn one stays whole.
            let is_link = beside.is_none() && across.is_some();
            is_corner && !is_link && (!is_tip || own.is_none() && across.is_some())
        };
        if LIKENESSES.into_iter().any(gives_way) { beside } else { own }
    }
}
