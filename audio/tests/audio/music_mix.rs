//! The composer, judged from its samples.

use seedkiln_audio::*;
use seedkiln_core::Seed;

use crate::measure::*;

#[test]
fn every_mood_and_style_is_stereo_at_minus_18_and_loops() {
    for (seed, &mood) in Mood::ALL.iter().enumerate() {
        let style = MusicStyle::ALL[seed % MusicStyle::ALL.len()];
        let music = Music::new(mood).style(style).seconds(10.0).sample_rate(16_000);
        let sound = music.render(Seed::from(seed)).unwrap();
        assert!(
            sound.channels() == 2 && (loudness(&sound) + 18.0).abs() < 0.5,
            "{mood}: {:?}",
            sound.warnings()
        );
        let twice = side(&pull(&mut sound.source(), sound.samples().len() + 200), 0);
        let (inside, seam) = twice.split_at(twice.len() - 102);
        assert!(sharpest_kink(&seam[..4]) < sharpest_kink(inside), "{mood}");
    }
}

#[test]
fn tall_peaks_are_limited_alike_in_the_mix_its_sources_and_its_stems() {
    let music = Music::new(Mood::Cozy).seconds(10.0).sample_rate(8000);
    let at = |lufs: f64| music.clone().loudness(lufs).compose(SEED).unwrap();
    let quiet = render(at(-30.0));
    // 3 dB more than fits.
    let lufs = -30.0 - 20.0 * libm::log10(peak(quiet.samples()).into()) + 3.0;
    let (song, loud) = (at(lufs), render(at(lufs)));
    assert!(loud.warnings().is_empty() && (loudness(&loud) - lufs).abs() < 0.5);
    assert!((0.85..0.9).contains(&peak(loud.samples())));

    let count = loud.samples().len();
    for mut mix in [song.source(SEED).unwrap(), song.file_source(SEED).unwrap()] {
        let stems = ["lead", "harmony", "arpeggio", "bass", "drums"]
            .map(|layer| pull(&mut song.stem(layer, &mix, SEED).unwrap(), count));
        let sum = Vec::from_iter((0..count).map(|at| stems.iter().map(|stem| stem[at]).sum()));
        assert!(residual(loud.samples(), &sum) < -110.0);
        assert!(pull(&mut mix, count) == loud.samples());
        assert!(residual(loud.samples(), &pull(&mut mix, count)) < -50.0, "the second time round");
    }

    let too_loud = render(at(lufs + 5.0));
    assert!(peak(too_loud.samples()) < 0.9);
    assert!(too_loud.warnings()[0].to_string().contains("turned down by 3.0 dB"));
}

#[test]
fn a_short_piece_builds_to_its_contrast_and_the_bass_does_not_swamp_it() {
    for style in MusicStyle::ALL.iter() {
        let music = Music::new(Mood::Heroic).style(*style).meter(Meter::default()).tempo(160.0);
        let sound = music.seconds(24.0).sample_rate(8000).render(SEED).unwrap();
        let left = side(sound.samples(), 0);
        let sections: Vec<f64> = left.chunks(12 * 8000).map(power).collect();
        assert!(decibels(sections[1] / sections[0]) > 0.5, "{style}: {sections:?}");
        let bins = spectrum(left.iter().map(|&sample| f64::from(sample)));
        let low: f64 = bins[..bins.len() * 120 / 4000].iter().sum();
        assert!(low < 0.5 * bins.iter().sum::<f64>(), "{style}");
    }
}

#[test]
fn stems_add_up_to_the_mix_and_intensity_switches_them_on_the_bar() {
    let song = Music::new(Mood::Combat)
        .tempo(120.0)
        .seconds(8.0)
        .sample_rate(8000)
        .loudness(-30.0)
        .compose(SEED)
        .unwrap();
    let mix = song.source(SEED).unwrap();
    let sum = |layers: &[&str]| {
        let stems =
            layers.iter().map(|layer| pull(&mut song.stem(layer, &mix, SEED).unwrap(), 128_000));
        stems.reduce(|sum, stem| sum.iter().zip(stem).map(|(a, b)| a + b).collect()).unwrap()
    };
    let whole = pull(&mut mix.clone(), 128_000);
    assert!(
        residual(&whole, &sum(&["lead", "harmony", "arpeggio", "bass", "drums", "drone"])) < -110.0
    );

    let held = song.file_source(SEED).unwrap();
    let bass = |mix| pull(&mut song.stem("bass", mix, SEED).unwrap(), 128_000);
    assert!(pull(&mut held.clone(), 128_000) == whole && bass(&held) == bass(&mix));

    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let mut heard = vec![0.0; 128_000];
    mixer.play(mix.clone()).unwrap();
    renderer.fill(&mut heard[..8000]);
    mixer.set_music_intensity(0.3).unwrap();
    renderer.fill(&mut heard[8000..]);
    assert!(heard[200..31_000] == whole[200..31_000], "nothing changes before the bar line");
    assert!(residual(&sum(&["harmony", "bass"])[96_000..], &heard[96_000..]) < -60.0);
}
