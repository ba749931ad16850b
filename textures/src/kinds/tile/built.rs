//! Laid floors: cobbles, bricks, planks and plates, lit from the top left.

use super::cells::Cells;
use super::patch::{Patch, places};
use super::seeds::Seeds;
use super::tones::*;
use crate::draw::canvas::Cell;
use crate::draw::dice::Dice;
use crate::draw::turns::wave;

/// The height of a piece's face over its joints, in pixels.
const FACE: f32 = 1.5;
/// Tiles under this size have room for fewer details.
const SMALL: i32 = 24;
/// Tiles under this size have room for only two rows of pieces.
const TINY: i32 = 12;

pub(super) fn stone(patch: &mut Patch, seeds: Seeds) {
    let (size, zoom) = (patch.size, patch.zoom);
    let grid = [patch.across(3.4), 2 * patch.across(2.0)];
    let cells = Cells::new(seeds, size, grid, 1.8 * zoom, 2.6 * zoom);
    let face = |(cell, on_border)| face_tone(seeds, on_border, cell);
    let faces: Vec<Cell> = (0..).zip(cells.on_border()).map(face).collect();
    let joint = 0.5 * zoom.max(0.9);
    for (x, y) in patch.places() {
        let hit = cells.at(x, y, [0.0; 2]);
        let (depth, face) = (hit.depth - joint, faces[hit.cell]);
        let tone = match (depth / zoom, hit.facing) {
            (..-0.5, _) => LINE,
            (..0.0, ..0.2) => LINE,
            (..0.0, _) => DEEP,
            (..1.1, 0.45..) => face.shifted(1),
            (..1.3, ..-0.3) => face.shifted(-1),
            _ => face,
        };
        let is_face = depth > 1.5 * zoom;
        patch.set(x, y, tone, if is_face { FACE } else { depth.max(0.0) / zoom });
    }
    pits(patch, seeds, 16.0);
}

/// An odd piece on the border would repeat in every tile, so few there are odd.
fn face_tone(seeds: Seeds, on_border: bool, piece: u64) -> Cell {
    let mut dice = Dice::new(seeds.pick(on_border).child("faces").nth(piece));
    match (dice.chance(if on_border { 0.15 } else { 0.45 }), dice.chance(0.5)) {
        (false, _) => BASE,
        (true, true) => SHADE,
        (true, false) => LIT,
    }
}

/// Small dents, on faces only.
fn pits(patch: &mut Patch, seeds: Seeds, usual: f32) {
    let long = patch.pixels(2.0);
    for mut spot in seeds.child("pits").scatter(patch.size, patch.count(usual), [long, 0]) {
        let is_dent = spot.dice.chance(0.7);
        for x in spot.x..spot.x + spot.dice.whole(1..=long) {
            let tone = patch.cell(x, spot.y);
            if patch.height(x, spot.y) == FACE && [SHADE, BASE, LIT].contains(&tone) {
                let tone = match tone {
                    SHADE => BASE,
                    _ if is_dent => tone.shifted(-1),
                    _ => LIT,
                };
                patch.set(x, spot.y, tone, FACE - 0.4);
            }
        }
    }
}

/// A rectangle whose last columns and rows are its joint. It may run over the border.
struct Piece {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl Piece {
    /// Rows of pieces, each row shifted by half a piece. No joint runs along the tile's border.
    fn bond(size: i32, columns: i32, rows: i32) -> impl Iterator<Item = Self> {
        (0..rows * columns).map(move |at| {
            let (column, row) = (at % columns, at / columns);
            let left = |column: i32| (4 * column + 1 + 2 * (row % 2)) * size / (4 * columns);
            let top = |row: i32| row * size / rows + size / (2 * rows);
            let (x, y) = (left(column), top(row));
            Self { x, y, width: left(column + 1) - x, height: top(row + 1) - y }
        })
    }

    fn on_border(&self, size: i32) -> bool {
        self.x + self.width >= size || self.y + self.height >= size
    }

    fn draw(&self, patch: &mut Patch, [joint, shaded, face, lit]: [Cell; 4]) {
        let line = patch.pixels(0.8);
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            let (near, far) = (x.min(y), (self.width - x).min(self.height - y) - 1 - line);
            let (tone, height) = match () {
                () if far < 0 => (joint, 0.0),
                () if far < line && self.height > 4 => (shaded, 0.7 * FACE),
                () if near < line => (lit, 0.7 * FACE),
                () => (face, FACE),
            };
            patch.set(self.x + x, self.y + y, tone, height);
        }
    }
}

pub(super) fn brick(patch: &mut Patch, seeds: Seeds) {
    let (size, columns) =
        (patch.size, patch.across(2.4).max(if patch.size < TINY { 1 } else { 2 }));
    for (number, brick) in (0..).zip(Piece::bond(size, columns, 2 * columns)) {
        let mut dice = Dice::new(seeds.pick(brick.on_border(size)).child("chips").nth(number));
        let face = face_tone(seeds, brick.on_border(size), number);
        brick.draw(patch, [SECOND_SHADE, face.shifted(-1), face, face.shifted(1)]);
        let line = patch.pixels(0.8);
        for (right, bottom) in places(2) {
            if brick.height > 5 && dice.chance(0.4) {
                let x = brick.x + right * (brick.width - 1 - line);
                patch.set(x, brick.y + bottom * (brick.height - 1 - line), SECOND, 0.0);
            }
        }
    }
    pits(patch, seeds, 34.0);
}

