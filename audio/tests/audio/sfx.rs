use seedkiln_audio::{Layer, Sfx, SfxMaterial, SfxStyle, SfxType, Sound, Timbre};
use seedkiln_core::Seed;

use crate::measure::*;

fn made(sfx: &Sfx, seed: u32) -> Sound {
    sfx.render(Seed::from(seed)).unwrap()
}

/// The spectral centroid between two shares of a sound's length.
fn brightness(sound: &Sound, from: f64, to: f64) -> f64 {
    let seconds = sound.frames() as f64 / RATE;
    centroid(between(sound.samples(), from * seconds, to * seconds), 0.0, RATE)
}

/// The frequency of the strongest partial.
fn strongest(samples: &[f32]) -> f64 {
    let bins = windowed_spectrum(samples);
    let top = (0..bins.len()).max_by(|&a, &b| bins[a].total_cmp(&bins[b])).unwrap() as f64 * RATE
        / samples.len() as f64;
    centroid(samples, 0.94 * top, 1.06 * top)
}

#[test]
fn every_type_keeps_its_promises_over_200_seeds() {
    let check = |kind: SfxType| {
        let mut levels = Vec::new();
        for seed in 0..200 {
            let style = SfxStyle::ALL[seed as usize % 2];
            let sound = made(&Sfx::new(kind).style(style).take(seed % 3), seed);
            let (samples, what) = (sound.samples(), format!("{kind}, seed {seed}"));
            assert!(samples[0] == 0.0 && samples[samples.len() - 1] == 0.0, "{what}");
            assert!(
                samples.iter().map(|&x| f64::from(x)).sum::<f64>().abs()
                    < 1e-6 * samples.len() as f64,
                "{what}"
            );
            assert!(
                decibels(f64::from(peak(samples) * peak(samples))) < -1.0
                    && sound.warnings().is_empty(),
                "{what}"
            );
            levels.push(loudness(&sound));
        }
        levels.sort_by(f64::total_cmp);
        assert!(levels[199] - levels[0] < 4.0, "{kind}: {} to {} LUFS", levels[0], levels[199]);
        assert!((-35.0..-16.0).contains(&levels[100]), "{kind}");
    };
    std::thread::scope(|scope| {
        for kinds in SfxType::ALL.chunks(6) {
            scope.spawn(move || kinds.iter().copied().for_each(check));
        }
    });
}

#[test]
fn each_has_the_shape_of_the_real_thing() {
    for (seed, &style) in (0..20).zip(SfxStyle::ALL.iter().cycle()) {
        let sound = |kind| made(&Sfx::new(kind).style(style), seed);
        let trend = |kind| brightness(&sound(kind), 0.5, 0.8) / brightness(&sound(kind), 0.0, 0.2);
        assert!(trend(SfxType::Laser) < 0.5 && trend(SfxType::Explosion) < 0.6, "seed {seed}");
        assert!(trend(SfxType::Jump) > 1.3, "seed {seed}");

        let coin = sound(SfxType::Coin);
        assert!(
            strongest(between(coin.samples(), 0.11, 0.2))
                > 1.2 * strongest(between(coin.samples(), 0.0, 0.05))
        );

        let envelope: Vec<f64> =
            sound(SfxType::CardShuffle).samples().chunks(176).map(power).collect();
        let bursts = envelope
            .windows(3)
            .filter(|three| three[2] > 6.0 * three[0] && three[1] < 6.0 * three[0])
            .count();
        assert!(bursts >= 10, "seed {seed}: {bursts} bursts");
    }
}

#[test]
fn a_door_ends_in_a_low_slam_and_thunder_rolls_on() {
    for seed in 0..12 {
        let door = made(&Sfx::new(SfxType::Door), seed);
        let (latch, slam) =
            (between(door.samples(), 0.0, 0.15), between(door.samples(), 0.18, 0.6));
        assert!(
            power(slam) > 4.0 * power(latch) && centroid(slam, 0.0, RATE) < 500.0,
            "seed {seed}"
        );

        // An explosion has died away by then.
        let thunder = made(&Sfx::new(SfxType::Thunder), seed);
        let level = |from| decibels(power(between(thunder.samples(), from, from + 0.5)));
        assert!(level(2.0) > level(0.0) - 15.0, "seed {seed}");
    }
}

#[test]
fn beasts_rasp_and_hold_no_steady_pitch() {
    for (seed, kind) in (0..12).zip([SfxType::Growl, SfxType::Roar].into_iter().cycle()) {
        let sound = made(&Sfx::new(kind), seed);
        let part = between(sound.samples(), 0.2, 0.7);
        let likeness =
            |lag: usize| part.iter().zip(&part[lag..]).map(|(a, b)| f64::from(a * b)).sum::<f64>();
        // The periods of 30 to 100 Hz.
        let best = (441..1470).step_by(7).map(likeness).fold(0.0, f64::max) / likeness(0);
        assert!(best < 0.4, "{kind}, seed {seed}: {best}");
    }
}

#[test]
fn answers_to_a_button_are_short_and_start_at_once() {
    use SfxType::*;
    for kind in [Jump, Hurt, Land, Dash, Swing, Punch, Pickup, Pop, Confirm, Cancel, Error, Hover] {
        for seed in 0..10 {
            let sound = made(&Sfx::new(kind), seed);
            let samples = sound.samples();
            assert!(samples.len() < 22_050, "{kind}, seed {seed}");
            assert!(
                peak(between(samples, 0.0, 0.025)) > 0.05 * peak(samples),
                "{kind}, seed {seed}"
            );
        }
    }
}

