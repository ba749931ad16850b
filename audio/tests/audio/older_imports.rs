//! Sounds from older programs, and the files that are taken for them.

use proptest::prelude::*;
use seedkiln_audio::Sfx;

use crate::imports::{sfxr, zzfx};
use crate::measure::*;

const HOP: &str = "0,,0.21,,0.17,0.38,,0.19,,,,,,0.25,,,,,1,,,,,0.5";

fn said(sfx: Sfx) -> String {
    sfx.check().map_or_else(
        |error| format!("error: {error}"),
        |warnings| warnings.iter().map(|warning| format!("warning: {warning}")).collect(),
    )
}

#[test]
fn the_programs_own_samples_and_lengths_are_matched() {
    for row in include_str!("data/older_imports.tsv").lines().skip(1) {
        let [key, text, frames, samples] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let sound = if key == "zzfx" { zzfx(text) } else { sfxr(text) }.render(SEED).unwrap();
        let frames: usize = frames.parse().unwrap();
        assert!(sound.samples().len().abs_diff(frames) <= 4 * usize::from(key == "sfxr"), "{text}");
        let expected: Vec<f32> = samples.split(' ').map(|sample| sample.parse().unwrap()).collect();
        let ours = Vec::from_iter((0..24).map(|at| sound.samples()[(2 * at + 1) * frames / 48]));
        assert!(residual(&expected, &ours) < -40.0, "{text}: {} dB", residual(&expected, &ours));
        assert!(sound.warnings().is_empty());
    }
}

#[test]
fn the_order_of_2019_is_read_if_marked_and_otherwise_named() {
    let thud = "zzfx(1,.1,280,.15,.2,5.2,2.4,9,.3);";
    for comment in ["// ZzFX 40417", "//zzfx 2019\r\n", "/* ZzFX 60 (Fire) */"] {
        assert_eq!(zzfx(&format!("{thud} {comment}")).render(SEED).unwrap().frames(), 6615);
    }
    for doubtful in [
        thud,
        "[1,.1,280,.15,.2,5.2,2.4,9,.3]",
        "zzfx(.8,0,220,1,.1,1.2,0,0,0)",
        "zzfx(1,0,99,.5,.02,-2,1,1,0)",
    ] {
        assert!(said(zzfx(doubtful)).contains("add // ZzFX 2019"), "{doubtful}");
    }
    for current in [
        "zzfx(...[,0,440,,.1,.2]); // ZzFX 7",
        "[1,0,440,.05,.05,.2,1,1.5,1] // ZzFX 1.3.2",
        "zzfx(1,0,440,0,.1,.2,1,1,0)",
    ] {
        assert_eq!(said(zzfx(current)), "");
        assert_eq!(zzfx(current).render(SEED).unwrap().frames() / 100, 132, "{current}");
    }
}

