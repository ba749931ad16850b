//! Brings pixels that were placed for tiles of 16 px to another scale, before they are coloured.

use super::canvas::{Canvas, Cell};
use super::figure::Figure;
use super::geometry::Point;
use super::raster::{AROUND, SIDES};
use crate::color::inks::Material;
use crate::{Area, Size};

/// The side of the tiles that such pixels are placed for.
pub(crate) const DRAWN_TILE: u32 = 16;

/// What enlarging does to a right angle.
#[derive(Clone, Copy, PartialEq)]
enum Corners {
    /// For living things.
    Round,
    /// For built things, which also carry on past the frame's edge, so that ladders stack.
    Square,
}

impl Canvas {
    /// So many tiles across and down, with its origin in the middle of the bottom row.
    pub(crate) fn of_tiles(tiles: [u32; 2]) -> Self {
        let [width, height] = tiles.map(|tiles| tiles * DRAWN_TILE);
        Self::new(width, height).with_origin([width as i32 / 2, height as i32 - 1])
    }

    /// The area from one of a figure's anchors to another, once this canvas is resized.
    pub(crate) fn anchored_area(
        &self,
        figure: &Figure,
        names: [&str; 2],
        size: Size,
    ) -> Option<Area> {
        let corner = |name: &str| {
            let [x, y] = figure.anchor(name)?.pixel();
            let scaled = |along: i32, from: i32, to: u32| {
                (along.clamp(0, from) as f32 * to as f32 / from as f32).round() as u32
            };
            let x = scaled(x + self.origin[0], self.width, size.width);
            Some([x, scaled(y + self.origin[1], self.height, size.height)])
        };
        let ([x, y], [right, bottom]) = (corner(names[0])?, corner(names[1])?);
        Some(Area {
            x,
            y,
            width: right.saturating_sub(x).max(1),
            height: bottom.saturating_sub(y).max(1),
        })
    }

    /// An outlined sprite at another size, with its origin at the top left. Slopes stay smooth,
    /// corners square, and the outline one pixel wide.
    pub(crate) fn resized(&self, size: Size) -> Self {
        let (source, blank) =
            (self.clone().with_origin([0; 2]), Self::new(size.width, size.height));
        if [blank.width, blank.height] == [self.width, self.height] {
            return source;
        }
        if blank.width < self.width || blank.height < self.height {
            return source.shrunk(&blank);
        }
        let mut fine = source;
        while fine.width < blank.width {
            fine = fine.doubled(Corners::Square);
        }
        let mut large = blank.map(|x, y| {
            fine.get(middle(x, blank.width, fine.width), middle(y, blank.height, fine.height))
        });
        large.thin_outline(size.width.div_ceil(self.width as u32) as i32);
        large
    }

    /// What is drawn, with no outline yet, scaled about the origin, on a canvas laid out like
    /// `like`. Corners are rounded. A stretch near 1 only repeats or drops whole rows and columns.
    pub(crate) fn resampled(&self, scale: f32, stretch: Point, like: &Self) -> Self {
        if scale > 1.0 {
            return self.doubled(Corners::Round).resampled(scale / 2.0, stretch, like);
        }
        // Counting outward from the origin keeps a symmetric drawing symmetric.
        let source = |at: i32, by: f32| match at {
            0.. => ((at as f32 + 0.5) / by) as i32,
            _ => -1 - ((-0.5 - at as f32) / by) as i32,
        };
        let by = stretch * scale;
        like.map(|x, y| self.get(source(x, by.x), source(y, by.y)))
    }

    /// Twice the size, with steps turned into slopes.
    fn doubled(&self, corners: Corners) -> Self {
        let [left, top, right, bottom] = match corners {
            // A beast's cell is mostly empty.
            Corners::Round => self.drawn_span().unwrap_or_default(),
            Corners::Square => [0, 0, self.width - 1, self.height - 1],
        };
        let [width, height] = [right - left, bottom - top].map(|span| 2 * (span as u32 + 1));
        Self::new(width, height)
            .with_origin([-2 * left, -2 * top])
            .map(|x, y| self.quarter([x >> 1, y >> 1], [2 * (x & 1) - 1, 2 * (y & 1) - 1], corners))
    }

