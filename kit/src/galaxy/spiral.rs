//! Numbers the sectors ring by ring from the origin, so that near ones get the short names.

pub(super) fn index([x, y]: [i32; 2]) -> u128 {
    let (x, y) = (i128::from(x), i128::from(y));
    let ring = x.abs().max(y.abs());
    // Counted back from the ring's last sector, at (ring, -ring).
    let back = match () {
        () if y == -ring => ring - x,
        () if x == -ring => 3 * ring + y,
        () if y == ring => 5 * ring + x,
        () => 7 * ring - y,
    };
    ((2 * ring + 1).pow(2) - 1 - back) as u128
}

/// `None` if the sector lies beyond what coordinates can hold.
pub(super) fn place(index: u128) -> Option<[i32; 2]> {
    let ring = i128::from(u32::try_from(index.isqrt().div_ceil(2)).ok()?);
    let back = (2 * ring + 1).pow(2) - 1 - index as i128;
    let (x, y) = match back / (2 * ring).max(1) {
        0 => (ring - back, -ring),
        1 => (-ring, back - 3 * ring),
        2 => (back - 5 * ring, ring),
        _ => (ring, 7 * ring - back),
    };
    Some([x.try_into().ok()?, y.try_into().ok()?])
}
