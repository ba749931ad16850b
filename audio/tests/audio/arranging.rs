//! Chords, ties, repeats, patterns, swing, pan and transposition.

use seedkiln_audio::{Instrument, Song, SongDrone, Voice, Wave};

use crate::measure::*;

fn sine(notes: &str) -> Voice {
    Voice::new(notes).wave(Wave::Sine).staccato(0.1)
}

fn assert_same(song: Song, written_out: Song) {
    let (sound, expected) = (render(song.sample_rate(8000)), render(written_out.sample_rate(8000)));
    assert!(residual(expected.samples(), sound.samples()) < -100.0 && sound.warnings().is_empty());
}

#[test]
fn shorthand_equals_what_it_stands_for() {
    let cases = [
        ("C4 h~ | C4 e~, C4 e, D4 q", "C4 3, D4 q"),
        ("C4+E4 q ~ C4+E4 q", "C4+E4 h"),
        ("A3 q |: C4 q, D4 e :| E4 q", "A3 q, C4 q, D4 e, C4 q, D4 e, E4 q"),
        ("C4 q :| D4 q :|x3", "C4 q, C4 q, D4 q, D4 q, D4 q"),
        ("|: C4 q |: D4 e :| :|: E4 q :| x1", "C4 q, D4 e, D4 e, C4 q, D4 e, D4 e, E4 q"),
        ("@p, C4 q, D4 q@ff, E4 q | @mf | F4 q", "C4 q @0.5, D4 q @1, E4 q @P, F4 q"),
    ];
    for (short, long) in cases {
        assert_same(solo(sine(short)), solo(sine(long)));
    }
    assert_same(
        solo(Voice::new(["|: C4 q", "D4 q :|"])),
        solo(Voice::new("C4 q, D4 q, C4 q, D4 q")),
    );
    assert_same(
        solo(sine("C4+G4 q, E4 q")),
        solo(sine("")).voices([sine("C4 q, E4 q"), sine("G4 q")]),
    );
    assert_same(solo(sine("C4 q").transpose(-5)).transpose(7), solo(sine("D4 q")));
    let drums = Voice::new("kick q").instrument(Instrument::Drums);
    assert_same(solo(drums.clone()).transpose(2), solo(drums));
}

#[test]
fn swing_of_one_is_triplets() {
    let legato = |notes| solo(sine(notes).staccato(0.0));
    assert_same(legato("C4 e, E4 e, G4 q").swing(1.0), legato("C4 2/3, E4 1/3, G4 q"));
}

#[test]
fn velocity_scales_a_plain_wave_without_a_click() {
    let sound = render(solo(sine("A3 0.9 @0.4, A3 q").staccato(0.0)));
    assert!((peak(between(sound.samples(), 0.1, 0.8)) - 0.0625).abs() < 1e-4);
    assert!(sharpest_kink(sound.samples()) < 0.005);
}

#[test]
fn pan_keeps_the_power_and_makes_the_song_stereo() {
    let centre = render(solo(sine("A3 q")));
    let left = render(solo(sine("A3 q").pan(-1.0)));
    assert_eq!((centre.channels(), left.channels(), peak(&side(left.samples(), 1))), (1, 2, 0.0));
    assert!(decibels(power(left.samples()) / power(centre.samples())).abs() < 0.01);
}

#[test]
fn patterns_play_in_order_and_voices_fill_or_rest() {
    let lead = sine("").pattern("a", "C5 h").pattern("b", "E5 w");
    let bass = sine("C3 q").pattern("b", "G2 h");
    let late = sine("").pattern("b", "G4 w");
    let written_out = [
        sine("C5 h, E5 w, C5 h"),
        sine("C3 q, C3 q, G2 h, G2 h, C3 q, C3 q"),
        sine("- h, G4 w, - h"),
    ];
    let song = Song::new([lead, bass, late]);
    assert_same(song.clone().order("a b, a"), Song::new(written_out.clone()));
    assert_same(song.order(["a", "b", "a"]).looping(false), Song::new(written_out).looping(false));
}

#[test]
fn a_song_s_drone_holds_its_bass_note_and_loops_with_it() {
    let song = Song::new([sine("D3 8, F4 8").gain(0.0)]).tempo(60.0).sample_rate(8000);
    let partials = partials(&render(song.drone(SongDrone::new())));
    let is_d_or_a =
        |hz: &f64| matches!((69.0 + 12.0 * libm::log2(hz / 440.0)).round() as i32 % 12, 2 | 9);
    assert!(partials.len() == 6 && partials.iter().all(is_d_or_a), "{partials:?}");
}

#[test]
fn mistakes_are_named() {
    let cases = [
        ("C4 q~, D4 q", "tied to another pitch"),
        ("C4 q~", "leads nowhere"),
        ("|: C4 q", "never closed"),
        ("|: C4 q~ :|", "cannot cross"),
        ("C4 q :|x0", "not a repeat"),
        ("|: |: C4 t :|x9999 :|x9999", "too many notes"),
        ("C4+ q", "not a chord"),
        ("C4 q @loud", "not a velocity"),
        ("kick q", "instrument = \"drums\""),
    ];
    for (notes, words) in cases {
        let error = solo(sine(notes)).check().unwrap_err();
        assert!(
            error.to_string().contains(words) && error.text_range().is_some(),
            "{notes}: {error}"
        );
    }
    let drums = solo(Voice::new("snair q").instrument(Instrument::Drums));
    assert!(drums.check().unwrap_err().help().contains("`snare`"));

    let song = Song::new([sine("").pattern("verse", "C4 q").pattern("bridge", "D4 q")]);
    assert_eq!(song.check().unwrap_err().key(), "order");
    assert!(song.clone().order("verse vers").check().unwrap_err().help().contains("`verse`"));
    assert_eq!(song.order("verse").check().unwrap()[0].key(), "voices[0].patterns.bridge");
    assert_eq!(solo(sine("C4 q").attack(1.0)).check().unwrap()[0].key(), "voices[0].attack");
}