pub(super) fn wood(patch: &mut Patch, seeds: Seeds) {
    let (size, rows) = (patch.size, patch.across(4.0).max(if patch.size < TINY { 2 } else { 3 }));
    let mut ends = Vec::new();
    for (row, mut plank) in (0..).zip(Piece::bond(size, 1, rows)) {
        let is_split = plank.y + plank.height >= size;
        let mut dice = Dice::new(seeds.pick(is_split).child("ends").nth(row));
        // Steps of the golden ratio keep the ends of neighbouring planks apart.
        let along = (0.1 + row as f32 * 0.618).fract() * 0.8 + dice.between(0.0, 0.2);
        let margin = (patch.pixels(3.0) + 3).min(size / 2);
        plank.x = margin + (along * (size - 2 * margin) as f32) as i32;
        plank.draw(patch, [LINE, SHADE, BASE, LIT]);
        // An end in every row would make a small tile's planks as short as bricks.
        if size < SMALL && (is_split || dice.chance(0.45)) {
            for (x, y) in (0..size).flat_map(|x| (0..plank.height).map(move |y| (x, plank.y + y))) {
                let middle = plank.x + size / 2;
                patch.set(x, y, patch.cell(middle, y), patch.height(middle, y));
            }
        } else {
            ends.push(plank);
        }
    }
    let (long, bend) = (patch.pixels(7.0), patch.pixels(0.7));
    for mut spot in seeds.child("grain").scatter(size, patch.count(22.0), [long, bend]) {
        let half = (long as f32 * spot.dice.between(0.4, 1.0)) as i32;
        let start = spot.dice.between(0.0, 1.0);
        let tone = if spot.dice.chance(0.7) { SHADE } else { LIT };
        for dx in -half..=half {
            let sway = 0.7 * bend as f32 * wave(start + dx as f32 / (4 * long) as f32);
            let (x, y) = (spot.x + dx, spot.y + sway.round() as i32);
            if patch.height(x, y) == FACE {
                patch.set(x, y, tone, FACE - 0.3);
            }
        }
    }
    let (line, apart) = (patch.pixels(0.8), patch.pixels(2.0));
    for plank in ends.into_iter().filter(|_| size >= TINY) {
        let inner = plank.height - line;
        let rows = if inner < 7 { vec![inner / 2] } else { vec![inner / 4, inner - 2 - inner / 5] };
        for y in rows.into_iter().map(|row| plank.y + row) {
            for x in [plank.x + apart, plank.x - apart - 2 * line] {
                for (dx, dy) in places(patch.pixels(1.0)) {
                    let is_glint = dx + dy == 0 && patch.pixels(1.0) > 1;
                    patch.set(
                        x + dx,
                        y + dy,
                        if is_glint { SECOND_LIT } else { SECOND_SHADE },
                        2.0,
                    );
                }
            }
        }
    }
}

pub(super) fn metal(patch: &mut Patch, seeds: Seeds) {
    let size = patch.size;
    let columns = patch.across(1.0);
    let plates: Vec<Piece> = Piece::bond(size, columns, 2 * columns).collect();
    for plate in &plates {
        plate.draw(patch, [LINE, SHADE, BASE, LIT]);
        // A hard glint along the lit corner tells steel from stone.
        for (x, y) in
            (0..plate.width / 3).map(|x| (x, 0)).chain((0..plate.height / 3).map(|y| (0, y)))
        {
            patch.set(plate.x + x, plate.y + y, GLINT, 0.7 * FACE);
        }
    }
    let long = patch.pixels(4.0);
    for mut spot in seeds.child("sheen").scatter(size, patch.count(8.0), [long, long / 2 + 1]) {
        let (width, half) = (spot.dice.whole(1..=long / 2), long / 2 + 1);
        let is_scratch = spot.dice.chance(0.3);
        let (tone, width) = if is_scratch { (SHADE, 1) } else { (LIT, width) };
        for (step, across) in (-half..=half).flat_map(|step| (0..width).map(move |at| (step, at))) {
            let (x, y) = (spot.x + step + across - width / 2, spot.y - step);
            if patch.height(x, y) == FACE {
                patch.set(x, y, tone, FACE - 0.15);
            }
        }
    }
    if size < TINY {
        return;
    }
    let (line, head) = (patch.pixels(0.8), if size < SMALL { 1 } else { patch.pixels(2.0) });
    for plate in &plates {
        let inset = line + head / 2;
        let [wide, tall] =
            [plate.width, plate.height].map(|side| side - line - 2 * inset - head - 1);
        let gaps = if size < SMALL { 1 } else { 2 + i32::from(size >= 2 * SMALL) };
        for (gap, row) in (0..=gaps).flat_map(|gap| [(gap, 0), (gap, tall)]) {
            rivet(patch, [plate.x + inset + gap * wide / gaps, plate.y + inset + row], head);
        }
    }
}

fn rivet(patch: &mut Patch, [x, y]: [i32; 2], width: i32) {
    let is_corner = |dx: i32, dy: i32| width > 3 && dx % (width - 1) == 0 && dy % (width - 1) == 0;
    let head = || places(width).filter(|&(dx, dy)| !is_corner(dx, dy));
    head().for_each(|(dx, dy)| patch.set(x + dx + 1, y + dy + 1, DEEP, FACE));
    for (dx, dy) in head() {
        let tone = if dx + dy < width { GLINT } else { LIT };
        patch.set(x + dx, y + dy, tone, FACE + 1.0);
    }
}
