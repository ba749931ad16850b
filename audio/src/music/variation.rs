//! Ways to say the motif again in other words.

use seedkiln_core::Random;

use super::Brief;
use super::grid::{Slot, joined};
use super::harmony::Harmony;
use super::melody::{FAULT, Wish, solve};

/// Each note's place and degree.
pub(super) type Tune = Vec<(Slot, i32)>;

#[derive(Clone, Copy)]
pub(super) enum Device {
    /// A passing or neighbour note takes the end of a longer one.
    Ornament,
    /// Two notes merge, an even pair is dotted, or a note is struck twice.
    Rhythm,
    /// The second bar is new, and heads the other way.
    Tail,
}

/// Two bars over `chords` with `device` applied, unless every try breaks a rule of melody.
pub(super) fn vary(
    brief: &Brief,
    tune: &Tune,
    chords: &[Harmony],
    ceiling: i32,
    device: Device,
    random: &mut Random,
) -> Option<Tune> {
    let kept: Vec<Wish> = tune.iter().map(|&(slot, degree)| Wish::fixed(slot, degree)).collect();
    // A written motif may break rules of its own.
    let (_, own_cost) = solve(brief, &kept, chords, ceiling, random);
    (0..12).find_map(|_| {
        let at = random.whole(0..=kept.len() as i64 - 1) as usize;
        let wishes = match device {
            Device::Ornament => ornamented(brief, &kept, at, random),
            Device::Rhythm => retimed(brief, &kept, at, random),
            Device::Tail => with_new_tail(brief, &kept, random),
        }?;
        let (degrees, cost) = solve(brief, &wishes, chords, ceiling, random);
        let varied: Tune = wishes.iter().map(|wish| wish.slot).zip(degrees).collect();
        (cost < own_cost + FAULT / 3.0 && varied != *tune).then_some(varied)
    })
}

/// The shortest note that is still heard as melody at this tempo.
fn quickest(brief: &Brief) -> usize {
    if brief.tempo > 125.0 || brief.swing > 0.0 { 2 } else { 1 }
}

fn ornamented(brief: &Brief, notes: &[Wish], at: usize, random: &mut Random) -> Option<Vec<Wish>> {
    let Wish { slot, degree, .. } = notes[at];
    let gap = notes.get(at + 1).map(|next| next.degree - degree);
    let side = if random.chance(0.6) { 1 } else { -1 };
    let added = match gap {
        Some(gap @ (2 | -2)) => vec![degree + gap / 2],
        Some(gap @ (3 | -3)) => vec![degree + gap / 3, degree + 2 * gap / 3],
        Some(0) => vec![degree + side],
        _ => vec![degree + side, degree],
    };
    let fits = |steps: &usize| *steps >= quickest(brief) && slot.steps > steps * added.len();
    let steps = [2, 1].into_iter().find(fits)?;
    let held = slot.steps - steps * added.len();
    let grace = |(turn, &degree): (usize, &i32)| Wish {
        slot: Slot { start: slot.start + held + turn * steps, steps },
        degree,
        weight: 4.0,
    };
    let mut notes = notes.to_vec();
    notes[at].slot.steps = held;
    notes.splice(at + 1..at + 1, added.iter().enumerate().map(grace));
    Some(notes)
}

fn retimed(brief: &Brief, notes: &[Wish], at: usize, random: &mut Random) -> Option<Vec<Wish>> {
    let (mut notes, slot) = (notes.to_vec(), notes[at].slot);
    // A note on a strong beat carries the harmony, so it stays where it is.
    let weak_next = notes
        .get(at + 1)
        .map(|next| next.slot)
        .filter(|next| next.start == slot.start + slot.steps && !brief.grid.is_strong(next.start));
    let half = slot.steps / 2;
    match weak_next {
        Some(next) if next.steps == slot.steps && half >= quickest(brief) && random.chance(0.6) => {
            notes[at].slot.steps += half;
            notes[at + 1].slot = Slot { start: next.start + half, steps: next.steps - half };
        }
        Some(next) if notes.len() > 5 => {
            notes[at].slot.steps += next.steps;
            notes.remove(at + 1);
        }
        _ if slot.steps >= 6 => {
            notes[at].slot.steps -= 2;
            let again = Slot { start: slot.start + slot.steps - 2, steps: 2 };
            notes.insert(at + 1, Wish { slot: again, ..notes[at] });
        }
        _ => return None,
    }
    Some(notes)
}

fn with_new_tail(brief: &Brief, notes: &[Wish], random: &mut Random) -> Option<Vec<Wish>> {
    let grid = brief.grid;
    let (head, tail) = notes.split_at(notes.partition_point(|note| note.slot.start < grid.bar()));
    let (last, end) = (head.last()?, tail.last()?);
    if last.slot.end() > grid.bar() {
        return None;
    }
    let heading = if end.degree > last.degree { -1 } else { 1 };
    let slots = joined(grid, &[&[], &brief.rhythm(brief.pace, random)]);
    let wish = |(turn, slot)| Wish { slot, degree: last.degree + heading * turn, weight: 1.2 };
    Some(head.iter().copied().chain((1..).zip(slots).map(wish)).collect())
}
