//! Water or lava from the side: a rolling surface that climbs its banks, and the depths below.

use seedkiln_core::Seed;

use super::mass::{EAST, WEST};
use super::set::{COLUMNS, Piece};
use crate::Palette;
use crate::color::palette::PaletteFamily;
use crate::draw::canvas::Canvas;
use crate::draw::turns::wave;
use crate::kinds::tile::floor::Floor;
use crate::kinds::tile::motif::scaled;
use crate::kinds::tile::seeds::Seeds;
use crate::kinds::tile::tones::{GLINT, LINE, LIT, SECOND_LIT};
use crate::kinds::tile::{TileDetail, TileType};

/// The tiles that [`pieces`] draws, each a row of the sheet, and their neighbours along the surface.
pub(super) const TILES: [(&str, Option<u8>); 5] = [
    ("single", Some(0)),
    ("left", Some(EAST)),
    ("middle", Some(EAST | WEST)),
    ("right", Some(WEST)),
    ("deep", None),
];

/// Lengths on a 16 px tile: the surface's depth at rest, and how far from a bank it is stirred.
const LEVEL: i32 = 4;
const STIRRED: i32 = 4;

pub(super) fn pieces(kind: TileType, size: u32, seed: Seed, palette: &Palette) -> Vec<Piece> {
    let floor = Floor { kind, detail: TileDetail::Low, is_wet: false, may_decorate: false };
    let inks = floor.inks(None, None, "", palette);
    // In a small palette the sky may have the same colour as the liquid.
    let is_lined = palette.family() != PaletteFamily::Unlimited;
    let mut pieces = Vec::new();
    for (name, mask) in TILES {
        let seeds = Seeds { shared: seed, own: seed.child(name) };
        for patch in floor.patches(size, seeds, COLUMNS) {
            let canvas = match mask {
                Some(mask) => surface(&patch.canvas, kind, mask, patch.phase, is_lined),
                None => patch.canvas,
            };
            pieces.push(Piece { picture: canvas.texture(&inks), collision: Vec::new() });
        }
    }
    pieces
}

fn surface(deep: &Canvas, kind: TileType, mask: u8, phase: f32, is_lined: bool) -> Canvas {
    let size = deep.width;
    let [line, level, stirred] = [1, LEVEL, STIRRED].map(|length| scaled(length, size));
    let crest = if kind == TileType::Lava { GLINT } else { SECOND_LIT };
    deep.map(|x, y| {
        let banks =
            [(WEST, x), (EAST, size - 1 - x)].into_iter().filter(|(side, _)| mask & side == 0);
        let from_bank = banks.map(|(_, away)| away).min().unwrap_or(size);
        let stir = (1.0 - from_bank as f32 / stirred as f32).max(0.0);
        let swell = |lag: f32| line as f32 * wave((x as f32 + 0.5) / size as f32 - phase + lag);
        let rise = 0.9 * swell(0.0) * (1.0 - stir) + stir * line as f32 * (1.4 + 0.8 * wave(phase));
        let depth = y - level + rise.round() as i32;
        let foam = line + (2.4 * stir * line as f32).round() as i32;
        match depth {
            -1 if is_lined => Some(LINE),
            ..0 => None,
            _ if depth < foam => Some(crest),
            _ if depth < foam + line
                || y < level + 3 * line + (0.9 * swell(0.3)).round() as i32 =>
            {
                Some(LIT)
            }
            _ => deep.get(x, y),
        }
    })
}
