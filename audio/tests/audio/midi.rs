//! What a MIDI file says besides its notes.

use midly::{MetaMessage, MidiMessage, Smf, TrackEventKind};
use seedkiln_audio::*;
use seedkiln_core::Seed;

fn find<T>(song: &Song, pick: impl Fn(TrackEventKind<'_>) -> Option<T>) -> Vec<T> {
    let bytes = song.to_midi().unwrap();
    Smf::parse(&bytes)
        .unwrap()
        .tracks
        .concat()
        .into_iter()
        .filter_map(|event| pick(event.kind))
        .collect()
}

fn key_signature(song: &Song) -> (i8, bool) {
    find(song, |kind| match kind {
        TrackEventKind::Meta(MetaMessage::KeySignature(sharps, is_minor)) => {
            Some((sharps, is_minor))
        }
        _ => None,
    })[0]
}

#[test]
fn the_metronome_clicks_on_the_meter_s_beat() {
    for (meter, clocks) in [
        ("4/4", 24),
        ("3/4", 24),
        ("6/8", 36),
        ("12/8", 36),
        ("2/2", 48),
        ("7/8", 12),
        ("30/2", 144),
    ] {
        let song = Song::new([Voice::new("C4 w")]).meter(meter.parse().unwrap());
        let found = find(&song, |kind| match kind {
            TrackEventKind::Meta(MetaMessage::TimeSignature(_, _, clocks, _)) => Some(clocks),
            _ => None,
        });
        assert_eq!(found, [clocks], "{meter}");
    }
}

#[test]
fn gain_and_pan_become_controllers() {
    let controls = |gains: [f64; 3]| {
        let voice = |at: usize| Voice::new("C4 q").gain(gains[at]).pan(at as f64 - 1.0);
        find(&Song::new([0, 1, 2].map(voice)), |kind| match kind {
            TrackEventKind::Midi {
                message: MidiMessage::Controller { controller, value }, ..
            } => Some((controller.as_int(), value.as_int())),
            _ => None,
        })
    };
    assert_eq!(
        controls([0.25, 0.0625, 0.0]),
        [(7, 100), (10, 0), (7, 50), (10, 64), (7, 0), (10, 127)]
    );
    assert_eq!(controls([4.0, 1.0, 1.0])[..3], [(7, 127), (10, 0), (7, 64)]);
}

#[test]
fn the_key_signature_is_the_music_s_own() {
    let song = Song::new([Voice::new("D4 q, F#4 q, A4 q, D5 q")]);
    assert_eq!(
        [key_signature(&song), key_signature(&song.transpose(1))],
        [(2, false), (-3, false)]
    );
    let mut misses = Vec::new();
    for (key, expected) in [
        ("A major", (3, false)),
        ("Eb major", (-3, false)),
        ("G minor", (-2, true)),
        ("E harmonic minor", (1, true)),
        ("B minor pentatonic", (2, true)),
        ("F major pentatonic", (-1, false)),
        ("D dorian", (0, false)),
    ] {
        for (seed, mood) in
            [Mood::Calm, Mood::Sad, Mood::Combat, Mood::Playful].into_iter().enumerate()
        {
            let music = Music::new(mood).key(key.parse().unwrap()).seconds(30.0);
            let found = key_signature(&music.compose(Seed::from(seed as u32)).unwrap());
            misses.extend((found != expected).then_some((key, mood, found)));
        }
    }
    // Borrowed chords can make another signature the better fit, but a pentatonic key has none.
    let may_miss = |(key, ..): &(&str, Mood, _)| !key.ends_with("pentatonic");
    assert!(misses.len() <= 5 && misses.iter().all(may_miss), "{misses:?}");
}
