//! Chooses the notes of a generated drone.

use seedkiln_core::Random;

use crate::Key;

/// G2. Roots lie in the octave above it, which small speakers still carry.
const LOWEST_ROOT: i32 = 43;

/// Under this pitch (G3), notes closer than a fourth turn muddy.
const MUDDY_BELOW: i32 = 55;

/// The tonic, its fifth, its third and one more note of the key that clashes with none of them.
pub(super) fn in_key(key: Option<Key>, random: &mut Random) -> Vec<i32> {
    let any_key = Key::random(random);
    let key = key.unwrap_or(any_key);
    let in_key = |tones: &[i32]| -> Vec<i32> {
        tones.iter().copied().filter(|tone| key.steps().contains(tone)).collect()
    };
    let mut tones = in_key(&[0, 3, 4, 7]);
    let is_smooth = |color: &i32| tones.iter().all(|tone| !matches!((color - tone).abs(), 1 | 6));
    let colors: Vec<i32> = in_key(&[2, 5, 9, 10, 11]).into_iter().filter(is_smooth).collect();
    tones.extend(random.pick(&colors));
    spread(key.tonic(), &tones, random)
}

/// Stacks every tone (semitones above `root`) upward from the root, wide low down and closer
/// above, as the harmonic series does.
pub(super) fn spread(root: i32, tones: &[i32], random: &mut Random) -> Vec<i32> {
    let bass = LOWEST_ROOT + (root - LOWEST_ROOT).rem_euclid(12);
    let mut pitches = vec![bass];
    let mut waiting = tones[1..].to_vec();
    if tones.contains(&7) && random.chance(0.7) {
        pitches.push(bass + 7);
        waiting.retain(|&tone| tone != 7);
    }
    if tones.len() < 4 || random.chance(0.5) {
        waiting.push(0);
    }
    while !waiting.is_empty() {
        let top = pitches[pitches.len() - 1];
        let floor = top + if top < MUDDY_BELOW { 5 } else { 3 };
        let next_of = |tone: i32| floor + (bass + tone - floor).rem_euclid(12);
        waiting.sort_by_key(|&tone| next_of(tone));
        let may_leap = waiting.len() > 1 && top < 67;
        let choice = usize::from(may_leap && random.chance(0.35));
        pitches.push(next_of(waiting.remove(choice)));
    }
    pitches
}
