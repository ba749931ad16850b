use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seedkiln_audio::{Cry, Emotion, Speech, SpeechType};
use seedkiln_core::Seed;

use crate::measure::*;

fn seeds(count: u64) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| Seed::from("speech").nth(number))
}

/// The shortest period that repeats nearly as well as any, from 40 to 1,400 Hz.
fn pitch(samples: &[f32]) -> f64 {
    let likeness = |lag: usize| {
        let (early, late) = (&samples[..samples.len() - lag], &samples[lag..]);
        let product: f32 = early.iter().zip(late).map(|(a, b)| a * b).sum();
        f64::from(product) / early.len() as f64 / (power(early) * power(late)).sqrt()
    };
    let lags = Vec::from_iter((32..1100.min(samples.len() / 2)).map(|lag| (lag, likeness(lag))));
    let best = lags.iter().map(|lag| lag.1).fold(0.0, f64::max);
    let is_period = |three: &&[(usize, f64)]| {
        three[1].1 > 0.9 * best && three[1].1 >= three[0].1.max(three[2].1)
    };
    RATE / lags.windows(3).find(is_period).unwrap()[1].0 as f64
}

/// The part of a syllable between two shares of its length.
fn part(speech: &Speech, seed: Seed, syllable: usize, [from, to]: [f64; 2]) -> Vec<f32> {
    let it = &speech.syllables(seed).unwrap()[syllable];
    let sound = speech.render(seed).unwrap();
    between(sound.samples(), it.start + from * it.seconds, it.start + to * it.seconds).to_vec()
}

fn pieces(text: &str) -> Vec<String> {
    let cut =
        |range: std::ops::Range<usize>| text.chars().take(range.end).skip(range.start).collect();
    Speech::new(text).syllables(SEED).unwrap().into_iter().map(|it| cut(it.characters)).collect()
}

#[test]
fn syllables_follow_the_text() {
    assert_eq!(
        pieces("“Welcome back, traveller!”"),
        ["“Wel", "come ", "back, ", "tra", "vel", "ler!”"]
    );
    assert_eq!(pieces("Привет"), ["При", "вет"]);
    assert_eq!(pieces("你好。42"), ["你", "好。", "4", "2"]);
    assert_eq!(pieces("hmm..."), ["hmm..."]);
    let gap = |text: &str| {
        let all = Speech::new(text).syllables(SEED).unwrap();
        all[1].start - all[0].seconds
    };
    assert!(
        [gap("nana"), gap("na na"), gap("na, na"), gap("na. na"), gap("na… na")]
            .is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn a_question_rises_and_a_statement_falls() {
    for (seed, &emotion) in seeds(6).zip(Emotion::ALL) {
        for kind in [SpeechType::High, SpeechType::Child] {
            let change = |text: &str| {
                let speech = Speech::new(text).kind(kind).emotion(emotion);
                pitch(&part(&speech, seed, 1, [0.7, 0.85]))
                    / pitch(&part(&speech, seed, 1, [0.25, 0.4]))
            };
            assert!(change("a man?") > 1.1 && change("a man.") < 0.99, "{kind} {emotion}");
        }
    }
}

#[test]
fn vowels_have_their_formants() {
    for seed in seeds(4) {
        let front = |text: &str| {
            let vowel = part(&Speech::new(text).kind(SpeechType::Low), seed, 0, [0.3, 0.8]);
            let bins = windowed_spectrum(&vowel);
            let bin = |hz: f64| (hz * vowel.len() as f64 / RATE) as usize;
            let band = |from, to| bins[bin(from)..bin(to)].iter().sum::<f64>();
            decibels(band(1900.0, 2700.0) / band(650.0, 1400.0))
        };
        assert!(front("me") > front("ma") + 6.0 && front("mi") > front("mo") + 10.0);
    }
}

#[test]
fn a_speaker_keeps_their_voice_and_seeds_and_types_differ() {
    let hz = |speech: Speech, seed| pitch(&part(&speech, seed, 0, [0.3, 0.7]));
    let semitones = |a: f64, b: f64| 12.0 * libm::log2(a / b);
    let mut voices = BTreeSet::new();
    for seed in seeds(12) {
        let say = |text: &str, kind| hz(Speech::new(text).kind(kind), seed);
        let high = say("mama mia", SpeechType::High);
        assert!(semitones(high, say("lemon tree", SpeechType::High)).abs() < 4.5);
        assert!(
            say("mama mia", SpeechType::Low) < high && high < say("mama mia", SpeechType::Child)
        );
        voices.insert(semitones(high, 100.0).round() as i32);
    }
    assert!(voices.len() >= 5, "{voices:?}");
    let named =
        |name: &str, seed: u64| Speech::new("Hi").speaker(name).render(seed.into()).unwrap();
    assert!(named("Ada", 1) == named("ada", 2) && named("Ada", 1) != named("Bob", 1));
}

#[test]
fn every_voice_is_level_and_clean_in_lines_cries_and_banks() {
    for (seed, &kind) in seeds(6).zip(SpeechType::ALL) {
        let cries = Cry::ALL.iter().map(|&cry| Speech::default().cry(cry));
        for speech in cries.chain([Speech::new("Is this the way?"), Speech::default()]) {
            let sound = speech.clone().kind(kind).render(seed).unwrap();
            let samples = sound.samples();
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            assert!((0.05..=1.0).contains(&peak(samples)), "{speech:?}");
            assert!(peak(between(samples, 0.0, 0.05)) > 0.01, "{speech:?} starts late");
        }
    }
    let (bank, sound) =
        (Speech::default().syllables(SEED).unwrap(), Speech::default().render(SEED).unwrap());
    assert_eq!(bank.len(), 20);
    for pair in bank.windows(2) {
        let gap = between(
            sound.samples(),
            pair[0].start + pair[0].seconds + 0.001,
            pair[1].start - 0.001,
        );
        assert!(gap.len() > 2000 && peak(gap) == 0.0);
    }
}

#[test]
fn too_long_a_text_and_a_text_with_a_cry_are_refused() {
    assert!(Speech::new("é".repeat(1000)).check().is_ok());
    let error = Speech::new("a".repeat(1001)).check().unwrap_err();
    assert!(error.key() == "text" && error.to_string().contains("1001"));
    assert!(Speech::new("Ow").cry(Cry::Hurt).check().is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_sounds_and_is_covered(text in "\\PC{0,6}[^\\s]\\PC{0,6}|[a-z '.?\u{301}]{0,9}['!e]") {
        prop_assert_eq!(pieces(&text).concat(), &text[..]);
        let sound = Speech::new(text).sample_rate(8000).render(SEED).unwrap();
        prop_assert!((0.02..=1.0).contains(&peak(sound.samples())));
    }
}
