//! Brings pixels that were placed for tiles of 16 px to another grid.

use super::canvas::{Canvas, Cell};
use super::figure::Figure;
use super::raster::{AROUND, SIDES};
use crate::color::inks::{Material, Tone};
use crate::{Area, Size};

/// The side of the tiles that such pixels are placed for.
pub(crate) const DRAWN_TILE: u32 = 16;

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
        let mut large = blank.map(|x, y| {
            source.smooth_sample([
                middle(x, blank.width, self.width),
                middle(y, blank.height, self.height),
            ])
        });
        large.thin_outline(size.width.div_ceil(self.width as u32) as i32);
        large
    }

    /// The pixel at a place, unless a slope of another colour cuts off that corner of it.
    fn smooth_sample(&self, place: [Sample; 2]) -> Option<Cell> {
        let [x, y] = place.map(|it| it.pixel);
        let [dx, dy] = place.map(|it| if it.offset < 0.0 { -1 } else { 1 });
        let look = |dx: i32, dy: i32| -> Option<(Material, Tone)> {
            let (x, y) = ((x + dx).clamp(0, self.width - 1), (y + dy).clamp(0, self.height - 1));
            self.get(x, y).map(|cell| (cell.material, cell.tone))
        };
        let other = look(dx, 0);
        let is_in_corner = place[0].offset.abs() + place[1].offset.abs() > 0.45;
        let is_slope = look(0, dy) == other && look(-dx, 0) != other && look(0, -dy) != other;
        let is_square = look(dx, -dy) == other && look(-dx, dy) == other && look(dx, dy) == other;
        let is_cut = is_in_corner && is_slope && !is_square && look(0, 0) != other;
        self.get(if is_cut { x + dx } else { x }, y)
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

/// A place along one axis: a pixel, and how far from its middle.
#[derive(Clone, Copy)]
struct Sample {
    pixel: i32,
    offset: f32,
}

/// Where the middle of one of `to` pixels lies among `from` pixels. A tie goes toward the nearer
/// edge, so that what is symmetric stays so.
fn middle(along: i32, to: i32, from: i32) -> Sample {
    let (twice, span) = ((2 * along + 1) * from, 2 * to);
    let pixel = (twice - i32::from(2 * along < to)) / span;
    Sample { pixel, offset: (twice - pixel * span - to) as f32 / span as f32 }
}
