//! Gives the parts their instruments, and writes them out as a song.

use seedkiln_core::{Random, Seed};

use super::accompaniment::{Bar, Event, Groove};
use super::form::Section;
use super::grid::Slot;
use super::{Brief, MusicStyle, harmony};
use crate::Instrument::{Bass, Bell, Chip, Drums, Flute, Keys, Lead, Pad, Pluck, Strings};
use crate::theory::pitch_name;
use crate::{Instrument, Song, SongDrone, Voice, Wave};

/// The parts, and the intensity from which each is heard.
const LAYERS: [(&str, f64); 5] =
    [("lead", 0.6), ("harmony", 0.0), ("arpeggio", 0.4), ("bass", 0.2), ("drums", 0.8)];

/// The velocity of a strong beat, by a section's fullness. A wider range risks clipping.
const DYNAMICS: [f64; 4] = [0.76, 0.69, 0.8, 0.85];

/// A phrase swells toward its third bar and eases into its cadence. These are at its bar lines.
const SWELL: [f64; 5] = [0.93, 1.0, 1.05, 0.99, 0.9];

/// With no tune above it, the arpeggio draws two arches of its own, under these pitches.
const INTERLUDE_ROOFS: [i32; 8] = [73, 76, 79, 75, 75, 78, 81, 76];

/// A style's voices in the order of `LAYERS`, and its reverb.
fn band(brief: &Brief, random: &mut Random) -> ([Voice; 5], f64) {
    let on = |instrument: Instrument, gain: f64| Voice::default().instrument(instrument).gain(gain);
    // An exported recipe shows these numbers, so they are kept short.
    let hundredths = |value: f64| (value * 100.0).round() / 100.0;
    let brightness = hundredths(0.32 + 0.3 * brief.energy);
    // The frame drum sets a piece's peak, so it is played softer than a kick.
    let [driving, gentle] = if brief.style.is_acoustic() { [0.135, 0.08] } else { [0.175, 0.1] };
    let kit = on(Drums, if brief.energy > 0.5 { driving } else { gentle }).brightness(brightness);
    let (voices, reverb) = match brief.style {
        MusicStyle::Ambient => {
            let (tune, sparkle) = *random
                .pick(&[(Keys, Pluck), (Bell, Keys), (Flute, Pluck)])
                .unwrap_or(&(Keys, Pluck));
            let lead = on(tune, 0.21).brightness(brightness).echo(0.22);
            let pad = on(Pad, 0.07).brightness(brightness).chorus(0.6).release(1.0);
            let arpeggio = on(sparkle, 0.085).brightness(brightness).release(0.9).pan(-0.35);
            (
                [
                    lead,
                    pad,
                    arpeggio,
                    on(Bass, 0.12).brightness(0.1).attack(0.04).release(0.3),
                    kit,
                ],
                0.6,
            )
        }
        MusicStyle::Chiptune => {
            let chords = Voice::default().gain(0.024).staccato(0.02).lowpass(3500.0).pan(0.4);
            let arpeggio = on(Chip, 0.09).brightness(0.3).staccato(0.4).pan(-0.4);
            let bass = Voice::default().wave(Wave::Triangle).gain(0.068).staccato(0.15);
            (
                [on(Chip, 0.25).staccato(0.1).echo(0.12), chords, arpeggio, bass, kit.crush(0.35)],
                0.08,
            )
        }
        MusicStyle::Synthwave => {
            let lead = on(Lead, 0.25).brightness(brightness).staccato(0.05).echo(0.28);
            let pad = on(Pad, 0.085)
                .brightness(hundredths(brightness + 0.15))
                .attack(0.12)
                .release(0.5)
                .chorus(0.8);
            let arpeggio = on(Bass, 0.085).brightness(0.6).staccato(0.45).echo(0.3).pan(-0.3);
            ([lead, pad, arpeggio, on(Bass, 0.17).brightness(brightness).staccato(0.2), kit], 0.3)
        }
        MusicStyle::Folk => {
            let strings = on(Strings, 0.075)
                .brightness(hundredths(brightness - 0.1))
                .attack(0.07)
                .release(0.35)
                .pan(0.35);
            let bass = on(Pluck, 0.2).brightness(0.25).release(0.12);
            (
                [
                    on(Flute, 0.26).staccato(0.04),
                    strings,
                    on(Pluck, 0.11).pan(-0.4),
                    bass,
                    kit.pan(0.15),
                ],
                0.35,
            )
        }
    };
    (voices, reverb)
}

