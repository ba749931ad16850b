use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;
use seedkiln_audio::{Band, Drone, Instrument, Song, SongDrone, Sound, Source, Voice, Wave};

use crate::measure::*;

/// Each way of making a source, and the whole sound that it must equal.
static EVERY_KIND: LazyLock<Vec<(Source, Sound)>> = LazyLock::new(|| {
    let drone = Drone::new().seconds(0.3);
    let lead = Voice::new("C4 s, - t, G5 s.").smoothing(0.1).staccato(0.1).mid(Band::new(5.0));
    let song = Song::new([lead.offset(0.1), Voice::new("C2 e").wave(Wave::Sawtooth).gain(2.0)])
        .tempo(173.0);
    let played = |&instrument: &Instrument| {
        let notes = if instrument == Instrument::Drums {
            "kick+hat s, snare s"
        } else {
            "C3+E4 s, G5 s @p"
        };
        Voice::new(notes).instrument(instrument).release(0.05).pan(0.3)
    };
    let band = Song::new(Vec::from_iter(Instrument::ALL.iter().map(played)))
        .drone(SongDrone::new().spread(1.0))
        .drive(0.2)
        .lowpass(5000.0)
        .chorus(0.5)
        .echo(0.2)
        .echo_beats(0.1)
        .reverb(0.1)
        .loudness(-20.0)
        .sample_rate(16_000);
    let mut kinds = Vec::new();
    for looping in [false, true] {
        let (drone, song) = (drone.clone().looping(looping), song.clone().looping(looping));
        kinds.push((drone.source(SEED).unwrap(), drone.render(SEED).unwrap()));
        kinds.push((song.source(SEED).unwrap(), render(song.clone())));
        let band = band.clone().looping(looping);
        kinds.push((band.source(SEED).unwrap(), render(band)));
        kinds.push((render(song.clone()).source(), render(song)));
    }
    kinds
});

#[test]
fn filling_never_allocates() {
    for (source, _) in EVERY_KIND.iter() {
        let (mut source, mut buffer) = (source.clone(), [0.0; 333]);
        let used =
            allocation_counter::measure(|| (0..300).for_each(|_| _ = source.fill(&mut buffer)));
        assert_eq!((used.count_total, used.count_current), (0, 0));
    }
}

#[test]
fn a_one_shot_ends_in_silence_and_a_loop_goes_on() {
    for (source, sound) in EVERY_KIND.iter() {
        let (mut source, length) = (source.clone(), sound.samples().len());
        let mut buffer = vec![9.0; 2 * length];
        let filled = source.fill(&mut buffer);
        if sound.loop_frames().is_some() {
            assert!(filled == 2 * length && !source.is_finished());
            assert!(residual(&buffer[..length], &buffer[length..]) < -70.0);
        } else {
            assert!(filled == length && source.is_finished());
            assert_eq!(peak(&buffer[length..]), 0.0);
        }
    }
}

#[test]
fn a_source_can_be_stopped_with_a_fade() {
    let source = Drone::new().source(SEED).unwrap();
    let whole = pull(&mut source.clone(), 44_100);
    let mut buffer = vec![0.0; 50_000];
    assert_eq!(source.stop_after(Duration::from_secs(1)).fill(&mut buffer), 44_100);
    assert_eq!(buffer[..43_000], whole[..43_000]);
    assert!(peak(&buffer[44_090..]) < 0.01 * peak(&whole));
}

proptest! {
    #![proptest_config(cases(25))]

    #[test]
    fn any_block_sizes_give_the_whole_sound_s_samples(sizes in prop::collection::vec(0..700usize, 0..8)) {
        for (source, sound) in EVERY_KIND.iter() {
            let (mut source, mut samples) = (source.clone(), Vec::new());
            for &size in sizes.iter().chain(&[1]).cycle() {
                samples.extend(pull(&mut source, size));
                if samples.len() >= sound.samples().len() {
                    break;
                }
            }
            prop_assert!(samples.starts_with(sound.samples()));
            prop_assert_eq!(source.warnings(), sound.warnings());
        }
    }
}
