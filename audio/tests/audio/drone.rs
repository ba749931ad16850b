use std::collections::BTreeSet;
use std::f64::consts::TAU;

use seedkiln_audio::{Drone, DronePreset};
use seedkiln_core::Seed;

use crate::measure::*;

fn opening() -> Drone {
    Drone::new().preset(DronePreset::Opening)
}

/// The opening's six sines, with each phase worked out exactly in whole numbers.
fn exact_opening(frames: std::ops::Range<u64>, rate: u64) -> Vec<f32> {
    let sine = |centihertz: u64, frame: u64| {
        libm::sin(TAU * (centihertz * frame % (100 * rate)) as f64 / (100 * rate) as f64)
    };
    let sum = |frame| {
        [33000, 33020, 44000, 44033, 58700, 58725].map(|f| sine(f, frame)).iter().sum::<f64>()
    };
    frames.map(|frame| (0.05 * sum(frame)) as f32).collect()
}

/// The MIDI pitch and beat rate of each pair of a generated loop.
fn pairs_of(drone: &Drone, seed: u32) -> Vec<(i32, f64)> {
    let partials = partials(&drone.clone().sample_rate(8000).render(Seed::from(seed)).unwrap());
    assert_eq!(partials.len() % 2, 0);
    let pitch = |hz: f64| 69.0 + 12.0 * libm::log2(hz / 440.0);
    let pairs =
        partials.chunks(2).map(|pair| (pitch((pair[0] + pair[1]) / 2.0), pair[1] - pair[0]));
    pairs
        .map(|(pitch, beat)| {
            assert!((pitch - pitch.round()).abs() < 0.02, "{pitch} is out of tune");
            (pitch.round() as i32, beat)
        })
        .collect()
}

#[test]
fn written_pairs_are_exact_sines_even_after_an_hour() {
    let drone = opening().looping(false).seconds(3600.0).sample_rate(48_000);
    let mut source = drone.source(SEED).unwrap();
    assert!(residual(&exact_opening(0..48_000, 48_000), &pull(&mut source, 48_000)) < -120.0);
    (1..3599).for_each(|_| drop(pull(&mut source, 48_000)));
    let last_second = exact_opening(3599 * 48_000..3600 * 48_000, 48_000);
    assert!(residual(&last_second, &pull(&mut source, 48_000)) < -120.0);
    assert!(source.is_finished());
}

#[test]
fn a_loop_rounds_to_whole_cycles_and_repeats() {
    let sound = opening().render(SEED).unwrap();
    assert_eq!(partials(&sound), [330.0, 330.2, 440.0, 440.35, 587.0, 587.25]);
    assert_eq!(sound.loop_frames(), Some(0..882_000));
    let twice = pull(&mut opening().source(SEED).unwrap(), 2 * 882_000);
    assert!(residual(sound.samples(), &twice[882_000..]) < -120.0);
}

#[test]
fn a_short_loop_keeps_each_pair_apart_and_says_so() {
    let drone = Drone::new().pairs([[100.0, 100.1], [200.0, 199.9], [1.0, 1.1], [3999.9, 3999.8]]);
    let sound = drone.seconds(1.0).sample_rate(8000).render(SEED).unwrap();
    assert_eq!(partials(&sound), [1.0, 2.0, 100.0, 101.0, 199.0, 200.0, 3998.0, 3999.0]);
    assert_eq!(sound.warnings()[0].key(), "seconds");
    assert!(opening().check().unwrap().is_empty());
}

#[test]
fn generated_pairs_stay_in_key_and_beat_within_the_range() {
    let drone = Drone::new().key("D dorian".parse().unwrap()).beat_rates([0.2, 0.9]);
    let mut voicings = BTreeSet::new();
    for seed in 0..40 {
        let pairs = pairs_of(&drone, seed);
        assert_eq!(pairs[0].0 % 12, 2, "the tonic is the bass");
        assert!(pairs.len() >= 4 && pairs.windows(2).all(|two| two[1].0 - two[0].0 >= 3));
        for &(pitch, beat) in &pairs {
            assert!([0, 2, 4, 5, 7, 9, 11].contains(&(pitch % 12)), "{pairs:?}");
            assert!((0.2 - 1e-9..0.9 + 1e-9).contains(&beat), "{pairs:?}");
        }
        voicings.insert(pairs.iter().map(|pair| pair.0).collect::<Vec<_>>());
    }
    assert!(voicings.len() >= 10, "{voicings:?}");
}

#[test]
fn a_chord_gives_its_tones_and_written_notes_give_themselves() {
    let pitches = |chord: &str| -> Vec<i32> {
        pairs_of(&Drone::new().chord(chord.parse().unwrap()), 1).iter().map(|pair| pair.0).collect()
    };
    let classes = |chord| pitches(chord).iter().map(|pitch| pitch % 12).collect::<BTreeSet<_>>();
    assert_eq!(classes("Am7"), [9, 0, 4, 7].into());
    assert_eq!(classes("CM7"), [0, 4, 7, 11].into());
    assert_eq!(classes("Bb minor"), [10, 1, 5].into());
    assert_eq!(pitches("A2 E3 c#4"), [45, 52, 61]);
}

#[test]
fn keys_are_read_as_musicians_write_them() {
    let cases = [
        ("d_Dorian", "D dorian"),
        ("F#m", "F# minor"),
        ("bb", "Bb major"),
        ("B flat minor", "Bb minor"),
        ("E♭ Harmonic-Minor", "Eb harmonic minor"),
        ("a aeolian", "A minor"),
    ];
    for (text, key) in cases {
        assert_eq!(text.parse::<seedkiln_audio::Key>().unwrap().to_string(), key);
    }
    assert!("D dorain".parse::<seedkiln_audio::Key>().unwrap_err().help().contains("`dorian`"));
}

#[test]
fn a_generated_drone_starts_at_zero_and_a_one_shot_ends_there() {
    for seed in (0..20).map(Seed::from) {
        assert!(Drone::new().seconds(10.0).render(seed).unwrap().samples()[0].abs() < 1e-6);
        let once = Drone::new().seconds(3.0).looping(false).render(seed).unwrap();
        assert!(peak(&once.samples()[once.samples().len() - 100..]) < 1e-4);
        assert!(once.warnings().is_empty() && peak(once.samples()) > 0.05);
    }
}

#[test]
fn bad_settings_are_named() {
    let key = |drone: Drone| drone.check().unwrap_err().key();
    assert_eq!(key(Drone::new().seconds(f64::NAN)), "seconds");
    assert_eq!(key(Drone::new().pairs([[100.0, -1.0]])), "pairs[0][1]");
    assert_eq!(key(Drone::new().pairs([[1.0, 2.0], [100.0, 30_000.0]])), "pairs[1]");
    assert_eq!(key(opening().pairs([[1.0, 2.0]])), "preset");
    assert_eq!(key(Drone::new().beat_rates([2.0, 1.0])), "beat_rates");
    assert_eq!(key(Drone::new().sample_rate(0)), "sample_rate");
}
