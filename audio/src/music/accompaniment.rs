//! The notes of each part, a bar at a time.

use seedkiln_core::Random;

use super::grid::Grid;
use super::scale::Triad;
use super::{Brief, MusicStyle};
use crate::theory::pitch_name;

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
    pub(super) voicing: [i32; 3],
    /// Within its section, from 0.
    pub(super) number: usize,
    pub(super) fullness: usize,
    pub(super) is_final: bool,
}

/// The patterns that a piece keeps to.
pub(super) struct Groove<'a> {
    brief: &'a Brief,
    /// A bar each, with an x for a hit. The bass plays on every kick.
    kick: &'static str,
    backbeat: &'static str,
    /// Which note of the voicing an arpeggio takes in turn; from 3 up, an octave higher.
    figure: &'static [usize],
}

fn hits(pattern: &str) -> impl Iterator<Item = usize> {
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
        let is_electronic = matches!(style, MusicStyle::Chiptune | MusicStyle::Synthwave);
        // It leaves a busy theme's first statement bare.
        if bar.is_final || (bar.fullness == 1 && (energy > 0.5 || bar.number < 4)) {
            return Vec::new();
        }
        let gap = match bar.fullness {
            0 | 2.. if is_electronic && energy > 0.5 => 1,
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
        let end = if bar.number % 4 == 3 && energy < 0.5 { grid.bar() / 2 + 1 } else { grid.bar() };
        let note = |(turn, start): (usize, usize)| {
            let place = if bar.number % 2 == 1 {
                self.figure.len() - turn % self.figure.len()
            } else {
                turn
            };
            let rung = self.figure[place % self.figure.len()];
            let pitch = bar.voicing[rung % 3] + 12 * (rung / 3) as i32;
            // Where it would cross the tune, it goes to the foot of the chord instead.
            let is_in_the_way = bar.fullness > 0 && pitch > self.brief.scale.tonic + 2;
            self.event(
                start,
                grid.bar(),
                &[if is_in_the_way { (pitch - 24).max(48 + pitch % 12) } else { pitch }],
            )
        };
        (0..end).step_by(gap).enumerate().map(note).collect()
    }

    pub(super) fn bass(&self, bar: &Bar) -> Vec<Event> {
        let Brief { grid, style, energy, ref scale, .. } = *self.brief;
        // From A1 up, so that a fifth above still lies under the chords.
        let in_register = |semitones: i32| 33 + (scale.tonic + semitones - 33).rem_euclid(12);
        let (root, fifth) = (in_register(bar.chord.root), in_register(bar.chord.fifth));
        if bar.is_final || (bar.fullness == 0 && energy < 0.5) {
            return vec![self.event(0, grid.bar(), &[root])];
        }
        let pulses = style == MusicStyle::Synthwave && energy > 0.5
            || style == MusicStyle::Chiptune && bar.fullness == 3;
        let mut starts: Vec<usize> =
            hits(self.kick).chain((0..grid.bar()).step_by(2).filter(|_| pulses)).collect();
        starts.sort_unstable();
        starts.dedup();
        let pitch = |start: usize| {
            let is_turn =
                start > 0 && Some(&start) == starts.last() && (!pulses || bar.number % 2 == 1);
            if is_turn { fifth } else { root }
        };
        starts.iter().map(|&start| self.event(start, grid.bar(), &[pitch(start)])).collect()
    }

    pub(super) fn drums(&self, bar: &Bar, random: &mut Random) -> Vec<Event> {
        let Brief { grid, style, energy, .. } = *self.brief;
        let is_gentle = energy < 0.5;
        // Driving music keeps its beat through an interlude.
        if is_gentle && bar.fullness < 2 {
            return Vec::new();
        }
        let is_acoustic = matches!(style, MusicStyle::Folk | MusicStyle::Ambient);
        let (low, ticking) = if is_acoustic { ("frame", "shaker") } else { ("kick", "hat") };
        let back = if is_gentle || (is_acoustic && energy < 0.9) { "rim" } else { "snare" };
        let mut steps: Vec<(Vec<&str>, f64)> = vec![(Vec::new(), 0.0); grid.bar()];
        let mut hit = |step: usize, drum: &'static str, accent: f64| {
            steps[step].0.push(drum);
            steps[step].1 = accent.max(steps[step].1);
        };
        if !is_gentle && (bar.is_final || (bar.number == 0 && bar.fullness >= 2)) {
            hit(0, "crash", 1.0);
        }
        let end = if bar.is_final { 1 } else { grid.bar() };
        hits(self.kick)
            .filter(|&step| step < end)
            .for_each(|step| hit(step, low, if step == 0 { 1.0 } else { 0.88 }));

        // A phrase ends with a fill, and a section with a longer one.
        let fill_steps = match bar.number % 8 {
            7 if !is_gentle => grid.bar() / 2,
            3 | 7 => 4,
            _ => 0,
        };
        let fill_start = if bar.is_final { end } else { end - fill_steps };
        if !is_gentle || (bar.fullness == 3 && style != MusicStyle::Ambient) {
            hits(self.backbeat)
                .filter(|&step| step < fill_start)
                .for_each(|step| hit(step, back, 0.97));
        }
        let gap = if energy > 0.9 && bar.fullness >= 2 {
            1
        } else if is_gentle || bar.fullness <= 1 {
            grid.pulse()
        } else {
            2
        };
        for step in (0..fill_start).step_by(gap) {
            let opens = !is_acoustic && bar.fullness == 3 && step + 2 == grid.bar();
            hit(
                step,
                if opens { "open-hat" } else { ticking },
                if step % grid.pulse() == 0 { 0.9 } else { 0.68 + 0.1 * random.unit() },
            );
        }
        let falling =
            if is_gentle { ["shaker", "tom", "low-tom"] } else { [back, "high-tom", "low-tom"] };
        for step in
            (fill_start..end).filter(|step| step % 2 == 0 || (!is_gentle && random.chance(energy)))
        {
            let along = step - fill_start;
            hit(
                step,
                falling[along * 3 / fill_steps],
                0.72 + 0.25 * along as f64 / fill_steps as f64,
            );
        }
        let event = |(start, (drums, accent)): (usize, (Vec<&str>, f64))| Event {
            start,
            steps: grid.bar(),
            names: drums.into_iter().map(String::from).collect(),
            accent,
        };
        steps
            .into_iter()
            .enumerate()
            .filter(|(_, (drums, _))| !drums.is_empty())
            .map(event)
            .collect()
    }
}
