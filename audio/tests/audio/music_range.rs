//! How far pieces differ between seeds, and what makes each style itself.

use std::collections::BTreeSet;

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::piano_roll::{Note, classes_at, parts};

const BAR: u32 = 16;

fn in_bar(notes: &[Note], bar: u32) -> impl Iterator<Item = &Note> {
    notes.iter().filter(move |note| note.start / BAR == bar)
}

/// The steps of the bar that the notes most often start on together.
fn usual_rhythm(notes: &[Note]) -> Vec<u32> {
    let bars = notes.chunk_by(|a, b| a.start / BAR == b.start / BAR);
    let rhythms: Vec<Vec<u32>> =
        bars.map(|bar| bar.iter().map(|note| note.start % BAR).collect()).collect();
    let count = |rhythm: &&Vec<u32>| rhythms.iter().filter(|other| other == rhythm).count();
    rhythms.iter().max_by_key(count).cloned().unwrap_or_default()
}

fn in_c(mood: Mood, style: MusicStyle) -> Music {
    Music::new(mood).style(style).key("C major".parse().unwrap()).meter(Meter::default())
}

#[test]
fn twenty_seeds_of_a_mood_are_twenty_pieces() {
    for mood in [Mood::Calm, Mood::Combat, Mood::Heroic, Mood::Playful, Mood::Cozy, Mood::Boss] {
        let music = Music::new(mood).meter(Meter::default()).key("A minor".parse().unwrap());
        let mut kinds: [BTreeSet<String>; 6] = Default::default();
        for seed in 0..20 {
            let parts = parts(&music, seed);
            let roots = (0..8).map(|bar| classes_at(&parts["bass"], bar * BAR));
            let plays =
                |notes: &Vec<Note>| [2, 10, 18, 26].map(|bar| in_bar(notes, bar).count() > 0);
            let kicks =
                parts["drums"].iter().copied().filter(|hit| matches!(hit.pitch, 36..=39 | 64));
            let song = format!("{:?}", music.compose(Seed::from(seed)).unwrap());
            let band = song.split("instrument: ").skip(1).map(|rest| rest.split(',').next());
            let traits = [
                format!("{:?}", parts["lead"]),
                format!("{:?}", Vec::from_iter(roots)),
                format!("{:?}", Vec::from_iter(parts.values().map(plays))),
                format!("{:?}", usual_rhythm(&parts["bass"])),
                format!("{:?}", usual_rhythm(&Vec::from_iter(kicks))),
                format!("{:?}", BTreeSet::from_iter(band)),
            ];
            for (seen, kind) in kinds.iter_mut().zip(traits) {
                seen.insert(kind);
            }
        }
        let counts = kinds.map(|seen| seen.len());
        // Tunes, progressions, plans of entries, bass rhythms, grooves and bands.
        let least = [20, 8, 8, 6, 6, 8];
        assert!(
            counts.iter().zip(least).all(|(&count, least)| count >= least),
            "{mood}: {counts:?}"
        );
    }
}

#[test]
fn a_dominant_seventh_from_outside_the_key_resolves() {
    let mut found = 0;
    for seed in 0..30 {
        // A short piece stays in its key, and this style holds its chords.
        let music = in_c(Mood::Sad, MusicStyle::Lofi).tempo(80.0).seconds(72.0);
        let harmony = &parts(&music, seed)["harmony"];
        let mut chords: Vec<_> =
            harmony.iter().map(|note| classes_at(harmony, note.start)).collect();
        chords.dedup();
        for pair in chords.windows(2) {
            let dominant =
                |root: &i32| pair[0] == BTreeSet::from([0, 4, 7, 10].map(|up| (root + up) % 12));
            if let Some(root) = [0, 2, 4, 9, 11].into_iter().find(dominant) {
                found += 1;
                assert!(
                    [5, 0].iter().all(|up| pair[1].contains(&((root + up) % 12))),
                    "{seed}: {pair:?}"
                );
            }
        }
    }
    assert!(found >= 10, "{found}");
}

