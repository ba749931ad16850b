//! Finds the tune that best keeps both to a wished-for shape and to the rules of melody.

use seedkiln_core::Random;

use super::Brief;
use super::grid::Slot;
use super::harmony::Harmony;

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

/// One way to sing one note.
#[derive(Clone, Copy)]
struct Sung {
    degree: i32,
    pitch: i32,
    is_in_chord: bool,
}

/// The degrees of the cheapest tune, and its cost. Only a fixed wish may lie above `ceiling`.
/// `chords` has two for each bar. This is the Viterbi search, over pairs of neighbouring notes.
pub(super) fn solve(
    brief: &Brief,
    wishes: &[Wish],
    chords: &[Harmony],
    ceiling: i32,
    random: &mut Random,
) -> (Vec<i32>, f64) {
    let Brief { scale, grid, .. } = brief;
    // Each path is the cheapest that ends in its last two degrees.
    let mut paths: Vec<(Vec<Sung>, f64)> = vec![(Vec::new(), 0.0)];
    for (at, wish) in wishes.iter().enumerate() {
        let choices = if wish.weight >= FIXED {
            wish.degree..=wish.degree
        } else {
            scale.adapt(-2)..=ceiling
        };
        let half = grid.half_of(wish.slot);
        let (chord, last_chord) = (chords[half], chords[grid.half(wish.slot.end() - 1)]);
        let meets_new_chord =
            half > 0 && grid.half(wish.slot.start.max(1) - 1) < half && chords[half - 1] != chord;
        let is_before_rest =
            wishes.get(at + 1).is_none_or(|next| next.slot.start > wish.slot.end() + 2);
        let is_exposed = grid.exposes(wish.slot) || meets_new_chord || is_before_rest;
        let mut longer: Vec<(Vec<Sung>, f64)> = Vec::new();
        for degree in choices {
            let pitch = scale.pitch_over(chord, degree);
            let sung = Sung { degree, pitch, is_in_chord: scale.holds(chord, pitch) };
            // A note that lies a semitone above one of the chord's grates if it is dwelt on.
            let grates = |chord| scale.holds(chord, pitch - 1);
            let is_foreign = last_chord != chord
                && !scale.holds(last_chord, pitch)
                && (grates(last_chord) || scale.pitch_over(last_chord, degree) != pitch);
            let own = wish.weight * f64::from((degree - wish.degree).abs())
                + if is_exposed && !sung.is_in_chord { 2.0 * FAULT } else { 0.0 }
                + if is_exposed && grates(chord) { 4.0 } else { 0.0 }
                + if is_foreign { FAULT / 2.0 } else { 0.0 }
                + random.between(0.0, 0.9);
            let cost =
                |(path, so_far): &(Vec<Sung>, f64)| so_far + own + motion_cost(brief, path, sung);
            let last_degree = |path: &[Sung]| path.last().map(|note| note.degree);
            for group in paths.chunk_by(|a, b| last_degree(&a.0) == last_degree(&b.0)) {
                let best =
                    group.iter().map(|path| (path, cost(path))).min_by(|a, b| a.1.total_cmp(&b.1));
                longer.extend(best.map(|((path, _), cost)| ([&path[..], &[sung]].concat(), cost)));
            }
        }
        paths = longer;
    }
    let (path, cost) = paths.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    (path.iter().map(|note| note.degree).collect(), cost)
}

/// The cost of going on to `next` from a path.
fn motion_cost(brief: &Brief, path: &[Sung], next: Sung) -> f64 {
    let Some(last) = path.last() else { return 0.0 };
    let motion = next.pitch - last.pitch;
    let are_neighbours = (next.degree - last.degree).abs() == 1;
    let mut cost = match motion.abs() {
        0 => 3.5,
        1 | 2 => 0.0,
        // The harmonic minor's augmented second is awkward.
        3 if are_neighbours => {
            if brief.scale.len() == 7 {
                2.5
            } else {
                0.0
            }
        }
        6 | 10.. => FAULT,
        // A note outside the chord is reached and left by step.
        size => {
            let effort = 0.5 * f64::from(size) * (1.0 - 0.75 * brief.style.habits.leaps);
            effort + if last.is_in_chord && next.is_in_chord { 0.0 } else { FAULT / 4.0 }
        }
    };
    if let [.., before, _] = *path {
        let leap = last.pitch - before.pitch;
        let turns_back = motion.signum() == -leap.signum() && motion.abs() <= 4;
        cost += if leap.abs() >= 5 && !turns_back { FAULT } else { 0.0 };
        // Rocking between two notes, or staying on one, goes nowhere.
        if next.pitch == before.pitch {
            let has_rocked = path.len() >= 3 && path[path.len() - 3].pitch == last.pitch;
            cost += 0.8 + 3.0 * f64::from(u8::from(motion == 0) + u8::from(has_rocked));
        }
    }
    cost
}
