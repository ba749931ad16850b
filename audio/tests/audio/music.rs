//! The composer, judged from its MIDI.

use std::collections::{BTreeMap, BTreeSet};

use midly::{MetaMessage, MidiMessage, Smf, TrackEventKind};
use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::measure::*;

/// Times are in sixteenths.
#[derive(Clone, Copy, PartialEq)]
struct Note {
    start: u32,
    end: u32,
    pitch: i32,
}

fn parts(music: &Music, seed: u32) -> BTreeMap<String, Vec<Note>> {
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

/// Counts how often something holds.
#[derive(Default)]
struct Shares(BTreeMap<&'static str, (f64, f64)>);

impl Shares {
    fn add(&mut self, what: &'static str, amount: impl Into<f64>) {
        let (sum, count) = self.0.entry(what).or_default();
        (*sum, *count) = (*sum + amount.into(), *count + 1.0);
    }

    fn mean(&self, what: &str) -> f64 {
        self.0[what].0 / self.0[what].1
    }
}

fn judge(mood: Mood) {
    let keys: [(&str, &[i32]); 5] = [
        ("C major", &[0, 2, 4, 5, 7, 9, 11]),
        ("E phrygian", &[0, 2, 4, 5, 7, 9, 11]),
        ("G dorian", &[0, 2, 4, 5, 7, 9, 10]),
        ("A harmonic minor", &[0, 2, 4, 5, 8, 9, 11]),
        ("F# pentatonic", &[1, 3, 6, 8, 10]),
    ];
    let (mut shares, mut tunes) = (Shares::default(), BTreeSet::new());
    for seed in 0..100 {
        let (key, scale) = keys[seed as usize % 5];
        let (meter, bar, strong) =
            [("4/4", 16, 8), ("3/4", 12, 12), ("6/8", 12, 6)][seed as usize % 3];
        let music = Music::new(mood)
            .style(MusicStyle::ALL[seed as usize % 4])
            .meter(meter.parse().unwrap());
        let parts = parts(&music.key(key.parse().unwrap()), seed);
        let (lead, bass, what) = (&parts["lead"], &parts["bass"], format!("{mood}, seed {seed}"));
        let chord_at = |step: u32| -> Vec<i32> {
            let notes = parts["harmony"].iter().filter(|note| note.start / bar == step / bar);
            notes.map(|note| note.pitch).take(3).collect()
        };
        let mut pitched =
            parts.iter().filter(|(name, _)| *name != "drums").flat_map(|(_, notes)| notes);
        assert!(pitched.all(|note| scale.contains(&(note.pitch % 12))), "{what}");

        for note in lead.iter().filter(|note| note.start % strong == 0) {
            shares.add(
                "chord tones",
                chord_at(note.start).iter().any(|pitch| (note.pitch - pitch) % 12 == 0),
            );
        }
        let phrases: Vec<&[Note]> =
            lead.chunk_by(|a, b| a.start / (4 * bar) == b.start / (4 * bar)).collect();
        for phrase in &phrases {
            let moves: Vec<i32> =
                phrase.windows(2).map(|two| two[1].pitch - two[0].pitch).collect();
            moves.iter().for_each(|m| {
                shares.add("steps", (1..=if scale.len() == 5 { 3 } else { 2 }).contains(&m.abs()))
            });
            moves
                .windows(2)
                .filter(|two| two[0].abs() >= 5)
                .for_each(|two| shares.add("turns", two[0] * two[1] < 0));
            assert!(phrase[phrase.len() - 1].end % (4 * bar) != 0, "{what} takes no breath");
        }
        let opening = |phrase: &[Note]| -> Vec<(u32, i32)> {
            phrase
                .iter()
                .map(|note| (note.start % (4 * bar), note.pitch))
                .filter(|note| note.0 < 2 * bar)
                .collect()
        };
        let returns =
            phrases.iter().filter(|phrase| opening(phrase) == opening(phrases[0])).count();
        assert!(2 * returns >= phrases.len() && returns < phrases.len(), "{what}");
        let pitches: Vec<i32> = lead.iter().map(|note| note.pitch).collect();
        let (low, high) = (*pitches.iter().min().unwrap(), *pitches.iter().max().unwrap());
        assert!((7..=24).contains(&(high - low)), "{what}");
        shares.add("one peak", pitches.iter().filter(|&&pitch| pitch == high).count() == 1);
        assert!(
            tunes.insert(pitches.windows(2).map(|two| two[1] - two[0]).collect::<Vec<_>>()),
            "{what}"
        );

        for note in bass {
            let is_clear = |pitch: &i32| {
                *pitch > note.pitch && !matches!((pitch - note.pitch) % 12, 1 | 2 | 10 | 11)
            };
            assert!(chord_at(note.start).iter().all(is_clear), "{what}");
        }
        let mut kicks =
            parts.get("drums").into_iter().flatten().filter(|hit| matches!(hit.pitch, 36 | 64));
        assert!(kicks.all(|kick| bass.iter().any(|note| note.start == kick.start)), "{what}");
        let bars = bass[bass.len() - 1].start / bar;
        for (before, after) in
            (0..bars).flat_map(|at| chord_at(at * bar).into_iter().zip(chord_at((at + 1) * bar)))
        {
            shares.add("chord motion", (after - before).abs());
        }
        assert_ne!(
            bass[0].pitch,
            bass.iter().find(|note| note.start == bars * bar).unwrap().pitch,
            "{what} has no way back"
        );
    }
    let floors = [("chord tones", 0.97), ("steps", 0.6), ("turns", 0.9), ("one peak", 0.95)];
    let holds = floors.iter().all(|(what, floor)| shares.mean(what) >= *floor);
    assert!(holds && shares.mean("chord motion") <= 2.5, "{mood}: {:?}", shares.0);
}

#[test]
fn every_mood_keeps_the_rules_over_100_seeds() {
    std::thread::scope(|scope| {
        Mood::ALL.iter().for_each(|&mood| drop(scope.spawn(move || judge(mood))))
    });
}

#[test]
fn combat_is_far_busier_than_calm() {
    let notes = |mood, seed| {
        parts(&Music::new(mood).seconds(60.0), seed).values().map(Vec::len).sum::<usize>()
    };
    assert!((0..10).all(|seed| notes(Mood::Combat, seed) > 3 * notes(Mood::Calm, seed)));
}

#[test]
fn pieces_share_a_motif_and_a_written_one_is_kept() {
    let opening = |mood, motif: &str, seed| -> Vec<(u32, i32)> {
        let music =
            Music::new(mood).key("D dorian".parse().unwrap()).meter(Meter::default()).motif(motif);
        parts(&music, seed)["lead"]
            .iter()
            .filter(|note| note.start < 16)
            .map(|note| (note.start, note.pitch))
            .collect()
    };
    assert_eq!(opening(Mood::Calm, "homeward", 1), opening(Mood::Combat, "homeward", 2));
    assert_ne!(opening(Mood::Calm, "homeward", 1), opening(Mood::Calm, "outward", 1));
    assert_eq!(opening(Mood::Sad, "D4 q., E4 e, - q, B4 q", 3), [(0, 74), (6, 76), (12, 83)]);
    for bad in ["D4 q, X4 q", "C4 wwe", "- q", "C4 1/3", "C9 s, C0 s"] {
        assert_eq!(Music::default().motif(bad).check().unwrap_err().key(), "motif");
    }
}

#[test]
fn any_key_length_and_sting_composes_without_a_warning() {
    let modes = ["major", "minor", "lydian", "mixolydian", "locrian", "minor pentatonic"];
    for seed in 0..72 {
        let key = format!("{} {}", ["C", "F", "Ab", "E"][seed / 6 % 4], modes[seed % 6]);
        let music = Music::new(Mood::ALL[seed % 7])
            .key(key.parse().unwrap())
            .seconds(1.0 + 3.0 * seed as f64);
        let music = music
            .looping(seed % 5 > 1)
            .motif(["", "", "C9 s, D7 s", "- w, G4 w"][seed / 3 % 4])
            .meter(Meter::default());
        let music =
            Sting::ALL.get(seed % 11).into_iter().fold(music, |music, &sting| music.sting(sting));
        let warnings = music.compose(Seed::from(seed)).unwrap().check().unwrap();
        assert!(warnings.is_empty(), "{seed}: {warnings:?}");
    }
}

#[test]
fn every_mood_and_style_is_stereo_at_minus_18_and_loops() {
    for (seed, &mood) in (0usize..14).zip(Mood::ALL.iter().cycle()) {
        let music =
            Music::new(mood).style(MusicStyle::ALL[seed % 4]).seconds(25.0).sample_rate(22_050);
        let sound = music.render(Seed::from(seed)).unwrap();
        assert!(
            sound.channels() == 2 && (loudness(&sound) + 18.0).abs() < 0.5,
            "{mood}: {:?}",
            sound.warnings()
        );
        let twice = side(&pull(&mut sound.source(), sound.samples().len() + 200), 0);
        let (inside, seam) = twice.split_at(twice.len() - 102);
        assert!(sharpest_kink(&seam[..4]) < sharpest_kink(inside), "{mood}");
    }
}

#[test]
fn stems_add_up_to_the_mix_and_intensity_switches_them_on_the_bar() {
    let song = Music::new(Mood::Combat)
        .tempo(120.0)
        .seconds(8.0)
        .sample_rate(8000)
        .loudness(-30.0)
        .compose(SEED)
        .unwrap();
    let mix = song.source(SEED).unwrap();
    let sum = |layers: &[&str]| {
        let stems =
            layers.iter().map(|layer| pull(&mut song.stem(layer, &mix, SEED).unwrap(), 128_000));
        stems.reduce(|sum, stem| sum.iter().zip(stem).map(|(a, b)| a + b).collect()).unwrap()
    };
    let whole = pull(&mut mix.clone(), 128_000);
    assert!(
        residual(&whole, &sum(&["lead", "harmony", "arpeggio", "bass", "drums", "drone"])) < -110.0
    );

    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let mut heard = vec![0.0; 128_000];
    mixer.play(mix.clone()).unwrap();
    renderer.fill(&mut heard[..8000]);
    mixer.set_music_intensity(0.3).unwrap();
    renderer.fill(&mut heard[8000..]);
    assert!(heard[200..31_000] == whole[200..31_000], "nothing changes before the bar line");
    assert!(residual(&sum(&["harmony", "bass"])[96_000..], &heard[96_000..]) < -60.0);
}

#[test]
fn endless_music_goes_on_with_new_pieces_and_keeps_the_beat() {
    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let _composing =
        Music::new(Mood::Playful).tempo(120.0).seconds(8.0).play_endless(&mixer, SEED).unwrap();
    let mut pieces: Vec<Vec<f32>> = Vec::new();
    for _ in 0..3 {
        // Rendering here is far faster than real time, so wait for the composer.
        let mut piece = vec![0.0; 128_000];
        renderer.fill(&mut piece[..16_000]);
        assert!((mixer.beat().unwrap() - 2.0).abs() < 0.05);
        std::thread::sleep(std::time::Duration::from_secs(3));
        renderer.fill(&mut piece[16_000..]);
        assert!(
            power(&piece) > 1e-3 && pieces.iter().all(|earlier| residual(earlier, &piece) > -15.0)
        );
        pieces.push(piece);
    }
}
