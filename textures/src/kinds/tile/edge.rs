//! Where two materials meet: the outline for a mask, and the rims, shadows and foam along it.

use seedkiln_core::Seed;

use super::TileType::{self, *};
use super::blob::{has, seen_from_border};
use super::materials::Form;
use super::patch::{Patch, places, zoom};
use super::tones::*;
use crate::draw::canvas::Cell;
use crate::draw::dice::Dice;
use crate::draw::geometry::at;
use crate::draw::raster::{Edges, Raster};
use crate::draw::turns::wave;

pub(super) struct Edge {
    size: i32,
    zoom: f32,
    upper: TileType,
    lower: Option<TileType>,
    pub(super) is_inner_upper: bool,
    /// How far the outline strays at each pixel. It wraps, so it agrees across any border.
    strays: Raster<f32>,
}

/// What the outline does to one pixel, in every frame.
#[derive(Clone, Copy)]
pub(super) enum Trim {
    Upper,
    Lower,
    /// A tone of the upper material in place of its pattern.
    Rim(Cell),
    /// The upper material, darkened by water or heat.
    Damp,
    Shadow,
    /// Liquid this far from its shore, in the pixels of a 32 px tile.
    Shore(f32),
}

#[derive(Clone, Copy)]
pub(super) struct EdgePixel {
    pub(super) trim: Trim,
    /// What the step between the materials adds to the surface's slope.
    pub(super) slope: [f32; 2],
}

impl Edge {
    pub(super) fn new(inner: TileType, outer: Option<TileType>, size: i32, seed: Seed) -> Self {
        let (upper, lower, is_inner_upper) = match outer {
            Some(outer) if outer.ground().layer > inner.ground().layer => {
                (outer, Some(inner), false)
            }
            _ => (inner, outer, true),
        };
        let strays = strays(upper, lower, size, seed);
        Self { size, zoom: zoom(size), upper, lower, is_inner_upper, strays }
    }

    /// A pixel of the outer material, untouched.
    pub(super) fn outside(&self) -> EdgePixel {
        let trim = if self.is_inner_upper { Trim::Lower } else { Trim::Upper };
        EdgePixel { trim, slope: [0.0; 2] }
    }

    pub(super) fn pixels(&self, mask: u8) -> Vec<EdgePixel> {
        let last = self.size - 1;
        let outward = |at: i32| i32::from(at == last) - i32::from(at == 0);
        let pixel = |(x, y): (i32, i32)| {
            let Some(mask) = seen_from_border(mask, (outward(x), outward(y))) else {
                return self.outside();
            };
            let depth = |dx: i32, dy: i32| self.depth(mask, x + dx, y + dy);
            let step = |dx: i32, dy: i32| depth(dx, dy).clamp(0.0, 1.5 * self.zoom);
            let slope = [(1, 0), (0, 1)].map(|(dx, dy)| (step(dx, dy) - step(-dx, -dy)) / 2.0);
            let trim = match depth(0, 0) {
                ..=0.0 => self.below(depth),
                _ if self.upper.ground().is_laid() => self.kerb(x, y, depth),
                _ => self.verge(depth),
            };
            EdgePixel { trim, slope }
        };
        places(self.size).map(pixel).collect()
    }

    /// The height of a bank and the length of a shadow, in pixels.
    fn drop(&self) -> i32 {
        (1.8 * self.zoom).round() as i32
    }

    /// Pixels into the upper material; negative outside it. It holds a little past the border too.
    fn depth(&self, mask: u8, x: i32, y: i32) -> f32 {
        let half = self.size as f32 / 2.0;
        let inset = (half / 2.0).round();
        let side = |at: i32| if at < self.size / 2 { -1 } else { 1 };
        let [across, down] = [x, y].map(|at| half - (at as f32 + 0.5 - half).abs());
        let is_square = self.upper.ground().form == Form::Squared;
        let length = |a: f32, b: f32| match (a.max(0.0), b.max(0.0)) {
            (a, b) if is_square => a.max(b),
            (a, b) => at(a, b).length(),
        };
        let inside = match (has(mask, (side(x), 0)), has(mask, (0, side(y)))) {
            (false, false) => half - inset - length(half - across, half - down),
            (false, true) => across - inset,
            (true, false) => down - inset,
            (true, true) if has(mask, (side(x), side(y))) => half,
            (true, true) => {
                // Straight near the border, where it must match a neighbour's straight edge.
                let straight = self.drop() as f32 + 0.5;
                length(across - straight, down - straight) + across.max(down).min(straight) - inset
            }
        };
        self.strays.get(x, y) + if self.is_inner_upper { inside } else { -inside }
    }

    fn below(&self, depth: impl Fn(i32, i32) -> f32) -> Trim {
        let drop = self.drop();
        let is_under = (1..=drop).any(|up| depth(0, -up) > 0.0);
        match self.lower {
            Some(Water | Lava) if is_under && self.upper != Sand && self.upper != Water => {
                let is_foot = depth(0, 1 - drop) <= 0.0;
                Trim::Rim(match (self.upper, is_foot) {
                    (Grass, true) => SECOND_SHADE,
                    (Grass, false) => SECOND,
                    (_, true) => LINE,
                    (_, false) => DEEP,
                })
            }
            Some(Water | Lava) => {
                let bank = if self.upper == Sand { 0 } else { drop };
                match -depth(0, 0).max(depth(0, -bank)) / self.zoom {
                    away @ ..4.0 => Trim::Shore(away),
                    _ => Trim::Lower,
                }
            }
            Some(_) if self.upper == Sand => Trim::Lower,
            Some(_) if is_under || depth(-1, 0) > 0.0 => Trim::Shadow,
            _ => Trim::Lower,
        }
    }

