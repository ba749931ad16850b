//! The notes of the harmony, arpeggio and bass, a bar at a time.

use seedkiln_core::Random;

use super::grid::Grid;
use super::scale::Triad;
use super::{Brief, MusicStyle};
use crate::theory::pitch_name;

/// An arpeggio lies from C3, above the bass, to just under A5.
const LOWEST_ARPEGGIO: i32 = 48;
const HIGHEST_ROOF: i32 = 81;

/// A note, chord or drum hit. It is cut short by the next in its part.
pub(super) struct Event {
    pub(super) start: usize,
    pub(super) steps: usize,
    pub(super) names: Vec<String>,
    /// From 0 to 1, before the section's dynamics.
    pub(super) accent: f64,
}

/// What the parts play against in one bar.
pub(super) struct Bar {
    pub(super) chord: Triad,
    pub(super) next_chord: Triad,
    pub(super) voicing: [i32; 3],
    /// The pitch to stay under: the tune's lowest note in this bar.
    pub(super) roof: i32,
    /// Within its section, from 0.
    pub(super) number: usize,
    pub(super) fullness: usize,
    pub(super) is_final: bool,
}

impl Bar {
    /// An interlude's first phrase, where even driving music drops to held notes.
    pub(super) fn is_breakdown(&self) -> bool {
        self.fullness == 0 && self.number < 4
    }
}

/// The patterns that a piece keeps to.
pub(super) struct Groove<'a> {
    pub(super) brief: &'a Brief,
    /// A bar each, with an x for a hit. The bass plays on every kick.
    pub(super) kick: &'static str,
    pub(super) backbeat: &'static str,
    /// Which of the chord's notes an arpeggio takes in turn, counted up from its lowest.
    figure: &'static [usize],
}

pub(super) fn hits(pattern: &str) -> impl Iterator<Item = usize> {
    pattern.match_indices('x').map(|(step, _)| step)
}

impl<'a> Groove<'a> {
    pub(super) fn new(brief: &'a Brief, random: &mut Random) -> Self {
        let is_driving = brief.energy > 0.5;
        let (kicks, backbeat): (&[&str], &str) = match (brief.grid, brief.style, is_driving) {
            (Grid::FourFour, MusicStyle::Synthwave, true) => {
                (&["x...x...x...x...", "x.....x.x.....x.", "x..x..x.x.x....."], "....x.......x...")
            }
            (Grid::FourFour, _, true) => {
                (&["x.....x.x.......", "x.......x.x.....", "x.....x...x....."], "....x.......x...")
            }
            (Grid::FourFour, _, false) => {
                (&["x...............", "x.........x.....", "x.....x........."], "........x.......")
            }
            (Grid::ThreeFour, _, true) => (&["x...........", "x.........x."], "....x...x..."),
            (Grid::ThreeFour, _, false) => (&["x..........."], "........x..."),
            (Grid::SixEight, _, true) => {
                (&["x...x.....x.", "x.........x.", "x.....x....."], "......x.....")
            }
            (Grid::SixEight, _, false) => (&["x...........", "x.........x."], "......x....."),
        };
        let figures: &[&[usize]] = match brief.grid {
            Grid::FourFour => &[
                &[0, 1, 2, 3],
                &[0, 2, 1, 2],
                &[0, 1, 2, 3, 4, 3, 2, 1],
                &[0, 2, 3, 0, 2, 3, 1, 2],
            ],
            _ => &[&[0, 1, 2, 3, 2, 1], &[0, 2, 3, 1, 3, 2], &[0, 1, 2]],
        };
        let kick = random.pick(kicks).unwrap_or(&"x");
        Self { brief, kick, backbeat, figure: random.pick(figures).unwrap_or(&figures[0]) }
    }

    pub(super) fn event(&self, start: usize, steps: usize, pitches: &[i32]) -> Event {
        let accent = match start {
            _ if self.brief.grid.is_strong(start) => 1.0,
            _ if start.is_multiple_of(self.brief.grid.pulse()) => 0.92,
            _ => 0.82,
        };
        Event {
            start,
            steps,
            names: pitches.iter().map(|&pitch| pitch_name(pitch)).collect(),
            accent,
        }
    }

    pub(super) fn harmony(&self, bar: &Bar) -> Vec<Event> {
        let Brief { grid, style, energy, .. } = *self.brief;
        let is_struck = matches!(style, MusicStyle::Chiptune | MusicStyle::Folk) && energy > 0.5;
        if is_struck && (1..3).contains(&bar.fullness) && !bar.is_final {
            // Between the bass notes, as in a march or a waltz.
            return hits(self.backbeat).map(|start| self.event(start, 3, &bar.voicing)).collect();
        }
        vec![self.event(0, grid.bar(), &bar.voicing)]
    }

