//! Cuts polygons, by Sutherland and Hodgman's method.

/// The part of a polygon on one side of a line. `excess` says how far beyond the line a point is.
pub(super) fn cut(points: Vec<[f64; 2]>, excess: impl Fn(&[f64; 2]) -> f64) -> Vec<[f64; 2]> {
    if points.iter().all(|point| excess(point) <= 0.0) {
        return points;
    }
    let mut kept = Vec::new();
    for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
        kept.extend((excess(from) <= 0.0).then_some(*from));
        if (excess(from) <= 0.0) != (excess(to) <= 0.0) {
            let share = excess(from) / (excess(from) - excess(to));
            kept.push([0, 1].map(|at: usize| from[at] + (to[at] - from[at]) * share));
        }
    }
    kept
}
