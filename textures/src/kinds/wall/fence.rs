//! A fence: a post in each square, and a rail to each neighbour.

use seedkiln_core::Seed;

use crate::draw::canvas::Canvas;
use crate::kinds::terrain::set::{Polygon, rectangle};
use crate::kinds::tile::blob::has;
use crate::kinds::tile::motif::{BLANK, painted};
use crate::kinds::tile::surface::Surface;
use crate::kinds::tile::tones::BASE;

/// From back to front: the surface's line that draws a part, and the neighbour that it leads to.
const PARTS: [(&str, (i32, i32)); 5] = [
    ("along", (0, -1)),
    ("across", (-1, 0)),
    ("across", (1, 0)),
    ("along", (0, 1)),
    ("post", (0, 0)),
];

/// Its picture, and a box round each of its parts. An ornament lies over a straight run.
pub(super) fn draw(
    surface: &Surface,
    mask: u8,
    size: i32,
    seed: Seed,
    is_decorated: bool,
) -> (Canvas, Vec<Polygon>) {
    let mut fence = Canvas::new(size as u32, size as u32);
    let mut boxes = Vec::new();
    let parts = PARTS.into_iter().filter(|&(_, step)| step == (0, 0) || has(mask, step));
    for (key, (dx, dy)) in parts {
        let Some(motif) = surface.pick(key, seed) else { continue };
        // A margin lets the outline see that a rail goes on into the next square.
        let mut part =
            Canvas::new(size as u32 + 2, size as u32 + 2).with_origin([1, 1]).map(|x, y| {
                let letter = motif.strip(x, y.rem_euclid(size), size);
                (letter != BLANK).then(|| painted(letter, BASE))
            });
        part.outline();
        let is_toward = |at: i32, step: i32| step == 0 || (at >= size / 2) == (step > 0);
        let kept =
            fence.map(|x, y| part.get(x, y).filter(|_| is_toward(x, dx) && is_toward(y, dy)));
        boxes.extend(bounds(&kept));
        fence.overlay(&kept, 0, 0);
    }
    if let Some(motif) = surface.pick("ornaments", seed.child("ornament")).filter(|_| is_decorated)
    {
        fence = fence.map(|x, y| Some(painted(motif.strip(x, y, size), fence.get(x, y)?)));
    }
    (fence, boxes)
}

fn bounds(part: &Canvas) -> Option<Polygon> {
    let drawn = || part.places().filter(|&(x, y)| part.is_drawn(x, y));
    let (columns, rows) = (|| drawn().map(|(x, _)| x), || drawn().map(|(_, y)| y));
    Some(rectangle([columns().min()?, rows().min()?], [columns().max()? + 1, rows().max()? + 1]))
}
