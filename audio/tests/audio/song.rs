use std::f64::consts::{PI, TAU};

use seedkiln_audio::{Band, Dialect, Song, Voice, Wave};

use crate::measure::*;

fn sine(notes: &str) -> Voice {
    Voice::new(notes).wave(Wave::Sine)
}

#[test]
fn waves_are_web_audio_s_series() {
    type Series = fn(f64) -> f64;
    let series: [(Wave, Series); 3] = [
        (Wave::Square, |k| 0.8482 * 4.0 / (PI * k) * (k % 2.0)),
        (Wave::Sawtooth, |k| 0.8485 * 2.0 / (PI * k) * (2.0 * (k % 2.0) - 1.0)),
        (Wave::Triangle, |k| 1.0002 * 8.0 * libm::sin(k * PI / 2.0) / (PI * k * PI * k)),
    ];
    for (wave, amplitude) in series {
        // Twelve harmonics of A6 fit below half the rate.
        let sound = render(solo(Voice::new("A6 s").wave(wave).gain(0.5)));
        let harmonic =
            |k: f64, frame: f64| amplitude(k) * libm::sin(TAU * k * 1760.0 * frame / RATE);
        let sample = |frame| (1..=12).map(|k| harmonic(k.into(), frame)).sum::<f64>() as f32 * 0.5;
        let expected: Vec<f32> = (100..10_000).map(|frame| sample(frame.into())).collect();
        assert!(residual(&expected, &sound.samples()[100..10_000]) < -75.0);
    }
}

#[test]
fn tinymusic_s_own_output_is_matched() {
    // Every 2000th frame that TinyMusic 1.0.0 renders in Chromium 156, from frame 1000 on.
    const CUSTOM: [f32; 27] = [
        -0.0509, -0.1099, -0.0829, -0.1071, -0.0758, -0.0323, -0.0838, -0.0873, -0.0605, -0.0760,
        -0.0725, -0.0094, -0.1107, 0.0400, 0.0889, -0.0699, -0.0834, -0.0830, -0.0853, -0.0135,
        0.0874, 0.2539, -0.0701, -0.0533, 0.2459, -0.0823, -0.0340,
    ];
    const SLIDING: [f32; 28] = [
        -0.0405, -0.1214, -0.2024, -0.2833, -0.2358, -0.1549, -0.0743, 0.0625, -0.1288, 0.2340,
        0.1005, 0.1257, 0.1009, 0.1442, 0.0378, 0.2383, -0.0160, -0.2321, 0.2830, 0.2224, 0.1612,
        0.1001, 0.0390, -0.0221, -0.0832, 0.0714, 0.0912, 0.0446,
    ];
    let custom = Wave::Custom {
        real: vec![0.0, 0.3, -0.5, 0.0, 0.2, 0.1],
        imag: vec![0.0, 1.0, 0.4, -0.3, 0.0, 0.25],
    };
    let custom = Voice::new(["C3 q", "G3 e", "Eb4 e", "Bb4 q", "F5 e"]).wave(custom);
    let sliding = Voice::new(["C3 q", "G3 e", "C5 e", "E4 q"]).wave(Wave::Triangle).smoothing(0.3);
    let cases: [(Voice, f64, &[f32]); 2] = [(custom, 171.0, &CUSTOM), (sliding, 143.0, &SLIDING)];
    for (voice, tempo, expected) in cases {
        let sound = render(solo(voice.gain(0.3)).tempo(tempo).dialect(Dialect::TinyMusic));
        let ours: Vec<f32> = sound.samples()[1000..].iter().copied().step_by(2000).collect();
        assert!(residual(expected, &ours) < -45.0, "{}", residual(expected, &ours));
    }
}

#[test]
fn nothing_aliases_at_any_pitch_or_rate() {
    let bright = Wave::Custom { real: vec![0.0; 60], imag: vec![1.0; 60] };
    for wave in [Wave::Square, Wave::Sawtooth, Wave::Triangle, bright] {
        for (note, pitch) in
            [("E1", 28.0), ("A3", 57.0), ("F#5", 78.0), ("C7", 96.0), ("B7", 107.0)]
        {
            for rate in [8000, 44_100, 96_000] {
                let voice = Voice::new(format!("{note} h")).wave(wave.clone());
                let sound = render(solo(voice).sample_rate(rate));
                let stray = inharmonic(sound.samples(), hz(pitch), rate.into());
                assert!(stray < -100.0, "{wave:?} {note} at {rate}: {stray} dB");
            }
        }
    }
}

#[test]
fn the_last_note_of_an_hour_starts_on_its_frame() {
    // 23,400 triplets at 130 beats a minute are exactly an hour.
    let notes = "r 1/3,".repeat(23_399) + "A4 1/3";
    let mut source = solo(sine(&notes)).tempo(130.0).source(SEED).unwrap();
    assert_eq!(source.frames(), 3600 * 44_100);
    (0..3599).for_each(|_| assert_eq!(peak(&pull(&mut source, 44_100)), 0.0));
    let start = (23_399u64 * 20 * 44_100).div_ceil(130) - 3599 * 44_100;
    let first_sound = pull(&mut source, 44_100).iter().position(|&sample| sample != 0.0);
    assert_eq!(first_sound, Some(start as usize + 1), "the fade's first frame is zero");
}

#[test]
fn rests_and_staccato_are_silent_and_nothing_clicks() {
    let sound = render(solo(sine("C4 q, - q, E4 q").staccato(0.25).gain(1.0)));
    let samples = sound.samples();
    assert_eq!((peak(&samples[33_075..88_200]), peak(&samples[121_275..])), (0.0, 0.0));
    assert!(peak(&samples[32_800..32_980]) > 0.99);
    let steepest = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    assert!(f64::from(steepest) < 1.3 * TAU * hz(64.0) / RATE);
    assert_eq!(peak(render(solo(sine("C4 q").staccato(1.0))).samples()), 0.0);
}

