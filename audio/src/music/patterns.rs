//! Chooses the figures of a section.

use seedkiln_core::{Random, Seed};

use super::drums::Groove;
use super::figure::Figure;
use super::form::{Role, Section};
use super::texture::{DREAD, Texture};
use super::{Brief, any};

/// How much busier than the piece's energy a section is, by its fullness.
const LIFT: [f64; 4] = [-0.1, -0.12, 0.0, 0.15];

/// What a section's accompaniment repeats.
pub(super) struct Patterns {
    pub(super) chords: Figure,
    pub(super) arpeggio: Figure,
    pub(super) bass: Figure,
    pub(super) groove: Groove,
}

impl Patterns {
    /// The contrast has figures of its own. Other sections share theirs, but for their fullness.
    pub(super) fn new(brief: &Brief, section: &Section, seed: Seed) -> Self {
        let figures = if brief.texture == Texture::Dread { &DREAD } else { &brief.style.figures };
        let seed = seed.child(if section.role == Role::Contrast { "contrast" } else { "theme" });
        let energy = brief.energy + LIFT[section.fullness];
        let choose = |list, random: &mut Random| Figure::choose(brief, list, energy, random);
        let of = |list, name| choose(list, &mut seed.child(name).random());

        // One more note, leading to the next half bar, makes a common figure this piece's own.
        let mut random = seed.child("push").random();
        let (bar, middle) = (brief.grid.bar(), brief.grid.middle());
        let (step, symbol) = any(
            &[
                (0, '1'),
                (0, '1'),
                (bar - 2, '>'),
                (middle - 2, '1'),
                (bar - brief.grid.pulse(), '5'),
            ],
            &mut random,
        );
        let bass = of(figures.basses, "bass").with(step, symbol);
        // Of two kicks, the one that keeps closer to the bass.
        let strays =
            |kick: &Figure| kick.notes().filter(|(slot, _)| !bass.strikes(slot.start)).count();
        let kicks = [(); 2].map(|()| choose(figures.kicks, &mut random));
        let kick = kicks.into_iter().min_by_key(strays).unwrap_or_default();
        let kick = if random.chance(0.5) { kick.with(step, 'm') } else { kick };
        Self {
            chords: of(figures.chords, "chords"),
            arpeggio: of(figures.arpeggios, "arpeggio"),
            groove: Groove {
                kick,
                backbeat: of(figures.backbeats, "backbeat"),
                ticks: of(figures.ticks, "ticks"),
            },
            bass,
        }
    }
}
