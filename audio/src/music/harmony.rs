//! A chord, and how it is voiced.

use super::scale::Scale;

/// The chords' register: D3 to A4, between the bass and the tune.
const REGISTER: std::ops::RangeInclusive<i32> = 50..=69;

/// A chord. Its notes are semitones above the tonic of the key that it is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Harmony {
    pub(super) root: i32,
    /// Or the note suspended in its place. In a pentatonic key it may have neither.
    pub(super) third: Option<i32>,
    pub(super) fifth: i32,
    /// A sixth, seventh or ninth.
    pub(super) added: Option<i32>,
    pub(super) bass: i32,
    /// Semitones from the piece's key to this chord's.
    pub(super) shift: i32,
    /// Whether its notes from outside the key are raised ones (1) or lowered ones (-1).
    pub(super) lean: i32,
}

/// What a piece makes of a plain triad.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Color {
    Triads,
    Sevenths,
    Ninths,
    /// The root with the semitone and the tritone above it.
    Clusters,
}

impl Harmony {
    /// `third` and `fifth` are semitones above the root.
    pub(super) fn new(root: i32, third: Option<i32>, fifth: i32) -> Self {
        let third = third.map(|third| root + third);
        Self { root, third, fifth: root + fifth, added: None, bass: root, shift: 0, lean: 0 }
    }

    pub(super) fn tones(self) -> impl Iterator<Item = i32> {
        [Some(self.root), self.third, Some(self.fifth), self.added].into_iter().flatten()
    }

    pub(super) fn is_major(self) -> bool {
        self.third == Some(self.root + 4)
    }

    pub(super) fn is_home(self) -> bool {
        self.root == 0 && self.shift == 0
    }

    /// With the colour's added note, if the scale has it.
    pub(super) fn colored(self, color: Color, scale: &Scale) -> Self {
        let intervals: &[i32] = match color {
            Color::Sevenths if self.is_major() => &[10, 11],
            Color::Sevenths => &[10],
            Color::Ninths => &[14],
            Color::Triads | Color::Clusters => &[],
        };
        let own =
            intervals.iter().map(|interval| self.root + interval).find(|&tone| scale.has(tone));
        Self { added: self.added.or(own), ..self }
    }

    /// Its notes in the close position nearest to `before`, if possible clear of `roof`.
    pub(super) fn voicing(
        self,
        scale: &Scale,
        color: Color,
        before: &[i32],
        roof: i32,
    ) -> Vec<i32> {
        if color == Color::Clusters {
            let root = scale.above(*REGISTER.start(), self, self.root);
            return vec![root, root + 1, root + 6];
        }
        let tones: Vec<i32> = REGISTER.filter(|&pitch| scale.holds(self, pitch)).collect();
        let cost = |notes: &&[i32]| {
            let way = |note: &i32| before.iter().map(|old| (note - old).abs()).min().unwrap_or(0);
            let top = notes[notes.len() - 1];
            // A fifth of room leaves the arpeggio some notes of its own.
            let crowding = 2 * (top + 7 - roof).max(0);
            // A semitone sounds sour at the top, and a second muddy at the bottom.
            let roughness = 12 * i32::from(top - notes[notes.len() - 2] == 1)
                + 6 * i32::from(notes[1] - notes[0] <= 2);
            notes.iter().map(way).sum::<i32>() + crowding + roughness
        };
        tones.windows(self.tones().count().max(3)).min_by_key(cost).unwrap_or(&tones).to_vec()
    }
}
