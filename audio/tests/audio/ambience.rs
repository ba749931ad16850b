use std::time::Duration;

use seedkiln_audio::{Ambience, AmbienceType, Mixer, Shot};

use crate::measure::*;

#[test]
fn every_type_loops_without_a_seam_at_a_background_level() {
    for &kind in AmbienceType::ALL {
        for (intensity, rate) in [(0.0, 8000), (0.5, 44_100), (1.0, 22_050)] {
            let ambience = Ambience::new(kind).intensity(intensity).seconds(3.3).sample_rate(rate);
            let sound = ambience.render(SEED).unwrap();
            let length = sound.samples().len();
            let live = pull(&mut ambience.source(SEED).unwrap(), 3 * length);
            assert!(live.starts_with(sound.samples()) && peak(&live) < 0.9, "{kind}");
            assert!(
                residual(sound.samples(), &live[2 * length..]) < -70.0,
                "{kind} at {intensity}"
            );
            assert!((-37.0..-16.0).contains(&loudness(&sound)), "{kind}: {}", loudness(&sound));
        }
        let once = Ambience::new(kind).seconds(2.0).looping(false).render(SEED).unwrap();
        assert!(
            peak(&once.samples()[..20]) < 1e-3
                && peak(&once.samples()[once.samples().len() - 20..]) < 1e-3
        );
    }
}

#[test]
fn an_endless_one_does_not_repeat_and_follows_its_intensity_without_allocating() {
    for &kind in AmbienceType::ALL {
        let mut source = Ambience::new(kind)
            .intensity(0.1)
            .seconds(4.0)
            .sample_rate(16_000)
            .endless(SEED)
            .unwrap();
        let length = 64_000 * usize::from(source.channels());
        let (first, second, mut strong) =
            (pull(&mut source, length), pull(&mut source, length), vec![0.0; length]);
        assert!(residual(&first, &second) > -3.0, "{kind}");
        let used = allocation_counter::measure(|| {
            source.set_intensity(1.0, Duration::from_millis(200));
            source.fill(&mut strong);
        });
        assert!(used.count_total == 0 && decibels(power(&strong) / power(&second)) > 4.0, "{kind}");
    }
}

#[test]
fn the_drips_of_a_cave_stand_clear_of_its_air() {
    for seed in 0..4_u32 {
        let sound = Ambience::new(AmbienceType::Cave).seconds(8.0).render(seed.into()).unwrap();
        let mut peaks: Vec<f32> = sound.samples().chunks(4410).map(peak).collect();
        peaks.sort_by(f32::total_cmp);
        let (median, fifth_highest) = (peaks[peaks.len() / 2], peaks[peaks.len() - 5]);
        assert!(fifth_highest > 2.5 * median, "seed {seed}: {fifth_highest} over {median}");
    }
}

#[test]
fn hooves_quicken_with_the_intensity_that_a_mixer_sets() {
    let (mixer, mut renderer) = Mixer::new(44_100).unwrap();
    let id = mixer
        .fire(
            Ambience::new(AmbienceType::Gallop).intensity(0.0).endless(SEED).unwrap(),
            Shot::new(),
        )
        .unwrap();
    let mut stride_seconds = || {
        let mut samples = vec![0.0; 2 * 12 * 44_100];
        renderer.fill(&mut samples);
        let envelope: Vec<f64> =
            side(&samples, 0)[44_100..].chunks(441).map(|chunk| power(chunk).sqrt()).collect();
        let likeness =
            |lag: &usize| envelope.iter().zip(&envelope[*lag..]).map(|(a, b)| a * b).sum::<f64>();
        (20..60).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap() as f64 / 100.0
    };
    // A walk's four beats are even, so it repeats at a quarter or a half of its 0.9 strides a second.
    let walk = stride_seconds();
    assert!((walk - 0.278).abs() < 0.02 || (walk - 0.556).abs() < 0.02, "{walk}");
    mixer.set_intensity(id, 1.0, Duration::ZERO).unwrap();
    assert!((stride_seconds() - 1.0 / 2.4).abs() < 0.02);
}
