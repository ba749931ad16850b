use seedkiln_audio::{Instrument, Sound, Voice};

use crate::measure::*;

const DRUMS: [&str; 14] = [
    "kick", "snare", "clap", "rim", "hat", "open-hat", "crash", "low-tom", "tom", "high-tom",
    "frame", "shaker", "ride", "brush",
];

/// Those whose notes die away by themselves.
const STRUCK: [Instrument; 13] = {
    use Instrument::*;
    [
        Pluck,
        Bell,
        Keys,
        Piano,
        ElectricPiano,
        Guitar,
        ElectricGuitar,
        UprightBass,
        Harp,
        Marimba,
        MusicBox,
        Pizzicato,
        Timpani,
    ]
};

fn pitched() -> impl Iterator<Item = Instrument> {
    Instrument::ALL.iter().copied().filter(|&instrument| instrument != Instrument::Drums)
}

fn play(instrument: Instrument, notes: &str, set: impl Fn(Voice) -> Voice) -> Sound {
    render(solo(set(Voice::new(notes).instrument(instrument))))
}

fn assert_clean_ends_and_no_dc(samples: &[f32], what: &str) {
    let mean = samples.iter().map(|&x| f64::from(x)).sum::<f64>() / samples.len() as f64;
    assert!(mean.abs() < 0.01 * power(samples).sqrt(), "{what}: DC of {mean}");
    assert!(samples[0].abs() < 1e-4 && peak(&samples[samples.len() - 20..]) < 1e-4, "{what}");
}

#[test]
fn every_instrument_is_in_tune_equally_loud_and_clean_from_c2_to_c7() {
    for instrument in pitched() {
        let dies = STRUCK.contains(&instrument);
        for (note, pitch) in
            [("C2", 36.0), ("G2", 43.0), ("E3", 52.0), ("C4", 60.0), ("A5", 81.0), ("C7", 96.0)]
        {
            let what = format!("{instrument} {note}");
            let sound = play(instrument, &format!("{note} w"), |voice| voice.attack(0.002));
            let samples = sound.samples();
            assert_clean_ends_and_no_dc(samples, &what);

            let heard = centroid(
                between(samples, 0.0, if dies { 1.0 } else { 4.0 }),
                0.8 * hz(pitch),
                1.25 * hz(pitch),
            );
            let cents = 1200.0 * libm::log2(heard / hz(pitch));
            // Wide vibrato under formants, and a drum's thud, blur the measurement.
            let leeway = match instrument {
                Instrument::Choir => 6.0,
                Instrument::Timpani => 12.0,
                _ => 3.0,
            };
            assert!(cents.abs() < leeway, "{what} is {cents:.1} cents out");

            // An ensemble beats slowly, so it is judged over the whole note.
            let beats =
                matches!(instrument, Instrument::Pad | Instrument::Strings | Instrument::Choir);
            let level = lufs(between(samples, 0.0, if beats { 4.0 } else { 0.4 }), 1, RATE);
            let is_compressed = instrument == Instrument::ElectricGuitar;
            assert!(
                (level + 24.0).abs() < if is_compressed { 2.5 } else { 1.5 },
                "{what} is at {level:.1} LUFS"
            );

            let fall =
                decibels(power(between(samples, 2.0, 4.0)) / power(between(samples, 0.0, 2.0)));
            let least_fall = if is_compressed { -3.0 } else { -12.0 };
            assert!(
                if dies { fall < least_fall } else { fall > -4.0 },
                "{what} falls by {fall:.1} dB"
            );
        }
    }
}

#[test]
fn the_shared_controls_and_velocity_work_on_every_instrument() {
    for &instrument in Instrument::ALL {
        let note = if instrument == Instrument::Drums { "crash" } else { "A3" };
        let sound = |marks: &str, set: &dyn Fn(Voice) -> Voice| {
            play(instrument, &format!("{note} q {marks}"), set)
        };
        let tone = |brightness| {
            centroid(
                between(sound("", &|v| v.brightness(brightness)).samples(), 0.0, 0.4),
                0.0,
                RATE,
            )
        };
        // These are nearly all fundamental, which holds their centre still.
        let is_pure =
            matches!(instrument, Instrument::Harp | Instrument::Marimba | Instrument::Timpani);
        let step = if is_pure { 1.005 } else { 1.02 };
        assert!(tone(0.0) * step < tone(0.5) && tone(0.5) * step < tone(1.0), "{instrument}");

        let onset = |attack| power(between(sound("", &|v| v.attack(attack)).samples(), 0.0, 0.1));
        // Overdrive evens out what it is given.
        let is_compressed = instrument == Instrument::ElectricGuitar;
        let quieter = if is_compressed { -10.0 } else { -15.0 };
        assert!(decibels(onset(0.5) / onset(0.0)) < quieter, "{instrument}");
        let tail = |release| sound("", &|v| v.release(release)).frames() - 44_100;
        assert_eq!((tail(0.1), tail(1.0)), (4410, 44_100), "{instrument}");

        let level = |marks| decibels(power(sound(marks, &|v| v).samples()));
        let [softer, louder] = if is_compressed { [5.0, 0.5] } else { [10.0, 2.5] };
        assert!(
            level("@pp") + softer < level("") && level("") + louder < level("@ff"),
            "{instrument}"
        );
    }
}

