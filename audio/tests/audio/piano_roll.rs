//! The notes of a composed piece, read back from its MIDI.

use std::collections::{BTreeMap, BTreeSet};

use midly::{MetaMessage, MidiMessage, Smf, TrackEventKind};
use seedkiln_audio::Music;
use seedkiln_core::Seed;

/// Times are in sixteenths, and a swung eighth counts as a straight one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: u32,
    pub end: u32,
    pub pitch: i32,
}

impl Note {
    pub fn sounds_at(&self, step: u32) -> bool {
        (self.start..self.end).contains(&step)
    }
}

/// The pitch classes that sound at a step.
pub fn classes_at(notes: &[Note], step: u32) -> BTreeSet<i32> {
    notes.iter().filter(|note| note.sounds_at(step)).map(|note| note.pitch % 12).collect()
}

/// Each track by its layer's name. A layer's second track is "lead 2" and so on.
pub fn parts(music: &Music, seed: u32) -> BTreeMap<String, Vec<Note>> {
    let midi = music.compose(Seed::from(seed)).unwrap().to_midi().unwrap();
    let mut parts = BTreeMap::new();
    for track in &Smf::parse(&midi).unwrap().tracks[1..] {
        let (mut now, mut name, mut notes) = (0, String::new(), Vec::<Note>::new());
        for event in track {
            now += event.delta.as_int();
            match event.kind {
                TrackEventKind::Meta(MetaMessage::TrackName(bytes)) => {
                    name = String::from_utf8_lossy(bytes).into();
                    name += if parts.contains_key(&name) { " 2" } else { "" };
                }
                TrackEventKind::Midi { message: MidiMessage::NoteOn { key, .. }, channel } => {
                    assert_eq!(channel == 9, name == "drums");
                    notes.push(Note { start: now / 240, end: 0, pitch: key.as_int().into() });
                }
                TrackEventKind::Midi { message: MidiMessage::NoteOff { key, .. }, .. } => {
                    notes
                        .iter_mut()
                        .rfind(|note| note.pitch == i32::from(key.as_int()))
                        .unwrap()
                        .end = if now % 240 == 0 { now / 240 } else { (now + 70) / 240 };
                }
                _ => {}
            }
        }
        parts.insert(name, notes);
    }
    parts
}
