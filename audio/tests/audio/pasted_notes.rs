//! Notes that are pasted with their JavaScript, and what is said about songs.

use proptest::prelude::*;
use seedkiln_audio::*;

use crate::measure::*;

fn tune(notes: impl Into<Notes>) -> Song {
    Song::new([Voice::new(notes)]).dialect(Dialect::TinyMusic).tempo(2400.0).sample_rate(8000)
}

#[test]
fn quotes_brackets_and_comments_are_not_notes() {
    let expected = render(tune(["D4 q", "F#4 e", "- e", "D5 h"]));
    assert!(peak(expected.samples()) > 0.2);
    for text in [
        "  'D4 q', 'F#4 e',\n  '- e', 'D5 h'\n",
        "const lead = [\r\n\"D4  q\", // it's the start\r\n\"F#4 e\", /* 'G4 w', */ \"- e\", `D5 h`,\r\n];",
        "‘D4 q’ ‘F#4 e’ “- e” “D5 h”",
        "new TinyMusic.Sequence(ac, 120, [new TinyMusic.Note('D4 q'), 'F#4 e', '- e', 'D5 h'])",
        "'D4 q, F#4 e', - e, D5 h",
        "D4 q, F#4 e\n// second bar\n- e, D5 h",
    ] {
        let sound = render(tune(text));
        assert!(sound == expected && sound.warnings().is_empty(), "{text}: {:?}", sound.warnings());
    }
    assert!(render(tune(["'D4 q',", "'F#4 e'", "// second bar", "- e", "D5 h"])) == expected);
    let warnings = tune("['D4 q', ...verse]").check().unwrap();
    assert!(warnings[0].to_string().contains("left out"), "{warnings:?}");
}

#[test]
fn the_standard_dialect_names_quotes_and_comments() {
    for (text, words) in
        [("'D4 q', 'F4 q'", "without quotes"), ("D4 q\n// bar 2\nF4 q", "starts with #")]
    {
        let error = tune(text).dialect(Dialect::Standard).check().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn one_beat_is_singular() {
    let warnings = Song::new([Voice::new("C4 q"), Voice::new("C4 w")]).check().unwrap();
    assert!(warnings[0].to_string().contains("has 1 beat of the loop's 4"), "{warnings:?}");
}

#[test]
fn a_short_song_that_would_take_gigabytes_is_refused_unbuilt() {
    let echo = Voice::new("C4 1").echo(1.0).echo_beats(4.0);
    let kit = Voice::new("kick+snare+clap+open-hat+crash+low-tom+tom+high-tom+frame q")
        .instrument(Instrument::Drums);
    let rumble = Voice::new("C0+D0+E0+F0+G0 q").instrument(Instrument::Pad).transpose(-48);
    for voice in [&echo, &kit, &rumble] {
        let song =
            |voices: usize| Song::new(vec![voice.clone(); voices]).tempo(60.0).sample_rate(192_000);
        let error = song(256).check().unwrap_err().to_string();
        assert!(error.contains("MiB of memory; the limit is 600"), "{error}");
        assert!(song(16).check().is_ok());
    }
    assert!(Song::new(vec![echo; 256]).tempo(60.0).sample_rate(48_000).check().is_ok());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_quoted_list_sounds_as_the_plain_one_does(
        notes in prop::collection::vec("([A-G][2-5]|F#3|-) {1,2}[qes]", 1..5),
        quote in "['\"`]",
        between in r", ?|,\r?\n|, // [a-z' ]{0,9}\n| /\* é \*/,",
        junk in r#"[\[\]'"‘/*,\n A4qé]{0,20}"#,
    ) {
        let quoted = Vec::from_iter(notes.iter().map(|note| format!("{quote}{note}{quote}")));
        let pasted = format!("[{}]", quoted.join(&between));
        prop_assert!(render(tune(pasted)) == render(tune(notes)));
        if let Err(error) = tune(junk.as_str()).check() {
            prop_assert!(error.text_range().is_none_or(|range| junk.get(range).is_some()));
        }
    }
}
