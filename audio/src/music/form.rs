//! The shape of a piece: a theme, its answer, a contrast and a return.
//!
//! A phrase is four bars. A section is two: a question that ends away from home, and an answer
//! that begins the same way and ends at home.

use seedkiln_core::{Random, Seed};

use super::grid::{Slot, joined};
use super::melody::{FIXED, Wish, solve};
use super::motif::{Motif, Origin};
use super::scale::Triad;
use super::variation::{Device, Tune, vary};
use super::{Brief, Ending, harmony};

/// Some bars of chords and tune, and how fully they are played.
pub(super) struct Section {
    pub(super) name: String,
    /// One for each bar.
    pub(super) chords: Vec<Triad>,
    /// Each note's place and pitch.
    pub(super) tune: Vec<(Slot, i32)>,
    /// 0 is an interlude, 1 the opening, 2 the full band and 3 the climax.
    pub(super) fullness: usize,
    /// Whether its last bar is the end of the music.
    pub(super) is_final: bool,
}

#[derive(Clone)]
struct Phrase {
    chords: [Triad; 4],
    tune: Tune,
}

/// Where a phrase goes in its last two bars.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// To the chord that leads home.
    Question,
    /// Home.
    Answer,
    /// Through the piece's one high point, to the chord that leads home.
    Climax,
}

/// How the motif changes when the theme is played again, and when it returns for the last time.
const ADORNED: &[Device] = &[Device::Rhythm, Device::Ornament, Device::Ornament];
const TURNED: &[Device] = &[Device::Ornament, Device::Tail];

struct Writer<'a> {
    brief: &'a Brief,
    random: Random,
    /// The highest degree, but for the climax.
    ceiling: i32,
}

pub(super) fn sections(brief: &Brief, phrases: usize, ending: Ending, seed: Seed) -> Vec<Section> {
    let ceiling = brief.motif.degrees.iter().copied().fold(brief.scale.len(), i32::max);
    let mut writer = Writer { brief, random: seed.random(), ceiling };
    let theme = writer.opening(&brief.motif, brief.scale.home());
    let question = writer.continued(&theme, &brief.motif, Goal::Question);
    // A short piece has no later chance to vary its motif.
    let answer = writer.restated(&theme, if phrases < 6 { ADORNED } else { &[] }, Goal::Answer);

    let plan: &[&str] = match phrases / 2 {
        0..=3 => &["theme", "contrast", "return"],
        _ => &["theme", "again", "contrast", "return", "interlude"],
    };
    let (mut sections, mut has_peaked) = (Vec::new(), false);
    for first in (0..phrases).step_by(2) {
        let is_last = first + 2 >= phrases;
        let role = match plan[first / 2 % plan.len()] {
            "interlude" if is_last && ending == Ending::Closed => "return",
            _ if first > 0 && first + 1 == phrases && ending == Ending::Open => "interlude",
            role => role,
        };
        let mut pair = match role {
            "theme" if first == 0 => [question.clone(), answer.clone()],
            "contrast" => writer.contrast(!std::mem::replace(&mut has_peaked, true)),
            "interlude" => [0; 2].map(|_| Phrase {
                tune: Vec::new(),
                ..writer.continued(&theme, &brief.motif, Goal::Question)
            }),
            "return" => [question.clone(), writer.restated(&theme, TURNED, Goal::Answer)],
            _ => [writer.restated(&theme, ADORNED, Goal::Question), answer.clone()],
        }
        .to_vec();
        pair.truncate(phrases - first);
        let is_home = pair[pair.len() - 1].chords[3] == brief.scale.home();
        if is_last && is_home == (ending == Ending::Open) {
            pair.pop();
            let goal = if is_home { Goal::Question } else { Goal::Answer };
            let is_first_statement = first == 0 && pair.is_empty();
            pair.push(writer.restated(&theme, if is_first_statement { &[] } else { TURNED }, goal));
        }

        let bars = |(at, phrase): (usize, &Phrase)| {
            let place = |&(slot, degree): &(Slot, i32)| {
                (
                    Slot { start: slot.start + 4 * at * brief.grid.bar(), ..slot },
                    brief.scale.pitch(degree),
                )
            };
            phrase.tune.iter().map(place).collect::<Vec<_>>()
        };
        sections.push(Section {
            name: format!("{:02}-{role}", first / 2 + 1),
            chords: pair.iter().flat_map(|phrase| phrase.chords).collect(),
            tune: pair.iter().enumerate().flat_map(bars).collect(),
            fullness: match role {
                "interlude" => 0,
                "theme" if phrases > 4 => 1,
                "contrast" => 3,
                _ => 2,
            },
            is_final: is_last && ending == Ending::Closed,
        });
    }
    sections
}

