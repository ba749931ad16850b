//! Stacks a logo's layers: shadow, backing, letters and highlights.

use super::LogoType;
use super::layout::{Layout, pixels};
use super::letters::Letters;
use super::ornament::Ornaments;
use super::style::Look;
use crate::Texture;
use crate::color::inks::Material;
use crate::color::oklch::Rgba;
use crate::draw::prelude::*;
use crate::draw::raster::Raster;

/// Puts an icon above the first line. It has its outline already.
pub(super) fn add_icon(canvas: &mut Canvas, icon: &Texture, layout: &Layout, inks: &mut Inks) {
    let (side, mut known) = (icon.width() as i32, Vec::<(Rgba, Material)>::new());
    for (at, &color) in (0..).zip(icon.pixels()).filter(|(_, color)| color[3] > 0) {
        let material = known
            .iter()
            .find(|(it, _)| *it == color)
            .map(|&(_, material)| material)
            .unwrap_or_else(|| {
                known.push((color, inks.add([color; 6])));
                known[known.len() - 1].1
            });
        let (x, y) = ((canvas.width - side) / 2 + at % side, layout.icon_top + at / side);
        if !canvas.is_drawn(x, y) {
            canvas.put(x, y, Cell::new(material, Tone::BASE).bare());
        }
    }
}

pub(super) fn finish(mut front: Canvas, letters: &Letters, layout: &Layout, look: &Look) -> Canvas {
    let (ornaments, unit) = (Ornaments { letters, layout, look }, layout.unit);
    match look.kind {
        LogoType::Stone => ornaments.moss(&mut front),
        LogoType::Ice => {
            ornaments.snow(&mut front);
            ornaments.icicles(&mut front);
        }
        _ => {}
    }
    if look.kind != LogoType::Neon {
        front.outline();
    }
    let rim = |width: f32, cell: Cell| fill(&drawn(&front).grown(pixels(width, unit).max(1)), cell);
    let mut logo = match look.kind {
        LogoType::Gold | LogoType::Ice | LogoType::Chrome if look.is_one_hue => rim(0.4, Cell::INK),
        LogoType::Gold | LogoType::Ice | LogoType::Chrome => {
            rim(0.4, Cell::new(look.backing, Tone::SHADE))
        }
        LogoType::Stone => rim(0.2, Cell::INK),
        LogoType::Candy => rim(0.5, Cell::new(look.white, Tone::LIT)),
        LogoType::Fire => over(ornaments.flames(), &rim(0.2, Cell::new(look.backing, Tone::LINE))),
        LogoType::Wood => {
            shadowed(ornaments.sign(), &front, unit, Cell::new(look.backing, Tone::DEEP))
        }
        LogoType::Neon => glowing(ornaments.board(), letters, look, unit),
    };
    logo.overlay(&front, 0, 0);
    logo.outline();
    if matches!(look.kind, LogoType::Gold | LogoType::Ice | LogoType::Chrome) {
        ornaments.sparkles(&mut logo);
    }
    over(shadowed(logo.filled(None), &logo, unit, Cell::INK), &logo)
}

/// With two slanting bars of light, `phase` of the way across the letters.
pub(super) fn gleam(logo: &Canvas, letters: &Letters, phase: f32, look: &Look) -> Canvas {
    let span = (logo.width + logo.height / 2) as f32;
    logo.map(|x, y| match (letters.get(x, y), (x + y / 2) as f32 / span - phase) {
        (Some(_), -0.025..0.025 | -0.05..-0.04) => Some(Cell::new(look.white, Tone::GLINT)),
        _ => logo.get(x, y),
    })
}

fn drawn(canvas: &Canvas) -> Raster<bool> {
    canvas.map(|x, y| canvas.is_drawn(x, y))
}

fn fill(shape: &Raster<bool>, cell: Cell) -> Canvas {
    shape.map(|x, y| shape.get(x, y).then_some(cell))
}

fn over(mut back: Canvas, front: &Canvas) -> Canvas {
    back.overlay(front, 0, 0);
    back
}

fn shadowed(mut ground: Canvas, caster: &Canvas, unit: i32, shadow: Cell) -> Canvas {
    ground.overlay(&fill(&drawn(caster), shadow), pixels(0.25, unit), pixels(0.5, unit));
    ground
}

/// With rings of each tube's colour, which darken outward.
fn glowing(mut board: Canvas, letters: &Letters, look: &Look, unit: i32) -> Canvas {
    for (reach, tone) in [(0.7, Tone::LINE), (0.25, Tone::DEEP)] {
        for (turn, &material) in look.letters.iter().enumerate() {
            let is_lit =
                |x, y| letters.get(x, y).is_some_and(|spot| spot.line % look.letters.len() == turn);
            let glow = letters.map(is_lit).grown(pixels(reach, unit).max(1));
            board.overlay(&fill(&glow, Cell::new(material, tone)), 0, 0);
        }
    }
    board
}
