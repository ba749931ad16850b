//! The drums' hits and fills, and the timpani's, a bar at a time.

use seedkiln_core::Random;

use super::accompaniment::Bar;
use super::figure::Figure;
use super::form::CLIMAX;
use super::grid::Slot;
use super::part::Event;
use super::style::Kit;
use super::texture::Texture;

/// F2, the bottom of the timpani's octave.
const LOWEST_TIMPANI: i32 = 41;

pub(super) struct Groove {
    pub(super) kick: Figure,
    pub(super) backbeat: Figure,
    pub(super) ticks: Figure,
}

impl Groove {
    pub(super) fn play(&self, kit: &Kit, bar: &Bar<'_>, random: &mut Random) -> Vec<Event> {
        let brief = bar.brief;
        let (grid, is_driving) = (brief.grid, brief.is_driving());
        let silence = |start| Event {
            slot: Slot { start, steps: grid.bar() - start },
            names: Vec::new(),
            accent: 0.0,
        };
        let mut steps: Vec<Event> = (0..grid.bar()).map(silence).collect();
        let mut hit = |step: usize, drum: &str, accent: f64| {
            if !steps[step].names.iter().any(|name| name == drum) {
                steps[step].names.push(drum.to_owned());
            }
            steps[step].accent = accent.max(steps[step].accent);
        };
        if is_driving && bar.number == 0 && bar.fullness >= 2 {
            hit(0, "crash", 0.95);
        }
        // A phrase ends with a fill, and a section with a longer one.
        let fill_steps = match bar.number % 4 {
            _ if brief.texture == Texture::Dread => 0,
            3 if bar.is_last && is_driving => grid.bar() / 2,
            3 if bar.is_last || is_driving => 4,
            _ => 0,
        };
        let fill_start = grid.bar() - fill_steps;
        let weight = |symbol: char| if symbol == 'm' { 0.72 } else { 1.0 };
        for (Slot { start, .. }, symbol) in self.kick.notes() {
            if start == 0 || !bar.is_breakdown() {
                hit(start, kit.low, weight(symbol) * if start == 0 { 1.0 } else { 0.88 });
            }
        }
        let back = kit.backs[usize::from(is_driving || bar.fullness == CLIMAX)];
        for (Slot { start, .. }, symbol) in self.backbeat.notes() {
            if start < fill_start && !bar.is_breakdown() {
                hit(start, back, 0.97 * weight(symbol));
            }
        }
        let tick = kit.ticks[usize::from(bar.fullness == CLIMAX)];
        for (Slot { start, .. }, symbol) in
            self.ticks.notes().filter(|(slot, _)| slot.start < fill_start)
        {
            let accent = if start % grid.pulse() == 0 { 0.9 } else { 0.68 + 0.1 * random.unit() };
            let opens = tick == "hat" && bar.fullness == CLIMAX && start + 2 == grid.bar();
            hit(start, if opens { "open-hat" } else { tick }, accent * weight(symbol));
        }
        let rolls = is_driving && brief.swing == 0.0;
        for step in (fill_start..grid.bar())
            .filter(|step| step % 2 == 0 || (rolls && random.chance(brief.energy)))
        {
            let along = step - fill_start;
            hit(
                step,
                kit.fill[along * 3 / fill_steps],
                0.72 + 0.25 * along as f64 / fill_steps as f64,
            );
        }
        steps.retain(|event| !event.names.is_empty());
        steps
    }
}

/// The root at the start of every other bar, and a roll that swells into the next section.
pub(super) fn timpani(bar: &Bar<'_>) -> Vec<Event> {
    let (grid, scale) = (bar.brief.grid, &bar.brief.scale);
    let stroke = |start: usize, steps| {
        let chord = bar.chords[grid.half(start)];
        Event::new(grid, Slot { start, steps }, &[scale.above(LOWEST_TIMPANI, chord, chord.bass)])
    };
    let roll = |along: usize| Event {
        accent: 0.6 + 0.08 * along as f64,
        ..stroke(grid.bar() - 4 + along, 1)
    };
    match bar.number % 2 {
        _ if bar.is_last => (0..4).map(roll).collect(),
        0 => vec![stroke(0, grid.pulse())],
        _ => Vec::new(),
    }
}
