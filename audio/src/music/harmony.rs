//! Which chord follows which, and how it is voiced.

use seedkiln_core::Random;

use super::Brief;
use super::scale::{Scale, Triad};

/// The chords' register: D3 to F#4, between the bass and the tune.
const REGISTER: std::ops::RangeInclusive<i32> = 50..=66;

/// A chord away from home to follow `before`, if possible none of `avoid`.
pub(super) fn next(brief: &Brief, before: Triad, avoid: &[Triad], random: &mut Random) -> Triad {
    let weight = |chord: &Triad| {
        // Roots move best up a fourth, down a third, or by step.
        let motion = match (chord.root - before.root).rem_euclid(12) {
            0 => 0.001,
            5 | 8 | 9 => 3.0,
            1 | 2 | 10 => 2.2,
            6 => 0.1,
            _ => 1.0,
        };
        let color = if chord.is_major() { brief.mood.character().sunniness } else { 1.0 };
        motion * color * if avoid.contains(chord) { 0.01 } else { 1.0 }
    };
    let choices = brief.scale.away();
    let mut left = random.unit() * choices.iter().map(weight).sum::<f64>();
    let is_chosen = |chord: &Triad| {
        left -= weight(chord);
        left <= 0.0
    };
    choices.into_iter().find(is_chosen).unwrap_or(before)
}

/// The three notes of `chord` that are the shortest way from `before`, if possible clear of `roof`.
pub(super) fn voicing(scale: &Scale, chord: Triad, before: [i32; 3], roof: i32) -> [i32; 3] {
    let tones: Vec<i32> = REGISTER.filter(|&pitch| scale.holds(chord, pitch)).collect();
    let distance =
        |notes: &[i32; 3]| notes.iter().zip(before).map(|(a, b)| (a - b).abs()).sum::<i32>();
    let close = tones.windows(3).map(|notes| [notes[0], notes[1], notes[2]]);
    // A fifth of room leaves the arpeggio some notes of its own.
    let crowding = |notes: &[i32; 3]| 2 * (notes[2] + 7 - roof).max(0);
    // Only a chord with no third can have too few notes in the register.
    close
        .min_by_key(|notes| distance(notes) + crowding(notes))
        .unwrap_or_else(|| [tones[0], tones[1], tones[0] + 12])
}
