use std::hint::black_box;
use std::time::Duration;

use seedkiln_audio::*;

use crate::measure::*;

const NOW: Duration = Duration::ZERO;
const SECOND: Duration = Duration::from_secs(1);

fn mixer() -> (Mixer, Renderer) {
    Mixer::new(44_100).unwrap()
}

/// The left side of the next seconds.
fn run(renderer: &mut Renderer, seconds: f64) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE) as usize];
    renderer.fill(&mut samples);
    side(&samples, 0)
}

fn sine(notes: &str) -> Voice {
    Voice::new(notes).wave(Wave::Sine)
}

/// A steady tone that peaks at 0.25.
fn hum(hz: f64) -> Source {
    Drone::new().pairs([[hz, hz]]).gain(0.25).seconds(1.0).source(SEED).unwrap()
}

/// A click on a tone of this level has a kink of 0.01 or more.
const SMOOTH: f32 = 0.002;

#[test]
fn a_quiet_track_passes_through_unchanged() {
    let (mixer, mut renderer) = mixer();
    let song = Song::new([sine("C4 q, G4 q")]);
    mixer.play(song.source(SEED).unwrap()).unwrap();
    assert!(run(&mut renderer, 1.0)[64..] == render(song).samples()[64..]);
}

#[test]
fn a_change_waits_for_the_beat_or_bar_to_the_frame() {
    let silent = Song::new([sine("- 6")]).tempo(97.0).meter("3/4".parse().unwrap());
    let frames_per_beat = 60.0 * RATE / 97.0;
    for track in [silent.source(SEED).unwrap(), render(silent.clone().sample_rate(22_050)).source()]
    {
        for (wait, when, beat) in
            [(0.7, When::NextBeat, 2.0), (0.7, When::NextBar, 3.0), (3.0, When::NextBar, 6.0)]
        {
            let (mixer, mut renderer) = mixer();
            mixer.play(track.clone()).unwrap();
            let mut heard = run(&mut renderer, wait);
            assert!((mixer.beat().unwrap() - wait * 97.0 / 60.0).abs() < 0.01);
            mixer.crossfade(hum(441.0), NOW, when).unwrap();
            heard.extend(run(&mut renderer, 2.0));
            // The hum's first sample is zero.
            let start = heard.iter().position(|&sample| sample != 0.0).unwrap() - 1;
            assert!((start as f64 - beat * frames_per_beat).abs() < 1.5, "{when:?}: {start}");
            assert_eq!(mixer.beat(), None);
        }
    }
}

#[test]
fn a_crossfade_keeps_its_power() {
    let (mixer, mut renderer) = mixer();
    mixer.play(hum(200.0)).unwrap();
    let before = run(&mut renderer, 1.0);
    mixer.crossfade(hum(300.0), SECOND, When::NextBar).unwrap();
    for tenth in run(&mut renderer, 1.2).chunks(4410) {
        assert!(decibels(power(tenth) / power(&before)).abs() < 0.2);
    }
    assert!((sine_hz(&run(&mut renderer, 0.5), RATE) - 300.0).abs() < 0.01);
}

#[test]
fn no_change_clicks() {
    let (mixer, mut renderer) = mixer();
    mixer.play(Song::new([sine("A3 999").layer("tune")]).echo(0.5).source(SEED).unwrap()).unwrap();
    let id = mixer.fire(hum(150.0), Shot::new()).unwrap();
    let mut heard = run(&mut renderer, 0.5);
    let changes: [&dyn Fn() -> Result<(), MixerError>; 10] = [
        &|| mixer.fade_layer("tune", 0.0, NOW),
        &|| mixer.fade_layer("tune", 1.0, NOW),
        &|| mixer.set_tempo(77.0, NOW),
        &|| mixer.set_gain(Bus::Music, 0.3, NOW),
        &|| mixer.pause(Bus::Effects),
        &|| mixer.resume(Bus::Effects),
        &|| mixer.adjust(id, Shot::new().pan(1.0).pitch(5.0), NOW),
        &|| mixer.play(hum(100.0)),
        &|| mixer.stop_shot(id, NOW),
        &|| mixer.stop(NOW, When::Now),
    ];
    for change in changes {
        change().unwrap();
        heard.extend(run(&mut renderer, 0.1017));
    }
    assert!(sharpest_kink(&heard[200..]) < 2.0 * SMOOTH, "{}", sharpest_kink(&heard[200..]));
    assert_eq!(peak(&run(&mut renderer, 0.1)), 0.0);
}

