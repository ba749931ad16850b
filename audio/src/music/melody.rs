//! Finds the tune that best keeps both to a wished-for shape and to the rules of melody.

use seedkiln_core::Random;

use super::Brief;
use super::grid::Slot;
use super::scale::Triad;

/// The cost of breaking a rule, which outweighs any wish.
pub(super) const FAULT: f64 = 60.0;

/// What is wanted of one note.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub(super) slot: Slot,
    pub(super) degree: i32,
    /// The cost of each degree by which it is missed.
    pub(super) weight: f64,
}

/// A weight at which the wish comes before the rules.
pub(super) const FIXED: f64 = 1e4;

impl Wish {
    pub(super) fn fixed(slot: Slot, degree: i32) -> Self {
        Self { slot, degree, weight: FIXED }
    }
}

/// The degrees of the cheapest tune, and its cost. Only a fixed wish may lie above `ceiling`.
/// `chords` has one for each bar. This is the Viterbi search, over pairs of neighbouring notes.
pub(super) fn solve(
    brief: &Brief,
    wishes: &[Wish],
    chords: &[Triad],
    ceiling: i32,
    random: &mut Random,
) -> (Vec<i32>, f64) {
    let Brief { scale, grid, .. } = brief;
    let choices = |wish: &Wish| -> Vec<i32> {
        if wish.weight >= FIXED { vec![wish.degree] } else { (scale.adapt(-2)..=ceiling).collect() }
    };
    let is_in_chord = |wish: &Wish, degree: i32| {
        scale.holds(chords[wish.slot.start / grid.bar()], scale.pitch(degree))
    };

    // Each path is the cheapest that ends in its last two degrees.
    let mut paths: Vec<(Vec<i32>, f64)> = vec![(Vec::new(), 0.0)];
    for (at, wish) in wishes.iter().enumerate() {
        let mut longer: Vec<(Vec<i32>, f64)> = Vec::new();
        for degree in choices(wish) {
            let is_exposed = grid.exposes(wish.slot) || at + 1 == wishes.len();
            let own = wish.weight * f64::from((degree - wish.degree).abs())
                + if is_exposed && !is_in_chord(wish, degree) { 2.0 * FAULT } else { 0.0 }
                + random.between(0.0, 0.9);
            let cost = |(path, so_far): &(Vec<i32>, f64)| {
                let Some(&last) = path.last() else { return own };
                let are_in_chord = is_in_chord(wish, degree) && is_in_chord(&wishes[at - 1], last);
                so_far + own + motion_cost(brief, path, degree, are_in_chord)
            };
            for group in paths.chunk_by(|a, b| a.0.last() == b.0.last()) {
                let best =
                    group.iter().map(|path| (path, cost(path))).min_by(|a, b| a.1.total_cmp(&b.1));
                longer
                    .extend(best.map(|((path, _), cost)| ([&path[..], &[degree]].concat(), cost)));
            }
        }
        paths = longer;
    }
    paths.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The cost of going on to `degree` from a path that is not empty.
fn motion_cost(brief: &Brief, path: &[i32], degree: i32, are_in_chord: bool) -> f64 {
    let last = path[path.len() - 1];
    let (motion, semitones) =
        (degree - last, (brief.scale.pitch(degree) - brief.scale.pitch(last)).abs());
    let mut cost = match motion.abs() {
        0 => 3.5,
        // The harmonic minor's augmented second is awkward.
        1 if semitones == 3 && brief.scale.len() == 7 => 2.5,
        1 => 0.0,
        _ if semitones == 6 || semitones > 9 => FAULT,
        // A note outside the chord is reached and left by step.
        size => 0.9 * f64::from(size) + if are_in_chord { 0.0 } else { FAULT / 6.0 },
    };
    if let [.., before, _] = *path {
        let was_leap = (brief.scale.pitch(last) - brief.scale.pitch(before)).abs() >= 5;
        let turns_back = motion.signum() == -(last - before).signum() && semitones <= 4;
        cost += if was_leap && !turns_back { FAULT } else { 0.0 };
        // Rocking between two notes, or staying on one, goes nowhere.
        cost += if degree == before { 0.8 + if motion == 0 { 3.0 } else { 0.0 } } else { 0.0 };
        cost += if path.len() >= 3 && degree == before && path[path.len() - 3] == last {
            3.0
        } else {
            0.0
        };
    }
    cost
}
