//! Pixels that remember their ramps, so that later pieces can shade earlier ones.

use super::*;
use crate::color::oklch::{CLEAR, Rgba};
use crate::{Area, Palette, Texture};

pub(crate) type Ramp = [Rgba; 6];

/// Details are left out where a pixel is wider than this many units.
const COARSE: f32 = 7.5;

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) ramp: Ramp,
    pub(crate) level: u8,
}

impl Cell {
    pub(crate) fn shift(&mut self, steps: i8) {
        self.level = self.level.saturating_add_signed(steps).clamp(DEEP.min(self.level), GLINT);
    }

    pub(crate) fn color(self) -> Rgba {
        self.ramp[usize::from(self.level)]
    }
}

fn ramp_of(color: Oklch, palette: &Palette, rivals: &[&[Rgba]]) -> Ramp {
    let mut wanted = [-4.0, -2.1, -1.0, 0.0, 0.9, 2.2].map(|steps| color.shade(steps));
    wanted[0].l = wanted[0].l.min(0.23);
    palette.fit(wanted, rivals)
}

pub(crate) struct Canvas {
    pub(crate) width: i32,
    pub(crate) height: i32,
    cells: Vec<Option<Cell>>,
}

impl Canvas {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let cells = vec![None; (width * height) as usize];
        Self { width: width as i32, height: height as i32, cells }
    }

    pub(crate) fn get(&self, x: i32, y: i32) -> Option<Cell> {
        self.cells[self.index(x, y)?]
    }

    pub(crate) fn set(&mut self, x: i32, y: i32, cell: Option<Cell>) {
        if let Some(at) = self.index(x, y) {
            self.cells[at] = cell;
        }
    }

    pub(crate) fn shift(&mut self, x: i32, y: i32, steps: i8) {
        if let Some(cell) = self.index(x, y).and_then(|at| self.cells[at].as_mut()) {
            cell.shift(steps);
        }
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Makes an area plain, in the colour of its middle, and gives that colour.
    pub(crate) fn flatten(&mut self, area: Area) -> Rgba {
        let cell = self.get((area.x + area.width / 2) as i32, (area.y + area.height / 2) as i32);
        for y in area.y..area.y + area.height {
            (area.x..area.x + area.width).for_each(|x| self.set(x as i32, y as i32, cell));
        }
        cell.map_or(CLEAR, Cell::color)
    }

    /// Draws a figure with its origin at `origin` and `scale` pixels to the unit.
    pub(crate) fn draw(&mut self, figure: &Figure, origin: Point, scale: f32, palette: &Palette) {
        let mut ramps: Vec<(Oklch, Ramp)> = Vec::new();
        for piece in figure.0.iter().filter(|piece| !piece.is_detail || scale * COARSE >= 1.0) {
            let known = ramps.iter().find(|(color, _)| *color == piece.color).map(|known| known.1);
            let ramp = known.unwrap_or_else(|| {
                // A dye has no edge of its own, so only its colour can set it apart.
                let under = ramps.last().filter(|_| matches!(piece.relief, Dye));
                ramp_of(piece.color, palette, under.map(|under| &under.1[..]).as_slice())
            });
            ramps.push((piece.color, ramp));
            self.draw_piece(piece, ramp, origin, scale);
        }
    }

    fn draw_piece(&mut self, piece: &Piece, ramp: Ramp, origin: Point, scale: f32) {
        let span = |axis: usize, side: i32| {
            let [from, to] =
                piece.shape.bounds.map(|end| (end[axis] * scale + origin[axis]) as i32);
            (from - 3).max(0)..(to + 4).min(side)
        };
        let distance = |x: f32, y: f32| {
            let at = [(x + 0.5 - origin[0]) / scale, (y + 0.5 - origin[1]) / scale];
            piece.shape.distance(at, 1.0 / scale) * scale
        };
        for y in span(1, self.height) {
            for x in span(0, self.width) {
                let (across, down, under) = (x as f32, y as f32, self.get(x, y));
                let depth = -distance(across, down);
                if depth < -1.5 {
                    continue;
                }
                let light = || {
                    let slope = [
                        distance(across + 0.4, down) - distance(across - 0.4, down),
                        distance(across, down + 0.4) - distance(across, down - 0.4),
                    ];
                    -(0.6 * slope[0] + 0.8 * slope[1]) / length(slope).max(0.2)
                };
                match (piece.relief, depth >= 0.0) {
                    (Carve(steps), true) => self.shift(x, y, steps),
                    (Dye, true) => self.set(x, y, under.map(|cell| Cell { ramp, ..cell })),
                    (relief, true) => {
                        let level = level_of(relief, depth, light, scale);
                        self.set(x, y, Some(Cell { ramp, level }));
                    }
                    (Bevel(_) | Round(_) | Ridge, false) if depth > -0.95 => {
                        let steps = if light() < 0.0 { -2 } else { -1 };
                        self.shift(x, y, steps + i8::from(scale * COARSE < 1.0));
                    }
                    _ => {}
                }
            }
        }
    }

    /// Rings all that is drawn with the darkest shade of what the line touches.
    pub(crate) fn outline(&mut self) {
        let edge = |(x, y): (i32, i32)| {
            let beside =
                [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(dx, dy)| self.get(x + dx, y + dy));
            let line = beside.into_iter().flatten().next().map(|cell| Cell { level: LINE, ..cell });
            self.get(x, y).or(line)
        };
        self.cells = self.places().map(edge).collect();
    }

    /// Drops lone pixels, such as a point's tip, and all on the border, where the outline goes.
    pub(crate) fn tidy(&mut self) {
        for (x, y) in self.places() {
            let is_lone =
                (0..9).filter_map(|at| self.get(x + at % 3 - 1, y + at / 3 - 1)).count() < 2;
            if is_lone || x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1 {
                self.set(x, y, None);
            }
        }
    }

    pub(crate) fn overlay(&mut self, top: &Self, left: i32, down: i32) {
        for (x, y) in top.places().filter(|&(x, y)| top.get(x, y).is_some()) {
            self.set(x + left, y + down, top.get(x, y));
        }
    }

    pub(crate) fn texture(&self) -> Texture {
        let pixels = self.cells.iter().map(|cell| cell.map_or(CLEAR, Cell::color)).collect();
        Texture::new(self.width as u32, self.height as u32, pixels)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }
}

/// `depth` is in pixels from the edge; `light` is 1 where that edge faces the lamp, and -1 opposite.
fn level_of(relief: Relief, depth: f32, light: impl Fn() -> f32, scale: f32) -> u8 {
    let on_slope = |width: f32| if depth <= (width * scale).max(0.95) { light() } else { 0.0 };
    let brightness = match relief {
        Flat(level) => return level,
        Bevel(width) => on_slope(width).max(-0.85),
        Sunk(width) => -on_slope(width).clamp(0.0, 0.85),
        Round(width) => light() * (1.12 - depth / (width * scale).max(1.5)).clamp(0.0, 1.0) * 0.96,
        Ridge | Dye | Carve(_) => light().max(-0.85) + 0.02,
    };
    match brightness {
        0.93.. => GLINT,
        0.3.. => LIT,
        -0.22.. => BASE,
        -0.88.. => SHADE,
        _ => DEEP,
    }
}
