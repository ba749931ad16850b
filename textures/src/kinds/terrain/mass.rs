//! A solid that fills its square, with an outline and a strip of trim along each open side.

use seedkiln_core::Seed;

use crate::draw::canvas::{Canvas, Cell};
use crate::kinds::tile::blob::has;
use crate::kinds::tile::motif::{BLANK, Motif, painted};
use crate::kinds::tile::surface::Surface;

/// Two bits of a mask.
pub(crate) const EAST: u8 = 4;
pub(crate) const WEST: u8 = 64;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Top,
    Left,
    Right,
    Bottom,
}

/// The strips that a seed picks from a surface's lines `top`, `left`, `right` and `bottom`. In each,
/// the first row lies just inside the outline.
#[derive(Clone, Copy)]
pub(crate) struct Trim<'a> {
    strips: [Option<&'a Motif>; 4],
    /// From `notches`: where the sides and the bottom step in by a pixel.
    notches: Option<&'a Motif>,
    /// From `corner`: how many pixels an outer corner loses along each side.
    corner: i32,
    /// From `capped`: the top strip lies over the others, which else meet it at a mitre.
    is_capped: bool,
}

impl<'a> Trim<'a> {
    pub(crate) fn new(surface: &'a Surface, seed: Seed) -> Self {
        let pick = |key| surface.pick(key, seed.child(key));
        Self {
            strips: [pick("top"), pick("left"), pick("right").or(pick("left")), pick("bottom")],
            notches: pick("notches"),
            corner: surface.number("corner", 0) as i32,
            is_capped: surface.has("capped"),
        }
    }

    /// The same outline round one strip that fills it.
    pub(super) fn filled_with(self, strip: Option<&'a Motif>) -> Self {
        Self { strips: [strip, None, None, None], notches: None, ..self }
    }
}

pub(crate) struct Mass {
    /// Its neighbours.
    pub(crate) mask: u8,
    /// Its first row at the left edge if it is open above, which may lie outside the square.
    pub(crate) top: i32,
    /// How many rows its top drops for each column: -1, 0 or 1.
    pub(crate) drop: i32,
    /// The row after its last, if it is open below.
    pub(crate) bottom: i32,
    /// Whether its top and its bottom have an outline. A wall's top and face meet without one.
    pub(crate) is_outlined: [bool; 2],
}

/// Where a pixel lies from one open side.
#[derive(Clone, Copy)]
struct Reach {
    side: Side,
    along: i32,
    /// 0 on the outline.
    depth: i32,
}

impl Mass {
    /// A whole square.
    pub(crate) fn block(mask: u8, size: i32) -> Self {
        Self { mask, top: 0, drop: 0, bottom: size, is_outlined: [true; 2] }
    }

    /// Cuts it from a square of `fill`.
    pub(crate) fn draw(&self, fill: &Canvas, trim: Trim<'_>) -> Canvas {
        let size = fill.width;
        Canvas::new(size as u32, size as u32).map(|x, y| {
            let mut reaches = self.sides(x, y, size, trim)?;
            let depth_from = |sides: [Side; 2]| {
                let is_outlined = |side| match side {
                    Side::Top => self.is_outlined[0],
                    Side::Bottom => self.is_outlined[1],
                    _ => true,
                };
                let near =
                    reaches.iter().filter(|it| sides.contains(&it.side) && is_outlined(it.side));
                near.map(|reach| reach.depth).min()
            };
            let corner =
                depth_from([Side::Top, Side::Bottom]).zip(depth_from([Side::Left, Side::Right]));
            match corner.map(|(down, across)| down + across - trim.corner) {
                Some(..0) => return None,
                Some(0) => return Some(Cell::INK),
                _ => reaches.extend(self.inner_corners(x, y, size, trim)),
            }
            if reaches.iter().any(|reach| reach.depth == 0) {
                return Some(Cell::INK);
            }
            reaches
                .sort_by_key(|reach| (!(trim.is_capped && reach.side == Side::Top), reach.depth));
            let mut letters = reaches.iter().filter_map(|&Reach { side, along, depth }| {
                Some(trim.strips[side as usize]?.strip(along, depth - 1, size))
            });
            Some(painted(letters.find(|&letter| letter != BLANK).unwrap_or(BLANK), fill.get(x, y)?))
        })
    }

    /// `None` outside it.
    fn sides(&self, x: i32, y: i32, size: i32, trim: Trim<'_>) -> Option<Vec<Reach>> {
        let is_open = |dx, dy| !has(self.mask, (dx, dy));
        // Below `bottom`, a neighbour that ends there has left this side open.
        let is_bare = |dx| is_open(dx, 0) || y >= self.bottom && is_open(dx, 1);
        let sides = [
            (Side::Top, is_open(0, -1), x, y - self.top - self.drop * x, self.is_outlined[0]),
            (Side::Left, is_bare(-1), y, x, true),
            (Side::Right, is_bare(1), y, size - 1 - x, true),
            (Side::Bottom, is_open(0, 1), x, self.bottom - 1 - y, self.is_outlined[1]),
        ];
        let open = sides.into_iter().filter(|&(_, is_open, ..)| is_open);
        open.map(|(side, _, along, depth, is_outlined)| {
            // A notch beside a neighbour's face would show the floor through the wall.
            let is_notched = match side {
                Side::Top => false,
                Side::Left => is_open(-1, 0),
                Side::Right => is_open(1, 0),
                Side::Bottom => is_outlined,
            };
            let notches = trim.notches.filter(|_| is_notched);
            let depth =
                depth - i32::from(notches.is_some_and(|it| it.strip(along, 0, size) != BLANK));
            (depth >= 0).then_some(Reach { side, along, depth: depth + i32::from(!is_outlined) })
        })
        .collect()
    }

    /// Where two neighbours' strips meet, the top or bottom strip turns the corner between them.
    fn inner_corners(
        &self,
        x: i32,
        y: i32,
        size: i32,
        trim: Trim<'_>,
    ) -> impl Iterator<Item = Reach> {
        let (mask, bottom, is_outlined) = (self.mask, self.bottom, self.is_outlined[1]);
        // A bottom strip with no outline may be deeper than the side strips that it turns into.
        let depth_of = |side: Side| trim.strips[side as usize].map_or(0, |strip| strip.depth(size));
        let extra = (depth_of(Side::Bottom) - depth_of(Side::Left)).max(0);
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter_map(move |(dx, dy)| {
            let is_corner = has(mask, (dx, 0)) && has(mask, (0, dy)) && !has(mask, (dx, dy));
            let across = if dx < 0 { x } else { size - 1 - x };
            let (side, down) = if dy < 0 { (Side::Top, y) } else { (Side::Bottom, bottom - 1 - y) };
            let lift = i32::from(side == Side::Bottom && !is_outlined);
            let [wide, tall] = [across + lift * extra, down + lift];
            let is_round = trim.corner > 1;
            let depth = if is_round { (wide * wide + tall * tall).isqrt() } else { wide.max(tall) };
            // Swept round a corner, one column of a ragged strip keeps a clean edge.
            let along = if is_round { x + dx * across } else { x };
            (is_corner && down >= 0).then_some(Reach { side, along, depth })
        })
    }
}
