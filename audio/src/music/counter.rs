//! A second voice under the tune, which holds while the tune moves and moves while it holds.

use super::Brief;
use super::form::Section;
use super::grid::Slot;

/// G3 to E5.
const RANGE: std::ops::RangeInclusive<i32> = 55..=76;

/// Each note's place and pitch, under a tune that is played `transpose` semitones from as written.
pub(super) fn counter_melody(brief: &Brief, section: &Section, transpose: i32) -> Vec<(Slot, i32)> {
    let Brief { scale, grid, .. } = brief;
    let mut line: Vec<(Slot, i32)> = Vec::new();
    for (number, halves) in section.chords.chunks(2).enumerate() {
        let (start, middle) = (number * grid.bar(), number * grid.bar() + grid.middle());
        let is_tune_still =
            !section.tune.iter().any(|(slot, _)| (middle..middle + 4).contains(&slot.start));
        let cuts = match halves[0] != halves[1] || is_tune_still {
            true => vec![start, middle, start + grid.bar()],
            false => vec![start, start + grid.bar()],
        };
        for (cut, &chord) in cuts.windows(2).zip(halves) {
            let slot = Slot { start: cut[0], steps: cut[1] - cut[0] };
            let overlaps =
                |(sung, _): &&(Slot, i32)| sung.start < slot.end() && sung.end() > slot.start;
            let above: Vec<i32> =
                section.tune.iter().filter(overlaps).map(|(_, pitch)| pitch + transpose).collect();
            let before = line.last().map_or(64, |&(_, pitch)| pitch);
            let cost = |pitch: &i32| {
                let blend = match above.first().map(|sung| (sung - pitch).rem_euclid(12)) {
                    None | Some(3 | 4 | 8 | 9) => 0,
                    Some(5 | 7) => 3,
                    Some(0) => 6,
                    Some(_) => 12,
                };
                let crossing = 20 * i32::from(above.iter().any(|sung| sung - pitch < 3));
                blend + crossing + if *pitch == before { 4 } else { (pitch - before).abs() }
            };
            let Some(pitch) = RANGE.filter(|&pitch| scale.holds(chord, pitch)).min_by_key(cost)
            else {
                continue;
            };
            // A third is filled in with a passing note.
            if let Some((last, _)) = line.last_mut().filter(|(last, _)| last.steps >= 6)
                && matches!((pitch - before).abs(), 3 | 4)
            {
                last.steps -= 2;
                let over = section.chords[grid.half(last.end())];
                let passing = scale.neighbour(over, before, (pitch - before).signum());
                line.push((Slot { start: slot.start - 2, steps: 2 }, passing));
            }
            line.push((slot, pitch));
        }
    }
    line
}