#[test]
fn jazz_walks_and_swings_on_the_ride() {
    for seed in 0..5 {
        let music = in_c(Mood::Happy, MusicStyle::Jazz);
        let (parts, song) = (parts(&music, seed), music.compose(Seed::from(seed)).unwrap());
        assert_eq!(song, song.clone().swing(1.0));
        let rhythm = usual_rhythm(&parts["bass"]);
        assert!([0, 4, 8, 12].iter().all(|beat| rhythm.contains(beat)), "{rhythm:?}");
        let moves = parts["bass"].windows(2).filter(|two| two[0].pitch != two[1].pitch).count();
        assert!(4 * moves > 3 * parts["bass"].len(), "{seed}");
        let rides = parts["drums"].iter().filter(|hit| hit.pitch == 51).count();
        assert!(3 * rides > parts["drums"].len(), "{seed}");
        let harmony = &parts["harmony"];
        let sevenths = harmony.iter().filter(|note| classes_at(harmony, note.start).len() == 4);
        assert!(2 * sevenths.count() > harmony.len(), "{seed}");
    }
}

#[test]
fn rock_doubles_its_bass_riff_in_power_chords() {
    for seed in 0..5 {
        let parts = parts(&Music::new(Mood::Boss), seed);
        let chords: Vec<&[Note]> = parts["harmony"].chunk_by(|a, b| a.start == b.start).collect();
        assert_eq!(chords.len(), parts["bass"].len());
        for (chord, bass) in chords.iter().zip(&parts["bass"]) {
            assert!(chord.len() == 2 && matches!((chord[1].pitch - chord[0].pitch).abs(), 7 | 12));
            assert!(chord[0].start == bass.start && (chord[0].pitch - bass.pitch) % 12 == 0);
        }
    }
}

#[test]
fn a_piano_and_a_music_box_have_no_drums_and_only_the_piano_goes_low() {
    for (style, lowest) in [(MusicStyle::Piano, 33..48), (MusicStyle::MusicBox, 46..60)] {
        let parts = parts(&in_c(Mood::Heroic, style), 1);
        let low = parts.values().flatten().map(|note| note.pitch).min().unwrap();
        assert!(parts["drums"].is_empty() && lowest.contains(&low), "{style}: {low}");
    }
}

#[test]
fn horror_is_clusters_and_silence_in_any_style() {
    for (seed, &style) in (0..).zip(MusicStyle::ALL) {
        let parts = parts(&Music::new(Mood::Horror).style(style).meter(Meter::default()), seed);
        let mut chords = parts["harmony"].chunk_by(|a, b| a.start == b.start);
        assert!(chords.all(|chord| chord[1].pitch - chord[0].pitch == 1), "{style}");
        let count = |names: &[&str], bar| {
            names
                .iter()
                .filter_map(|name| parts.get(*name))
                .flat_map(|notes| in_bar(notes, bar))
                .count()
        };
        let silent = (0..32).filter(|&bar| count(&["lead", "harmony", "bass", "drums"], bar) == 0);
        let sung = (0..32).filter(|&bar| count(&["lead", "lead 2"], bar) > 0);
        assert!(silent.count() >= 3 && sung.count() <= 14, "{style}");
    }
}

#[test]
fn horror_falls_silent_in_other_bars_for_other_seeds() {
    let silent_bars = |seed| {
        let parts = parts(&Music::new(Mood::Horror).meter(Meter::default()), seed);
        Vec::from_iter((0..8).filter(|&bar| in_bar(&parts["bass"], bar).count() == 0))
    };
    let kinds = BTreeSet::from_iter((0..20).map(silent_bars));
    assert!(kinds.len() >= 5, "{kinds:?}");
}

#[test]
fn a_pad_holds_two_notes_behind_a_band_but_not_a_piano() {
    for seed in 0..10 {
        let music = Music::new(Mood::Calm).style(MusicStyle::Ambient);
        let parts = parts(&music, seed);
        for held in parts["harmony 2"].chunk_by(|a, b| a.start == b.start) {
            assert!(held.len() == 2 && held[0].end - held[0].start >= 8, "{seed}: {held:?}");
        }
    }
    assert!(!parts(&Music::default().style(MusicStyle::Piano), 0).contains_key("harmony 2"));
}