impl Writer<'_> {
    /// Two bars of a motif, starting on `first`, with the second chord that suits it best.
    fn opening(&mut self, motif: &Motif, first: Triad) -> Phrase {
        let weight = match motif.origin {
            Origin::Seed => 5.0,
            Origin::Word => 20.0,
            Origin::Notes => FIXED,
        };
        let wishes: Vec<Wish> = motif
            .slots
            .iter()
            .zip(&motif.degrees)
            .map(|(&slot, &degree)| Wish { slot, degree, weight })
            .collect();
        let mut seconds = Vec::new();
        for _ in 0..8 {
            seconds.push(harmony::next(self.brief, first, &seconds, &mut self.random));
        }
        // Better to stay on one chord than to bend a motif that other pieces share.
        seconds.extend((motif.origin == Origin::Word).then_some(first));
        let attempt = |second| {
            (second, solve(self.brief, &wishes, &[first, second], self.ceiling, &mut self.random))
        };
        let best =
            seconds.into_iter().map(attempt).min_by_key(|(_, (_, cost))| (*cost / 5.0) as u64);
        let (second, (degrees, _)) = best.unwrap_or((first, Default::default()));
        Phrase {
            chords: [first, second, first, first],
            tune: motif.slots.iter().copied().zip(degrees).collect(),
        }
    }

    /// A phrase that opens with the theme, changed by each device that suits it.
    fn restated(&mut self, theme: &Phrase, devices: &[Device], goal: Goal) -> Phrase {
        let mut opening = theme.clone();
        for &device in devices {
            let Phrase { chords, tune } = &opening;
            if let Some(tune) =
                vary(self.brief, tune, chords, self.ceiling, device, &mut self.random)
            {
                opening.tune = tune;
            }
        }
        self.continued(&opening, &self.brief.motif, goal)
    }

    /// The better of a few ways to carry an opening on to four bars.
    fn continued(&mut self, opening: &Phrase, motif: &Motif, goal: Goal) -> Phrase {
        let attempts = (0..3).map(|_| self.attempt(opening, motif, goal));
        attempts
            .min_by_key(|(_, cost)| (*cost / 25.0) as u64)
            .map_or(opening.clone(), |(phrase, _)| phrase)
    }

    fn attempt(&mut self, opening: &Phrase, motif: &Motif, goal: Goal) -> (Phrase, f64) {
        let Brief { scale, grid, energy, .. } = self.brief;
        let (home, cadence, [first, second, ..]) = (scale.home(), scale.cadence(), opening.chords);
        let third = harmony::next(self.brief, second, &[cadence, first], &mut self.random);
        let chords = if goal == Goal::Answer {
            [first, second, cadence, home]
        } else {
            [first, second, third, cadence]
        };

        // The third bar takes up the motif's first at another pitch, or else breaks away from it.
        let (head_rhythm, head) = motif.head(*grid);
        let is_sequence =
            head.len() > 1 && self.random.chance(if goal == Goal::Answer { 0.4 } else { 0.7 });
        let third_bar =
            if is_sequence { head_rhythm } else { grid.rhythm(energy + 0.2, &mut self.random) };
        let slots = joined(*grid, &[&[], &[], &third_bar, &grid.cadence_rhythm(&mut self.random)]);
        let from = opening.tune.last().map_or(0, |&(_, degree)| degree);
        let peak = (self.ceiling + 1..self.ceiling + 7)
            .find(|&d| scale.holds(chords[2], scale.pitch(d)))
            .unwrap_or(from);
        let (top, end) = match goal {
            Goal::Question => (
                from + self.random.whole(-1..=3) as i32,
                scale.adapt(self.random.whole(1..=4) as i32),
            ),
            Goal::Answer => (scale.adapt(self.random.whole(3..=5) as i32), 0),
            Goal::Climax => (peak, scale.adapt(4)),
        };
        let rise =
            head.iter().max().zip(head.first()).map_or(0, |(highest, first)| highest - first);
        // A sequence pressed against the ceiling would flatten into one note.
        let top = if goal == Goal::Climax {
            top
        } else {
            top.min(self.ceiling - 1 - if is_sequence { rise } else { 0 })
        };
        let wish = |(at, &slot): (usize, &Slot)| match head
            .get(at)
            .filter(|_| is_sequence && at < third_bar.len())
        {
            _ if goal == Goal::Climax && at == 0 => Wish::fixed(slot, peak),
            _ if goal == Goal::Answer && at + 1 == slots.len() => Wish::fixed(slot, end),
            Some(degree) => Wish { slot, degree: top + degree - head[0], weight: 1.6 },
            None => Wish {
                slot,
                degree: top + (end - top) * at as i32 / (slots.len() as i32 - 1),
                weight: 0.8,
            },
        };
        // On the way to the climax, the opening's last notes may bend toward it.
        let kept = opening.tune.len().saturating_sub(if goal == Goal::Climax { 2 } else { 0 });
        let opened = |(at, &(slot, degree)): (usize, &(Slot, i32))| {
            if at < kept {
                Wish::fixed(slot, degree)
            } else {
                Wish { slot, degree: self.ceiling, weight: 0.7 }
            }
        };
        let wishes: Vec<Wish> = opening
            .tune
            .iter()
            .enumerate()
            .map(opened)
            .chain(slots.iter().enumerate().map(wish))
            .collect();
        let (degrees, cost) = solve(self.brief, &wishes, &chords, self.ceiling, &mut self.random);
        (Phrase { chords, tune: wishes.iter().map(|wish| wish.slot).zip(degrees).collect() }, cost)
    }

    /// A new idea, higher and at another pace, that starts away from home.
    fn contrast(&mut self, has_climax: bool) -> [Phrase; 2] {
        let Brief { scale, grid, energy, .. } = self.brief;
        let pace = if *energy > 0.5 { energy - 0.45 } else { energy + 0.3 };
        let mut idea = Motif::invent(scale, *grid, pace, Seed::from_bits(self.random.bits()));
        let first = harmony::next(self.brief, scale.home(), &[scale.cadence()], &mut self.random);
        let lift = self.ceiling - idea.degrees.iter().max().unwrap_or(&0);
        idea.degrees.iter_mut().for_each(|degree| *degree += lift);
        let opening = self.opening(&idea, first);
        [Goal::Question, if has_climax { Goal::Climax } else { Goal::Question }]
            .map(|goal| self.continued(&opening, &idea, goal))
    }
}
