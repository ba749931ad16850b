//! Gives syllables their rhythm and tune.

use std::ops::Range;

use super::phones::Phones;
use super::speaker::Speaker;
use super::text::{Break, Syllable};

/// Semitones by which a clause sinks from its start to its end.
const DECLINATION: f64 = 3.0;
/// Semitones by which a stressed syllable is raised.
const ACCENT: f64 = 2.0;
/// The most semitones by which a word's own tune strays.
const WANDER: f64 = 1.3;

/// Semitones by which a syllable's ends lie below its middle. A level pitch would be sung, not said.
const ARCH: f64 = 1.6;

/// A syllable as it is to be sounded.
pub(super) struct Utterance {
    pub(super) phones: Phones,
    pub(super) start: f64,
    pub(super) seconds: f64,
    /// Semitones from the speaker's pitch at its start, middle and end.
    pub(super) tune: [f64; 3],
    pub(super) level: f64,
    pub(super) characters: Range<usize>,
}

/// What a break does to the clause before it. Lengths are in syllables.
struct Cadence {
    pause: f64,
    last_length: f64,
    /// Semitones by which the last syllable moves.
    last_move: f64,
    /// Semitones by which the whole clause is raised.
    lift: f64,
}

impl Break {
    #[rustfmt::skip]
    fn cadence(self) -> Cadence {
        match self {
            Self::None => Cadence { pause: 0.0, last_length: 1.0, last_move: 0.0, lift: 0.0 },
            Self::Word => Cadence { pause: 0.2, last_length: 1.0, last_move: 0.0, lift: 0.0 },
            Self::Comma => Cadence { pause: 1.4, last_length: 1.4, last_move: 2.0, lift: 0.0 },
            Self::Stop => Cadence { pause: 2.4, last_length: 1.6, last_move: -4.0, lift: 0.0 },
            Self::Trailing => Cadence { pause: 4.0, last_length: 2.4, last_move: -1.5, lift: -1.0 },
            Self::Exclamation => Cadence { pause: 2.4, last_length: 1.7, last_move: -5.0, lift: 3.0 },
            Self::Question => Cadence { pause: 2.4, last_length: 1.8, last_move: 10.0, lift: 0.5 },
        }
    }
}

pub(super) fn say(syllables: &[Syllable], speaker: &Speaker) -> Vec<Utterance> {
    let (mut said, mut now) = (Vec::with_capacity(syllables.len()), 0.0);
    for clause in syllables.split_inclusive(|syllable| syllable.after >= Break::Comma) {
        let ending = clause.last().map(|last| last.after).filter(|&after| after >= Break::Comma);
        let ending = ending.unwrap_or(Break::Stop).cadence();
        for (at, syllable) in clause.iter().enumerate() {
            let cadence = if at + 1 == clause.len() { &ending } else { &syllable.after.cadence() };
            let mut habit = speaker.seed.nth(syllable.tune.to_bits()).random();
            let (accent, length, level) =
                if syllable.is_stressed { (ACCENT, 1.15, 1.0) } else { (0.0, 0.85, 0.7) };
            let sunk = DECLINATION * (at as f64 / clause.len() as f64 - 0.5);
            let pitch =
                ending.lift + speaker.range * (accent - sunk + habit.between(-WANDER, WANDER));
            // However flat or sinking the voice is, a question must still rise.
            let moved = match cadence.last_move {
                0.0 => speaker.lilt - ARCH,
                last_move => last_move * speaker.range.clamp(0.9, 1.2),
            };
            let middle = if cadence.last_move > 0.0 { pitch + 0.3 * moved } else { pitch };
            let from = if at + 1 == clause.len() { pitch } else { pitch - ARCH };
            let seconds = length * cadence.last_length * habit.between(0.92, 1.08) / speaker.pace;
            said.push(Utterance {
                phones: syllable.phones,
                start: now,
                seconds,
                tune: [from, middle, pitch + moved],
                level,
                characters: syllable.characters.clone(),
            });
            now += seconds + cadence.pause / speaker.pace;
        }
    }
    said
}
