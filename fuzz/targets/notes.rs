//! Song notation in both dialects, bare or still in its JavaScript. An input is a choice byte, then
//! sections: notes, an order, and the patterns `a` and `b`.

#![no_main]

use seedkiln::{Dialect, Instrument, Notes, Seed, Song, Voice};
use seedkiln_fuzz::{accepted, check_sound, choice_and_text, sections};

/// A song lasts at most an hour, so one that is accepted at this tempo has at most 60 beats.
const SLOWEST_TEMPO: f64 = 1.0;
/// Plays those beats in under a second.
const QUICK_TEMPO: f64 = 4000.0;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, text)) = choice_and_text(input) else { return };
    let song = song(choice, text);
    if accepted(song.check()).is_none() {
        return;
    }
    assert!(song.to_midi().expect("a checked song has a MIDI file").starts_with(b"MThd"));

    let is_short = song.clone().tempo(SLOWEST_TEMPO).check().is_ok();
    let quick = song.tempo(QUICK_TEMPO);
    if is_short && quick.check().is_ok() {
        check_sound(&quick.render(Seed::default()).expect("a checked song renders"));
    }
});

fn song(choice: u8, text: &str) -> Song {
    let (is_list, is_loop) = (choice & 4 != 0, choice & 8 == 0);
    let written = |text: &str| match is_list {
        true => Notes::from(Vec::from_iter(text.lines())),
        false => Notes::from(text),
    };
    let [notes, order, a, b] = sections(text);
    let mut voice = Voice::new(written(notes));
    for (name, pattern) in [("a", a), ("b", b)].into_iter().filter(|(_, text)| !text.is_empty()) {
        voice = voice.pattern(name, written(pattern));
    }
    let (voice, dialect) = match choice & 3 {
        0 => (voice, Dialect::Standard),
        1 => (voice.smoothing(0.1), Dialect::TinyMusic),
        2 => (voice.instrument(Instrument::Pluck).release(0.01), Dialect::Standard),
        _ => (voice.instrument(Instrument::Drums).release(0.01), Dialect::Standard),
    };
    Song::new([voice]).order(written(order)).dialect(dialect).looping(is_loop).sample_rate(8000)
}