#[test]
fn equal_notes_merge() {
    let [two, one] = ["A4 q, A4 q", "A4 h"].map(|notes| render(solo(sine(notes))));
    assert!(residual(one.samples(), two.samples()) < -120.0);
}

#[test]
fn only_the_tinymusic_dialect_slides_into_rests_and_off_the_end() {
    let pitch_at = |dialect, second: f64| {
        let sound = render(solo(sine("A4 q, A5 q, - q, A3 q").smoothing(0.5)).dialect(dialect));
        sine_hz(&sound.samples()[(second * RATE) as usize - 500..][..1000], RATE)
    };
    let cases =
        [(0.25, 440.0, 440.0), (0.75, 660.0, 660.0), (1.75, 880.0, 440.0), (3.75, 220.0, 330.0)];
    for (second, standard, tinymusic) in cases {
        assert!((pitch_at(Dialect::Standard, second) - standard).abs() < 3.0);
        assert!((pitch_at(Dialect::TinyMusic, second) - tinymusic).abs() < 3.0);
    }
}

#[test]
fn each_band_changes_its_centre_by_its_gain_and_little_else() {
    let change = |voice: Voice, note: &str| {
        let level =
            |voice: Voice| power(&render(solo(voice.notes(note))).samples()[10_000..40_000]);
        decibels(level(voice) / level(sine("")))
    };
    assert!((change(sine("").bass(Band::new(6.0)), "G2 q") - 6.0).abs() < 0.05);
    assert!((change(sine("").mid(Band::new(-9.0)), "B5 q") + 9.0).abs() < 0.05);
    assert!((change(sine("").treble(Band::new(4.0).hz(440.0).q(8.0)), "A4 q") - 4.0).abs() < 0.05);
    assert!(change(sine("").treble(Band::new(12.0)), "A2 q").abs() < 0.05);
}

#[test]
fn an_offset_delays_a_one_shot_and_turns_a_loop() {
    let voice = Voice::new("C4 q, G4 h, E4 q").smoothing(0.2).bass(Band::new(6.0).q(20.0));
    let late = render(solo(voice.clone().offset(1.5)));
    assert!(residual(render(solo(voice.clone())).samples(), &late.samples()[66_150..]) < -100.0);

    let mut turned = render(solo(voice.clone()).looping(true)).samples().to_vec();
    turned.rotate_right(66_150);
    assert!(residual(&turned, render(solo(voice.offset(5.5)).looping(true)).samples()) < -100.0);
}

#[test]
fn a_loop_holds_the_ringing_of_the_time_before() {
    let song = Song::new([Voice::new("G2 s, A2 s").bass(Band::new(12.0).q(30.0))]).tempo(133.0);
    let sound = render(song.clone());
    let frames = sound.samples().len();
    let later = pull(&mut song.source(SEED).unwrap(), 40 * frames);
    assert!(residual(sound.samples(), &later[39 * frames..]) < -100.0);
}

#[test]
fn a_shorter_looping_voice_repeats_with_a_warning() {
    let song = |bass: &str| Song::new([sine("C5 w"), sine(bass).staccato(0.5)]).tempo(60.0);
    let sound = render(song("A2 h"));
    assert!(residual(render(song("A2 h, A2 h")).samples(), sound.samples()) < -100.0);
    assert_eq!(sound.warnings()[0].key(), "voices[1].notes");
    assert!(song("A2 h.").check().unwrap()[0].to_string().contains("3 beats of the loop's 4"));
    assert!(song("A2 h").looping(false).check().unwrap().is_empty());
}

#[test]
fn a_sound_that_would_clip_is_turned_down_whole() {
    let song = |gain| solo(sine("")).voices([sine("C4 q").gain(gain), sine("G4 q").gain(gain)]);
    let (loud, quiet) = (render(song(1.0)), render(song(0.25)));
    assert!((peak(loud.samples()) - 0.891).abs() < 0.001);
    assert!(loud.warnings()[0].to_string().contains("turned down by 7.0 dB"));
    let scale = peak(loud.samples()) / peak(quiet.samples());
    let scaled: Vec<f32> = quiet.samples().iter().map(|sample| sample * scale).collect();
    assert!(residual(&scaled, loud.samples()) < -120.0 && quiet.warnings().is_empty());
}

#[test]
fn bad_settings_are_named() {
    let key = |song: Song| song.check().unwrap_err().key();
    let custom = |real: &[f64], imag: &[f64]| {
        solo(sine("C4 q").wave(Wave::Custom { real: real.to_vec(), imag: imag.to_vec() }))
    };
    assert_eq!(key(Song::default()), "voices");
    assert_eq!(key(solo(sine("C4 q")).tempo(0.0)), "tempo");
    assert_eq!(key(solo(sine("C4 q").mid(Band::new(1.0).q(0.0)))), "voices[0].mid.q");
    assert_eq!(key(custom(&[0.0, 1.0], &[0.0])), "voices[0].wave");
    assert_eq!(key(custom(&[1.0, 0.0], &[1.0, 0.0])), "voices[0].wave");
    assert_eq!(key(solo(sine("C4 3601"))), "voices[0].notes");
    assert_eq!(key(Song::new([sine("C4 0.00001")])), "voices[0].notes");
    assert_eq!(key(Song::new([sine("C4 4000"), sine("C4 0.001")])), "voices[1].notes");
}
