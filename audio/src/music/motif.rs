//! The two bars that a piece's tune grows from.

use seedkiln_core::{Random, SettingError};

use super::grid::{Grid, Slot, joined};
use super::scale::Scale;
use super::texture::Texture;
use super::{Brief, leitmotif};
use crate::song::read_tune;
use crate::theory::parse_pitch;

#[derive(Clone, Default)]
pub(super) struct Motif {
    pub(super) slots: Vec<Slot>,
    pub(super) degrees: Vec<i32>,
    pub(super) origin: Origin,
}

/// Where a motif comes from, which says how far it may bend to suit the chords.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Origin {
    /// It is this piece's own, and bends freely.
    #[default]
    Seed,
    /// Other pieces share it, so it bends only to keep a rule of melody.
    Word,
    /// It is stated as written, whatever the rules say.
    Notes,
}

impl Motif {
    /// `text` is notes, or a word that stands for a motif. Blank text is no motif.
    pub(super) fn read(
        text: &str,
        scale: &Scale,
        grid: Grid,
    ) -> Option<Result<Self, SettingError>> {
        let first_word = text.split_whitespace().next()?;
        Some(match read_tune(text) {
            Ok(tune) => Self::written(&tune, scale, grid),
            Err(error)
                if first_word.ends_with(char::is_numeric) && parse_pitch(first_word).is_ok() =>
            {
                Err(error)
            }
            Err(_) => Ok(leitmotif::of_word(text, scale, grid)),
        })
    }

    /// The best of some random walks that start on the home chord, about as busy as `pace`.
    pub(super) fn invent(brief: &Brief, pace: f64, random: &mut Random) -> Self {
        let Brief { ref scale, grid, .. } = *brief;
        let habits = &brief.style.habits;
        let mut bars = [brief.rhythm(pace + 0.1, random), brief.rhythm(pace - 0.15, random)];
        if random.chance(habits.rests) {
            open_with_rest(&mut bars[random.whole(0..=1) as usize]);
        }
        let mut slots = joined(grid, &[&bars[0], &bars[1]]);
        if random.chance(habits.ties) {
            tie_over(&mut slots, grid.bar());
        }
        let at_home: Vec<bool> =
            slots.iter().map(|&slot| grid.half_of(slot) < 2 && grid.exposes(slot)).collect();
        let (wants_leap, falls) = (random.chance(habits.leaps), brief.texture == Texture::Lament);
        let walks = (0..120).map(|_| {
            let (faults, degrees) = walk(&at_home, random);
            // A leap is at its best between two notes of the chord.
            let leaps = degrees[..bars[0].len().min(degrees.len())].windows(2).any(|two| {
                two[1] - two[0] >= 3 && two.iter().all(|degree| [0, 2, 4].contains(degree))
            });
            let rises = degrees.last() >= degrees.first();
            (faults + 2 * i32::from(wants_leap && !leaps) + i32::from(falls && rises), degrees)
        });
        let (_, degrees) = walks.min_by_key(|(faults, _)| *faults).unwrap_or_default();
        Self {
            slots,
            degrees: degrees.into_iter().map(|degree| scale.adapt(degree)).collect(),
            origin: Origin::Seed,
        }
    }

    fn written(
        tune: &[(Option<i32>, f64)],
        scale: &Scale,
        grid: Grid,
    ) -> Result<Self, SettingError> {
        let (mut slots, mut degrees, mut start) = (Vec::new(), Vec::new(), 0);
        for &(pitch, beats) in tune {
            let steps = (beats * 4.0) as usize;
            if steps as f64 != beats * 4.0 || steps > 2 * grid.bar() - start {
                let help =
                    format!("write at most two bars of {}, in whole sixteenth notes", grid.meter());
                return Err(SettingError::new("the motif does not fit the composer's bars", help));
            }
            if let Some(pitch) = pitch {
                slots.push(Slot { start, steps });
                degrees.push(scale.nearest_degree(pitch));
            }
            start += steps;
        }
        let lowest = *degrees
            .iter()
            .min()
            .ok_or_else(|| SettingError::new("the motif is all rests", "add a note"))?;
        if degrees.iter().any(|degree| degree - lowest > 2 * scale.len()) {
            return Err(SettingError::new("the motif is too wide", "keep it within two octaves"));
        }
        let octaves = (lowest + 3).div_euclid(scale.len());
        degrees.iter_mut().for_each(|degree| *degree -= octaves * scale.len());
        if start <= grid.bar() {
            // A motif of one bar is answered a step higher.
            (slots, degrees) = (
                joined(grid, &[&slots, &slots]),
                [degrees.clone(), degrees.iter().map(|d| d + 1).collect()].concat(),
            );
        }
        Ok(Self { slots, degrees, origin: Origin::Notes })
    }

    /// The rhythm and degrees of its first bar.
    pub(super) fn head(&self, grid: Grid) -> (Vec<Slot>, &[i32]) {
        let count = self.slots.iter().filter(|slot| slot.start < grid.bar()).count();
        let cut = |slot: &Slot| Slot { steps: slot.steps.min(grid.bar() - slot.start), ..*slot };
        (self.slots[..count].iter().map(cut).collect(), &self.degrees[..count])
    }
}

/// Starts a bar an eighth late, or without its first note if that is short.
pub(super) fn open_with_rest(bar: &mut Vec<Slot>) {
    match bar[0] {
        Slot { start, steps: steps @ 4.. } => bar[0] = Slot { start: start + 2, steps: steps - 2 },
        _ => drop(bar.remove(0)),
    }
}

/// Brings the note at `step` in an eighth early, in place of whatever was there.
pub(super) fn tie_over(slots: &mut Vec<Slot>, step: usize) {
    let Some(at) = slots.iter().position(|slot| slot.start == step && slot.steps >= 2) else {
        return;
    };
    let early = Slot { start: step - 2, steps: slots[at].steps + 2 };
    slots.retain(|slot| !(early.start..step).contains(&slot.start));
    for slot in slots {
        if slot.start == step {
            *slot = early;
        } else if slot.start < step {
            slot.steps = slot.steps.min(early.start - slot.start);
        }
    }
}

/// A count of faults, and the degrees of a random walk in a seven-note scale. `at_home` says of
/// each note whether it should belong to the home chord.
pub(super) fn walk(at_home: &[bool], random: &mut Random) -> (i32, Vec<i32>) {
    let (mut degree, mut last_move) = ([0, 2, 4, 4][random.whole(0..=3) as usize], 0i32);
    let (mut degrees, mut faults) = (Vec::new(), 0);
    for &is_at_home in at_home {
        faults += 4 * i32::from(
            !(-1..=6).contains(&degree) || (is_at_home && ![0, 2, 4].contains(&degree)),
        );
        degrees.push(degree);
        let moves = [-1, -1, -1, -1, 1, 1, 1, 1, 0, 2, -2, 3, 4];
        last_move = if last_move.abs() > 2 {
            -last_move.signum()
        } else {
            *random.pick(&moves).unwrap_or(&1)
        };
        degree += last_move;
    }
    let span = degrees.iter().max().unwrap_or(&0) - degrees.iter().min().unwrap_or(&0);
    let trills = degrees.windows(4).filter(|four| four[..2] == four[2..]).count() as i32;
    (faults + (3 - span).max(0) + trills, degrees)
}
