//! Enlarges a mask into a map of parts, with its stairs smoothed into slopes.

use seedkiln_core::SettingError;

use super::canvas::{Canvas, Cell, Mount, Paint};
use super::faction::Style;
use super::fittings::{glass, nozzle};
use super::mask::{Mask, Symbol};
use super::yard::barrel;

/// The outline takes a pixel on each side.
const BORDER: i32 = 2;
const SMALLEST_FRAME: i32 = 12;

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
            Ok(((cells * scale + BORDER).max(SMALLEST_FRAME) as u32).next_multiple_of(2))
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

pub(super) fn build(mask: &Mask, size: u32, style: Style) -> Canvas {
    let mut canvas = Canvas::new(size);
    let scale = (canvas.size - BORDER) / extent(mask);
    let top = (canvas.size - length(mask) * scale) / 2;
    let at = |x: i32, y: i32| smoothed(mask, scale, x, y - top);
    let width = (mask.columns * scale) as f32;
    let is_plating = |symbol: Symbol| matches!(symbol, Symbol::Hull | Symbol::Accent);
    let spine = (width * 0.3).round();

    let layers = [Symbol::Gun, Symbol::Wing, Symbol::Engine, Symbol::Hull, Symbol::Cockpit];
    for layer in layers {
        let is_in =
            |x: i32, y: i32| at(x, y) == layer || (layer == Symbol::Hull && is_plating(at(x, y)));
        canvas.begin_part();
        for [x, y] in canvas.places().filter(|&[x, y]| is_in(x, y)) {
            let [across, along] = [[1, 0], [0, 1]].map(|[dx, dy]| {
                let [before, after] = [-1, 1].map(|way| {
                    (1..).take_while(|step| is_in(x + dx * way * step, y + dy * way * step)).count()
                        as f32
                });
                (before - after) / (before + after + 1.0)
            });
            let is_outboard = !(0..x).all(|x| is_in(x, y));
            let out = (x as f32 + 0.5) / width;
            let mut cell = match layer {
                Symbol::Cockpit => glass([across, along]),
                Symbol::Engine if at(x, y + 1) == Symbol::Empty => nozzle(across),
                Symbol::Engine | Symbol::Gun => barrel(Paint::Metal, across, is_outboard),
                Symbol::Wing => {
                    let is_marked = style.livery.covers(out, (along + 1.0) / 2.0);
                    Cell::flat(
                        if is_marked { Paint::Accent } else { Paint::Hull },
                        -i8::from(along > 0.45),
                    )
                }
                _ if is_outboard || (x as f32) < spine => barrel(
                    Paint::Hull,
                    if is_outboard { across } else { across.max(x as f32 / spine) },
                    is_outboard,
                ),
                _ => Cell::flat(Paint::Hull, 0),
            };
            if at(x, y) == Symbol::Accent {
                cell.paint = Paint::Accent;
            }
            cell.panel = if layer == Symbol::Wing { x / 9 } else { (y - top) / 12 } as u8;
            canvas.put(x, y, cell);
        }
    }
    canvas.engines = mouths(mask, Mask::is_nozzle, [scale, top + scale]);
    canvas.guns = mouths(mask, Mask::is_muzzle, [scale, top]);
    canvas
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
fn mouths(
    mask: &Mask,
    is_mouth: fn(&Mask, i32, i32) -> bool,
    [scale, top]: [i32; 2],
) -> Vec<Mount> {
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
