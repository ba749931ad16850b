//! One player's notes in a section, and how they are written down.

use seedkiln_core::Random;

use super::form::Section;
use super::grid::{Grid, Slot};
use crate::theory::pitch_name;

/// The velocity of a strong beat, by a section's fullness. A wider range would need more limiting.
const DYNAMICS: [f64; 4] = [0.77, 0.75, 0.78, 0.85];

/// A phrase swells toward its third bar and eases into its cadence. These are at its bar lines.
const SWELL: [f64; 5] = [0.93, 1.0, 1.05, 0.99, 0.9];

/// A note, chord or drum hit. It is cut short by the next in its part.
pub(super) struct Event {
    pub(super) slot: Slot,
    pub(super) names: Vec<String>,
    /// From 0 to 1, before the section's dynamics.
    pub(super) accent: f64,
}

impl Event {
    /// Stressed as its place in the bar is.
    pub(super) fn new(grid: Grid, slot: Slot, pitches: &[i32]) -> Self {
        let accent = match slot.start {
            start if grid.is_strong(start) => 1.0,
            start if start.is_multiple_of(grid.pulse()) => 0.92,
            _ => 0.84,
        };
        Self { slot, names: pitches.iter().map(|&pitch| pitch_name(pitch)).collect(), accent }
    }

    pub(super) fn scaled(self, share: f64) -> Self {
        Self { accent: self.accent * share, ..self }
    }
}

fn swell(step: usize, bar_steps: usize) -> f64 {
    let (bar, along) = (step / bar_steps % 4, (step % bar_steps) as f64 / bar_steps as f64);
    SWELL[bar] + (SWELL[bar + 1] - SWELL[bar]) * along
}

/// A part in the song notation, a bar to a line.
pub(super) fn write(
    events: &[Event],
    section: &Section,
    bar_steps: usize,
    random: &mut Random,
) -> String {
    let length = |steps: usize| match steps {
        1 | 2 | 4 | 8 | 16 => ["s", "e", "q", "h", "w"][steps.ilog2() as usize].to_owned(),
        3 | 6 | 12 => ["e.", "q.", "h."][(steps / 3).ilog2() as usize].to_owned(),
        _ => (steps as f64 / 4.0).to_string(),
    };
    let end = section.chords.len() / 2 * bar_steps;
    let (mut text, mut now, mut events) = (String::new(), 0, events.iter().peekable());
    while now < end {
        let event = events.next_if(|event| event.slot.start == now);
        let until = events.peek().map_or(end, |next| next.slot.start);
        let steps =
            event.map_or(bar_steps - now % bar_steps, |event| event.slot.steps).min(until - now);
        text += &match event {
            Some(event) => {
                let level = DYNAMICS[section.fullness] * swell(now, bar_steps);
                let velocity = level * event.accent + random.between(-0.02, 0.02);
                format!(
                    "{} {} @{:.2}",
                    event.names.join("+"),
                    length(steps),
                    velocity.clamp(0.1, 1.0)
                )
            }
            None => format!("- {}", length(steps)),
        };
        now += steps;
        text += if now % bar_steps == 0 { "\n" } else { ", " };
    }
    text
}
