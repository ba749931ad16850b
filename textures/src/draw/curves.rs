//! Smooth curves through points.

use super::geometry::Point;

/// Straight pieces in each span of a curve.
pub(super) const PIECES: usize = 4;

fn catmull_rom([before, from, to, after]: [Point; 4], share: f32) -> Point {
    let square = before * 2.0 - from * 5.0 + to * 4.0 - after;
    let cube = (from - to) * 3.0 + after - before;
    from + ((to - before) + (square + cube * share) * share) * (share / 2.0)
}

/// The point `share` of the way along a smooth curve through the landmarks.
pub(crate) fn along(landmarks: &[Point], share: f32) -> Point {
    let last = landmarks.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    let span = (place as usize).min(last - 1);
    let four = [span.saturating_sub(1), span, span + 1, (span + 2).min(last)];
    catmull_rom(four.map(|index| landmarks[index]), place - span as f32)
}

pub(crate) fn curve(landmarks: &[Point]) -> Vec<Point> {
    let count = (landmarks.len() - 1) * PIECES;
    (0..=count).map(|step| along(landmarks, step as f32 / count as f32)).collect()
}

/// A smooth closed outline through the landmarks.
pub(crate) fn rounded(landmarks: &[Point]) -> Vec<Point> {
    let count = landmarks.len();
    let point = |step: usize| {
        let four = [count - 1, 0, 1, 2].map(|next| landmarks[(step / PIECES + next) % count]);
        catmull_rom(four, (step % PIECES) as f32 / PIECES as f32)
    };
    (0..count * PIECES).map(point).collect()
}
