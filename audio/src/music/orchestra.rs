//! Decides who plays what in each section, and writes it out as a song.

use seedkiln_core::{Random, Seed};

use super::accompaniment::{Bar, Manner};
use super::band::{self, LAYERS, SEATS, Seat};
use super::counter::counter_melody;
use super::drums::timpani;
use super::figure::Figure;
use super::form::{CLIMAX, Role, Section};
use super::grid::Slot;
use super::part::{Event, write};
use super::patterns::Patterns;
use super::texture::{Silences, Texture};
use super::{Brief, any};
use crate::{Song, Voice};

/// With no tune above it, the arpeggio draws two arches of its own, under these pitches.
const INTERLUDE_ROOFS: [i32; 8] = [73, 76, 79, 75, 75, 78, 81, 76];

/// Music with more energy than this has drums under every tune.
const FIERCE: f64 = 0.85;

type Parts = [Vec<Event>; SEATS];

/// What holds for a whole piece.
struct Arranger<'a> {
    brief: &'a Brief,
    voices: [Option<Voice>; SEATS],
    seed: Seed,
    /// The fullness from which each of these plays.
    drums_from: usize,
    arpeggio_from: usize,
    /// The section that the second lead takes over, and the one with a counter-melody.
    handed: Role,
    answered: Role,
    silences: Silences,
    voicing: Vec<i32>,
}

pub(super) fn score(brief: &Brief, sections: &[Section], seed: Seed) -> Song {
    let mut random = seed.child("entries").random();
    let has_beat =
        brief.is_driving() || brief.style.kit.as_ref().is_some_and(|kit| kit.is_constant);
    let drum_entries: &[usize] = match has_beat {
        true if brief.energy > FIERCE => &[0, 0, 1],
        true => &[0, 1, 1],
        false if sections.len() == 1 => &[2],
        false => &[1, 1, 2],
    };
    let mut arranger = Arranger {
        brief,
        voices: band::voices(brief),
        seed,
        drums_from: any(drum_entries, &mut random),
        arpeggio_from: any(&[0, 0, 1], &mut random),
        handed: any(&[Role::Again, Role::Contrast, Role::Contrast], &mut random),
        answered: any(&[Role::Again, Role::Return, Role::Return], &mut random),
        silences: brief.texture.silences(&mut random),
        voicing: vec![55, 59, 62],
    };
    for (at, section) in sections.iter().enumerate() {
        let parts = arranger.parts(section, &sections[(at + 1) % sections.len()]);
        for (seat, (voice, events)) in arranger.voices.iter_mut().zip(parts).enumerate() {
            let Some(voice) = voice else { continue };
            // A game may fade any layer, so each is there even if it only rests.
            if !events.is_empty()
                || (seat < LAYERS && at + 1 == sections.len() && voice.patterns.is_empty())
            {
                let mut random = seed.child(&section.name).nth(seat as u64).random();
                let notes = write(&events, section, brief.grid.bar(), &mut random);
                voice.patterns.insert(section.name.clone(), notes.into());
            }
        }
    }
    let voices: Vec<Voice> =
        arranger.voices.into_iter().flatten().filter(|voice| !voice.patterns.is_empty()).collect();
    let order: Vec<&str> = sections.iter().map(|section| section.name.as_str()).collect();
    let song =
        Song::new(voices).order(order.join(" ")).tempo(brief.tempo).meter(brief.grid.meter());
    Song {
        drone: band::drone(brief).filter(|_| brief.has_drone()),
        ..song.swing(brief.swing).reverb(brief.style.reverb)
    }
}