#[test]
fn a_layer_fades_alone_and_can_start_silent() {
    let (mixer, mut renderer) = mixer();
    let song = Song::new([sine("A3 99"), sine("A5 99").layer("danger")]).source(SEED).unwrap();
    assert_eq!(song.layers(), ["voice-1", "danger"]);
    mixer.play(song).unwrap();
    mixer.fade_layer("danger", 0.0, NOW).unwrap();
    assert!(peak(&run(&mut renderer, 0.5)) < 0.2501);
    mixer.fade_layer("danger", 1.0, SECOND).unwrap();
    mixer.fade_layer("voice-1", 0.0, NOW).unwrap();
    let rising = run(&mut renderer, 1.2);
    assert!((peak(between(&rising, 0.49, 0.51)) - 0.125).abs() < 0.005 && peak(&rising) > 0.249);
    assert!(mixer.fade_layer("dangr", 1.0, NOW).unwrap_err().to_string().contains("`danger`"));
}

#[test]
fn tempo_changes_the_beat_and_the_length_but_not_the_pitch() {
    for voice in [sine("A4 w"), Voice::new("A4 w").instrument(Instrument::Organ)] {
        let (mixer, mut renderer) = mixer();
        mixer.play(solo(voice).source(SEED).unwrap()).unwrap();
        run(&mut renderer, 1.0);
        mixer.set_tempo(30.0, NOW).unwrap();
        let slow = run(&mut renderer, 4.0);
        assert!(
            (mixer.beat().unwrap() - 3.0).abs() < 0.01
                && (centroid(&slow, 400.0, 480.0) - 440.0).abs() < 0.01
        );
        let end = run(&mut renderer, 2.5);
        assert!(peak(between(&end, 1.9, 1.98)) > 0.05 && peak(between(&end, 2.1, 2.5)) == 0.0);
    }
    let (mixer, _renderer) = mixer();
    mixer.play(hum(100.0)).unwrap();
    assert!(matches!(mixer.set_tempo(90.0, NOW), Err(MixerError::Setting(_))));
}

#[test]
fn pause_holds_the_music_where_it_is() {
    let (mixer, mut renderer) = mixer();
    mixer.play(Song::new([sine("A3 99")]).source(SEED).unwrap()).unwrap();
    run(&mut renderer, 0.5);
    mixer.pause(Bus::Music).unwrap();
    assert_eq!(peak(&run(&mut renderer, 3.0)[1000..]), 0.0);
    mixer.resume(Bus::Music).unwrap();
    run(&mut renderer, 0.5);
    assert!((mixer.beat().unwrap() - 2.0).abs() < 0.05);
}

#[test]
fn a_shot_takes_its_gain_pitch_and_pan_and_does_not_alias() {
    let fired = |sound: &Sound, shot: Shot| {
        let (mixer, mut renderer) = mixer();
        mixer.fire(sound, shot).unwrap();
        run(&mut renderer, 0.5).split_off(500)
    };
    let tone = render(solo(sine("A4 w")).sample_rate(48_000));
    let heard = fired(&tone, Shot::new().gain(2.0).pitch(7.0).pan(-1.0));
    assert!(
        (sine_hz(&heard, RATE) - hz(76.0)).abs() < 0.01 && (peak(&heard) - 0.707).abs() < 0.002
    );
    assert_eq!(peak(&fired(&tone, Shot::new().pan(1.0))), 0.0);

    let bright = render(solo(Voice::new("A5 w").wave(Wave::Sawtooth)));
    for pitch in [-11.0, 1.0, 19.0] {
        let stray = inharmonic(&fired(&bright, Shot::new().pitch(pitch)), hz(81.0 + pitch), RATE);
        assert!(stray < -70.0, "{pitch}: {stray} dB");
    }
}

