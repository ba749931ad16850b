//! Loops, intros and loudness.

use seedkiln_audio::{Drone, Instrument, Song, SongDrone, Voice};

use crate::measure::*;

/// Everything that rings, at a tempo whose beats are no whole number of frames.
fn band() -> Song {
    let on = |instrument, notes| Voice::new(notes).instrument(instrument).gain(0.1);
    let voices = [
        on(Instrument::Pad, "C4+G4 w").offset(1.5).chorus(0.6).pattern("count", "A3 h"),
        on(Instrument::Bell, "- h., E5 q").echo(0.4).pan(0.5),
        on(Instrument::Flute, "G5 h, A5 h").drive(0.3).highpass(200.0),
        on(Instrument::Drums, "kick q, snare q, hat q, crash q"),
        Voice::new("C2 h, G2 h").gain(0.05).crush(0.5),
    ];
    Song::new(voices)
        .tempo(131.0)
        .swing(0.4)
        .drone(SongDrone::new().movement(0.5))
        .reverb(0.5)
        .sample_rate(22_050)
}

#[test]
fn a_looping_file_is_what_endless_playing_settles_into() {
    for song in [band(), band().intro("count")] {
        let sound = render(song.clone());
        let repeated = sound.loop_frames().unwrap();
        assert_eq!(repeated.end - repeated.start, (4.0 * 60.0 * 22_050.0 / 131.0f64).ceil() as u64);
        let length = 2 * (repeated.end + 5 * (repeated.end - repeated.start)) as usize;
        let (live, replayed) =
            (pull(&mut song.source(SEED).unwrap(), length), pull(&mut sound.source(), length));
        assert!(residual(&live, &replayed) < -75.0, "{}", residual(&live, &replayed));
    }
}

#[test]
fn tails_wrap_round_to_the_start() {
    let song = Song::new([Voice::new("- h., C5 q").instrument(Instrument::Bell)]).reverb(0.3);
    assert!(peak(&render(song.clone()).samples()[..2000]) > 0.01);
    assert!(peak(&render(song.looping(false)).samples()[..2000]) < 1e-9);
}

#[test]
fn an_intro_plays_once_and_the_loop_starts_on_a_bar_line() {
    let song = |voice: Voice| Song::new([voice.pattern("up", "G3 h")]).intro("up").tempo(60.0);
    assert_eq!(render(song(Voice::new("C4 w"))).loop_frames(), Some(2 * 44_100..6 * 44_100));
    let ringing = render(song(Voice::new("C4 w").instrument(Instrument::Pad)));
    assert_eq!(ringing.loop_frames(), Some(6 * 44_100..10 * 44_100));
    assert_eq!(render(song(Voice::new("C4 w")).looping(false)).frames(), 6 * 44_100);
}

#[test]
fn a_loop_is_a_whole_number_of_beats() {
    let beats = |notes| {
        let sound = render(Song::new([Voice::new(notes)]).tempo(60.0));
        (sound.frames() as f64 / RATE, sound.warnings().len())
    };
    assert_eq!([beats("C4 h., D4 e"), beats("C4 0.333, D4 0.333, E4 0.333")], [(7.0, 0), (1.0, 1)]);
}

#[test]
fn loudness_lands_within_half_a_unit() {
    let click = solo(Voice::new("rim t").instrument(Instrument::Drums));
    let whisper = solo(Voice::new("C4 q, - w, E4 e").gain(0.000_1));
    for target in [-45.0, -30.0] {
        let sounds = [
            render(band().loudness(target)),
            render(band().looping(false).sample_rate(8000).loudness(target)),
            render(click.clone().loudness(target)),
            render(click.clone().reverb(0.3).sample_rate(96_000).loudness(target)),
            render(whisper.clone().loudness(target)),
            Drone::new().gain(50.0).loudness(target).render(SEED).unwrap(),
        ];
        for sound in sounds {
            let lufs = loudness(&sound);
            assert!((lufs - target).abs() < 0.5, "{sound:?}: {lufs}");
        }
    }
    let tiny_loop = Drone::new().pairs([[400.0, 420.0]]).seconds(0.05).loudness(-20.0);
    assert!(
        (lufs(&pull(&mut tiny_loop.source(SEED).unwrap(), 44_100), 1, RATE) + 20.0).abs() < 0.5
    );
}

#[test]
fn a_loudness_that_would_clip_gives_way_and_silence_stays_silent() {
    let loud = render(solo(Voice::new("rim t").instrument(Instrument::Drums)).loudness(-3.0));
    assert!(peak(loud.samples()) < 0.9 && loud.warnings()[0].key() == "loudness");
    assert!(peak(render(solo(Voice::new("- q")).reverb(0.5).loudness(-10.0)).samples()) < 1e-9);
}
