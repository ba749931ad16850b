use proptest::prelude::*;
use seedkiln_audio::{Dialect, Notes, Song, Voice, Wave};

use crate::measure::*;

fn song(dialect: Dialect, notes: impl Into<Notes>) -> Song {
    solo(Voice::new(notes).wave(Wave::Sine)).dialect(dialect)
}

/// The MIDI pitch (0 for silence) and beats of one note, and whether it drew a warning.
fn heard_as(dialect: Dialect, note: &str) -> (i32, f64, bool) {
    // The closing rest lets a note of no length be played.
    let sound = render(song(dialect, [note, "- q"]));
    let samples = &sound.samples()[..sound.samples().len() - 44_100];
    let is_silent = peak(samples) == 0.0;
    let pitch =
        if is_silent { 0.0 } else { 69.0 + 12.0 * libm::log2(sine_hz(samples, RATE) / 440.0) };
    (pitch.round() as i32, samples.len() as f64 / RATE, !sound.warnings().is_empty())
}

#[test]
fn the_standard_dialect_reads_what_musicians_type() {
    let pitches = [
        ("A4", 69),
        ("a", 69),
        ("f#3", 54),
        ("F♯3", 54),
        ("Bb3", 58),
        ("bb3", 58),
        ("BB3", 58),
        ("B♭3", 58),
        ("b3", 59),
        ("F##4", 67),
        ("Fx4", 67),
        ("Bbb4", 69),
        ("B#3", 60),
        ("Cb4", 59),
        ("E♮4", 64),
        ("-", 0),
        ("_", 0),
        ("r", 0),
        ("R", 0),
    ];
    for (name, pitch) in pitches {
        assert_eq!(
            heard_as(Dialect::Standard, &format!("{name} q")),
            (pitch, 1.0, false),
            "{name}"
        );
    }
    let lengths = [
        ("W", 4.0),
        ("hq", 3.0),
        ("q.", 1.5),
        ("h..", 3.5),
        ("e.s", 1.0),
        ("tt", 0.25),
        (".5", 0.5),
        ("2.", 2.0),
        ("1/3", 1.0 / 3.0),
        ("3/2", 1.5),
    ];
    for (length, beats) in lengths {
        assert_eq!(
            heard_as(Dialect::Standard, &format!(" A4\t{length} ")),
            (69, beats, false),
            "{length}"
        );
    }
}

#[test]
fn every_layout_of_the_same_notes_sounds_the_same() {
    let expected = render(song(Dialect::Standard, ["G3 q", "E4 e", "C4 h"]));
    for text in ["G3 q, E4 e | C4 h", "| g3 q e4 e |\r\n c4 h ||", "G3 1,E4 1/2;C4 2,"] {
        assert_eq!(render(song(Dialect::Standard, text)), expected, "{text}");
    }
    assert_eq!(render(song(Dialect::TinyMusic, "G3 q, E4 e | C4 h")), expected);
}

#[test]
fn a_typo_is_an_error_that_points_at_it() {
    let cases = [
        ("C4 q, X9 q", "X9", "letter from A to G"),
        ("C4# q", "C4#", "before the octave"),
        ("C44 q", "C44", "octave from 0 to 9"),
        ("C4q", "C4q", "put a space"),
        ("♯ q, C4 q", "♯", "letter from A to G"),
        ("C4 q, D4, E4 q", "D4", "a length is"),
        ("C4 quarter", "quarter", "a length is"),
        ("C4 1/0", "1/0", "a length is"),
        ("C4 -1", "-1", "a length is"),
        ("C4 0", "0", "more than 0"),
        ("C4 1,5", "1", "with a point"),
    ];
    for (notes, culprit, help) in cases {
        let error = song(Dialect::Standard, notes).check().unwrap_err();
        assert_eq!(&notes[error.text_range().unwrap()], culprit);
        assert!(error.help().contains(help), "{notes}: {error}");
    }
    let error = song(Dialect::Standard, ["C4 q", "H4 q"]).check().unwrap_err();
    assert_eq!(error.key(), "voices[0].notes[1]");
}

#[test]
fn the_tinymusic_dialect_keeps_its_traps_and_warns_of_each() {
    let cases = [
        ("A q", 69, 1.0, false),
        ("A04 Q", 69, 1.0, false),
        ("A4   qqq ", 69, 3.0, false),
        ("A4 .5", 69, 0.5, false),
        ("_ q", 0, 1.0, false),
        ("-4 q", 0, 1.0, false),
        ("B#4 q", 60, 1.0, true),
        ("Cb4 q", 71, 1.0, true),
        ("C4# q", 60, 1.0, true),
        ("A4.5 q", 69, 1.0, true),
        ("A4 q e", 69, 1.0, true),
        ("a4 q", 0, 1.0, true),
        ("F##4 q", 0, 1.0, true),
        ("C-1 q", 0, 1.0, true),
        ("440 q", 0, 1.0, true),
        ("C11 q", 0, 1.0, true),
        ("A4 q.", 69, 1.0, true),
        ("A4 1.5.2", 69, 1.5, true),
        ("A4 1e-1", 69, 0.5, true),
        ("A4 quarter", 69, 1.5, true),
        ("A4 1/3", 0, 0.0, true),
        ("A4 t", 0, 0.0, true),
        ("A4 ", 0, 0.0, true),
        (" A4 q", 0, 0.0, true),
    ];
    for (note, pitch, beats, warns) in cases {
        assert_eq!(heard_as(Dialect::TinyMusic, note), (pitch, beats, warns), "{note:?}");
    }
    for throws in ["A4", "A4q", ""] {
        assert!(song(Dialect::TinyMusic, [throws, "C4 q"]).check().is_err());
    }
}

#[test]
fn a_repeated_trap_gives_one_warning_with_a_count() {
    let warnings = song(Dialect::TinyMusic, vec!["B#3 s"; 50]).check().unwrap();
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].to_string().contains("49 more"));
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn no_note_text_panics_or_gives_a_wild_sample(
        notes in prop_oneof![
            r"\PC{0,30}",
            r"[A-Ha-gr#♯♭x0-9whqest./,|:~+@ \n-]{0,30}",
            r"(C4 q|C4\+E4 e|- s|~| @f|\|:|:\||:\|x3|:\|:|,| ){1,12}",
            r"(([A-G][#b]?[0-9]{0,2}|-) ([whqest.]{1,2}|[0-9./]{1,4})[,|]){1,5}",
        ],
        tinymusic: bool,
        looping: bool,
    ) {
        let voice = Voice::new(notes.as_str()).wave(Wave::Sine).smoothing(0.3).offset(0.4);
        let dialect = if tinymusic { Dialect::TinyMusic } else { Dialect::Standard };
        match solo(voice).dialect(dialect).looping(looping).tempo(10_000.0).sample_rate(8000).render(SEED) {
            Ok(sound) => prop_assert!(sound.samples().iter().all(|sample| sample.abs() <= 1.0)),
            Err(error) => prop_assert!(notes.get(error.text_range().unwrap_or(0..0)).is_some()),
        }
    }
}
