//! Endless music with no thread.

use std::time::Duration;

use seedkiln_audio::*;

use crate::measure::*;

/// Pieces of 16 beats, which last 8 seconds.
fn music() -> Music {
    Music::new(Mood::Playful).tempo(120.0).seconds(8.0)
}

/// 20 seconds, with `between` called before each buffer of `frames`.
fn record(renderer: &mut Renderer, frames: usize, mut between: impl FnMut(usize)) -> Vec<f32> {
    let mut samples = vec![0.0; 20 * 16_000];
    for (at, buffer) in samples.chunks_mut(2 * frames).enumerate() {
        between(at);
        renderer.fill(buffer);
    }
    samples
}

#[test]
fn it_gives_the_thread_s_samples_however_often_it_is_polled() {
    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let threaded = music().play_endless(&mixer, SEED).unwrap();
    let expected = record(&mut renderer, 8000, |at| {
        let is_ready =
            |_| threaded.is_next_ready() || (std::thread::sleep(Duration::from_millis(5)), false).1;
        assert!(at == 0 || (0..12_000).any(is_ready), "no next piece came");
    });
    assert!(expected.chunks(16_000).all(|second| power(second) > 1e-4));
    for frames in [133, 8000] {
        let (mixer, mut renderer) = Mixer::new(8000).unwrap();
        let mut polled = music().play_polled(&mixer, SEED).unwrap();
        assert!(record(&mut renderer, frames, |_| assert!(polled.poll())) == expected, "{frames}");
    }
}

#[test]
fn the_work_is_spread_over_polls_and_ends_with_the_music() {
    let (mixer, mut renderer) = Mixer::new(8000).unwrap();
    let mut polled = music().play_polled(&mixer, SEED).unwrap();
    let frames_until_ready = (0..480).position(|_| {
        renderer.fill(&mut [0.0; 266]);
        polled.poll() && polled.is_next_ready()
    });
    assert!((30..300).contains(&frames_until_ready.unwrap()), "{frames_until_ready:?}");
    mixer.stop(Duration::ZERO, When::Now).unwrap();
    assert!(!polled.poll());
}