    pub(super) fn arpeggio(&self, bar: &Bar) -> Vec<Event> {
        let Brief { grid, style, energy, .. } = *self.brief;
        let is_electronic = !style.is_acoustic();
        // It leaves a busy theme's first statement bare.
        if bar.is_final || (bar.fullness == 1 && (energy > 0.5 || bar.number < 4)) {
            return Vec::new();
        }
        let gap = match bar.fullness {
            0 | 2.. if is_electronic && energy > 0.5 && !bar.is_breakdown() => 1,
            fullness
                if fullness < 3
                    && energy < 0.3
                    && grid != Grid::SixEight
                    && style == MusicStyle::Ambient =>
            {
                4
            }
            _ => 2,
        };
        // Every other bar turns the figure round, and a phrase's last bar thins out.
        let end = if bar.number % 4 == 3 { grid.bar() / 2 + 1 } else { grid.bar() };
        // It hangs from just under the tune, where the held chord does not mask it.
        let is_chord_tone = |pitch: &i32| self.brief.scale.holds(bar.chord, *pitch);
        let falling: Vec<i32> =
            (0..bar.roof.min(HIGHEST_ROOF)).rev().filter(is_chord_tone).collect();
        let top_rung = self.figure.iter().copied().max().unwrap_or(0);
        let note = |(turn, start): (usize, usize)| {
            let place = if bar.number % 2 == 1 {
                self.figure.len() - turn % self.figure.len()
            } else {
                turn
            };
            let rung = self.figure[place % self.figure.len()];
            let pitch = falling[top_rung - rung];
            self.event(
                start,
                grid.bar(),
                &[if pitch < LOWEST_ARPEGGIO { pitch + 12 } else { pitch }],
            )
        };
        (0..end).step_by(gap).enumerate().map(note).collect()
    }

    pub(super) fn bass(&self, bar: &Bar) -> Vec<Event> {
        let Brief { grid, style, energy, ref scale, .. } = *self.brief;
        // From A1 up, so that a fifth above still lies under the chords.
        let in_register = |semitones: i32| 33 + (scale.tonic + semitones - 33).rem_euclid(12);
        let (root, fifth) = (in_register(bar.chord.root), in_register(bar.chord.fifth));
        if bar.is_final || bar.is_breakdown() || (bar.fullness == 0 && energy < 0.5) {
            return vec![self.event(0, grid.bar(), &[root])];
        }
        let pulses = energy > 0.5
            && match style {
                MusicStyle::Synthwave => bar.fullness != 1 || bar.number >= 4,
                MusicStyle::Chiptune => bar.fullness == 3,
                _ => false,
            };
        // At the climax, a pulse bounces off the highest of these that is clear of the chord.
        let bounce = [root + 12, fifth + 12, fifth]
            .into_iter()
            .filter(|&pitch| pitch < bar.voicing[0])
            .max();
        let mut starts: Vec<usize> =
            hits(self.kick).chain((0..grid.bar()).step_by(2).filter(|_| pulses)).collect();
        // Each half of a phrase ends with a pickup into the next chord.
        let pickup = (bar.number % 2 == 1 && (bar.fullness >= 2 || bar.number % 4 == 3))
            .then_some(grid.bar() - if energy > 0.5 || grid == Grid::SixEight { 2 } else { 4 });
        starts.extend(pickup);
        starts.sort_unstable();
        starts.dedup();
        let goal = in_register(bar.next_chord.root);
        let others = bar.chord.tones().skip(1).map(in_register).filter(|&pitch| pitch != goal);
        let approach = others.min_by_key(|pitch| (pitch - goal).abs()).unwrap_or(fifth);
        let pitch = |start: usize| {
            // The root holds for at least half of the bar, or the chord would lose its footing.
            let is_turn = 2 * start >= grid.bar()
                && Some(&start) == starts.last()
                && (!pulses || pickup.is_some());
            match (is_turn, pickup) {
                (true, Some(_)) => approach,
                (true, None) => fifth,
                _ if pulses && bar.fullness == 3 && start % grid.pulse() == grid.pulse() - 2 => {
                    bounce.unwrap_or(root)
                }
                _ => root,
            }
        };
        starts.iter().map(|&start| self.event(start, grid.bar(), &[pitch(start)])).collect()
    }
}
