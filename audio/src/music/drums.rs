//! The drums' hits and fills, a bar at a time.

use seedkiln_core::Random;

use super::accompaniment::{Bar, Event, Groove, hits};
use super::{Brief, MusicStyle};

impl Groove<'_> {
    pub(super) fn drums(&self, bar: &Bar, random: &mut Random) -> Vec<Event> {
        let Brief { grid, style, energy, .. } = *self.brief;
        let is_gentle = energy < 0.5;
        // Driving music keeps its beat through an interlude.
        if is_gentle && bar.fullness < 2 {
            return Vec::new();
        }
        let is_acoustic = style.is_acoustic();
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
            .filter(|&step| step < end && (step == 0 || !bar.is_breakdown()))
            .for_each(|step| hit(step, low, if step == 0 { 1.0 } else { 0.88 }));

        // A phrase ends with a fill, and a section with a longer one.
        let fill_steps = match bar.number % 8 {
            7 if !is_gentle => grid.bar() / 2,
            3 | 7 => 4,
            _ => 0,
        };
        let fill_start = if bar.is_final { end } else { end - fill_steps };
        let has_backbeat = if is_gentle {
            bar.fullness == 3 && style != MusicStyle::Ambient
        } else {
            !bar.is_breakdown()
        };
        if has_backbeat {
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
        // A tick on every beat of slow music is a metronome, so that waits for the climax.
        let (first, gap) = if is_gentle && bar.fullness < 3 { (gap, 2 * gap) } else { (0, gap) };
        for step in (first..fill_start).step_by(gap) {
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
