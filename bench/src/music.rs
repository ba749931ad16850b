//! Composing and rendering a piece, beside a fundsp sequencer that plays its notes.

use std::error::Error;

use fundsp::prelude32::{
    AudioUnit, BufferRef, BufferVec, Fade, ReplayMode, Sequencer, lfo, lowpass_hz, saw_hz,
};
use midly::{MidiMessage, Smf, TrackEventKind};
use seedkiln::{Loudness, Mood, Music, Seed, Song};
use serde_json::json;

use crate::{Measured, timing};

const RATE: u32 = 48_000;

fn dry_song() -> Result<Song, Box<dyn Error>> {
    let music = Music::new(Mood::Combat)
        .seconds(50.0)
        .looping(false)
        .loudness(Loudness::Off)
        .sample_rate(RATE);
    let mut song = json!(music.compose(Seed::default())?.reverb(0.0));
    for voice in song["voices"].as_array_mut().into_iter().flatten() {
        ["chorus", "echo", "crush"].iter().for_each(|effect| voice[effect] = json!(0.0));
    }
    Ok(serde_json::from_value(song)?)
}

pub fn piece() -> Result<Measured, Box<dyn Error>> {
    let song = dry_song()?;
    let sound = song.render(Seed::default())?;
    let ours = timing::best(|| dry_song().map(|song| song.render(Seed::default())));

    let seconds_per_tick = 60.0 / sound.tempo().ok_or("a song has a tempo")? / 960.0;
    let mut notes = Vec::new();
    for track in Smf::parse(&song.to_midi()?).map_err(|error| error.to_string())?.tracks {
        let (mut now, mut starts) = (0.0, [0.0; 128]);
        for event in track {
            now += f64::from(event.delta.as_int()) * seconds_per_tick;
            match event.kind {
                TrackEventKind::Midi { message: MidiMessage::NoteOn { key, .. }, .. } => {
                    starts[usize::from(key.as_int())] = now
                }
                TrackEventKind::Midi { message: MidiMessage::NoteOff { key, .. }, .. } => {
                    notes.push((starts[usize::from(key.as_int())], now, f32::from(key.as_int())));
                }
                _ => {}
            }
        }
    }
    let mut samples = vec![0.0; sound.frames() as usize / 64 * 64];
    let peer = timing::best(|| {
        let mut sequencer = Sequencer::new(0, 1, ReplayMode::None);
        sequencer.set_sample_rate(RATE.into());
        for &(start, end, pitch) in &notes {
            let envelope = lfo(|seconds: f32| 0.1 * fundsp::math::exp(-2.0 * seconds));
            let note = (saw_hz(fundsp::math::midi_hz(pitch)) >> lowpass_hz(2000.0, 0.7)) * envelope;
            sequencer.push(start, end, Fade::Smooth, 0.002, 0.002, Box::new(note));
        }
        let mut block = BufferVec::new(1);
        for out in samples.chunks_mut(64) {
            sequencer.process(64, &BufferRef::empty(), &mut block.buffer_mut());
            out.copy_from_slice(block.channel_f32_mut(0));
        }
    });
    Ok(Measured::ratio(ours, "a fundsp sequencer", peer, 2.0))
}
