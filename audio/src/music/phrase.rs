//! Four bars of tune over given chords: two of a motif, one that develops it, and a cadence.

use seedkiln_core::Random;

use super::Brief;
use super::grid::{Slot, joined};
use super::harmony::Harmony;
use super::melody::{FIXED, Wish, solve};
use super::motif::{Motif, Origin, open_with_rest, tie_over};
use super::variation::{Device, Tune, vary};

/// The half bars of a phrase's opening.
pub(super) const OPENING: usize = 4;

/// How firmly a motif holds to its notes when it is free to suit the chords.
const PLIANT: f64 = 5.0;

#[derive(Clone)]
pub(super) struct Phrase {
    /// Two for each bar.
    pub(super) chords: Vec<Harmony>,
    pub(super) tune: Tune,
}

/// Where a phrase goes in its last two bars.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// To a note that is left open.
    Question,
    /// Down to the tonic, or as near as the chord allows.
    Answer,
    /// Through the piece's high point.
    Climax,
}

pub(super) struct Writer<'a> {
    pub(super) brief: &'a Brief,
    pub(super) random: Random,
    /// The highest degree, but for the climax.
    pub(super) ceiling: i32,
}

impl Writer<'_> {
    /// The two bars of a motif over `chords`, and what it cost to fit them.
    pub(super) fn opening(&mut self, motif: &Motif, chords: Vec<Harmony>) -> (Phrase, f64) {
        let weight = match motif.origin {
            Origin::Seed => PLIANT,
            Origin::Word => 20.0,
            Origin::Notes => FIXED,
        };
        let wish = |(&slot, &degree)| Wish { slot, degree, weight };
        let wishes: Vec<Wish> = motif.slots.iter().zip(&motif.degrees).map(wish).collect();
        self.solved(&wishes, chords)
    }

    /// An opening, changed by each device that suits it.
    pub(super) fn varied(&mut self, opening: &Phrase, devices: &[Device]) -> Phrase {
        let Phrase { chords, mut tune } = opening.clone();
        for &device in devices {
            tune = vary(self.brief, &tune, &chords, self.ceiling, device, &mut self.random)
                .unwrap_or(tune);
        }
        Phrase { chords, tune }
    }

    /// A new idea, high up and at another pace than the theme.
    pub(super) fn new_idea(&mut self) -> Motif {
        let pace = self.brief.pace;
        let pace = if pace > 0.5 { pace - 0.45 } else { pace + 0.3 };
        let mut idea = Motif::invent(self.brief, pace, &mut self.random);
        let lift = self.ceiling - idea.degrees.iter().max().unwrap_or(&0);
        idea.degrees.iter_mut().for_each(|degree| *degree += lift);
        idea
    }

    /// The better of two ways to carry an opening on to four bars of `chords`.
    pub(super) fn continued(
        &mut self,
        opening: &Phrase,
        motif: &Motif,
        chords: &[Harmony],
        goal: Goal,
    ) -> Phrase {
        let [first, second] = [(); 2].map(|()| {
            let wishes = self.wishes(opening, motif, chords, goal);
            self.solved(&wishes, chords.to_vec())
        });
        // Only a broken rule decides, or the plainest rhythm would always win.
        if second.1 + 12.0 < first.1 { second.0 } else { first.0 }
    }

    fn solved(&mut self, wishes: &[Wish], chords: Vec<Harmony>) -> (Phrase, f64) {
        let (degrees, cost) = solve(self.brief, wishes, &chords, self.ceiling, &mut self.random);
        (Phrase { chords, tune: wishes.iter().map(|wish| wish.slot).zip(degrees).collect() }, cost)
    }

    /// The last two bars' rhythm, given the third bar's.
    fn closing_rhythm(&mut self, third_bar: &[Slot]) -> Vec<Slot> {
        let grid = self.brief.grid;
        let mut slots =
            joined(grid, &[&[], &[], third_bar, &grid.cadence_rhythm(&mut self.random)]);
        if self.random.chance(self.brief.style.habits.ties / 2.0) {
            tie_over(&mut slots, 3 * grid.bar());
        }
        slots
    }

    fn wishes(
        &mut self,
        opening: &Phrase,
        motif: &Motif,
        chords: &[Harmony],
        goal: Goal,
    ) -> Vec<Wish> {
        let brief = self.brief;
        let Brief { scale, grid, .. } = brief;
        // The third bar takes up the motif's first at another pitch, or else breaks away from it.
        let (mut third_bar, head) = motif.head(*grid);
        let is_sequence =
            head.len() > 1 && self.random.chance(if goal == Goal::Answer { 0.4 } else { 0.7 });
        if !is_sequence {
            third_bar = brief.rhythm(brief.pace + 0.2, &mut self.random);
            if goal != Goal::Climax && self.random.chance(brief.style.habits.rests) {
                open_with_rest(&mut third_bar);
            }
        }
        let slots = self.closing_rhythm(&third_bar);
        let fits = |slot: Slot, degree: i32| {
            let chord = chords[grid.half_of(slot)];
            scale.holds(chord, scale.pitch_over(chord, degree))
        };
        let from = opening.tune.last().map_or(0, |&(_, degree)| degree);
        let rise =
            head.iter().max().zip(head.first()).map_or(0, |(highest, first)| highest - first);
        // A sequence pressed against the ceiling would flatten into one note.
        let room = self.ceiling - 1 - if is_sequence { rise } else { 0 };
        let mut between = |low, high| self.random.whole(low..=high) as i32;
        let (top, end) = match goal {
            Goal::Question => ((from + between(-1, 3)).min(room), scale.adapt(between(1, 4))),
            Goal::Answer => (scale.adapt(between(3, 5)).min(room), 0),
            Goal::Climax => {
                let peak =
                    (self.ceiling + 1..self.ceiling + 7).find(|&degree| fits(slots[0], degree));
                (peak.unwrap_or(from), scale.adapt(4))
            }
        };
        let last = slots.len() - 1;
        let closing = |(at, &slot): (usize, &Slot)| match head.get(at) {
            _ if goal == Goal::Climax && at == 0 => Wish::fixed(slot, top),
            _ if goal == Goal::Answer && at == last && fits(slot, end) => Wish::fixed(slot, end),
            Some(degree) if is_sequence && at < last => {
                Wish { slot, degree: top + degree - head[0], weight: 2.2 }
            }
            _ => Wish { slot, degree: top + (end - top) * at as i32 / last as i32, weight: 0.8 },
        };
        // On the way to the climax, the opening's last notes may bend toward it.
        let kept = opening.tune.len().saturating_sub(if goal == Goal::Climax { 2 } else { 0 });
        let weight = if chords[..OPENING] == opening.chords[..OPENING] { FIXED } else { PLIANT };
        let opened = |(at, &(slot, degree)): (usize, &(Slot, i32))| match at < kept {
            true => Wish { slot, degree, weight },
            false => Wish { slot, degree: self.ceiling, weight: 0.7 },
        };
        opening
            .tune
            .iter()
            .enumerate()
            .map(opened)
            .chain(slots.iter().enumerate().map(closing))
            .collect()
    }
}
