//! Picks a piece's players from its style's.

use super::style::{Players, on};
use super::{Brief, any};
use crate::theory::pitch_name;
use crate::{Instrument, SongDrone, Voice};

/// A place in the band. The first five are the layers that every piece has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Lead,
    Harmony,
    Arpeggio,
    Bass,
    Drums,
    /// Takes the tune over for a section, and doubles it at the climax.
    SecondLead,
    Counter,
    Timpani,
    /// Holds the top two notes of each chord, behind the harmony.
    Pad,
}

pub(super) const SEATS: usize = 9;
pub(super) const LAYERS: usize = 5;

/// Each seat's layer, and the intensity from which it is heard.
const STEMS: [(&str, f64); SEATS] = [
    ("lead", 0.6),
    ("harmony", 0.0),
    ("arpeggio", 0.4),
    ("bass", 0.2),
    ("drums", 0.8),
    ("lead", 0.6),
    ("arpeggio", 0.4),
    ("drums", 0.8),
    ("harmony", 0.0),
];

/// A voice for each [`Seat`] that the style fills, with no notes yet.
pub(super) fn voices(brief: &Brief) -> [Option<Voice>; SEATS] {
    let random = &mut brief.band.random();
    let Players { mut leads, chords, arpeggios, basses, counters, mut pads, drums } =
        (brief.style.players)();
    random.shuffle(&mut leads);
    let lead = match brief.lead {
        Some(instrument) => on(instrument, 0.17).echo(leads[0].echo),
        None => leads[0].clone(),
    };
    let second = leads[1 % leads.len()].clone().echo(0.0).pan(0.15);
    let [lead, second] = [lead, second].map(|voice| {
        let octaves =
            voice.instrument.map_or(0, |instrument| octaves(instrument, brief.scale.tonic));
        voice.transpose(12 * octaves)
    });
    let [chords, arpeggio, bass, counter] =
        [chords, arpeggios, basses, counters].map(|voices| any(&voices, random));
    pads.retain(|pad| pad.instrument != chords.instrument);
    let pad = (!pads.is_empty()).then(|| any(&pads, random));
    let kit_gain = hundredths(drums.gain * if brief.is_driving() { 1.0 } else { 0.8 });
    let mut voices = [
        Some(lead),
        Some(chords),
        Some(arpeggio),
        Some(bass),
        Some(drums.gain(kit_gain)),
        Some(second),
        Some(counter),
        Some(on(Instrument::Timpani, 0.13).pan(-0.2)),
        pad,
    ];
    for (voice, (layer, intensity)) in voices.iter_mut().zip(STEMS) {
        let Some(voice) = voice else { continue };
        if voice.instrument.is_some() {
            voice.brightness =
                hundredths(voice.brightness + 0.3 * (brief.energy - 0.6)).clamp(0.0, 1.0);
        }
        (voice.layer, voice.intensity) = (layer.to_owned(), intensity);
    }
    voices
}

/// An exported recipe shows these numbers, so they are kept short.
pub(super) fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// The octaves by which a tune on this tonic is moved into an instrument's range.
fn octaves(instrument: Instrument, tonic: i32) -> i32 {
    use Instrument::*;
    match instrument {
        MusicBox => i32::from(tonic < 73),
        // Any lower, and the tune would be lost among the chords.
        Brass | Choir | Guitar => -i32::from(tonic > 72),
        Bass | UprightBass | Timpani => -2,
        Pluck | Pad | Bell | Keys | Lead | Flute | Strings | Organ | Chip | Drums | Piano
        | ElectricPiano | Harp | Marimba | Pizzicato | Clarinet | ElectricGuitar => 0,
    }
}

/// The tonic and fifth, above the bass so that it is free to move.
pub(super) fn drone(brief: &Brief) -> Option<SongDrone> {
    let root = brief.scale.tonic - 12;
    let notes = [root, root + brief.scale.home().fifth, root + 12].map(pitch_name).join(" ");
    let drone = SongDrone::new().chord(notes.parse().ok()?);
    Some(drone.gain(0.016).harmonics(0.1).spread(0.7).movement(0.5))
}
