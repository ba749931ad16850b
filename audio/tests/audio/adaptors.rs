use std::sync::{Arc, Mutex};

use kira::backend::mock::{MockBackend, MockBackendSettings};
use kira::effect::{Effect, EffectBuilder};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Frame};
use rodio::Source as _;
use seedkiln_audio::{KiraSound, RodioSource, Voice, Wave};

use crate::measure::*;

#[test]
fn rodio_gets_every_sample_and_then_the_end() {
    let sound = render(solo(Voice::new("A4 e").pan(0.4)));
    let mut source = RodioSource::new(sound.source());
    assert_eq!((source.channels().get(), source.sample_rate().get()), (2, 44_100));
    assert!(source.by_ref().eq(sound.samples().iter().copied()) && source.is_exhausted());
}

/// Records the left side of kira's main track.
#[derive(Clone, Default)]
struct Tap(Arc<Mutex<Vec<f32>>>);

impl EffectBuilder for Tap {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}

impl Effect for Tap {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &kira::info::Info<'_>) {
        self.0.lock().unwrap().extend(frames.iter().map(|frame| frame.left));
    }
}

#[test]
fn kira_plays_at_the_right_pitch_whatever_its_rate() {
    let sound = render(solo(Voice::new("A4 e").wave(Wave::Sine)));
    for sample_rate in [44_100, 48_000] {
        let tap = Tap::default();
        let settings = AudioManagerSettings::<MockBackend> {
            backend_settings: MockBackendSettings { sample_rate },
            main_track_builder: MainTrackBuilder::new().with_effect(tap.clone()),
            ..Default::default()
        };
        let mut manager = AudioManager::new(settings).unwrap();
        let handle = manager.play(KiraSound::new(sound.source())).unwrap();
        for _ in 0..300 {
            manager.backend_mut().on_start_processing();
            manager.backend_mut().process();
        }
        let heard = tap.0.lock().unwrap();
        assert!(
            handle.is_finished()
                && (sine_hz(&heard[500..20_000], sample_rate.into()) - 440.0).abs() < 0.01
        );
        assert_eq!(heard.starts_with(sound.samples()), sample_rate == 44_100);
    }
}
