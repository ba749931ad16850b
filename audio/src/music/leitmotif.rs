//! The motif that a word stands for: one contour, with a kindred rhythm in each meter.

use seedkiln_core::{Random, Seed};

use super::grid::{Grid, Slot, joined, slots};
use super::motif::{Motif, Origin, walk};
use super::scale::Scale;

/// One gesture in the order of [`Grid::ALL`]. The same notes are long or stressed in each, so that
/// one contour suits them all. They are of middling pace, since every mood has to play them.
type Gesture = [&'static [usize]; 3];

const FIRST_BARS: [Gesture; 7] = [
    [&[6, 2, 4, 4], &[6, 2, 2, 2], &[4, 2, 4, 2]],
    [&[4, 2, 2, 8], &[4, 2, 2, 4], &[3, 1, 2, 6]],
    [&[2, 2, 4, 8], &[2, 2, 4, 4], &[2, 2, 2, 6]],
    [&[8, 2, 2, 4], &[4, 2, 2, 4], &[6, 2, 2, 2]],
    [&[4, 2, 2, 4, 4], &[2, 2, 2, 4, 2], &[2, 2, 2, 4, 2]],
    [&[4, 4, 2, 2, 4], &[4, 2, 2, 2, 2], &[4, 2, 2, 2, 2]],
    [&[3, 1, 4, 4, 4], &[3, 1, 2, 2, 4], &[3, 1, 2, 4, 2]],
];

const SECOND_BARS: [Gesture; 4] = [
    [&[4, 4, 8], &[2, 2, 8], &[4, 2, 6]],
    [&[6, 2, 8], &[6, 2, 4], &[4, 2, 6]],
    [&[8, 8], &[4, 8], &[6, 6]],
    [&[4, 2, 2, 8], &[4, 2, 2, 4], &[2, 2, 2, 6]],
];

/// Few walks are faultless, and the search ends at the first that is.
const MOST_WALKS: usize = 20_000;

pub(super) fn of_word(word: &str, scale: &Scale, grid: Grid) -> Motif {
    let mut random = Seed::from(word).random();
    let pick = |gestures: &[Gesture], random: &mut Random| {
        gestures[random.whole(0..=gestures.len() as i64 - 1) as usize]
    };
    let bars = [pick(&FIRST_BARS, &mut random), pick(&SECOND_BARS, &mut random)];
    let rhythm = |grid: Grid| -> Vec<Slot> {
        joined(grid, &[&slots(bars[0][grid as usize]), &slots(bars[1][grid as usize])])
    };
    let second_bar = bars[0][0].len();
    let is_exposed = |at: usize| Grid::ALL.iter().any(|&grid| grid.exposes(rhythm(grid)[at]));
    let at_home: Vec<bool> =
        (0..rhythm(grid).len()).map(|at| at < second_bar && is_exposed(at)).collect();

    // A contour that needs no mending comes out the same whatever the chords.
    let faults = |degrees: &[i32]| {
        let is_at_home = |at: usize| at < second_bar && [0, 2, 4].contains(&degrees[at]);
        let is_awkward = |at: &usize| match (degrees[*at] - degrees[at - 1]).abs() {
            0 => *at >= second_bar,
            1 => false,
            // An odd number of steps cannot join two notes of one chord.
            2 if *at + 1 == degrees.len() && (degrees.len() - second_bar).is_multiple_of(2) => {
                false
            }
            _ => !is_at_home(*at) || !is_at_home(at - 1),
        };
        let spans_a_chord =
            matches!((degrees[second_bar] - degrees[degrees.len() - 1]).abs(), 0 | 2);
        4 * ((1..degrees.len()).filter(is_awkward).count() as i32 + i32::from(!spans_a_chord))
    };
    let (mut fewest, mut degrees) = (i32::MAX, Vec::new());
    for _ in 0..MOST_WALKS {
        let (own, walked) = walk(&at_home, &mut random);
        let count = own + faults(&walked);
        if count < fewest {
            (fewest, degrees) = (count, walked);
        }
        if fewest == 0 {
            break;
        }
    }
    Motif {
        slots: rhythm(grid),
        degrees: degrees.into_iter().map(|degree| scale.adapt(degree)).collect(),
        origin: Origin::Word,
    }
}