impl Arranger<'_> {
    fn transpose(&self, seat: Seat) -> i32 {
        self.voices[seat as usize].as_ref().map_or(0, |voice| voice.transpose)
    }

    fn parts(&mut self, section: &Section, next: &Section) -> Parts {
        let brief = self.brief;
        let Brief { scale, grid, .. } = brief;
        let mut parts = Parts::default();
        let tune_transpose = self.tunes(section, &mut parts);
        let patterns = Patterns::new(brief, section, self.seed);
        let mut random = self.seed.child(&section.name).child("drums").random();
        let bars = section.chords.len() / 2;
        for number in 0..bars {
            let start = number * grid.bar();
            let is_in_bar =
                |(slot, _): &&(Slot, i32)| slot.start < start + grid.bar() && slot.end() > start;
            let lowest = section
                .tune
                .iter()
                .filter(is_in_bar)
                .map(|&(_, pitch)| pitch + tune_transpose)
                .min();
            // Where there is no tune, the arpeggio takes its place.
            let roof = |seat| {
                lowest.map_or(INTERLUDE_ROOFS[number % 8], |pitch| pitch - self.transpose(seat))
            };
            let (chord_roof, arpeggio_roof) = (roof(Seat::Harmony), roof(Seat::Arpeggio));
            let chords = [0, 1, 2]
                .map(|half| *section.chords.get(2 * number + half).unwrap_or(&next.chords[0]));
            let voicings = [0, 1].map(|half| {
                self.voicing = chords[half].voicing(scale, brief.color, &self.voicing, chord_roof);
                self.voicing.clone()
            });
            let (fullness, is_last) = (section.fullness, number + 1 == bars);
            let bar = Bar {
                brief,
                chords,
                voicings,
                roof: arpeggio_roof,
                number,
                fullness,
                is_last,
                has_tune: !section.tune.is_empty(),
            };
            let mut played = Parts::default();
            self.accompany(&bar, &patterns, &mut played, &mut random);
            if let Some(step) = self.silences.start(&bar) {
                cut_at(step, &mut played);
            }
            if let Some(last) = section.last_chord.filter(|_| is_last) {
                self.end_at(last - start, &bar, &mut played);
            }
            for (part, events) in parts.iter_mut().zip(played) {
                let placed = |event: Event| Event {
                    slot: Slot { start: event.slot.start + start, ..event.slot },
                    ..event
                };
                part.extend(events.into_iter().map(placed));
            }
        }
        if !brief.has_drums {
            parts[Seat::Drums as usize].clear();
            parts[Seat::Timpani as usize].clear();
        }
        parts
    }

    /// Writes the tune, its doubling and the counter-melody. Returns how far the tune is transposed.
    fn tunes(&self, section: &Section, parts: &mut Parts) -> i32 {
        let brief = self.brief;
        let is_climax = section.fullness == CLIMAX;
        let is_handed = brief.lead.is_none()
            && !is_climax
            && (section.role == self.handed || section.role == Role::Solo);
        let seat = if is_handed { Seat::SecondLead } else { Seat::Lead };
        let line = |notes: &[(Slot, i32)], shift: i32, share: f64| -> Vec<Event> {
            notes
                .iter()
                .map(|&(slot, pitch)| sung(brief, slot, pitch, shift).scaled(share))
                .collect()
        };
        parts[seat as usize] = line(&section.tune, 0, 1.0);
        if is_climax {
            // An octave under the lead, unless that is low already.
            let below = if brief.scale.tonic + self.transpose(seat) >= 67 { -12 } else { 0 };
            let shift = self.transpose(seat).max(-12) + below - self.transpose(Seat::SecondLead);
            parts[Seat::SecondLead as usize] = line(&section.tune, shift, 0.7);
        }
        let is_answered = match brief.texture {
            Texture::Lament => section.fullness >= 2 && section.role != Role::Interlude,
            Texture::Dread => false,
            _ => section.role == self.answered || is_climax,
        };
        if is_answered {
            let counter = counter_melody(
                brief,
                section,
                self.transpose(seat) - self.transpose(Seat::Counter),
            );
            parts[Seat::Counter as usize] = line(&counter, 0, 1.0);
        }
        // A tune down in the bass is no roof to stay under.
        self.transpose(seat).max(-12)
    }

    fn accompany(
        &self,
        bar: &Bar<'_>,
        patterns: &Patterns,
        parts: &mut Parts,
        random: &mut Random,
    ) {
        let Brief { style, grid, .. } = *self.brief;
        let bass = match bar.number % 4 {
            _ if bar.is_breakdown() => Figure::held('1', grid),
            3 => patterns.bass.clone().with(grid.bar() - 2, '>'),
            _ => patterns.bass.clone(),
        };
        parts[Seat::Bass as usize] = bar.play(&bass, Manner::Bass);
        parts[Seat::Harmony as usize] = match () {
            _ if self.plays_riffs() => bar.play(&bass, Manner::PowerChords),
            _ if bar.is_breakdown() => bar.play(&Figure::held('x', grid), Manner::Plain),
            _ => bar.play(&patterns.chords, Manner::Plain),
        };
        // In a small band the pad, and perhaps the arpeggio, waits for the second phrase.
        let waits = bar.fullness == 1 && bar.number < 4;
        if !waits && self.voices[Seat::Pad as usize].is_some() {
            parts[Seat::Pad as usize] = bar.play(&Figure::held('x', grid), Manner::TopTwo);
        }
        if !bar.has_tune || bar.fullness >= self.arpeggio_from + usize::from(waits) {
            let mut notes = bar.play(&patterns.arpeggio, Manner::Plain);
            // It thins out as each phrase ends.
            notes.retain(|note| bar.number % 4 != 3 || note.slot.start <= grid.bar() / 2);
            parts[Seat::Arpeggio as usize] = notes;
        }
        if let Some(kit) = style.kit.as_ref().filter(|_| bar.fullness >= self.drums_from) {
            parts[Seat::Drums as usize] = patterns.groove.play(kit, bar, random);
            if kit.has_timpani && bar.fullness >= 2 {
                parts[Seat::Timpani as usize] = timpani(bar);
            }
        }
    }

    fn plays_riffs(&self) -> bool {
        self.brief.style.figures.chords.is_empty() && self.brief.texture != Texture::Dread
    }

    /// Stops the band at a step of the bar, on one held chord.
    fn end_at(&self, step: usize, bar: &Bar<'_>, parts: &mut Parts) {
        let Brief { style, grid, .. } = *self.brief;
        let slot = Slot { start: step, steps: grid.bar() - step };
        cut_at(step, parts);
        let held = |symbol, manner| {
            bar.play(&Figure::held(symbol, grid), manner).pop().map(|event| Event { slot, ..event })
        };
        let chord = if self.plays_riffs() {
            held('1', Manner::PowerChords)
        } else {
            held('x', Manner::Plain)
        };
        parts[Seat::Harmony as usize].extend(chord);
        parts[Seat::Bass as usize].extend(held('1', Manner::Bass));
        if let Some(kit) = &style.kit {
            let drums = [kit.low, "crash"].map(String::from);
            let names = drums[..1 + usize::from(self.brief.is_driving())].to_vec();
            parts[Seat::Drums as usize].push(Event { slot, names, accent: 1.0 });
        }
    }
}

/// Ends a bar's notes at one of its steps.
fn cut_at(step: usize, parts: &mut Parts) {
    for events in parts {
        events.retain(|event| event.slot.start < step);
        for Event { slot, .. } in events {
            slot.steps = slot.steps.min(step - slot.start);
        }
    }
}

/// A note of a tune, which leans into its higher pitches as a singer does.
fn sung(brief: &Brief, slot: Slot, pitch: i32, shift: i32) -> Event {
    let event = Event::new(brief.grid, slot, &[pitch + shift]);
    let lean = 0.94 + 0.008 * f64::from(pitch - brief.scale.tonic);
    Event { accent: (0.5 + 0.5 * event.accent) * lean, ..event }
}