    /// The rim of loose ground, or of a liquid that lies on top.
    fn verge(&self, depth: impl Fn(i32, i32) -> f32) -> Trim {
        let is_out = |dx: i32, dy: i32| depth(dx, dy) <= 0.0;
        let is_near = |pixels: f32| depth(0, 0) < pixels * self.zoom;
        let line = (self.drop() / 2).max(1);
        match (self.upper, self.lower) {
            (Water, _) if is_near(1.4) => Trim::Rim(SECOND),
            (Lava, _) if is_near(1.6) => Trim::Rim(SECOND_SHADE),
            (Water | Lava, _) => Trim::Upper,
            (_, Some(Lava)) if is_near(1.2) => Trim::Rim(LINE),
            (_, Some(Lava)) if is_near(2.6) => Trim::Damp,
            (Sand | Dirt | Soil, Some(Water)) if is_near(1.2) => Trim::Rim(DEEP),
            (Sand | Dirt | Soil, Some(Water)) if is_near(2.8) => Trim::Rim(SHADE),
            (Grass, Some(Water)) if is_out(0, line) => Trim::Rim(LIT),
            (Grass, Some(Water)) if is_near(1.1) => Trim::Rim(DEEP),
            (Grass, _) if is_out(0, line) => Trim::Rim(DEEP),
            _ if is_out(0, line) || is_out(line, 0) => Trim::Rim(SHADE),
            _ if is_out(0, -line) || is_out(-line, 0) => Trim::Rim(LIT),
            _ => Trim::Upper,
        }
    }

    /// A course of edging stones, a beam, a steel strip, a hem or a slab's bare edge.
    fn kerb(&self, x: i32, y: i32, depth: impl Fn(i32, i32) -> f32) -> Trim {
        let line = (0.8 * self.zoom).round().max(1.0);
        let (width, here) =
            ((3.8 * self.zoom).round().min((self.size / 4) as f32 - line), depth(0, 0));
        if here > width + line {
            return Trim::Upper;
        }
        let [right, down] = [depth(1, 0) - depth(-1, 0), depth(0, 1) - depth(0, -1)];
        let faces_light = right + down > 0.0;
        match self.upper {
            Carpet | Flagstone if here <= line => {
                return Trim::Rim(if faces_light { LIT } else { DEEP });
            }
            Carpet if here <= 2.0 * line => return Trim::Rim(SECOND),
            Carpet | Flagstone => return Trim::Upper,
            _ => {}
        }
        let along = if right.abs() > down.abs() { y } else { x };
        let pieces = if matches!(self.upper, Stone | Brick) { (self.size / 8).min(8) } else { 0 };
        let is_joint =
            pieces > 0 && (along + self.size / (2 * pieces)) * pieces % self.size < pieces;
        Trim::Rim(match () {
            () if here > width => LINE,
            () if is_joint => DEEP,
            () if here <= line && faces_light => GLINT,
            () if here <= line => DEEP,
            () if here > width - line && width > 3.0 && faces_light => BASE,
            () => LIT,
        })
    }

    /// The tone of a liquid `away` from its shore: lapping foam, or glowing melt.
    pub(super) fn shore(&self, liquid: &Patch, x: i32, y: i32, away: f32, phase: f32) -> Cell {
        let along = (x + y) as f32 / self.size as f32;
        let surge = wave(phase + along);
        let plain = liquid.cell(x, y);
        if self.lower == Some(Lava) {
            return match away - 0.4 * surge {
                ..1.0 => GLINT,
                ..1.9 => LIT,
                ..2.6 if ![BASE, LIT, GLINT].contains(&plain) => SHADE,
                _ => plain,
            };
        }
        let is_crest = (away - 2.9 - 0.6 * surge).abs() < 0.45 && wave(3.0 * along - phase) > -0.2;
        match away - 0.5 * surge {
            ..0.9 => SECOND_LIT,
            ..1.6 => SECOND,
            _ if is_crest => GLINT,
            ..3.3 => LIT,
            _ => plain,
        }
    }
}

fn strays(upper: TileType, lower: Option<TileType>, size: i32, seed: Seed) -> Raster<f32> {
    let straight = Raster::new(size as u32, size as u32).with_edges(Edges::Wrap);
    if upper.ground().is_laid() {
        return straight;
    }
    let mut dice = Dice::new(seed);
    let starts: [f32; 5] = std::array::from_fn(|_| dice.between(0.0, 1.0));
    let zoom = zoom(size);
    let teeth = (size as f32 / (3.6 * zoom)).round() as i32;
    let lengths: Vec<f32> = (0..teeth).map(|_| dice.between(0.5, 1.0)).collect();
    let tooth = |at: i32| {
        let along = (at * teeth % size) as f32 / size as f32;
        lengths[(at * teeth / size) as usize] * (1.0 - 2.0 * (along - 0.5).abs()) - 0.4
    };
    let stray = |x: i32, y: i32| {
        let (across, down) = (x as f32 / size as f32, y as f32 / size as f32);
        let bays = 1.1 * wave(across + down + starts[0])
            + 0.45 * (wave(2.0 * across + starts[1]) + wave(2.0 * down + starts[2]))
            + 0.2 * (wave(3.0 * across + starts[3]) + wave(3.0 * down + starts[4]));
        // Blades would shred the foam on a shore.
        let has_blades = upper == Grass && !lower.is_some_and(TileType::is_liquid);
        let blades = if has_blades { 2.6 * tooth(x) + 1.5 * tooth(y) } else { 0.0 };
        bays * size as f32 / 36.0 + blades * zoom.min(size as f32 / 32.0)
    };
    straight.map(stray)
}
