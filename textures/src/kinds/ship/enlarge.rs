//! Enlarges a mask into a map of parts, with its stairs smoothed into slopes.

use crate::draw::geometry::at;
use seedkiln_core::SettingError;

use super::body::{Body, Finish, Mount, Plate};
use super::builder::barrel;
use super::faction::Style;
use super::fittings::{glass, nozzle};
use super::mask::{Mask, Symbol};

/// The outline takes a pixel on each side.
const BORDER: i32 = 2;

/// The size that was written, if the mask fits it; else the one nearest `usual` that the mask fills.
pub(super) fn frame_size(
    mask: &Mask,
    written: Option<u32>,
    usual: u32,
) -> Result<u32, SettingError> {
    let (cells, usual) = (extent(mask), usual as i32);
    let least = (cells + BORDER) as u32;
    match written {
        Some(size) if size < least => {
            let message = format!("the mask does not fit in {size} px");
            Err(SettingError::new(message, format!("it needs at least {least}")).in_key("size"))
        }
        Some(size) => Ok(size),
        None => {
            let scale = ((usual - BORDER + cells / 2) / cells).max(1);
            Ok(((cells * scale + BORDER) as u32).max(super::SMALLEST).next_multiple_of(2))
        }
    }
}

/// The rows of the mask and of the flames behind it.
fn length(mask: &Mask) -> i32 {
    mask.rows + if mask.has_engine() { mask.rows / 8 + 1 } else { 0 }
}

fn extent(mask: &Mask) -> i32 {
    length(mask).max(2 * mask.columns)
}

pub(super) fn build(mask: &Mask, mut body: Body, style: Style) -> Body {
    let scale = (body.size - BORDER) / extent(mask);
    let top = (body.size - length(mask) * scale) / 2;
    let symbol = |x: i32, y: i32| smoothed(mask, scale, x, y - top);
    let width = (mask.columns * scale) as f32;
    let is_plating = |symbol: Symbol| matches!(symbol, Symbol::Hull | Symbol::Accent);
    let spine = (width * 0.3).round();

    let layers = [Symbol::Gun, Symbol::Wing, Symbol::Engine, Symbol::Hull, Symbol::Cockpit];
    for layer in layers {
        let is_in = |x: i32, y: i32| {
            symbol(x, y) == layer || (layer == Symbol::Hull && is_plating(symbol(x, y)))
        };
        body.begin_part();
        for (x, y) in body.canvas.places().filter(|&(x, y)| is_in(x, y)) {
            let [across, along] = [[1, 0], [0, 1]].map(|[dx, dy]| {
                let [before, after] = [-1, 1].map(|way| {
                    (1..).take_while(|step| is_in(x + dx * way * step, y + dy * way * step)).count()
                        as f32
                });
                (before - after) / (before + after + 1.0)
            });
            let is_outboard = !(0..x).all(|x| is_in(x, y));
            let out = (x as f32 + 0.5) / width;
            let mut plate = match layer {
                Symbol::Cockpit => glass(at(across, along)),
                Symbol::Engine if symbol(x, y + 1) == Symbol::Empty => nozzle(across),
                Symbol::Engine | Symbol::Gun => barrel(Finish::Metal, across, is_outboard),
                Symbol::Wing => {
                    let is_marked = style.livery.covers(out, (along + 1.0) / 2.0);
                    Plate::flat(
                        if is_marked { Finish::Accent } else { Finish::Hull },
                        -i8::from(along > 0.45),
                    )
                }
                _ if is_outboard || (x as f32) < spine => barrel(
                    Finish::Hull,
                    if is_outboard { across } else { across.max(x as f32 / spine) },
                    is_outboard,
                ),
                _ => Plate::flat(Finish::Hull, 0),
            };
            if symbol(x, y) == Symbol::Accent {
                plate.finish = Finish::Accent;
            }
            plate.panel = if layer == Symbol::Wing { x / 9 } else { (y - top) / 12 } as u8;
            body.put(x, y, plate);
        }
    }
    body.engines = mouths(mask, Mask::is_nozzle, scale, top + scale);
    body.guns = mouths(mask, Mask::is_muzzle, scale, top);
    body
}

/// The symbol at a pixel. Where two sides of a cell meet the same higher symbol, it takes that corner.
fn smoothed(mask: &Mask, scale: i32, x: i32, y: i32) -> Symbol {
    let [column, row] = [x, y].map(|pixel| pixel.div_euclid(scale));
    let own = mask.get(column, row);
    let corners = [[-1, -1], [1, -1], [-1, 1], [1, 1]].into_iter().filter_map(|[dx, dy]| {
        let from_edge = |pixel: i32, way: i32| {
            if way < 0 { pixel.rem_euclid(scale) } else { scale - 1 - pixel.rem_euclid(scale) }
        };
        let other = mask.get(column + dx, row);
        let is_corner = other > own
            && mask.get(column, row + dy) == other
            && mask.get(column + dx, row + dy) != Symbol::Empty;
        let is_slot = mask.get(column - dx, row) == other || mask.get(column, row - dy) == other;
        let keeps_mouth = matches!(own, Symbol::Gun | Symbol::Engine)
            || matches!(other, Symbol::Gun | Symbol::Engine);
        (is_corner && !is_slot && !keeps_mouth && from_edge(x, dx) + from_edge(y, dy) < scale - 1)
            .then_some(other)
    });
    corners.into_iter().next().unwrap_or(own)
}

/// One mount for each run of mouths along a row. Those of row 0 are at pixel row `top`.
fn mouths(mask: &Mask, is_mouth: fn(&Mask, i32, i32) -> bool, scale: i32, top: i32) -> Vec<Mount> {
    let in_row = |y: i32| {
        let runs = mask.runs(|x| is_mouth(mask, x, y));
        runs.into_iter().map(move |run| {
            let start = if run.start == 0 { -run.end } else { run.start };
            let [x, radius] =
                [run.end + start, run.end - start].map(|cells| (cells * scale) as f32 / 2.0);
            Mount { x, y: top + y * scale, radius }
        })
    };
    (0..mask.rows).flat_map(in_row).collect()
}