#[test]
fn a_chord_is_its_notes_and_a_release_does_not_click() {
    let organ = |notes| play(Instrument::Organ, notes, |voice| voice);
    let (low, high) = (organ("C4 q"), organ("G4 q"));
    let sum: Vec<f32> = low.samples().iter().zip(high.samples()).map(|(a, b)| a + b).collect();
    assert!(residual(&sum, organ("C4+G4 q").samples()) < -120.0);
    assert!(sharpest_kink(low.samples()) < 1.2 * sharpest_kink(between(low.samples(), 0.2, 0.8)));
}

#[test]
fn an_overdriven_fifth_gains_the_octave_below_and_a_clean_one_does_not() {
    let below = |instrument| {
        let sound = play(instrument, "A3+E4 h", |voice| voice);
        let bins = windowed_spectrum(between(sound.samples(), 0.5, 1.5));
        decibels(bins[105..115].iter().sum::<f64>() / bins.iter().sum::<f64>())
    };
    assert!(below(Instrument::ElectricGuitar) > -35.0 && below(Instrument::Pluck) < -60.0);
}

#[test]
fn a_choir_s_formants_stay_put_as_its_pitch_moves() {
    for note in ["A2", "E3", "A3"] {
        let sound = play(Instrument::Choir, &format!("{note} h"), |voice| voice);
        let bins = windowed_spectrum(between(sound.samples(), 0.5, 1.5));
        let band = |from: usize| bins[from..from + 500].iter().sum::<f64>();
        assert!(band(750) > 10.0 * band(1650) && band(2700) > 2.0 * band(1650), "{note}");
    }
}

#[test]
fn the_organ_has_the_four_harmonics() {
    let bins = spectrum(
        between(play(Instrument::Organ, "A3 h", |v| v).samples(), 0.5, 1.5)
            .iter()
            .map(|&x| x.into()),
    );
    for (harmonic, level) in [(2, 0.1), (3, 0.2), (4, 0.5), (5, 0.0)] {
        assert!(((bins[220 * harmonic] / bins[220]).sqrt() - level).abs() < 0.001);
    }
}

#[test]
fn no_instrument_aliases_at_a_low_rate() {
    // Aliases would fall under the fundamental, where nothing else is but breath or a knock.
    use Instrument::*;
    for instrument in [Pluck, Pad, Bell, Keys, Bass, Lead, Organ, Chip, ElectricPiano, UprightBass]
    {
        for rate in [8000, 22_050, 44_100] {
            let voice = Voice::new("C#7 h @ff").instrument(instrument).brightness(1.0);
            let sound = render(solo(voice).sample_rate(rate));
            let bins = windowed_spectrum(&sound.samples()[..rate as usize]);
            let stray = decibels(bins[..1500].iter().sum::<f64>() / bins.iter().sum::<f64>());
            assert!(stray < -65.0, "{instrument} at {rate}: {stray:.0} dB");
        }
    }
}

#[test]
fn each_drum_is_clean_and_in_its_own_register() {
    let hit = |name: &str| play(Instrument::Drums, &format!("{name} t"), |voice| voice);
    let centre = |name: &str| {
        let sound = hit(name);
        let bins = spectrum(sound.samples().iter().map(|&x| x.into()));
        let moment: f64 = (0..).zip(&bins).map(|(at, power)| f64::from(at) * power).sum();
        moment / bins.iter().sum::<f64>() * RATE / sound.frames() as f64
    };
    for name in DRUMS {
        assert_clean_ends_and_no_dc(hit(name).samples(), name);
        assert!(
            (-38.0..-22.0).contains(&lufs(
                &hit(name).samples()[..hit(name).samples().len().min(17_640)],
                1,
                RATE
            )),
            "{name}"
        );
    }
    let rising = ["low-tom", "tom", "high-tom", "snare", "hat"].map(centre);
    assert!(
        rising.is_sorted() && centre("kick") < 160.0 && centre("shaker") > 5000.0,
        "{rising:?}"
    );
}

#[test]
fn a_closed_hat_chokes_an_open_one() {
    let late = |notes| power(between(play(Instrument::Drums, notes, |v| v).samples(), 0.25, 0.35));
    assert!(decibels(late("open-hat t, hat q") / late("open-hat t, rim q")) < -40.0);
}

#[test]
fn past_the_note_limit_the_oldest_goes_without_a_click() {
    let sound = play(Instrument::Organ, "|: C2 0.01, G2 0.01 :|x150", |voice| {
        voice.release(30.0).gain(0.01)
    });
    let stealing = between(sound.samples(), 1.0, 3.0);
    let one_note = play(Instrument::Organ, "G2 q", |voice| voice.gain(0.01));
    // A note cut dead would leave a kink as large as its peak.
    assert!(sharpest_kink(stealing) < 0.15 * peak(one_note.samples()));
}
