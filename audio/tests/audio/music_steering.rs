//! The keys that steer the composer, and the length of stings.

use std::collections::BTreeSet;

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::piano_roll::{Note, classes_at, parts};

#[test]
fn the_band_changes_and_the_tune_stays() {
    for (seed, &style) in (0..).zip(MusicStyle::ALL) {
        let music = Music::new(Mood::Heroic).style(style).lead(Instrument::Flute);
        let tune = |music: &Music| {
            Vec::from_iter(
                parts(music, seed)["lead"].iter().map(|note| (note.start, note.pitch % 12)),
            )
        };
        let (quiet, loud) = (music.clone().energy(0.0), music.clone().energy(1.0));
        for other in [&quiet, &loud, &music.clone().lead(Instrument::Brass)] {
            assert_eq!(tune(other), tune(&music), "{style}");
        }
        let notes = |music| parts(music, seed).values().map(Vec::len).sum::<usize>();
        assert!(notes(&loud) > notes(&quiet), "{style}");

        let (mut with, mut without) = (parts(&music, seed), parts(&music.drums(false), seed));
        assert!(without["drums"].is_empty() && !without.contains_key("drums 2"), "{style}");
        [&mut with, &mut without]
            .into_iter()
            .for_each(|parts| parts.retain(|name, _| !name.starts_with("drums")));
        assert_eq!(with, without, "{style}");
    }
    assert_eq!(Music::default().lead(Instrument::Drums).check().unwrap_err().key(), "lead");
}

#[test]
fn given_chords_are_played_under_a_tune_that_fits_them() {
    let chords = [[9, 0, 4], [5, 9, 0], [0, 4, 7], [7, 11, 2]].map(BTreeSet::from);
    for (seed, text) in
        (0..).zip(["Am F C G", "am, f, c, g", "| Am | F | C | G |", "Am - F - C - G"])
    {
        // A key that the chords do not fit gives way to them.
        let music = Music::default().key("F# major".parse().unwrap()).chords(text);
        let parts = parts(&music.lead(Instrument::Flute), seed);
        for bar in 0..32 {
            assert_eq!(classes_at(&parts["harmony"], 16 * bar), chords[bar as usize % 4], "{text}");
            assert!(
                classes_at(&parts["lead"], 16 * bar).is_subset(&chords[bar as usize % 4]),
                "{text}"
            );
        }
        let is_white = |note: &Note| [0, 2, 4, 5, 7, 9, 11].contains(&(note.pitch % 12));
        assert!(parts["lead"].iter().all(is_white), "{text}");
    }
    let parts = parts(&Music::default().chords("C/E | Dm7 G7"), 0);
    assert_eq!(classes_at(&parts["bass"], 0), [4].into());
    assert_eq!(classes_at(&parts["harmony"], 24), [7, 11, 2, 5].into());
}

#[test]
fn any_chords_compose_or_are_refused_by_name() {
    for bad in ["Am H", "C D E | F", "Cwhat", "C/", "/", "C4+E4", "I IV V", &"C ".repeat(65)] {
        assert_eq!(Music::default().chords(bad).check().unwrap_err().key(), "chords", "{bad}");
    }
    let symbols = ["C5", "F#dim", "Bbaug", "Esus2", "A7sus4", "Dbm9", "G6", "Bm7b5/F", "Ebadd9"];
    for seed in 0..40 {
        let mut random = Seed::from(seed).random();
        let chords = Vec::from_iter((0..=seed % 7).map(|_| *random.pick(&symbols).unwrap()));
        let music = Music::new(Mood::ALL[seed % Mood::ALL.len()])
            .style(MusicStyle::ALL[seed % MusicStyle::ALL.len()]);
        let music = music.chords(chords.join(" ")).looping(seed % 3 > 0).seconds(50.0);
        assert_eq!(music.check().unwrap(), [], "{chords:?}");
    }
}

#[test]
fn a_sting_fits_its_seconds_with_its_tail() {
    for &sting in Sting::ALL {
        for (&style, seconds) in
            MusicStyle::ALL.iter().zip([2.0, 2.0, 3.5, 8.0].iter().cycle().skip(sting as usize))
        {
            let music = Music::default().sting(sting).style(style).seconds(*seconds);
            let (warnings, samples) = music.check_and_count().unwrap();
            let lasts = samples as f64 / (2.0 * 44_100.0);
            assert!(
                warnings.is_empty() && (1.5..=*seconds).contains(&lasts),
                "{sting} {style}: {lasts}"
            );
        }
    }
    let item =
        Music::default().sting(Sting::Item).sample_rate(16_000).render(Seed::default()).unwrap();
    let end = &item.samples()[item.samples().len() - 64..];
    assert!(item.samples().len() <= 64_000 && end.iter().all(|sample| sample.abs() < 0.003));

    let ringing = Music::default().sting(Sting::Victory).seconds(2.0).reverb(1.0);
    assert_eq!(ringing.check().unwrap()[0].key(), "seconds");
}