pub(super) fn score(brief: &Brief, sections: &[Section], seed: Seed) -> Song {
    let mut random = seed.random();
    let (mut voices, reverb) = band(brief, &mut random);
    let groove = Groove::new(brief, &mut random);
    let (bar_steps, mut voicing) = (brief.grid.bar(), [55, 59, 62]);
    for section in sections {
        let mut parts: [Vec<Event>; 5] = Default::default();
        parts[0] =
            section.tune.iter().map(|&(slot, pitch)| sung(brief, &groove, slot, pitch)).collect();
        for (number, &chord) in section.chords.iter().enumerate() {
            let is_in_bar = |(slot, _): &&(Slot, i32)| slot.start / bar_steps == number;
            let lowest = section.tune.iter().filter(is_in_bar).map(|&(_, pitch)| pitch).min();
            // In an interlude, the arpeggio takes the tune's place.
            let roof = lowest.unwrap_or(if section.tune.is_empty() {
                INTERLUDE_ROOFS[number % 8]
            } else {
                brief.scale.tonic
            });
            let next_chord = section.chords.get(number + 1).copied().unwrap_or(brief.scale.home());
            voicing = harmony::voicing(&brief.scale, chord, voicing, roof);
            let is_final = section.is_final && number + 1 == section.chords.len();
            let bar = Bar {
                chord,
                next_chord,
                voicing,
                roof,
                number,
                fullness: section.fullness,
                is_final,
            };
            let played = [
                groove.harmony(&bar),
                groove.arpeggio(&bar),
                groove.bass(&bar),
                groove.drums(&bar, &mut random),
            ];
            for (part, events) in parts[1..].iter_mut().zip(played) {
                let placed = |event: Event| Event {
                    start: event.start + number * bar_steps,
                    steps: event.steps.min(bar_steps - event.start),
                    ..event
                };
                part.extend(events.into_iter().map(placed));
            }
        }
        for (voice, events) in voices.iter_mut().zip(parts).filter(|(_, events)| !events.is_empty())
        {
            let notes = write(&events, section, bar_steps, &mut random);
            voice.patterns.insert(section.name.clone(), notes.into());
        }
    }

    let named =
        |(voice, (layer, intensity)): (Voice, (&str, f64))| voice.layer(layer).intensity(intensity);
    let voices: Vec<Voice> = voices
        .into_iter()
        .zip(LAYERS)
        .map(named)
        .filter(|voice| !voice.patterns.is_empty())
        .collect();
    let order: Vec<&str> = sections.iter().map(|section| section.name.as_str()).collect();
    let song = Song::new(voices)
        .order(order.join(" "))
        .tempo(brief.tempo)
        .meter(brief.grid.meter())
        .reverb(reverb);
    Song { drone: drone(brief), ..song }
}

/// A note of the tune, which leans into its higher pitches as a singer does.
fn sung(brief: &Brief, groove: &Groove<'_>, slot: Slot, pitch: i32) -> Event {
    let event = groove.event(slot.start, slot.steps, &[pitch]);
    Event {
        accent: (0.5 + 0.5 * event.accent) * (0.94 + 0.008 * f64::from(pitch - brief.scale.tonic)),
        ..event
    }
}

/// The tonic and fifth, above the bass so that it is free to move.
fn drone(brief: &Brief) -> Option<SongDrone> {
    let root = brief.scale.tonic - 12;
    let notes = [root, root + brief.scale.home().fifth, root + 12].map(pitch_name).join(" ");
    let drone = SongDrone::new()
        .chord(notes.parse().ok()?)
        .gain(0.016)
        .harmonics(0.1)
        .spread(0.7)
        .movement(0.5);
    (brief.style == MusicStyle::Ambient).then_some(drone)
}

fn swell(step: usize, bar_steps: usize) -> f64 {
    let (bar, along) = (step / bar_steps % 4, (step % bar_steps) as f64 / bar_steps as f64);
    SWELL[bar] + (SWELL[bar + 1] - SWELL[bar]) * along
}

/// A part in the song notation, a bar to a line.
fn write(events: &[Event], section: &Section, bar_steps: usize, random: &mut Random) -> String {
    let length = |steps: usize| match steps {
        1 | 2 | 4 | 8 | 16 => ["s", "e", "q", "h", "w"][steps.ilog2() as usize].to_owned(),
        3 | 6 | 12 => ["e.", "q.", "h."][(steps / 3).ilog2() as usize].to_owned(),
        _ => (steps as f64 / 4.0).to_string(),
    };
    let end = section.chords.len() * bar_steps;
    let (mut text, mut now, mut events) = (String::new(), 0, events.iter().peekable());
    while now < end {
        let event = events.next_if(|event| event.start == now);
        let until = events.peek().map_or(end, |next| next.start);
        let steps = event.map_or(bar_steps - now % bar_steps, |event| event.steps).min(until - now);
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
