use seedkiln_audio::{Drone, Song, Voice, Wave};

use crate::measure::*;

fn sine(notes: &str) -> Song {
    solo(Voice::new(notes).wave(Wave::Sine))
}

/// A short burst with energy everywhere.
fn blip() -> Song {
    solo(Voice::new("C4 0.02").wave(Wave::Sawtooth))
}

#[test]
fn filters_are_three_decibels_down_at_their_cutoff_and_twelve_an_octave() {
    let change = |set: fn(Song) -> Song, note: &str| {
        let level = |song| power(between(render(song).samples(), 0.3, 0.8));
        decibels(level(set(sine(note))) / level(sine(note)))
    };
    assert!((change(|song| song.lowpass(440.0), "A4 q") + 3.0).abs() < 0.1);
    assert!((change(|song| song.lowpass(440.0), "A6 q") + 24.1).abs() < 0.3);
    assert!((change(|song| song.highpass(440.0), "A2 q") + 24.1).abs() < 0.3);
    assert!(change(|song| song.highpass(440.0), "A6 q").abs() < 0.1);
}

#[test]
fn echoes_fall_on_the_beat_and_change_sides() {
    let sound = render(blip().tempo(100.0).echo(0.6).echo_beats(0.5));
    let [left, right] = [0, 1].map(|channel| side(sound.samples(), channel));
    let at = |side: &[f32], seconds: f64| power(between(side, seconds, seconds + 0.02));
    assert!(peak(between(&left, 0.02, 0.2999)) == 0.0 && peak(between(&left, 0.3, 0.302)) > 0.01);
    assert!(at(&left, 0.3) > 5.0 * at(&right, 0.3) && at(&right, 0.6) > 5.0 * at(&left, 0.6));
    assert!(at(&left, 0.3) > at(&right, 0.6) && at(&right, 0.6) > at(&left, 0.9));
}

#[test]
fn more_reverb_lasts_longer_is_wide_and_has_died_by_the_end() {
    let mut lates = Vec::new();
    for amount in [0.1, 0.5, 1.0] {
        let sound = render(blip().reverb(amount));
        let [left, right] = [0, 1].map(|channel| side(sound.samples(), channel));
        let early = power(between(&left, 0.1, 0.3));
        lates.push(decibels(power(between(&left, 0.4, 0.6)) / early));
        let near_end = decibels(power(&left[left.len() * 3 / 4..][..4000]) / early);
        assert!((-65.0..-33.0).contains(&near_end), "{amount}: {near_end} dB near the end");
        assert!(
            residual(between(&left, 0.1, 0.6), between(&right, 0.1, 0.6)) > 0.0,
            "the sides differ"
        );
        let steady = Song::new([Voice::new("C4+E4+G4 e, D4+F4+A4 e, - e, B3+E5 e").gain(0.1)]);
        let change = decibels(
            power(render(steady.clone().reverb(amount)).samples())
                / power(render(steady).samples()),
        );
        assert!(change.abs() < 2.5, "{amount} changes the level by {change} dB");
    }
    assert!(lates.is_sorted(), "{lates:?}");
}

#[test]
fn chorus_spreads_a_pitch_by_a_few_cents_and_differs_between_sides() {
    let sound = render(sine("A5 w").chorus(1.0));
    let [left, right] = [0, 1].map(|channel| side(sound.samples(), channel));
    let bins = windowed_spectrum(between(&left, 0.0, 4.0));
    let share = |hz: usize| {
        bins[4 * (880 - hz)..=4 * (880 + hz)].iter().sum::<f64>() / bins.iter().sum::<f64>()
    };
    assert!(share(2) < 0.9 && share(10) > 0.999 && residual(&left, &right) > -10.0);
}

#[test]
fn drive_adds_harmonics_but_no_aliases_at_any_rate() {
    for rate in [8000, 44_100] {
        let sound = render(sine("C#6 h").drive(1.0).sample_rate(rate));
        let samples = &sound.samples()[rate as usize / 2..][..rate as usize];
        let bins = windowed_spectrum(samples);
        assert!(decibels(bins[3326] / bins[1109]) > -20.0);
        let stray = inharmonic(samples, hz(85.0), rate.into());
        assert!(stray < -60.0, "{stray} dB at {rate}");
        assert!(decibels(power(samples) / (0.25 * 0.25 / 2.0)).abs() < 2.0);
    }
}

#[test]
fn crush_leaves_few_levels_and_holds_them() {
    let sound = render(sine("A4 q").crush(1.0));
    let levels: std::collections::BTreeSet<u32> =
        sound.samples().iter().map(|x| x.abs().to_bits()).collect();
    let shortest_run = sound.samples().chunk_by(|a, b| a == b).map(<[f32]>::len).min();
    assert!((3..8).contains(&levels.len()) && shortest_run >= Some(14));
}

#[test]
fn a_voice_s_effects_touch_no_other_voice() {
    let (dry, wet) = (Voice::new("C3 q"), Voice::new("G4 e").echo(0.5).drive(0.4));
    let both = render(solo(dry.clone()).voices([dry.clone(), wet.clone()]));
    let (dry, wet) = (render(solo(dry)), render(solo(wet)));
    let sum: Vec<f32> =
        dry.samples().iter().zip(side(wet.samples(), 0)).map(|(a, b)| a + b).collect();
    assert!(residual(&sum, &side(both.samples(), 0)[..sum.len()]) < -120.0);
}

#[test]
fn a_drone_s_harmonics_spread_and_movement_keep_its_loop_exact() {
    let plain = Drone::new().pairs([[200.0, 200.5]]).sample_rate(8000);
    let count = |drone: Drone| partials(&drone.render(SEED).unwrap()).len();
    assert_eq!((count(plain.clone().harmonics(1.0)), count(plain.clone().movement(1.0))), (16, 6));
    let level = |drone: Drone| power(drone.render(SEED).unwrap().samples());
    assert!(
        decibels(
            level(plain.clone().harmonics(1.0).movement(1.0).spread(1.0)) / level(plain.clone())
        )
        .abs()
            < 0.1
    );

    let wide = plain.spread(1.0).render(SEED).unwrap();
    let bins = spectrum(side(wide.samples(), 0).into_iter().map(f64::from));
    assert!(decibels(bins[4000] / bins[4010]) > 9.0, "the lower sine is on the left");
}
