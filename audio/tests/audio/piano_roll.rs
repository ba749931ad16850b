//! The notes of a composed piece, read back from its MIDI.

use std::collections::BTreeMap;

use midly::{MetaMessage, MidiMessage, Smf, TrackEventKind};
use seedkiln_audio::Music;
use seedkiln_core::Seed;

/// Times are in sixteenths.
#[derive(Clone, Copy, PartialEq)]
pub struct Note {
    pub start: u32,
    pub end: u32,
    pub pitch: i32,
}

pub fn parts(music: &Music, seed: u32) -> BTreeMap<String, Vec<Note>> {
    let midi = music.compose(Seed::from(seed)).unwrap().to_midi().unwrap();
    let mut parts = BTreeMap::new();
    for track in &Smf::parse(&midi).unwrap().tracks[1..] {
        let (mut now, mut name, mut notes) = (0, String::new(), Vec::<Note>::new());
        for event in track {
            now += event.delta.as_int();
            match event.kind {
                TrackEventKind::Meta(MetaMessage::TrackName(bytes)) => {
                    name = String::from_utf8_lossy(bytes).into()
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
                        .end = now.div_ceil(240);
                }
                _ => {}
            }
        }
        parts.insert(name, notes);
    }
    parts
}