#[test]
fn the_thirty_third_sound_fades_the_oldest_out() {
    let (mixer, mut renderer) = mixer();
    let (loud, silent) = (render(solo(sine("A3 w"))), render(solo(sine("- w"))));
    mixer.fire(&loud, Shot::new()).unwrap();
    (0..31).for_each(|_| _ = mixer.fire(&silent, Shot::new()).unwrap());
    let mut heard = run(&mut renderer, 0.201);
    assert!(peak(between(&heard, 0.15, 0.2)) > 0.24);
    mixer.fire(&silent, Shot::new()).unwrap();
    heard.extend(run(&mut renderer, 0.1));
    assert!(sharpest_kink(&heard[200..]) < SMOOTH && peak(between(&heard, 0.22, 0.3)) == 0.0);
}

#[test]
fn the_limiter_holds_a_loud_mix_cleanly_and_lets_go() {
    let (mixer, mut renderer) = mixer();
    mixer.play(hum(100.0)).unwrap();
    run(&mut renderer, 0.1);
    let id = mixer.fire(hum(50.0), Shot::new().gain(16.0)).unwrap();
    let loud = run(&mut renderer, 1.5);
    assert!((0.9..=0.981).contains(&peak(&loud)));
    let bins = spectrum(between(&loud, 0.5, 1.5).iter().map(|&x| x.into()));
    assert!(
        decibels(1.0 - (bins[50] + bins[100]) / bins.iter().sum::<f64>()) < -60.0,
        "it distorts"
    );
    mixer.stop_shot(id, NOW).unwrap();
    assert!((peak(between(&run(&mut renderer, 1.5), 1.0, 1.5)) - 0.25).abs() < 1e-4);
}

#[test]
fn a_full_queue_a_lost_renderer_and_bad_arguments_are_reported() {
    let (mixer, mut renderer) = mixer();
    (0..1024).for_each(|_| mixer.resume(Bus::Music).unwrap());
    assert_eq!(mixer.pause(Bus::Music), Err(MixerError::QueueFull));
    run(&mut renderer, 0.01);
    assert_eq!(mixer.pause(Bus::Music), Ok(()));
    assert!(
        mixer
            .fire(hum(99.0), Shot::new().pitch(f64::NAN))
            .unwrap_err()
            .to_string()
            .starts_with("pitch")
    );
    drop(renderer);
    assert_eq!(mixer.pause(Bus::Music), Err(MixerError::Closed));
    assert!(Mixer::new(0).is_err());
}

#[test]
fn the_audio_thread_never_allocates_frees_or_changes_the_float_flags() {
    let on = |&instrument: &Instrument| {
        Voice::new(if instrument == Instrument::Drums { "kick s" } else { "C4+G4 s" })
            .instrument(instrument)
    };
    let song = Song::new(Vec::from_iter(Instrument::ALL.iter().map(on))).drone(SongDrone::new());
    let song = song
        .drive(0.1)
        .crush(0.1)
        .lowpass(900.0)
        .chorus(0.5)
        .echo(0.5)
        .reverb(0.2)
        .source(SEED)
        .unwrap();
    let blip = render(solo(sine("A4 0.02")));
    let (mixer, mut renderer) = mixer();
    let mut random = SEED.random();
    let (mut buffer, mut top) = ([0.0; 700], 0f32);
    for round in 0..300 {
        match round % 6 {
            0 => (0..7).for_each(|_| mixer.crossfade(song.clone(), SECOND, When::Now).unwrap()),
            1 => mixer.crossfade(song.clone(), NOW, When::NextBeat).unwrap(),
            2 => mixer.set_tempo(random.between(40.0, 900.0), SECOND).unwrap(),
            3 => mixer.fade_layer("pad", random.unit(), NOW).unwrap(),
            4 => (0..random.whole(0..=900))
                .for_each(|_| _ = mixer.fire(&blip, Shot::new().pitch(3.0)).unwrap()),
            _ if random.chance(0.3) => mixer.pause(Bus::Effects).unwrap(),
            _ => mixer.resume(Bus::Effects).unwrap(),
        }
        let used = allocation_counter::measure(|| _ = renderer.fill(&mut buffer));
        assert_eq!((used.count_total, used.count_current), (0, 0), "round {round}");
        top = top.max(peak(&buffer));
    }
    assert!((0.5..=1.0).contains(&top));
    // With flush-to-zero or denormals-are-zero set, this would be 0.
    assert!(black_box(black_box(f32::MIN_POSITIVE) / 4.0) * 2.0 != 0.0);
}
