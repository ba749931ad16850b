//! A line round whatever a frame shows.

use super::raster::over;
use crate::Texture;
use crate::color::oklch::{CLEAR, Rgba};

/// Draws a line `width` pixels wide outside everything that is at least half opaque.
pub(super) fn draw(picture: &mut Texture, width: u32, color: Rgba, is_smooth: bool) {
    let [across, down] = [picture.width(), picture.height()].map(|side| side as i32);
    let alphas: Vec<u8> = picture.pixels().iter().map(|pixel| pixel[3]).collect();
    let alpha_at = |x: i32, y: i32| {
        let is_inside = (0..across).contains(&x) && (0..down).contains(&y);
        if is_inside { alphas[(y * across + x) as usize] } else { 0 }
    };
    let is_solid = |x: i32, y: i32| alpha_at(x, y) >= 128;
    let reach = width as i32 + 1;
    let mut line = vec![0_u8; alphas.len()];
    for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
        if !is_solid(x, y) {
            continue;
        }
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let around = sides.iter().filter(|(dx, dy)| !is_solid(x + dx, y + dy));
        let Some(outside) = around.map(|(dx, dy)| alpha_at(x + dx, y + dy)).max() else {
            // A soft edge may reach well into the shape, and needs the line behind it.
            line[(y * across + x) as usize] = 255;
            continue;
        };
        // Coverage tells how far the true edge lies from this pixel's own.
        let overhang = (f32::from(alpha_at(x, y)) + f32::from(outside)) / 255.0 - 1.0;
        for to_y in (y - reach).max(0)..(y + reach + 1).min(down) {
            for to_x in (x - reach).max(0)..(x + reach + 1).min(across) {
                let distance = (((to_x - x).pow(2) + (to_y - y).pow(2)) as f32).sqrt();
                let strength = match is_smooth {
                    true => ((width as f32 + 1.0 + overhang - distance) * 255.0) as u8,
                    // Leaving the corners out keeps a thin line one pixel thin on slopes.
                    false => 255 * u8::from(distance < width as f32 + 0.3),
                };
                let cell = &mut line[(to_y * across + to_x) as usize];
                *cell = strength.max(*cell);
            }
        }
    }
    for (at, (pixel, strength)) in picture.pixels_mut().iter_mut().zip(line).enumerate() {
        let (x, y) = (at as i32 % across, at as i32 / across);
        let is_edge = || (0..9).any(|near| !is_solid(x + near % 3 - 1, y + near / 3 - 1));
        if strength > 0 && pixel[3] < 255 && (!is_solid(x, y) || (is_smooth && is_edge())) {
            let alpha = (u32::from(color[3]) * u32::from(strength) / 255) as u8;
            let ink = [color[0], color[1], color[2], alpha];
            *pixel = if is_smooth { over(*pixel, ink) } else { over(ink, CLEAR) };
        }
    }
}
