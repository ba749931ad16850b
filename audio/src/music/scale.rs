//! A key's notes and chords. A *degree* counts scale notes up from the tune's tonic.

use crate::Key;

/// The tune's tonic is the first from here (F4) up.
const LOWEST_TONIC: i32 = 65;

pub(super) struct Scale {
    pub(super) tonic: i32,
    steps: &'static [i32],
}

/// A triad, as semitones above the tonic. In a pentatonic key it may lack its third.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Triad {
    pub(super) root: i32,
    pub(super) third: Option<i32>,
    pub(super) fifth: i32,
}

impl Triad {
    pub(super) fn tones(self) -> impl Iterator<Item = i32> {
        [Some(self.root), self.third, Some(self.fifth)].into_iter().flatten()
    }

    pub(super) fn is_major(self) -> bool {
        self.third == Some(self.root + 4)
    }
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

    pub(super) fn holds(&self, chord: Triad, pitch: i32) -> bool {
        chord.tones().any(|tone| (pitch - self.tonic - tone).rem_euclid(12) == 0)
    }

    fn has(&self, semitones: i32) -> bool {
        self.steps.contains(&semitones.rem_euclid(12))
    }

    fn triad(&self, root: i32) -> Triad {
        // Of the harmonic minor's two thirds on its sixth, the major one is the chord's.
        let third = [4, 3].map(|third| root + third).into_iter().find(|&third| self.has(third));
        Triad { root, third, fifth: root + if self.has(root + 7) { 7 } else { 6 } }
    }

    pub(super) fn home(&self) -> Triad {
        self.triad(0)
    }

    /// The other chords that are at rest: those with a perfect fifth.
    pub(super) fn away(&self) -> Vec<Triad> {
        self.steps[1..]
            .iter()
            .filter(|&&root| self.has(root + 7))
            .map(|&root| self.triad(root))
            .collect()
    }

    /// The chord that leads home most strongly in this mode.
    pub(super) fn cadence(&self) -> Triad {
        let away = self.away();
        let on = |root: &i32| away.iter().copied().find(|chord| chord.root == *root);
        let major = [7, 1, 10, 5].iter().filter_map(on).find(|chord| chord.is_major());
        major.or([7, 10, 5].iter().find_map(on)).unwrap_or(self.home())
    }
}
