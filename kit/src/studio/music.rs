//! What the page shows and plays of a piece before, or beside, its whole sound.

use std::io::Cursor;

use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use serde::Serialize;
use serde_json::json;

use super::Message;
use crate::{Asset, Error, Music, Song, WavFormat};

const DRUM_CHANNEL: u8 = 9;

/// With fewer sections, the first is not much quicker to make than all of them.
const FEWEST_SECTIONS: usize = 3;

/// How far a first section usually lies below its piece's loudness.
const OPENING_QUIETER_DB: f64 = 3.0;

#[derive(Default, Serialize)]
struct Track {
    name: String,
    drums: bool,
    intensity: f64,
    /// Start and length in beats, pitch and velocity.
    notes: Vec<(f64, f64, u8, u8)>,
    #[serde(skip)]
    end: f64,
}

/// A whole piece must be made before its level is known. Its first section is levelled by itself.
pub(super) fn opening(asset: &Asset) -> Result<Message, Error> {
    let none = || Ok(json!({ "seconds": null }).into());
    let Ok(music) = asset.settings::<Music>() else { return none() };
    let song = music.compose(asset.seed())?;
    let keys = json!(song);
    let sections = Vec::from_iter(keys["order"].as_str().unwrap_or("").split(' '));
    if sections.len() < FEWEST_SECTIONS {
        return none();
    }
    let mut song = song.order(sections[0]).looping(false);
    if let Some(lufs) = keys["loudness"].as_f64() {
        song = song.loudness((lufs - OPENING_QUIETER_DB).max(-60.0));
    }
    let seconds = tracks(&song)?[0].end * 60.0 / tempo(&song);
    let mut wav = Cursor::new(Vec::new());
    (song.file_source(asset.seed())?.write_wav(&mut wav, WavFormat::Pcm16))
        .map_err(Error::io("write", "opening.wav".as_ref()))?;
    let files = vec![("opening.wav".to_owned(), wav.into_inner())];
    Ok(Message { json: json!({ "seconds": seconds }), files })
}

pub(super) fn notes(asset: &Asset) -> Result<Message, Error> {
    let song = match asset.settings::<Music>() {
        Ok(music) => music.compose(asset.seed())?,
        Err(_) => asset.settings::<Song>()?,
    };
    let (mut tracks, keys) = (tracks(&song)?, json!(song));
    let timing = tracks.remove(0);
    for (at, track) in tracks.iter_mut().enumerate() {
        track.intensity = keys["voices"][at]["intensity"].as_f64().unwrap_or(0.0);
    }
    let meter = keys["meter"].as_str().and_then(|meter| meter.split_once('/'));
    let beats = |(count, unit): (&str, &str)| {
        Some(4.0 * count.parse::<f64>().ok()? / unit.parse::<f64>().ok()?)
    };
    Ok(json!({
        "seed": asset.seed().to_string(),
        "tempo": tempo(&song),
        "beats": timing.end,
        "beats_per_bar": meter.and_then(beats),
        "tracks": tracks,
    })
    .into())
}

fn tempo(song: &Song) -> f64 {
    json!(song)["tempo"].as_f64().unwrap_or(120.0)
}

/// Those of its MIDI file: one for timing, and then one for each voice.
fn tracks(song: &Song) -> Result<Vec<Track>, Error> {
    let midi = song.to_midi()?;
    let file = Smf::parse(&midi).map_err(|cause| Error::new(cause.to_string(), ""))?;
    let Timing::Metrical(ticks) = file.header.timing else { unreachable!("songs count in beats") };
    Ok(file.tracks.iter().map(|events| track(events, ticks.as_int().into())).collect())
}

fn track(events: &[TrackEvent<'_>], ticks_per_beat: f64) -> Track {
    let (mut track, mut ticks, mut held) = (Track::default(), 0, Vec::new());
    for event in events {
        ticks += u64::from(event.delta.as_int());
        track.end = ticks as f64 / ticks_per_beat;
        match event.kind {
            TrackEventKind::Meta(MetaMessage::TrackName(name)) => {
                track.name = String::from_utf8_lossy(name).into();
            }
            TrackEventKind::Midi { channel, message: MidiMessage::NoteOn { key, vel } } => {
                track.drums = channel == DRUM_CHANNEL;
                held.push(track.notes.len());
                track.notes.push((track.end, 0.0, key.into(), vel.into()));
            }
            TrackEventKind::Midi { message: MidiMessage::NoteOff { key, .. }, .. } => {
                if let Some(at) = held.iter().position(|&note| key == track.notes[note].2) {
                    let note = &mut track.notes[held.remove(at)];
                    note.1 = track.end - note.0;
                }
            }
            _ => {}
        }
    }
    track
}