#[test]
fn what_is_not_one_plain_list_is_named() {
    let bfxr = "2,0.5,,0.1,,0.3,0.3,0.4,,,,,,,,,,,,,,,,,,1,,,,,,,masterVolume";
    for (sfx, words) in [
        (
            zzfx("zzfx(...[.6,0,440*(1+1/12),,.04,.2,1])"),
            "frequency is \"440*(1+1/12)\", not a number; JavaScript",
        ),
        (zzfx("zzfx(1,0,440*(2))"), "frequency is \"440*(2)\""),
        (zzfx("zzfx(1,0,notes[2])"), "frequency is \"notes[2]\""),
        (zzfx("1,0,Math.max(1,2,3,4)"), "frequency is \"Math.max(1,2,3,4)\""),
        (zzfx("[[[,0,400]],[ [ [,,1,2] ] ],[0],120]"), "ZzFXM song"),
        (zzfx("zzfxM([[,0,400]],[[[0,0,1,2]]],[0])"), "ZzFXM song"),
        (zzfx(&format!("[{HOP}]")), "give them as `sfxr`"),
        (sfxr("[,,988,,.05,.2,1]"), "7 numbers, not 24"),
        (sfxr(r#"{"_version": 1, "frequency": 900, "waveform": "sine"}"#), "WAV from jfxr"),
        (sfxr("https://jfxr.frozenfractal.com/#%7B%22_version%22%3A1%7D"), "WAV from jfxr"),
        (sfxr(bfxr), "WAV from Bfxr"),
        (sfxr(r#"{"synth_type": "Bfxr", "params": {}}"#), "WAV from Bfxr"),
        (sfxr(r#"{"properties": {"baseFrequency": 0.5}, "version": 1}"#), "WAV from sfxr-qt"),
        (sfxr(r#"{"jump": {"wave_type": 0}}"#), "sounds by name"),
        (
            sfxr(r#"{"wave_type": 0, "baseFreq": 0.5}"#),
            "warning: sfxr: the key \"baseFreq\" is ignored",
        ),
    ] {
        let said = said(sfx);
        assert!(said.contains(words), "{said}");
    }
    for (file, words) in [
        (&b"rFX \xc8\0\x60\0"[..], "WAV from rFXGen"),
        (b"RIFF\x24\0\0\0WAVEfmt ", "a WAV recording"),
        (b"OggS\0\x02", "an Ogg recording"),
        (b"\x89PNG\r\n\x1a\n", "neither"),
        (b"\x67\0\0\0\0\0\0\0", "version 103"),
        (&sfs(102, 0, &[])[..50], "cut short after 50 bytes"),
        (&sfs(102, 0, &[("decay", f32::NAN)]), "damaged p_env_decay"),
    ] {
        let error = Sfx::sfxr_text(file).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn the_code_around_a_sound_changes_nothing() {
    let expected = sfxr(HOP).render(SEED).unwrap();
    for text in [
        format!("[{HOP}],"),
        format!("jsfxr([{HOP},]); // hop"),
        format!("aa.add('hop', 3, [\n  [{HOP}]\n]);"),
    ] {
        assert!(
            Sfx::is_sfxr_text(&text) && sfxr(&text).render(SEED).unwrap() == expected,
            "{text}"
        );
    }
    let json = r#"{"wave_type": 2, "p_env_decay": 0.1}"#;
    assert!(
        sfxr(&format!("const hop = {json};")).render(SEED).unwrap()
            == sfxr(json).render(SEED).unwrap()
    );
}

/// A file as sfxr saves it. A field's digit is the last of the version that brought it in.
fn sfs(version: i32, wave: i32, changes: &[(&str, f32)]) -> Vec<u8> {
    let fields = "2vol 0base 0limit 0ramp 1dramp 0duty 0duty_ramp 0vib 0vib_speed 0vib_delay 0attack 0sustain 0decay 0punch 0flag 0resonance 0lpf 0lpf_ramp 0hpf 0hpf_ramp 0pha 0pha_ramp 0repeat 1arp_speed 1arp_mod";
    let usual = [("vol", 0.5), ("base", 0.25), ("sustain", 0.25), ("decay", 0.125), ("lpf", 1.0)];
    let mut file = [version.to_le_bytes(), wave.to_le_bytes()].concat();
    for (since, name) in fields.split(' ').map(|field| field.split_at(1)) {
        let value = changes
            .iter()
            .chain(&usual)
            .find(|(known, _)| *known == name)
            .map_or(0.0, |found| found.1);
        if 100 + since.parse::<i32>().unwrap() <= version {
            file.extend(&value.to_le_bytes()[..if name == "flag" { 1 } else { 4 }]);
        }
    }
    file
}

fn played(file: &[u8]) -> Vec<f32> {
    sfxr(&Sfx::sfxr_text(file).unwrap()).render(SEED).unwrap().samples().to_vec()
}

#[test]
fn every_version_of_sfs_plays_as_its_sliders_do() {
    assert_eq!([100, 101, 102].map(|version| sfs(version, 0, &[]).len()), [89, 101, 105]);
    let changes = [
        ("ramp", 0.125),
        ("duty", 0.5),
        ("punch", 0.25),
        ("hpf", 0.0625),
        ("pha", 0.375),
        ("repeat", 0.75),
    ];
    // jsfxr's gain is e^v - 1, and sfxr's is 0.4 v.
    let json = format!(
        r#"{{"sound_vol": {}, "p_base_freq": 0.25, "p_env_sustain": 0.25, "p_env_decay": 0.125, "p_freq_ramp": 0.125,
        "p_duty": 0.5, "p_env_punch": 0.25, "p_hpf_freq": 0.0625, "p_pha_offset": 0.375, "p_repeat_speed": 0.75}}"#,
        libm::log(1.2)
    );
    let expected = sfxr(&json).render(SEED).unwrap();
    for version in 100..=102 {
        let ours = played(&sfs(version, 0, &changes));
        assert!(ours.len() == 7814 && residual(expected.samples(), &ours) < -100.0, "{version}");
    }
}

#[test]
fn an_sfs_saw_is_a_saw_and_its_leap_comes_again_with_each_repeat() {
    let saw = played(&sfs(102, 1, &[]));
    assert!(saw.windows(2).filter(|pair| pair[1] < pair[0]).count() > saw.len() * 9 / 10);
    let arpeggio = [("sustain", 0.5), ("repeat", 0.5), ("arp_speed", 0.65), ("arp_mod", 0.5)];
    let sine = played(&sfs(102, 2, &arpeggio));
    // It repeats after 5,032 frames, and leaps 2,482 into each.
    for (start, hz) in [(200, 224.0), (2700, 289.0), (5200, 224.0), (7700, 289.0)] {
        assert!((sine_hz(&sine[start..][..2000], 44_100.0) - hz).abs() < 3.0, "at {start}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn no_file_or_list_panics_or_gives_a_wild_sample(
        version in 100..=102,
        damage in prop::collection::vec((0..105usize, any::<u8>()), 0..4),
        kept in 60..160usize,
        slots in prop::collection::vec(r"|0|1|-?\.[0-2][0-9]", 23),
        old in prop::collection::vec(r"0|-?[0-9]{1,3}|\.[0-9]", 4),
        junk in r"[\[\]()/*,,;.0-9éa{}\n]{0,30}",
    ) {
        let mut file = sfs(version, 3, &[]);
        let length = file.len();
        damage.into_iter().for_each(|(at, byte)| file[at % length] = byte);
        file.truncate(kept);
        let list = sfxr(&format!("[{},.5]", slots.join(",")));
        let old = zzfx(&format!("zzfx(9,1,300,.02,1,{}) // ZzFX 1", old.join(",")));
        prop_assert!(old.check().is_ok());
        let sounds = [list, old, zzfx(&junk), sfxr(&junk)].into_iter().chain(Sfx::sfxr_text(&file).map(|text| sfxr(&text)));
        for sound in sounds.filter_map(|sfx| sfx.render(SEED).ok()) {
            prop_assert!(sound.samples().iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
