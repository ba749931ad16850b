//! A key's notes and chords. A *degree* counts scale notes up from the tune's tonic.

use super::harmony::Harmony;
use crate::Key;

/// The tune's tonic is the first from here (F4) up.
const LOWEST_TONIC: i32 = 65;

pub(super) struct Scale {
    pub(super) tonic: i32,
    steps: &'static [i32],
}

impl Scale {
    pub(super) fn new(key: Key) -> Self {
        Self {
            tonic: LOWEST_TONIC + (key.tonic() - LOWEST_TONIC).rem_euclid(12),
            steps: key.steps(),
        }
    }

    /// Degrees in an octave.
    pub(super) fn len(&self) -> i32 {
        self.steps.len() as i32
    }

    pub(super) fn pitch(&self, degree: i32) -> i32 {
        self.tonic
            + 12 * degree.div_euclid(self.len())
            + self.steps[degree.rem_euclid(self.len()) as usize]
    }

    pub(super) fn nearest_degree(&self, pitch: i32) -> i32 {
        (-70..70).min_by_key(|&degree| (self.pitch(degree) - pitch).abs()).unwrap_or(0)
    }

    /// The degree of this scale that stands for one of a seven-note scale.
    pub(super) fn adapt(&self, degree: i32) -> i32 {
        if self.len() == 7 { degree } else { (f64::from(degree * self.len()) / 7.0).round() as i32 }
    }

    /// A degree's pitch over a chord: in the chord's key, and bent to any note that it borrows.
    pub(super) fn pitch_over(&self, chord: Harmony, degree: i32) -> i32 {
        let pitch = self.pitch(degree) + chord.shift;
        let bent = pitch + chord.lean;
        let is_borrowed = self.holds(chord, bent) && !self.has(bent - self.tonic - chord.shift);
        if is_borrowed && !self.holds(chord, pitch) { bent } else { pitch }
    }

    /// The nearest pitch above (`side` is 1) or below (-1) that suits a chord as a passing note.
    pub(super) fn neighbour(&self, chord: Harmony, pitch: i32, side: i32) -> i32 {
        let suits = |other: &i32| {
            (0..self.len()).any(|degree| (self.pitch_over(chord, degree) - other) % 12 == 0)
        };
        (1..12).map(|distance| pitch + side * distance).find(suits).unwrap_or(pitch)
    }

    pub(super) fn holds(&self, chord: Harmony, pitch: i32) -> bool {
        chord.tones().any(|tone| (pitch - self.tonic - chord.shift - tone) % 12 == 0)
    }

    /// The first pitch from `floor` up that is this note of a chord.
    pub(super) fn above(&self, floor: i32, chord: Harmony, tone: i32) -> i32 {
        floor + (self.tonic + chord.shift + tone - floor).rem_euclid(12)
    }

    pub(super) fn has(&self, semitones: i32) -> bool {
        self.steps.contains(&semitones.rem_euclid(12))
    }

    fn triad(&self, root: i32) -> Harmony {
        // Of the harmonic minor's two thirds on its sixth, the major one is the chord's.
        let third = [4, 3].into_iter().find(|third| self.has(root + third));
        Harmony::new(root, third, if self.has(root + 7) { 7 } else { 6 })
    }

    pub(super) fn home(&self) -> Harmony {
        self.triad(0)
    }

    /// The chord on a degree of a seven-note scale. One with no perfect fifth gives way to the
    /// chord a third below, which shares two of its notes.
    pub(super) fn chord_on(&self, degree: i32) -> Harmony {
        let root =
            |thirds: i32| (self.pitch(self.adapt(degree) - 2 * thirds) - self.tonic).rem_euclid(12);
        self.triad((0..7).map(root).find(|&root| root == 0 || self.has(root + 7)).unwrap_or(0))
    }

    /// The other chords that are at rest: those with a perfect fifth.
    pub(super) fn away(&self) -> Vec<Harmony> {
        let roots = self.steps[1..].iter().filter(|&&root| self.has(root + 7));
        roots.map(|&root| self.triad(root)).collect()
    }

    /// The chord that leads home most strongly in this mode.
    pub(super) fn cadence(&self) -> Harmony {
        let away = self.away();
        let on = |root: &i32| away.iter().copied().find(|chord| chord.root == *root);
        let major = [7, 1, 10, 5].iter().filter_map(on).find(|chord| chord.is_major());
        major.or([7, 10, 5].iter().find_map(on)).unwrap_or(self.home())
    }
}
