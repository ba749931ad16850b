//! Ordered dither, fixed to the pixel grid.

/// Bayer's 4 by 4 threshold for a pixel, between 0 and 1.
#[inline]
pub(crate) fn bayer(x: i32, y: i32) -> f32 {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(ORDER[y as usize & 3][x as usize & 3]) + 0.5) / 16.0
}

/// -1 or 1, as on a chessboard. Added to a level before it is cut into bands, it lays a strip of
/// checks along each border.
#[inline]
pub(crate) fn checker(x: i32, y: i32) -> f32 {
    (((x ^ y) & 1) * 2 - 1) as f32
}
