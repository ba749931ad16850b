//! Drones and plain songs, beside the browser that first played them.

use std::error::Error;

use fundsp::prelude32::{BufferRef, BufferVec, U64, busi, saw_hz};
use seedkiln::{Drone, DronePreset, Seed, Song, Voice, Wave};
use serde_json::json;

use crate::{Measured, timing};

const RATE: u32 = 48_000;

/// Fails unless the two differ by under `decibels`, once our opening fade is over.
fn check_alike(ours: &[f32], peer: &[f32], decibels: f32) -> Result<(), Box<dyn Error>> {
    let pairs = || ours.iter().zip(peer).skip(RATE as usize / 10);
    let error: f32 = pairs().map(|(ours, peer)| (ours - peer) * (ours - peer)).sum();
    let power: f32 = pairs().map(|(_, peer)| peer * peer).sum();
    match 10.0 * fundsp::math::log10(error / power) {
        difference if difference < decibels => Ok(()),
        difference => Err(format!("the two sounds differ by {difference:.0} dB").into()),
    }
}

pub fn drone() -> Result<Measured, Box<dyn Error>> {
    let drone =
        Drone::new().preset(DronePreset::Opening).seconds(60.0).looping(false).sample_rate(RATE);
    let pitches = [330.0, 330.2, 440.0, 440.33, 587.0, 587.25];
    let settings =
        json!({ "seconds": 60, "rate": RATE, "wave": "sine", "pitches": pitches, "gain": 0.05 });
    let (peer, samples) = timing::chromium("oscillators", &settings)?;
    check_alike(drone.render(Seed::default())?.samples(), &samples, -50.0)?;
    let ours = timing::best(|| drone.render(Seed::default()));
    Ok(Measured::ratio(ours, "OfflineAudioContext", peer, 25.0))
}

/// No voice rests, since a rest would cost us nothing and the peer as much as a note.
pub fn tiny_music() -> Result<Measured, Box<dyn Error>> {
    let minute = |two_bars: &'static str| Vec::from_iter(two_bars.split(", ")).repeat(15);
    let voices = json!([
        {
            "notes": minute("D5 e, F5 e, A5 q, G5 e, F5 s, E5 s, C5 q, D5 e, A4 e, Bb4 q, E5 h"),
            "wave": "square", "gain": 0.15,
        },
        { "notes": minute("F4 q, A4 q, E4 h, F4 q, G4 q, C#4 h"), "wave": "triangle", "gain": 0.2 },
        {
            "notes": minute("D2 q, D3 q, C2 q, C3 q, Bb1 q, G2 q, A1 q, A2 q"),
            "wave": "sawtooth", "gain": 0.15,
            "bass": { "db": 6, "hz": 80 }, "mid": { "db": -6, "hz": 500 }, "treble": { "db": -3, "hz": 1400 },
        },
    ]);
    let settings = json!({ "seconds": 60, "rate": RATE, "tempo": 120, "voices": voices });
    let (peer, samples) = timing::chromium("tinyMusic", &settings)?;
    let song: Song = serde_json::from_value(
        json!({ "voices": voices, "dialect": "tinymusic", "loop": false, "sample_rate": RATE }),
    )?;
    check_alike(song.render(Seed::default())?.samples(), &samples, -30.0)?;
    let ours = timing::best(|| song.render(Seed::default()));
    Ok(Measured::ratio(ours, "TinyMusic", peer, 10.0))
}

/// Ten seconds of every semitone from C2 up.
pub fn saws() -> Result<Measured, Box<dyn Error>> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    const GAIN: f32 = 1.0 / 64.0;
    let voice = |at: usize| {
        let note = format!("{}{} 20", NAMES[at % 12], 2 + at / 12);
        Voice::new(note).wave(Wave::Sawtooth).gain(GAIN.into())
    };
    let song = Song::new(Vec::from_iter((0..64).map(voice))).looping(false).sample_rate(RATE);
    let pitches = Vec::from_iter((36..100).map(|pitch| fundsp::math::midi_hz(pitch as f32)));

    let settings = json!({
        "seconds": 10, "rate": RATE, "wave": "sawtooth", "pitches": pitches, "gain": GAIN,
    });
    let (chromium, mut samples) = timing::chromium("oscillators", &settings)?;
    // Chromium drops more of the highest partials than we do.
    check_alike(song.render(Seed::default())?.samples(), &samples, -12.0)?;

    samples.resize(10 * RATE as usize, 0.0);
    let fundsp = timing::best(|| {
        let mut graph = busi::<U64, _, _>(|at| saw_hz(pitches[at as usize])) * GAIN;
        graph.set_sample_rate(RATE.into());
        let mut block = BufferVec::new(1);
        for out in samples.chunks_mut(64) {
            graph.process(64, &BufferRef::empty(), &mut block.buffer_mut());
            out.copy_from_slice(block.channel_f32_mut(0));
        }
    });
    let ours = timing::best(|| song.render(Seed::default()));
    let peers = format!("Chromium {:.2} ms, fundsp {:.2} ms, so", chromium * 1e3, fundsp * 1e3);
    Ok(Measured::ratio(ours, &peers, chromium.min(fundsp), 4.0))
}
