//! Works out a song's key signature from its notes, since a song does not state one.

use super::Voice;
use super::score::Score;

const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const RELATIVE_MINOR: i32 = 9;

/// The raised seventh of the relative minor, which minor music uses freely.
const MINOR_LEADING_NOTE: i32 = 8;

pub(super) struct KeySignature {
    /// Flats if negative.
    pub(super) sharps: i8,
    pub(super) is_minor: bool,
}

impl KeySignature {
    /// The one that leaves the least time to accidentals. Among equals, one whose tonic is the
    /// opening bass note, and then the plainest.
    pub(super) fn of(score: &Score, voices: &[Voice]) -> Self {
        let mut ticks_by_class = [0u128; 12];
        for (lines, _) in score.lines.iter().zip(voices).filter(|(_, voice)| !voice.is_drums()) {
            for note in lines.iter().flat_map(|line| &line.notes) {
                if let Some(pitch) = note.pitch {
                    ticks_by_class[pitch.rem_euclid(12) as usize] += u128::from(note.ticks);
                }
            }
        }
        let root = score.root(voices);
        // Semitones above the major tonic, which each sharp moves up a fifth.
        let degree = |class: i32, sharps: i8| (class - 7 * i32::from(sharps)).rem_euclid(12);
        let misfit = |&sharps: &i8| {
            let is_minor = degree(root, sharps) == RELATIVE_MINOR;
            let cost = |(class, ticks): (i32, u128)| match degree(class, sharps) {
                degree if MAJOR_SCALE.contains(&degree) => 0,
                MINOR_LEADING_NOTE if is_minor => ticks / 16,
                _ => ticks,
            };
            let accidentals: u128 = (0..).zip(ticks_by_class).map(cost).sum();
            (accidentals, !is_minor && degree(root, sharps) != 0, sharps.abs())
        };
        let sharps = (-5..=6).min_by_key(misfit).unwrap_or(0);
        Self { sharps, is_minor: degree(root, sharps) == RELATIVE_MINOR }
    }
}
