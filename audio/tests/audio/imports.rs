use proptest::prelude::*;
use seedkiln_audio::Sfx;
use seedkiln_core::Seed;

use crate::measure::*;

const JUDGES: &str = include_str!("data/imports.tsv");

pub fn zzfx(text: &str) -> Sfx {
    Sfx::default().zzfx(text)
}

pub fn sfxr(text: &str) -> Sfx {
    Sfx::default().sfxr(text)
}

#[test]
fn the_original_programs_samples_and_lengths_are_matched() {
    for row in JUDGES.lines().skip(1) {
        let [key, text, frames, samples] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let sound = if key == "zzfx" { zzfx(text) } else { sfxr(text) }.render(SEED).unwrap();
        assert_eq!(sound.frames().to_string(), frames, "{text}");
        let expected: Vec<f32> = samples.split(' ').map(|sample| sample.parse().unwrap()).collect();
        let ours: Vec<f32> =
            (0..24).map(|at| sound.samples()[(2 * at + 1) * sound.samples().len() / 48]).collect();
        let limit = if key == "zzfx" { -80.0 } else { -60.0 };
        assert!(residual(&expected, &ours) < limit, "{text}: {} dB", residual(&expected, &ours));
    }
}

#[test]
fn what_people_paste_is_read() {
    let expected = zzfx("[1,0,440,0,0.1]").render(SEED).unwrap();
    let pasted = [
        ",0,440,,.1",
        "zzfx(...[,0,440,,.1]); // Pickup [2], (loud)",
        " zzfx(1, null, 4.4e2, undefined, +.1,)\r\n",
        "const coin = [,0,/* Hz */440,,.1];",
        "new ZZFXSound([,0,440,,.1])",
    ];
    for text in pasted {
        assert_eq!(zzfx(text).render(SEED).unwrap(), expected, "{text}");
    }
    let share = JUDGES.lines().last().unwrap().split('\t').nth(1).unwrap();
    for text in [format!("#{share}"), format!(" https://sfxr.me/#{share}\n")] {
        assert_eq!(sfxr(&text).render(SEED).unwrap(), sfxr(share).render(SEED).unwrap());
    }
}

#[test]
fn randomness_comes_from_the_seed_and_pitch_survives_resampling() {
    let pitch = |sfx: Sfx, seed: u32| {
        let sound = sfx.render(Seed::from(seed)).unwrap();
        sine_hz(sound.samples(), sound.sample_rate().into())
    };
    let drawn: Vec<f64> = (0..20).map(|seed| pitch(zzfx("[1,.1,400,,.3,0]"), seed)).collect();
    assert!(
        drawn.iter().all(|hz| (360.0..440.0).contains(hz))
            && drawn.iter().any(|hz| (hz - drawn[0]).abs() > 20.0)
    );
    assert_eq!(drawn[3], pitch(zzfx("[1,.1,400,,.3,0]"), 3));
    assert!(
        (pitch(zzfx("[1,0,400,.05,.3,0]").pitch(12.0).sample_rate(8000), 0) - 800.0).abs() < 3.0
    );
}

#[test]
fn what_would_blow_up_is_an_error_that_names_the_parameter() {
    let cases = [
        (zzfx("[0,,,,,,,,,,,,,,,,.1]"), "volume"),
        (zzfx("[,,,,,,,-1]"), "shapeCurve"),
        (zzfx("[,,,,,,,,,,,,,,,,,,,,-12000]"), "filter"),
        (zzfx("[,0,2000,,9,,,,,,,,,,,,.0003741,,,,-1000]"), "filter"),
        (zzfx("[,,,1e9]"), "attack"),
        (zzfx("[,,NaN]"), "frequency"),
        (zzfx("[,,440Hz]"), "frequency"),
        (zzfx("zzfx(...[1]); zzfx(...[2])"), "not one"),
        (zzfx("[,,440"), "not one"),
        (sfxr(r#"{"wave_type": 7}"#), "wave_type"),
        (sfxr(r#"{"p_env_decay": 1e9}"#), "p_env_decay"),
        (sfxr(r#"{"p_base_frq": 0.5}"#), "`p_base_freq`"),
        (sfxr("11111abc"), "share string"),
    ];
    for (sfx, words) in cases {
        let error = sfx.check().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    assert!(
        sfxr(r#"{"p_env_decay": 0, "p_env_sustain": 0}"#)
            .render(SEED)
            .unwrap()
            .samples()
            .iter()
            .all(|x| x.is_finite())
    );
}

fn is_refused_or_in_range(sfx: Sfx) -> bool {
    sfx.render(SEED).map_or(true, |sound| sound.samples().iter().all(|sample| sample.abs() <= 1.0))
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn no_import_panics_or_gives_a_wild_sample(
        slots in prop::collection::vec(r"|||0|0|\.0[0-9]|\.0[0-9]|[1-5]|-?[0-9]{1,3}|1e-300|1e5", 21),
        sliders in prop::collection::vec(prop_oneof![Just(0.0), Just(1.0), -3.0..3f64], 8),
        wave in 0..4,
        junk in r"\PC{0,12}|[\[\]()/*,.0-9é#{}\n]{0,24}",
    ) {
        // Times are kept short, or the test would be slow.
        let slot = |(at, slot): (usize, &String)| if [3, 4, 5, 16, 18].contains(&at) && !slot.starts_with('.') { String::new() } else { slot.clone() };
        prop_assert!(is_refused_or_in_range(zzfx(&slots.iter().enumerate().map(slot).collect::<Vec<_>>().join(","))));
        let names = ["freq_ramp", "freq_dramp", "vib_strength", "arp_mod", "duty", "pha_ramp", "lpf_freq", "lpf_ramp"];
        let pairs: String = names.iter().zip(sliders).map(|(name, value)| format!(r#","p_{name}":{value}"#)).collect();
        let json = format!(r#"{{"wave_type":{wave},"p_vib_speed":0.5{pairs}}}"#);
        prop_assert!(sfxr(&json).check().is_ok() && is_refused_or_in_range(sfxr(&json)), "{}", json);
        prop_assert!(is_refused_or_in_range(zzfx(&junk)) && is_refused_or_in_range(sfxr(&junk)));
    }
}
