//! The shape of a piece: which sections it has, and the chords and tune of each.
//!
//! A phrase is four bars. Most sections are two: a question, and an answer that begins the same
//! way. A style writes a form as letters, one for each [`Role`], with the section's fullness after.

use seedkiln_core::Seed;

use super::grid::Slot;
use super::harmony::Harmony;
use super::material::Material;
use super::motif::Origin;
use super::phrase::Phrase;
use super::texture::Texture;
use super::{Brief, Ending, any};

/// A piece of fewer phrases has no time for a style's forms, or to change key.
const FULL_LENGTH: usize = 8;

/// The fullness of a piece's climax.
pub(super) const CLIMAX: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// `A`: the motif as it is.
    Theme,
    /// `V`: the theme, adorned.
    Again,
    /// `B`: a second idea on other chords, which is the same each time.
    Contrast,
    /// `S`: a new idea on the theme's chords.
    Solo,
    /// `R`: the theme, with a new turn at its end.
    Return,
    /// `I`, or `i` for one phrase: no tune.
    Interlude,
}

/// Some bars of chords and tune, and how fully they are played.
pub(super) struct Section {
    pub(super) name: String,
    pub(super) role: Role,
    /// Two for each bar.
    pub(super) chords: Vec<Harmony>,
    /// Each note's place and pitch.
    pub(super) tune: Vec<(Slot, i32)>,
    /// 0 is a breakdown, 1 a small band, 2 the full band and 3 the climax.
    pub(super) fullness: usize,
    /// The step at which the music's last chord is struck, if it ends here.
    pub(super) last_chord: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) role: Role,
    pub(super) phrases: usize,
    fullness: usize,
}

fn outlines(form: &str, phrases: usize, ending: Ending) -> Vec<Outline> {
    let (mut outlines, mut left) = (Vec::<Outline>::new(), phrases);
    for word in form.split(' ').cycle() {
        let (letter, fullness) = word.split_at(1);
        let role = match letter {
            "A" => Role::Theme,
            "V" => Role::Again,
            "B" => Role::Contrast,
            "S" => Role::Solo,
            "R" => Role::Return,
            _ => Role::Interlude,
        };
        let phrases = left.min(if letter == "i" { 1 } else { 2 });
        left -= phrases;
        let is_the_end = left == 0 && ending == Ending::Closed && !outlines.is_empty();
        let role = if is_the_end { Role::Return } else { role };
        let fullness = fullness.parse().unwrap_or(2).max(usize::from(role != Role::Interlude));
        outlines.push(Outline { role, phrases, fullness });
        if left == 0 {
            break;
        }
    }
    outlines
}

pub(super) fn sections(brief: &Brief, phrases: usize, ending: Ending, seed: Seed) -> Vec<Section> {
    let mut random = seed.child("outline").random();
    // A motif that pieces share is there to be recognised, so it comes first.
    let opens_well = |form: &&str| brief.motif.origin == Origin::Seed || form.starts_with('A');
    let forms: Vec<&str> = brief.style.forms.iter().copied().filter(opens_well).collect();
    let form = match phrases {
        FULL_LENGTH.. => any(&forms, &mut random),
        5.. => any(&["A1 B3 R2 i0", "A2 B1 R3 i0", "A1 V2 B3 i1", "A1 S2 R3 i0"], &mut random),
        _ => "A2 B3",
    };
    let mut material = Material::new(brief, phrases >= FULL_LENGTH, seed);
    let (mut sections, mut first, mut has_peaked) = (Vec::new(), 0, false);
    for (at, outline) in outlines(form, phrases, ending).into_iter().enumerate() {
        let peaks = outline.fullness == CLIMAX && !std::mem::replace(&mut has_peaked, true);
        let mut written = material.phrases(outline, first, peaks);
        first += outline.phrases;
        if first == phrases
            && let Some(last) = written.last_mut()
        {
            material.end(last, ending, phrases - 1);
        }
        let is_final = first == phrases && ending == Ending::Closed;
        sections.push(section(brief, at, outline, &written, is_final));
    }
    if random.chance(brief.style.habits.pickups) && brief.texture != Texture::Dread {
        add_pickups(brief, &mut sections, random.whole(1..=2) as usize);
    }
    sections
}

fn section(
    brief: &Brief,
    at: usize,
    outline: Outline,
    phrases: &[Phrase],
    is_final: bool,
) -> Section {
    let Brief { scale, grid, .. } = brief;
    let mut tune = Vec::new();
    for (place, phrase) in phrases.iter().enumerate() {
        let sung = |&(slot, degree): &(Slot, i32)| {
            (slot, scale.pitch_over(phrase.chords[grid.half_of(slot)], degree))
        };
        let mut notes = phrase.tune.iter().map(sung).collect();
        brief.texture.thin(brief, &mut notes, place);
        let moved = |(slot, pitch): (Slot, i32)| {
            (Slot { start: slot.start + 4 * place * grid.bar(), ..slot }, pitch)
        };
        tune.extend(notes.into_iter().map(moved));
    }
    let name = match outline.role {
        Role::Theme => "theme",
        Role::Again => "again",
        Role::Contrast => "contrast",
        Role::Solo => "solo",
        Role::Return => "return",
        Role::Interlude if at == 0 => "intro",
        Role::Interlude => "interlude",
    };
    Section {
        name: format!("{:02}-{name}", at + 1),
        role: outline.role,
        chords: phrases.iter().flat_map(|phrase| phrase.chords.clone()).collect(),
        tune,
        fullness: outline.fullness,
        last_chord: is_final.then_some((4 * phrases.len() - 1) * grid.bar()),
    }
}

/// Leads by step into each answer, with up to `count` eighths, where a breath is left before them.
fn add_pickups(brief: &Brief, sections: &mut [Section], count: usize) {
    let line = 4 * brief.grid.bar();
    for Section { tune, chords, .. } in sections {
        let Some(at @ 1..) = tune.iter().position(|(slot, _)| slot.start == line) else { continue };
        let ((held, from), (_, mut pitch)) = (tune[at - 1], tune[at]);
        let side = if from > pitch { 1 } else { -1 };
        for start in (1..=count).map(|eighths| line - 2 * eighths) {
            if start >= held.start + 6 {
                pitch = brief.scale.neighbour(chords[brief.grid.half(start)], pitch, side);
                tune[at - 1].0.steps = held.steps.min(start - 2 - held.start);
                tune.insert(at, (Slot { start, steps: 2 }, pitch));
            }
        }
    }
}