    /// One corner of a pixel. By the rule of EPX, it goes to two like neighbours that meet across
    /// it. That is asked of the silhouette, then of materials, then of tones, so shading never
    /// roughens an edge.
    fn quarter(&self, [x, y]: [i32; 2], [dx, dy]: [i32; 2], corners: Corners) -> Option<Cell> {
        type Likeness = fn(Option<Cell>, Option<Cell>) -> bool;
        const LIKENESSES: [Likeness; 3] = [
            |a, b| a.is_some() == b.is_some(),
            |a, b| a.map(|it| it.material) == b.map(|it| it.material),
            |a, b| a.map(|it| (it.material, it.tone)) == b.map(|it| (it.material, it.tone)),
        ];
        let look = |[right, down]: [i32; 2]| match corners {
            Corners::Round => self.get(x + right, y + down),
            Corners::Square => {
                self.get((x + right).clamp(0, self.width - 1), (y + down).clamp(0, self.height - 1))
            }
        };
        let [own, beside, over, across, behind, under] =
            [[0, 0], [dx, 0], [0, dy], [dx, dy], [-dx, 0], [0, -dy]].map(look);
        let gives_way = |like: Likeness| {
            let is_corner = like(beside, over) && !like(own, beside);
            let is_tip = like(beside, behind) || like(over, under);
            // Where two diagonals cross, the drawn one stays whole.
            let is_link = beside.is_none() && across.is_some();
            let stays_square = || {
                let sides = [[dx, -dy], [dx, dy], [-dx, dy]];
                corners == Corners::Square && sides.iter().all(|&side| like(look(side), beside))
            };
            is_corner
                && !is_link
                && (!is_tip || own.is_none() && across.is_some())
                && !stays_square()
        };
        if LIKENESSES.into_iter().any(gives_way) { beside } else { own }
    }

    /// Grows what is within an outline of this width, until one pixel of it is left.
    fn thin_outline(&mut self, width: i32) {
        for _ in 1..width {
            *self = self.map(|x, y| self.fill_for(x, y, 2 * width).or(self.get(x, y)));
        }
    }

    /// What may take the place of a pixel of ink: a colour on one side of it, if on the other side
    /// more ink leads out of the sprite within `reach` pixels.
    fn fill_for(&self, x: i32, y: i32, reach: i32) -> Option<Cell> {
        let is_ink = |x, y| self.get(x, y).is_some_and(|cell| cell.material == Material::INK);
        let is_clear = |[dx, dy]: [i32; 2]| {
            let (x, y) = (x + dx, y + dy);
            self.columns().contains(&x) && self.rows().contains(&y) && !self.is_drawn(x, y)
        };
        if !is_ink(x, y) || SIDES.into_iter().any(is_clear) {
            return None;
        }
        AROUND.into_iter().find_map(|[dx, dy]| {
            let fill = self.get(x + dx, y + dy).filter(|cell| cell.material != Material::INK)?;
            let end = (1..=reach).find(|by| !is_ink(x - dx * by, y - dy * by))?;
            (end > 1 && !self.is_drawn(x - dx * end, y - dy * end)).then_some(fill)
        })
    }

    /// Shrinks what is within the outline, which is then drawn afresh. The frame's border keeps
    /// its own pixels, so that what touched it still does.
    fn shrunk(&self, blank: &Self) -> Self {
        let span = |along: i32, from: i32, to: i32| match along {
            0 => 0..1,
            _ if along == to - 1 => from - 1..from,
            _ => {
                let edge = |along: i32| 1 + ((along - 1) * (from - 2) + (to - 2) / 2) / (to - 2);
                edge(along)..edge(along + 1)
            }
        };
        let mut small = blank.map(|x, y| {
            let columns = span(x, self.width, blank.width);
            let block = span(y, self.height, blank.height)
                .flat_map(|y| columns.clone().map(move |x| (x, y)));
            let cells = Vec::from_iter(
                block.filter_map(|(x, y)| self.get(x, y)).filter(|&it| !is_outline(it)),
            );
            let count = |of: &&Cell| {
                cells.iter().filter(|it| (it.material, it.tone) == (of.material, of.tone)).count()
            };
            // In a tie, colour wins over ink, or a small sprite would be mostly lines.
            cells.iter().rev().max_by_key(|it| (count(it), it.material != Material::INK)).copied()
        });
        small.outline();
        small
    }
}

fn is_outline(cell: Cell) -> bool {
    cell.material == Material::INK && !cell.is_fixed && !cell.is_outlined
}

/// Which of `from` pixels holds the middle of one of `to` pixels. A tie goes toward the nearer
/// edge, so that what is symmetric stays so.
fn middle(along: i32, to: i32, from: i32) -> i32 {
    ((2 * along + 1) * from - i32::from(2 * along < to)) / (2 * to)
}
