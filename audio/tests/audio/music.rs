//! The composer, judged from its MIDI.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::piano_roll::{Note, parts};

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
        let motif = opening(phrases[0]);
        let is_variant = |other: &Vec<(u32, i32)>| {
            let shared = motif.iter().filter(|note| other.contains(note)).count();
            *other != motif && other[0] == motif[0] && 2 * shared >= motif.len()
        };
        let variants: BTreeSet<_> =
            phrases.iter().map(|phrase| opening(phrase)).filter(is_variant).collect();
        let last_pitch = |notes: &[(u32, i32)]| notes[notes.len() - 1].1;
        shares.add("varied", !variants.is_empty());
        shares.add("varied twice", variants.len() >= 2);
        shares.add("ornamented", variants.iter().any(|other| other.len() > motif.len()));
        shares
            .add("new tail", variants.iter().any(|other| last_pitch(other) != last_pitch(&motif)));
        let pitches: Vec<i32> = lead.iter().map(|note| note.pitch).collect();
        let (low, high) = (*pitches.iter().min().unwrap(), *pitches.iter().max().unwrap());
        assert!((7..=24).contains(&(high - low)), "{what}");
        shares.add("one peak", pitches.iter().filter(|&&pitch| pitch == high).count() == 1);
        assert!(
            tunes.insert(pitches.windows(2).map(|two| two[1] - two[0]).collect::<Vec<_>>()),
            "{what}"
        );

        for note in &parts["arpeggio"] {
            let mut tune = lead.iter().filter(|sung| sung.start / bar == note.start / bar);
            shares.add("under the tune", tune.all(|sung| sung.pitch > note.pitch));
            shares.add("unmasked", !chord_at(note.start).contains(&note.pitch));
        }
        let is_at_phrase_end = |note: &Note| note.start % (4 * bar) > 3 * bar + bar / 2;
        assert!(!parts["arpeggio"].iter().any(is_at_phrase_end), "{what} never lets up");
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
    let floors = [
        ("chord tones", 0.97),
        ("steps", 0.6),
        ("turns", 0.9),
        ("one peak", 0.95),
        ("varied", 1.0),
        ("varied twice", 0.8),
        ("ornamented", 0.75),
        ("new tail", 0.9),
        ("under the tune", 0.99),
        ("unmasked", 0.5),
    ];
    println!("{mood}: {:.3?}", floors.map(|(what, _)| (what, shares.mean(what))));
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
fn a_word_gives_one_contour_in_every_meter_mood_and_mode() {
    let pieces = [
        (Mood::Calm, "C major", [0, 2, 4, 5, 7, 9, 11], "4/4", 16),
        (Mood::Heroic, "C mixolydian", [0, 2, 4, 5, 7, 9, 10], "6/8", 12),
        (Mood::Sad, "C minor", [0, 2, 3, 5, 7, 8, 10], "3/4", 12),
        (Mood::Combat, "C phrygian", [0, 1, 3, 5, 7, 8, 10], "4/4", 16),
    ];
    let (mut whole_matches, mut contours) = (0, BTreeSet::new());
    for number in 0..100 {
        let word = format!("word-{number}");
        let openings = pieces.map(|(mood, key, scale, meter, bar)| {
            let music = Music::new(mood).key(key.parse().unwrap()).meter(meter.parse().unwrap());
            let lead = &parts(&music.motif(&*word).seconds(1.0), number + bar)["lead"];
            let degree = |note: &Note| {
                7 * (note.pitch / 12) + scale.binary_search(&(note.pitch % 12)).unwrap() as i32
            };
            [0, 1].map(|at| -> Vec<i32> {
                lead.iter().filter(|note| note.start / bar == at).map(degree).collect()
            })
        });
        let [first, others @ ..] = &openings;
        assert!(first[0].len() >= 4, "{word}");
        assert!(others.iter().all(|other| other[0] == first[0]), "{word}: {openings:?}");
        whole_matches += usize::from(others.iter().all(|other| other == first));
        contours.insert(first.concat());
    }
    assert!(whole_matches >= 95 && contours.len() >= 90, "{whole_matches}, {}", contours.len());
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
