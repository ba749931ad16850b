//! Turns a figure into the notes of one bar of chords, arpeggio or bass.

use super::Brief;
use super::figure::Figure;
use super::grid::Slot;
use super::harmony::{Color, Harmony};
use super::part::Event;

/// An arpeggio lies under A5, and if the tune leaves room from C3 up, above the bass.
const LOWEST_ARPEGGIO: i32 = 48;
const HIGHEST_ROOF: i32 = 81;

/// What the parts play against in one bar.
pub(super) struct Bar<'a> {
    pub(super) brief: &'a Brief,
    /// Its two halves' chords, and the one after.
    pub(super) chords: [Harmony; 3],
    pub(super) voicings: [Vec<i32>; 2],
    /// The pitch to stay under: the tune's lowest note in this bar.
    pub(super) roof: i32,
    /// Within its section, from 0.
    pub(super) number: usize,
    pub(super) fullness: usize,
    /// Whether its section has a tune.
    pub(super) has_tune: bool,
    /// Whether it ends its section.
    pub(super) is_last: bool,
}

/// How a part reads a figure.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    Plain,
    /// Of each chord, only the two highest notes.
    TopTwo,
    /// It marks each change of chord with the new bass note.
    Bass,
    /// As the bass, but an octave up and with a fifth on each note.
    PowerChords,
}

impl Bar<'_> {
    /// An interlude's first two bars, where even driving music drops to held notes.
    pub(super) fn is_breakdown(&self) -> bool {
        self.fullness == 0 && self.number < 2
    }

    pub(super) fn play(&self, figure: &Figure, manner: Manner) -> Vec<Event> {
        let (grid, changes) = (self.brief.grid, self.chords[0] != self.chords[1]);
        let middle = grid.middle();
        let mut notes: Vec<(Slot, char)> = Vec::new();
        for (slot, symbol) in figure.notes() {
            // A note that is held into a new chord is struck again as part of that.
            if changes && slot.start < middle && slot.end() > middle {
                notes.push((Slot { steps: middle - slot.start, ..slot }, symbol));
                notes.push((Slot { start: middle, steps: slot.end() - middle }, symbol));
            } else {
                notes.push((slot, symbol));
            }
        }
        if changes && matches!(manner, Manner::Bass | Manner::PowerChords) {
            let at = notes.partition_point(|(slot, _)| slot.start < middle);
            match notes.get_mut(at) {
                Some((slot, symbol)) if slot.start == middle => *symbol = '1',
                _ => notes.insert(at, (Slot { start: middle, steps: 4 }, '1')),
            }
        }
        let top_rung = notes.iter().filter_map(|&(_, symbol)| rung(symbol)).max().unwrap_or(0);
        let event = |(slot, symbol): (Slot, char)| {
            let half = grid.half(slot.start);
            let pitches = match (symbol, rung(symbol)) {
                _ if manner == Manner::TopTwo => {
                    self.voicings[half].rchunks(2).take(1).flatten().copied().collect()
                }
                ('x' | 'm', _) => self.voicings[half].clone(),
                (_, Some(rung)) => vec![self.under_tune(half, top_rung - rung)],
                _ if manner == Manner::PowerChords => self.power_chord(half, symbol),
                _ => vec![self.bass_note(half, symbol)],
            };
            Event::new(grid, slot, &pitches).scaled(if symbol == 'm' { 0.82 } else { 1.0 })
        };
        notes.into_iter().map(event).collect()
    }

    /// A note of the chord, counted down from the tune, where the held chord does not mask it.
    fn under_tune(&self, half: usize, depth: usize) -> i32 {
        let Brief { scale, color, .. } = self.brief;
        let is_chord_tone = |pitch: &i32| match color {
            Color::Clusters => self.voicings[half].iter().any(|tone| (tone - pitch) % 12 == 0),
            _ => scale.holds(self.chords[half], *pitch),
        };
        let mut falling = (0..self.roof.min(HIGHEST_ROOF)).rev().filter(is_chord_tone);
        let pitch = falling.nth(depth).unwrap_or(LOWEST_ARPEGGIO);
        if pitch < LOWEST_ARPEGGIO && pitch + 12 < self.roof { pitch + 12 } else { pitch }
    }

    fn power_chord(&self, half: usize, symbol: char) -> Vec<i32> {
        let (scale, chord) = (&self.brief.scale, self.chords[half]);
        let low = self.bass_note(half, if symbol == '8' { '1' } else { symbol }) + 12;
        // Where the fifth above is not in the key, the octave stands alone.
        let has_fifth =
            scale.neighbour(chord, low + 6, 1) == low + 7 || scale.holds(chord, low + 7);
        vec![low, low + if has_fifth { 7 } else { 12 }]
    }

    fn bass_note(&self, half: usize, symbol: char) -> i32 {
        let Brief { scale, style, .. } = self.brief;
        let (chord, next) = (self.chords[half], self.chords[half + 1]);
        let [bass, goal] =
            [chord, next].map(|chord| scale.above(style.lowest_bass, chord, chord.bass));
        // Over a pedal, the bass keeps to its own note.
        let is_pedal = !scale.holds(chord, bass) || (chord.bass == 0 && chord.root != 0);
        let [third, fifth] = match is_pedal {
            true => [bass + 12, bass],
            false => [chord.third.unwrap_or(chord.fifth), chord.fifth]
                .map(|tone| scale.above(bass, chord, tone)),
        };
        let side = if bass > goal { 1 } else { -1 };
        match symbol {
            '2' => scale.neighbour(chord, bass, 1),
            '3' => third,
            '4' => scale.neighbour(chord, fifth, -1),
            '5' => fifth,
            '6' => scale.neighbour(chord, fifth, 1),
            '7' => scale.neighbour(chord, bass + 12, -1),
            '8' => bass + 12,
            'T' if !is_pedal => third + 12,
            'T' | 'W' => fifth + 12,
            '^' if scale.len() == 7 => goal + side,
            '>' | '^' if goal == bass => fifth,
            '>' | '^' => scale.neighbour(chord, goal, side),
            _ => bass,
        }
    }
}

fn rung(symbol: char) -> Option<usize> {
    "abcde".find(symbol)
}
