//! Boxes, shade, tiles and headlines.

use macroquad::prelude::*;
use seedkiln::Seed;
use seedkiln_examples::{Sprite, Text};

pub const SHADE: Color = Color::from_hex(0x0b0917);

/// Large letters, thickened and raised by drawing them several times.
pub fn headline(text: &str, color: Color, top: Vec2) {
    let dark = Color::new(color.r * 0.6, color.g * 0.35, color.b * 0.3, 1.0);
    for (color, edge, down) in [
        (SHADE, Some(SHADE), 0.0),
        (SHADE, Some(SHADE), 4.0),
        (dark, None, 4.0),
        (color, None, 0.0),
    ] {
        for right in [-2.0, 2.0] {
            Text::new(color).outline(edge).scale(4).centered().draw(
                text,
                top.x + right,
                top.y + down,
            );
        }
    }
}

pub fn around(middle: Vec2, size: Vec2) -> Rect {
    let corner = (middle - size / 2.0).floor();
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn fill(area: Rect, color: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, color);
}

pub fn outline(area: Rect, color: Color) {
    draw_rectangle_lines(area.x, area.y, area.w, area.h, 2.0, color);
}

/// Darkens an area toward its edges.
pub fn vignette(area: Rect, depth: u8) {
    for inset in 0..depth {
        let share = 1.0 - f32::from(inset) / f32::from(depth);
        let ring = around(area.center(), area.size() - 2.0 * f32::from(inset));
        outline(ring, SHADE.with_alpha(0.6 * share * share));
    }
}

/// Covers an area with a tile's variants, which all join.
pub fn lay_tiles(tiles: &[Sprite], area: Rect, tint: Color) {
    let side = tiles[0].size().x;
    let [columns, rows] = [area.w, area.h].map(|length| (length / side).ceil() as i32);
    for (x, y) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        let Some(tile) = Seed::default().at(x, y).random().pick(tiles) else { return };
        let at = vec2(x as f32, y as f32) * side;
        let size = (area.size() - at).min(Vec2::splat(side));
        let source = Some(Rect::new(0.0, 0.0, size.x, size.y));
        let params = DrawTextureParams { source, ..Default::default() };
        draw_texture_ex(&tile.texture, area.x + at.x, area.y + at.y, tint, params);
    }
}
