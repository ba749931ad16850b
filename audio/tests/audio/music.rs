//! The composer, judged from its MIDI.

use std::collections::{BTreeMap, BTreeSet};

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::piano_roll::{Note, classes_at, parts};

/// Counts how often something holds.
#[derive(Default)]
struct Shares(BTreeMap<&'static str, (f64, f64)>);

impl Shares {
    fn add(&mut self, what: &'static str, amount: impl Into<f64>) {
        let (sum, count) = self.0.entry(what).or_default();
        (*sum, *count) = (*sum + amount.into(), *count + 1.0);
    }

    fn mean(&self, what: &str) -> f64 {
        self.0.get(what).map_or(f64::NAN, |(sum, count)| sum / count)
    }
}

/// Adds what one piece does to `shares`. Its tune is on one instrument.
fn judge(music: Music, seed: u32, shares: &mut Shares) {
    let (meter, bar) = [("4/4", 16), ("3/4", 12), ("6/8", 12)][seed as usize % 3];
    let music = music.meter(meter.parse().unwrap()).lead(Instrument::Flute);
    let (parts, what) = (parts(&music, seed), format!("{music:?}, seed {seed}"));
    let (lead, bass) = (&parts["lead"], &parts["bass"]);
    let band: Vec<Note> =
        ["harmony", "arpeggio", "bass"].iter().flat_map(|name| parts[*name].clone()).collect();

    for note in lead.iter().filter(|note| note.start % bar == 0) {
        let mut under = classes_at(&parts["harmony"], note.start);
        if under.len() >= 3 {
            shares.add("chord tones", under.contains(&(note.pitch % 12)));
        }
        under.extend(classes_at(bass, note.start));
        shares.add("no clash", !under.contains(&((note.pitch - 1) % 12)));
    }
    for note in &parts["arpeggio"] {
        let mut tune = lead.iter().filter(|sung| sung.sounds_at(note.start));
        shares.add("under the tune", tune.all(|sung| sung.pitch > note.pitch));
    }
    let phrases: Vec<&[Note]> =
        lead.chunk_by(|a, b| a.start / (4 * bar) == b.start / (4 * bar)).collect();
    for phrase in &phrases {
        let moves: Vec<i32> = phrase.windows(2).map(|two| two[1].pitch - two[0].pitch).collect();
        moves.iter().for_each(|size| shares.add("steps", (1..=2).contains(&size.abs())));
        for two in moves.windows(2).filter(|two| two[0].abs() >= 5) {
            shares.add("turns", two[0] * two[1] < 0);
        }
        let end = (phrase[0].start / (4 * bar) + 1) * 4 * bar;
        assert!(
            (end - bar..end).any(|step| classes_at(phrase, step).is_empty()),
            "no breath: {what}"
        );
    }
    for three in lead.windows(3).filter(|three| three[1].end == three[2].start) {
        let under = classes_at(&parts["harmony"], three[1].start);
        if under.len() >= 3 && !under.contains(&(three[1].pitch % 12)) {
            shares.add("dissonances resolve", (three[2].pitch - three[1].pitch).abs() <= 3);
        }
    }

    let opening = |phrase: &&[Note]| -> Vec<(u32, i32)> {
        let notes = phrase.iter().map(|note| (note.start % (4 * bar), note.pitch));
        notes.filter(|note| note.0 < 2 * bar).collect()
    };
    let openings: Vec<_> = phrases.iter().map(opening).collect();
    let motif = &openings[0];
    let is_kin = |other: &&Vec<(u32, i32)>| {
        2 * motif.iter().filter(|note| other.contains(note)).count() >= motif.len()
    };
    assert!(openings[2..].iter().any(|other| is_kin(&other)), "the motif never returns: {what}");
    shares.add("varied", openings.iter().filter(is_kin).any(|other| other != motif));
    let last_bar = bass[bass.len() - 1].start / bar * bar;
    let late = |first: u32| {
        (first + bar / 2..first + bar)
            .flat_map(|step| classes_at(&band, step))
            .collect::<BTreeSet<_>>()
    };
    let home = (0..bar / 2).flat_map(|step| classes_at(&band, step)).collect::<BTreeSet<_>>();
    shares.add("leads back", late(last_bar) != home);
}

#[test]
fn every_style_keeps_the_rules_in_every_mood_with_a_tune() {
    for &style in MusicStyle::ALL {
        let mut shares = Shares::default();
        let moods = Mood::ALL.iter().filter(|&&mood| mood != Mood::Horror);
        for (seed, &mood) in (100 * style as u32..).zip(moods) {
            judge(Music::new(mood).style(style), seed, &mut shares);
        }
        let floors = [
            ("chord tones", 0.95),
            ("no clash", 0.85),
            ("dissonances resolve", 0.9),
            ("steps", 0.5),
            ("turns", 0.8),
            ("under the tune", 0.97),
            ("varied", 0.8),
            ("leads back", 0.9),
        ];
        println!("{style}: {:.2?}", floors.map(|(what, _)| (what, shares.mean(what))));
        for (what, floor) in floors {
            // Power chords have too few notes to tell some of these by.
            let is_untold = style == MusicStyle::Rock && !shares.0.contains_key(what);
            assert!(is_untold || shares.mean(what) >= floor, "{style}, {what}: {:?}", shares.0);
        }
    }
}

#[test]
fn a_pentatonic_key_borrows_nothing() {
    for (seed, &style) in (0..).zip(MusicStyle::ALL) {
        let music = Music::new(Mood::Heroic).style(style).key("F# pentatonic".parse().unwrap());
        for (name, notes) in parts(&music, seed).iter().filter(|(name, _)| *name != "drums") {
            let is_in_key = |note: &Note| [1, 3, 6, 8, 10].contains(&(note.pitch % 12));
            assert!(notes.iter().all(is_in_key), "{style}, {name}");
        }
    }
}

#[test]
fn combat_is_far_busier_than_calm() {
    let notes = |mood, seed| {
        parts(&Music::new(mood).seconds(60.0), seed).values().map(Vec::len).sum::<usize>()
    };
    assert!((0..10).all(|seed| notes(Mood::Combat, seed) > 2 * notes(Mood::Calm, seed)));
}

#[test]
fn pieces_share_a_motif_and_a_written_one_is_kept() {
    let opening = |mood, motif: &str, seed| -> Vec<(u32, i32)> {
        let music =
            Music::new(mood).key("D dorian".parse().unwrap()).meter(Meter::default()).motif(motif);
        parts(&music.lead(Instrument::Flute), seed)["lead"]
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
            let lead = &parts(
                &music.motif(&*word).lead(Instrument::Flute).seconds(1.0),
                number + bar,
            )["lead"];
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
        let music = Music::new(Mood::ALL[seed % Mood::ALL.len()])
            .style(MusicStyle::ALL[seed % MusicStyle::ALL.len()])
            .key(key.parse().unwrap())
            .seconds(2.0 + 2.0 * seed as f64);
        let music = music
            .looping(seed % 5 > 1)
            .motif(["", "", "C9 s, D7 s", "- w, G4 w"][seed / 3 % 4])
            .meter(Meter::default());
        let music =
            Sting::ALL.get(seed % 17).into_iter().fold(music, |music, &sting| music.sting(sting));
        let warnings = music.compose(Seed::from(seed)).unwrap().check().unwrap();
        assert!(warnings.is_empty(), "{seed}: {warnings:?}");
    }
}
