//! Chord progressions, written so that they suit any key.
//!
//! Spaces part the bars, and a comma the two chords of one bar.
//!
//! | Symbol | Chord |
//! |---|---|
//! | `1` to `7` | the key's own, on that degree |
//! | `c` | the one that leads home most strongly in the mode |
//! | `V` | the major dominant, in any mode |
//! | `D` | the dominant seventh of the next chord |
//! | `b2`, `b3`, `b6`, `b7` | the major chord on that lowered degree |
//! | `4m` | made minor |
//! | `5s` | with a suspended fourth |
//! | `5i` | with its third in the bass |
//! | `4p` | over a tonic pedal |
//!
//! A pentatonic key borrows nothing, and takes the nearest chord of its own.

use super::Brief;
use super::harmony::{Color, Harmony};
use super::scale::Scale;

/// A symbol for each half bar.
pub(super) type Symbols = Vec<&'static str>;

const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

pub(super) fn symbols(progression: &'static str) -> Symbols {
    let halves = |bar: &'static str| <[&str; 2]>::from(bar.split_once(',').unwrap_or((bar, bar)));
    progression.split(' ').flat_map(halves).collect()
}

/// The chords in the key `shift` semitones from the piece's.
pub(super) fn realize(brief: &Brief, symbols: &[&str], shift: i32) -> Vec<Harmony> {
    let scale = &brief.scale;
    let mut goal = scale.home();
    let chord = |symbol: &&str| {
        let chord = match *symbol {
            "D" if scale.len() == 7 => dominant_of(goal),
            "D" => goal,
            _ => {
                goal = read(scale, symbol, brief.color);
                goal
            }
        };
        Harmony { shift, ..chord }
    };
    let mut chords: Vec<Harmony> = symbols.iter().rev().map(chord).collect();
    chords.reverse();
    chords
}

fn dominant_of(goal: Harmony) -> Harmony {
    let root = (goal.root + 7) % 12;
    Harmony { added: Some(root + 10), lean: 1, ..Harmony::new(root, Some(4), 7) }
}

fn read(scale: &Scale, symbol: &str, color: Color) -> Harmony {
    let may_borrow = scale.len() == 7;
    let degree = symbol.chars().find_map(|c| c.to_digit(10)).map_or(4, |number| number as i32 - 1);
    let borrowed = |root, third, lean| Harmony { lean, ..Harmony::new(root, Some(third), 7) };
    let chord = match symbol.as_bytes() {
        [b'V', ..] if may_borrow => borrowed(7, 4, 1),
        [b'c' | b'V', ..] => scale.cadence(),
        [b'b', ..] if may_borrow => borrowed(MAJOR_SCALE[degree as usize] - 1, 4, -1),
        [_, b'm', ..] if may_borrow => borrowed(MAJOR_SCALE[degree as usize], 3, -1),
        _ => scale.chord_on(degree),
    };
    match symbol.as_bytes() {
        [.., b's'] if scale.has(chord.root + 5) => Harmony { third: Some(chord.root + 5), ..chord },
        [.., b'i'] => Harmony { bass: chord.third.unwrap_or(chord.root), ..chord },
        [.., b'p'] => Harmony { bass: 0, ..chord },
        _ => chord.colored(color, scale),
    }
}