#[test]
fn materials_differ_as_they_should() {
    use SfxMaterial::*;
    for (seed, kind) in
        (0..12).zip([SfxType::Footstep, SfxType::Land, SfxType::Hit].into_iter().cycle())
    {
        let on = |material| made(&Sfx::new(kind).material(material), seed);
        let tone = |material| centroid(on(material).samples(), 300.0, RATE);
        assert!(tone(Wood) < tone(Glass) && tone(Snow) < tone(Grass), "{kind}, seed {seed}");
        assert!(on(Metal).frames() > on(Stone).frames(), "{kind}, seed {seed}");
    }
    for &material in SfxMaterial::ALL {
        let level = loudness(&made(&Sfx::new(SfxType::Break).material(material), 1));
        assert!((-30.0..-26.0).contains(&level), "{material}: {level}");
    }
    assert_eq!(Sfx::new(SfxType::Coin).material(Wood).check().unwrap()[0].key(), "material");
}

#[test]
fn confirm_rises_and_cancel_falls() {
    for seed in 0..12 {
        let step = |kind| {
            let sound = made(&Sfx::new(kind), seed);
            strongest(between(sound.samples(), 0.085, 0.1))
                / strongest(between(sound.samples(), 0.0, 0.04))
        };
        assert!(step(SfxType::Confirm) > 1.1 && step(SfxType::Cancel) < 0.9, "seed {seed}");
    }
}

#[test]
fn other_words_name_a_type() {
    assert_eq!("Game Over".parse(), Ok(SfxType::Lose));
    assert_eq!("damage".parse(), Ok(SfxType::Hurt));
    assert!(SfxType::ALL.iter().all(|kind| kind.to_string().parse() == Ok(*kind)));
}

#[test]
fn tonal_types_follow_the_key() {
    let scale = [1, 3, 6, 8, 10];
    for seed in 0..12 {
        for (kind, from, to) in [
            (SfxType::Coin, 0.11, 0.2),
            (SfxType::Blip, 0.01, 0.05),
            (SfxType::Alarm, 0.04, 0.085),
            (SfxType::Lose, 0.0, 0.15),
            (SfxType::Win, 0.0, 0.09),
        ] {
            let sound =
                made(&Sfx::new(kind).key("F# pentatonic".parse().unwrap()).take(seed), seed);
            let pitch =
                69.0 + 12.0 * libm::log2(strongest(between(sound.samples(), from, to)) / 440.0);
            assert!(
                (pitch - pitch.round()).abs() < 0.3 && scale.contains(&(pitch.round() as i32 % 12)),
                "{kind}: {pitch}"
            );
        }
    }
}

#[test]
fn the_controls_suit_every_type_and_takes_stay_close() {
    for &kind in SfxType::ALL {
        let sfx = Sfx::new(kind);
        let plain = made(&sfx, 1);
        let tone = |sfx: Sfx| {
            let bins = spectrum(made(&sfx, 1).samples().iter().map(|&x| x.into()));
            let bins: Vec<f64> = bins.into_iter().map(f64::sqrt).collect();
            (0..).zip(&bins).map(|(at, level)| f64::from(at) * level).sum::<f64>()
                / bins.iter().sum::<f64>()
        };
        assert!(tone(sfx.clone().pitch(7.0)) > 1.2 * tone(sfx.clone()), "{kind}");
        assert!(
            tone(sfx.clone().brightness(1.0)) > 1.15 * tone(sfx.clone().brightness(0.0)),
            "{kind}"
        );
        assert!(
            made(&sfx.clone().length(2.0), 1).frames().abs_diff(2 * plain.frames()) < 5,
            "{kind}"
        );
        assert_ne!(made(&sfx.clone().style(SfxStyle::Retro), 1), plain);

        let take = made(&sfx.clone().take(1), 1);
        assert!(
            take != plain
                && made(&sfx, 2) != plain
                && take.frames().abs_diff(plain.frames()) < plain.frames() / 12
        );
    }
}

#[test]
fn own_layers_play_as_written() {
    let beeps = Layer::new(Timbre::Sine)
        .hz(500.0)
        .hold(0.05)
        .decay(0.02)
        .hits(2)
        .every(0.2)
        .steps([0.0, 12.0]);
    let sweep = Layer::new(Timbre::Sine)
        .hz([2000.0, 500.0])
        .start(0.5)
        .attack(0.0)
        .hold(0.998)
        .decay(0.002)
        .gain(0.5);
    let sound =
        made(&Sfx::default().layers([beeps, sweep]).loudness(seedkiln_audio::Loudness::Off), 0);
    let part = |from, to| between(sound.samples(), from, to);
    let pitches =
        [part(0.01, 0.05), part(0.21, 0.25), part(0.99, 1.01)].map(|part| sine_hz(part, RATE));
    assert!(
        pitches.iter().zip([500.0, 1000.0, 1000.0]).all(|(got, hz)| (got - hz).abs() < 3.0),
        "{pitches:?}"
    );
    assert!(
        (peak(part(0.6, 1.4)) / peak(part(0.01, 0.05)) - 0.5).abs() < 0.02
            && peak(part(0.14, 0.19)) < 1e-3
    );

    assert!(Sfx::default().check().unwrap_err().help().contains("laser"));
    assert_eq!(Sfx::new(SfxType::Hit).zzfx("[]").check().unwrap_err().key(), "zzfx");
    let endless = Layer::new(Timbre::Noise).hits(200).decay(30.0).every(0.01);
    assert_eq!(Sfx::default().layers([endless]).check().unwrap_err().key(), "layers");
}
